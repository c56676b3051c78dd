"""Each limit in docs/hardware.md and docs/troubleshooting.md, just inside and just outside."""

import shutil
from types import SimpleNamespace

import numpy as np
import pytest

from companion.doctor import audio, files
from companion.doctor.report import Report
from companion.errors import FileError
from companion.settings import Speaking
from companion.signals.profile import load_profile


@pytest.mark.parametrize(
    ("field", "lowest", "highest"),
    [
        ("buttons: {stop: %d}", 2, 27),
        ("pixels: {count: %d}", 1, 32),
        ("pixels: {count: 1, chip_select: %d}", 0, 1),
        ("buzzer: {pin: 5, pitch: %d}", 200, 5000),
        ("buttons: {bounce_ms: %d}", 5, 100),
    ],
)
def test_the_ranges_of_a_profile(tmp_path, field, lowest, highest):
    def load(value):
        (tmp_path / "board.yaml").write_text(field % value)
        return load_profile(str(tmp_path / "board.yaml"))

    assert load(lowest) != load(highest)
    for value in (lowest - 1, highest + 1):
        with pytest.raises(FileError, match=f"line 1: .*{value}"):
            load(value)


@pytest.mark.parametrize(("allowed", "refused"), [(0, 1), (8_000, 7_999), (192_000, 192_001)])
def test_the_range_of_the_speaker_s_rate(allowed, refused):
    assert Speaking(speaker_rate=allowed).speaker_rate == allowed
    with pytest.raises(ValueError, match="speaker_rate must be between 8000 and 192000"):
        Speaking(speaker_rate=refused)


@pytest.mark.parametrize(("milliseconds", "faults"), [(399, 0), (401, 1)])
def test_the_longest_echo(milliseconds, faults, capsys):
    played = np.pad(audio.sweep(), (0, 16_000))
    bench = SimpleNamespace(
        sound=SimpleNamespace(speaker_ok=True, microphone_ok=True),
        record=lambda *_, **__: (np.roll(played, 16 * milliseconds), played),
    )
    audio.check_speaker(report := Report(), bench)
    assert (report.faults, f"{milliseconds} ms" in capsys.readouterr().out) == (faults, True)


@pytest.mark.parametrize(
    ("voice", "room", "finding"),
    [
        (-44.9, -70, "no clipping"),
        (-45.1, -70, "too faint"),
        (-30, -40.1, "no clipping"),
        (-30, -39.9, "hardly"),
    ],
)
def test_the_faintest_speech_and_the_loudest_room(voice, room, finding, capsys):
    square_wave = np.resize([1.0, -1.0], 32_000)
    audio.judge_level(Report(), square_wave * 10 ** (np.repeat([room, voice], 16_000) / 20), speaking=True)
    assert finding in capsys.readouterr().out


@pytest.mark.parametrize(("megabytes", "verdict"), [(19, "FAULT"), (20, "note"), (299, "note"), (300, "ok")])
def test_the_least_room_on_the_disk(megabytes, verdict, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=megabytes * 2**20))
    files.check_disk(Report())
    assert capsys.readouterr().out.split()[0] == verdict
