"""The command line and its JSON lines, which outside programs rely on."""

from pathlib import Path

import pytest
import soundfile

from companion.settings import Settings
from companion.store.preferences import load_settings


@pytest.fixture
def play(companion):
    def run(game, *lines, flags=()):
        return companion("play", game, "--script", "-", "--json", *flags, typed="\n".join(lines))

    return run


def test_a_script_gives_a_state_at_the_start_and_last_after_every_line_but_a_blank(play):
    run = play("cold-soldier", "draw", "", "   ", "gibberish", "wait 90s", "Companion, draw.")
    assert (run.code, run.err) == (0, "")
    kinds = " ".join(event["event"] for event in run.events())
    assert kinds == "said state heard said state refused said state state heard said state"
    assert [state["at"] for state in run.events("state")] == [0, 0, 0, 90, 90]
    assert run.events("heard")[0] == {"at": 0, "event": "heard", "intent": "draw", "slots": {}}
    assert {"game": "cold-soldier", "moves": 2, "stopped": False}.items() <= run.state.items()


def test_the_same_seed_gives_the_same_game_and_another_does_not(play):
    said = [play("cold-soldier", "draw", "draw", flags=["--new", "--seed", seed]).said for seed in (1, 1, 2)]
    assert said[0] == said[1] != said[2]


def test_play_resumes_and_status_gives_the_state_of_the_game_last_played(play, companion):
    assert companion("status", "--json").state["game"] is None
    play("dulce", "next set", "yes")
    left = play("cold-soldier", "draw").state
    assert companion("status", "--json").events() == [left]
    assert companion("play", "--script", "-", "--json").state == left
    assert play("dulce").state["set"] == 1
    assert companion("status", "--json").state["game"] == "dulce"


def test_the_phrases_of_dulce_give_their_intents_and_slots(play):
    run = play(
        "dulce",
        *("next set", "yes", "start the scene", "heroic effort for Tom", "fact played by Rupert"),
        *("Charles takes harm to lust for life", "set a timer for 5 minutes", "how much time is left"),
        *("be quiet", "where are we", "cut the scene"),
    )
    assert [(event["intent"], event["slots"]) for event in run.events("heard")] == [
        ("next_set", {}),
        ("yes", {}),
        ("start_scene", {}),
        ("heroic_effort", {"character": "tom"}),
        ("fact_played", {"character": "rupert"}),
        ("take_harm", {"character": "charles", "track": "lust for life"}),
        ("start_timer", {"minutes": 5}),
        ("time_left", {}),
        ("quiet", {}),
        ("status", {}),
        ("cut_scene", {}),
    ]
    assert run.events("state")[3]["phase"] == "war_scene"


def test_a_script_loads_no_model_and_opens_no_device(companion, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    run = companion("play", "dulce", "--script", "-", typed="next set\nyes\n")
    imported = {line.split("|")[-1].strip().split(".")[0] for line in run.err.splitlines()}
    assert "hassil" in imported
    assert not imported & {
        "onnxruntime",
        "vosk",
        "sounddevice",
        "gpiozero",
        "piper",
        "aiohttp",
    }


def test_a_script_saved_by_notepad_plays(companion, tmp_path):
    script = tmp_path / "script.txt"
    script.write_bytes("draw\r\nwhat’s on the table\r\n".encode("utf-16"))
    assert len(companion("play", "cold-soldier", "--script", script, "--json").events("heard")) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "cold-solider", "--script", "-"], "did you mean 'cold-soldier'"),
        (["play", "dulce", "--script", "nowhere.txt"], "nowhere.txt"),
        (["play", "dulce", "--audio-in", __file__], "test_contract.py"),
        (["play", "dulce", "--script", "-", "--audio-out", "/nowhere/out.wav"], "cannot be written"),
        (["play", "~nobody-of-that-name/pack", "--script", "-"], "no game called"),
        (["play", "dulce", "--script", ""], "cannot be read"),
        (["play", "x" * 300, "--script", "-"], "too long"),
        (["timer", "2s", "--audio-out", "/dev/full"], "cannot be written"),
        (["read", "nowhere.md"], "no such file"),
        (["read", "in-the-wire"], "no reading"),
        (["timer", "twelve"], "not a length of time"),
        (["timer", "5m", "--warn", "10m"], "--warn"),
        (["saves", "export", "9"], "no saved game 9"),
        (["say", "draw"], "no companion is running"),
    ],
)
def test_a_bad_argument_exits_2_with_one_message_and_saves_nothing(companion, data_dir, arguments, cause):
    run = companion(*arguments)
    assert (run.code, run.out, len(run.err.splitlines())) == (2, "", 1)
    assert cause in run.err
    assert not list(data_dir.glob("saves/*"))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("replies: brief\nspeaking:\n  volume: 11\n", "line 3: volume must be between 1 and 10"),
        (
            "listning:\n  mode: wake\n",
            "line 1: 'listning' is not known in the file; did you mean 'listening'?",
        ),
        ("house_rules:\n  dulce:\n    no_such_rule: yes\n", "line 3: 'no_such_rule' is not known"),
    ],
)
def test_a_broken_setting_is_named_with_its_file_and_line(play, data_dir, settings, cause):
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text(settings)
    run = play("dulce")
    assert (run.code, run.out) == (2, "")
    assert f"settings.yaml, {cause}" in run.err


