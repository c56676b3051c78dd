"""The listener in a worker process, for a real microphone."""

import gc
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from companion import heap
from companion.listen.events import Expectation, Result
from companion.listen.sound import RATE, Samples
from companion.settings import Listening
from companion.workers import Fault, Started, Worker

_HUNG_SECONDS, _CALLS_TO_A_TRIM = 10.0, 30
_BATCH = RATE * 60 // 1000  # handing over each 20 ms would cost more than listening to a still room


class Call(NamedTuple):
    """A method of the listener, to be called in the worker."""

    name: str
    arguments: tuple[Any, ...]
    sent: float


class Handler:
    """The worker's side."""

    def __init__(self, settings: Listening) -> None:
        from companion.listen.listener import Listener

        self._listener = Listener(settings, ThreadPoolExecutor(1))
        self._listener.suit_the_board()
        gc.freeze()  # or each full collection walks the vocabularies, and a Pi stalls
        self._calls = count()

    def __call__(self, call: Call) -> list[Result] | None:
        if next(self._calls) % _CALLS_TO_A_TRIM == 0:
            heap.trim()
        self._listener.behind = time.monotonic() - call.sent
        results: list[Result] | None = getattr(self._listener, call.name)(*call.arguments)
        return results


class LiveListener(Worker[Call, Any]):
    """No method blocks, and any thread may call them."""

    def __init__(self, settings: Listening) -> None:
        self.level = 0.0
        self._lock = threading.Lock()
        self._unsent: list[Samples] = []
        super().__init__("hearing", partial(Handler, settings), deadline=_HUNG_SECONDS)

    def _call(self, name: str, *arguments: Any, keep: bool = False) -> None:
        self.send(Call(name, arguments, time.monotonic()), keep=name if keep else None)

    def expect(self, expectation: Expectation) -> None:
        self._call("expect", expectation, keep=True)

    def saying(self, text: str) -> None:
        self._call("saying", text, keep=True)

    def talk_button(self, pressed: bool) -> None:
        self._call("talk_button", pressed)

    def gap(self) -> None:
        self._call("gap")

    def feed(self, microphone: Samples, played: Samples | None = None) -> None:
        if not len(microphone):
            return
        self.level = float(np.sqrt(np.square(microphone).mean()))
        if not self.ready:
            return  # a command obeyed when the model has loaded would come as a surprise
        with self._lock:
            self._unsent.append(
                np.stack([microphone, np.zeros_like(microphone) if played is None else played])
            )
            if sum(block.shape[1] for block in self._unsent) >= _BATCH:
                self._call("feed", *np.concatenate(self._unsent, axis=1))
                self._unsent = []

    def poll(self, timeout: float = 0.0) -> list[Any]:
        return [item for item in super().poll(timeout) if not isinstance(item, Started | Fault)]
