"""The microphone and the speaker: opened, kept in step, and found again when they are lost."""

import logging
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from companion.devices.alignment import RATE, Aligner, Resampler, Samples
from companion.devices.portaudio import BLOCK, Captured, Lister, Opened, Role, Stream, Written
from companion.workers import Fault, Started, Worker

CARD_LIST = Path("/proc/asound/cards")
_STALLED = 2.0  # seconds without a block that count as unplugged
_FIRST_OPENING = 8.0  # sound waits this long for the speaker at the start, so that the chime is heard
_CLIPPED = 0.985
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change:
    device: Role
    working: bool
    message: str


def device_names(role: Role) -> list[str]:
    """The devices that are there and free now."""
    worker: Worker[Role, list[str]] = Worker("the list of devices", Lister, start_deadline=20)
    try:
        worker.send(role)
        return next((result for result in worker.drain() if isinstance(result, list)), [])
    finally:
        worker.close()


class _Device:
    """One stream's worker, and what the user has been told of it."""

    def __init__(
        self, role: Role, wanted: str | None, rate: int, changes: deque[Change], forced_rate: int = 0
    ) -> None:
        self.role, self.wanted, self._changes = role, wanted, changes
        self._rate, self._forced_rate = rate, forced_rate
        self.opened: Opened | None = None
        self.fault: str | None = None
        self.beat = self._next_look = time.monotonic()
        self._cards = self._cards_seen = _card_list()
        self._worker = self._start()

    def poll(self, timeout: float) -> list[Opened | Captured | Written]:
        if self._worker is None:
            time.sleep(timeout)
            return []
        results: list[Opened | Captured | Written] = []
        for result in self._worker.poll(timeout):
            if isinstance(result, Started):
                self._worker.send(None)
            elif isinstance(result, Fault):
                self._lost(result)
            else:
                if isinstance(result, Opened):
                    self._found(result)
                results.append(result)
        return results

    def write(self, samples: bytes) -> None:
        if self._worker:
            self._worker.send(samples)

    def cards_changed(self) -> bool:
        """True once, a second after something was plugged or unplugged, when its permissions are set."""
        if time.monotonic() < self._next_look:
            return False
        self._next_look = time.monotonic() + 1
        before, self._cards_seen = self._cards_seen, _card_list()
        if before != self._cards_seen or before == self._cards:
            return False
        self._cards = before
        return True

    def reopen(self) -> None:
        self.close()
        self.opened, self._worker = None, self._start()

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _start(self) -> "Worker[bytes | None, Opened | Captured | Written] | None":
        if self.wanted is None:
            return None
        factory = partial(Stream, self.role, self.wanted, self._rate, self._forced_rate)
        return Worker(f"The {self.role}", factory, deadline=_STALLED, start_deadline=20, back_off=(0.25, 6))

    def _found(self, opened: Opened) -> None:
        if self.fault:
            self._changes.append(Change(self.role, True, f"The {self.role} works again: {opened.name}."))
        self.opened, self.fault = opened, None

    def _lost(self, fault: Fault) -> None:
        message = fault.message.removesuffix(".")
        message += "" if message.endswith("libportaudio2") else "."
        if not self.fault:
            self._changes.append(Change(self.role, False, message))
        self.opened, self.fault = None, message


