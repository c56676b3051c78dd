"""Whole games from a recording, in a voice that is not the narrator's."""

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


def test_a_whole_game_of_cold_soldier(companion, tmp_path):
    def lines(seated):
        yield from ("draw", "draw", "use the weapon", "remember", "draw", "end the turn")
        while "call the endgame" not in seated.state["legal"]:
            yield seated.state["legal"][0]
        yield from ("call the endgame", "agreed", "a regret", "draw")

    run = play_back(companion, "cold-soldier", lines, tmp_path)
    assert run.state["phase"] == "over"


def test_the_first_set_of_dulce(companion, tmp_path):
    def lines(seated):
        yield from ("next set", "yes", "start the scene", "fact played by Rupert", "heroic effort for Tom")
        yield from ("set a timer for one minute", "wait 1m", "cut the scene", "all facts played")
        while seated.state["set"] == 1 and "next set" not in seated.state["legal"]:
            yield "next step" if "next step" in seated.state["legal"] else seated.state["legal"][0]

    run = play_back(companion, "dulce", lines, tmp_path)
    (started,) = (event["at"] for event in run.events("heard") if event["intent"] == "start_timer")
    assert ("time_up", 60) in [(event["name"], round(event["at"] - started)) for event in run.events("cue")]
