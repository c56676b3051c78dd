"""All sound on its way to the speaker. What it gives is also the echo canceller's reference."""

from collections.abc import Mapping
from typing import Literal, Protocol

import numpy as np

from companion.speak.sound import FADE, Samples, decibels, limited

ChannelName = Literal["speech", "cues", "background"]

# By how many dB each channel is lowered while another is in front.
_LOWERED: Mapping[ChannelName, Mapping[ChannelName, float]] = {
    "speech": {"cues": -8},
    "cues": {},
    "background": {"speech": -10, "cues": -10},
}
_VOLUME_STEP = 2.5  # dB
_GLIDE = 5 * FADE  # frames for a gain to go all the way from 0 to 1
_BREATHING = (200 * FADE, 30 * FADE)  # the background rises and falls slowly, or it would pump


class Channel(Protocol):
    @property
    def in_front(self) -> bool:
        """Whether other channels should give way to it now."""

    def pull(self, frames: int) -> Samples: ...

    def cut(self) -> None:
        """Fall silent within the next block."""


class Gain:
    """A gain that glides to each new value, since a jump would click."""

    def __init__(self, value: float, rise: int = _GLIDE, fall: int = _GLIDE) -> None:
        self._value, self._rise, self._fall = value, rise, fall

    def towards(self, target: float, frames: int) -> Samples:
        reach = np.arange(1, frames + 1, dtype=np.float32) / (
            self._rise if target > self._value else self._fall
        )
        gains: Samples = self._value + np.full_like(reach, target - self._value).clip(-reach, reach)
        self._value = float(gains[-1])
        return gains


class AudioOut:
    def __init__(self, channels: Mapping[ChannelName, Channel], volume: int) -> None:
        self.volume = volume
        self._channels = channels
        self._gains = {name: Gain(1, *_BREATHING) if name == "background" else Gain(1) for name in channels}
        self._loudness = Gain(self._wanted_loudness())

    def cut(self) -> None:
        """The safety stop."""
        for channel in self._channels.values():
            channel.cut()

    def pull(self, frames: int) -> Samples:
        """Mono float32 at `speak.RATE`."""
        block = np.zeros(frames, np.float32)
        if not frames:
            return block
        in_front = [name for name, channel in self._channels.items() if channel.in_front]
        for name, channel in self._channels.items():
            lowered = min((_LOWERED[name].get(other, 0) for other in in_front), default=0)
            block += channel.pull(frames) * self._gains[name].towards(decibels(lowered), frames)
        return limited(block * self._loudness.towards(self._wanted_loudness(), frames), knee=0.9)

    def _wanted_loudness(self) -> float:
        return decibels((self.volume - 10) * _VOLUME_STEP)
