"""Background sound, for meditations and for scenes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.errors import CompanionError
from companion.readings.marks import Sound
from companion.session.context import Context
from companion.session.effects import PlayBackground, SetBackgroundLevel
from companion.session.feature import Change, Feature, Handler, handles
from companion.session.inputs import Marked, Played, Report
from companion.session.jobs import Job
from companion.session.panels import Blank, Button, Buttons, CommandForm, Listed, Listing, Panel

_LEVELS = range(-5, 4)  # steps from the usual
_LEVEL = "sound_level"


@dataclass(frozen=True, eq=False)
class OpenSound(Job[tuple[str, Any]]):
    """The sound's own name, and its samples. Raises LookupError, FileNotFoundError or FileError."""

    name: str
    lane = "sounds"


@dataclass(frozen=True, eq=False)
class FetchSound(Job[str]):
    """The result is why it failed, if it did."""

    name: str
    lane = "downloads"


class SoundFeature(Feature):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._playing = ""
        self._of_reading = ""  # what the reading under way has called for
        self._waits_for_reading = False  # a stop has cut that, and it comes back when the reading goes on
        self._requests = 0  # a sound that loads after a later request, or a stop, is not played
        self._downloads: dict[str, str] = {}  # why each has failed; empty while it is under way

    def handler(self, command: Command) -> Handler | None:
        """With nothing else to be heard, "softer" and "louder" can only mean the background."""
        playback = self._context.voice.playback
        if command.intent in ("quieter", "louder") and self._playing and not playback.reading_aloud:
            return Handler(self.change_level, keeps_question=True)
        return super().handler(command)

    @handles("play_sound")
    async def play_sound(self, command: Command) -> None:
        self._context.step_aside()
        await self._play(command.text("sound"))
        self._of_reading = ""

    @handles("fetch_sound", keeps_question=True)
    def fetch_sound(self, command: Command) -> None:
        if self._downloads.get(name := command.text("sound")) != "":
            self._downloads = {each: cause for each, cause in self._downloads.items() if not cause} | {
                name: ""
            }
            self._context.in_background(self._fetch(name))

    async def _fetch(self, name: str) -> None:
        self._downloads[name] = await FetchSound(name)
        if not self._downloads[name]:
            del self._downloads[name]

    @handles("stop_sound", while_stopped=True, keeps_question=True)
    def stop_sound(self, command: Command) -> None:
        if not (self._playing or self._of_reading):
            raise Refusal("no_sound_playing")
        self._of_reading = ""
        self._fade()

    @handles("sound_softer", "sound_louder", keeps_question=True)
    def change_level(self, command: Command) -> None:
        if not self._playing:
            raise Refusal("no_sound_playing")
        louder = command.intent.endswith("louder")
        level = self._level + (1 if louder else -1)
        if level not in _LEVELS:
            raise Refusal("sound_loudest" if louder else "sound_softest")
        self._context.remember(_LEVEL, level)
        self._context.do(SetBackgroundLevel(level))

    @property
    def _level(self) -> int:
        level = self._context.remembered.get(_LEVEL, 0)
        return int(level) if level in _LEVELS else 0

    async def _play(self, wanted: str) -> None:
        self._requests += 1
        request = self._requests
        try:
            name, loop = await OpenSound(wanted)
        except LookupError:
            raise Refusal("no_such_sound", sound=wanted) from None
        except FileNotFoundError:
            self._context.notice("To fetch the background sounds, run: companion setup sounds")
            raise Refusal("sound_not_fetched", sound=wanted) from None
        except CompanionError as error:
            self._context.notice(str(error))
            raise Refusal("sound_unreadable", sound=wanted) from None
        if request == self._requests and name != self._playing:
            self._context.do(SetBackgroundLevel(self._level))
            self._context.do(PlayBackground(loop))
            self._now_playing(name)

    async def _play_if_there(self, wanted: str) -> None:
        """A class or a scene goes on without its sound."""
        try:
            await self._play(wanted)
        except Refusal as refusal:
            self._context.notice(self._context.game.words(refusal.line))

    def _fade(self) -> None:
        self._requests += 1
        if self._playing:
            self._context.do(PlayBackground(None))
            self._now_playing("")

    def _now_playing(self, name: str) -> None:
        self._playing = name
        self._context.emit("sound", name=name or None)

    def _change_to(self, name: str) -> None:
        if name:
            self._context.in_background(self._play_if_there(name))
        else:
            self._fade()

    def receive(self, report: Report | Marked) -> None:
        playback = self._context.voice.playback
        if self._context.stopped:
            return
        if isinstance(report, Marked) and isinstance(report.token, Sound):
            self._of_reading = "" if report.token.lasting else report.token.name
            self._change_to(report.token.name)
        elif isinstance(report, Played) and self._of_reading:
            if playback.reading is None:
                self._of_reading = ""
                self._fade()
            elif self._waits_for_reading and playback.reading_aloud:
                self._waits_for_reading = False
                self._change_to(self._of_reading)

    def follow(self, change: Change) -> None:
        if change in (Change.STOPPED, Change.EVENING_ENDED, Change.OPENED):
            self._waits_for_reading = bool(self._of_reading)
            self._fade()

    def panels(self) -> Iterator[Panel]:
        if self._context.stopped:
            return
        if self._playing:
            labels = {
                "sound_softer": "Softer",
                "sound_louder": "Louder",
                "stop_sound": f"Stop the {self._playing}",
            }
            buttons = [Button(Command(intent), label, lasting=True) for intent, label in labels.items()]
            yield Panel("now", "Background sound", [Buttons(buttons, "Background sound", minor=True)])
        for name, cause in self._downloads.items():
            again = (
                [Button(Command("fetch_sound", {"sound": name}), "Try again", lasting=True)] if cause else []
            )
            title = f"The {name} could not be downloaded" if cause else f"Downloading the {name}…"
            yield Panel("more", "Downloads", [Listing([Listed(title, cause, again)])])
        names = dict.fromkeys(self._context.game.texts.vocabulary.get("sound", {}).values())
        blank = Blank("sound", "Sound", [(name, str(name).capitalize()) for name in names])
        yield Panel(
            "more", "Background sound", [CommandForm("Play it", Command("play_sound"), [blank], True)]
        )
