from itertools import product

import pytest

from companion.engine.command import Command
from companion.session.effects import Steer
from companion.session.inputs import Heard, Origin
from companion.tools.tool import uses
from tests.seated import Effects


def faces(events):
    (rolled,) = events.of("rolled")
    return rolled["dice"]


@pytest.mark.parametrize("game", [None, "any-game", "cold-soldier", "dulce", "night-ferry"])
def test_a_roll_gives_its_line_and_is_spoken_at_any_table(sit, game):
    events = sit(game).type("roll 2d6+1")
    (rolled,), (first, second) = events.of("rolled"), faces(events)
    assert [event["event"] for event in events] == ["heard", "rolled", "said", "state"]
    assert (rolled["notation"], rolled["total"]) == ("2d6+1", first + second + 1)
    assert events.said == f"2 D6, plus 1: {first} and {second}. Total {rolled['total']}."


def totals(events):
    return [each["total"] for each in events.of("rolled")]


def test_a_repeat_is_so_many_results_and_one_move(table):
    events = table.tap("roll_dice", dice="d20+5 three times")
    first, second, third = totals(events)
    assert [each["dice"][0] + 5 for each in events.of("rolled")] == [first, second, third]
    assert events.said == f"D20, plus 5, 3 times: {first}, {second} and {third}."
    assert table.type("undo").said == "Undone: roll 1d20+5, 3 times."
    assert "up to 12 times" in table.tap("roll_dice", dice="1d20", repeat=13).refused
    assert "thousand dice" in table.tap("roll_dice", dice="600d6", repeat=2).refused


def test_a_bonus_counts_before_the_target(table):
    assert (
        table.tap("roll_dice", dice="1d1+5", target=6).said == "D1, plus 5, against 6: 1. Total 6. Success."
    )
    assert table.tap("roll_dice", dice="d1 plus 5 against 7").said.endswith("Total 6. Failure.")
    assert table.tap("roll_dice", dice="2d1", at_most=2).said.endswith("Success.")
    events = table.tap("roll_dice", dice="1d20+5", target=15, repeat=8)
    assert events.said.endswith(f". {sum(total >= 15 for total in totals(events))} successes.")


def test_the_highest_die_is_named_with_how_many_show_it(table):
    seen = set()
    for _ in range(20):
        events = table.tap("roll_dice", dice="highest of three d2")
        highest = max(faces(events))
        seen.add(alike := faces(events).count(highest))
        assert events.said.endswith(f"Highest {highest}{['', ', twice', ', 3 times'][alike - 1]}.")
    assert seen == {1, 2, 3}


def test_several_can_roll_flip_or_be_left_out(party):
    rolled = party.tap("roll_dice", dice="1d20", player="@players", but="Bob").of("rolled")
    assert [each["by"] for each in rolled] == ["Ann", "Cara"]
    events = party.tap("flip_coin", repeat=3)
    assert events.said.lower() == "{}, {} and {}.".format(*(each["result"] for each in events.of("rolled")))
    assert {party.tap("pick_player", but="Ann").said for _ in range(10)} == {"Bob.", "Cara."}


@pytest.mark.parametrize("phrase", ["flip a coin in secret", "pick a player in secret"])
def test_a_secret_coin_or_pick_is_the_game_master_s_alone(party, phrase):
    party.events.clear()
    party.type(phrase, "undo", "redo", "say that again")
    (roll,) = party.tabletop.rolls.values()
    assert roll.secret and not party.tabletop.public().rolls
    assert not party.events.of("rolled")
    assert not {roll.result.lower(), "coin", "pick"} & set(party.events.said.lower().replace(".", "").split())


def test_no_undo_or_restart_or_other_die_changes_a_face(sit, table):
    first = faces(table.type("roll 8d20"))
    assert table.type("undo").said == "Undone: roll 8d20."
    table.type("roll 3d6", "flip a coin", "roll 8d20 in secret")
    assert faces(sit().type("roll 8d20+4")) == first
    assert faces(sit().type("roll 8d20")) != first


