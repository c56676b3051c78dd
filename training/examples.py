"""Windows of table sound, with the phonemes of the nearest voices. The same seed gives the same window."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from benchmarks.hearing.rooms import at_level, retuned
from companion.listen.features import BANDS, HOP, OVERLAP, Floats, following_the_voice, mel_power
from companion.listen.phonemes import PHONEMES
from companion.listen.sound import RATE, Samples
from companion.listen.spotter_model import LEAD_IN, MEMORY, MOST_POSITIONS, STEP, positions
from training.mixing import Backgrounds, coloured, seated
from training.network import TEACHER_WIDTH
from training.speech import Utterance
from training.teacher import taught

FRAMES = 112  # of 40 ms
SHARES = {"accents": 0.31, "readers": 0.33, "meetings": 0.02, "piper": 0.1, "flite": 0.06, "kokoro": 0.18}
_SAMPLES = (4 * FRAMES + LEAD_IN) * HOP + OVERLAP
_MIDDLE = 3 * HOP + 200  # the sample on which the first frame is centred


class Example(NamedTuple):
    mel: Floats
    positions: Floats
    seen: NDArray[np.bool_]
    timely: NDArray[np.bool_]
    phonemes: list[int]
    lesson: Floats  # zeros where the nearest voices are silent


class Examples:
    def __init__(self, sources: list[str], *, held_out: bool = False) -> None:
        self._speech = [[each for each in taught(name) if each.held_out == held_out] for name in sources]
        shares = np.array(
            [SHARES[name] * bool(some) for name, some in zip(sources, self._speech, strict=True)]
        )
        self._shares = shares / shares.sum()
        random = np.random.default_rng(0)
        self._behind = Backgrounds([self._any(random) for _ in range(3000)], random)

    def _any(self, random: Generator) -> Utterance:
        some = self._speech[random.choice(len(self._speech), p=self._shares)]
        return some[random.integers(len(some))]

    def _piece(self, random: Generator, room: float) -> Utterance | None:
        """The corpus is small. Runs of its words, in a new order each time, cannot be learnt by heart."""
        for _ in range(4):
            said = self._any(random)
            if said.spans:
                count = min(len(said.words), random.integers(1, 12))
                first = random.integers(len(said.words) - count + 1)
                while count > 1 and len(said.part(first, first + count).sound) > room:
                    count -= 1
                said = said.part(first, first + count)
            if RATE / 5 < len(said.sound) <= room:
                return said
        return None

    def _talk(self, random: Generator) -> tuple[Samples, str, NDArray[np.bool_], Floats]:
        track, sounds = np.zeros(_SAMPLES + RATE, np.float32), ""
        timely = np.tile(np.arange(len(PHONEMES)) == 0, (FRAMES, 1))
        lesson = np.zeros((FRAMES, TEACHER_WIDTH), np.float32)
        at = int(random.uniform(0.03, 0.25 if random.random() < 0.8 else 1.5) * RATE)
        while True:
            speed = random.uniform(0.86, 1.18)
            if not (said := self._piece(random, (_SAMPLES - at - RATE / 10) * speed)):
                return track[:_SAMPLES], sounds, timely, lesson
            dry = retuned(said.sound, speed)
            heard = at_level(seated(coloured(dry, random), random), random.uniform(-5, 0))
            track[at : at + len(heard)] += heard
            timely |= _timely(said, at, speed)
            _add_lesson(lesson, said, at, speed)
            sounds += "".join(said.sounds)
            at += len(dry) + int(random.uniform(-0.08, 0.15 if random.random() < 0.7 else 0.7) * RATE)

    def make(self, random: Generator, eased: float = 0) -> Example:
        """The background is `eased` by so many decibels."""
        sound, sounds, timely, lesson = self._talk(random)
        kind = random.random()
        if kind < 0.55:
            sound += self._behind.talk(
                random, _SAMPLES, random.integers(2, 5), -random.uniform(10, 22) - eased
            )
        if kind > 0.5:
            sound += self._behind.noise(random, _SAMPLES, -random.uniform(8, 32) - eased)
        sound += random.normal(0, 10 ** random.uniform(-5, -3), _SAMPLES).astype(np.float32)
        if random.random() < 0.06:
            sound = np.clip(
                sound, *np.abs(sound).max() * random.uniform(0.2, 0.7) * np.array([-1, 1], np.float32)
            )
        power = _warped(mel_power(sound), random)
        earlier = np.log10(power.sum(axis=1).max()) + random.uniform(-0.5, 1) if random.random() < 0.6 else -9
        mel = following_the_voice(power, earlier)[0]
        first = random.integers(MOST_POSITIONS - 2 * FRAMES) if random.random() < 0.7 else 0
        return Example(
            mel,
            positions()[first : first + 2 * FRAMES],
            _seen(random),
            timely,
            [*map(PHONEMES.index, sounds)],
            lesson,
        )


def _warped(power: Floats, random: Generator) -> Floats:
    """Another shape of throat, at the same speed."""
    bands = np.arange(BANDS)
    places = bands + random.uniform(-2, 2) * np.sin(np.pi * bands / (BANDS - 1))
    below = np.minimum(places.astype(int), BANDS - 2)
    return np.asarray(power[:, below] + (places - below) * np.diff(power)[:, below], np.float32).clip(1e-10)


def _timely(said: Utterance, start: float, speed: float) -> NDArray[np.bool_]:
    """The frames near which each phoneme is said. Told roughly where to look, the network learns sooner."""
    timely = np.zeros((FRAMES, len(PHONEMES)), bool)
    words = (
        zip(said.sounds, said.spans, strict=True)
        if said.spans
        else [("".join(said.sounds), (0, len(said.sound)))]
    )
    slack = 4 if said.spans else 9
    for sounds, (begin, end) in words:
        for sound, sample in zip(sounds, np.linspace(begin, end, len(sounds), endpoint=False), strict=True):
            frame = round((start + sample / speed) / (STEP * HOP))
            timely[max(frame - slack, 0) : frame + slack + 3, PHONEMES.index(sound)] = True
    return timely


def _add_lesson(lesson: Floats, said: Utterance, start: int, speed: float) -> None:
    if said.lesson is None:
        return
    samples = (np.arange(FRAMES) * STEP * HOP + _MIDDLE - start) * speed
    within = (samples >= 0) & (samples < len(said.sound))
    places = ((samples[within] + said.offset) / (STEP * HOP) - 0.25).clip(0, len(said.lesson) - 1)
    below, share = places.astype(int), (places % 1)[:, None].astype(np.float32)
    lesson[within] = (1 - share) * said.lesson[below] + share * said.lesson[np.ceil(places).astype(int)]


def _seen(random: Generator) -> NDArray[np.bool_]:
    """Either all at once, as a cut is heard again, or in chunks of any size, as the stream is."""
    if random.random() < 0.4:
        return np.ones((FRAMES, FRAMES), bool)
    edges = np.concatenate([[0], np.cumsum(random.integers(6, 22, FRAMES))])
    frames = np.arange(FRAMES)
    chunk = np.searchsorted(edges, frames, side="right")
    return np.asarray((frames < edges[chunk, None]) & (frames >= edges[chunk - 1, None] - MEMORY))
