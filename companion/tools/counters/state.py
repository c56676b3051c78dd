"""Clocks and counters, and how they are spoken of."""

from dataclasses import dataclass

from companion.engine.lines import Line, line, signed
from companion.engine.tabletop import Kept

FILLED, EMPTIED = "filled", "emptied"  # the kinds of event


@dataclass(frozen=True)
class Counter:
    id: int
    name: str
    value: int = 0
    owner: str = ""  # a name, which need not be a player's; empty for the table's own
    most: int | None = None  # a clock's parts, or the highest that a counter goes
    clock: bool = False
    hidden: bool = False
    relative: bool = False  # it was never given a value, so it holds what has been gained or lost


COUNTERS = Kept("counters", Counter, lambda counter: counter.hidden)


def title_of(counter: Counter) -> Line:
    return line("tally.theirs" if counter.owner else "tally.ours", name=counter.name, owner=counter.owner)


def standing_of(counter: Counter) -> Line:
    if counter.clock:
        key = "clock_full" if counter.value == counter.most else "clock_at"
    elif counter.relative and counter.value < 0:
        return line("tally.is_down", owner=counter.owner, name=counter.name, number=-counter.value)
    else:
        key = ("has" if counter.owner else "at") + "_of" * (counter.most is not None)
    return line(
        f"tally.{key}",
        title=title_of(counter),
        owner=counter.owner,
        name=counter.name,
        number=signed(counter.value),
        most=counter.most or 0,
    )
