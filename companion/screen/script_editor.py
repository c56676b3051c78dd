"""The preview in which a text is changed, whether it was uploaded, pasted or kept before.

The page holds the draft and answers each tap itself (static/parts/script_editor.js). It comes back here only
to have words read, and to be kept.
"""

import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Literal

import msgspec

from companion.errors import CompanionError, FileError
from companion.files.extract import Extract
from companion.files.formats import extract
from companion.files.text import tidy, write_atomically
from companion.readings import imports, rulebook
from companion.readings.delivery.abbreviations import continues_sentence
from companion.readings.delivery.preview import wakes_the_sleeper
from companion.readings.delivery.shares import keeps_its_length
from companion.readings.delivery.steps import BELL_SECONDS, DELIVERY, Silence, passage_steps, reading_steps
from companion.readings.delivery.timetable import Timetable
from companion.readings.library import TextFile, own_entries
from companion.readings.names import called
from companion.readings.parse import Text, load, parse, to_read_aloud
from companion.readings.reading import Passage, Plan, Reading
from companion.readings.rows import Row, lines_of, rows_of, written
from companion.readings.tables import UNSPOKEN
from companion.screen.offers import Json

_THE_TEXT = Path("the text")
_HEARD = ("words", "silence", "bells")


@dataclass(frozen=True)
class Draft:
    top: Reading  # without its passages
    rows: Sequence[Row] = ()
    private: bool = False
    slot: str = ""  # the shipped text whose place it takes, as pack/id
    editing: str = ""  # the id of the text that it was


@dataclass(frozen=True)
class Request:
    """`show` gives the draft as words to type in; `read` takes `words` back, or changes the kind."""

    wanted: Literal["show", "read", "keep"]
    draft: Draft
    words: str | None = None
    source: Extract | None = None  # to be read afresh, while nothing has been changed
    confirmed: bool = False


def of_upload(name: str, data: bytes) -> Json:
    path = Path(Path(name).name[-200:] or "the file")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "upload" + re.sub(r"[^\w.]", "", path.suffix)[:20])
        write_atomically(copy, data)
        try:
            source = extract(copy)
        except FileError as error:
            raise FileError(path, error.cause) from error
    if rulebook.is_rulebook(source.text):
        raise CompanionError("That is the rulebook, which holds secrets. Add it with “companion import”.")
    text = to_read_aloud(parse(source, path, "meditation"), path)
    return _opened(Draft(replace(text.reading, kind="meditation")), text, source)


def of_paste(title: str, words: str, slot: str) -> Json:
    source = Extract(tidy(words))
    added = imports.placed(source, Path("the pasted text"), tidy(title), slot or None)
    opened = _opened(Draft(added.reading, private=added.private, slot=_slot(added.slot)), added.text, source)
    return {"script": {**opened["script"], "changed": True}}  # the page has no other copy


def of_entry(entry: TextFile) -> Json:
    text = load(entry.file, entry.reading.kind if entry.pack else None)
    editing = entry.reading.id
    return _opened(Draft(text.reading, private=entry.private, slot=_slot(entry), editing=editing), text)


def of_reading(reading: Reading) -> Json:
    """A shipped text's changes take its place. Those of any other pack's become a text of the user's own."""
    for entry in (*own_entries(), *imports.slots()):
        if entry.reading == reading:
            return of_entry(entry)
    return {"script": _shown(Draft(reading), rows_of(reading))}


def _slot(entry: TextFile | None) -> str:
    return f"{entry.pack}/{entry.reading.id}" if entry and entry.pack else ""


def answer(data: bytes) -> Json:
    """To a Request. Raises CompanionError."""
    try:
        request = msgspec.json.decode(data, type=Request)
    except (ValueError, RecursionError):
        raise CompanionError("The companion could not read that request.") from None
    draft, top = request.draft, request.draft.top
    lines = lines_of(draft.rows, top.kind)
    if request.wanted == "keep":
        return _keep(draft, request.confirmed)
    if request.wanted == "show":
        return {"words": "\n".join(lines).replace("\n\n\n", "\n\n").strip()}
    if request.words is not None:
        # What is typed is read as in an upload, and what was there stays as it was chosen.
        chosen = {line for line in lines if draft.private or not line.startswith(UNSPOKEN)} | {""}
        text = parse(
            _under(top.title, tidy(request.words)), _THE_TEXT, top.kind, top.title, draft.private, chosen
        )
    elif request.source:
        text = parse(request.source, _THE_TEXT, top.kind, top.title, draft.private)
    else:
        return {"script": _shown(draft, draft.rows)}
    if text.reading.missing:
        raise CompanionError("That leaves no words to read. To be rid of a text, remove it.")
    draft = replace(draft, private=draft.private or text.header.private)
    return _opened(replace(draft, top=replace(text.reading, **_header(top))), text, request.source)


def _under(title: str, words: str) -> str:
    """So that no first line is taken for the title."""
    return words if words.lstrip().startswith("---") else f"# {title}\n\n{words}"


