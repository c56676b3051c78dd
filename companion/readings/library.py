"""Every text that the packs in use offer, with the user's own in place of the shipped ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from companion.errors import CompanionError, FileError
from companion.files.document import suggest
from companion.files.extract import LeftOut
from companion.paths import cache_dir, data_dir, shipped
from companion.readings.names import called, name_key
from companion.readings.parse import SUFFIXES, load
from companion.readings.reading import Reading
from companion.readings.sources import poem_sources

ALWAYS_THERE = ("common", "meditations")


def shipped_folders() -> list[Path]:
    return sorted(folder for folder in shipped("content").iterdir() if (folder / "readings").is_dir())


def own_folder() -> Path:
    """Readings that the user has added. Those that stand in for a pack's are in a folder of its name."""
    return data_dir() / "readings"


def imported_path(pack: str, reading_id: str) -> Path:
    return own_folder() / pack / f"{reading_id}.txt"


def downloaded_path(pack: str, reading_id: str) -> Path:
    return cache_dir() / "poems" / pack / f"{reading_id}.txt"


def text_files(folder: Path) -> list[Path]:
    files = folder.iterdir() if folder.is_dir() else ()
    return sorted(p for p in files if p.suffix.lower() in SUFFIXES and not p.name.startswith((".", "~")))


@dataclass(frozen=True, eq=False)
class TextFile:
    pack: str  # empty for the user's own
    reading: Reading
    private: bool
    file: Path
    imported: bool = False


class Library:
    """The readings by name. A private text is none."""

    def __init__(self, pack_folders: Sequence[Path] = ()) -> None:
        folders = (*pack_folders, *(shipped("content", name) for name in ALWAYS_THERE))
        of_packs = (
            each for folder in dict.fromkeys(map(Path.resolve, folders)) for each in pack_entries(folder)
        )
        self._entries: dict[str, TextFile] = {}
        for entry in (*of_packs, *own_entries()):
            self._entries.setdefault(entry.reading.id, entry)

    def __contains__(self, reading_id: str) -> bool:
        return reading_id in self._entries and not self._entries[reading_id].private

    def get(self, reading_id: str) -> Reading:
        if reading_id not in self:
            known = [reading.id for reading in self.all()]
            raise CompanionError(f"there is no reading '{reading_id}'; {suggest(reading_id, known)}")
        return self._entries[reading_id].reading

    def all(self) -> list[Reading]:
        return [entry.reading for entry in self._entries.values() if not entry.private]

    def find(self, name: str) -> Reading | None:
        """By id, spoken name or title. The user's own comes first."""
        entries = [entry for entry in self._entries.values() if not entry.private]
        own = called(name, {each.reading.id: each.reading.all_names for each in entries if not each.pack})
        others = (
            [name] if name in self else called(name, {e.reading.id: e.reading.all_names for e in entries})
        )
        return next(map(self.get, own or others), None)

    def left_out(self, reading_id: str) -> tuple[LeftOut, ...]:
        return load(self._entries[reading_id].file).left_out


def pack_entries(folder: Path) -> list[TextFile]:
    entries: dict[str, TextFile] = {}
    for path in text_files(folder / "readings"):
        text = load(path)
        reading, private = text.reading, text.header.private
        if reading.id in entries:
            raise FileError(path, f"another file in this folder is also called '{reading.id}'")
        imported = imported_path(folder.name, reading.id)
        if imported.is_file():
            own = load(imported, reading.kind)
            reading, private = _filled(reading, own.reading), private or own.header.private
        elif reading.missing:
            reading = _downloaded(reading, folder, path)
        source = imported if imported.is_file() else path
        entries[reading.id] = TextFile(folder.name, reading, private, source, source == imported)
    return list(entries.values())


def own_entries() -> list[TextFile]:
    entries = []
    for path in text_files(own_folder()):
        text = load(path)
        # The prefix keeps a pack's running order from picking up a text that only shares a name.
        reading = replace(text.reading, id=f"own-{text.reading.id}")
        if not reading.missing:
            entries.append(TextFile("", reading, text.header.private, path, imported=True))
    return entries


def _filled(slot: Reading, text: Reading) -> Reading:
    """The warning and the way back stay unless the new text has its own."""
    same_text = name_key(text.title) in (name_key(slot.title), name_key(slot.id))
    return replace(
        slot,
        title=slot.title if same_text else text.title,
        author=text.author or (slot.author if same_text else ""),
        names=slot.names if same_text or not slot.names else tuple(dict.fromkeys(text.names + slot.names)),
        passages=text.passages,
        sections=text.sections,
        warning=text.warning or slot.warning,
        bells=text.bells,
        plan=text.plan,
        way_back=text.way_back or slot.way_back,
    )


def _downloaded(slot: Reading, folder: Path, file: Path) -> Reading:
    path = downloaded_path(folder.name, slot.id)
    source = poem_sources(folder).get(slot.id) if folder.parent == shipped("content") else None
    if source and source.is_whole(path):
        return replace(slot, passages=load(path, slot.kind).reading.passages)
    if folder.parent != shipped("content"):
        return replace(slot, how_to_add=f"To add “{slot.title}”, write its text in {file}")
    how = f"companion import FILE --slot {slot.id}"
    if source and source.restricted:
        how += ", or, if it is out of copyright where you live: companion setup --sassoon"
    elif source:
        how = f"companion setup (it downloads the poem), or: {how}"
    return replace(slot, how_to_add=f"To add “{slot.title}”, run: {how}")
