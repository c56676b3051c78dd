"""The channel for background sound: loops that fade in, out and into each other."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from companion.errors import FileError
from companion.readings.delivery.steps import SOUND_FADE_SECONDS
from companion.speak import RATE
from companion.speak.audio_out import Gain
from companion.speak.sound import FADE, LOUDNESS, Samples, decibels, limited, loudness

LONGEST_LOOP = 180  # seconds; the rest of a longer recording is not read
_SHORTEST_LOOP = 1
_SEAM_SECONDS = 1.5
_UNDER_SPEECH = -10  # dB, at the usual level and before it is lowered for words
_LEVEL_STEP = 3  # dB


def load_loop(path: Path) -> Samples:
    """Mono, at a common loudness, and with its end blended into its start."""
    import soxr

    try:
        with soundfile.SoundFile(path) as file:
            stream = soxr.ResampleStream(file.samplerate, RATE, 1)
            blocks = file.blocks(
                1 << 16, frames=LONGEST_LOOP * file.samplerate, dtype="float32", always_2d=True
            )
            parts = [stream.resample_chunk(np.nan_to_num(block.mean(axis=1))) for block in blocks]
    except (OSError, soundfile.SoundFileError) as error:
        raise FileError(path, "is damaged, or is not WAV, FLAC, Ogg or MP3") from error
    sound = np.concatenate([np.zeros(0, np.float32), *parts])
    # An MP3, or a recording that fades, has a silence at each end that would be heard at every turn.
    audible = np.abs(sound) > np.abs(sound).max(initial=1e-3) * decibels(-45)
    sound = sound[audible.argmax() : len(sound) - audible[::-1].argmax()] if audible.any() else sound[:0]
    if len(sound) < _SHORTEST_LOOP * RATE:
        raise FileError(path, "holds less than a second of sound")
    seam = min(round(_SEAM_SECONDS * RATE), len(sound) // 4)
    rising = _equal_power(np.linspace(0, 1, seam, dtype=np.float32))
    loop = sound[:-seam]
    loop[:seam] = loop[:seam] * rising + sound[-seam:] * rising[::-1]
    # A fire is mostly its crackles, and a storm its thunder, so both the loud and the steady parts count.
    level = (loudness(loop) + 10 * np.log10(np.mean(np.square(loop)))) / 2
    return limited(loop * np.float32(decibels(LOUDNESS + _UNDER_SPEECH - level)))


def _equal_power(progress: Samples) -> Samples:
    gains: Samples = np.sin(progress * np.float32(np.pi / 2))
    return gains


@dataclass
class _Layer:
    loop: Samples
    slope: float  # of its fade, for each frame
    faded_in: float = 0
    at: int = 0


class BackgroundChannel:
    in_front = False

    def __init__(self) -> None:
        self.level = 0  # steps above the usual
        self._gain = Gain(1, RATE, RATE)
        self._layers: list[_Layer] = []

    def play(self, loop: Samples | None) -> None:
        """What was playing fades out meanwhile."""
        slope = 1 / (SOUND_FADE_SECONDS * RATE)
        for layer in self._layers:
            layer.slope = min(layer.slope, -slope)
        if loop is not None:
            self._layers.append(_Layer(loop, slope))

    def cut(self) -> None:
        for layer in self._layers:
            layer.slope = -1 / FADE

    def pull(self, frames: int) -> Samples:
        block = np.zeros(frames, np.float32)
        if not self._layers:
            return block
        counted = np.arange(1, frames + 1, dtype=np.float32)
        for layer in self._layers:
            fade = (layer.faded_in + layer.slope * counted).clip(0, 1)
            block += layer.loop[np.arange(layer.at, layer.at + frames) % len(layer.loop)] * _equal_power(fade)
            layer.faded_in, layer.at = float(fade[-1]), (layer.at + frames) % len(layer.loop)
        self._layers = [layer for layer in self._layers if layer.faded_in or layer.slope > 0]
        block *= self._gain.towards(decibels(self.level * _LEVEL_STEP), frames)
        return block
