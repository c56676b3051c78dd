"""What a running companion answers to the command line, on the control socket's threads."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

import msgspec

from companion.control import Control, Message
from companion.engine.command import Command
from companion.engine.view import Audience
from companion.readings.reading import Reading
from companion.runtime.loop import Adapter, Loop
from companion.session.effects import Effect, Emit, Notice
from companion.session.inputs import Given, Origin, Outcome, ReadAloud, Request, StartTimer, Typed


class Remote(Adapter):
    def __init__(self, loop: Loop, health: Callable[[], dict[str, Any]]) -> None:
        self._loop, self._health = loop, health
        self._snapshot = loop.snapshot(Audience.GM)
        self._control = Control(self._answer)

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Emit):
            self._control.event(dict(effect.line))
        elif isinstance(effect, Notice):
            self._control.notice(effect.text)

    def end_pass(self, now: float) -> None:
        self._snapshot = self._loop.snapshot(Audience.GM)

    def close(self) -> None:
        self._control.close()

    def _answer(self, message: Message, answer: "Future[Message]") -> None:
        snapshot = self._snapshot
        if message["ask"] == "state":
            answer.set_result({"at": round(self._loop.now, 3), "event": "state", **snapshot.state})
        elif message["ask"] == "health":
            faults = snapshot.private.faults if snapshot.private else {}
            answer.set_result({**self._health(), "faults": list(faults.values())})
        elif request := _request(message):
            self._loop.ask(request).add_done_callback(
                lambda done: answer.set_result(_reply(request, done.result()))
            )
        else:
            answer.set_result(
                {"error": "the companion that is running does not know that request; restart it"}
            )


def _request(message: Message) -> Request | None:
    match message:
        case {"ask": "say", "text": str(text)}:
            return Typed(text, origin=Origin.GM_PAGE if message.get("private") else Origin.TYPED)
        case {"ask": "give", "intent": str(intent)}:
            return Given(Command(intent, message.get("slots", {}), confirmed=True), origin=Origin.GM_PAGE)
        case {"ask": "read", "reading": reading}:
            return ReadAloud(msgspec.convert(reading, Reading), origin=Origin.GM_PAGE)
        case {"ask": "timer", "seconds": seconds, "warning": warning}:
            return StartTimer(seconds, warning, origin=Origin.GM_PAGE)
    return None


def _reply(request: Request, outcome: Outcome) -> Message:
    if outcome.failed:
        return {"error": "something went wrong; the companion's terminal or log says where"}
    if not (outcome.accepted or isinstance(request, Typed | Given)):
        return {"error": outcome.reason}
    return {"accepted": outcome.accepted, "reason": outcome.reason, "reply": list(outcome.replies)}
