"""Writes down free speech, a few sentences at a time."""

from companion.listen.check import Check
from companion.listen.ear import LEAD, Ear, frames

_PAUSE = frames(1.1)  # longer than any command is held, so that none is written down
_LONGEST = frames(14)
_KEPT_BACK = frames(4)  # what may still turn out to be a command


class Dictation:
    def __init__(self, ear: Ear, check: Check) -> None:
        self._ear, self._check = ear, check
        self._start: int | None = None

    def forget(self) -> None:
        self._start = None

    def hear(self, used: int, *, settled: bool) -> str:
        """`settled` says that no command is being followed."""
        ear = self._ear
        if self._start is None:
            if ear.talking and ear.last_speech > used:
                self._start = max(ear.began - LEAD, used, ear.now - _KEPT_BACK)
            return ""
        if settled and ear.now - ear.last_speech > _PAUSE:
            return self.finish(ear.last_speech + LEAD)
        if ear.now - self._start > _LONGEST:
            cut = ear.quietest(ear.now - 2 * _KEPT_BACK, ear.now - _KEPT_BACK)
            text, self._start = self.finish(cut), cut
            return text
        return ""

    def finish(self, end: int) -> str:
        start, self._start = self._start, None
        if start is None or self._ear.voiced(start, end) < frames(0.25):
            return ""
        return self._check.write(self._ear.sound(start, end))
