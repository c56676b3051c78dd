import os
import random
import time
from contextlib import closing

import pytest

from companion.session.inputs import Equipment
from companion.store.games import Games, slot_of
from tests.seated import Seated, play_at_random


@pytest.mark.parametrize("game", ["cold-soldier", "dulce", "night-ferry"])
@pytest.mark.parametrize("seed", range(3))
def test_choosing_from_legal_at_random_ends_a_game(game, seed):
    table = Seated(game, seed)
    assert play_at_random(table, random.Random(seed)) > 3
    assert not table.notices or all("To add" in notice for notice in table.notices)


def test_the_next_start_says_where_the_game_stands():
    first = Seated("cold-soldier")
    first.type("draw", "draw")
    again = Seated("cold-soldier")
    assert again.state == first.state
    assert first.type("where are we").said in again.opening.said


def test_between_games_it_offers_the_unfinished_one():
    Seated("cold-soldier").type("draw")
    idle = Seated()
    assert "Cold Soldier is unfinished" in idle.opening.said
    assert (idle.type("yes")[-1]["game"], idle.state["moves"]) == ("cold-soldier", 1)


def test_games_lie_side_by_side_and_leaving_one_asks_first():
    table = Seated()
    table.type("play Cold Soldier", "draw", "set a timer for 5 minutes", "play Dulce et Decorum")
    assert table.state["game"] == "cold-soldier"
    table.type("yes", "next step")
    assert table.state["game"] == "dulce"
    assert ("time_up", 300) in table.wait(300).cues
    assert "Game 1: Cold Soldier, after 1 move. Game 2: Dulce" in table.type("list the saved games").said
    table.type("open saved game 1", "yes")
    assert (table.state["game"], table.state["moves"]) == ("cold-soldier", 1)


def test_deleting_needs_confirm_and_spares_the_game_on_the_table():
    table = Seated("cold-soldier")
    table.type("draw", "start a new game", "yes", "draw")
    assert table.type("delete saved game 2").refused == "That game is on the table."
    assert table.type("delete saved game 1", "yes").refused
    table.type("confirm")
    assert "Game 1" not in table.type("list the saved games").said


def test_a_game_with_no_move_leaves_no_empty_save_and_keeps_its_seed():
    expected = Seated("cold-soldier", seed=7).type("draw").said
    Seated("cold-soldier", seed=7, new=True).close()
    table = Seated("cold-soldier", seed=None)
    assert table.type("draw").said == expected
    assert "Game 3" not in table.type("list the saved games").said


def test_house_rules_are_those_of_the_day_the_game_began(data_dir):
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text("house_rules:\n  dulce:\n    war_scene: 15m\n")
    Seated("dulce").type("next set", "yes")
    (data_dir / "settings.yaml").write_text("")
    assert Seated("dulce").type("start the scene", "wait 1h").cues[-1] == ("time_up", 900)


def test_are_we_ready_reports_missing_poems_and_the_roster_then_rehearses(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path / "cache"))
    table = Seated()
    said = table.type("are we ready").said
    assert "In Flanders Fields" in said
    assert "sheets" in said
    assert "We are ready" in table.type("how much time is left").said
    assert "did not hear" in table.type("are we ready", "wait 20s").said


def test_shutting_down_is_refused_at_once_off_the_appliance_and_needs_confirm_on_it():
    table = Seated()
    refused = table.type("shut down")
    assert "only when I run as its service" in refused.refused
    assert "confirm" not in refused[-1]["legal"]
    table.give(Equipment(appliance=True))
    assert table.type("shut down")[-1]["legal"] == ["confirm", "no"]


def test_a_refusal_in_one_game_cannot_be_overruled_in_the_next():
    table = Seated("cold-soldier")
    assert table.type("resist").refused
    assert table.type("play Dulce et Decorum", "allow it").refused


@pytest.mark.parametrize("words", ["\0", "\udcff", "." * 200_000 + "x", "wait " + "9" * 400 + ":00"], ids=len)
def test_an_odd_line_is_refused(words):
    assert Seated("cold-soldier").type(words).refused


def test_what_cannot_be_text_is_left_out_of_a_typed_memory():
    table = Seated("cold-soldier")
    table.type("draw", "draw", "remember: the\udcff red\0door")
    assert "red door" in table.type("what do I remember").said


def test_a_restart_at_the_end_keeps_the_ending_until_a_new_game_is_asked_for_or_a_day_has_passed():
    with closing(Seated("cold-soldier", seed=1)) as table:
        while table.state["phase"] != "over":
            table.type(table.state["legal"][0])
        ending = table.snapshot.view
    with closing(Seated("cold-soldier")) as table:
        assert table.snapshot.view == ending and "start a new game" in table.opening.said
    for opened in (Games().open_last(new=False, seed=None), Games().open_at_boot()):
        assert opened.game.status.over
    assert not Games().open_last(new=False, seed=None, endings=False).game.is_game
    os.utime(slot_of(table.game).path, (time.time() - 24 * 3600,) * 2)
    with closing(Seated()) as table:
        assert not Games().open_at_boot().game.is_game
        assert table.type("play cold soldier")[-1]["moves"] == 0
