"""Puts dry speech at a table: a voice of another size, a room, other talk, noise and a cheap microphone."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.random import Generator
from scipy import signal

from benchmarks.hearing.rooms import at_level, retuned, seat
from benchmarks.hearing.voices import SHARED
from companion.listen.recording import whole_recording
from companion.listen.sound import RATE, Samples
from training.lines import CORPUS
from training.speech import Utterance


@cache
def _rooms() -> list[Samples]:
    """Measured impulse responses, from the direct sound on."""
    whole = (whole_recording(path) for path in sorted((CORPUS / "rooms").iterdir()))
    return [each[max(np.abs(each).argmax() - 16, 0) :][:RATE] for each in whole]


def seated(sound: Samples, random: Generator, direct: tuple[float, float] = (-2, 15)) -> Samples:
    """In a measured room, a simulated one or none, with the room's ringing after it."""
    if (kind := random.random()) < 0.35:
        room = retuned(_rooms()[random.integers(len(_rooms()))], random.uniform(0.9, 1.1))
        sound = signal.fftconvolve(sound, room)
    elif kind < 0.87:
        sound = signal.fftconvolve(sound, seat(random, direct))
    return np.asarray(at_level(sound, 0), np.float32)


def coloured(sound: Samples, random: Generator) -> Samples:
    """A tilt and a resonance, and sometimes little treble or bass."""
    angle = random.uniform(0.05, 0.7) * np.pi
    zeros, poles = ([1, -2 * radius * np.cos(angle), radius**2] for radius in random.uniform(0.55, 0.7, 2))
    sound = signal.lfilter(np.convolve(zeros, [1, random.uniform(-0.6, 0.2)]), poles, sound)
    if random.random() < 0.12:
        sound = signal.lfilter(
            *signal.butter(2, [random.uniform(60, 350), random.uniform(3000, 7500)], "band", fs=RATE), sound
        )
    return np.asarray(sound, np.float32)


def _clatter(random: Generator) -> Samples:
    """Cups, cutlery and dice: knocks that ring at a few pitches, over a hum or a running tap."""
    track = np.zeros(20 * RATE + RATE)
    moments = np.arange(RATE // 2) / RATE
    for start in random.integers(0, 20 * RATE, random.integers(15, 120)):
        rings = np.sin(2 * np.pi * np.exp(random.uniform(5.3, 8.9, (4, 1))) * moments).sum(axis=0)
        knock = 3 * random.normal(size=len(moments)) * np.exp(-moments / random.uniform(0.002, 0.04))
        ring = rings * np.exp(-moments / random.uniform(0.005, 0.12))
        track[start : start + len(moments)] += random.random() ** 2 * (knock + ring)
    steady = signal.lfilter([1], [1, -random.uniform(0, 0.98)], random.normal(size=len(track)))
    return np.asarray(at_level(track, 0) + at_level(steady, random.uniform(-25, 0)), np.float32)[: 20 * RATE]


@cache
def _noises() -> list[Samples]:
    random = np.random.default_rng(0)
    recorded = [whole_recording(path)[: 90 * RATE] for path in sorted((SHARED / "sounds").rglob("*.ogg"))]
    return [*recorded, *(seated(_clatter(random), random) for _ in range(24))]


class Backgrounds:
    def __init__(self, talk: Sequence[Utterance], random: Generator, seconds: int = 600) -> None:
        self._talkers = [self._talker(talk, random, seconds) for _ in range(12)]

    @staticmethod
    def _talker(talk: Sequence[Utterance], random: Generator, seconds: int) -> Samples:
        track, at = np.zeros((seconds + 20) * RATE, np.float32), 0
        while at < seconds * RATE:
            dry = retuned(talk[random.integers(len(talk))].sound, random.uniform(0.88, 1.14))
            heard = seated(dry, random, (-4, 10))
            track[at : at + len(heard)] += heard
            at += len(dry) + int(random.uniform(-0.2, 0.3) * RATE)
        return track[: seconds * RATE]

    def talk(self, random: Generator, count: int, talkers: int, decibels: float) -> Samples:
        chosen = random.choice(len(self._talkers), talkers, replace=False)
        return at_level(sum(_stretch(self._talkers[each], random, count) for each in chosen), decibels)

    def noise(self, random: Generator, count: int, decibels: float) -> Samples:
        return at_level(_stretch(_noises()[random.integers(len(_noises()))], random, count), decibels)


def _stretch(track: Samples, random: Generator, count: int) -> Samples:
    start = random.integers(len(track))
    return track.take(np.arange(start, start + count), mode="wrap")
