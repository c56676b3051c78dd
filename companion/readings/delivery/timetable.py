"""Fits a meditation to a length, by scaling its silences and never its voice."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.readings.delivery.shares import shares
from companion.readings.delivery.steps import (
    BELL_SECONDS,
    Bell,
    Phrase,
    Silence,
    Speech,
    Step,
    estimated_seconds,
    reading_steps,
)
from companion.readings.reading import Reading

_SHORTEST_SILENCE = 2.0  # that a fit is planned with
_SQUEEZED = 0.2  # of that, when the voice turns out slower than was thought
_ESTIMATE_ERROR = 0.04  # of the speech, allowed for in the shortest length


class _Sums(NamedTuple):
    fixed: float  # seconds that cannot be changed
    written: float  # of the other silences
    least: float  # of those at their shortest
    shares: float


class Timetable:
    """Each silence is set as it begins, from the time that is left, so errors do not add up."""

    def __init__(self, steps: Sequence[Step], length: float | None, sections: Sequence[int] = ()) -> None:
        self._steps, self.length = steps, length
        self._shares = shares(steps, sections) if length else {}
        self._measured: dict[Phrase, float] = {}  # at a pace of 1
        self._last_sums = (-1, 0.0), _Sums(0, 0, 0, 0)

    def seconds(self, index: int, pace: float) -> float:
        """Of a step, as the script has it."""
        match step := self._steps[index]:
            case Speech():
                return self._measured.get(step.phrase, estimated_seconds(step.phrase)) / pace
            case Silence():
                return step.seconds if step.kind == "timed" else step.seconds / pace
        return BELL_SECONDS if isinstance(step, Bell) else 0

    def measure(self, index: int, pace: float, length_of: Callable[[Phrase], float | None]) -> None:
        """Take the true length of each phrase to come whose sound can be had."""
        for step in self._steps[index:] if index in self._shares else ():
            if isinstance(step, Speech) and step.phrase not in self._measured:
                if (seconds := length_of(step.phrase)) is None:
                    return
                self._measured[step.phrase] = seconds * pace

    def silence(self, index: int, elapsed: float, pace: float) -> float:
        """How long the silence at `index` lasts, if it begins `elapsed` seconds in."""
        return self._fitted(index, elapsed, pace, self._sums(index, pace) if index in self._shares else None)

    def _fitted(self, index: int, elapsed: float, pace: float, sums: _Sums | None) -> float:
        own = self.seconds(index, pace)
        if self.length is None or sums is None or index not in self._shares:
            return own
        room, shortest = self.length - elapsed - sums.fixed, min(own, _SHORTEST_SILENCE)
        if room >= sums.written:
            return own + (room - sums.written) * self._shares[index] / (sums.shares or 1)
        if room > sums.least:
            return shortest + (own - shortest) * (room - sums.least) / (sums.written - sums.least)
        return shortest * max(room / (sums.least or 1), _SQUEEZED)

    def left(self, index: int, elapsed: float, pace: float) -> float:
        """From the start of the step at `index`."""
        if self._last_sums[0] != (index, pace):  # it is asked at every pass of the loop
            self._last_sums = (index, pace), self._sums(index, pace)
        fixed, written, least, spare_shares = self._last_sums[1]
        fitted = max((self.length or 0) - elapsed, fixed + least * _SQUEEZED)
        return fitted if spare_shares else min(fitted, fixed + written)

    def planned(self, pace: float) -> list[float]:
        """Each step's seconds, if all goes as estimated."""
        sums = self._sums(0, pace)
        return [self._fitted(index, 0, pace, sums) for index in range(len(self._steps))]

    def shortest(self, pace: float) -> float:
        sums = self._sums(0, pace)
        speech = sum(
            self.seconds(at, pace) for at, step in enumerate(self._steps) if isinstance(step, Speech)
        )
        return sums.fixed + sums.least + speech * _ESTIMATE_ERROR

    def _sums(self, index: int, pace: float) -> _Sums:
        """From this step on."""
        estimated = sum(map(estimated_seconds, self._measured))
        slowness = sum(self._measured.values()) / estimated if len(self._measured) > 4 else 1
        fixed = written = least = 0.0
        for at in range(index, len(self._steps)):
            step, seconds = self._steps[at], self.seconds(at, pace)
            if at in self._shares:
                written, least = written + seconds, least + min(seconds, _SHORTEST_SILENCE)
            else:
                guessed = isinstance(step, Speech) and step.phrase not in self._measured
                fixed += seconds * slowness if guessed else seconds
        return _Sums(fixed, written, least, sum(share for at, share in self._shares.items() if at >= index))


def spoken_seconds(reading: Reading, pace: float = 1.0) -> float:
    """About how long a reading takes, worked out without a voice."""
    return Timetable(reading_steps(reading), reading.plan.length, reading.sections).left(0, 0, pace)


def shortest_seconds(reading: Reading, pace: float = 1.0) -> int:
    """The least that it can be fitted to, rounded up to five seconds."""
    return 5 * math.ceil(Timetable(reading_steps(reading), math.inf, reading.sections).shortest(pace) / 5)
