"""A meditation with the teacher's choice of length, bells and sound, and keeping that under a name."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.errors import CompanionError
from companion.files.durations import Seconds, parse_duration
from companion.files.extract import Extract
from companion.readings import imports
from companion.readings.library import own_entries
from companion.readings.names import called, name_key
from companion.readings.reading import Reading
from companion.readings.rows import rows_of, written


def planned(reading: Reading, bells: int | None, choices: Mapping[str, Any]) -> Reading:
    """`choices` are a Plan's, and `bells` both opens and closes; with 0, the script's own go too."""
    if reading.kind != "meditation":
        raise CompanionError(f"'{reading.title}' is no meditation, so it has no silences to fit and no bells")
    if bells == 0:
        reading = reading.without_bells()
    chosen: dict[str, Any] = dict.fromkeys(("opening_bells", "closing_bells"), bells) if bells else {}
    chosen |= {name: value for name, value in choices.items() if value is not None}
    if chosen.get("bell_every") == 0:
        chosen["bell_every"] = None
    try:
        return replace(reading, plan=replace(reading.plan, **chosen))
    except ValueError as error:
        raise CompanionError(str(error).replace("_", " ")) from None


def times_in(written: str) -> tuple[Seconds, ...]:
    """As in "5, 12 and 17:30". A bare number is minutes."""
    parts = re.split(r"[,;]|\band\b|(?<=\d) (?=\d)", written.lower())
    times = [each + "m" * each.replace(".", "").isdecimal() for each in map(str.strip, parts) if each]
    try:
        return tuple(sorted(set(map(parse_duration, times))))
    except ValueError:
        raise CompanionError(f"'{written}' is no list of minutes; write it as 5, 12") from None


def replaced_by(name: str) -> Reading | None:
    """The saved sitting that has this name. Raises CompanionError if it is no name for a sitting."""
    if not name_key(name):
        raise CompanionError("the sitting needs a name, in words that it can be asked for by")
    taken = called(name, {each: each.reading.all_names[:-1] for each in (*own_entries(), *imports.slots())})
    if any(entry.pack or entry.private or not entry.reading.saved_sitting for entry in taken):
        raise CompanionError(f"'{name}' is the name of a text; give the sitting another")
    return taken[0].reading if taken else None


def save(reading: Reading, name: str) -> Reading:
    """It becomes a reading of the user's own, with its own copy of the words. Raises CompanionError."""
    name = old.title if (old := replaced_by(name)) else " ".join(name.split())
    text = written(replace(reading, title=name, names=(), saved_sitting=True), rows_of(reading))
    return imports.add(Extract(text), Path("the sitting"), name).reading
