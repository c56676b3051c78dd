"""A meditation with the teacher's choice of length, bells and sound, and keeping that under a name."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.errors import CompanionError
from companion.files.extract import Extract
from companion.readings import imports
from companion.readings.library import own_entries
from companion.readings.names import name_key
from companion.readings.reading import Reading


def planned(reading: Reading, bells: int | None, choices: Mapping[str, float | str | None]) -> Reading:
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


def save(reading: Reading, name: str) -> Reading:
    """It becomes a reading of the user's own, with its own copy of the words. Raises CompanionError."""
    name = " ".join(name.split())
    for entry in (*own_entries(), *imports.slots()):
        taken = name_key(name) in map(name_key, (entry.reading.title, *entry.reading.names))
        if taken and (entry.pack or entry.private or not entry.reading.saved_sitting):
            raise CompanionError(f"'{name}' is the name of a text; give the sitting another")
    if not name_key(name):
        raise CompanionError("the sitting needs a name, in words that it can be asked for by")
    text = imports.written(replace(reading, title=name, names=(), saved_sitting=True), private=False)
    return imports.add(Extract(text), Path("the sitting"), name).reading
