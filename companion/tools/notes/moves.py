"""Taking notes, and reading them out."""

from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.tabletop import Tabletop, next_id
from companion.engine.telling import Turn
from companion.engine.view import Note
from companion.tools.notes.state import NOTED, NOTES, TableNote, as_sentence
from companion.tools.slots import find_player, plain_text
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
    private = command.is_set("private") if "private" in command.slots else note.private
    text = _text(command) if "text" in command.slots else note.text
    _put(turn, replace(note, text=text, private=private, to=note.to if private else ""))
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
    text = "\n".join(filter(None, map(plain_text, command.text("text").splitlines())))
    if not text:
        raise Refusal("jot.empty")
    return text


def _asks_privacy(command: Command) -> bool:
    return command.is_set("private") or command.is_set("secret") or bool(command.text("to"))


def _meant(tabletop: Tabletop, command: Command) -> TableNote:
    """The one with that id, or else the last."""
    for note in reversed(list(NOTES.on(tabletop).values())):
        if command.text("id") in ("", str(note.id)):
            return note
    raise Refusal("jot.none")


def _put(turn: Turn, note: TableNote) -> None:
    turn.tabletop = NOTES.put(turn.tabletop, note)


def _is_secret(tabletop: Tabletop, command: Command) -> bool:
    if command.intent == "read_notes":
        return False
    try:
        return _asks_privacy(command) or (command.intent != "add_note" and _meant(tabletop, command).private)
    except Refusal:
        return command.intent == "edit_note"  # of a note that has gone, and may have been private


def _secrets(tabletop: Tabletop) -> list[Note]:
    return [
        Note(line("view.private_notes"), [each.text for each in NOTES.on(tabletop).values() if each.private])
    ]


TOOL = Tool(
    moves=(add_note, edit_note, remove_note), queries=(read_notes,), is_secret=_is_secret, secrets=_secrets
)
