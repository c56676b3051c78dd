"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from companion.listen.sound import RATE, Samples

Floats = NDArray[np.float32]

HOP = 160
BANDS = 80
_SPAN = 400
OVERLAP = _SPAN - HOP
_PEAK_FALL = 0.003  # bels a frame
_TAPER = np.hanning(_SPAN + 1)[:-1].astype(np.float32)


@cache
def _mel_filters() -> Floats:
    """Slaney's scale: linear up to 1 kHz, logarithmic above, each triangle of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_SPAN, 1 / RATE)[:, None]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)


def mel_power(samples: Samples) -> Floats:
    """Frames by bands: one for each `HOP` samples after the first `OVERLAP`."""
    spectrum = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(samples, _SPAN)[::HOP] * _TAPER)
    power = (spectrum.real**2 + spectrum.imag**2).astype(np.float32, copy=False)
    # A sparse product keeps this away from BLAS, whose idle threads spin on the other cores.
    bins, weights, starts = _mel_terms()
    return np.asarray(
        np.maximum(np.add.reduceat(power[:, bins] * weights, starts, axis=1), 1e-10), np.float32
    )


@cache
def _mel_terms() -> tuple[NDArray[np.intp], Floats, NDArray[np.intp]]:
    bands, bins = np.nonzero(_mel_filters().T)
    return bins, _mel_filters()[bins, bands], np.searchsorted(bands, range(BANDS))


def log_mel(samples: Samples, frames: int) -> Floats:
    """Bands by frames, with silence after the samples up to `frames` hundredths of a second."""
    heard = min(frames, len(samples) // HOP + 2)
    padded = np.zeros(heard * HOP + OVERLAP, np.float32)
    kept = samples[: heard * HOP]
    padded[_SPAN // 2 : _SPAN // 2 + len(kept)] = kept
    levels = np.full((BANDS, frames), -10, np.float32)
    levels[:, :heard] = np.log10(mel_power(padded)).T
    return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


def following_the_voice(power: Floats, peak: float) -> tuple[Floats, float]:
    """Whisper's scale, from the loudest recent sound, so that no gain matters. Gives the new peak."""
    fall = _PEAK_FALL * np.arange(1, len(power) + 1)
    peaks = np.maximum.accumulate(np.maximum(np.log10(power.sum(axis=1)) + fall, peak)) - fall
    levels = np.maximum(np.log10(power) - peaks[:, None] + 1.8, -5)
    return np.asarray((levels + 4) / 4, np.float32), float(peaks[-1])


def levelled(samples: Samples) -> Samples:
    """The same sound at one loudness, whatever the microphone's gain."""
    whole = len(samples) // 1024 * 1024
    if not whole:
        return samples
    centred = samples - samples.mean()
    loudest = float(np.sqrt(np.square(centred[:whole]).reshape(-1, 1024).mean(axis=1).max()))
    return np.asarray(centred * (0.15 / max(loudest, 1e-5)), np.float32)
