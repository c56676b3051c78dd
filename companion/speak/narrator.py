"""The one way to the speaker, for typed scripts, recordings and live play."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from companion.readings.delivery.steps import Position, Silence, in_kokoro, reading_steps
from companion.readings.reading import Reading
from companion.settings import Speaking
from companion.speak.playlist import Playlist, QueueItem
from companion.speak.reports import Fault, Marked, Rang, Report
from companion.speak.script import phrases_ahead, reply_steps

if TYPE_CHECKING:
    from companion.speak.audio_out import AudioOut
    from companion.speak.background import BackgroundChannel
    from companion.speak.mixer import CueChannel, SpeechChannel
    from companion.speak.sound import Samples
    from companion.speak.source import SpeechSource

Mode = Literal["silent", "lockstep", "live"]

_PHRASES_READY = 10
_UNHEARD_IN_MEDITATION = ("tick", "refused", "fault")


class Narrator:
    """Queues speech and cues, and hands them out as samples. Any thread may call any method.

    In "silent" mode all that is queued is reported at the next `poll`, and nothing is synthesised.
    In "lockstep" `pull` waits for synthesis; in "live" it never does, and workers synthesise.
    """

    def __init__(self, settings: Speaking, mode: Mode) -> None:
        self._lock = threading.RLock()
        self._playlist = Playlist()
        self._source: SpeechSource | None = None
        self._speech: SpeechChannel | None = None
        self._cues: CueChannel | None = None
        self._background: BackgroundChannel | None = None
        self._pace = settings.pace
        self._out: AudioOut | None = None
        if mode != "silent":
            from companion.speak import audio_out, background, mixer, source

            self._source = source.LiveSource(settings) if mode == "live" else source.SpeechSource(settings)
            self._speech, self._cues = (
                mixer.SpeechChannel(self._playlist, self._source.get, settings),
                mixer.CueChannel(),
            )
            self._background = background.BackgroundChannel()
            self._out = audio_out.AudioOut(
                {"speech": self._speech, "cues": self._cues, "background": self._background}, settings.volume
            )

    def say(self, text: str, private: bool = False, passing: bool = False) -> None:
        """Queue a reply. Private text is never written to the speech cache."""
        entry = QueueItem(reply_steps(text, private), passing=passing)
        with self._changing() as playlist:
            playlist.add(entry)

    def interject(self, text: str, private: bool = False, passing: bool = False) -> None:
        """Queue a reply ahead of any reading, which then goes on from the start of its sentence."""
        if steps := reply_steps(text, private):
            with self._changing() as playlist:
                playlist.interject(QueueItem(steps, passing=passing))

    def pause(self, seconds: float, passing: bool = False) -> None:
        with self._changing() as playlist:
            playlist.add(QueueItem([Silence(seconds)], passing=passing))

    def read(self, reading: Reading, passages: range | None = None) -> None:
        """Queue a reading, or some of its passages. It takes the place of one that is paused."""
        steps = reading_steps(reading, passages)
        entry = QueueItem(
            in_kokoro(steps) if self._source and self._source.has_kokoro(reading) else steps, reading
        )
        entry.seconds_left(self._pace)  # fits it now, since the speaker waits for the lock
        with self._changing() as playlist:
            playlist.add(entry)

    def mark(self, token: object) -> None:
        """Have `token` reported once all that is queued now has been played or dropped."""
        with self._changing() as playlist:
            playlist.add(QueueItem(mark=Marked(token)))

    def cue(self, name: str, gently: bool = False) -> None:
        """Sound a cue at once, over any speech. In a meditation it is a soft bell, or nothing."""
        with self._lock:
            if gently or self.meditating:
                if name in _UNHEARD_IN_MEDITATION:
                    return
                name = "bell" if name == "bell" else "soft_bell"
            if self._cues:
                self._cues.play(name)

    def play_background(self, loop: "Samples | None") -> None:
        """Fade to this loop, or to nothing."""
        with self._lock:
            if self._background:
                self._background.play(loop)

    def set_background_level(self, level: int) -> None:
        if self._background:
            self._background.level = level

    def halt(self) -> None:
        """The safety stop: no more sound of any kind. A reading stays paused."""
        with self._changing() as playlist:
            playlist.quiet()
            if self._out:
                self._out.cut()

    def quiet(self) -> None:
        """Drop the replies and pause the reading."""
        with self._changing() as playlist:
            playlist.quiet()

    def clear(self) -> None:
        """Drop all speech, a paused reading too."""
        with self._changing() as playlist:
            playlist.clear()

    def drop_passing(self) -> None:
        """Drop the replies and pauses that were queued as passing, even one that is sounding."""
        with self._changing() as playlist:
            playlist.drop_passing()

    def hurry(self) -> None:
        """Report all that is queued without playing it, for a table with no speaker."""
        with self._changing() as playlist:
            playlist.run_through()
            if self._cues:
                self._cues.drop()

    # Each of these five returns whether there was anything for it to act on.

    def hold(self) -> bool:
        with self._changing() as playlist:
            return playlist.hold()

    def go_on(self) -> bool:
        with self._changing() as playlist:
            return playlist.go_on()

    def skip(self) -> bool:
        with self._changing() as playlist:
            return playlist.skip()

    def start_over(self) -> bool:
        with self._changing() as playlist:
            return playlist.start_over()

    def bring_back(self) -> bool:
        with self._changing() as playlist:
            return playlist.bring_back()

    def configure(self, settings: Speaking) -> None:
        """Volume changes at once; pace, voices and engine from the next phrase."""
        with self._changing():
            self._pace = settings.pace
            if self._source and self._speech and self._out:
                self._source.configure(settings)
                self._speech.settings, self._out.volume = settings, settings.volume

    def prepare(self, replies: Iterable[str], readings: Iterable[Reading]) -> None:
        """In live mode, start rendering these into the cache in the background."""
        if self._source:
            self._source.prepare(phrases_ahead(replies, readings))

    def pull(self, frames: int) -> "Samples":
        """The next samples for the speaker: mono float32 at `speak.RATE`."""
        if self._out is None:
            import numpy as np

            return np.zeros(frames, np.float32)
        with self._changing():
            if self._speech and self._cues and self._speech.take_interval_bell():
                self._cues.play("bell")
                self._playlist.reports.append(Rang())
            return self._out.pull(frames)

    def poll(self) -> list[Report]:
        with self._lock:
            if self._out is None:
                self._playlist.run_through()
            self._playlist.front()
            reports, self._playlist.reports = self._playlist.reports, []
        return reports + [Fault(message) for message in (self._source.faults() if self._source else ())]

    @property
    def speaking(self) -> bool:
        """Something is sounding or queued. A paused reading does not count."""
        with self._lock:
            return self._playlist.front() is not None or bool(self._cues and self._cues.ringing)

    @property
    def reading(self) -> Reading | None:
        with self._lock:
            entry = self._playlist.reading_entry
            return entry.reading if entry else None

    @property
    def paused(self) -> bool:
        return bool(self._playlist.held)

    @property
    def meditating(self) -> bool:
        """A meditation is under way, and not paused."""
        with self._lock:
            reading = self.reading
            return reading is not None and reading.kind == "meditation" and not self.paused

    @property
    def position(self) -> Position | None:
        """The line of `reading` last spoken; None during its title or way back."""
        with self._lock:
            entry = self._playlist.reading_entry
            return entry.position if entry else None

    @property
    def seconds_left(self) -> float:
        """Of a meditation."""
        with self._lock:
            entry = self._playlist.reading_entry
            meditation = entry and entry.reading and entry.reading.kind == "meditation"
            return entry.seconds_left(self._pace) if entry and meditation else 0

    @property
    def healthy(self) -> bool:
        return self._source is None or self._source.healthy

    def close(self) -> None:
        if self._source:
            self._source.close()

    @contextmanager
    def _changing(self) -> Iterator[Playlist]:
        with self._lock:
            yield self._playlist
            if self._source:
                self._source.want(self._playlist.upcoming(_PHRASES_READY))


def render_ahead(
    settings: Speaking,
    replies: Iterable[str],
    readings: Iterable[Reading],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[str]:
    """Fill the speech cache now, calling `progress(done, total)`. Returns what went wrong, if anything."""
    from companion.speak.renderer import Renderer

    renderer = Renderer(settings)
    renderer.stock(phrases_ahead(replies, readings), progress)
    return renderer.faults()


def render_with_kokoro(
    settings: Speaking, readings: Iterable[Reading], progress: Callable[[int, int], None]
) -> list[str]:
    """The same for the readings that Kokoro is to read, if any."""
    from companion.speak.renderer import Renderer

    renderer = Renderer(settings)
    renderer.stock_kokoro(readings, progress)
    return renderer.faults()
