"""Kokoro is optional, so the choice of voice is tested on its cache, and the model only where it is there."""

import numpy as np
import pytest
import soxr

from companion.readings.delivery.steps import DELIVERY
from companion.settings import Speaking, Voices
from companion.speak import KOKORO_SPEAKER, RATE
from companion.speak.cache import SpeechCache
from companion.speak.narrator import render_with_kokoro
from companion.speak.voices import Order, Voice, synthesise
from tests.speak.playing import FACT, Playing, strength
from tests.transcribe import transcribe

VOICE = Voice("kokoro", KOKORO_SPEAKER)
CHOSEN = Voices(prose="kokoro")


def test_a_reading_is_kokoros_only_when_all_of_it_is_rendered(own_cache, narrator):
    def read(**settings):
        speaker = narrator(volume=10, **settings)
        speaker.read(FACT)
        return Playing(speaker).to_end().sound

    def rendered(words):
        tone = 0.2 * np.sin(2 * np.pi * 3000 * np.arange(RATE) / RATE)
        SpeechCache(own_cache / "speech", 10).store(Order(VOICE, words, DELIVERY["fact"].speed), tone)

    piper = read(voices=Voices(prose="en_US-john-medium"))
    rendered("The ground was wet.")
    assert np.array_equal(read(voices=CHOSEN), piper)
    rendered("Nothing dried.")
    sound = read(voices=CHOSEN)
    second = round((1 + DELIVERY["fact"].sentence) * RATE)
    assert [strength(sound[at : at + RATE], 3000) for at in (0, second)] == pytest.approx(
        [0.2, 0.2], abs=0.01
    )


def test_rendering_without_the_model_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path))
    (fault,) = render_with_kokoro(Speaking(voices=CHOSEN), [FACT], lambda done, total: None)
    assert "companion setup kokoro" in fault
    assert render_with_kokoro(Speaking(), [FACT], lambda done, total: None) == []


@pytest.mark.skipif(VOICE.lacks() is not None, reason="run `companion setup kokoro`")
def test_kokoro_is_understood():
    sound = synthesise(Order(VOICE, "The ground was wet."))
    assert "ground was wet" in transcribe(soxr.resample(sound, RATE, 16_000), "whisper-base")
