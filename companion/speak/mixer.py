"""The channels that the narrator fills: the playlist's speech, and the cues."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from companion.readings.delivery.steps import NO_BELL_IN_THE_LAST, Bell, Phrase, Silence, Speech, Step
from companion.readings.marks import Sound
from companion.settings import Speaking
from companion.speak import RATE
from companion.speak.cues import cue_sounds
from companion.speak.playlist import Playlist, QueueItem
from companion.speak.reports import Sounding
from companion.speak.sound import FADE, Samples

_DUCKING = ("warning", "time_up")
_ROOM_FOR_A_BELL = 2.5  # seconds
_LONGEST_BREATH = 4.0  # a breath that fitting has made longer is a silence


@dataclass
class _Playing:
    entry: QueueItem
    step: Step
    samples: Samples | None  # none in a silence, which may be hours long
    length: int
    played: int

    @property
    def due(self) -> bool:
        """False once the playlist has moved the entry to another place."""
        entry = self.entry
        return entry.index < len(entry.steps) and entry.step is self.step and entry.played == self.played


@dataclass
class _Cue:
    name: str
    rest: Samples
    cut: bool = False


class CueChannel:
    def __init__(self) -> None:
        self._sounds = cue_sounds()
        self._cues: list[_Cue] = []

    @property
    def ringing(self) -> bool:
        return any(not cue.cut for cue in self._cues)

    @property
    def in_front(self) -> bool:
        return any(cue.name in _DUCKING and not cue.cut for cue in self._cues)

    def play(self, name: str) -> None:
        # Two timers that end together ring once, not twice as loud.
        sound = self._sounds[name]
        if not any(cue.name == name and len(cue.rest) == len(sound) and not cue.cut for cue in self._cues):
            self._cues.append(_Cue(name, sound))

    def cut(self) -> None:
        for cue in self._cues:
            cue.cut = True

    def drop(self) -> None:
        self._cues = []

    def pull(self, frames: int) -> Samples:
        block = np.zeros(frames, np.float32)
        for cue in self._cues:
            if cue.cut:
                _fade_into(block, cue.rest)
            else:
                part, cue.rest = cue.rest[:frames], cue.rest[frames:]
                block[: len(part)] += part
        self._cues = [cue for cue in self._cues if len(cue.rest) and not cue.cut]
        return block


class SpeechChannel:
    def __init__(
        self, playlist: Playlist, fetch: Callable[[Phrase], Samples | None], settings: Speaking
    ) -> None:
        self.settings = settings
        self._playlist, self._fetch = playlist, fetch
        self._sounds = cue_sounds()
        self._playing: _Playing | None = None

    @property
    def in_front(self) -> bool:
        """Words are sounding, or the breath between them. A script's own silence does not count."""
        step, frames = (self._playing.step, self._playing.length) if self._playing else (None, 0)
        breath = isinstance(step, Silence) and step.kind != "timed" and frames < _LONGEST_BREATH * RATE
        return isinstance(step, Speech) or breath

    def cut(self) -> None:
        self._playlist.quiet()

    def pull(self, frames: int) -> Samples:
        block = np.zeros(frames, np.float32)
        self._let_go_of_cut_speech(block)
        self._add_speech(block)
        return block

    def _let_go_of_cut_speech(self, block: Samples) -> None:
        playing = self._playing
        if playing and not (self._playlist.front() is playing.entry and playing.due):
            if playing.samples is not None:
                _fade_into(block, playing.samples[playing.played :])
            self._playing = None

    def _add_speech(self, block: Samples) -> None:
        while len(block) and (playing := self._playing or self._start()):
            self._playing, entry = playing, playing.entry
            count = max(0, min(len(block), playing.length - playing.played))
            if playing.samples is not None:
                block[:count] += playing.samples[playing.played : playing.played + count]
            block = block[count:]
            entry.played = playing.played = playing.played + count
            entry.elapsed += count
            if isinstance(playing.step, Speech):
                entry.position = playing.step.position(playing.played / max(playing.length, 1))
            if playing.played >= playing.length:
                entry.go_to(entry.index + 1)
                self._playing = None
        if waiting := self._playlist.front():  # for its sound to be synthesised
            waiting.elapsed += len(block)

    def _length_of(self, phrase: Phrase) -> float | None:
        samples = self._fetch(phrase)
        return None if samples is None else len(samples) / RATE

    def take_interval_bell(self) -> bool:
        """Whether one is to ring now. It waits for a silence with room for it, and never crowds the end."""
        playing = self._playing
        if not (playing and isinstance(playing.step, Silence) and playing.entry.reading):
            return False
        entry, plan = playing.entry, playing.entry.reading.plan
        due = 0 if entry.returning else len(plan.bell_times(entry.elapsed / RATE))
        if due <= entry.interval_bells or playing.length - playing.played < _ROOM_FOR_A_BELL * RATE:
            return False
        entry.interval_bells = due
        return entry.seconds_left(self.settings.pace) > NO_BELL_IN_THE_LAST

    def _start(self) -> _Playing | None:
        """The step that is due, if there is one and its sound is ready."""
        entry = self._playlist.front()
        if entry is None:
            return None
        step = entry.step
        if isinstance(step, Silence):
            pace = self.settings.pace if entry.reading else 1
            entry.timetable.measure(entry.index, pace, self._length_of)
            seconds = entry.timetable.silence(entry.index, entry.step_began, pace)
            return _Playing(entry, step, None, round(seconds * RATE), entry.played)
        if isinstance(step, Sound):
            self._playlist.announce(entry)
            return _Playing(entry, step, None, 0, 0)
        samples = self._sounds["bell"] if isinstance(step, Bell) else self._fetch(step.phrase)
        if samples is None:
            return None
        self._playlist.announce(entry)
        if isinstance(step, Speech):
            self._playlist.reports.append(Sounding(step.phrase.text))
        return _Playing(entry, step, samples, len(samples), 0)


def _fade_into(block: Samples, rest: Samples) -> None:
    length = min(FADE, len(block), len(rest))
    block[:length] += rest[:length] * np.linspace(1, 0, length, dtype=np.float32)
