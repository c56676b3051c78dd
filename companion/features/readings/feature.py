"""Poems, meditations and other readings on request, and the controls while one is read."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Answer, Asking, Question, Refusal
from companion.engine.response import Say
from companion.engine.timers import MEDITATION, Timer
from companion.errors import CompanionError
from companion.features.readings import panel
from companion.files.durations import Seconds
from companion.readings.delivery.steps import BELL_SECONDS
from companion.readings.reading import Reading
from companion.readings.sittings import times_in
from companion.session.context import Context
from companion.session.feature import Feature, handles
from companion.session.inputs import Origin, ReadAloud
from companion.session.jobs import TimeReadings
from companion.session.panels import Panel
from companion.session.voice import Excerpt, Told
from companion.tools.lengths import length, seconds_in
from companion.tools.timers.feature import TimersFeature

_OUR_POEM = "our-poem"
_PACE_STEP = 0.1
_WARNING_PACE = 0.07  # seconds a character, with the breaths
_BELL_EVERY = 5 * 60
_SHORTEST_WITH_A_BELL = 120
_WHILE_SPEAKING = ("pause", "go_on", "skip", "start_over", "slower", "faster", "louder", "quieter")


def bells_asked_for(command: Command) -> dict[str, Any]:
    """As choices of a Plan."""
    if "only_at_the_end" in command.slots:
        return {"opening_bells": 0, "closing_bells": 1, "bell_every": 0, "bells_at": ()}
    if "at" not in command.slots:
        return {"bell_every": command.number("every") * 60} if command.number("every") else {}
    try:
        return {"bells_at": times_in(f"{command.text('at')},{command.text('and_at')}")}
    except CompanionError:
        raise Refusal("bell_times_unclear") from None


class ReadingsFeature(Feature):
    takes = (ReadAloud,)

    def __init__(self, context: Context, timers: TimersFeature) -> None:
        self._context, self._voice, self._timers = context, context.voice, timers
        self._stanzas_read: dict[str, int] = {}

    def available(self) -> list[Reading]:
        """A game keeps back those of its own texts whose time has not come."""
        status, texts = self._context.game.status, self._context.game.texts
        if status.readings is None:
            return list(texts.readings.values())
        kept_back = texts.of_the_pack - {*status.readings, status.poem, status.meditation}
        return [each for each in texts.readings.values() if each.id not in kept_back]

    def awaited(self, dialogue: bool) -> Iterator[str]:
        if dialogue:
            yield from _WHILE_SPEAKING
        if dialogue or self._voice.playback.paused or self._timers.meditation:
            yield "bring_back"

    def could(self, command: Command) -> bool:
        playback, silence = self._voice.playback, self._timers.meditation
        match command.intent:
            case "pause":
                return playback.reading_aloud or bool(silence and silence.running)
            case "go_on":
                return playback.paused or bool(silence and not silence.running)
            case "skip" | "start_over":
                return playback.reading is not None
            case "bring_back":
                return bool(silence or (playback.reading and playback.reading.kind == "meditation"))
            case "read" | "start_meditation":
                return any(each.id == command.text("reading") for each in self.available())
        return True

    def panels(self) -> Iterator[Panel]:
        if not self._context.stopped:
            yield from panel.on_offer(self.available())
            yield from panel.for_the_players(self._context.game, bool(self._voice.after_players))
        yield panel.who_reads()

    # Asking for a text

    async def take(self, request: ReadAloud) -> None:
        reading = request.reading
        if self._context.stopped:
            raise Refusal("game_is_stopped")
        if request.origin is Origin.GM_PAGE and "speaker" in self._context.faults:
            raise Refusal("speaker_lost")
        if reading.kind == "meditation":
            self._timers.end_meditation()
        warned = request.at_once and reading.warning
        warning: list[Told] = [Say(line("as_written", text=reading.warning))] if warned else []
        if warned and reading.plan.length:  # the warning is part of the class
            rest = Seconds(max(1, reading.plan.length - len(reading.warning) * _WARNING_PACE))
            reading = replace(reading, plan=replace(reading.plan, length=rest))
        self._voice.tell([*warning, Excerpt(reading, warned=request.at_once)])

    def _poem(self) -> Reading:
        return self._context.game.texts.reading(self._context.game.status.poem or _OUR_POEM)

    @handles("read_poem")
    def read_poem(self, command: Command) -> None:
        self._voice.tell([Excerpt(self._poem())])

    @handles("read_meditation")
    async def read_meditation(self, command: Command) -> None:
        game = self._context.game
        if game.status.meditation:
            self._voice.tell([Excerpt(game.texts.reading(game.status.meditation))])
        else:
            await self.choose_meditation(command)

    @handles("read", "start_meditation")
    def read(self, command: Command) -> None:
        reading = next((each for each in self.available() if each.id == command.text("reading")), None)
        if reading is None:
            raise Refusal("reading_not_now")
        self._voice.tell([Excerpt(reading)])

    @handles("read_on")
    def read_on(self, command: Command) -> None:
        self._voice.read_on()

    @handles("reading_done")
    def reading_done(self, command: Command) -> None:
        if not self._voice.handed_over:
            raise Refusal("nothing_being_read")
        self._voice.cue("tick")
        self._voice.players_have_read()

    @handles("read_part")
    def read_part(self, command: Command) -> None:
        """A stanza or section, so that the players and the companion can share a poem."""
        poem, by_section = self._poem(), command.text("part") == "section"
        if poem.missing:
            self._voice.tell([Excerpt(poem)])
            return
        count = len(poem.sections or poem.passages) if by_section else len(poem.passages)
        number = command.number("number", self._stanzas_read.get(poem.id, 0) + 1)
        if not 1 <= number <= count:
            raise Refusal("no_such_section" if by_section else "no_such_stanza", count=count)
        self._stanzas_read[poem.id] = number % count
        self._voice.tell([Excerpt(poem, poem.section(number) if by_section else range(number - 1, number))])

    @handles("set_reader")
    def set_reader(self, command: Command) -> None:
        kind, reader = command.text("kind"), command.text("reader")
        try:
            for each in kind.split(" and "):
                self._context.adjust(f"readers.{each}", reader)
        except ValueError:
            raise Refusal("not_now") from None
        self._voice.say(f"reader_{reader}", kind=kind)

    # Meditations

    @handles("choose_meditation")
    async def choose_meditation(self, command: Command) -> None:
        scripts = [each for each in self.available() if each.kind == "meditation" and not each.missing]
        lengths = await TimeReadings(scripts, self._context.settings.speaking.pace)
        offers = [
            line("meditation_offer", title=each.title, count=max(1, round(seconds / 60)))
            for each, seconds in zip(scripts, lengths, strict=True)
        ]
        chosen = [Command("start_meditation", {"reading": each.id}) for each in scripts]
        asked = line("which_meditation", offers=" ".join(map(self._context.game.words, offers)))
        raise Asking(Question(asked, tuple(map(Answer, chosen, chosen))))

    @handles("meditate")
    def meditate(self, command: Command) -> None:
        """Silence is a timer, so it can be paused, stopped and asked about like any other."""
        seconds, chosen = seconds_in(command), bells_asked_for(command)
        strokes = command.number("bells", 1)
        if any(at >= seconds for at in chosen.get("bells_at", ())):
            raise Refusal("bell_after_the_end")
        plain = not chosen and "bells" not in command.slots and seconds >= _SHORTEST_WITH_A_BELL
        more = [at for n in range(1, strokes) for at in (n * BELL_SECONDS, seconds - n * BELL_SECONDS)]
        silence = Timer(
            MEDITATION,
            seconds,
            gentle=True,
            every=min(_BELL_EVERY, seconds / 2) if plain else chosen.get("bell_every") or None,
            waiting=True,
            bells_at=(*chosen.get("bells_at", ()), *(at for at in more if at > 0)),
            opening_bell=chosen.get("opening_bells", strokes) > 0,
            closing_bell=strokes > 0,
        )
        self._voice.steer("clear")
        self._timers.start_meditation(silence)
        self._voice.say(
            "silence_begins" if silence.opening_bell else "silence_begins_now", length=length(seconds)
        )
        self._voice.mark(silence)

    @handles("bring_back", while_stopped=True)
    def bring_back(self, command: Command) -> None:
        reading = self._voice.playback.reading
        if silence := self._timers.meditation:
            self._timers.end_meditation()
            if silence.closing_bell:
                self._voice.cue("bell")
            self._voice.say("silence_ends")
        elif reading and reading.kind == "meditation":
            self._voice.steer("bring_back")
        else:
            raise Refusal("no_meditation")

    # While it reads

    @handles("quiet", while_stopped=True)
    def quiet(self, command: Command) -> None:
        self._voice.steer("quiet")

    @handles("pause")
    def pause(self, command: Command) -> None:
        silence, playback = self._timers.meditation, self._voice.playback
        if silence and silence.running:
            silence.pause(self._context.now)
        elif playback.reading_aloud:
            self._voice.steer("hold")
        else:
            raise Refusal("already_paused" if playback.paused else "nothing_being_read")

    @handles("go_on")
    def go_on(self, command: Command) -> None:
        silence = self._timers.meditation
        if silence and not silence.running:
            silence.run(self._context.now)
            if silence.opening_bell:
                self._voice.cue("bell")
        elif self._voice.playback.paused:
            self._voice.steer("go_on")
        else:
            raise Refusal("nothing_paused")

    @handles("skip")
    def skip(self, command: Command) -> None:
        if not (self._voice.playback.reading or self._voice.playback.speaking):
            raise Refusal("nothing_being_read")
        self._voice.steer("skip")

    @handles("start_over")
    def start_over(self, command: Command) -> None:
        if not self._voice.playback.reading:
            raise Refusal("nothing_being_read")
        self._voice.steer("start_over")

    @handles("slower", "faster")
    def change_pace(self, command: Command) -> None:
        self._nudge("pace", _PACE_STEP if command.intent == "faster" else -_PACE_STEP, command.intent)

    @handles("louder", "quieter", while_stopped=True, keeps_question=True)
    def change_volume(self, command: Command) -> None:
        self._nudge("volume", 1 if command.intent == "louder" else -1, command.intent)

    @handles("set_volume", while_stopped=True, keeps_question=True)
    def set_volume(self, command: Command) -> None:
        try:
            self._context.adjust("speaking.volume", command.number("volume"))
        except ValueError:
            raise Refusal("volume_range") from None
        if not self._context.meditating:
            self._voice.tell([Say(line("volume_set", volume=command.number("volume")))], remember=False)

    def _nudge(self, setting: str, step: float, reply: str) -> None:
        context = self._context
        try:
            context.adjust(
                f"speaking.{setting}", round(getattr(context.settings.speaking, setting) + step, 2)
            )
        except ValueError:
            raise Refusal(f"{reply}_limit") from None
        # While it speaks, the change is its own answer.
        if not (self._voice.playback.speaking or context.meditating):
            self._voice.tell([Say(line(reply))], remember=False)
