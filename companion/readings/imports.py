"""Keeping the user's own texts in the data folder, and taking them out again."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from companion.errors import CompanionError, FileError
from companion.files.document import suggest
from companion.files.extract import Extract
from companion.files.text import read_text, write_atomically
from companion.readings import rulebook
from companion.readings.labels import says_private
from companion.readings.library import (
    TextFile,
    imported_path,
    own_folder,
    pack_entries,
    shipped_folders,
    text_files,
)
from companion.readings.names import called, name_key, plain_words
from companion.readings.parse import LONGEST_TITLE, Text, load, parse
from companion.readings.reading import Kind, Reading
from companion.readings.rows import rows_of, written

MOST_OWN_READINGS = 200
_FROM_RULEBOOK = "# From your copy of the rulebook.\n"


@dataclass(frozen=True)
class Added:
    reading: Reading
    slot: TextFile | None
    file: Path
    private: bool
    text: Text  # as it was read
    replaced: bool = False  # an earlier import, now beside the file as .bak


def slots() -> list[TextFile]:
    """Every text of the shipped packs. The user's own can take the place of any."""
    return [entry for folder in shipped_folders() for entry in pack_entries(folder)]


def find_slot(name: str) -> TextFile:
    entries = slots()
    exact = [each for each in entries if name.lower() in (each.reading.id, f"{each.pack}/{each.reading.id}")]
    names = {each: (*each.reading.all_names, each.reading.author) for each in entries}
    fitting = exact or called(name, names)
    _check_one(name, [each.reading.id for each in fitting])
    if not fitting:
        known = [word for entry in entries for word in (entry.reading.id, *entry.reading.names)]
        hint = suggest(name, known)
        hint = hint if hint.endswith("?") else "`companion import --list` shows them"
        raise CompanionError(f"there is no slot called '{name}'; {hint}")
    return fitting[0]


def _check_one(name: str, found: list[str]) -> None:
    if len(found) > 1:
        raise CompanionError(f"'{name}' could be {' or '.join(found)}; give one of those")


def add(
    text: Extract, source: Path, title: str = "", slot: str | None = None, kind: Kind | None = None
) -> Added:
    added = placed(text, source, title, slot, kind)
    content = written(added.reading, rows_of(added.reading, added.text.asides), added.private)
    return replace(added, replaced=_keep(added.file, content))


def placed(
    text: Extract, source: Path, title: str = "", slot: str | None = None, kind: Kind | None = None
) -> Added:
    """What `add` would do. A text named like a missing poem or a private text takes its place."""
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE:
        raise CompanionError(f"the title is longer than the limit of {LONGEST_TITLE} characters")
    if rulebook.is_rulebook(text.text):
        raise FileError(
            source, "is the rulebook, which holds secrets; import it whole, or choose fewer pages"
        )
    parsed = parse(text, source, kind, title)
    may_be_poem = not title and parsed.reading.kind != "meditation"
    if place := find_slot(slot) if slot else _slot_named(title or parsed.reading.title, may_be_poem):
        parsed = parse(text, source, kind or place.reading.kind, title, place.private)
    reading = replace(parsed.reading, title=title or parsed.reading.title)
    private = place.private if place else parsed.header.private
    if parsed.header.private and not private:
        raise FileError(source, "is marked private, and that slot is read aloud")
    if place:
        reading = _fitted(reading, place.reading, has_title=bool(title) or parsed.has_title)
        file = imported_path(place.pack, place.reading.id)
    else:
        names = (parsed.header.names if title in ("", parsed.header.title) else None) or (reading.title,)
        reading = replace(reading, names=tuple(filter(None, map(plain_words, names))))
        file = _own_file(reading, source, named=bool(title) or parsed.has_title)
        reading = replace(reading, id=f"own-{file.stem}")
        # Judged by its words, so that a file which no longer loads can still be replaced.
        if not private and file.is_file() and says_private(read_text(file)):
            parsed, private = parse(text, source, kind, title, private=True), True
            reading = replace(reading, passages=parsed.reading.passages, sections=parsed.reading.sections)
    if reading.missing:
        raise FileError(source, "holds no words to read")
    return Added(reading, place, file, private, parsed)


def _slot_named(title: str, may_be_poem: bool) -> TextFile | None:
    poems = [e for e in slots() if e.reading.missing or (e.imported and e.reading.kind == "poem")]
    waiting = [entry for entry in slots() if entry.private] + (poems if may_be_poem else [])
    return next(iter(called(title, {entry: entry.reading.all_names for entry in waiting})), None)


