"""Keeping the user's own texts in the data folder, and taking them out again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from companion.errors import CompanionError, FileError
from companion.files.document import suggest
from companion.files.extract import Extract, LeftOut
from companion.files.text import read_text, tidy, write_atomically
from companion.readings import rulebook
from companion.readings.library import (
    Entry,
    answers_to,
    imported_path,
    own_entries,
    own_folder,
    pack_entries,
    shipped_folders,
)
from companion.readings.marks import LONGEST_SILENCE, MOST_TIMES
from companion.readings.names import name_key, plain_words
from companion.readings.parse import LONGEST_TITLE, parse
from companion.readings.reading import Kind, Passage, Reading

MOST_OWN_READINGS = 200
_FROM_RULEBOOK = "# From your copy of the rulebook.\n"


@dataclass(frozen=True)
class Added:
    reading: Reading
    slot: Entry | None
    file: Path
    private: bool
    replaced: bool  # an earlier import, now beside the file as .bak
    left_out: tuple[LeftOut, ...] = ()


def slots() -> list[Entry]:
    """Every text of the shipped packs. The user's own can take the place of any."""
    return [entry for folder in shipped_folders() for entry in pack_entries(folder)]


def find_slot(name: str) -> Entry:
    entries, key = slots(), name_key(name)
    exact = [
        entry for entry in entries if name.lower() in (entry.reading.id, f"{entry.pack}/{entry.reading.id}")
    ]
    fitting = exact or [
        e for e in entries if answers_to(e.reading, key) or key == name_key(e.reading.author) != ""
    ]
    if len(fitting) > 1:
        raise CompanionError(
            f"'{name}' could be {' or '.join(e.reading.id for e in fitting)}; give one of those"
        )
    if not fitting:
        known = [word for entry in entries for word in (entry.reading.id, *entry.reading.names)]
        hint = suggest(name, known)
        hint = hint if hint.endswith("?") else "`companion import --list` shows them"
        raise CompanionError(f"there is no slot called '{name}'; {hint}")
    return fitting[0]


def add_text(title: str, text: str, slot: str | None = None) -> Reading:
    """Keep pasted text, as a new reading or in a slot. Raises CompanionError."""
    return add(Extract(tidy(text)), Path("the pasted text"), tidy(title), slot).reading


def add(
    text: Extract, source: Path, title: str = "", slot: str | None = None, kind: Kind | None = None
) -> Added:
    """Without a slot, a text named like a missing poem or a private text takes that one's place."""
    added = _placed(text, source, title, slot, kind)
    return replace(added, replaced=_keep(added.file, written(added.reading, added.private)))


def would_replace(title: str, text: str, slot: str | None = None) -> Entry | None:
    """The text whose place `add_text` would take. Writes nothing."""
    return displaced_by(Extract(tidy(text)), Path("the pasted text"), tidy(title), slot)


def displaced_by(text: Extract, source: Path, title: str = "", slot: str | None = None) -> Entry | None:
    added = _placed(text, source, title, slot, None)
    return added.slot or next((entry for entry in own_entries() if entry.file == added.file), None)


def _placed(text: Extract, source: Path, title: str, slot: str | None, kind: Kind | None) -> Added:
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE:
        raise CompanionError(f"the title is longer than the limit of {LONGEST_TITLE} characters")
    if rulebook.is_rulebook(text.text):
        raise FileError(
            source, "is the rulebook, which holds secrets; import it whole, or choose fewer pages"
        )
    place = find_slot(slot) if slot else _slot_named(title or parse(text, source).reading.title, bool(title))
    parsed = parse(
        text, source, kind or (place.reading.kind if place else None), title, bool(place and place.private)
    )
    reading = replace(parsed.reading, title=title or parsed.reading.title)
    private = place.private if place else parsed.header.private
    if parsed.header.private and not private:
        raise FileError(source, "is marked private, and that slot is read aloud")
    if place:
        reading = _fitted(reading, place.reading, has_title=bool(title) or parsed.has_title)
        file = imported_path(place.pack, place.reading.id)
    else:
        names = parsed.header.names if parsed.header.names and not title else (reading.title,)
        reading = replace(reading, names=tuple(filter(None, map(plain_words, names))))
        file = _own_file(reading, source, named=bool(title) or parsed.has_title)
        reading = replace(reading, id=f"own-{file.stem}")
        if not private and _is_private(file):
            whole = parse(text, source, kind, title, private=True).reading
            reading, private = replace(reading, passages=whole.passages, sections=whole.sections), True
    if reading.missing:
        raise FileError(source, "holds no words to read")
    return Added(reading, place, file, private, False, parsed.left_out)


def _is_private(file: Path) -> bool:
    """Judged by its words, so that a file which no longer loads can still be replaced."""
    return file.is_file() and bool(re.search(r"(?im)^private *: *(yes|true|on)\b", read_text(file)))


def _slot_named(title: str, only_private: bool) -> Entry | None:
    waiting = (entry for entry in slots() if entry.private or (not only_private and _is_poem_slot(entry)))
    return next((entry for entry in waiting if answers_to(entry.reading, name_key(title))), None)


def _is_poem_slot(entry: Entry) -> bool:
    return entry.reading.missing or (entry.imported and entry.reading.kind == "poem")


