"""Scenes in which the companion's own voice, and its buzzer, come back into the microphone."""

from dataclasses import replace

import numpy as np
import soxr

from benchmarks.hearing.rooms import Scene, add, at_level, hiss, loudness, retuned, seat, through
from benchmarks.hearing.voices import ESPEAK, JOHN, LINDA, rulebook_sentences, spoken
from companion.listen.sound import RATE

INTERRUPTIONS = (("Stop the game.", "stop_the_game"), ("Companion, be quiet.", "quiet"))


def narrated(name, seed, clips, gap=0.4):
    """Each (text, samples) through a harsh speaker and a room, 50 to 300 ms late, on a drifting clock."""
    random = np.random.default_rng(seed)
    played = np.zeros(int(sum(len(clip) + gap * RATE for _, clip in clips)) + 3 * RATE, np.float32)
    said, at = [], 0.3
    for text, clip in clips:
        add(played, at_level(clip, 6), at)
        said.append((at, text))
        at += len(clip) / RATE + gap
    drifted = soxr.resample(np.tanh(1.5 * played), RATE, RATE * (1 + random.uniform(-100e-6, 100e-6)))
    echo = np.zeros_like(played)
    add(echo, through(drifted, seat(random, direct=(6, 15))), random.uniform(0.05, 0.3))
    return Scene(name, at_level(echo, 0) + hiss(random, len(played), -35), [], played, said)


def under(scene, background, seed=0):
    """With a sound from the speaker all through it, 10 dB below the players, as it is below the narrator."""
    played = narrated(scene.name, seed, [("", np.resize(background, len(scene.sound)))])
    level = np.median(
        [loudness(scene.sound[int(e["start"] * RATE) : int(e["end"] * RATE)]) for e in scene.expect]
    )
    echo = played.sound[: len(scene.sound)] * level / loudness(played.sound) * 10 ** (-10 / 20)
    return replace(
        scene, sound=scene.sound + echo.astype(np.float32), played=played.played[: len(scene.sound)]
    )


def _interrupt(scene, random, text, intent, voice, at):
    clip = retuned(spoken(text, voice), random.uniform(0.9, 1.1))
    add(scene.sound, at_level(through(clip, seat(random)), 0), at)
    scene.expect.append(
        {
            "text": text,
            "voice": voice,
            "intent": intent,
            "slots": {},
            "start": at,
            "end": at + len(clip) / RATE,
        }
    )


def _buzzer(random, seconds):
    """An active buzzer's whistle or a passive one's square wave, in beeps."""
    time = np.arange(int(seconds * RATE)) / RATE
    pitch = random.choice([random.uniform(2000, 3200), random.uniform(440, 880)])
    tone = sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, int(7500 / pitch) + 1, 2))
    return at_level(through(tone * (time % 0.7 < 0.5), seat(random)), 0)


def interrupted(seed, count=12, voices=(LINDA, JOHN, LINDA, ESPEAK[0], LINDA)):
    """Each interruption is as loud as the narration. The buzzer, as loud again, sounds over every third."""
    random, clips = np.random.default_rng(seed), []
    for text in rulebook_sentences()[2 * random.integers(300) :: 2]:
        if sum(len(clip) for _, clip in clips) < (3.5 * count + 1) * RATE:
            clips.append((text, spoken(text, JOHN)))
    scene = narrated("interrupted", seed, clips)
    for number in range(count):
        at = 2 + 3.5 * number
        _interrupt(scene, random, *INTERRUPTIONS[number % 2], voices[number % len(voices)], at)
        if number % 3 == 2:
            add(scene.sound, _buzzer(random, 2.4), at - 0.4)
            scene.expect[-1]["buzzer"] = True
    return scene


def answered(seed, count=8):
    """A command, bare or addressed, starts just as each reply ends."""
    random = np.random.default_rng(seed)
    replies = [
        (text, spoken(text, JOHN)) for text in rulebook_sentences()[2 * random.integers(300) :: 2][:count]
    ]
    scene = narrated("answered", seed, [(text, clip[: 4 * RATE]) for text, clip in replies], gap=3)
    for number, ((at, _), (_, clip)) in enumerate(zip(scene.said, replies, strict=True)):
        text, intent = (("Use the weapon.", "use_weapon"), ("Companion, draw.", "draw"))[number % 2]
        _interrupt(
            scene, random, text, intent, LINDA, at + min(4, len(clip) / RATE) + random.uniform(0.2, 0.4)
        )
    return scene
