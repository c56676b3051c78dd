"""How well strings of phonemes fit the spotter's frames.

Each frame is a phoneme or a blank, and a phoneme may last several frames. A string's misfit is
how many nats it falls short of the likeliest phoneme, summed over the frames.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from companion.listen.features import Floats
from companion.listen.phonemes import PHONEMES
from companion.listen.tuning import TUNING

BLANK = 0
NEVER = 1e9


def misfits_of(chances: Floats) -> Floats:
    return np.asarray(
        np.minimum(chances.max(axis=1, keepdims=True) - chances, TUNING.most_misfit), np.float32
    )


def _states(strings: Sequence[str]) -> tuple[NDArray[np.intp], NDArray[np.bool_], NDArray[np.intp]]:
    """Each string's phonemes between blanks; which may follow the phoneme before at once; and the last."""
    last = np.array([2 * len(string) - 1 for string in strings])
    states = np.zeros((len(strings), last.max() + 2), np.intp)
    for row, string in zip(states, strings, strict=True):
        row[1 : 2 * len(string) : 2] = list(map(PHONEMES.index, string))
    return states, states[:, 2:] != states[:, :-2], last


def fits(misfits: Floats, strings: Sequence[str]) -> NDArray[np.float64]:
    """The misfit of each string being all that these frames hold, over all the ways to line it up."""
    states, joins, last = _states(strings)
    shares = np.zeros(states.shape)
    shares[:, 0] = 1
    for odds in np.exp(-misfits, dtype=np.float64):
        before, shares = shares, shares.copy()
        shares[:, 1:] += before[:, :-1]
        shares[:, 2:] += before[:, :-2] * joins
        shares *= odds[states]
    rows = np.arange(len(strings))
    return np.asarray(-np.log(shares[rows, last] + shares[rows, last + 1] + 1e-100))


class Trellis:
    """Follows strings that may begin at any frame."""

    def __init__(self, strings: Sequence[str]) -> None:
        self._states, joins, last = _states(strings)
        self._last = np.arange(len(strings)), last
        self._no_join = np.where(joins, 0, NEVER)
        self._dawdling = TUNING.dawdling * (self._states == BLANK)
        # Complex numbers are ordered by their real part, so a path's start can ride along with its misfit.
        self._paths = np.full(self._states.shape, NEVER, complex)

    def step(self, misfits: Floats, frame: int) -> NDArray[np.complex128]:
        """For each string, its best path that ends in this frame: the misfit, and the first frame times i."""
        before = self._paths
        before[:, 0] = frame * 1j
        paths = before.copy()
        np.minimum(paths[:, 1:], before[:, :-1], out=paths[:, 1:])
        np.minimum(paths[:, 2:], before[:, :-2] + self._no_join, out=paths[:, 2:])
        self._paths = paths + (misfits[self._states] + self._dawdling)
        return np.asarray(self._paths[self._last])


def best_place(misfits: Floats, string: str) -> tuple[float, int, int]:
    """Where the string fits best: its misfit, its first frame, and the frame after its last."""
    trellis = Trellis([string])
    paths = np.array([trellis.step(row, frame)[0] for frame, row in enumerate(misfits)])
    last = int(paths.real.argmin())
    return float(paths[last].real), int(paths[last].imag), last + 1
