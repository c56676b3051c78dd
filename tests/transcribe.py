"""Free text from speech, to check what the companion has said."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from companion.listen.models import WHISPER, whisper_folder
from companion.listen.network import Network
from companion.listen.sound import RATE, Samples

_LONGEST_SECONDS = 12.0  # the stand-in for the rest of Whisper's window suits short sounds
_SPAN = RATE // 10


@cache
def _network(folder: Path) -> Network:
    return Network(folder)


def transcribe(samples: Samples, model: str = WHISPER) -> str:
    """What was said in 16 kHz mono audio of any length."""
    network = _network(whisper_folder(model))
    audible = (piece for piece in pieces(samples, _LONGEST_SECONDS) if np.abs(piece).max() > 1e-4)
    return " ".join(network.write(network.encode(piece), len(piece) / RATE) for piece in audible)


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
