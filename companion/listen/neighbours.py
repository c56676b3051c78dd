"""The words that sound most like another, and so the sentences that a phrase is mistaken for."""

import json
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from companion.errors import FileError
from companion.listen.models import LEXICON
from companion.listen.phonemes import VOWELS, pronounce, remember

_MOST_FOR_A_WORD = 40
SLURRED = frozenset({"a", "an", "the", "to", "of", "for", "and"})  # too weakly said to tell from a neighbour
# Each phoneme is written after its family, so that changing one for its kin is half a step.
_FAMILIES = ("pb", "td", "kg", "fvθðh", "sz", "ʃʒCJ", "mnŋ", "lrwj", "iɪe", "ɛæA", "ɑɔʌW", "oʊuY", "əɝ")
_WITH_KIN = str.maketrans(
    {phoneme: f"{number:c}{phoneme}" for number, family in enumerate(_FAMILIES, 1) for phoneme in family}
)


class Lexicon:
    def __init__(self, pronounced: Mapping[str, str]) -> None:
        """The commonest words come first."""
        by_sound = {sounds: word for word, sounds in reversed(list(pronounced.items()))}
        self._sounds = list(dict.fromkeys(pronounced.values()))
        self._words = [by_sound[sounds] for sounds in self._sounds]
        self._with_kin = [sounds.translate(_WITH_KIN) for sounds in self._sounds]
        self.neighbours = lru_cache(maxsize=4096)(self._neighbours)

    def _neighbours(self, word: str) -> list[tuple[str, str]]:
        """Words and their sounds, the nearest and commonest first. A long word may differ in more places."""
        (sounds,) = pronounce([word])
        reach = 2 if len(sounds) < 3 else 4 if len(sounds) < 7 else 6
        wanted = [sounds.translate(_WITH_KIN)]
        (apart,) = process.cdist(wanted, self._with_kin, scorer=Levenshtein.distance, score_cutoff=reach)
        near = np.flatnonzero((apart > 0) & (apart <= reach))
        nearest = near[np.argsort(apart[near], kind="stable")][:_MOST_FOR_A_WORD]
        return [(self._words[place], self._sounds[place]) for place in nearest]

    def rhymes(self, words: list[str]) -> Iterator[tuple[str, str]]:
        """The text and the sounds of each sentence that has a neighbour in place of one of the words."""
        sounds = pronounce(words)
        for place, word in enumerate(words):
            before, after = "".join(sounds[:place]), "".join(sounds[place + 1 :])
            for other, its_sounds in [] if word in SLURRED else self.neighbours(word):
                if after[:1] not in {*VOWELS, ""} and its_sounds.rstrip("td") == sounds[place].rstrip("td"):
                    continue  # "stopped the" cannot be told from "stop the"
                yield " ".join([*words[:place], other, *words[place + 1 :]]), before + its_sounds + after


def read_lexicon(folder: Path) -> dict[str, str]:
    """Set-up makes it from Whisper's vocabulary."""
    try:
        return dict(json.loads((folder / LEXICON).read_bytes()))
    except (OSError, ValueError) as error:
        raise FileError(folder, "the model is damaged; delete it and run `companion setup`") from error


@cache
def lexicon_in(folder: Path) -> Lexicon:
    remember(pronounced := read_lexicon(folder))
    return Lexicon(pronounced)
