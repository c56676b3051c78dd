"""Getting each phrase's sound to the mixer: on demand for recordings, ahead of time in live play."""

import contextlib
import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.readings.delivery.steps import Phrase
from companion.readings.reading import Reading
from companion.settings import Speaking
from companion.speak.renderer import Renderer
from companion.speak.sound import Samples
from companion.speak.voices import Ahead, Order, Synthesiser, VoiceError
from companion.workers import Fault, Started, Worker

# A worker is taken to hang after this long: about three times what a Pi 4 should need.
PATIENCE_SECONDS = 15.0
_CHARACTER = 0.25  # seconds more for each
_LOADING_SECONDS = 60.0
_STUCK_SECONDS = 600.0
_STEP = 0.25
_RESTOCK_SECONDS = 900.0
_STARVED = 20  # times as long may be needed at the lowest priority, on a busy machine
_LOOK_AGAIN = 0.05


class SpeechSource:
    """Synthesises in the caller's thread, when the sound is due."""

    def __init__(self, settings: Speaking) -> None:
        self._renderer = Renderer(settings)

    def get(self, phrase: Phrase) -> Samples | None:
        return self._renderer.render(phrase)

    def has_kokoro(self, reading: Reading) -> bool:
        return self._renderer.has_kokoro(reading)

    def want(self, phrases: Sequence[Phrase]) -> None:
        """These come next."""

    def prepare(self, phrases: Sequence[Phrase]) -> None:
        """These may be needed some time."""

    def configure(self, settings: Speaking) -> None:
        self._renderer.configure(settings)

    def faults(self) -> list[str]:
        return self._renderer.faults()

    @property
    def healthy(self) -> bool:
        return True

    def close(self) -> None:
        """There is nothing to release."""


class _Abandoned(Exception):
    """The work in hand is no longer wanted."""


