"""Vosk as a proposer: it listens all the time for the words of the phrases."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from companion.errors import FileError
from companion.listen.choices import Choices, counts
from companion.listen.ear import Ear
from companion.listen.events import Expectation
from companion.listen.grammar import Node, Phrase
from companion.listen.recogniser import Cut, Hypothesis
from companion.listen.sound import RATE, as_pcm, frames
from companion.listen.tuning import TUNING
from companion.listen.vocabulary import letters_of

_UNKNOWN = "[unk]"
# Unlisted speech is forced onto listed words, so ordinary talk needs words of its own to land on.
_DECOYS = (
    "a and are but do for have he her his i in is it my no not of on she so that the they this to was we"
)
_PARTS = ("am/final.mdl", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")
_DEADLINE = 12.0  # seconds; steady talk would hold a result back for 20
_SECONDS_A_WORD, _LAG = 0.45, 0.3  # words that are not yet final come with no times


class _Word(NamedTuple):
    text: str
    start: float
    end: float


class Vosk:
    def __init__(self, folder: Path) -> None:
        import vosk

        # A model with a fixed graph would ignore the phrases.
        if missing := [part for part in _PARTS if not (folder / part).is_file()]:
            raise FileError(folder, f"this is not a small Vosk model: it lacks {missing[0]}")
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # the library raises nothing narrower
            raise FileError(folder, "the model is damaged; delete it and run `companion setup`") from None
        self._build = vosk.KaldiRecognizer
        self._listed = lru_cache(maxsize=4)(self._list)
        self._recogniser: Any = None
        self._began = 0.0
        self._peak = 1e-4
        self._reported: dict[str, int] = {}  # how often each phrase has been found in this utterance

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) > 0)

    def alias(self, word: str) -> list[str]:
        """The word, or two known ones with the same letters: "endgame" as "end game". Empty if neither."""
        splits = [[word], *([word[:cut], word[cut:]] for cut in range(len(word) - 2, 1, -1))]
        return next((parts for parts in splits if all(map(self.knows, parts))), [])

    def lacks(self, choices: Choices) -> list[str]:
        """The words that it can never hear."""
        return self._listed(choices.in_letters)[1]

    def _list(self, choices: Choices) -> tuple[str, list[str]]:
        wake = choices.grammar.wake_word.split()
        sentences = [words for group in choices.groups for words in choices.sentences([group], figures=False)]
        spoken = [" ".join(words).lower().replace("-", " ").split() for words in sentences]
        aliases = {word: self.alias(word) for words in (wake, *spoken) for word in words}
        unknown = sorted(word for word, alias in aliases.items() if not alias)
        phrases = [
            " ".join(part for word in words for part in aliases[word])
            for words in (*spoken, *([*wake, *words] for words in spoken))
            if all(aliases[word] for word in words)
        ]
        decoys = filter(self.knows, [_UNKNOWN, *_DECOYS.split()])
        listed = json.dumps(list(dict.fromkeys([*phrases, *decoys])), ensure_ascii=False)
        return listed if phrases else "", unknown  # an empty list crashes the library

    def recognise(self, cut: Cut, phrases: Sequence[Phrase], choices: Choices) -> list[Hypothesis]:
        """The phrases asked about as soon as they are heard, and the command that ends an utterance."""
        choices = choices.in_letters
        words, over = self._feed(cut, self._listed(choices)[0])
        # Vosk often revises its last word, so a phrase heard before counts again only once more follows.
        found = self._new(_inside(words if over else words[:-1], choices.in_talk))
        found += self._new(
            [each for each in _inside(words, choices.in_talk) if each.phrase.text not in self._reported][:1]
        )
        if over:
            self._reported = {}
            found += _command(words, choices)
        return found

    def _feed(self, cut: Cut, listed: str) -> tuple[list[_Word], bool]:
        """The words of the utterance so far, and whether it is over.

        New phrases take effect with the next utterance: changing a running recogniser aborts the process.
        """
        if not self._recogniser:
            if not listed:
                return [], False
            self._recogniser, self._began = self._build(self._model, RATE, listed), cut.start
            self._recogniser.SetWords(True)
        self._peak = max(0.95 * self._peak, float(np.abs(cut.sound).max(initial=1e-4)))
        ended = self._recogniser.AcceptWaveform(as_pcm(cut.sound * np.float32(0.5 / self._peak)))
        words = self._words(self._recogniser.Result()) if ended else []
        if cut.paused or cut.end - self._began > _DEADLINE + (0 if ended else _DEADLINE / 2):
            words += self._words(self._recogniser.FinalResult())
            self._recogniser = None  # an old one only grows
            return words, True
        if ended:
            return words, True
        texts = json.loads(self._recogniser.PartialResult()).get("partial", "").split()
        starts = cut.end - _LAG - _SECONDS_A_WORD * np.arange(len(texts), 0, -1)
        return [
            _Word(text, max(start, 0), cut.end) for text, start in zip(texts, starts.tolist(), strict=True)
        ], False

    def _words(self, result: str) -> list[_Word]:
        words = json.loads(result).get("result", [])
        return [_Word(word["word"], self._began + word["start"], self._began + word["end"]) for word in words]

    def _new(self, found: Iterable[Hypothesis]) -> list[Hypothesis]:
        fresh, seen = [], dict[str, int]()
        for proposal in found:
            text = proposal.phrase.text
            seen[text] = seen.get(text, 0) + 1
            if seen[text] > self._reported.get(text, 0):
                self._reported[text] = seen[text]
                fresh.append(proposal)
        return fresh


def is_trusted(said: Hypothesis, ear: Ear, expectation: Expectation, pressed: bool, unprompted: bool) -> bool:
    """With the check off there is no judge, so a bare command must stand alone between pauses."""
    phrase = said.phrase
    alone = (
        not ear.talking
        and ear.pause_before >= TUNING.bridged
        and frames(said.start) < ear.began + TUNING.onset
    )
    bare = alone and "addressed" not in (phrase.group.flags if phrase.group else ())
    allowed = phrase.anywhere or pressed or (unprompted and (phrase.addressed or bare))
    return allowed and counts(expectation, pressed, phrase)


def _command(words: Sequence[_Word], choices: Choices) -> list[Hypothesis]:
    """All of the words, or all from the wake word on, as each command that they could be."""
    for first, word in enumerate(words):
        tree = choices.after_wake if first else choices.after_button
        if (node := tree.follow(letters_of("".join(each.text for each in words[first:])))) and node.phrases:
            return [
                Hypothesis(phrase, word.start, words[-1].end)
                for phrase in node.phrases
                if not phrase.anywhere
            ]
    return []


def _inside(words: Sequence[_Word], tree: Node) -> Iterator[Hypothesis]:
    for first, opening in enumerate(words):
        node: Node | None = tree
        for word in words[first:]:
            node = node.follow(letters_of(word.text)) if node else None
            if node is None:
                break
            if node.phrases:
                yield Hypothesis(node.phrases[0], opening.start, word.end)
                break
