"""The proposer that is always on: it hears all the talk as phonemes, and watches them for phrases.

It also proposes the start of each run of phonemes, as an empty phrase.
"""

from collections.abc import Sequence

import numpy as np

from companion.listen.choices import Choices
from companion.listen.ctc import BLANK, Trellis, best_place, misfits_of
from companion.listen.features import BANDS, HOP, OVERLAP, Floats, following_the_voice, mel_power
from companion.listen.grammar import Phrase
from companion.listen.phonemes import PHONEMES, sounds_of
from companion.listen.recogniser import Cut, Hypothesis
from companion.listen.sound import RATE, Samples
from companion.listen.spotter_model import LEAD_IN, MEMORY, MOST_POSITIONS, STEP, SpotterModel
from companion.listen.tuning import TUNING

FRAME_SAMPLES = STEP * HOP
FRAME_SECONDS = FRAME_SAMPLES / RATE
_KEPT = 1024  # frames
_SILENT = misfits_of(np.where(np.arange(len(PHONEMES)) == BLANK, 0, -np.inf).astype(np.float32)[None])
_RUN = Phrase(None, False)


def steps(seconds: float) -> int:
    """In the spotter's own frames."""
    return round(seconds / FRAME_SECONDS)


class Spotter:
    def __init__(self) -> None:
        self._model = SpotterModel()
        self._misfits = _SILENT.repeat(_KEPT, axis=0)
        self._frame, self._sounded = 0, -_KEPT  # the next to be heard, and the latest with a phoneme
        self._begin_again(0)

    def _begin_again(self, sample: int) -> None:
        frame = -(-sample // FRAME_SAMPLES)
        self._misfits[np.arange(self._frame, frame)[-_KEPT:] % _KEPT] = _SILENT
        self._frame, self._skip, self.fed = frame, frame * FRAME_SAMPLES - sample, sample
        self._unheard: Samples = np.zeros(0, np.float32)
        self._mel: Floats = np.zeros((0, BANDS), np.float32)
        self._past, self._position, self._peak = self._model.no_past, 0, 0.0
        self._watched: Sequence[Phrase] = ()

    def misfits(self, start: float, end: float | None = None, first: int = 0) -> Floats:
        """Of each phoneme, in the frames of the stream between two times, from the `first` of them on."""
        last = self._frame if end is None else min(steps(end), self._frame)
        return self._misfits[np.arange(max(steps(start) + first, self._frame - _KEPT, 0), last) % _KEPT]

    def placed(self, said: Hypothesis) -> Hypothesis:
        """What another proposer heard, with the spotter's times and misfit."""
        start = max(said.start - TUNING.before, 0)
        misfits = np.concatenate([self.misfits(start, said.end + TUNING.after), _SILENT])
        misfit, first, end = best_place(misfits, sounds_of(said.phrase.text))
        return Hypothesis(said.phrase, start + first * FRAME_SECONDS, start + end * FRAME_SECONDS, misfit)

    def hear_again(self, sound: Samples) -> Floats:
        """Misfits for a cut heard all at once, which is surer than the stream."""
        power = mel_power(_with_lead_in(sound[: len(sound) // FRAME_SAMPLES * FRAME_SAMPLES]))
        mel, _ = following_the_voice(power, _first_peak(power))
        return misfits_of(self._model.run(mel, self._model.no_past, 0)[0])

    def recognise(self, cut: Cut, phrases: Sequence[Phrase], choices: Choices) -> list[Hypothesis]:
        if (sample := round(cut.start * RATE)) != self.fed:
            self._begin_again(sample)
        if phrases != self._watched:
            self._watch(phrases)
        first, found = self._frame, []
        misfits = self._hear(cut.sound)
        for frame in (first + np.flatnonzero(misfits[:, 1:].min(axis=1) < TUNING.faint_phoneme)).tolist():
            if frame - self._sounded > steps(TUNING.between_runs):
                found.append(Hypothesis(_RUN, frame * FRAME_SECONDS, frame * FRAME_SECONDS))
            self._sounded = frame
        for frame, row in enumerate(misfits, first):
            paths = self._trellis.step(row, frame)
            for place in np.flatnonzero(paths.real < self._bars).tolist():
                self._notice(place, complex(paths[place]), frame)
            found += self._settled(frame - steps(TUNING.settling))
        return found + self._settled(self._frame) if cut.paused else found

    def _watch(self, phrases: Sequence[Phrase]) -> None:
        strings = [sounds_of(phrase.text) for phrase in phrases]
        self._watched, self._trellis = phrases, Trellis(strings)
        self._bars = TUNING.base_misfit + TUNING.misfit_per_phoneme * np.array([*map(len, strings)])
        self._noticed: dict[int, tuple[complex, int]] = {}
        self._proposed: dict[int, tuple[complex, int]] = {}

    def _notice(self, place: int, path: complex, frame: int) -> None:
        """A path that overlaps an earlier one counts only if it is better."""
        earlier = self._noticed.get(place) or self._proposed.get(place)
        is_new = not earlier or (path.imag > earlier[1] and place not in self._noticed)
        if is_new or (earlier and path.real < earlier[0].real):
            self._noticed[place] = path, frame

    def _settled(self, until: int) -> list[Hypothesis]:
        found = []
        for place, (path, last) in list(self._noticed.items()):
            if last <= until:
                self._proposed[place] = self._noticed.pop(place)
                times = path.imag * FRAME_SECONDS, (last + 1) * FRAME_SECONDS
                found.append(Hypothesis(self._watched[place], *times, misfit=path.real))
        return found

    def _hear(self, sound: Samples) -> Floats:
        self.fed += len(sound)
        sound, self._skip = sound[self._skip :], max(0, self._skip - len(sound))
        sound, before = np.concatenate([self._unheard, sound]), OVERLAP if len(self._mel) else 0
        frames = (len(sound) - before) // FRAME_SAMPLES
        if frames < 1:
            self._unheard = sound
            return _SILENT[:0]
        end = before + frames * FRAME_SAMPLES
        power = mel_power(sound[:end] if before else _with_lead_in(sound[:end]))
        self._unheard = sound[end - OVERLAP :]
        mel, self._peak = following_the_voice(power, self._peak if before else _first_peak(power))
        if 2 * (self._position + frames) > MOST_POSITIONS:
            # Positions run out every half minute, so the recent past is heard again from the first.
            self._past = self._model.run(self._mel, self._model.no_past, 0)[1]
            self._position = len(self._mel) // STEP
        mel = np.concatenate([self._mel, mel])
        chances, self._past = self._model.run(mel[-STEP * frames - LEAD_IN :], self._past, self._position)
        self._mel, misfits = mel[-STEP * MEMORY - LEAD_IN :], misfits_of(chances)
        self._misfits[np.arange(self._frame, self._frame + frames) % _KEPT] = misfits
        self._frame, self._position = self._frame + frames, self._position + frames
        return misfits


def _first_peak(power: Floats) -> float:
    return float(np.log10(power.sum(axis=1).max())) - 0.5


def _with_lead_in(sound: Samples) -> Samples:
    return np.pad(sound, (OVERLAP + LEAD_IN * HOP, 0), "reflect")
