"""What a reading will sound like, for the eye: its words, silences and bells, and what was left out."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from companion.files.extract import LeftOut
from companion.readings.reading import Reading
from companion.speak.script import Bell, Silence, Speech, Step, reading_steps, spoken_seconds

_WIDTH = 100


@dataclass(frozen=True)
class Row:
    kind: Literal["words", "silence", "bells"]
    text: str


def rows(steps: Sequence[Step]) -> Iterator[Row]:
    shown = [
        step
        for step in steps
        if not isinstance(step, Speech | Silence)
        or (step.opens if isinstance(step, Speech) else step.kind == "timed")
    ]
    for _, group in groupby(shown, lambda step: (type(step), getattr(step, "passage", None))):
        alike = list(group)
        if isinstance(alike[0], Bell):
            yield Row("bells", "bell" if len(alike) == 1 else f"{len(alike)} bells")
        elif isinstance(alike[0], Silence):
            yield Row(
                "silence",
                f"silence, {written_length(sum(s.seconds for s in alike if isinstance(s, Silence)))}",
            )
        else:
            yield Row("words", " ".join(step.opens for step in alike if isinstance(step, Speech)))


def written_length(seconds: float) -> str:
    if seconds < 10:
        return f"{round(seconds, 1):g} s"
    minutes, rest = divmod(round(seconds), 60)
    return " ".join([f"{minutes} min"] * bool(minutes) + [f"{rest} s"] * bool(rest))


def left_out_lines(left_out: Sequence[LeftOut]) -> list[str]:
    lines = [f"  {textwrap.shorten(each.text, 200, placeholder='…')}  ({each.why})" for each in left_out]
    return ["Not spoken:", *lines] if lines else []


def preview(reading: Reading, left_out: Sequence[LeftOut] = (), pace: float = 1.0) -> str:
    lines = [f"{reading.title}: {reading.kind}, about {written_length(spoken_seconds(reading, pace))}", ""]
    for row in rows(reading_steps(reading)):
        lines.append(textwrap.fill(row.text, _WIDTH) if row.kind == "words" else f"    [{row.text}]")
    return "\n".join([*lines, "", *left_out_lines(left_out)]).rstrip()
