"""A reading's preview, for the terminal."""

import textwrap
from collections.abc import Sequence

from companion.files.extract import LeftOut
from companion.readings.delivery.preview import moments, summary, wakes_the_sleeper
from companion.readings.reading import Reading

_WIDTH = 100


def left_out_lines(left_out: Sequence[LeftOut]) -> list[str]:
    lines = [f"  {textwrap.shorten(each.text, 200, placeholder='…')}  ({each.why})" for each in left_out]
    return ["Not spoken:", *lines] if lines else []


def advice(reading: Reading) -> list[str]:
    offer = "It seems to be for sleep. To end with no bell, read it with --closing-bells 0."
    return [offer] if wakes_the_sleeper(reading) else []


def preview(reading: Reading, left_out: Sequence[LeftOut] = (), pace: float = 1.0) -> str:
    lines = [f"{reading.title}: {summary(reading, pace)}", *advice(reading), ""]
    for _, kind, text in moments(reading, pace):
        lines.append(textwrap.fill(text, _WIDTH) if kind == "words" else f"    [{text}]")
    return "\n".join([*lines, "", *left_out_lines(left_out)]).rstrip()