class _RemoteSynthesiser:
    """Synthesis in a worker process, which is started by the first order."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._turn = threading.Lock()  # one message at a time
        self._closed = False
        self._worker: Worker[Order | Ahead, Samples | VoiceError | None] | None = None

    def __call__(self, order: Order) -> Samples:
        samples = self._ask(order)
        assert samples is not None
        return samples

    def ahead(self, order: Order) -> Samples:
        """In the same worker, since a second copy of the voice would take 150 MB."""
        deadline = time.monotonic() + _STARVED * _allowed(order)
        while (samples := self._ask(Ahead(order))) is None:
            if time.monotonic() > deadline:
                with self._turn:
                    self._dismiss()
                raise VoiceError(f"{order.voice} stopped answering")
            time.sleep(_LOOK_AGAIN)
        return samples

    def _ask(self, message: Order | Ahead) -> Samples | None:
        with self._turn:
            outcome = self._attempt(message)
            if isinstance(outcome, Fault):  # a worker that was killed is no fault of the voice
                outcome = self._attempt(message)
        if isinstance(outcome, Fault):
            raise VoiceError(outcome.message)
        if isinstance(outcome, VoiceError):
            raise outcome
        return outcome

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._dismiss()

    def _dismiss(self) -> None:
        with self._lock:
            worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def _attempt(self, message: Order | Ahead) -> Samples | VoiceError | Fault | None:
        with self._lock:
            if self._closed:
                raise _Abandoned
            self._worker = worker = self._worker or Worker(
                "the synthesiser", Synthesiser, deadline=math.inf, back_off=(0.2, 2)
            )
        order = message.order if isinstance(message, Ahead) else message
        allowed = _allowed(order)
        worker.poll()
        worker.send(message)
        waited = 0.0
        while waited < allowed:
            for outcome in worker.poll(timeout=_STEP):
                if not isinstance(outcome, Started) and (not isinstance(outcome, Fault) or outcome.lost):
                    return outcome
            if self._closed:
                raise _Abandoned
            waited += _STEP * worker.ready  # the worker has its own deadline for starting
        self._dismiss()
        return VoiceError(f"{order.voice} stopped answering")


def _allowed(order: Order) -> float:
    return (PATIENCE_SECONDS if order.words else _LOADING_SECONDS) + _CHARACTER * len(order.words)


class LiveSource(SpeechSource):
    """`get` never waits. Three threads work for it, so that none of their jobs queues behind another.

    One loads from the cache, one has a worker synthesise what is wanted now, and one renders ahead
    in that worker, at the lowest priority.
    """

    def __init__(self, settings: Speaking) -> None:
        super().__init__(settings)
        self._changed = threading.Condition()
        self._wanted: Sequence[Phrase] = ()
        self._ready: dict[Phrase, Samples] = {}
        self._uncached: set[Phrase] = set()
        self._stock: Sequence[Phrase] = ()
        self._stock_due = False
        self._edition = 0  # counts the changes of settings that change the sound
        self._closed = False
        self._synthesiser = _RemoteSynthesiser()
        self._busy_since: float | None = None
        self._threads = [
            threading.Thread(target=_until_abandoned, args=[job], name=f"speech: {name}", daemon=True)
            for name, job in (("load", self._load), ("now", self._synthesise), ("ahead", self._render_ahead))
        ]
        for thread in self._threads:
            thread.start()

    def get(self, phrase: Phrase) -> Samples | None:
        return self._ready.get(phrase)

    def want(self, phrases: Sequence[Phrase]) -> None:
        if phrases == self._wanted:
            return
        with self._changed:
            self._wanted = phrases
            self._ready = {phrase: self._ready[phrase] for phrase in phrases if phrase in self._ready}
            self._uncached.intersection_update(phrases)
            self._changed.notify_all()

    def prepare(self, phrases: Sequence[Phrase]) -> None:
        with self._changed:
            self._stock, self._stock_due = phrases, True
            self._changed.notify_all()

    def configure(self, settings: Speaking) -> None:
        with self._changed:
            before = self._renderer.settings
            super().configure(settings)
            if replace(settings, volume=before.volume) != before:
                self._edition += 1
                self._ready, self._uncached = {}, set()
            self._stock_due |= (settings.engine, settings.voices) != (before.engine, before.voices)
            self._changed.notify_all()

    @property
    def healthy(self) -> bool:
        """A hung worker is replaced by its deadline, so only a thread that is dead or stuck counts."""
        since = self._busy_since
        stuck = since is not None and time.monotonic() - since > _STUCK_SECONDS
        return not stuck and all(thread.is_alive() for thread in self._threads)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._synthesiser.close()
        for thread in self._threads:
            thread.join(5)

    def _load(self) -> None:
        while True:
            self._serve(False, self._renderer.cached)

    def _synthesise(self) -> None:
        self._renderer.warm(self._synthesiser)
        while True:
            self._serve(True, self._render_now)

    def _render_now(self, phrase: Phrase) -> Samples:
        self._busy_since = time.monotonic()
        samples = self._renderer.render(phrase, self._synthesiser)
        self._busy_since = None
        return samples

    def _serve(self, uncached: bool, fetch: Callable[[Phrase], Samples | None]) -> None:
        """Fetch the soonest phrase that is not ready, and is known, or not known, to be uncached."""

        def due() -> Phrase | None:
            waiting = (phrase for phrase in self._wanted if phrase not in self._ready)
            return next((phrase for phrase in waiting if (phrase in self._uncached) == uncached), None)

        with self._changed:
            self._wait_for(due)
            phrase, edition = due(), self._edition
        assert phrase is not None
        samples = fetch(phrase)
        with self._changed:
            if edition == self._edition and phrase in self._wanted:
                if samples is None:
                    self._uncached.add(phrase)
                else:
                    self._ready[phrase] = samples
                    self._uncached.discard(phrase)
            self._changed.notify_all()

    def _render_ahead(self) -> None:
        settled = True
        while True:
            with self._changed:
                self._wait_for(lambda: self._stock_due, None if settled else _RESTOCK_SECONDS)
                phrases, self._stock_due = self._stock, False
            settled = self._renderer.stock(
                phrases, lambda done, total: self._give_way(), self._synthesiser.ahead
            )

    def _give_way(self) -> None:
        with self._changed:
            self._wait_for(lambda: not self._uncached)

    def _wait_for(self, condition: Callable[[], object], timeout: float | None = None) -> None:
        self._changed.wait_for(lambda: self._closed or condition(), timeout)
        if self._closed:
            raise _Abandoned


def _until_abandoned(job: Callable[[], None]) -> None:
    with contextlib.suppress(_Abandoned):
        job()
