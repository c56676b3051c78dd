"""Taking notes, and reading them out."""

import re
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.engine.tabletop import Tabletop, next_id
from companion.engine.view import Note
from companion.files.text import tidy
from companion.tools.creatures import singular
from companion.tools.notes.state import NOTED, NOTES, TableNote, as_sentence
from companion.tools.slots import find_player, folded
from companion.tools.tool import Tool

LONGEST_NOTE = 2000
MOST_NOTES = 2000
MOST_SPOKEN = 12


def add_note(turn: Turn, command: Command) -> None:
    if len(NOTES.on(turn.tabletop)) >= MOST_NOTES:
        raise Refusal("jot.too_many", count=MOST_NOTES)
    to = command.text("to")
    if (player := find_player(turn.tabletop, to)) is None and to:
        raise Refusal("not_now")
    note = TableNote(
        next_id(NOTES.on(turn.tabletop)), _text(command), _asks_privacy(command), player.id if player else ""
    )
    _put(turn, note)
    turn.record(NOTED, id=note.id)
    # No move's name holds a note's words: it may be made private later, and undo speaks those names.
    turn.call("jot.take")
    turn.say("jot.taken")


def edit_note(turn: Turn, command: Command) -> None:
    note = _meant(turn.tabletop, command)
    if "private" in command.slots:
        private = command.is_set("private") or command.is_set("secret")
    else:
        private = note.private or command.is_set("secret")
    text = _text(command) if "text" in command.slots else note.text
    _put(turn, replace(note, text=text, private=private, to=note.to if private else ""))
    if "text" not in command.slots:
        turn.say("jot.private" if private else "jot.public")
    turn.call("jot.correct")


def remove_note(turn: Turn, command: Command) -> None:
    note = _meant(turn.tabletop, command)
    turn.tabletop = NOTES.remove(turn.tabletop, note)
    turn.call("jot.delete")
    turn.say("jot.deleted")


def read_notes(turn: Turn, command: Command) -> None:
    notes = list(NOTES.on(turn.tabletop).values())
    if not notes:
        raise Refusal("jot.none")
    for note in notes[-MOST_SPOKEN:]:
        turn.quote("as_written", text=as_sentence(note.text))
    if len(notes) > MOST_SPOKEN:
        turn.say("jot.more", count=len(notes) - MOST_SPOKEN)


def _text(command: Command) -> str:
    if len(command.text("text")) > LONGEST_NOTE:
        raise Refusal("jot.too_long", count=LONGEST_NOTE)
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", tidy(command.text("text"))).strip()
    if not text:
        raise Refusal("jot.empty")
    return text


def _asks_privacy(command: Command) -> bool:
    return command.is_set("private") or command.is_set("secret") or bool(command.text("to"))


def _meant(tabletop: Tabletop, command: Command) -> TableNote:
    """The one with that id, or else the last that holds all the words of `about`."""
    about = _words(command.text("about")[:LONGEST_NOTE]) - {"a", "an", "the"}
    for note in reversed(list(NOTES.on(tabletop).values())):
        if command.text("id") in ("", str(note.id)) and (not about or about <= _words(note.text)):
            return note
    raise Refusal("jot.no_such" if about else "jot.none")


def _words(text: str) -> set[str]:
    return set(map(singular, folded(text).split()))


def _put(turn: Turn, note: TableNote) -> None:
    turn.tabletop = NOTES.put(turn.tabletop, note)


def _is_secret(tabletop: Tabletop, command: Command) -> bool:
    if command.intent == "read_notes":
        return False
    try:
        return _asks_privacy(command) or (command.intent != "add_note" and _meant(tabletop, command).private)
    except Refusal:
        # It is of a note that has gone or was misheard, and may have been private.
        return command.intent == "edit_note" or "about" in command.slots


def _secrets(tabletop: Tabletop) -> list[Note]:
    return [
        Note(line("view.private_notes"), [each.text for each in NOTES.on(tabletop).values() if each.private])
    ]


TOOL = Tool(
    moves=(add_note, edit_note, remove_note), queries=(read_notes,), is_secret=_is_secret, secrets=_secrets
)
