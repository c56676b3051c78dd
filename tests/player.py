"""Builds a recording for `--audio-in` from spoken lines, leaving room after each for its reply."""

import os
import tempfile
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

import soundfile

from companion import speak
from companion.demo.player import VOICE, spoken
from companion.files.durations import parse_duration
from companion.listen.sound import RATE, silence
from companion.speak.voices import Voice
from tests.seated import Seated

# The listener needs a pause to decide in, and the same command twice within three seconds counts once.
PAUSE = 3.0
_voiced = cache(spoken)


@contextmanager
def _data_dir_with(settings):
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, COMPANION_DATA_DIR=folder):
        Path(folder, "settings.yaml").write_text(settings)
        yield


def record(path, game, lines, *, seed=0, voice=VOICE, settings=""):
    """Write a new game's `lines` to `path` as speech, and return the events that they give when typed.

    `wait 10m` is silence. `lines` may be a function of the `Seated` table that yields them as play goes on.
    The replies are timed by playing them once, which also leaves them in the speech cache.
    """
    assert voice != speak.DEFAULT_VOICE and (voice.startswith("pyttsx3") or not Voice("piper", voice).lacks())
    with (
        _data_dir_with(settings),
        closing(Seated(game, seed, mode="lockstep")) as seated,
        soundfile.SoundFile(path, "w", RATE, 1) as recording,
    ):

        def wait(seconds):
            """At least this long, and until the companion has finished."""
            end = seated.loop.now + seconds
            while seated.table.narrator.speaking or seated.loop.now < end:
                seated.table.narrator.pull(speak.RATE // 2)
                seated.loop.step(seated.loop.now + 0.5)
                recording.write(silence(0.5))

        def await_reply():
            wait(0)
            wait(PAUSE)

        await_reply()
        for line in lines(seated) if callable(lines) else lines:
            if line.startswith("wait "):
                wait(parse_duration(line.removeprefix("wait ")))
                continue
            words = _voiced(f"{line[0].upper()}{line[1:]}.", voice)
            recording.write(words)
            seated.loop.step(seated.loop.now + len(words) / RATE)
            seated.type(line)
            await_reply()
        return seated.events


def commands(events):
    return [(event["intent"], event["slots"]) for event in events if event["event"] == "heard"]
