"""The check: how well Whisper thinks that each phrase spells a cut."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate

from companion.errors import CompanionError
from companion.listen.choices import Choices
from companion.listen.grammar import Phrase, spoken_form
from companion.listen.models import SECOND_OPINION, WHISPER, whisper_folder
from companion.listen.network import Columns, Encoded, Network, Scored
from companion.listen.recogniser import Cut, Hypothesis
from companion.listen.sound import RATE, Samples
from companion.listen.spelling_out import spell_out
from companion.listen.tuning import TUNING
from companion.listen.vocabulary import letters_of

_MOST_PRIORS = 5000
_MOST_NAMES = 40
_AT_A_TABLE = "Roll 2d6 plus 3 in secret. It takes 7 damage and heals 2 hit points. Next is"
_IN_FIGURES = {"ten": "10", "eleven": "11", "twelve": "12", "fifteen": "15", "sixteen": "16", "twenty": "20"}


class Check:
    def __init__(self, model: str = WHISPER) -> None:
        self._network = Network(whisper_folder(model))
        self._primed = lru_cache(maxsize=4)(self._network.prime)
        self._spelled = lru_cache(maxsize=1024)(self._network.vocabulary.spell)
        self._priors: dict[Columns, float] = {}
        self._latest: tuple[bytes, Encoded] = b"", {}

    def encode(self, sound: Samples) -> Encoded:
        if (key := sound.tobytes()) != self._latest[0]:
            self._latest = key, self._network.encode(sound)
        return self._latest[1]

    def write(self, sound: Samples, prompt: str = "", names: Sequence[str] = ()) -> str:
        """Free text. The prompt holds words to expect, and the names are favoured above those."""
        # "Goblin 2" must not make 2 likelier than 3.
        names = list(dict.fromkeys(name.rstrip("0123456789 ") for name in names))[:_MOST_NAMES]
        if names:
            prompt = f"{prompt} {_AT_A_TABLE} {', '.join(names)}."
        spellings = {
            self._spelled(each) for name in names for each in (name, name.lower(), name.capitalize())
        }
        favour = partial(_favoured, spellings - {()})
        return self._network.write(self.encode(sound), len(sound) / RATE, self._primed(prompt), favour)

    def recognise(self, cut: Cut, phrases: Sequence[Phrase], choices: Choices) -> list[Hypothesis]:
        """Asked about no phrase in particular, it proposes those that the whole cut could be."""
        if not phrases:
            tree, primed = choices.in_letters.after_button, self._primed(choices.prompt)
            found = spell_out(self._network, self.encode(cut.sound), primed, tree)
            return [Hypothesis(phrase, cut.start, cut.end) for phrase in found]
        wake_word = choices.grammar.wake_word
        spellings = [[*map(self._spelled, _written(phrase, wake_word))] for phrase in phrases]
        every = list(dict.fromkeys(spelling for some in spellings for spelling in some))
        scored = dict(zip(every, self._network.force(self.encode(cut.sound), every), strict=True))
        best = [min(some, key=lambda spelling: sum(scored[spelling].costs)) for some in spellings]
        self._learn_priors(best)
        return [
            self._hypothesis(phrase, cut, spelling, scored[spelling], wake_word if phrase.addressed else "")
            for phrase, spelling in zip(phrases, best, strict=True)
        ]

    def _learn_priors(self, spellings: Sequence[Columns]) -> None:
        if len(self._priors) > _MOST_PRIORS:
            self._priors.clear()
        if new := [spelling for spelling in spellings if spelling not in self._priors]:
            for spelling, scored in zip(new, self._network.force(self._network.nothing, new), strict=True):
                self._priors[spelling] = sum(scored.costs)

    def _hypothesis(
        self, phrase: Phrase, cut: Cut, spelling: Columns, scored: Scored, wake: str
    ) -> Hypothesis:
        written = accumulate(len(letters_of(self._network.vocabulary.texts[column])) for column in spelling)
        of_wake = sum(letters <= len(letters_of(wake)) for letters in written)
        return Hypothesis(
            phrase,
            cut.start,
            cut.end,
            misfit=sum(scored.misfits),
            worst=max(scored.misfits[of_wake:], default=0),
            cost=sum(scored.costs),
            prior=self._priors[spelling],
            ending=scored.ending,
            wake=sum(scored.misfits[:of_wake]),
        )


def _favoured(names: set[Columns], written: Columns) -> dict[int, float]:
    begun = {name[0]: TUNING.name_begun for name in names}
    return begun | {
        name[size]: TUNING.name_continued
        for name in names
        for size in range(1, len(name))
        if written[-size:] == name[:size]
    }


def _written(phrase: Phrase, wake_word: str) -> list[str]:
    """How Whisper might write it: numbers either way, and the wake word with a comma or none."""
    words = ["I" + word[1:] if re.match(r"i\b", word) else word for word in phrase.text.split()]
    texts = [words, [*map(spoken_form, words)], [_IN_FIGURES.get(word, word) for word in words]]
    written = [" ".join(text) for text in texts]
    if phrase.addressed and phrase.group:
        written += [f"{text[: len(wake_word)]},{text[len(wake_word) :]}" for text in written]
    return list(dict.fromkeys(text[:1].upper() + text[1:] for text in written))


def second_check() -> Check | None:
    """Hearing does without it when it is missing or damaged; `companion doctor` tells of that."""
    try:
        return Check(SECOND_OPINION)
    except CompanionError:
        return None
