"""Missing and damaged voices, and workers that die or hang."""

import os
import signal

import numpy as np
import psutil
import pytest

from companion.readings.delivery.steps import phrases_in, reading_steps
from companion.settings import Voices
from companion.speak import DEFAULT_VOICE, renderer, source
from companion.speak.reports import Fault
from tests.speak.playing import FACT, Playing
from tests.waiting import until


def spoken(narrator, text):
    """Without the blocks in which a live narrator waited."""
    narrator.say(text)
    playing = Playing(narrator)
    until(lambda: playing.seconds(0.2) is None or not narrator.speaking, timeout=120)
    return np.trim_zeros(playing.sound), [fault.message for fault in playing.of(Fault)]


def worker_of(narrator):
    until(
        lambda: (worker := narrator._source._synthesiser._worker) and worker.ready and not worker.pending, 120
    )
    return narrator._source._synthesiser._worker


@pytest.fixture
def model(own_cache):
    return own_cache / "voices" / f"{DEFAULT_VOICE}.onnx"


@pytest.mark.parametrize("content", [None, b"half a download"], ids=["missing", "damaged"])
def test_pyttsx3_stands_in_until_the_voice_is_back(model, narrator, monkeypatch, content):
    monkeypatch.setattr(renderer, "RETRY_SECONDS", 0)
    real = model.readlink()
    model.unlink()
    if content:
        model.write_bytes(content)
    speaker = narrator()
    sound, (fault,) = spoken(speaker, "Time is up. Go on.")
    assert DEFAULT_VOICE in fault
    assert np.array_equal(sound, spoken(narrator(engine="pyttsx3"), "Time is up. Go on.")[0])

    model.unlink(missing_ok=True)
    model.symlink_to(real)
    mended, faults = spoken(speaker, "Time is up. Go on.")
    assert len(mended) != len(sound)
    assert not faults


def test_a_chosen_voice_that_is_missing_gives_way_to_the_default(narrator):
    sound, (fault,) = spoken(narrator(voices=Voices(reply="en_GB-nobody")), "Go on.")
    assert "en_GB-nobody" in fault
    assert np.array_equal(sound, spoken(narrator(), "Go on.")[0])
    assert not spoken(narrator(voices=Voices(poem="en_GB-nobody")), "Go on.")[1]


def test_with_no_voice_at_all_the_text_is_still_reported(model, narrator, monkeypatch):
    model.unlink()
    monkeypatch.setattr("sys.executable", "/bin/false")
    speaker = narrator()
    speaker.read(FACT)
    playing = Playing(speaker).to_end()
    assert playing.said == ["The ground was wet.", "Nothing dried."]
    assert "install espeak-ng" in playing.of(Fault)[-1].message


def test_live_speech_survives_a_killed_and_then_a_hung_worker(own_cache, narrator, monkeypatch):
    live = narrator("live")
    os.kill(worker_of(live).pid, signal.SIGKILL)
    sound, faults = spoken(live, "Time is up.")
    assert not faults
    assert np.array_equal(sound, spoken(narrator(), "Time is up.")[0])

    worker = worker_of(live)
    hung = worker.pid
    os.kill(hung, signal.SIGSTOP)
    assert np.array_equal(spoken(live, "Time is up.")[0], sound), "what is cached needs no worker"

    # Only the order to the hung worker gets the shorter wait.
    with monkeypatch.context() as patch:
        patch.setattr(source, "PATIENCE_SECONDS", 0)
        live.say("Go on.")
        until(lambda: worker.pending)
    live.cue("tick")
    assert Playing(live).block().any(), "cues do not wait for speech"
    sound, (fault,) = spoken(live, "")
    assert "stopped answering" in fault
    assert sound.any()
    assert not psutil.pid_exists(hung)
    assert live.healthy


def test_rendering_ahead_has_the_lowest_priority_and_needs_no_second_worker(own_cache, narrator):
    before = set(psutil.Process().children())
    live = narrator("live")
    phrases = list(phrases_in(reading_steps(FACT)))
    live._source.prepare(phrases)
    until(lambda: len(list((own_cache / "speech").glob("*.flac"))) == len(phrases), 600)
    (worker,) = set(psutil.Process().children()) - before
    assert worker.nice() < 19 and 19 in [
        os.getpriority(os.PRIO_PROCESS, each.id) for each in worker.threads()
    ]
    assert live.healthy
    live.close()
    assert set(psutil.Process().children()) <= before
