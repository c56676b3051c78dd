"""The safety stop, and its three ways out."""

from collections.abc import Iterator, Mapping
from typing import Any

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Asking, Refusal, yes_or_no
from companion.engine.response import Pause, Response, Say
from companion.features.game.feature import GameFeature
from companion.session.context import Context
from companion.session.effects import Buzz
from companion.session.feature import Change, Feature, Handler, Mode, handles
from companion.session.game import STOP, WAYS_OUT
from companion.session.panels import Button, Buttons, Panel
from companion.session.voice import Told

_QUIET_BEFORE_BAD_NEWS = 2.0


class SafetyFeature(Feature):
    def __init__(self, context: Context, game: GameFeature) -> None:
        self._context, self._game = context, game
        self._stopped = self._fell_silent = False

    @property
    def mode(self) -> Mode:
        return Mode.STOPPED if self._stopped else Mode.NONE

    def handler(self, command: Command) -> Handler | None:
        """The session carries out a stop itself, ahead of the queue."""
        return Handler(lambda _: None, while_stopped=True) if command == STOP else super().handler(command)

    def could(self, command: Command) -> bool:
        context = self._context
        return (
            command.intent != "resume"
            or context.game.ended
            or bool(context.mode & (Mode.STOPPED | Mode.HELD))
        )

    def follow(self, change: Change) -> None:
        context, voice = self._context, self._context.voice
        match change:
            case Change.STOPPED:
                self._stopped, self._fell_silent = True, voice.playback.speaking
                voice.steer("halt")
                voice.drop_questions()
                context.do(Buzz(None))
            case Change.RESUMED | Change.EVENING_ENDED:
                self._stopped = False
            case Change.OPENED:
                self._stopped |= context.game.kept_as("stopped", bool, False)

    def accepted(self, command: Command) -> None:
        context = self._context
        if command != STOP:
            return
        # Where nothing fell silent and no lamp lights, one soft note shows that the phrase was heard.
        if not self._fell_silent and context.equipment.listening and not context.equipment.lamps:
            context.voice.cue("stopped")
        if cause := context.saving.trouble:
            context.voice.tell([Pause(_QUIET_BEFORE_BAD_NEWS), Say(line("stop_not_saved", cause=cause))])

    def saved(self) -> Mapping[str, Any]:
        return {"stopped": self._stopped}

    def left_behind(self) -> Mapping[str, Any]:
        """A stop between games goes along to the game that is opened."""
        return {"stopped": self._stopped and self._context.game.is_game}

    def whereabouts(self) -> Iterator[Told]:
        if self._stopped:
            yield Say(line("ways_out", wake_word=self._context.settings.listening.wake_word))

    def panels(self) -> Iterator[Panel]:
        if self._stopped or self._context.game.ended or Mode.HELD in self._context.mode:
            ways = WAYS_OUT if self._stopped else [Command("resume")]
            yield Panel("now", "Going on", [Buttons([Button(each) for each in ways])])

    @handles("resume", while_stopped=True)
    async def resume(self, command: Command) -> None:
        context, voice, game = self._context, self._context.voice, self._context.game
        if game.ended and not self._stopped:
            await context.set_ended(False)
            context.announce(Change.WENT_BACK)
            voice.tell(context.whereabouts())
            return
        if not context.mode & (Mode.STOPPED | Mode.HELD):
            raise Refusal("not_stopped")
        if self._stopped and not voice.playback.reading_aloud:
            voice.steer("quiet")  # it may still be saying that the game is stopped
        response = Response()
        response.say("resumed")
        if voice.playback.paused:
            response.say("reading_is_paused")
        if self._stopped and not game.ended:
            game.pack.game.resumed(game.play.state, response)
        context.announce(Change.RESUMED)
        voice.tell(response.effects)

    @handles("drop_scene", while_stopped=True)
    async def drop_scene(self, command: Command) -> None:
        context, game = self._context, self._context.game
        is_move = command.intent in game.pack.game.moves and not game.ended
        if not self._stopped and not is_move:
            raise Refusal("no_scene")
        if not self._stopped or (is_move and game.play.allows(command)):
            await self._game.move(command.confirm(), interrupting=self._stopped)
        else:
            context.voice.steer("clear")
            context.voice.say("scene_dropped")
        context.announce(Change.SCENE_DROPPED)
        context.announce(Change.RESUMED)

    @handles("end_evening", while_stopped=True)
    async def end_evening(self, command: Command) -> None:
        """The game stays as it stood, so this can be taken back with "resume the game"."""
        context, game = self._context, self._context.game
        if not (self._stopped or command.confirmed):
            if game.over or not game.is_game:
                raise Refusal("nothing_to_end")
            raise Asking(yes_or_no(line("ask_end_evening"), command.confirm()))
        if game.is_game:
            await context.set_ended(True)
        context.voice.steer("clear")
        context.announce(Change.EVENING_ENDED)
        context.voice.say("evening_ended" if game.is_game else "ended_here", number=game.number)
