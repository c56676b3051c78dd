"""Rolls with outcomes, random tables, and counters for each player."""

import collections

import pytest

from companion.engine.command import Command
from companion.packs import pack as packs
from companion.session.inputs import Given
from tests.rig import Rig
from tests.seated import Seated


@pytest.fixture
def city(kind):
    table = Seated(kind("dice-and-clocks"), seed=3)
    table.type("the players are Ann and Ben", "next step", "next step")
    return table


def test_the_total_picks_the_outcome_and_undo_never_rolls_again(city):
    (first,) = city.type("Ben rolls action").of("rolled")
    for total, words in {
        6: "It goes wrong",
        7: "Ben does it, at a cost. Ben's stress at 1",
        10: "cleanly",
    }.items():
        change = total - first["total"]
        bonus = f"{'plus' if change > 0 else 'minus'} {abs(change)}" if change else ""
        events = city.type("undo", f"Ben rolls action {bonus}")
        (roll,) = events.of("rolled")
        assert (roll["dice"], roll["total"]) == (first["dice"], total) and words in events.said


def test_a_pool_can_be_of_any_size(city):
    (roll,) = city.type("roll for luck with three dice").of("rolled")
    assert len(roll["dice"]) == 3 and roll["total"] == max(roll["dice"])


def test_a_roll_that_concerns_a_player_needs_a_name_or_a_turn(city):
    assert city.type("roll for action").refused == "Say which player."
    city.type("give the turn to Ben", "roll for action plus 20")
    assert "Ben does it cleanly" in city.events.said


def test_each_player_has_their_own_counters_and_limits(city):
    assert city.type("Ann takes two stress").said == "Ann's stress at 2."
    assert city.type("Ben takes the blame").said == "Ben's stress at 2. Alarm at 0."
    assert (
        city.type("raise Ann's stress by four").said
        == "Ann's stress at 5. Ann is worn out, and will bear a scar."
    )
    assert city.type("check scars").said == "Ann's scars at 1. Ben's scars at 0."
    assert "cannot go below 0" in city.type("Ann loses one stress").refused
    assert city.type("next step").said.endswith("has cost you. Ben's stress at 0.")


def test_tables_go_by_their_weights_and_hold_one_another(written):
    folder = written("""
        tables:
          sky: {<Cloud> and <2d1> crows: 3, sun: 1}
          cloud: clouds.csv
    """, clouds_csv="result,weight\nfog,2\nrain,1\n")  # fmt: skip
    game = Rig(packs.load(folder))
    skies = collections.Counter(game.do(Command("pack_table", {"table": "sky"})) for _ in range(400))
    wanted = {"Fog and 2 crows.": 200, "Rain and 2 crows.": 100, "Sun.": 100}
    assert skies.keys() == wanted.keys() and all(abs(skies[sky] - wanted[sky]) < 30 for sky in wanted)


def test_undo_never_picks_again(city):
    assert len({city.type("roll on the stranger table", "undo", "roll on the stranger table").said} | {
        city.type("undo", "roll on weather", "roll on stranger").said
    }) == 1  # fmt: skip


def test_a_seat_has_buttons_for_its_own_rolls(city):
    seat = city.snapshot.private.seats[1]
    buttons = {city.game.words(each.label): each.command for panel in seat.panels for each in panel.buttons}
    assert city.give(Given(buttons["Roll action"])).of("rolled")


def test_in_loose_words_a_bonus_is_not_taken_for_a_number_of_dice(city):
    wanted = {
        "Ben makes an action roll plus two": "2d6+2",
        "let Ben try an action roll with three dice": "3d6",
    }
    assert {words: city.type(words).of("rolled")[0]["notation"] for words in wanted} == wanted
    assert city.type("Ben rolls action 3").refused.startswith("Say plus or minus")
