"""The one form of audio that hearing works on: 16 kHz, mono, float32."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
FRAME = 512  # samples: the listener counts time in these
Samples = NDArray[np.float32]


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def as_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


def seconds(count: int) -> float:
    return count * FRAME / RATE
