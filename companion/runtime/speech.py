"""Between the session and the narrator."""

from collections.abc import Callable, Iterator
from itertools import accumulate, chain

from companion.runtime.jobs import Performers
from companion.runtime.loop import Adapter
from companion.session import effects, inputs
from companion.session.effects import Effect
from companion.session.inputs import Playback, Played
from companion.session.jobs import RenderAhead, TimeReadings
from companion.settings import Settings
from companion.speak import reports
from companion.speak.narrator import Narrator
from companion.speak.script import spoken_seconds

# About five hours of speech, which fills the cache at its usual size. The pack's own texts come first.
_CHARACTERS_RENDERED_AHEAD = 250_000


class Speech(Adapter):
    def __init__(self, narrator: Narrator, on_fault: Callable[[str], None]) -> None:
        self.on_sounding: Callable[[str], None] = lambda text: (
            None
        )  # the microphone is about to hear these words
        self._narrator, self._on_fault = narrator, on_fault
        self._reported: Playback | None = None

    def performers(self) -> Performers:
        return {
            TimeReadings: lambda job: [spoken_seconds(reading, job.pace) for reading in job.readings],
            RenderAhead: self._render_ahead,
        }

    def perform(self, effect: Effect) -> None:
        narrator = self._narrator
        match effect:
            case effects.Speak():
                (narrator.interject if effect.interrupting else narrator.say)(effect.text, effect.private)
            case effects.Recite():
                narrator.read(effect.reading, effect.passages)
            case effects.KeepSilent():
                narrator.pause(effect.seconds)
            case effects.Mark():
                narrator.mark(effect.token)
            case effects.PlayCue():
                narrator.cue(effect.name, effect.gently)
            case effects.Steer():
                getattr(narrator, effect.action)()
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
        )
        if playback == self._reported and not news:
            return []
        self._reported = playback
        return [Played(playback, news)]

    def _news(self) -> Iterator[inputs.Said | inputs.Marked]:
        for report in self._narrator.poll():
            match report:
                case reports.Said():
                    yield inputs.Said(report.text)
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

    def _render_ahead(self, job: RenderAhead) -> None:
        pack, readings = job.game.pack, job.game.texts.readings.values()
        totals = accumulate(sum(len(line) for each in r.passages for line in each.lines) for r in readings)
        within = (
            each for each, total in zip(readings, totals, strict=True) if total <= _CHARACTERS_RENDERED_AHEAD
        )
        values = map(pack.replies.fill, pack.game.spoken_values())
        self._narrator.prepare(chain(pack.replies.wordings(), values), within)
