"""A file as a reading: its optional header, title, passages and marks, and what is left out."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from companion.errors import FileError
from companion.files.document import Document, suggest
from companion.files.extract import Extract, LeftOut
from companion.files.formats import extract
from companion.files.parsed import kept_between_runs
from companion.readings.asides import HEADING, RULE, TIMING, is_aside
from companion.readings.blocks import MAX_CHARACTERS, Block, Blocks
from companion.readings.delivery.shares import COMING_BACK
from companion.readings.labels import is_private, says_private
from companion.readings.layout import ends_sentence, is_verse, undo_double_spacing, unwrap
from companion.readings.markdown import without_hidden, without_marks, without_tags
from companion.readings.marks import LONGEST_SILENCE, length_in
from companion.readings.names import plain_words
from companion.readings.notation import Notation, rejoin_marks, scan
from companion.readings.reading import Kind, Passage, Plan, Reading
from companion.readings.rows import Aside
from companion.readings.tables import without_tables

SUFFIXES = (".md", ".markdown", ".txt", ".text")
LONGEST_TITLE = 100

_HEADER = re.compile(r"\s*---[ \t]*\n(?=\s*(?:#.*\n\s*)*[\w -]+:)(.*\n)*?---[ \t]*(?:\n|$)")
_CONTROL_CODE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f]")
_BYLINE = re.compile(
    r"(?:(?:Written|Script) by|[Bb]y):? ((?:[A-Z]|[a-z]\. )[\w.'’-]*(?: [\w.'’-]+){0,4})"
    r"(?:, [A-Z][\w.-]*(?: [\w.-]+){0,3}){0,3}(?: \([^()]*\))?"
)
_MEDITATION_TITLE = re.compile(
    r"(?i)meditation|mindful|nidra|body scan|relaxation|s[h]?avasana|loving.kindness|metta\b|pranayama"
    r"|visuali[sz]ation|guided imagery|breathing (?:exercise|space|practice)"
)
# What a meditation says, and little else does.
_MEDITATION_SIGNS = (
    r"\b(?:close|soften|lower) your (?:eyes|gaze)|\b(?:let|allow) (?:the|your) eyes",
    r"\bbreathe (?:in|out)\b|\b(?:inhale|exhale)\b|\btake [\w ,]{1,25}breaths?\b|\b(?:your"
    r"|follow the) breath",
    r"\bmay (?:you|i|we|they|all beings) (?:be|live)\b",
    r"\b(?:feel|notice|relax|soften|let|rest|allow) (?:the|your) (?:\w+ )?"
    r"(?:body|feet|heels|hands|shoulders|jaw|belly|weight|floor|ground|bed|mat|mind|thoughts)\b",
    r"\b(?:your|the) (?:attention|awareness) (?:to|on|back)\b|\bmind wanders|\bbring to mind",
    r"(?:^|[.!?] )(?:lie (?:down|back|on)|sit (?:comfortably|tall|upright)|find a comfortable|settle in)",
    COMING_BACK,
)
_ASKS_FOR_TIME = re.compile(
    r"(?i)(?:^|[.!?] )(?:(?:and|now|then|just|simply|please|let's|let us),? )*"
    r"(?:(?:stay|rest|sit|remain|continue|keep|breathe|lie|hold|pause|be"
    r"|carry on)\b[^.!?]{0,60}? for|take|spend)"
    r" ((?:the next )?[^.!?]{1,40}?(?:seconds|minutes?|breaths))(?: (?:in silence|here"
    r"|or so|more|like this))*[.…]*$"
)


@dataclass(frozen=True)
class Header:
    """What may stand between two `---` lines at the top of the file."""

    format: Literal[1, 2] = 1  # 2 has lines that are not spoken, which a reader of 1 would speak
    title: str = ""
    author: str = ""
    kind: Kind | None = None
    names: tuple[str, ...] | None = None  # None: the title
    warning: str = ""
    private: bool = False
    bells: bool = True
    sitting: Plan | None = None
    exact: bool = False  # nothing is left out, and only a mark in brackets is one


@dataclass(frozen=True)
class Text:
    header: Header
    reading: Reading
    has_title: bool  # False: it is named after its file
    never_spoken: tuple[LeftOut, ...] = ()  # what the file hides, and all else that has no place in the text
    asides: tuple[Aside, ...] = ()

    @property
    def left_out(self) -> tuple[LeftOut, ...]:
        return tuple(dict.fromkeys((*self.never_spoken, *(each.left_out for each in self.asides))))


def to_read_aloud(text: Text, path: Path) -> Text:
    if text.header.private:
        raise FileError(path, "is marked private, so it is never read aloud")
    if text.reading.missing:
        raise FileError(path, "holds no words to read")
    return text


def load(path: Path, kind: Kind | None = None) -> Text:
    """A file that has not changed is not parsed again."""
    try:
        status = path.stat()
    except OSError:
        return parse(extract(path), path, kind)  # which names the cause
    return _load(path, kind, (status.st_ino, status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=512)  # more than ship, with the most that a user may add
@kept_between_runs
def _load(path: Path, kind: Kind | None, _edition: tuple[int, ...]) -> Text:
    return parse(extract(path), path, kind)


def parse(
    source: str | Extract,
    path: Path,
    kind: Kind | None = None,
    title: str = "",
    private: bool = False,
    chosen: Collection[str] = (),
) -> Text:
    """`kind` and `title` count where the header gives none. `chosen` lines are read as under `exact`."""
    if isinstance(source, str):
        source = Extract(source, markdown=path.suffix.lower() in (".md", ".markdown"))
    if len(source.text) > MAX_CHARACTERS:
        raise FileError(path, f"is longer than the limit of {MAX_CHARACTERS:,} characters for a reading")
    header, body, unknown = _split_header(source.text, path)
    # A private text is for the eye, so it keeps its headings and notes.
    private |= header.private
    exact = header.exact or private
    seen = Extract(body) if exact else without_hidden(body)
    body = "\n".join(_clean_lines(seen.text, path, source.markdown))
    lines = _from_first_written((body if header.exact else rejoin_marks(body)).split("\n"))
    try:
        lines = lines if exact else list(without_tables(lines))
        found_title, author, lines = _take_title(lines, header.title or title, source.markdown)
        title = header.title or title or found_title or path.stem.replace("-", " ").replace("_", " ")
        title, lines = " ".join(title.split()), lines if chosen else undo_double_spacing(lines)

        def read_as(notation: Notation) -> Blocks:
            whole = set(lines) if private else chosen
            return Blocks(lines, Notation.EXACT if exact else notation, source.markdown, whole)

        kind, blocks = _gather(read_as, header.kind or kind, title)
    except ValueError as error:
        raise FileError(path, str(error)) from error
    passages, sections = _passages([block for block in blocks.all if not block.way_back], kind)
    names = (title,) if header.names is None else header.names
    reading = Reading(
        id=path.stem.lower(),
        title=title[:LONGEST_TITLE],
        kind=kind,
        passages=_with_time_given(passages) if kind == "meditation" and not exact else passages,
        author=header.author or author,
        names=tuple(dict.fromkeys(filter(None, (plain_words(name[:LONGEST_TITLE]) for name in names)))),
        sections=sections,
        warning=" ".join(header.warning.split()),
        way_back=_passages([block for block in blocks.all if block.way_back], kind)[0],
        bells=header.bells,
        plan=header.sitting if header.sitting and kind == "meditation" else Plan(),
        saved_sitting=header.sitting is not None,
    )
    never_spoken = (*unknown, *source.left_out, *seen.left_out)
    return Text(header, reading, bool(header.title or found_title), never_spoken, tuple(blocks.asides))


def _split_header(text: str, path: Path) -> tuple[Header, str, list[LeftOut]]:
    """The header's lines are left empty, so that the body's keep their numbers."""
    top = _HEADER.match(text)
    if not top:
        # Read as words, a header that was never closed would give away a private text.
        if says_private(text[:2000]):
            raise FileError(path, "the header must stand between two lines of three dashes (---)", 1)
        return Header(), text, []
    document = Document(path, top[0].rstrip().removesuffix("---"))
    known = [each.name for each in fields(Header)]
    unknown = [key for key in document.read(dict[str, Any]) if key.lower() not in known]
    private = says_private(top[0])
    for key in unknown:
        # Passed over, these would have a secret spoken, or a warning not.
        hint = "" if private else suggest(key, [*known, "secret"])
        if hint.endswith(("'private'?", "'secret'?", "'warning'?")):
            raise document.error(f"'{key}' is not known in the header; {hint}", key)
    passed_over = [LeftOut(key, "a header key that is not known") for key in unknown]
    body = "\n" * top[0].count("\n") + text[top.end() :]
    header = document.without(unknown).read(Header)
    return replace(header, private=header.private or private), body, passed_over


def _clean_lines(body: str, path: Path, markdown: bool) -> Iterator[str]:
    if "</speak>" in body:
        body = re.sub(r"<\?xml[^<>]*>|</?speak\b[^<>]*>", "", body)
    for number, written in enumerate(body.split("\n"), 1):
        line = " ".join(_CONTROL_CODE.sub(lambda code: " " * (len(code[0]) == 1), written).split())
        if markdown:
            line = re.sub(r"^>$|^```.*|^\[[^\]^]+\]: \S+$|\\(?=[\[\]()]|$)", "", without_tags(line)).strip()
        try:
            scan(line, Notation.EXACT)
        except ValueError as error:
            raise FileError(path, str(error), number) from error
        yield line


def _take_title(lines: list[str], known: str, markdown: bool) -> tuple[str, str, list[str]]:
    """The title and author at the top, if any, and the lines that are left."""
    first, second, third = [*lines, "", "", ""][:3]
    heading = HEADING.fullmatch(first)
    title = heading[1] if heading else first
    title = (without_marks(title) if markdown else title).strip()
    title = TIMING.sub("", title) or title
    pieces, same = scan(title, Notation.SCRIPT), plain_words(title) == plain_words(known)
    private = is_private(title) or any(isinstance(each, LeftOut) and each.why == "a note" for each in pieces)
    if (private and not same) or (not heading and (is_aside(first) or (pieces != [title] and " " in title))):
        return "", "", lines
    underlined = bool(RULE.fullmatch(second))
    # Many poems are named after their first line, so a title has to stand apart.
    credited = bool(_BYLINE.fullmatch(second.strip("*_")) and not third)
    apart = not second or credited
    if heading or underlined:
        is_title = same or not known or underlined or first.startswith("# ")
    elif known:
        is_title = credited or (same and apart)
    else:
        bare = (
            len(title) <= 60
            and not ends_sentence(title)
            and not title.endswith((",", ";", ":", "]", ")", ">"))
        )
        capitals = all(word[0].isupper() for word in title.split() if len(word) > 3)
        is_title = apart and bare and (capitals or not third or undo_double_spacing(lines) == lines)
        is_title |= bare and capitals and bool(_MEDITATION_TITLE.search(title))
    if not is_title or len(title) > LONGEST_TITLE or not (any(lines[1:]) or (heading and same)):
        return "", "", lines
    rest = _from_first_written(lines[2 if underlined else 1 :])
    byline = _BYLINE.fullmatch(rest[0].strip("*_")) if len(rest) > 2 and not rest[1] else None
    return title, byline[1] if byline else "", _from_first_written(rest[1:]) if byline else rest


def _from_first_written(lines: list[str]) -> list[str]:
    return lines[next((index for index, line in enumerate(lines) if line), len(lines)) :]


def _gather(read_as: Callable[[Notation], Blocks], kind: Kind | None, title: str) -> tuple[Kind, Blocks]:
    """A text of unknown kind is read both as text and as a script, to see which it is."""
    if kind:
        return kind, read_as(Notation.SCRIPT if kind == "meditation" else Notation.TEXT)
    as_text, as_script = read_as(Notation.TEXT), read_as(Notation.SCRIPT)
    verse = is_verse([block.lines for block in as_text.all if block.lines])
    timed = sum(block.silence for block in (as_script if verse else as_text).all) >= 10
    # In verse, a line such as "Silence." is no sign of a script.
    if timed or _is_meditation(title, (as_text if verse else as_script).all, verse):
        return "meditation", as_script
    return "poem" if verse else "prose", as_text


def _is_meditation(title: str, blocks: list[Block], verse: bool) -> bool:
    silences = [block.silence for block in blocks if block.silence]
    if any(block.way_back for block in blocks) or "meditation" in title.lower():
        return True
    if len(silences) > 1 and sum(silences) >= 10:
        return True
    words = " ".join(line for block in blocks for line in block.lines).lower()
    found = [len(re.findall(sign, words)) for sign in _MEDITATION_SIGNS]
    marks = [len(silences), sum(block.bells for block in blocks), len(_MEDITATION_TITLE.findall(title))]
    # A love poem or a long story may well hold a breath and a closing of eyes.
    needed = 3 if verse and not any(marks) else 2
    return sum(map(bool, found + marks)) >= needed and sum(found + marks) >= len(words.split()) / 100


def _passages(blocks: list[Block], kind: Kind) -> tuple[tuple[Passage, ...], tuple[int, ...]]:
    passages: list[Passage] = []
    starts = {0}
    for block in blocks:
        if block.starts_section:
            starts.add(len(passages))
        if kind != "poem":
            passages += [Passage((paragraph,)) for paragraph in unwrap(block.lines)]
        elif block.lines:
            passages.append(Passage(tuple(block.lines)))
        if block.marked:
            last = passages.pop() if passages and _may_follow(passages[-1], block) else Passage(())
            sound = last.sound if block.sound is None else block.sound
            silence, bells = last.silence + block.silence, last.bells + block.bells
            passages.append(Passage(last.lines, silence, bells, sound, block.fixed))
    if not any(passage.lines for passage in passages):
        return (), ()
    sections = tuple(sorted({0, *(start for start in starts if start < len(passages))}))
    return tuple(passages), sections if len(sections) > 1 else ()


def _may_follow(passage: Passage, block: Block) -> bool:
    """Whether the block's marks keep their order as part of the passage."""
    if block.sound is not None:
        return not (passage.silence or passage.bells or passage.sound is not None)
    return not (passage.silence and (block.bells or block.fixed != passage.fixed))


def _with_time_given(passages: tuple[Passage, ...]) -> tuple[Passage, ...]:
    """A teacher who says "Stay with this for two minutes" then keeps quiet for two minutes."""

    def given(passage: Passage) -> Passage:
        asked = _ASKS_FOR_TIME.search(passage.lines[-1][-200:]) if passage.lines else None
        seconds = length_in(asked[1].removeprefix("the next ")) if asked else None
        if not seconds or seconds > LONGEST_SILENCE or passage.silence or passage.bells:
            return passage
        return replace(passage, silence=seconds)

    return tuple(map(given, passages))
