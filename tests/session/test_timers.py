import pytest

from companion.engine.command import Command
from companion.session.effects import Buzz
from companion.session.inputs import Equipment, Given
from tests.seated import Effects, Seated


@pytest.fixture
def table():
    return Seated()


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("5 minutes", 300),
        ("ninety seconds", 90),
        ("two and a half minutes", 150),
        ("one minute and ten seconds", 70),
        ("half an hour", 1800),
        ("200 minutes", 12000),
        ("1.5 minutes", 90),
        ("two hours and five minutes", 7500),
    ],
)
def test_a_timer_of_any_length_rings_once_when_it_is_due(table, words, seconds):
    table.type(f"set a timer for {words}")
    assert table.wait(seconds - 1).cues == []
    assert table.wait(20_000).cues == [("time_up", seconds)]
    assert table.wait(20_000).cues == []


def test_a_warning_comes_once_before_the_end(table):
    table.type("set a timer for 12 minutes with a warning at 10 minutes")
    assert table.wait(3600).cues == [("warning", 600), ("time_up", 720)]


def test_a_warning_after_the_end_is_refused(table):
    assert "before the end" in table.type("set a timer for 5 minutes with a warning at 10 minutes").refused
    assert table.wait(3600).cues == []


def test_several_timers_run_at_once_and_are_told_apart_by_name(table):
    table.type("set a tea timer for 3 minutes", "set a break timer for 10 minutes", "pause the break timer")
    rung = table.wait(200)
    assert (rung.cues, rung.said) == ([("time_up", 180)], "The tea timer is up.")
    assert table.type("how much time is left").said == (
        "The tea timer: 20 seconds over. The break timer is paused: 10 minutes left."
    )
    table.type("cancel the tea timer", "resume the timer")
    assert table.wait(600).cues == [("time_up", 800)]


def test_a_timer_is_replaced_only_after_a_yes_or_once_it_has_rung(table):
    table.type("set a break timer for ten minutes", "wait 1m")
    again = "set a break timer for two minutes"
    assert table.type(again).said == "The break timer has 9 minutes left. Replace it?"
    assert table.type("no", "how much time is left").said == "9 minutes left."
    assert table.type(again, "yes", "how much time is left").said == "2 minutes left."
    assert table.type("wait 3m", again).said == "Break timer set: 2 minutes."


@pytest.mark.parametrize("length", ["ninety minutes", "1h30", "an hour and a half", "1:30:00"])
def test_the_page_s_box_takes_any_length_that_can_be_said(table, length):
    table.give(Given(Command("start_timer", {"length": length})))
    assert [timer.seconds for timer in table.snapshot.timers] == [5400]


def test_a_typed_timer_name_stays_text(table):
    assert "{length}" in table.type("set a timer called {length} for 2 minutes").said
    table.type("set a timer for 5 minutes called ritual", "please cancel the {length} timer")
    assert table.type("add one minute to the ritual timer", "wait 1h").cues == [("time_up", 360)]


@pytest.mark.parametrize("length", ["0 minutes", "25 hours"])
def test_a_length_that_will_not_do_is_refused(table, length):
    assert "up to 24" in table.type(f"set a timer for {length}").refused


def test_words_that_are_no_length_are_asked_about(table):
    assert table.type("set a timer for ever").said == "For how long?"


def test_added_time_moves_the_warning_and_the_end(table):
    table.type("set a timer for 12 minutes with a warning at 10 minutes", "wait 5m", "add two minutes")
    assert table.wait(3600).cues == [("warning", 720), ("time_up", 840)]


def test_time_added_in_overtime_counts_from_now(table):
    table.type("set a timer for 1 minute", "wait 5m", "add two minutes")
    assert table.wait(3600).cues == [("time_up", 420)]


def test_a_timer_comes_back_paused_with_the_time_that_was_left(table):
    table.type("set a timer for 10 minutes", "wait 4m")
    again = Seated()  # without closing, as after a power cut
    assert "resume the timer" in again.opening.said
    assert again.wait(3600).cues == []
    assert again.type("how much time is left").said == "The timer is paused: 6 minutes left."
    again.type("resume the timer")
    assert again.wait(3600).cues == [("time_up", 3960)]


def test_the_lamp_shows_plenty_warning_and_over(table):
    table.type("set a timer for 12 minutes with a warning at 10 minutes")
    seen = []
    for seconds in (1, 600, 120, 600):
        table.wait(seconds)
        seen.append(table.lamps.timer)
    assert seen == ["running", "warning", "over", "off"]


def with_a_buzzer():
    table = Seated()
    table.give(Equipment(buzzer=True))
    return table, Effects(table, Buzz)


def test_the_buzzer_never_barks_into_a_meditation():
    table, buzzed = with_a_buzzer()
    table.type("set a timer for 1 minute", "set a tea timer for 20 minutes", "meditate for 10 minutes")
    assert [name for name, _ in table.wait(700).cues] == ["time_up", "bell", "time_up"]
    assert buzzed == []
    table.wait(700)
    assert buzzed == [Buzz("time_up")]


def test_quiet_mode_uses_lamps_only(data_dir):
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text("signals: {quiet: yes}")
    table, buzzed = with_a_buzzer()
    table.type("set a timer for 1 minute", "wait 70s")
    assert (buzzed, table.lamps.timer) == ([], "over")


def war_scene():
    table = Seated("dulce")
    table.type("next set", "yes", "start the scene")
    return table


def test_a_scene_gets_two_cues_and_no_words_and_is_not_ended_by_them():
    table = war_scene()
    waited = table.wait(1800)
    assert (waited.cues, waited.said) == ([("warning", 600), ("time_up", 720)], "")
    assert table.state["phase"] == "war_scene"


def test_undoing_the_start_of_a_scene_cancels_its_timer():
    table = war_scene()
    table.type("undo")
    assert table.wait(1800).cues == []


def test_undoing_a_cut_restores_the_timer_paused():
    table = war_scene()
    table.type("wait 5m", "all facts played", "cut the scene")
    assert table.state["phase"] != "war_scene"
    assert "paused: 7 minutes left" in table.type("wait 1m", "undo").said
    assert table.wait(640).cues == []
    assert table.type("resume the timer", "wait 1h").cues == [("warning", 1300), ("time_up", 1420)]


def test_a_timer_that_rang_long_ago_does_not_come_back_after_a_restart(table):
    table.type("set a timer for 1 minute", "wait 1h")
    assert "timer" not in Seated().opening.said


@pytest.mark.parametrize("restart", [False, True])
def test_a_paused_timer_comes_along_to_a_game_and_is_not_left_behind_too(table, restart):
    table.type("set a tea timer for 5 minutes", "wait 1m", "pause the timer")
    if restart:
        table = Seated("dulce")
    else:
        table.type("play Dulce et Decorum")
    assert "4 minutes left" in table.type("how much time is left").said
    assert not Seated().snapshot.timers
    assert [name for name, _ in table.type("resume the timer", "wait 4m").cues] == ["time_up"]
