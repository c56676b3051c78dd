"""The sentence model's own table of word vectors, which the tagger reads in place and does not ship."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from companion.understanding.encoder import WIDTH, network_file, tokenizer

_PIECES = 30522


class WordVectors:
    def __init__(self, offset: int) -> None:
        """The model's file is pinned by its hash, so the table is always at this `offset`."""
        self._table = np.memmap(network_file(), np.uint8, "r", offset, (_PIECES, WIDTH))
        self._vector = lru_cache(512)(self._mean)

    def _mean(self, word: str) -> NDArray[np.float32]:
        first, *pieces, _ = tokenizer().encode(word, padding=None).ids
        return np.asarray(self._table[pieces if word and pieces else [first]].mean(axis=0), np.float32)

    def of(self, words: Sequence[str]) -> NDArray[np.float32]:
        """One row for the whole sentence, and then one for each word. They are not yet scaled."""
        return np.stack([self._vector(word) for word in ("", *words)])
