import pytest

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.engine.tabletop import Tabletop
from companion.engine.view import Audience
from companion.session import printouts
from companion.tools.notes.moves import add_note
from companion.tools.notes.state import NOTES, TableNote

RECAP = "what happened last time"


def note(table, *texts):
    for text in texts:
        table.tap("add_note", text=text)


def test_a_note_keeps_its_words_and_can_be_corrected(sit, table):
    assert table.type("note that the innkeeper is called Ola").said == "Noted."
    table.tap("edit_note", id=1, text="the innkeeper is called Orla {of} <b>Ys</b>")
    assert sit().type(RECAP).said == "Last time. The innkeeper is called Orla {of} <b>Ys</b>"
    assert sit().type("undo", "read the notes").said == "The innkeeper is called Ola."


def test_a_private_note_is_never_spoken_or_shown(party):
    party.type("private note that Orla is a spy", "undo", "redo", "say that again")
    party.tap("edit_note", id=1, text="Orla is a double spy")
    party.tap("add_note", text="You are the spy", to="Bob")
    party.type("read the notes", RECAP, "delete the last note", "undo")
    assert "spy" not in party.public + printouts.chronicle(party.game, Audience.TABLE)
    assert "Private: Orla is a double spy" in printouts.chronicle(party.game, Audience.GM)
    assert "double spy" in printouts.notes(party.game, whole_evening=False, markdown=False)
    assert [[each.paragraphs for each in seat.panels] for seat in party.snapshot.private.seats] == [
        [],
        [["You are the spy"]],
        [],
    ]


def test_a_note_that_is_made_private_later_is_spoken_no_more(table):
    note(table, "Orla is a spy")
    table.type("read the notes")
    table.tap("edit_note", id=1, private=1)
    table.events.clear()
    table.type("say that again", RECAP, "read the notes")
    assert "spy" not in table.public


def test_the_last_note_is_made_private_or_public_by_its_phrase(table):
    note(table, "It rained", "Orla is a spy")
    assert not table.type("make the last note private").said
    assert table.type("read the notes").said == "It rained."
    assert not table.type("make the last note public").said
    assert table.type("read the notes").said == "It rained. Orla is a spy."


def test_a_note_is_found_by_its_words_which_no_refusal_repeats(table):
    note(table, "The miller's wolves are loose", "The miller lies", "It rained")
    table.tap("edit_note", about="the Miller wolf", private=1)
    assert table.tap("remove_note", about="the miller").said == "The note is deleted."
    assert table.type("read the notes").said == "It rained."
    table.events.clear()
    table.tap("remove_note", about="werewolf")
    table.tap("edit_note", about="wolves", private=0, secret=1)
    assert [each.private for each in NOTES.on(table.tabletop).values()] == [True, False]
    assert "wol" not in table.public


def test_a_note_keeps_its_spaces_lines_and_marks(table):
    note(table, text := "Loot:  3 × “rope”\n\n  - 2d6 gp, ÆON & <b>")
    assert NOTES.on(table.tabletop)[1].text == text


def test_the_recap_is_of_the_last_evening_even_if_a_power_cut_split_it(sit, table):
    note(table, "One", "Two", "Three")
    note(sit(), "Four", "Five")
    note(sit(), "Six")
    sit()
    table = sit()
    assert table.type(RECAP).said == "Last time. Four. Five. Six."
    note(table, "Seven")
    assert table.type(RECAP).said == "Last time. Four. Five. Six. Since then. Seven."


def test_a_long_recap_keeps_the_last_twelve_notes(table):
    note(table, *map(str, range(1, 13)))
    assert table.type(RECAP).said.startswith("So far. 1. 2.")
    note(table, "13")
    assert (
        table.type(RECAP).said
        == f"So far. {' '.join(f'{n}.' for n in range(2, 14))} The page has 1 earlier note."
    )


def test_next_week_the_recap_comes_before_the_session_which_goes_on_in_the_same_save(sit, party):
    note(party, "It rained")
    party.type("end the evening", "yes")
    party.close()
    table = sit(None)
    assert table.type(RECAP).said == "Last time. It rained."
    table.type("start a session")
    assert (table.game.number, table.state["phase"], len(table.tabletop.players)) == (1, "session", 3)
    table.type("start a new campaign", "yes")
    assert (table.game.number, NOTES.on(table.tabletop), len(table.tabletop.players)) == (2, {}, 3)


def test_what_was_set_up_before_the_first_session_moves_into_it(sit):
    table = sit(None)
    note(table, "It rained")
    table.type("start a session")
    table.close()
    assert sit(new=True).game.number == 2  # a save with notes and no move is not begun again
    assert sit(None).tabletop == Tabletop()
    assert sit(None).type("open saved game 1", "read the notes").said == "It rained."


def test_a_roll_saves_nothing_of_the_notes(table):
    note(table, "It rained")
    table.type("roll 1d6")
    assert "rained" not in repr(table.game.entries[-1])


def test_the_limits(table):
    assert table.tap("add_note", text="a" * 2000).of("heard")
    assert table.tap("add_note", text="a" * 2001).refused
    turn = Turn(0, tabletop=NOTES.put(Tabletop(), *(TableNote(n, "a") for n in range(1999))))
    add_note(turn, Command("add_note", {"text": "the last"}))
    with pytest.raises(Refusal, match="too_many"):
        add_note(turn, Command("add_note", {"text": "one more"}))