def _fitted(reading: Reading, slot: Reading, has_title: bool) -> Reading:
    """A booklet prints the title and the poet above a poem, in any order. Neither is a verse."""
    captions = {
        name_key(form.format(title=slot.title, poet=slot.author))
        for form in (
            "{title}",
            "{poet}",
            "by {poet}",
            "{title} {poet}",
            "{title} by {poet}",
            "{poet} {title}",
        )
    }
    passages = reading.passages
    while len(passages) > 1 and not reading.sections and name_key(" ".join(passages[0].lines)) in captions:
        passages = passages[1:]
    if has_title and name_key(reading.title) not in captions:
        return replace(reading, id=slot.id, passages=passages, names=())
    author = reading.author or slot.author
    return replace(reading, id=slot.id, passages=passages, names=(), title=slot.title, author=author)


def _own_file(reading: Reading, source: Path, named: bool) -> Path:
    if not reading.names or not (named or source.suffix):
        raise CompanionError("the reading needs a title, in words that it can be asked for by")
    for name in reading.names:
        if "stop the game" in name or name in ("the poem", "the meditation"):
            raise CompanionError(f"'read {name}' already means something else; give it another name")
    stem = (
        plain_words(reading.title).replace(" ", "-").replace("'", "").encode()[:120].decode(errors="ignore")
    )
    file = own_folder() / f"{stem}.txt"
    if not file.exists() and len(own_entries()) >= MOST_OWN_READINGS:
        raise CompanionError(f"the limit is {MOST_OWN_READINGS} readings of your own; remove one first")
    return file


def add_rulebook(text: str, source: Path) -> rulebook.Found:
    found = rulebook.extract(text)
    if not found.texts:
        raise FileError(
            source, "holds none of the fact cards, the meditation or the handout; nothing has changed"
        )
    for entry in slots():
        if entry.pack == rulebook.PACK and (passages := found.texts.get(entry.reading.id)):
            reading = Reading(entry.reading.id, entry.reading.title, entry.reading.kind, passages)
            _keep(imported_path(entry.pack, reading.id), written(reading, entry.private, _FROM_RULEBOOK))
    return found


def remove(name: str) -> list[Path]:
    """Take back "rulebook", a slot or a reading of the user's own. Works on a file that no longer loads."""
    kept = sorted(own_folder().rglob("*.txt"))
    if name.lower() == "rulebook":
        files = [
            file for file in kept if file.parent.name == rulebook.PACK and _FROM_RULEBOOK in read_text(file)
        ]
    else:
        key = name_key(name)
        files = [file for file in kept if key in (name_key(file.stem), name_key(f"own {file.stem}"))][:1]
        files = (
            files
            or [e.file for e in (*own_entries(), *slots()) if e.imported and answers_to(e.reading, key)][:1]
        )
    if not files:
        raise CompanionError(f"nothing imported is called '{name}'; `companion import --list` shows what is")
    for file in files:
        try:
            # What the rulebook displaced comes back with it gone.
            if name.lower() == "rulebook" and file.with_suffix(".bak").exists():
                file.with_suffix(".bak").replace(file)
            else:
                file.unlink()
                file.with_suffix(".bak").unlink(missing_ok=True)
        except OSError as error:
            raise FileError(file, f"cannot be removed: {error.strerror}") from error
    return files


def _keep(file: Path, content: str) -> bool:
    """Returns whether a different text of the user's was there. It may have been their only copy."""
    parse(content, file)
    earlier = read_text(file) if file.exists() else content
    displaced = earlier != content and _FROM_RULEBOOK not in earlier
    if displaced:
        write_atomically(file.with_suffix(".bak"), earlier)
    write_atomically(file, content)
    return displaced


def written(reading: Reading, private: bool, comment: str = "") -> str:
    """The reading as a file that the user can edit, and that reads back the same."""
    header = {
        "format": 1,
        "title": reading.title,
        "author": reading.author,
        "kind": reading.kind,
        "names": list(reading.names),
        "warning": reading.warning,
        "private": private,
        "bells": "" if reading.bells else "no",
        "sitting": {
            name: f"{value:g}s" if name in ("length", "bell_every", "settle") else value
            for name, value in vars(reading.plan).items()
            if value is not None
        },
        "exact": True,
    }
    top = yaml.safe_dump(
        {
            key: value
            for key, value in header.items()
            if value or (key == "sitting" and reading.saved_sitting)
        },
        sort_keys=False,
        allow_unicode=True,
    )
    parts = [f"# {reading.title}", *_parts(reading.passages, reading.sections)]
    parts += ["## Way back", *_parts(reading.way_back, ())] if reading.way_back else []
    # Two empty lines, so that short passages are not taken for double-spaced lines.
    return f"---\n{comment}{top}---\n\n" + "\n\n\n".join(parts) + "\n"


def _parts(passages: tuple[Passage, ...], sections: tuple[int, ...]) -> Iterator[str]:
    for index, passage in enumerate(passages):
        if index and index in sections:
            yield "* * *"
        marks = [] if passage.sound is None else [f"[sound: {passage.sound or 'off'}]"]
        marks += [f"[bell x{n}]" for n in _shares(passage.bells, MOST_TIMES)]
        marks += [f"[pause {n:g}s]" for n in _shares(passage.silence, LONGEST_SILENCE)]
        yield "\n".join((*passage.lines, *marks))


def _shares(amount: float, most: int) -> list[float]:
    """Marks that stood side by side may add up to more than one mark can ask for."""
    whole, rest = divmod(amount, most)
    return [most] * int(whole) + ([rest] if rest else [])
