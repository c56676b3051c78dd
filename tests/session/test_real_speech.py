"""Order and timing where speech takes time."""

from companion.runtime.recording import speaking_clock
from tests.seated import Seated


def test_a_question_that_breaks_into_a_reading_lapses_while_it_goes_on():
    seated = Seated("cold-soldier", mode="lockstep")
    table = seated.table
    seated.type("be quiet", "read the poem", "end the evening")
    assert seated.state["legal"] == ["yes", "no"]
    seated.wait(16)
    assert table.narrator.reading
    assert seated.type("yes").refused
    seated.close()


def test_in_a_script_the_state_follows_all_that_is_spoken(companion, tmp_path):
    flags = ("--script", "-", "--json", "--audio-out", tmp_path / "out.wav")
    (tmp_path / "data" / "readings").mkdir(parents=True)
    (tmp_path / "data" / "readings" / "lamp.txt").write_text("The lamp is lit. The door is shut.")
    run = companion("play", *flags, typed="read lamp\nbe quiet\n")
    kinds = [event["event"] for event in run.events()]
    assert kinds.count("said") > 2
    assert [kind for kind in kinds if kind != "said"] == ["state", "heard", "state", "heard", "state"]
    assert kinds[-3:] == ["state", "heard", "state"]


def test_once_resumed_it_no_longer_says_that_the_game_is_stopped():
    seated = Seated(mode="lockstep")
    seated.type("stop the game", "what can I say", "resume the game")
    seated.loop.run(speaking_clock(seated.table, None))
    seated.close()
    assert seated.events.said == "We go on."
