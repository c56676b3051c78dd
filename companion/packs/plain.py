"""Loads a pack that has no Python."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from companion.engine.lines import line
from companion.errors import FileError
from companion.files.forgiving import ForgivingDocument, Unquoted
from companion.games.plain.content import Content
from companion.games.plain.game import PlainGame, vocabulary_of
from companion.packs.findings import Findings
from companion.packs.linker import Linker
from companion.packs.own_phrases import built_in_phrases, check_own_phrases, with_own_phrases
from companion.packs.phrases import Phrasebook
from companion.packs.replies import Replies, Reply
from companion.packs.upgrade import upgraded
from companion.paths import shipped
from companion.readings import parse
from companion.readings.library import ALWAYS_THERE, TextFile, pack_entries, text_files

_PROSE = frozenset({"say", "say_without", "notes", "cards", "card", "about", "call", "outcomes", "tables"})


@dataclass(frozen=True)
class Loaded:
    game: PlainGame
    phrases: Phrasebook
    replies: Replies
    warnings: list[FileError]


def load(folder: Path, common: Phrasebook, newest: int) -> Loaded:
    """Raises BrokenPack, which holds every mistake; or FileError, if pack.yaml is not even YAML."""
    document = ForgivingDocument(folder / "pack.yaml")
    findings = Findings(document)
    if re.fullmatch(r"\d{1,9}", version := document.read(str, "format")) and not 1 <= int(version) <= newest:
        # Its other keys may be right for the companion that it was written for.
        raise document.error(f"is format {version}, and this companion reads formats 1 to {newest}", "format")
    texts = {
        entry.reading.id: entry for name in ALWAYS_THERE for entry in pack_entries(shipped("content", name))
    }
    own, unread = _own_texts(folder, findings)
    texts |= own
    privacy = {name: entry.private for name, entry in texts.items()} | dict.fromkeys(unread)
    linker = Linker(findings, upgraded(document.read(Content), findings), privacy)
    content = linker.linked()
    book = built_in_phrases(content, common)
    check_own_phrases(findings, content, book.with_vocabulary(vocabulary_of(content, {})))
    findings.warnings += _misread_by_yaml(document)
    findings.raise_mistakes()
    game = PlainGame(
        content,
        titles={name: entry.reading.title for name, entry in texts.items()},
        kinds={name: entry.reading.kind for name, entry in texts.items()},
        pauses=linker.spoken.pauses,
    )
    replies = Replies.load(shipped("content", "plain", "replies.yaml"))
    if more := " ".join(replies.fill(line(f"plain.{part}_help")) for part in _parts_to_explain(content)):
        replies |= Replies({"help": Reply(more)})
    return Loaded(game, with_own_phrases(book, content), replies, findings.warnings)


def _parts_to_explain(content: Content) -> Iterator[str]:
    """Help lists what carries the game forward, and these do not."""
    parts = {
        "counter": content.counters,
        "card": content.decks,
        "table": content.tables,
    }
    return (name for name, there in parts.items() if there)


def _own_texts(folder: Path, findings: Findings) -> tuple[dict[str, TextFile], list[str]]:
    """If one cannot be read: nothing but their names."""
    try:
        return {entry.reading.id: entry for entry in pack_entries(folder)}, []
    except FileError as first:
        findings.mistakes.append(first)
    files = text_files(folder / "readings")
    for path in files:
        try:
            parse.load(path)
        except FileError as error:
            findings.mistakes.append(error)
    return {}, [path.stem for path in files]


def _misread_by_yaml(document: ForgivingDocument) -> Iterator[FileError]:
    """Text that is good YAML, but not as its author meant it."""
    for value in document.unquoted():
        is_prose = bool(_PROSE.intersection(value.place)) and bool(re.search(r"[^\W\d]", value.text))
        cause = ""
        if _is_cut_short(value, is_prose):
            cause = f"' #' starts a comment, so the text ends after '{value.text[-30:]}'; put it in quotes"
        elif is_prose and value.in_brackets and value.place[-1] and re.match(r"(?:and|or|but) ", value.text):
            cause = f"the comma before '{value.text[:30]}' starts a new item; put straight quotes round each"
        elif value.place[-1:] == ("also",) and "," in value.text:
            cause = f"'{value.text}' is one phrase; for several, put square brackets round them"
        if cause:
            yield FileError(document.path, cause, value.line)


def _is_cut_short(value: Unquoted, is_prose: bool) -> bool:
    """A comment that is meant has a space after its mark, and stands apart or follows a full stop."""
    if re.match(r" +#\d| # \d", value.rest_of_line):
        return True
    unfinished = " " in value.text and value.text[-1].isalnum()
    return is_prose and bool(re.match(r" #" if unfinished else r" #\S", value.rest_of_line))
