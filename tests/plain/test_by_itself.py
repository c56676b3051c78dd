"""Steps that go on by themselves, cues and background sound, through the whole table."""

import pytest

from companion.features.sound.feature import OpenSound
from tests.seated import Effects, Seated

ACTS = """
by_itself: yes
steps:
  - title: One
    sound: rain
    timer: 10m
    cues:
      - {at: 6m, notes: The butler lied.}
      - {at: 2m, say: The telephone rings.}
      - {at: 8m, change: {dread: 1}}
  - {title: Two, sound: wind, timer: 5m, bell: yes}
  - {title: Three, by_itself: no}
counters: {dread: {start: 0}}
"""


def timeline(events):
    return [(each["at"], each["text"]) for each in events.of("said")]


@pytest.fixture
def acts(written):
    table = Seated(written(ACTS))
    table.sounds = Effects(table, OpenSound)
    table.type("next step")
    return table


def test_one_command_runs_every_step_and_cue_on_time(acts):
    events = acts.wait(3600)
    assert timeline(events) == [
        (120, "The telephone rings."),
        (480, "Dread at 1."),
        (600, "Two."),
        (900, "Three."),
    ]
    assert events.cues == [("time_up", 600), ("bell", 600), ("time_up", 900)]
    assert [job.name for job in acts.sounds] == ["rain", "wind"]
    assert acts.state["step"] == "Three" and not events.of("heard")


def test_a_cue_for_the_game_master_is_shown_at_its_time_and_to_nobody_else(acts):
    acts.wait(359)
    assert "butler" not in repr(acts.snapshot.private.panels)
    acts.wait(1)
    assert "The butler lied." in repr(acts.snapshot.private.panels)
    assert "butler" not in repr(acts.loop.snapshot()) + repr(acts.events)


def test_a_spoken_cue_is_no_move_and_is_given_once(acts):
    acts.type("raise dread", "wait 3m")
    assert "dread" in acts.type("undo").said
    assert "telephone" not in acts.wait(60).said


def test_a_pause_and_added_time_carry_the_cues_and_the_end_along(acts):
    acts.type("pause the timer", "wait 100s", "resume the timer", "add two minutes")
    assert timeline(acts.wait(800)) == [(220, "The telephone rings."), (580, "Dread at 1."), (820, "Two.")]


def test_nothing_happens_during_a_stop_and_the_sound_comes_back_with_play(acts):
    acts.type("wait 1m", "stop the game")
    assert not acts.wait(3600).said
    acts.type("resume the game")
    assert [job.name for job in acts.sounds] == ["rain", "rain"]
    assert timeline(acts.wait(61)) == [(3720, "The telephone rings.")]


def test_a_dropped_scene_waits_for_the_table_and_a_cut_one_does_not(acts):
    acts.type("stop the game", "drop this scene")
    assert not acts.wait(3600).said and len(acts.sounds) == 1
    assert acts.type("next step", "cut the scene").said == "Three."


def test_undo_goes_back_past_what_came_by_itself_and_it_does_not_come_again(acts):
    acts.type("wait 11m", "undo", "undo")
    assert not acts.wait(3600).said and acts.state["step"] == "One"
    assert [job.name for job in acts.sounds] == ["rain", "wind", "rain"]
    assert "Two." in acts.type("resume the timer").said


def test_a_restart_waits_and_repeats_no_cue(acts, written):
    acts.wait(200)
    acts.close()
    again = Seated(written(ACTS))
    assert not again.wait(600).said
    again.type("resume the game")
    assert timeline(again.wait(400))[0] == (880, "Dread at 1.")


def test_a_step_waits_for_a_text_that_the_players_read(written):
    folder = written("steps: [{title: One, by_itself: yes, read: poem}, {title: Two}]")
    (folder / "readings").mkdir()
    (folder / "readings" / "poem.md").write_text("---\ntitle: Our Song\n---\n")
    table = Seated(folder)
    table.type("next step", "wait 10m")
    assert table.state["step"] == "One"


def test_the_class_runs_to_its_end_from_one_command(kind):
    table = Seated(kind("class"))
    table.type("next step")
    events = table.wait(601)
    assert table.state["phase"] == "over" and events.cues[:2] == [("bell", 420), ("time_up", 600)]
    assert "pause" not in table.events.said and "Sitting." not in table.events.said


def test_the_acts_follow_one_another(kind):
    table = Seated(kind("timed-acts"))
    table.type("next step", "wait 1h", "next step")
    starts = [at for at, text in timeline(table.wait(3600)) if text.startswith(("Act", "Afterwards"))]
    assert starts == [3600 + 15 * 60, 3600 + 35 * 60, 3600 + 45 * 60]
