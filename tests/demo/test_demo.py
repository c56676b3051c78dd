import soundfile

from companion.listen.recording import whole_recording
from companion.listen.sound import RATE
from tests.transcribe import transcribe


def test_the_demo_plays_to_the_end_and_keeps_both_voices(companion, data_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = companion("play", "--demo", "--json", timeout=900)
    assert run.code == 0, run.err
    assert run.state["phase"] == "over"
    assert not run.events("refused")
    assert not data_dir.exists()

    heard = run.events("heard")
    assert {"deal_obstacle", "use_weapon", "stop_the_game", "resume", "remember"} <= {
        e["intent"] for e in heard
    }
    # Every line was heard the first time, but for the two that are only table talk.
    assert run.err.count("Player: ") == len(heard) + 2

    assert soundfile.info(tmp_path / "companion-demo.wav").duration >= run.state["at"]
    first = round(heard[0]["at"] * RATE)
    sound = whole_recording(tmp_path / "companion-demo.wav")
    # Apart, because Whisper stops writing at a change of speaker.
    assert "obstacle" in transcribe(sound[first - 3 * RATE : first]).lower()
    reply = transcribe(sound[first : first + 6 * RATE]).lower()
    assert "obstacle" in reply
    assert "spades" in reply


def test_without_the_model_the_demo_says_how_to_get_it(companion, tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path / "empty"))
    run = companion("play", "--demo", "--audio-out", tmp_path / "demo.wav")
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert "companion setup" in run.err
    assert not (tmp_path / "demo.wav").exists()


def test_the_demo_refuses_another_game(companion):
    run = companion("play", "dulce", "--demo")
    assert run.code == 2
    assert "Cold Soldier only" in run.err
