"""Scores a sentence against groups of examples, by kernel ridge regression on their sense and their words.

A score is near 1 among a group's examples and near 0 far from all of them, however few they are. The
scores of several groups add up to the score of their union.
"""

import hashlib
import io
import math
import os
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from companion.errors import CompanionError
from companion.files.text import write_atomically
from companion.paths import cache_dir
from companion.understanding.encoder import MODEL, WIDTH, Encoder, Vectors
from companion.understanding.tuning import TUNING, Tuning

_STEM = 5  # letters
_FITS_KEPT = 12


class Classifier:
    def __init__(
        self, encoder: Encoder, sentences: Sequence[str], groups: Sequence[int], tuning: Tuning = TUNING
    ) -> None:
        """Fitting takes seconds and encoding the examples longer, so both are kept in the cache."""
        self._encoder, self._tuning = encoder, tuning
        self._index = _WordIndex(sentences)
        basis = (
            MODEL,
            _STEM,
            tuning.sharpness,
            tuning.word_share,
            tuning.ridge,
            list(sentences),
            list(groups),
        )
        path = _folder() / f"{hashlib.sha256(repr(basis).encode()).hexdigest()[:24]}.npz"
        fit = _read(path)
        if fit is None:
            self._vectors = _encoded(sentences, encoder.encode)
            fit = {"sentences": np.array([each.encode() for each in sentences]), "vectors": self._vectors}
            with encoder.busy:
                fit["weights"] = self._fit(sentences, groups)
            _keep(path, fit)
        with suppress(OSError):
            os.utime(path)  # the fits in use outlast those of a pack that is being edited
        self._vectors, self._weights = fit["vectors"], fit["weights"]

    def scores(self, sentence: str) -> Vectors:
        """One for each group."""
        return self._likeness(sentence, self._encoder.encode([sentence])[0]) @ self._weights

    def _likeness(self, sentence: str, vector: Vectors) -> Vectors:
        share = self._tuning.word_share
        sense = np.exp(self._tuning.sharpness * (self._vectors @ vector - 1))
        return np.asarray((1 - share) * sense + share * self._index.likeness(sentence), np.float32)

    def _fit(self, sentences: Sequence[str], groups: Sequence[int]) -> Vectors:
        kernel = np.empty((len(sentences), len(sentences)), np.float32)
        for row, sentence in enumerate(sentences):
            kernel[row] = self._likeness(sentence, self._vectors[row])
            kernel[row, row] += self._tuning.ridge
        return np.linalg.solve(kernel, np.eye(max(groups) + 1, dtype=np.float32)[list(groups)]).astype(
            np.float32
        )


class _WordIndex:
    """The cosine of TF-IDF vectors over stems and pairs of them, which keeps some of the word order."""

    def __init__(self, sentences: Sequence[str]) -> None:
        terms = [_terms(sentence) for sentence in sentences]
        self._size, self._counts = len(sentences), Counter(term for each in terms for term in each)
        postings: dict[str, dict[int, float]] = {}
        for row, each in enumerate(terms):
            for term, weight in self._weighted(each).items():
                postings.setdefault(term, {})[row] = weight
        self._postings = {
            term: (np.array([*rows]), np.array([*rows.values()])) for term, rows in postings.items()
        }

    def _weighted(self, terms: set[str]) -> dict[str, float]:
        weights = {
            term: math.log((self._size + 1) / (self._counts[term] + 1)) * (0.6 if " " in term else 1)
            for term in terms
        }
        norm = math.hypot(*weights.values()) or 1
        return {term: weight / norm for term, weight in weights.items()}

    def likeness(self, sentence: str) -> NDArray[np.float64]:
        likeness = np.zeros(self._size)
        for term, weight in self._weighted(_terms(sentence)).items():
            if term in self._postings:
                rows, theirs = self._postings[term]
                likeness[rows] += weight * theirs
        return likeness


def _terms(sentence: str) -> set[str]:
    stems = [word.removesuffix("s")[:_STEM] if len(word) > 3 else word for word in sentence.split()]
    return {*stems, *(f"{first} {second}" for first, second in pairwise(["^", *stems, "$"]))}


def _folder() -> Path:
    return cache_dir() / "examples" / MODEL


def _encoded(sentences: Sequence[str], encode: Callable[[Sequence[str]], Vectors]) -> Vectors:
    """Most of a pack's examples are every pack's, so an earlier fit already holds their vectors."""
    vectors = np.zeros((len(sentences), WIDTH), np.float32)
    wanted = dict(enumerate(sentences))
    for path in _folder().glob("*.npz"):
        if wanted and (fit := _read(path)):
            known = {each.decode(): row for row, each in enumerate(fit["sentences"])}
            for place in [place for place, sentence in wanted.items() if sentence in known]:
                vectors[place] = fit["vectors"][known[wanted.pop(place)]]
    vectors[list(wanted)] = encode(list(wanted.values()))
    return vectors


def _read(path: Path) -> dict[str, Vectors] | None:
    try:
        with np.load(path) as fit:
            return {name: fit[name] for name in ("sentences", "vectors", "weights")}
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        return None


def _keep(path: Path, fit: dict[str, Vectors]) -> None:
    """A cache that cannot be written costs time at each start, and nothing else."""
    contents = io.BytesIO()
    np.savez(contents, sentences=fit["sentences"], vectors=fit["vectors"], weights=fit["weights"])
    with suppress(OSError, CompanionError):
        write_atomically(path, contents.getvalue())
        for old in sorted(_folder().glob("*.npz"), key=lambda each: each.stat().st_mtime)[:-_FITS_KEPT]:
            old.unlink()
