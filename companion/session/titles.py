"""Texts as they are named aloud."""

from collections.abc import Sequence
from itertools import groupby

from companion.engine.lines import Line, Value, line
from companion.readings.reading import Reading


def of(readings: Sequence[Reading]) -> list[Value]:
    """An author of several is named once."""
    named: list[Value] = []
    for author, theirs in groupby(readings, lambda reading: reading.author):
        titles = [reading.title for reading in theirs]
        named.append(line("title_by", title=titles, author=author) if author else titles)
    return named


def coming(readings: Sequence[Reading]) -> Line:
    """The table must know in good time what to find for itself."""
    missing = [reading.title for reading in readings if reading.missing]
    key = "coming" if not missing else "coming_missing" if len(missing) == len(readings) else "coming_in_part"
    return line(key, name=of(readings), missing=missing)
