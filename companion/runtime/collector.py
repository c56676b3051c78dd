"""Keeps Python's garbage collector from making gaps in the sound.

A full collection holds every thread. Over all the libraries it takes about 100 ms, and the speaker's buffer
lasts 40 ms. Open pages make one far likelier.
"""

import gc
from collections.abc import Callable

from companion.runtime.loop import Adapter

_NEVER = 1 << 30


class Collector(Adapter):
    """Full collections wait for silence, and leave out whatever was there at the start."""

    def __init__(self, sounding: Callable[[], bool]) -> None:
        self._sounding, self._usual = sounding, gc.get_threshold()
        gc.freeze()

    def end_pass(self, now: float) -> None:
        young, middle, old = self._usual
        gc.set_threshold(young, middle, _NEVER if self._sounding() else old)

    def close(self) -> None:
        gc.set_threshold(*self._usual)
        gc.unfreeze()
