"""Takes our own voice out of the microphone's sound, and tells when what is left is still ours."""

from collections import deque

import numpy as np

from companion.listen.canceller import BLOCK, Canceller
from companion.listen.recogniser import Hypothesis
from companion.listen.sound import RATE, Samples, frames
from companion.listen.tuning import TUNING
from companion.listen.vocabulary import letters_of

_KEPT = 640  # blocks, as all counts here
_LATEST_ECHO = 22  # 0.7 s
_COMPARED = 40
_RINGING = _LATEST_ECHO + 12
_HEADROOM = 192  # samples of the response kept ahead of the direct sound
_BAND_EDGES = np.geomspace(6, 200, 17).astype(int)


class Echo:
    def __init__(self, wake_word: str = "") -> None:
        self._calling, self._said = f"{wake_word.lower()} ", deque[str](maxlen=3)
        self.delay: float | None = None  # seconds; None until our voice has been heard in the microphone
        self.residue = 0.0  # the power of echo that may be left in the latest block
        self._now = 0
        self._last_played = -_KEPT
        self._tracks = np.zeros((3, _KEPT, BLOCK), np.float32)
        self._microphone, self._played, self._cleaned = self._tracks
        self._canceller: Canceller | None = None
        self._offset = 0
        self._echo_power = 0.0
        self._leak = 0.1

    def cancel(self, microphone: Samples, played: Samples) -> Samples:
        """One block of each, from the same moment."""
        place = self._now % _KEPT
        self._microphone[place], self._played[place] = microphone, played
        self._now += 1
        if np.abs(played).max() > 1e-4:
            self._last_played = self._now
        cleaned, self.residue = microphone, 0.0
        if self._now - self._last_played < _RINGING:
            if self._now % (16 if self._canceller else 4) == 0:
                self._find_delay()
            if self._canceller:
                cleaned = self._canceller.cancel(microphone, self._reference(1, before=0)[0])
                self._measure(microphone - cleaned, cleaned)
        elif self._canceller:
            self._canceller.rest()
        self._cleaned[place] = cleaned
        return cleaned

    def _measure(self, echo: Samples, cleaned: Samples) -> None:
        power = float(np.square(echo).mean())
        self._echo_power = max(power, TUNING.echo_fading * self._echo_power)
        if power > 0.5 * self._echo_power:
            # Steps up and down follow the median, which a short interruption hardly moves.
            above = np.square(cleaned).mean() > self._leak * power
            self._leak = min(0.1, max(0.002, self._leak * (1.03 if above else 0.94)))
        self.residue = TUNING.residue_margin * self._leak * self._echo_power

    def _span(self, track: Samples, start: int, end: int) -> Samples:
        return track[np.arange(start, end) % _KEPT]

    def _reference(self, count: int, before: int) -> Samples:
        """What was played, lined up with the `count` blocks that ended `before` blocks ago."""
        end = self._now - before
        played = self._span(self._played, end - count - _LATEST_ECHO, end).ravel()
        return played[: len(played) - self._offset][-count * BLOCK :].reshape(count, BLOCK)

    def _find_delay(self) -> None:
        """Cross-correlation with every frequency weighed alike, so that the room cannot smear the peak."""
        heard = self._span(self._microphone, self._now - _COMPARED, self._now)
        played = self._span(self._played, self._now - _COMPARED - _LATEST_ECHO, self._now).ravel()
        size, latest = 64 * BLOCK, _LATEST_ECHO * BLOCK
        tapered = heard.ravel() * np.minimum(1, 8 * np.hanning(heard.size))
        cross = np.fft.rfft(played, size) * np.fft.rfft(tapered, size).conj()
        cross[size * 5 // 16 :] = 0  # little of a voice is above 5 kHz
        match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-12))[: latest + 1])[::-1]
        delay = int(match.argmax())
        if match[delay] <= TUNING.echo_peak * np.sqrt(np.square(match).mean()):
            return
        if self._canceller and abs(max(0, delay - _HEADROOM) - self._offset) < _HEADROOM * 2 // 3:
            return
        self.delay, self._offset, self._leak = delay / RATE, max(0, delay - _HEADROOM), 0.1
        reference = self._reference(_COMPARED - 1, before=1)
        gain = float(np.square(heard).sum() / (np.square(reference).sum() + 1e-9))
        self._canceller = Canceller(min(gain, 1e3), self._canceller.drift if self._canceller else 0.0)
        for pair in zip(heard, reference, strict=False):
            self._canceller.cancel(*pair)

    def saying(self, text: str) -> None:
        self._said.append(letters_of(text))

    def just_said(self, text: str) -> bool:
        return letters_of(text.removeprefix(self._calling)) in "".join(self._said)

    def is_ours(self, said: Hypothesis) -> bool:
        """By how like our voice the cleaned sound is, and by the decibels that were taken off it."""
        start = max(frames(said.start) - TUNING.lead, self._now - _KEPT + _LATEST_ECHO, 0)
        end = min(frames(said.end) + TUNING.lead, self._now)
        played = _bands(self._span(self._played, start - _LATEST_ECHO, end))
        if end - start < 4 or played.max() < 1e-6:
            return False
        for block in range(1, len(played)):
            played[block] += TUNING.room_ringing * played[block - 1]  # as a room would
        cleaned, heard = self._span(self._cleaned, start, end), self._span(self._microphone, start, end)
        shape = _shape(_bands(cleaned))
        likeness = max(
            float((shape * _shape(played[lag:][: end - start])).sum()) for lag in range(_LATEST_ECHO + 1)
        )
        removed = float(10 * np.log10((np.square(heard).sum() + 1e-12) / (np.square(cleaned).sum() + 1e-12)))
        if self.just_said(said.phrase.text):
            return likeness > TUNING.our_likeness_if_just_said or removed > TUNING.our_removal_if_just_said
        return likeness > TUNING.our_likeness or removed > TUNING.our_removal


def _bands(blocks: Samples) -> Samples:
    power = np.abs(np.fft.rfft(blocks * np.hanning(BLOCK))) ** 2
    return np.asarray(np.add.reduceat(power, _BAND_EDGES, axis=1)[:, :-1], np.float32)


def _shape(bands: Samples) -> Samples:
    """The rise and fall of each band's loudest 20 dB, scaled to unit length."""
    levels = np.log(bands + 0.01 * bands.max(axis=0) + 1e-12)
    levels -= levels.mean(axis=0)
    return np.asarray(levels / (np.sqrt(np.square(levels).sum()) + 1e-6), np.float32)
