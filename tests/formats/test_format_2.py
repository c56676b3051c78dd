"""A data folder as commit 3efc5a8 wrote it: packs of format 2, books, and saves with a tabletop.

Every release must open it whole: never write these files again.
"""

import shutil
from pathlib import Path

import pytest

from companion.store.preferences import load_settings
from tests.seated import Seated


@pytest.fixture(autouse=True)
def format_2(data_dir):
    shutil.copytree(Path(__file__).parent / "2", data_dir)


def opened(number):
    table = Seated()
    table.type(f"open saved game {number}")
    return table


@pytest.mark.parametrize(("number", "moves"), [(1, 21), (2, 7), (3, 2), (4, 3)])
def test_each_save_opens_where_it_stood_and_undoes_to_its_start(number, moves):
    table = opened(number)
    assert table.state["moves"] == moves
    for words in ["undo"] * moves + ["redo"] * moves:
        assert not table.type(words).refused
    assert table.state["moves"] == moves


def test_a_campaign_keeps_its_counters_turns_notes_and_secrets(companion):
    table = opened(1)
    for question, answer in {
        "how is Ann doing": "17",
        "how is Zoë doing": "minus 2",
        "how is the ogre doing": "30",
        "where does the alarm stand": "2 of 6",
        "whose turn is it": "Ogre",
        "read the notes": "called Orla",
    }.items():
        assert answer in table.type(question).said
    assert "spy" not in table.type("read the notes").said
    assert "doom" not in table.type("read the clocks").said
    assert "3" in table.type("redo", "how is Bob doing").said
    table.close()
    secrets = companion("saves", "export", 1, "--secrets").out.lower()
    assert "orla is the spy" in secrets
    assert "doom" in secrets


def test_a_pack_keeps_its_own_counters_and_those_of_the_table():
    table = opened(2)
    assert "3" in table.type("check Ann's stress").said
    assert "1" in table.type("check the alarm").said
    assert "7" in table.type("how many coins does Bob have").said


def test_books_keep_their_text_and_who_may_hear_it(companion):
    assert "one wound" in Seated().type("look up falling").said
    assert "heron" not in Seated().type("look up the cellar door").said
    assert "heron" in companion("look-up", "what opens the cellar door").out


def test_readings_sittings_and_a_profile_hold(companion):
    assert load_settings().signals.profile == "my-board.yaml"
    for title in ("harbour rest", "tuesday class"):
        assert "let your hands lie still" in companion("read", title, "--preview").out
