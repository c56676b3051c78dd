"""Lengths of time, as commands give them and as they are spoken."""

import math
from contextlib import suppress

from companion.engine.command import Command
from companion.engine.lines import Value, line
from companion.engine.questions import Refusal
from companion.files.durations import LONGEST, parse_duration


def seconds_in(command: Command) -> float:
    units = {"hours": 3600, "minutes": 60, "seconds": 1}
    seconds = sum(float(command.slots.get(unit, 0)) * size for unit, size in units.items())
    with suppress(ValueError):
        seconds += parse_duration(command.text("length"))
    return length_within_limit(seconds)


def length_within_limit(seconds: float) -> float:
    if not 0 < seconds <= LONGEST:
        raise Refusal("timer_length")
    return seconds


def length(seconds: float) -> list[Value]:
    """As "1 hour, 2 minutes and 30 seconds"."""
    whole = max(1, math.ceil(seconds - 1e-6))
    parts = {"hours": whole // 3600, "minutes": whole // 60 % 60, "seconds": whole % 60}
    return [line(unit, count=count) for unit, count in parts.items() if count]
