"""Loads the texts of a table, where one unreadable file must not end the evening."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.errors import CompanionError
from companion.packs.pack import Pack, table_vocabulary
from companion.readings.library import TextFile, own_entries, pack_entries
from companion.readings.sounds import sound_names
from companion.session.game import OpenGame, Texts, as_paragraphs


def load_texts(pack: Pack) -> Texts:
    """A folder that holds a broken file is left out, and the error is in `problems`."""
    entries: dict[str, TextFile] = {}
    problems: list[CompanionError | OSError] = []
    sources: list[Callable[[], list[TextFile]]] = [
        partial(pack_entries, each) for each in pack.reading_folders
    ]
    for source in (*sources, own_entries):
        try:
            for entry in source():
                entries.setdefault(entry.reading.id, entry)
        except (CompanionError, OSError) as error:
            problems.append(error)
    readings = {name: entry.reading for name, entry in entries.items() if not entry.private}
    return Texts(
        readings=readings,
        private={name: as_paragraphs(entry.reading) for name, entry in entries.items() if entry.private},
        of_the_pack=frozenset(name for name, entry in entries.items() if entry.pack == pack.folder.name),
        vocabulary={**table_vocabulary(readings.values()), "sound": sound_names()},
        problems=problems,
    )


def with_texts(game: OpenGame) -> OpenGame:
    return replace(game, texts=load_texts(game.pack))
