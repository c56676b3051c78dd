"""A linear echo canceller: a Kalman filter in the frequency domain, on blocks of 32 ms.

It only subtracts. WebRTC's canceller also mutes what is left, and with it much of whoever interrupts.
"""

import numpy as np
from numpy.typing import NDArray

from companion.listen.sound import Samples
from companion.listen.tuning import TUNING

BLOCK = 512
_PARTITIONS = 10  # 320 ms of the room's response
_TURN = (-1j * np.pi * np.arange(BLOCK + 1) / BLOCK).astype(np.complex64)  # the phase of one sample's delay
_MOST_DRIFT = 500e-6 * BLOCK
# Delaying by part of a sample overshoots near 8 kHz, and so would grow without end if that were not faded.
_FADE = np.sin(np.pi / 2 * np.minimum(1, np.arange(BLOCK, -1, -1) / 32)).astype(np.float32)


class Canceller:
    def __init__(self, gain: float, drift: float = 0.0) -> None:
        """`gain` is a first guess at the echo's strength, as a ratio of powers."""
        self.drift = drift  # samples a block by which the two clocks part
        self._rested = self._age = 0
        shape = (_PARTITIONS, BLOCK + 1)
        self._reference = np.zeros(shape, np.complex64)
        self._response = np.zeros(shape, np.complex64)
        self._uncertainty = np.full(shape, gain * 0.5 ** np.arange(_PARTITIONS)[:, None], np.float32)
        self._least = self._uncertainty * 1e-3
        self._nearby = np.zeros(BLOCK + 1, np.float32)  # the power of all that is not echo
        self._before = np.zeros(BLOCK, np.float32)

    def rest(self) -> None:
        """A block goes by with nothing played."""
        self._rested += 1

    def cancel(self, microphone: Samples, played: Samples) -> Samples:
        self._response *= np.exp(_TURN * np.float32(self.drift * (1 + self._rested)))
        self._age += 1
        if self._rested or self._age % 8 == 0:
            self._repartition()
        if self._rested:
            self._uncertainty += min(1.0, self._rested / 300) * np.abs(self._response) ** 2
            self._rested = 0
        self._reference = np.roll(self._reference, 1, axis=0)
        self._reference[0] = np.fft.rfft(np.concatenate([self._before, played]))
        self._before = played
        error = np.fft.rfft(np.pad(microphone - self._echo(), (BLOCK, 0)))
        self._nearby = 0.5 * self._nearby + 0.5 * np.abs(error) ** 2
        power = np.abs(self._reference) ** 2
        step = self._uncertainty / ((self._uncertainty * power).sum(axis=0) + 2 * self._nearby + 1e-12)
        change = np.fft.irfft(step * self._reference.conj() * error)
        change[:, BLOCK:] = 0
        self._follow_drift(correction := np.fft.rfft(change), power)
        self._response += correction
        wander = (1 - TUNING.echo_kept) * (np.abs(self._response) ** 2 + self._least)
        self._uncertainty = TUNING.echo_kept * (1 - 0.5 * step * power) * self._uncertainty + wander
        return microphone - self._echo()

    def _echo(self) -> Samples:
        return np.asarray(np.fft.irfft((self._reference * self._response).sum(axis=0))[BLOCK:], np.float32)

    def _repartition(self) -> None:
        """What drift has moved out of one partition belongs to its neighbour."""
        taps, half = np.fft.irfft(self._response * _FADE), BLOCK // 2
        taps[1:, :half] += taps[:-1, BLOCK:-half]
        taps[:-1, half:BLOCK] += taps[1:, -half:]
        taps[:, BLOCK:] = 0
        self._response[:] = np.fft.rfft(taps)

    def _follow_drift(self, correction: NDArray[np.complex128], power: Samples) -> None:
        """The part of a correction that merely delays the response tells how far the clocks have slipped."""
        slope = _TURN * self._response
        weighted = np.sqrt(power.sum(axis=0)) * slope
        slip = np.vdot(weighted, correction).real / (np.vdot(weighted, slope).real + 1e-12)
        drift = self.drift + TUNING.drift_gain * np.clip(slip, -0.05, 0.05)
        self.drift = float(np.clip(drift, -_MOST_DRIFT, _MOST_DRIFT))
