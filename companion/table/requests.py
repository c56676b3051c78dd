"""What a running companion answers to the command line."""

from collections.abc import Callable
from typing import Any

import msgspec

from companion.control import Message
from companion.engine.command import Command
from companion.engine.timers import Timer
from companion.errors import CompanionError
from companion.readings.reading import Reading
from companion.table.inputs import type_line
from companion.table.ports import Origin, Outcome
from companion.table.table import Table
from companion.table.voice import Recital


def answer(table: Table, request: Message, health: dict[str, Any]) -> Message:
    match request:
        case {"ask": "state"}:
            return {"at": round(table.now, 3), "event": "state", **table.state()}
        case {"ask": "health"}:
            return health
        case {"ask": "say", "text": str(text)}:
            origin = Origin.GM_PAGE if request.get("private") else Origin.TYPED
            return _reported(table, lambda: type_line(table, text, origin))
        case {"ask": "give", "intent": str(intent)}:
            command = Command(intent, request.get("slots", {}), confirmed=True)
            return _reported(table, lambda: table.give(command, Origin.GM_PAGE))
        case {"ask": "read", "reading": reading}:
            _check_not_stopped(table)
            table.tell([Recital(msgspec.convert(reading, Reading))])
            return {}
        case {"ask": "timer", "seconds": seconds, "warning": warning}:
            _check_not_stopped(table)
            table.clocks.timers.start(Timer("", seconds, warning), table.now)
            table.finish()
            return {}
    raise CompanionError("the companion that is running does not know that request; restart it")


def _check_not_stopped(table: Table) -> None:
    if table.stopped:
        raise CompanionError("the game is stopped; resume it first")


def _reported(table: Table, act: Callable[[], Outcome]) -> Message:
    before = table.voice.last_words
    outcome = act()
    reply = table.voice.last_words
    return {"accepted": outcome.accepted, "reason": outcome.reason, "reply": [] if reply is before else reply}