def _fitted(reading: Reading, slot: Reading, has_title: bool) -> Reading:
    """A booklet prints the title and the poet above a poem, in any order. Neither is a verse."""
    forms = ("{0}", "{1}", "by {1}", "{0} {1}", "{0} by {1}", "{1} {0}")
    captions = {name_key(form.format(slot.title, slot.author)) for form in forms} - {""}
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
    stem = plain_words(reading.title).replace(" ", "-").replace("'", "").encode()[:120]
    _check_room(file := own_folder() / f"{stem.decode(errors='ignore')}.txt")
    return file


def _check_room(file: Path) -> None:
    own = text_files(own_folder())
    if len(own) >= MOST_OWN_READINGS and file.parent == own_folder() and file not in own:
        raise CompanionError(f"the limit is {MOST_OWN_READINGS} readings of your own; remove one first")


def add_rulebook(text: str, source: Path) -> rulebook.Found:
    found = rulebook.extract(text)
    if not found.texts:
        raise FileError(
            source, "holds none of the fact cards, the meditation or the handout; nothing has changed"
        )
    for entry in slots():
        if entry.pack == rulebook.PACK and (passages := found.texts.get(entry.reading.id)):
            reading = Reading(entry.reading.id, entry.reading.title, entry.reading.kind, passages)
            content = written(reading, rows_of(reading), entry.private, _FROM_RULEBOOK)
            _keep(imported_path(entry.pack, reading.id), content)
    return found


def remove(name: str) -> list[Path]:
    """Take back "rulebook", a slot or a reading of the user's own. Works on a file that no longer loads."""
    if name.lower() == "rulebook":
        texts = (own_folder() / rulebook.PACK).glob("*.txt")
        files = [file for file in texts if _FROM_RULEBOOK in read_text(file)]
        for file in files:  # what it displaced comes back
            earlier = file.with_suffix(".bak")
            earlier.replace(file) if earlier.exists() else file.unlink()
    else:
        kept = (*text_files(own_folder()), *sorted(own_folder().glob("*/*.txt")))
        files = called(name, {file: _names_of(file, file) for file in kept})
        _check_one(name, [file.stem for file in files])
        for file in files:
            set_aside(file)
    if not files:
        raise CompanionError(f"nothing imported is called '{name}'; `companion import --list` shows what is")
    return files


def set_aside(file: Path, with_bak: bool = True) -> None:
    """`rain.txt` becomes `rain.txt.1.removed`, or the next number. Its `.bak` goes first."""
    for version in filter(Path.exists, [file.with_suffix(".bak")] * with_bak + [file]):
        names = (file.with_name(f"{file.name}.{number}.removed") for number in count(1))
        version.rename(next(name for name in names if not name.exists()))


def earlier_texts() -> dict[Path, Path]:
    """The texts that were removed or replaced, newest first, each with the file that it was."""
    found = {file: file.with_suffix("").with_suffix("") for file in own_folder().rglob("*.*.*.removed")}
    found |= {file: file.with_suffix(".txt") for file in own_folder().rglob("*.bak")}
    return dict(sorted(found.items(), key=lambda each: (each[0].stat().st_ctime_ns, each[0]), reverse=True))


def restore(earlier: Path | str) -> Path:
    """Bring back that file, or the newest of that name. What has taken its place is set aside."""
    texts = earlier_texts()
    names = {file: _names_of(file, texts[file]) for file in texts if isinstance(earlier, str)}
    found = called(earlier, names) if isinstance(earlier, str) else [earlier]
    if not found or found[0] not in texts:
        raise CompanionError(f"no text that was removed or replaced is called '{earlier}'")
    _check_room(file := texts[found[0]])
    parse(read_text(found[0]), found[0])  # one that does not load would shut out all the others
    if file.exists():
        set_aside(file, with_bak=False)
    return found[0].rename(file)


def _names_of(file: Path, was: Path) -> list[str]:
    names = [was.stem, f"own {was.stem}"]
    with suppress(CompanionError):
        names += load(file).reading.all_names
        if was.parent != own_folder():
            names += find_slot(f"{was.parent.name}/{was.stem}").reading.all_names
    return names


def _keep(file: Path, content: str) -> bool:
    """Returns whether a different text of the user's was there. It may have been their only copy."""
    parse(content, file)
    earlier = read_text(file) if file.exists() else content
    displaced = earlier != content and _FROM_RULEBOOK not in earlier
    if displaced:
        write_atomically(file.with_suffix(".bak"), earlier)
    write_atomically(file, content)
    return displaced
