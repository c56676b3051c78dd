import numpy as np
import pytest
import soundfile

from companion.errors import FileError
from companion.speak import RATE
from companion.speak.background import load_loop
from tests.speak.playing import Playing, strength


def hum(path, hertz, seconds=4.013, rate=44_100):
    """It stops in mid-wave, and has silence at both ends."""
    wave = 0.5 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)
    soundfile.write(path, np.stack([np.pad(wave, rate // 2)] * 2, axis=1), rate)
    return load_loop(path)


def test_a_loop_fades_in_and_turns_without_a_click_or_a_gap(narrator, tmp_path):
    speaker = narrator(volume=10)
    speaker.play_background(hum(tmp_path / "a.flac", 50))
    sound = Playing(speaker).seconds(12)
    peak = np.abs(sound).max()
    assert np.abs(sound[: RATE // 10]).max() < peak / 10
    assert np.abs(np.diff(sound)).max() < 1.5 * peak * 2 * np.pi * 50 / RATE
    assert np.abs(sound[3 * RATE :]).reshape(-1, RATE // 2).max(axis=1).min() > peak / 4
    assert not speaker.speaking


def test_it_crossfades_sinks_under_speech_and_is_cut_by_the_stop(narrator, tmp_path):
    speaker = narrator(volume=10)
    playing, time = Playing(speaker), np.arange(RATE) / RATE
    low, high = (np.float32(0.05) * np.sin(2 * np.pi * hertz * time, dtype=np.float32) for hertz in (30, 40))
    speaker.play_background(low)
    playing.seconds(3)
    speaker.play_background(high)
    both = playing.seconds(2)[RATE:]
    assert min(strength(both, 30), strength(both, 40)) > 0.025
    alone = playing.seconds(2)[RATE:]
    assert (strength(alone, 30), strength(alone, 40)) == pytest.approx((0, 0.05), abs=0.001)
    speaker.say("The ground was wet, and nothing dried for days.")
    assert strength(playing.seconds(1.5)[RATE // 2 :], 40) == pytest.approx(0.05 / 3.16, abs=0.002)
    speaker.halt()
    playing.block()
    assert not playing.seconds(1).any()


def test_a_file_that_is_no_sound_is_refused_with_the_cause(tmp_path):
    (tmp_path / "a.ogg").write_bytes(b"OggS and no more")
    with pytest.raises(FileError, match="is damaged"):
        load_loop(tmp_path / "a.ogg")
    soundfile.write(tmp_path / "b.wav", np.zeros(50_000), RATE)
    with pytest.raises(FileError, match="less than a second"):
        load_loop(tmp_path / "b.wav")
