"""Dulce from a recording, in a voice that is not the narrator's. The demo is a whole game of Cold Soldier."""

from tests.player import commands, record

ESPEAK = "speaking: {engine: pyttsx3}"  # Piper would take minutes over these replies; the demo's test has it


def play_back(companion, game, lines, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.yaml").write_text(ESPEAK)
    typed = record(tmp_path / "table.flac", game, lines, seed=1, settings=ESPEAK)
    run = companion("play", game, "--seed", 1, "--audio-in", tmp_path / "table.flac", "--json", timeout=900)
    assert run.code == 0, run.err
    assert commands(run.events()) == commands(typed)
    assert run.said == typed.said
    assert not run.events("refused")
    return run


def test_a_war_scene_of_dulce(companion, tmp_path):
    # This voice clips the start of a lone "yes", which Whisper then writes as "this" one time in three.
    lines = (
        *("next set", "yes please", "start the scene"),
        *("fact played by Rupert", "heroic effort for Tom", "set a timer for one minute", "wait 1m"),
        *("cut the scene", "all facts played"),
    )
    run = play_back(companion, "dulce", lines, tmp_path)
    (started,) = (event["at"] for event in run.events("heard") if event["intent"] == "start_timer")
    assert ("time_up", 60) in [(event["name"], round(event["at"] - started)) for event in run.events("cue")]
