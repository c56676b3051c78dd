"""Simulated rooms, and scenes of people talking in them."""

from dataclasses import dataclass, field

import numpy as np
import soxr

from benchmarks.hearing.voices import ESPEAK, FLITE, JOHN, LINDA, rulebook_sentences, spoken, table_talk
from companion.listen.sound import RATE


@dataclass
class Scene:
    name: str
    sound: np.ndarray
    expect: list = field(default_factory=list)
    played: np.ndarray | None = None
    said: list = field(default_factory=list)  # (seconds, text) of our own sentences
    wake_word: str = "companion"

    @property
    def seconds(self):
        return len(self.sound) / RATE


def loudness(sound):
    """Of the loudest 128 ms, as the labelled scenes measure it."""
    spans = np.pad(sound, (0, -len(sound) % 2048)).reshape(-1, 2048)
    return float(np.sqrt(np.square(spans).mean(axis=1).max()))


def at_level(sound, decibels):
    return (sound * 0.1 * 10 ** (decibels / 20) / max(loudness(sound), 1e-9)).astype(np.float32)


def seat(random, direct=(3, 12)):
    """An impulse response: the direct sound, and a tail that decays by 60 dB in 0.25 to 0.6 s."""
    length = int(random.uniform(0.25, 0.6) * RATE)
    tail = random.normal(size=length) * 10 ** (-3 * np.arange(length) / length)
    tail = np.convolve(tail, [0.6, 0.3, 0.1])
    tail[:48] = 0
    tail *= 10 ** (-random.uniform(*direct) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail.astype(np.float32)


def through(sound, response):
    size = 1 << (len(sound) + len(response)).bit_length()
    whole = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)
    return whole[: len(sound) + len(response)].astype(np.float32)


def retuned(sound, factor):
    """Higher and faster, or lower and slower: another speaker, to a recogniser."""
    return soxr.resample(sound, RATE * factor, RATE, quality="LQ")


def hiss(random, count, decibels):
    return at_level(np.convolve(random.normal(size=count), np.ones(6), "same"), decibels)


def add(track, sound, at):
    piece = track[int(at * RATE) :][: len(sound)]
    piece += sound[: len(piece)]


def _talker(random, seconds, lines, gaps):
    track, seats, at = np.zeros(int(seconds * RATE), np.float32), [seat(random) for _ in range(5)], 0.5
    while at < seconds:
        voice = retuned(spoken(*next(lines)), random.uniform(0.88, 1.14))
        add(track, at_level(through(voice, seats[random.integers(5)]), random.uniform(-5, 0)), at)
        at += len(voice) / RATE + random.uniform(*gaps)
    return track


def _near_misses(random, lines):
    while True:
        voices = (JOHN, LINDA, JOHN, LINDA, *FLITE[:3], ESPEAK[random.integers(len(ESPEAK))])
        yield lines[random.integers(len(lines))], voices[random.integers(len(voices))]


def _book(first):
    sentences = rulebook_sentences()
    while True:
        first = (first + 1) % len(sentences)
        yield sentences[first], (JOHN, LINDA)[first % 2]


def talk(number, seconds=300, lines=None):
    """Scenes with no command, each in a room of its own.

    Of every five, two read on through the rulebooks, which takes 18 such scenes. One holds near misses
    between pauses, one has them overlap, and one has three more talkers behind.
    """
    random, kind = np.random.default_rng(number), number % 5
    if kind in (0, 3):
        readings = number // 5 * 2 + (kind == 3)
        sound = _talker(random, seconds, _book(readings * len(rulebook_sentences()) // 20), (0.2, 0.9))
    else:
        near_misses = _near_misses(random, lines or table_talk())
        sound = _talker(random, seconds, near_misses, (-0.4, 0.7) if kind == 2 else (0.2, 1.6))
    if kind == 4:
        behind = sum(_talker(random, seconds, _book(random.integers(999)), (0, 0.4)) for _ in range(3))
        sound += at_level(behind, -12)
    name = ("rulebooks", "near misses", "overlapping", "rulebooks", "loud")[kind]
    return Scene(name, sound + hiss(random, len(sound), random.uniform(-40, -22)))


def commands(seed, lines, voices, gap=1.5):
    """Each (text, intent, slots) in each voice, between pauses."""
    random, clips, expect, at = np.random.default_rng(seed), [], [], 1.0
    for voice in voices:
        response = seat(random)
        for text, intent, slots in lines:
            clip = retuned(spoken(text, voice), random.uniform(0.92, 1.08))
            clips.append((at_level(through(clip, response), 0), at))
            end = at + len(clip) / RATE
            expect.append(
                {"text": text, "voice": voice, "intent": intent, "slots": slots, "start": at, "end": end}
            )
            at = end + gap
    sound = hiss(random, int(at * RATE), -30)
    for clip, start in clips:
        add(sound, clip, start)
    return Scene("commands", sound, expect)
