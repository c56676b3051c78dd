"""Between the session and the narrator."""

import math
from collections.abc import Callable, Iterator
from itertools import accumulate, chain

from companion.features.sittings.feature import SaveSitting, TimeShortest
from companion.features.sound.feature import FetchSound, OpenSound
from companion.readings import sittings
from companion.readings.delivery.timetable import shortest_seconds, spoken_seconds
from companion.readings.sounds import find_sound, published, sound_files
from companion.runtime.jobs import Performers
from companion.runtime.loop import Adapter
from companion.session import effects, inputs
from companion.session.effects import Effect
from companion.session.inputs import Playback, Played
from companion.session.jobs import RenderAhead, TimeReadings
from companion.settings import Settings
from companion.speak import reports
from companion.speak.narrator import Narrator
from companion.speak.spelling import pronunciations_in_use, respell

# About five hours of speech, which fills the cache at its usual size. The pack's own texts come first.
_CHARACTERS_RENDERED_AHEAD = 250_000


class Speech(Adapter):
    def __init__(self, narrator: Narrator, on_fault: Callable[[str], None]) -> None:
        self.on_sounding: Callable[[str], None] = lambda text: (
            None
        )  # the microphone is about to hear these words
        self._narrator, self._on_fault = narrator, on_fault
        self._reported: Playback | None = None
        self._pronunciations, _ = pronunciations_in_use()

    def performers(self) -> Performers:
        return {
            TimeReadings: lambda job: [spoken_seconds(reading, job.pace) for reading in job.readings],
            TimeShortest: lambda job: shortest_seconds(job.reading, job.pace),
            SaveSitting: lambda job: sittings.save(job.reading, job.name),
            OpenSound: self._open_sound,
            FetchSound: self._fetch_sound,
            RenderAhead: self._render_ahead,
        }

    def perform(self, effect: Effect) -> None:
        narrator = self._narrator
        match effect:
            case effects.Speak():
                (narrator.interject if effect.interrupting else narrator.say)(
                    effect.text, effect.private, effect.passing
                )
            case effects.Recite():
                narrator.read(effect.reading, effect.passages)
            case effects.KeepSilent():
                narrator.pause(effect.seconds, effect.passing)
            case effects.Mark():
                narrator.mark(effect.token)
            case effects.PlayCue():
                narrator.cue(effect.name, effect.gently)
            case effects.Steer():
                getattr(narrator, effect.action)()
            case effects.PlayBackground():
                narrator.play_background(effect.loop)
            case effects.SetBackgroundLevel():
                narrator.set_background_level(effect.level)
            case _:
                return
        self._reported = None

    def poll(self) -> list[Played]:
        narrator, news = self._narrator, tuple(self._news())
        line = (position.passage, position.line) if (position := narrator.position) else None
        playback = Playback(
            narrator.speaking,
            narrator.reading,
            narrator.paused,
            line,
            math.ceil(narrator.seconds_left),
        )
        if playback == self._reported and not news:
            return []
        self._reported = playback
        return [Played(playback, news)]

    def _news(self) -> Iterator[inputs.Said | inputs.Rang | inputs.Marked]:
        for report in self._narrator.poll():
            match report:
                case reports.Said():
                    spoken = (respell(phrase, self._pronunciations) for phrase in report.phrases)
                    yield inputs.Said(report.text, " ".join(filter(None, spoken)))
                case reports.Rang():
                    yield inputs.Rang()
                case reports.Marked():
                    yield inputs.Marked(report.token)
                case reports.Sounding():
                    self.on_sounding(report.text)
                case reports.Fault():
                    self._on_fault(report.message)

    def configure(self, settings: Settings) -> None:
        self._narrator.configure(settings.speaking)

    def hush(self) -> None:
        self._narrator.halt()

    def close(self) -> None:
        self._narrator.close()

    def _open_sound(self, job: OpenSound) -> tuple[str, object]:
        if (name := find_sound(job.name)) is None:
            raise LookupError(job.name)
        if not (path := sound_files()[name]).is_file():
            raise FileNotFoundError(path)
        from companion.speak.background import load_loop

        return name, load_loop(path)

    def _fetch_sound(self, job: FetchSound) -> str:
        from companion.fetch.sounds import fetch_sounds

        return " ".join(
            fetch_sounds(
                [file for file, each in published().sounds.items() if job.name in each.names]
            ).values()
        )

    def _render_ahead(self, job: RenderAhead) -> None:
        pack, readings = job.game.pack, job.game.texts.readings.values()
        totals = accumulate(sum(len(line) for each in r.passages for line in each.lines) for r in readings)
        within = (
            each for each, total in zip(readings, totals, strict=True) if total <= _CHARACTERS_RENDERED_AHEAD
        )
        values = map(pack.replies.fill, pack.game.spoken_values())
        self._narrator.prepare(chain(pack.replies.wordings(), values), within)
