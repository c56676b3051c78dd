"""The loop: inputs to the session, and its effects to the adapters. Nothing in it waits."""

import queue
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from companion.engine.lines import line
from companion.engine.view import Audience
from companion.session.effects import Answered, Crashed, Effect
from companion.session.inputs import FaultReport, Input, Outcome, Request, Tick
from companion.session.session import Session, describe_crash
from companion.session.snapshot import Snapshot
from companion.settings import Settings


class Adapter:
    """The loop calls these on its own thread, and none of them may wait."""

    def poll(self) -> Iterable[Input]:
        return ()

    def perform(self, effect: Effect) -> None:
        """Every effect comes to every adapter."""

    def configure(self, settings: Settings) -> None:
        """The settings have changed."""

    def end_pass(self, now: float) -> None:
        """The time to draw, from the loop's `snapshot`."""

    def hush(self) -> None:
        """A stop is on its way to the loop. This one is called on the thread that sent it."""

    def close(self) -> None:
        pass


class Loop:
    def __init__(self, session: Session, *, forgiving: bool) -> None:
        """If `forgiving`, a fault in one command or one part is reported, and the evening goes on."""
        self.now = 0.0
        self.adapters: list[Adapter] = []
        self._session, self._forgiving, self._settings = session, forgiving, session.settings
        # Not SimpleQueue: in Python 3.11 its timed wait never ends if it wakes after its deadline.
        self._posted: queue.Queue[Input] = queue.Queue()
        self._inputs: deque[Input] = deque()
        self._outcomes: dict[Request, Future[Outcome]] = {}
        self._answers: list[Answered] = []
        self._crash: FaultReport | None = None

    def snapshot(self, audience: Audience = Audience.TABLE) -> Snapshot:
        return self._session.snapshot(audience)

    @property
    def busy(self) -> bool:
        """Whether a request has still to be answered."""
        return self._session.busy or bool(self._inputs) or not self._posted.empty()

    def next_due(self) -> float | None:
        return self._session.next_due()

    def post(self, given: Input) -> None:
        """From any thread. Silence does not wait for the loop."""
        if self._session.is_stop(given):
            for adapter in tuple(self.adapters):
                adapter.hush()
        self._posted.put(given)

    def ask(self, request: Request) -> "Future[Outcome]":
        """From any thread. The outcome comes once the adapters have drawn it."""
        outcome = self._outcomes[request] = Future()
        outcome.set_running_or_notify_cancel()
        self.post(request)
        return outcome

    def wait(self, seconds: float) -> None:
        """For a real clock: until something is posted, or this long."""
        with suppress(queue.Empty):
            self._inputs.append(self._posted.get(timeout=seconds))

    def run(self, clock: Iterable[float]) -> None:
        """A script, a recording and live play differ only in their clock and their adapters."""
        for now in clock:
            self.step(now)

    def step(self, now: float) -> None:
        """One pass: the time, whatever has been posted, and all that follows at once."""
        self.now = now
        self._inputs.extendleft(filter(None, (self._crash, Tick())))
        self._crash = None
        self._inputs += [self._posted.get() for _ in range(self._posted.qsize())]
        while self._inputs:
            while self._inputs:
                self._handle(self._inputs.popleft())
            for adapter in self.adapters:
                self._guarded(partial(self._poll, adapter))
        for adapter in self.adapters:
            self._guarded(partial(adapter.end_pass, now))
        answers, self._answers = self._answers, []
        for answer in answers:
            if outcome := self._outcomes.pop(answer.request, None):
                outcome.set_result(answer.outcome)

    def _poll(self, adapter: Adapter) -> None:
        self._inputs += adapter.poll()

    def _handle(self, given: Input) -> None:
        effects = self._session.handle(given, self.now)
        if self._session.settings is not self._settings:
            self._settings = self._session.settings
            for adapter in self.adapters:
                self._guarded(partial(adapter.configure, self._settings))
        for effect in effects:
            for adapter in self.adapters:
                self._guarded(partial(adapter.perform, effect))
        self._answers += [effect for effect in effects if isinstance(effect, Answered)]
        for effect in effects:
            if isinstance(effect, Crashed) and not self._forgiving:
                raise effect.error

    def _guarded(self, call: Callable[[], None]) -> None:
        try:
            call()
        except Exception as error:
            if not self._forgiving or isinstance(error, BrokenPipeError):
                raise
            # Not posted: an adapter that fails at every pass would then keep the loop from ever resting.
            self._crash = FaultReport("program", describe_crash(error), line("went_wrong"))
