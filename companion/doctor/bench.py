"""The sound devices, opened as play opens them, for playing and recording a little at a time in memory."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from companion.devices.alignment import Samples
from companion.devices.portaudio import BLOCK
from companion.devices.sound import Sound
from companion.settings import Settings
from companion.speak import RATE as SPEECH_RATE

_NOTHING = np.zeros(0, np.float32)


class Bench:
    def __init__(self, settings: Settings) -> None:
        self._lock = threading.Lock()
        self._queued = _NOTHING
        self._arriving: queue.Queue[tuple[Samples, Samples]] | None = None
        names = settings.listening.microphone, settings.speaking.speaker
        self.sound = Sound(
            *names,
            self._pull,
            SPEECH_RATE,
            self._deliver,
            gap=lambda: None,
            speaker_rate=settings.speaking.speaker_rate,
        )
        wait_for(lambda: self.sound.settled, 30)

    def play(self, samples: Samples) -> None:
        with self._lock:
            self._queued = samples
        wait_for(lambda: not len(self._queued), len(samples) / SPEECH_RATE + 10)

    def record(
        self, seconds: float, playing: Samples = _NOTHING, enough: Callable[[Samples], bool] | None = None
    ) -> tuple[Samples, Samples]:
        """The microphone and what was played meanwhile. Ends early on `enough(the latest block)`."""
        self._arriving = arriving = queue.Queue[tuple[Samples, Samples]]()
        with self._lock:
            self._queued = playing
        blocks: list[tuple[Samples, Samples]] = []
        with suppress(queue.Empty):  # the microphone has gone
            while len(blocks) * BLOCK < seconds and not (enough and blocks and enough(blocks[-1][0])):
                blocks.append(arriving.get(timeout=3))
        self._arriving = None
        microphone, played = (np.concatenate([_NOTHING, *(pair[side] for pair in blocks)]) for side in (0, 1))
        return microphone, played

    def close(self) -> None:
        self.sound.close()

    def _pull(self, frames: int) -> Samples:
        with self._lock:
            block, self._queued = self._queued[:frames], self._queued[frames:]
        return np.pad(block, (0, frames - len(block)))

    def _deliver(self, microphone: Samples, played: Samples) -> None:
        if arriving := self._arriving:
            arriving.put((microphone, played))


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    give_up = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > give_up:
            return False
        time.sleep(0.01)
    return True
