"""What a reading will sound like, for the eye: its words, silences and bells along a clock."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

from companion.errors import CompanionError
from companion.readings.delivery.shares import COMING_BACK
from companion.readings.delivery.steps import NO_BELL_IN_THE_LAST, Bell, Silence, Speech, Step, reading_steps
from companion.readings.delivery.timetable import Timetable, shortest_seconds, spoken_seconds
from companion.readings.marks import Sound
from companion.readings.reading import Reading
from companion.readings.sounds import find_sound

_LONGEST_BREATH = 4.0


class Moment(NamedTuple):
    at: float
    kind: Literal["words", "silence", "bells", "sound"]
    text: str


def moments(reading: Reading, pace: float = 1.0) -> Iterator[Moment]:
    steps, plan = reading_steps(reading), reading.plan
    lengths = Timetable(steps, plan.length, reading.sections).planned(pace)
    timed = list(zip(steps, lengths, accumulate(lengths, initial=0.0), strict=False))
    # The sound fades by itself at either end, which would only part the last bells.
    shown = [
        each
        for at, each in enumerate(timed)
        if _is_shown(*each[:2]) and (each[0] != Sound("") or 0 < at < len(steps) - 2)
    ]
    rung = deque(plan.bell_times(sum(lengths) - NO_BELL_IN_THE_LAST))
    for _, group in groupby(shown, lambda each: (type(each[0]), getattr(each[0], "passage", None))):
        alike, seconds, (start, *_) = zip(*group, strict=True)
        match alike[-1]:
            case Bell():
                yield Moment(start, "bells", "bell" if len(alike) == 1 else f"{len(alike)} bells")
            case Silence():
                yield Moment(start, "silence", f"silence, {written_length(sum(seconds))}")
                while rung and rung[0] < start + sum(seconds):
                    yield Moment(max(start, rung.popleft()), "bells", "bell")
            case Sound(name):
                unknown = "" if find_sound(name) else ", but there is no such sound"
                yield Moment(start, "sound", f"sound: {name}{unknown}" if name else "the sound fades")
            case _:
                yield Moment(start, "words", " ".join(step.opens for step in alike))


def _is_shown(step: Step, seconds: float) -> bool:
    if isinstance(step, Silence):
        return seconds > 0 and (step.kind == "timed" or seconds > _LONGEST_BREATH)
    return not isinstance(step, Speech) or bool(step.opens)


def summary(reading: Reading, pace: float = 1.0) -> str:
    plan, length = reading.plan, written_length(spoken_seconds(reading, pace))
    every = f", with a bell every {written_length(plan.bell_every)}" if plan.bell_every else ""
    return f"{reading.kind}, {'' if plan.length else 'about '}{length}{every}"


def check_fit(reading: Reading, pace: float) -> None:
    if reading.plan.length and reading.plan.length < (shortest := shortest_seconds(reading, pace)):
        raise CompanionError(
            f"“{reading.title}” cannot fit in {written_length(reading.plan.length)};"
            f" the shortest it can be is {written_length(shortest)}"
        )
    if reading.plan.bells_at and max(reading.plan.bells_at) >= (length := spoken_seconds(reading, pace)):
        raise CompanionError(
            f"“{reading.title}” lasts {written_length(length)}, so a bell would come after it"
        )


def written_length(seconds: float) -> str:
    if seconds < 10:
        return f"{round(seconds, 1):g} s"
    minutes, rest = divmod(round(seconds), 60)
    return " ".join([f"{minutes} min"] * bool(minutes) + [f"{rest} s"] * bool(rest))


def wakes_the_sleeper(reading: Reading) -> bool:
    """Whether it seems to be for sleep, and yet ends with a bell."""
    ending = " ".join(line for passage in reading.passages[-3:] for line in passage.lines).lower()
    sleepy = re.search(
        r"sleep|slumber|bedtime|insomnia|good ?night|drift\w* off", f"{reading.title.lower()} {ending}"
    )
    last = reading.passages[-1].bells if reading.passages else 0
    usual = last or (reading.bells and not any(passage.bells for passage in reading.passages))
    rings = usual if reading.plan.closing_bells is None else reading.plan.closing_bells
    return bool(sleepy and rings and reading.kind == "meditation" and not re.search(COMING_BACK, ending))