def test_rolls_follow_the_seed_with_no_game(companion, monkeypatch, tmp_path):
    lines = "roll 9d20\nstart a session\nroll 9d12"

    def rolled(seed, folder):
        monkeypatch.setenv("COMPANION_DATA_DIR", str(tmp_path / folder))
        return companion("play", "--seed", seed, "--script", "-", "--json", typed=lines).events("rolled")

    first, other = rolled(5, "a"), rolled(6, "c")
    assert first == rolled(5, "b")
    assert [mine != theirs for mine, theirs in zip(first, other, strict=True)] == [True, True]


def test_rolls_leave_a_game_s_cards_and_its_question_alone(sit):
    plain = sit("cold-soldier", seed=3)
    expected = plain.type("no", "no", "draw").said, plain.game.play.state
    table = sit("cold-soldier", seed=3, new=True)
    question = table.snapshot.question
    table.type("roll 1d20", "undo", "redo", "flip a coin")
    assert table.snapshot.question is question is not None
    table.type("no", "no")
    assert (table.type("draw").said.split(".")[0], table.game.play.state) == (
        expected[0].split(".")[0],
        expected[1],
    )
    assert table.type("undo", "undo").said == "Undone: flip a coin."


def test_taking_back_a_roll_does_not_end_a_reading(sit):
    table = sit("night-ferry")
    table.type("next step", "roll 1d6")
    steered = Effects(table, Steer)
    assert (table.type("undo").said, steered) == ("Undone: roll 1d6.", [])
    table.type("undo")
    assert Steer("clear") in steered


def test_a_secret_roll_is_on_the_game_master_s_page_alone(table):
    assert [event["event"] for event in table.tap("roll_dice", dice="1d1000000", secret=1)] == ["state"]
    (roll,) = table.snapshot.private.tabletop.rolls.values()
    assert table.type("undo").said == "Undone: something private."
    table.type("redo", "say that again", "where are we", "what happened last time")
    assert str(roll.total) not in table.public
    assert "1000000" not in table.public
    table.type("undo")
    assert faces(table.type("roll 1d1000000")) != [roll.total]


def test_a_secret_roll_that_is_asked_for_aloud_gets_a_tick(table):
    events = table.give(Heard(Command("roll_dice", {"dice": "1d20", "secret": 1}), origin=Origin.ADDRESSED))
    assert [event.get("name", event["event"]) for event in events] == ["tick", "state"]


def test_a_thousand_dice_is_the_limit(table):
    events = table.type("roll 1000d6")
    assert len(faces(events)) == 1000
    assert events.said == f"1000 D6: {sum(faces(events))}."
    assert "a thousand dice is the limit" in table.type("roll 1001d6").refused
    assert table.state["moves"] == 1


def test_a_coin_and_a_player_come_up_every_way_and_the_same_after_an_undo(party):
    party.tap("add_players", names="goblin", extra=1)
    assert {party.type("flip a coin").said for _ in range(12)} == {"Heads.", "Tails."}
    picks = [party.type("pick a player").said for _ in range(15)]
    assert set(picks) == {"Ann.", "Bob.", "Cara."}
    party.type("undo")
    party.tap("set_order", names="Cara, Ann, Bob")
    assert party.type("pick a player").said == picks[-1]


def test_no_tool_works_while_the_game_is_stopped(party):
    party.type("stop the game")
    for phrase in ("roll 1d6", "next player", "note that it rains", "what happened last time"):
        assert party.type(phrase).refused == "The game is stopped."


def test_any_slots_at_all_get_an_answer_or_a_refusal(party):
    party.tap("new_clock", name="alarm")
    party.tap("add_note", text="Rain")
    slots = "dice player names name owner initiative by amount value most parts id text to length"
    slots += " repeat target about"
    for intent, value in product(uses(), [None, "", "{x}\x1b", 1, -1, 2.5, "9" * 5000, "Ann"]):
        party.tap(intent, **({} if value is None else dict.fromkeys(slots.split(), value)))
        assert not party.snapshot.faulty
        assert party.snapshot.view
    assert "\x1b" not in party.events.said
