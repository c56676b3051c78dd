"""What comes out: the words, the silences, the loudness and the cues."""

import numpy as np
import pytest
import soxr

from companion.readings.delivery.steps import ANSWER_SECONDS, SETTLING_SECONDS
from companion.readings.delivery.timetable import spoken_seconds
from companion.settings import Speaking
from companion.speak import RATE
from companion.speak.cues import cue_sounds
from companion.speak.reports import Fault
from companion.speak.sound import LOUDNESS, at_pace, loudness
from companion.speak.voices import render
from tests.speak.playing import FACT, MEDITATION, POEM, Playing, silences, strength
from tests.transcribe import transcribe


def played(narrator, text=None, reading=None):
    narrator.say(text) if text else narrator.read(reading)
    return Playing(narrator).to_end()


@pytest.mark.parametrize("engine", ["piper", "pyttsx3"])
def test_each_engine_can_be_understood_and_is_equally_loud(own_cache, narrator, engine):
    playing = played(narrator(engine=engine, volume=10), "There are 2 minutes left in this scene.")
    heard = transcribe(soxr.resample(playing.sound, RATE, 16_000))
    assert "there are two minutes left" in heard.lower().replace("2", "two")
    assert loudness(playing.sound) == pytest.approx(LOUDNESS, abs=0.5)
    assert not playing.of(Fault)


def test_brackets_are_not_taken_as_phonemes(narrator):
    assert np.array_equal(played(narrator(), "[[hello]]").sound, played(narrator(), "hello,").sound)


def test_silences_keep_their_length_at_any_pace(narrator):
    for pace in (1, 1.4):
        sound = played(narrator(pace=pace, volume=10), reading=MEDITATION).sound
        assert silences(sound, 5) == pytest.approx([SETTLING_SECONDS, 10, ANSWER_SECONDS], abs=0.1)


def test_the_estimated_length_is_near_the_real_one(narrator):
    sound = played(narrator(), reading=MEDITATION).sound
    assert spoken_seconds(MEDITATION) == pytest.approx(len(sound) / RATE, rel=0.15)


def test_slower_stretches_readings_without_new_synthesis(own_cache, narrator):
    speaker = narrator()
    usual = played(speaker, reading=FACT).sound
    cached = set((own_cache / "speech").iterdir())
    speaker.configure(Speaking(pace=0.8))
    assert len(played(speaker, reading=FACT).sound) == pytest.approx(len(usual) / 0.8, rel=0.02)
    assert set((own_cache / "speech").iterdir()) == cached


@pytest.mark.parametrize("pace", [0.7, 1.4])
def test_a_change_of_pace_keeps_the_pitch(pace):
    tone = np.sin(2 * np.pi * 130 * np.arange(RATE) / RATE).astype(np.float32)
    assert strength(at_pace(tone, pace)[2000:8000], 130) == pytest.approx(1, abs=0.05)


def test_volume_changes_at_once(narrator):
    loud, turned_down = Playing(narrator(volume=10)), Playing(narrator(volume=10))
    for playing in (loud, turned_down):
        playing.narrator.read(POEM)
        playing.seconds(0.3)
    turned_down.narrator.configure(Speaking(volume=6))
    assert loudness(loud.seconds(1.5)[2000:]) - loudness(turned_down.seconds(1.5)[2000:]) == pytest.approx(10)


def test_every_cue_starts_and_ends_at_rest_and_none_is_louder_than_speech():
    sounds = cue_sounds()
    assert {"warning", "time_up", "tick", "refused", "bell", "chime", "stopped", "fault"} <= set(sounds)
    for sound in sounds.values():
        assert np.abs(sound[[0, 1, -2, -1]]).max() < 0.001
        assert LOUDNESS - 10.5 < loudness(sound) < LOUDNESS + 0.5


def test_a_timer_is_heard_at_once_over_a_reading_and_does_not_clip(narrator):
    playing = Playing(narrator(volume=10))
    playing.narrator.read(POEM)
    playing.seconds(0.2)
    playing.narrator.cue("time_up")
    playing.narrator.cue("warning")
    assert strength(playing.seconds(0.1), 784) > 0.1
    assert np.abs(playing.to_end().sound).max() < 1
    assert playing.said[-1] == "Then it was morning."


def test_in_a_meditation_a_timer_is_a_soft_bell_and_a_refusal_is_nothing(narrator):
    playing = Playing(narrator(volume=10))
    playing.narrator.read(MEDITATION)
    playing.until("Lie still.").seconds(3)
    playing.narrator.cue("refused")
    playing.narrator.cue("fault")
    assert not playing.seconds(1).any()
    playing.narrator.cue("time_up")
    assert LOUDNESS - 12 < loudness(playing.seconds(3)) < LOUDNESS - 8


def test_a_sentence_that_the_voice_would_gabble_is_spoken_by_clauses(voices):
    text = "Hundreds of thousands have fallen, and it still goes on, for one cellar, one stump,"
    sound = render(f"{text} one heap of earth at a time.", "en_US-john-medium", speed=0.86)
    assert "one stump" in transcribe(soxr.resample(sound, RATE, 16_000)).lower()
