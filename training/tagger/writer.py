"""What every kind of training sentence is written with: the patterns, the games' examples and the talk."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from companion.packs.pack import load
from companion.paths import shipped
from companion.understanding.examples import TALK, TOOLS, read_examples
from companion.understanding.forms import Meaning, values_of
from companion.understanding.sentence import (
    FILLER,
    MOODS,
    NONE,
    PLAIN,
    QUESTION,
    RETRACTED,
)
from training.tagger.patterns import Patterns, Word, lines
from training.tagger.table_talk import TableTalk

SECRET_TEXT = "secret_text"  # a note's own words, which show that it is secret
_GAPS = {
    **dict.fromkeys(("character", "person", "pack_player"), "{person:none}"),
    **{
        "length": "{length:length}",
        "every": "{length:every}",
        "text": "{topic:text}",
        "number": "{small:none}",
    },
}
# A game's sentence with one of these might as well be a tool's, and the nearest example decides.
_AS_A_TOOL = re.compile(r"person|counter|{character|pack_|\b(turn|next|done|pass|roll|who|finished|rest)")


class Writer:
    def __init__(self, seed: int) -> None:
        self._random, self._clauses = Random(seed), count()
        self._talk = TableTalk(self._random)
        self._patterns = patterns = Patterns(self._random, self._talk.lists())
        self.actions = [*MOODS, *patterns.actions]
        self.roles = sorted({NONE, RETRACTED, "every", *patterns.roles} - {SECRET_TEXT})
        self._examples: dict[str, list[tuple[str, bool]]] = {}
        for kind, *example in dict.fromkeys(_games_examples(patterns.lists)):
            self._examples.setdefault(kind, []).append(tuple(example))

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _as(self, words: list[Word], *actions: str) -> list[Word]:
        clause = next(self._clauses)
        for each in words:
            each.actions, each.clause, each.borrows = actions, clause, frozenset()
        return words

    def _filler(self, pattern: str) -> list[Word]:
        words = self._patterns.fill(pattern)
        for each in words:
            each.actions = (FILLER,)
        return words

    def _is_order(self, words: list[Word]) -> bool:
        return words[0].as_read in self._patterns.verbs and not words[0].value and not words[0].source

    def _any_action(self, among: Sequence[str] = ()) -> tuple[str, str]:
        actions = self._patterns.actions
        names = among or list(actions)
        action = self._random.choices(
            names, [actions[each].get("weight", 1) ** (0.6 if among else 1) for each in names]
        )[0]
        patterns = lines(actions[action]["patterns"])
        # A short pattern is the commoner way to speak, and one with many choices has more to teach.
        weights = [
            (1 + min(each.count("|"), 12) / 8) / (1 + len(re.sub(r"\(.*?\)|\[.*?]", "", each).split())) ** 0.5
            for each in patterns
        ]
        return action, self._random.choices(patterns, weights)[0]

    def _example(self, kind: str) -> tuple[list[Word], bool]:
        pattern, as_a_tool = self._random.choice(self._examples[kind])
        words = self._patterns.fill(pattern)
        for each in words if as_a_tool else ():
            each.role = None
        return words, as_a_tool

    def _said(self, text: str) -> list[Word]:
        """With other names, or the tagger would learn that these people are only ever talked about."""
        plain = re.sub(r"[][(){}<>|]", "", text) or "well"
        return self._patterns.fill(
            re.sub(r"\w+", lambda word: "{person}" if word[0] in self._talk.names else word[0], plain)
        )

    def _colour(self) -> list[Word]:
        if self._chance(0.45):
            return self._as(self._patterns.fill("<colour>"), PLAIN)
        said = self._random.choice(self._talk.colour)
        return self._as(
            self._said(said.rstrip(".!")) or self._said("well"), QUESTION if said[-1] == "?" else PLAIN
        )

    def _politely(self, words: list[Word]) -> list[Word]:
        if self._is_order(words) and self._chance(0.3):
            words = self._as(self._patterns.fill("<asking>") + words, *words[0].actions)
            if words[0].as_read in ("can", "could", "would", "will", "why", "is") and self._chance(0.6):
                return words + self._filler("[, please]?")
        if self._chance(0.1) and words[-1].is_word and not is_dictated(words):
            return words + self._filler("<closing>")
        return words


def is_dictated(words: list[Word]) -> bool:
    return any(each.role in ("text", SECRET_TEXT) for each in words)


def _games_examples(lists: dict[str, list[str]]) -> Iterator[tuple[str, str, bool]]:
    """Each as a pattern, with its kind and whether a tool may claim it. The games' values go into `lists`."""
    for name in ("cold-soldier", "dulce", "plain/kinds/dice-and-clocks"):
        pack = load(shipped("content", name))
        examples, values = read_examples(pack.example_files), values_of(pack.phrases.intents)
        common = set(read_examples(pack.example_files[:1]).sentences())
        alone = [(Meaning(kind), f"{{{kind}}}") for kind in examples.other_words]
        for meaning, sentence in (*examples.sentences(), *alone):
            pattern = re.sub(r"[][()|]", "", sentence)
            for kind in sorted(set(re.findall(r"{(\w+)}", pattern))):
                said = [words for words, _ in values.get(kind, ())] or [examples.stand_ins.get(kind, kind)]
                lists.setdefault(f"games_{kind}", said)
                pattern = pattern.replace(f"{{{kind}}}", _GAPS.get(kind, f"{{games_{kind}:{NONE}}}"))
            kind = "question" if meaning.intent in examples.harmless else "command"
            as_a_tool = (meaning, sentence) not in common and bool(_AS_A_TOOL.search(sentence))
            if meaning.intent != TOOLS:
                yield TALK if meaning.intent == TALK else kind, pattern, as_a_tool
