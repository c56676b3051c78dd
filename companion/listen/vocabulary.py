"""Whisper's tokens as plain bytes."""

import json
import re
import unicodedata
from bisect import bisect
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

END, START, EARLIER_TEXT, NO_TIMESTAMPS = 50256, 50257, 50360, 50362  # in the English-only models
OPENING = (START, NO_TIMESTAMPS)
COMMON_COLUMNS = [*range(6000), -1]  # tokens are numbered roughly by how often they are used

# The file spells each byte as a printable character, moving the unprintable ones up past 255.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_MOVED = {256 + place: byte for place, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))}


def read_tokens(folder: Path) -> tuple[bytes, ...]:
    """The text tokens, by number."""
    names = json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))
    return tuple(name.translate(_MOVED).encode("latin-1") for name in names[:END])


def letters_of(text: str) -> str:
    """What is left to compare when case, accents, spaces and punctuation are set aside."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def english_tokens(tokens: tuple[bytes, ...]) -> NDArray[np.int64]:
    """The tokens that plain English needs, the end last. The decoder scores no others."""
    plain = re.compile(rb" ?[A-Za-z0-9]+|'[a-z]*|[.,!?-]|\.\.\.")
    return np.array([*(number for number, token in enumerate(tokens) if plain.fullmatch(token)), END])


def _bare(token: str) -> str:
    return token.lower().strip(" '.,!?-")


class Vocabulary:
    """The decoder's columns, and the letters that each one writes."""

    def __init__(self, tokens: tuple[bytes, ...]) -> None:
        self.tokens: list[int] = english_tokens(tokens).tolist()
        self.texts = [tokens[number].decode() for number in self.tokens[:-1]] + [""]
        self.end = len(self.tokens) - 1
        self._columns = {text: column for column, text in enumerate(self.texts)}
        self.columns_by_letters: dict[str, list[int]] = {}
        for column, text in enumerate(self.texts[:-1]):
            self.columns_by_letters.setdefault(_bare(text), []).append(column)
        self.marks = self.columns_by_letters.pop("")
        self._in_order = sorted(self.columns_by_letters)
        stops = [column for column in self.marks if "'" not in self.texts[column]]
        self.common_endings = [*(column for column in stops if column <= COMMON_COLUMNS[-2]), -1]

    def goes_on_from(self, letters: str) -> bool:
        after = bisect(self._in_order, letters)
        return any(each.startswith(letters) for each in self._in_order[after : after + 1])

    def like(self, column: int) -> list[int]:
        """The columns that write the same letters."""
        return self.columns_by_letters.get(_bare(self.texts[column]), self.marks)

    def spell(self, text: str) -> tuple[int, ...]:
        """Byte-pair encoding: a token's column is also in the order of the merge that made it."""
        plain = unicodedata.normalize("NFKD", f" {text}").encode("ascii", "ignore").decode()
        spelled = []
        for word in re.findall(r" ?[A-Za-z]+| ?[0-9]+|'[a-z]+|[.,!?]", plain):
            parts = list(word)
            while len(parts) > 1 and word not in self._columns:
                rank, place = min(
                    (self._columns.get(left + right, END), place)
                    for place, (left, right) in enumerate(pairwise(parts))
                )
                if rank == END:
                    break
                parts[place : place + 2] = [parts[place] + parts[place + 1]]
            parts = [word] if word in self._columns else parts
            spelled += [self._columns[part] for part in parts if part in self._columns]
        return tuple(spelled)


shared_vocabulary = cache(Vocabulary)  # Whisper's English models all have the same, and it takes 20 MB