def test_a_timer_alone_sounds_its_two_cues_when_they_are_due(companion, tmp_path):
    run = companion("timer", "6s", "--warn", "3s", "--json", "--audio-out", tmp_path / "out.wav")
    assert [(cue["name"], cue["at"]) for cue in run.events("cue")] == [("warning", 3), ("time_up", 6)]
    samples, rate = soundfile.read(tmp_path / "out.wav")
    assert [abs(samples[rate * at : rate * (at + 1)]).max() > 0.01 for at in (1, 3, 5, 6)] == [0, 1, 0, 1]


def test_read_speaks_a_file_into_a_wav(companion, tmp_path):
    (tmp_path / "note.txt").write_text("The lamp is lit.")
    run = companion("read", tmp_path / "note.txt", "--json", "--audio-out", tmp_path / "out.wav")
    assert run.said.endswith("The lamp is lit.")
    assert soundfile.info(tmp_path / "out.wav").duration > 0.8


def test_a_chronicle_keeps_text_as_text_and_secrets_and_stops_to_itself(play, companion):
    memory = "<b>*not* [a](link)</b>"
    lines = ("agenda: to drown the valley", "draw", "draw", f"remember: {memory}", "draw")
    play("cold-soldier", *lines, "stop the game", "resume the game", "end the turn")
    public, private = companion("saves", "export", 1).out, companion("saves", "export", 1, "--secrets").out
    assert r"\<b\>\*not\* \[a\](link)\</b\>" in public
    assert "drown" in private
    assert "drown" not in public
    assert "stop" not in private.lower()


def test_saves_are_listed_resumed_and_deleted_only_after_asking(play, companion):
    play("cold-soldier", "draw")
    play("cold-soldier", "draw", "draw", flags=["--new"])
    companion("saves", "resume", 1)
    assert play("cold-soldier").state["moves"] == 1
    companion("saves", "delete", 2, typed="\n")
    assert len(companion("saves").out.splitlines()) == 2
    companion("saves", "delete", 2, typed="y\n")
    assert [line[:4] for line in companion("saves").out.splitlines()] == ["*  1"]


def test_notes_for_the_whole_evening_need_no_game_and_never_reach_play(play, companion):
    assert "latrine" in companion("notes", "dulce", "--all").out
    assert "latrine" not in play("dulce", "next set", "yes", *["next step"] * 20).out


def test_the_settings_page_shows_the_defaults(data_dir):
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text()
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text(page.split("```yaml\n")[1].split("```")[0])
    assert load_settings() == Settings()


@pytest.mark.parametrize("command", [["read"], ["play", "dulce", "--script"]])
def test_audio_out_never_overwrites_the_input(companion, tmp_path, command):
    (text := tmp_path / "mine.txt").write_text("The lamp is lit.")
    assert companion(*command, text, "--audio-out", text).code == 2
    assert text.read_text() == "The lamp is lit."


def test_status_shows_a_stop_between_games(companion):
    companion("play", "--script", "-", typed="stop the game")
    assert companion("status", "--json").state["stopped"]