class Sound:
    """Plays what `pull` gives, and hands `deliver` 20 ms of microphone and of what was played, at 16 kHz.

    A device is named by part of its name, "" for the likeliest, or None to do without. `gap` says that
    microphone audio was lost. `pull` is called on one thread, `deliver` and `gap` on another.
    """

    def __init__(
        self,
        microphone: str | None,
        speaker: str | None,
        pull: Callable[[int], Samples],
        rate: int,
        deliver: Callable[[Samples, Samples], None],
        gap: Callable[[], None],
        *,
        speaker_rate: int = 0,
    ) -> None:
        self._pull, self._rate, self._deliver, self._gap = pull, rate, deliver, gap
        self.overflows = self.underflows = 0
        self._changes: deque[Change] = deque(maxlen=100)
        self._aligner, self._aligning = Aligner(rate), threading.Lock()
        self._recent: deque[tuple[float, float]] = deque(maxlen=round(3 / BLOCK))  # RMS and share clipped
        self._last_signal = self._began = self._due = time.monotonic()
        self._from_microphone = self._to_speaker = Resampler(RATE, RATE)
        self._format = Opened("", RATE, 1)
        self._writing = False
        self._frames = round(rate * BLOCK)
        self._closing = threading.Event()
        # Each block changes threads a few times, and must not wait 5 ms at each for a busy main thread.
        sys.setswitchinterval(0.001)
        self._speaker = _Device("speaker", speaker, rate, self._changes, speaker_rate)
        self._microphone = _Device("microphone", microphone, RATE, self._changes)
        self._threads = [
            threading.Thread(target=self._repeat, args=(device, step), name=device.role, daemon=True)
            for device, step in ((self._speaker, self._play), (self._microphone, self._listen))
        ]
        for thread in self._threads:
            thread.start()

    def poll(self) -> list[Change]:
        """Devices lost or found again since the last call. One that simply works is not mentioned."""
        return [self._changes.popleft() for _ in range(len(self._changes))]

    @property
    def microphone(self) -> Opened | None:
        return self._microphone.opened

    @property
    def speaker(self) -> Opened | None:
        return self._speaker.opened

    @property
    def microphone_ok(self) -> bool:
        return self.microphone is not None

    @property
    def speaker_ok(self) -> bool:
        return self.speaker is not None

    @property
    def settled(self) -> bool:
        """Whether each device has been opened or has failed. Until then, `_ok` only means "not yet"."""
        return all(one.wanted is None or one.opened or one.fault for one in (self._microphone, self._speaker))

    @property
    def level(self) -> float:
        """The RMS, from 0 to 1, of the loudest 20 ms in the last three seconds."""
        return max((rms for rms, _ in self._recent.copy()), default=0.0) if self.microphone_ok else 0.0

    @property
    def clipping(self) -> bool:
        """Whether the last three seconds hit full scale for longer than a knock on the table does."""
        return self.microphone_ok and sum(clipped > 0.01 for _, clipped in self._recent.copy()) > 3

    @property
    def silent_for(self) -> float:
        """Seconds of exact zeros from the microphone, as when its own mute switch is on."""
        return time.monotonic() - self._last_signal if self.microphone_ok else 0.0

    @property
    def healthy(self) -> bool:
        """Whether both threads make progress. A missing device does not count: no restart cures that."""
        return all(time.monotonic() - device.beat < 10 for device in (self._microphone, self._speaker))

    def close(self) -> None:
        self._closing.set()
        for thread in self._threads:
            thread.join(5)
        for device in (self._speaker, self._microphone):
            device.close()
            device.opened = None
        # soxr complains at exit of any resampler that is still referred to.
        self._from_microphone = self._to_speaker = Resampler(RATE, RATE)
        self._aligner = Aligner(RATE)

    def _repeat(self, device: _Device, step: Callable[[], None]) -> None:
        logged = False
        while not self._closing.is_set():
            try:
                step()
                device.beat = time.monotonic()
            except Exception:
                # One bad block must not leave the table deaf or dumb. If all are bad, `healthy` says so.
                if not logged:
                    _log.exception("a block of sound for the %s was dropped", device.role)
                logged = True
                self._closing.wait(BLOCK)

    def _play(self) -> None:
        device = self._speaker
        # A speaker picked for want of a better one gives way to one that is plugged in later.
        if device.cards_changed() and (device.fault or device.wanted == ""):
            device.reopen()
        opening = device.wanted is not None and not (device.opened or device.fault)
        opening = opening and time.monotonic() - self._began < _FIRST_OPENING
        for result in device.poll(0.1 if self._writing or opening else 0):
            self._writing = False
            if isinstance(result, Opened):
                self._to_speaker = Resampler(self._rate, result.rate, "LQ")  # MQ holds back 40 ms
                with self._aligning:
                    self._aligner.speaker_started()
            elif isinstance(result, Written) and device.opened:
                self.underflows += result.underflowed
                self._frames = round(self._rate * min(max(BLOCK, result.room / device.opened.rate), 0.1))
        self._writing = self._writing and device.opened is not None
        if self._writing or opening:
            return
        # A speaker sets the pace itself; then this only reins in one that swallows all it is given.
        seconds = self._frames / self._rate * (0.95 if device.opened else 1)
        self._closing.wait(self._due - time.monotonic())
        self._due = max(self._due, time.monotonic() - 0.25) + seconds
        samples = np.clip(np.nan_to_num(self._pull(self._frames)), -1, 1).astype(np.float32)
        with self._aligning:
            self._aligner.add_played(samples if device.opened else np.zeros_like(samples))
        if device.opened and len(converted := self._to_speaker(samples)):
            whole = (np.clip(converted, -1, 1) * 32767).round().astype(np.int16)
            device.write(np.repeat(whole, device.opened.channels).tobytes())
            self._writing = True

    def _listen(self) -> None:
        device = self._microphone
        was_open = self.microphone_ok
        if device.cards_changed() and (device.fault or self.silent_for > 0.5):
            device.reopen()
        for result in device.poll(0.1):
            if isinstance(result, Opened):
                self._format, self._last_signal = result, time.monotonic()
                self._start_afresh()
            elif isinstance(result, Captured):
                self._take(result)
        if was_open and not self.microphone_ok:
            self._gap()

    def _take(self, captured: Captured) -> None:
        if captured.overflowed:
            self.overflows += 1
            self._start_afresh()
            self._gap()
        frames = np.frombuffer(captured.samples, np.int16).reshape(-1, self._format.channels) / 32768
        # An array with many channels puts its own mix first.
        mono = (frames.mean(axis=1) if self._format.channels <= 2 else frames[:, 0]).astype(np.float32)
        self._recent.append((float(mono.std()), float(np.mean(np.abs(frames) > _CLIPPED))))
        if mono.any():
            self._last_signal = time.monotonic()
        with self._aligning:
            self._aligner.add_heard(self._from_microphone(mono))
            pairs = self._aligner.take()
        for heard, played in pairs:
            self._deliver(heard, played)

    def _start_afresh(self) -> None:
        self._from_microphone = Resampler(self._format.rate, RATE)
        with self._aligning:
            self._aligner.reset()


def _card_list() -> str:
    try:
        return CARD_LIST.read_text(errors="replace")
    except OSError:
        return ""
