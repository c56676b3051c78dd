"""What a reading will sound like, for the eye: its words, silences and bells, and what was left out."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from companion.errors import CompanionError
from companion.files.extract import LeftOut
from companion.readings.delivery.steps import Bell, Silence, Speech, Step, reading_steps
from companion.readings.delivery.timetable import Timetable, shortest_seconds, spoken_seconds
from companion.readings.marks import Sound
from companion.readings.reading import Reading
from companion.readings.sounds import find_sound

_WIDTH = 100
_LONGEST_BREATH = 4.0


@dataclass(frozen=True)
class Row:
    kind: Literal["words", "silence", "bells", "sound"]
    text: str


def rows(reading: Reading, pace: float = 1.0) -> Iterator[Row]:
    steps = reading_steps(reading)
    timed = zip(steps, Timetable(steps, reading.plan.length).planned(pace), strict=True)
    shown = [(step, seconds) for step, seconds in timed if _is_shown(step, seconds)]
    if Sound("") in steps[-2:]:  # it fades by itself at the end, which would only part the last bells
        shown = shown[:-2] + [each for each in shown[-2:] if each[0] != Sound("")]
    for _, group in groupby(shown, lambda each: (type(each[0]), getattr(each[0], "passage", None))):
        alike, lengths = zip(*group, strict=True)
        match alike[-1]:
            case Bell():
                yield Row("bells", "bell" if len(alike) == 1 else f"{len(alike)} bells")
            case Silence():
                yield Row("silence", f"silence, {written_length(sum(lengths))}")
            case Sound(name):
                unknown = "" if find_sound(name) else ", but there is no such sound"
                yield Row("sound", f"sound: {name}{unknown}" if name else "the sound fades")
            case _:
                yield Row("words", " ".join(step.opens for step in alike))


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


def written_length(seconds: float) -> str:
    if seconds < 10:
        return f"{round(seconds, 1):g} s"
    minutes, rest = divmod(round(seconds), 60)
    return " ".join([f"{minutes} min"] * bool(minutes) + [f"{rest} s"] * bool(rest))


def left_out_lines(left_out: Sequence[LeftOut]) -> list[str]:
    lines = [f"  {textwrap.shorten(each.text, 200, placeholder='…')}  ({each.why})" for each in left_out]
    return ["Not spoken:", *lines] if lines else []


def preview(reading: Reading, left_out: Sequence[LeftOut] = (), pace: float = 1.0) -> str:
    lines = [f"{reading.title}: {summary(reading, pace)}", ""]
    for row in rows(reading, pace):
        lines.append(textwrap.fill(row.text, _WIDTH) if row.kind == "words" else f"    [{row.text}]")
    return "\n".join([*lines, "", *left_out_lines(left_out)]).rstrip()
