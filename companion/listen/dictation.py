"""Writes down free speech, a few sentences at a time."""

import numpy as np

from companion.listen.check import Check
from companion.listen.ear import Ear
from companion.listen.sound import frames
from companion.listen.tuning import TUNING

_LONGEST = frames(14)
_KEPT_BACK = frames(4)  # what may still turn out to be a command


class Dictation:
    def __init__(self, check: Check) -> None:
        self._check = check
        self._start: int | None = None

    def forget(self) -> None:
        self._start = None

    def hear(self, ear: Ear, used: int, *, settled: bool) -> str:
        """`settled` says that no command is being followed."""
        if self._start is None:
            if ear.talking and ear.last_speech > used:
                self._start = max(ear.began - TUNING.lead, used, ear.now - _KEPT_BACK)
            return ""
        if settled and ear.now - ear.last_speech > TUNING.hesitation + TUNING.syllable:
            return self.finish(ear, ear.last_speech + TUNING.lead)
        if ear.now - self._start > _LONGEST:
            levels = ear.levels(first := ear.now - 2 * _KEPT_BACK, ear.now - _KEPT_BACK)
            cut = first + 1 + int(np.convolve(levels, np.ones(TUNING.syllable), "valid").argmin())
            text, self._start = self.finish(ear, cut), cut
            return text
        return ""

    def finish(self, ear: Ear, end: int) -> str:
        start, self._start = self._start, None
        if start is None or ear.voiced(start, end) < TUNING.shortest_dictation:
            return ""
        return self._check.write(ear.sound(start, end))
