"""Free text from speech, to check what the companion has said."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from companion.listen.check import Check
from companion.listen.models import WHISPER
from companion.listen.sound import RATE, Samples

_LONGEST_SECONDS = 12.0  # the stand-in for the rest of Whisper's window suits short sounds
_SPAN = RATE // 10


_check = cache(Check)


def transcribe(samples: Samples, model: str = WHISPER) -> str:
    """What was said in 16 kHz mono audio of any length."""
    audible = (piece for piece in pieces(samples, _LONGEST_SECONDS) if np.abs(piece).max() > 1e-4)
    return " ".join(map(_check(model).write, audible))


def pieces(samples: Samples, seconds: float) -> Iterator[Samples]:
    """None is longer than this. Each is cut at the quietest place in its second half."""
    half = int(seconds * RATE / 2) // _SPAN * _SPAN
    while len(samples) > 2 * half:
        energy = np.square(samples[half : 2 * half]).reshape(-1, _SPAN).sum(axis=1)
        cut = half + (int((energy[:-1] + energy[1:]).argmin()) + 1) * _SPAN
        yield samples[:cut]
        samples = samples[cut:]
    if len(samples):
        yield samples
