"""Fits a meditation to a length, by scaling its silences and never its voice."""

import math
from collections.abc import Callable, Sequence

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


class Timetable:
    """Each silence is set as it begins, from the time that is left, so errors do not add up."""

    def __init__(self, steps: Sequence[Step], length: float | None) -> None:
        self._steps, self.length = steps, length
        self._elastic = _elastic(steps) if length else set()
        self._measured: dict[Phrase, float] = {}  # at a pace of 1
        self._last_sums = (-1, 0.0), (0.0, 0.0, 0.0)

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
        for step in self._steps[index:] if index in self._elastic else ():
            if isinstance(step, Speech) and step.phrase not in self._measured:
                if (seconds := length_of(step.phrase)) is None:
                    return
                self._measured[step.phrase] = seconds * pace

    def silence(self, index: int, elapsed: float, pace: float) -> float:
        """How long the silence at `index` lasts, if it begins `elapsed` seconds in."""
        own = self.seconds(index, pace)
        if self.length is None or index not in self._elastic:
            return own
        fixed, written, least = self._sums(index, pace)
        room, shortest = self.length - elapsed - fixed, min(own, _SHORTEST_SILENCE)
        if room >= written:
            return own * room / written
        if room > least:
            return shortest + (own - shortest) * (room - least) / (written - least)
        return shortest * max(room / least, _SQUEEZED)

    def left(self, index: int, elapsed: float, pace: float) -> float:
        """From the start of the step at `index`."""
        if self._last_sums[0] != (index, pace):  # it is asked at every pass of the loop
            self._last_sums = (index, pace), self._sums(index, pace)
        fixed, written, least = self._last_sums[1]
        if self.length is None or not written:
            return fixed + written
        return max(self.length - elapsed, fixed + least * _SQUEEZED)

    def planned(self, pace: float) -> list[float]:
        """Each step's seconds, if all goes as estimated."""
        lengths, elapsed = [], 0.0
        for index in range(len(self._steps)):
            lengths.append(self.silence(index, elapsed, pace))
            elapsed += lengths[-1]
        return lengths

    def shortest(self, pace: float) -> float:
        fixed, _, least = self._sums(0, pace)
        speech = sum(
            self.seconds(at, pace) for at, step in enumerate(self._steps) if isinstance(step, Speech)
        )
        return fixed + least + speech * _ESTIMATE_ERROR

    def _sums(self, index: int, pace: float) -> tuple[float, float, float]:
        """From here on: what cannot be scaled, the silences as written, and those at their shortest."""
        estimated = sum(map(estimated_seconds, self._measured))
        slowness = sum(self._measured.values()) / estimated if len(self._measured) > 4 else 1
        fixed = written = least = 0.0
        for at in range(index, len(self._steps)):
            step, seconds = self._steps[at], self.seconds(at, pace)
            if at in self._elastic:
                written, least = written + seconds, least + min(seconds, _SHORTEST_SILENCE)
            else:
                guessed = isinstance(step, Speech) and step.phrase not in self._measured
                fixed += seconds * slowness if guessed else seconds
        return fixed, written, least


def _elastic(steps: Sequence[Step]) -> set[int]:
    """The script's free silences. With none, the breaths between its sentences; with none of those, any."""
    silences = {at: step for at, step in enumerate(steps) if isinstance(step, Silence) and step.seconds}
    free = {at for at, step in silences.items() if step.kind == "timed" and not step.fixed}
    return free or {at for at, step in silences.items() if step.kind == "breath"} or set(silences)


def spoken_seconds(reading: Reading, pace: float = 1.0) -> float:
    """About how long a reading takes, worked out without a voice."""
    return Timetable(reading_steps(reading), reading.plan.length).left(0, 0, pace)


def shortest_seconds(reading: Reading, pace: float = 1.0) -> int:
    """The least that it can be fitted to, rounded up to five seconds."""
    return 5 * math.ceil(Timetable(reading_steps(reading), math.inf).shortest(pace) / 5)
