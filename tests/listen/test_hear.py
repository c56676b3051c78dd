import json

import numpy as np
import pytest
import soundfile
import soxr

from companion.errors import FileError
from companion.listen.convert import convert
from companion.listen.recording import whole_recording
from companion.listen.sound import RATE
from tests.transcribe import transcribe


def test_hear_prints_a_line_for_each_command(companion, table, tmp_path):
    first = table.sound(0.5, "Companion, set a timer for five minutes.")
    sound = np.concatenate(
        [first, table.sound(1, "The rats are as big as cats.", 1, "Heroic effort for Tom.")]
    )
    soundfile.write(
        tmp_path / "table.mp3", np.stack([soxr.resample(sound, RATE, 44_100)] * 2, axis=1), 44_100
    )
    run = companion("hear", "--game", "dulce", tmp_path / "table.mp3")
    lines = [json.loads(line) for line in run.out.splitlines()]
    assert (run.code, run.err) == (0, "")
    assert [(line["intent"], line["slots"]) for line in lines] == [
        ("start_timer", {"minutes": 5}),
        ("heroic_effort", {"character": "tom"}),
    ]
    assert 0.5 < lines[0]["at"] < len(first) / RATE + 1


def test_hear_names_a_file_that_is_not_a_recording(companion, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    run = companion("hear", "--game", "dulce", tmp_path / "notes.wav")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert "notes.wav: this is not a recording" in run.err


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8000, 1, "PCM_U8"),
        ("a.wav", 96_000, 6, "FLOAT"),
        ("a.flac", 44_100, 2, None),
        ("a.ogg", 48_000, 2, "OPUS"),
    ],
)
def test_any_recording_becomes_the_same_sound(tmp_path, name, rate, channels, subtype):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)
    soundfile.write(tmp_path / name, np.stack([tone] * channels, axis=1), rate, subtype)
    sound = whole_recording(tmp_path / name)
    assert (len(sound), sound.dtype, np.abs(np.fft.rfft(sound)).argmax()) == (2 * RATE, np.float32, 880)


def test_each_kind_of_bad_file_has_its_own_cause(tmp_path):
    (tmp_path / "empty.wav").touch()
    soundfile.write(tmp_path / "cut.flac", np.random.default_rng(0).uniform(-1, 1, 4 * RATE), RATE)
    (tmp_path / "cut.flac").write_bytes((tmp_path / "cut.flac").read_bytes()[:80_000])
    causes = {
        "empty.wav": "is empty",
        "absent.wav": "no such file",
        "": "a folder",
        "cut.flac": "damaged after 2 s",
    }
    for name, cause in causes.items():
        with pytest.raises(FileError, match=cause):
            whole_recording(tmp_path / name)


def test_free_text_is_transcribed(table):
    assert "walked home in the rain" in transcribe(table.sound("We walked home in the rain.")).lower()
    assert transcribe(table.sound(2)) == ""


def test_a_failed_conversion_leaves_the_old_model(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "kept").touch()
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text("{}")
    with pytest.raises(FileError, match=r"model\.safetensors"):
        convert(tmp_path, tmp_path / "model")
    assert (tmp_path / "model" / "kept").exists()
