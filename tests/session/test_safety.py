import pytest

from companion.store.games import Games, slot_of
from companion.store.save import Save
from tests.seated import Seated


@pytest.fixture
def table():
    seated = Seated("cold-soldier")
    seated.type("draw", "set a timer for 5 minutes", "wait 1m")
    return seated


@pytest.mark.parametrize(
    "words", ["stop the game", "Oh no, please STOP the game, I can't", "companion, stop the game"]
)
def test_the_safety_phrase_stops_in_any_sentence_and_nothing_is_said_or_asked(table, words):
    stopped = table.type(words)
    assert [event["event"] for event in stopped] == ["heard", "state"]
    assert table.state["stopped"]
    assert table.wait(3600).cues == []


def test_while_stopped_no_move_is_made_and_the_stop_cannot_be_undone(table):
    table.type("stop the game")
    for words in ("draw", "undo", "read the poem", "resume the timer"):
        assert table.type(words).refused == "The game is stopped."
    assert (table.state["stopped"], table.state["moves"]) == (True, 1)
    assert "obstacle" in table.type("what's on the table").said


def test_resuming_restarts_the_timers_where_they_froze(table):
    table.type("stop the game", "wait 10m", "resume the game")
    assert table.wait(3600).cues == [("time_up", 900)]
    assert table.state["legal"] == ["draw"]


def test_a_timer_that_was_paused_before_the_stop_stays_paused(table):
    table.type("pause the timer", "stop the game", "resume the game")
    assert table.wait(3600).cues == []


def test_a_stop_survives_a_restart(table):
    table.type("stop the game")
    again = Seated("cold-soldier")
    assert again.state["stopped"]
    assert "resume the game" in again.opening.said


def test_a_stop_before_any_move_survives_a_restart_too():
    Seated("dulce").type("stop the game")
    assert Seated("dulce").state["stopped"]


def test_dropping_the_scene_goes_on_without_it(table):
    table.type("draw", "stop the game", "drop this scene")
    assert not table.state["stopped"]
    assert table.state["phase"] == "command"


def test_ending_the_evening_ends_the_game_but_keeps_it(table):
    table.type("stop the game", "end the evening")
    assert (table.state["phase"], table.state["stopped"], table.state["legal"]) == ("over", False, [])
    assert "evening has ended" in table.type("draw").refused
    table.type("resume the game")
    assert (table.state["moves"], table.state["legal"]) == (1, ["draw"])


def test_without_a_stop_ending_the_evening_asks_first(table):
    table.type("end the evening")
    assert table.state["legal"] == ["yes", "no"]
    assert table.type("no")[-1]["phase"] == "obstacle"


def test_the_safety_phrase_inside_a_typed_memory_is_only_text(table):
    table.type("draw", "remember: she told us to stop the game and come in")
    assert not table.state["stopped"]
    assert "come in" in table.type("what do I remember").said


def test_bring_us_back_ends_a_silent_meditation_also_after_a_stop():
    table = Seated()
    table.type("meditate for 20 minutes", "wait 1m", "stop the game")
    assert "Open your eyes" in table.type("bring us back").said
    assert table.type("resume the game", "wait 1h").cues == []


@pytest.mark.parametrize(
    "words", ["wait stop the game", "remember to stop the game", "set a timer for oh stop the game"]
)
def test_no_other_command_swallows_the_safety_phrase(table, words):
    assert table.type("draw", words)[-1]["stopped"]


def test_a_stop_is_on_the_disk_before_anyone_is_told_of_it(table):
    saved = []
    table.event = lambda *_: saved.append(Save(slot_of(table.game).path, read_only=True).kept()["stopped"])
    table.type("stop the game")
    assert saved == [True, True]


def test_a_fault_in_the_game_cannot_keep_a_stop_from_taking_hold(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(table.game.play, "legal", lambda: 1 / 0)
        patch.setattr(type(table.game), "phrases", property(lambda game: 1 / 0))
        with pytest.raises(ZeroDivisionError):
            table.type("stop the game")
        assert table.lamps.stopped
    assert table.wait(3600).cues == []
    assert Seated("cold-soldier").state["stopped"]


def test_the_game_master_cannot_overrule_a_stop():
    table = Seated("dulce")
    assert table.type("next set", "yes", "start the scene", "Tom plays homesickness").refused
    moves = table.state["moves"]
    assert table.type("stop the game", "allow it").refused == "The game is stopped."
    assert table.type("are we ready").refused == "The game is stopped."
    assert table.state["moves"] == moves


def test_resuming_from_a_stop_does_not_reopen_an_evening_that_had_ended(table):
    table.type("end the evening", "yes", "set a timer for 1 minute", "stop the game", "resume the game")
    assert (table.state["phase"], table.state["stopped"]) == ("over", False)
    assert table.wait(60).cues


def test_a_stop_outlasts_damage_to_the_save(table):
    table.type("stop the game")
    table.close()
    slot_of(table.game).path.write_bytes(b"x" * 5000)
    assert Seated("cold-soldier").state["stopped"]


def test_the_appliance_boots_into_a_stopped_game_and_only_offers_any_other(table):
    def booted():
        return Games().open_at_boot().game

    assert not booted().is_game
    table.type("stop the game")
    assert booted().number == table.game.number


def test_a_timer_that_comes_along_to_a_stopped_game_freezes(table):
    table.type("stop the game")
    idle = Seated()
    idle.type("set a tea timer for 1 minute", "play Cold Soldier")
    assert (idle.state["stopped"], idle.wait(3600).cues) == (True, [])


@pytest.mark.parametrize("opening", [["dulce"], ["dulce", "--new"], ["cold-soldier"], []], ids=" ".join)
def test_a_stop_between_games_holds_in_the_game_that_is_opened_and_is_lifted_there(table, companion, opening):
    table.close()
    Seated().type("stop the game")
    run = companion("play", *opening, "--script", "-", "--json", typed="resume the game")
    assert [state["stopped"] for state in run.events("state")] == [True, False]
    assert run.state["game"]
    assert not Seated().state["stopped"]