def _header(reading: Reading) -> Json:
    return {
        name: value
        for name, value in vars(reading).items()
        if name not in ("passages", "sections", "way_back")
    }


def _opened(draft: Draft, text: Text, source: Extract | None = None) -> Json:
    shown = _shown(draft, rows_of(draft.top, text.asides))
    return {
        "script": {
            **shown,
            "never_spoken": text.never_spoken,
            "source": source and replace(source, left_out=()),
        }
    }


def _shown(draft: Draft, rows: Iterable[Row]) -> Json:
    top, meditation = draft.top, draft.top.kind == "meditation"
    rows = list(rows if top.kind == "poem" else _by_sentence(rows))
    if meditation and top.bells and not draft.private and all(row.kind != "bells" for row in rows):
        # The usual bells are made its own, since a script with any bell gets no others.
        end, bell = len(_before_way_back(rows)), [Row("bells", amount=1), Row("paragraph")]
        rows = [*bell, *rows[:end], *bell, *rows[end:]]
    bare = Reading(**_header(top))
    opening = reading_steps(replace(bare, passages=(Passage(()),), bells=False, plan=Plan()))
    ending = (Passage(tuple(row.text for row in _before_way_back(rows) if row.kind == "words")[-5:]),)
    return {
        "top": bare,
        "rows": list(_timed(rows, top)),
        "private": draft.private,
        "slot": draft.slot,
        "editing": draft.editing,
        "before": Timetable(opening, None).left(0, 0, 1),
        "stroke": BELL_SECONDS,
        "for_sleep": wakes_the_sleeper(replace(bare, passages=ending, bells=True, plan=Plan())),
    }


def _before_way_back(rows: Iterable[Row]) -> list[Row]:
    return list(takewhile(lambda row: row.kind != "way_back", rows))


def _by_sentence(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        start = 0
        for end in re.finditer(r"(\S{0,20}[.!?]) (?=([A-Z]\w*))", row.text if row.kind == "words" else ""):
            if not continues_sentence(end[1], end[2]):
                yield replace(row, text=row.text[start : end.end(1)])
                start = end.end()
        yield replace(row, text=row.text[start:]) if start else row


def _timed(rows: Sequence[Row], top: Reading) -> Iterator[Json]:
    """A line's `breath` gives way to a silence after it. `holds` says that fitting leaves a silence alone."""
    spoken, count, delivery = [row.text for row in rows if row.kind == "words"], 0, DELIVERY[top.kind]
    for row, following in zip(rows, [*rows[1:], Row("paragraph")], strict=True):
        count += row.kind == "words"
        more: Json = {}
        if row.kind == "silence":
            after = "".join(spoken[count : count + 1])
            more["holds"] = keeps_its_length(
                spoken[max(0, count - 3) : count], Silence(row.amount, fixed=row.fixed), after
            )
        elif row.kind in ("words", "unspoken"):
            steps = passage_steps(Passage((row.text,)), top.kind, None, top.kind == "meditation") or [
                Silence(0)
            ]
            *speech, breath = Timetable(steps, None).planned(1)
            runs_on = following.kind == "words" and breath == delivery.passage
            within = delivery.clause if top.kind == "poem" else delivery.sentence
            more = {"seconds": round(sum(speech), 2), "breath": within if runs_on else breath}
        yield {**vars(row), **more}


def _keep(draft: Draft, confirmed: bool) -> Json:
    if not any(row.kind == "words" and row.text.strip() for row in draft.rows):
        raise CompanionError("That leaves no words to read. To be rid of a text, remove it.")
    main = [row.kind for row in _before_way_back(draft.rows) if row.kind in _HEARD]
    rings = draft.top.kind != "meditation" or "bells" in main[-2:]
    top = replace(draft.top, title=" ".join(tidy(draft.top.title).split()), bells=rings)
    if not top.title:
        raise CompanionError("Give it a title.")
    text = (
        Extract(written(top, draft.rows, draft.private)),
        _THE_TEXT,
        top.title,
        draft.slot or None,
        top.kind,
    )
    was = next((each.file for each in own_entries() if each.reading.id == draft.editing), None)
    if not confirmed and (question := _doubt(imports.placed(*text), was, draft)):
        return {"confirm": question}
    added = imports.add(*text)
    if was and was != added.file:
        imports.set_aside(was)
    return {"told": f"“{added.reading.title}” is saved.", "kept": added.reading.id}


def _doubt(added: imports.Added, was: Path | None, draft: Draft) -> str:
    own = next((each for each in own_entries() if each.file == added.file), None)
    if added.file == was or (draft.slot and draft.editing):
        return ""
    if (old := added.slot or own) and old.private:
        return f"Replace the private text “{old.reading.title}”? It stays private, and is never read aloud."
    if old:
        return "" if old.reading.missing else f"Replace the text “{old.reading.title}” with this one?"
    twins = called(added.reading.title, {each: each.reading.all_names for each in imports.slots()})
    return (
        f"There is already a text called “{twins[0].reading.title}”. Have that name mean this one?"
        if twins
        else ""
    )
