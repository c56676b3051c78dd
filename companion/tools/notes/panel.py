"""The notes that the table has made, to be added to and corrected on the game master's page."""

from functools import partial

from companion.engine.command import Command
from companion.screen import blocks
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Offers
from companion.screen.players import LONGEST_NOTE
from companion.screen.tools import ToolPanel
from companion.session.panels import Blank
from companion.tools.notes.state import NOTES, TableNote

_LATEST = 10
_LONGEST_IN_A_LIST = 200
_READERS = ((0, "The table: the recap reads it out"), (1, "Only me"))


def table_notes(gm_page: GmPage) -> list[Json]:
    if not gm_page.playing:
        return []
    rows = [_row(gm_page, each) for each in reversed(list(NOTES.on(gm_page.private.tabletop).values()))]
    blanks = [Blank("text", "A new note", longest=LONGEST_NOTE, lines=2), Blank("private", "For", _READERS)]
    adding = gm_page.offers.command("Keep the note", Command("add_note"), blanks, lasting=True)
    return blocks.group(
        "The table’s notes",
        [
            blocks.form(adding, "Keep the note"),
            *blocks.listing(rows[:_LATEST]),
            *blocks.fold("Older notes", blocks.listing(rows[_LATEST:])),
            *blocks.buttons(
                [gm_page.button(Command("recap"), "Read out the recap", lasting=True)], look="minor"
            ),
        ],
    )


def _row(gm_page: GmPage, note: TableNote) -> Json:
    names = {seat.id: seat.name for seat in gm_page.private.seats}
    reader = f"handed to {names.get(note.to, 'one who has left')}" if note.to else "only me" * note.private
    words = note.text if len(note.text) <= _LONGEST_IN_A_LIST else f"{note.text[:_LONGEST_IN_A_LIST]}…"
    edit = gm_page.offers.sheet(f"Edit the note: {words[:40]}", "The note", partial(_sheet, note), about=note)
    return blocks.row(words, reader, [{**edit, "short": "Edit"}])


def _sheet(note: TableNote, offers: Offers) -> list[Json]:
    """What was handed to one player stays private."""
    blanks = [Blank("text", "The words", value=note.text, longest=LONGEST_NOTE, lines=5)]
    blanks += [] if note.to else [Blank("private", "For", _READERS, int(note.private))]
    edit = Command("edit_note", {"id": note.id, "private": int(note.private)})
    remove = offers.command("Remove the note", Command("remove_note", {"id": note.id}), lasting=True)
    return [
        blocks.form(offers.command("Save the note", edit, blanks, lasting=True), "Save"),
        *blocks.buttons([remove], look="minor"),
    ]


PANEL = ToolPanel(tabs={"Notes": table_notes})
