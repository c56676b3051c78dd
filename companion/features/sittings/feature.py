"""A meditation as a class: fitted to a length, with chosen bells and sound, and saved under a name."""

import math
from dataclasses import dataclass
from typing import Any

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Asking, Refusal, yes_or_no
from companion.errors import CompanionError
from companion.features.readings.feature import ReadingsFeature, bells_asked_for
from companion.readings.names import called
from companion.readings.reading import Reading
from companion.readings.sittings import planned
from companion.session.context import Context
from companion.session.feature import Feature, Handler, handles
from companion.session.inputs import Marked, Played, Report
from companion.session.jobs import Job, LoadTexts
from companion.session.voice import Excerpt
from companion.tools.lengths import length, seconds_in


@dataclass(frozen=True, eq=False)
class TimeShortest(Job[int]):
    """The fewest seconds that the meditation can be fitted to."""

    reading: Reading
    pace: float
    lane = "timing"


@dataclass(frozen=True, eq=False)
class SaveSitting(Job[Reading]):
    reading: Reading
    name: str
    lane = "texts"


class SittingsFeature(Feature):
    def __init__(self, context: Context, readings: ReadingsFeature) -> None:
        self._context, self._readings = context, readings
        self._last: Reading | None = None

    def handler(self, command: Command) -> Handler | None:
        playback = self._context.voice.playback
        sitting = playback.reading is not None and playback.reading.kind == "meditation"
        if command.intent == "time_left" and sitting and not command.slots:
            return Handler(self._tell_time_left, while_stopped=True)
        return super().handler(command)

    def _tell_time_left(self, command: Command) -> None:
        seconds = self._context.voice.playback.seconds_left
        rounded = round(seconds / 60) * 60 if seconds > 90 else max(5, round(seconds / 5) * 5)
        self._context.voice.say("sitting_left", length=length(rounded))

    @handles("start_sitting")
    async def start_sitting(self, command: Command) -> None:
        context, slots = self._context, command.slots
        script = next((each for each in self._readings.available() if each.id == slots.get("reading")), None)
        if script is None or script.kind != "meditation" or script.missing:
            raise Refusal("reading_not_now")
        timed = slots.keys() & {"hours", "minutes", "seconds", "length"}
        choices: dict[str, Any] = {
            "length": seconds_in(command) if timed else None,
            **bells_asked_for(command),
            "sound": command.text("sound") or None,
        }
        if any(at >= (choices["length"] or math.inf) for at in choices.get("bells_at", ())):
            raise Refusal("bell_after_the_end")
        try:
            script = script.without_bells() if "only_at_the_end" in slots else script
            reading = planned(script, command.number("bells") if "bells" in slots else None, choices)
        except CompanionError:
            raise Refusal("sitting_out_of_range") from None
        if reading.plan.length:
            shortest = await TimeShortest(reading, context.settings.speaking.pace)
            if reading.plan.length < shortest:
                raise Refusal("sitting_too_short", title=reading.title, length=length(shortest))
        self._last = reading
        context.voice.tell([Excerpt(reading)])

    @handles("save_sitting")
    async def save_sitting(self, command: Command) -> None:
        context, pack = self._context, self._context.game.pack
        if self._last is None:
            raise Refusal("no_sitting_yet")
        sittings = {
            each.title: each.names for each in context.game.texts.readings.values() if each.saved_sitting
        }
        if (taken := called(command.text("name"), sittings)) and not command.confirmed:
            raise Asking(yes_or_no(line("replace_sitting", title=taken[0]), command.confirm()))
        context.step_aside()
        try:
            saved = await SaveSitting(self._last, command.text("name").capitalize())
        except CompanionError as error:
            context.notice(str(error))
            raise Refusal("sitting_not_saved") from None
        texts = await LoadTexts(pack)
        if context.game.pack is pack:
            context.use_texts(texts)
        context.voice.acknowledge("sitting_saved", name=saved.names[0])

    def receive(self, report: Report | Marked) -> None:
        reading = report.playback.reading if isinstance(report, Played) else None
        if reading and reading.kind == "meditation":
            self._last = reading
