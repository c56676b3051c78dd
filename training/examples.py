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
from training.speech import Utterance, speech

FRAMES = 112  # of 40 ms
SHARES = {"volunteers-1": 14, "volunteers-2": 13, **{f"volunteers-{number}": 9 for number in range(3, 7)}}
SHARES |= {"books": 12, "accents": 12, "numbers": 2, "kokoro": 6, "piper": 3, "flite": 2}
_MEL_FRAMES = STEP * FRAMES + LEAD_IN
_EARLY, _LATE = 4, 6  # frames by which a phoneme may miss its place
_EVEN, _UNEVEN = 6, 20  # decibels between the voices of a window: a soft one after a loud one still counts


class Example(NamedTuple):
    mel: Floats
    positions: Floats
    seen: NDArray[np.bool_]
    timely: NDArray[np.bool_]
    phonemes: list[int]


class Examples:
    def __init__(self, sources: list[str], *, held_out: bool = False) -> None:
        # Taught a few words said alone, it would take any lone word for one of them.
        self._speech = [
            [each for each in speech(name) if each.held_out == held_out and len(each.words) > 1]
            for name in sources
        ]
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
        """Runs of words, in a new order each time, cannot be learnt by heart."""
        for _ in range(4):
            said = self._any(random)
            count = min(len(said.words), 1 if random.random() < 0.15 else random.integers(2, 12))
            first = random.integers(len(said.words) - count + 1)
            while count > 1 and len(said.part(first, first + count).stored) > room:
                count -= 1
            if RATE / 5 < len((said := said.part(first, first + count)).stored) <= room:
                return said
        return None

    def _talk(self, random: Generator, samples: int, spread: float) -> tuple[Samples, str, list[float]]:
        """The sound, its phonemes, and roughly the sample at which each is said."""
        track, sounds, places = np.zeros(samples + 2 * RATE, np.float32), "", []
        at = int(random.uniform(0.03, 0.25 if random.random() < 0.85 else 1.2) * RATE)
        while True:
            speed = random.uniform(0.88, 1.14)
            if not (said := self._piece(random, (samples - at - RATE / 10) * speed)):
                return track[:samples], sounds, places
            dry = retuned(said.sound, speed)
            heard = at_level(seated(coloured(dry, random), random), random.uniform(-spread, 0))
            track[at : at + len(heard)] += heard
            sounds += "".join(said.sounds)
            for word, span in zip(said.sounds, said.spans, strict=True):
                places += list(at + np.linspace(*span, len(word), endpoint=False) / speed)
            at += len(dry) + int(random.uniform(-0.08, 0.15 if random.random() < 0.7 else 0.7) * RATE)

    def make(self, random: Generator, eased: float = 0) -> Example:
        """The background is `eased` by so many decibels."""
        # A command is often said more slowly than the words of a sentence.
        tempo = random.uniform(0.68, 1.2) if random.random() < 0.4 else 1
        samples = int(tempo * _MEL_FRAMES + 2) * HOP + OVERLAP
        spread = _UNEVEN if random.random() < 0.3 else _EVEN
        sound, sounds, places = self._talk(random, samples, spread)
        eased += spread - _EVEN
        if (kind := random.random()) < 0.55:
            sound += self._behind.talk(random, samples, random.integers(1, 5), -random.uniform(8, 22) - eased)
        if kind > 0.47:
            sound += self._behind.noise(random, samples, -random.uniform(6, 34) - eased)
        sound += random.standard_normal(samples, np.float32) * 10 ** random.uniform(-5, -3)
        if random.random() < 0.06:
            loudest = np.abs(sound).max() * random.uniform(0.2, 0.7)
            sound = np.clip(sound, -loudest, loudest)
        bands = np.arange(BANDS)
        throat = bands + random.uniform(-2, 2) * np.sin(np.pi * bands / (BANDS - 1))
        power = _rows(_rows(mel_power(sound), tempo * np.arange(_MEL_FRAMES)).T, throat).T.clip(1e-10)
        earlier = np.log10(power.sum(axis=1).max()) + random.uniform(-0.5, 1) if random.random() < 0.6 else -9
        first = random.integers(MOST_POSITIONS - 2 * FRAMES) if random.random() < 0.7 else 0
        phonemes = [*map(PHONEMES.index, sounds)]
        return Example(
            following_the_voice(power, earlier)[0],
            positions()[first : first + 2 * FRAMES],
            _seen(random),
            _timely(phonemes, [round(place / tempo / STEP / HOP) for place in places]),
            phonemes,
        )


def _rows(table: Floats, places: NDArray[np.floating]) -> Floats:
    """The table's rows at these places, which may fall between two."""
    below = np.minimum(places.astype(int), len(table) - 2)
    return np.asarray(
        table[below] + (places - below)[:, None] * (table[below + 1] - table[below]), np.float32
    )


def _timely(phonemes: list[int], frames: list[int]) -> NDArray[np.bool_]:
    """The frames near which each phoneme is said. Told roughly where to look, the network learns sooner."""
    timely = np.tile(np.arange(len(PHONEMES)) == 0, (FRAMES, 1))
    for phoneme, frame in zip(phonemes, frames, strict=True):
        timely[max(frame - _EARLY, 0) : frame + _LATE + 1, phoneme] = True
    return timely


def _seen(random: Generator) -> NDArray[np.bool_]:
    """Either all at once, as a cut is heard again, or in chunks of any size, as the stream is."""
    if random.random() < 0.4:
        return np.ones((FRAMES, FRAMES), bool)
    edges = np.concatenate([[0], np.cumsum(random.integers(6, 22, FRAMES))])
    frames = np.arange(FRAMES)
    chunk = np.searchsorted(edges, frames, side="right")
    return np.asarray((frames < edges[chunk, None]) & (frames >= edges[chunk - 1, None] - MEMORY))
