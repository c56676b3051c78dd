"""The check: how well Whisper thinks that each phrase spells a cut."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate

import numpy as np

from companion.errors import CompanionError
from companion.listen.choices import Choices
from companion.listen.grammar import Phrase, spoken_form
from companion.listen.models import SECOND_OPINION, WHISPER, whisper_folder
from companion.listen.network import Columns, Encoded, Network
from companion.listen.recogniser import Cut, Hypothesis
from companion.listen.sound import RATE, Samples
from companion.listen.spelling_out import spell_out
from companion.listen.tuning import TUNING
from companion.listen.vocabulary import letters_of

_MOST_PRIORS = 5000
_MOST_NAMES = 40
_AT_A_TABLE = "Roll 2d6 plus 3 in secret. It takes 7 damage and heals 2 hit points. Next is"
_IN_FIGURES = {"ten": "10", "eleven": "11", "twelve": "12", "fifteen": "15", "sixteen": "16", "twenty": "20"}
Texts = Sequence[str]


class Check:
    def __init__(self, model: str = WHISPER) -> None:
        self._network = Network(whisper_folder(model))
        self._primed = lru_cache(maxsize=4)(self._network.prime)
        self._spelled = lru_cache(maxsize=1024)(self._network.vocabulary.spell)
        self._priors: dict[Columns, float] = {}
        self._encoded = lru_cache(maxsize=1)(lambda data: self._network.encode(np.frombuffer(data, "f4")))

    def encode(self, sound: Samples) -> Encoded:
        return self._encoded(sound.astype("f4").tobytes())

    def write(self, sound: Samples, prompt: str = "", names: Texts = (), wishes: Texts = ()) -> str:
        """Free text. The prompt holds words to expect. Names, and each wish's last word, are favoured."""
        # "Goblin 2" must not make 2 likelier than 3.
        names = list(dict.fromkeys(name.rstrip("0123456789 ") for name in names))[:_MOST_NAMES]
        if names:
            prompt = f"{prompt} {_AT_A_TABLE} {', '.join(names)}."
        spelt = {self._spelled(each) for name in names for each in (name, name.lower(), name.capitalize())}
        favour = partial(_favoured, spelt - {()}, [*map(self._spelled, wishes)])
        return self._network.write(self.encode(sound), len(sound) / RATE, self._primed(prompt), favour)

    def spell_out(self, cut: Cut, choices: Choices) -> list[Phrase]:
        tree, primed = choices.in_letters.after_button, self._primed(choices.prompt)
        return spell_out(self._network, self.encode(cut.sound), primed, tree)

    def recognise(self, cut: Cut, phrases: Sequence[Phrase], choices: Choices) -> list[Hypothesis]:
        """A hypothesis for each of the phrases, in order."""
        wake_word = choices.grammar.wake_word
        spellings = [[*map(self._spelled, _written(phrase, wake_word))] for phrase in phrases]
        every = list(dict.fromkeys(spelling for some in spellings for spelling in some))
        scored = dict(zip(every, self._network.force(self.encode(cut.sound), every), strict=True))
        best = [min(some, key=lambda spelling: sum(scored[spelling].costs)) for some in spellings]
        priors, heard = self._priors_of(best), []
        for phrase, spelling in zip(phrases, best, strict=True):
            costs, misfits, ending = scored[spelling]
            written = accumulate(len(letters_of(self._network.vocabulary.texts[each])) for each in spelling)
            of_wake = sum(letters <= len(letters_of(wake_word * phrase.addressed)) for letters in written)
            worst, wake = max(misfits[of_wake:], default=0), sum(misfits[:of_wake])
            measures = sum(misfits), worst, sum(costs), priors[spelling], ending, wake
            heard.append(Hypothesis(phrase, cut.start, cut.end, *measures))
        return heard

    def _priors_of(self, spellings: Sequence[Columns]) -> dict[Columns, float]:
        priors = self._priors = self._priors if len(self._priors) < _MOST_PRIORS else {}
        if new := [spelling for spelling in spellings if spelling not in priors]:
            for spelling, scored in zip(new, self._network.force(self._network.nothing, new), strict=True):
                priors[spelling] = sum(scored.costs)
        return priors


def _favoured(names: set[Columns], wishes: list[Columns], written: Columns) -> dict[int, float]:
    begun = {name[0]: TUNING.name_begun for name in names if written[-len(name) :] != name}
    if not any((each,) in wishes for each in written):
        ends = (wish[-1] for wish in wishes if (*written, wish[-1])[-len(wish) :] == wish)
        begun |= dict.fromkeys(ends, TUNING.wish_favoured)
    continued = (name[at] for name in names for at in range(1, len(name)) if written[-at:] == name[:at])
    return begun | dict.fromkeys(continued, TUNING.name_continued)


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
