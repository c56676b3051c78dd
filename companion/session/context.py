"""What the features share: the game, the settings and the voice. They read it, and assign to none of it."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.play import Play
from companion.engine.response import Say, Turn
from companion.packs.phrases import Phrasebook
from companion.session.effects import Effect, Notice
from companion.session.faults import Faults
from companion.session.feature import Change, Feature, Handler, Mode
from companion.session.game import WAYS_OUT, OpenGame, Texts, with_vocabulary
from companion.session.inputs import Equipment, Report, SettingsRead
from companion.session.jobs import AppendEntries, KeepEnded, Remember, RememberSetting
from companion.session.saving import Saving
from companion.session.tasks import Tasks, Work
from companion.session.voice import Told, Voice, WhichOne
from companion.session.wording import agreeing, as_said, in_any_words
from companion.settings import Settings, with_setting

T = TypeVar("T")


class Context:
    def __init__(
        self,
        tasks: Tasks,
        game: OpenGame,
        settings: Settings,
        remembered: Mapping[str, Any],
        features: Callable[["Context"], Sequence[Feature]],
        speech_takes_time: bool,
    ) -> None:
        self._tasks, self._game, self._settings = tasks, game, settings
        self._remembered, self._equipment, self._serial = dict(remembered), Equipment(), 0
        self.requested: deque[Command] = deque()
        self.faults = Faults(tasks)
        self.voice = Voice(
            tasks, lambda: self._game, lambda: self._settings, lambda: self.meditating, speech_takes_time
        )
        self.features = features(self)
        self.saving = Saving(tasks, self.faults, self.features, lambda: self._game)

    @property
    def now(self) -> float:
        return self._tasks.now

    @property
    def game(self) -> OpenGame:
        return self._game

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def equipment(self) -> Equipment:
        return self._equipment

    @property
    def remembered(self) -> Mapping[str, Any]:
        """The little that outlives a game."""
        return self._remembered

    @property
    def serial(self) -> int:
        """Grows whenever what was said before should no longer count."""
        return self._serial

    @property
    def mode(self) -> Mode:
        mode = Mode.NONE
        for feature in self.features:
            if (more := feature.mode) is not Mode.NONE:  # this runs at every pass, and `|` is slow
                mode |= more
        return mode

    @property
    def stopped(self) -> bool:
        return Mode.STOPPED in self.mode

    @property
    def meditating(self) -> bool:
        return self.voice.playback.meditating or Mode.MEDITATING in self.mode

    # What can be said

    @property
    def phrases(self) -> Phrasebook:
        question, phrases = self.voice.question, self._game.phrases
        return (
            with_vocabulary(phrases, {"option": question.options})
            if isinstance(question, WhichOne)
            else phrases
        )

    def legal(self) -> list[Command]:
        if question := self.voice.question:
            return [answer.said for answer in question.answers]
        return list(WAYS_OUT) if self.stopped else self._game.legal()

    def handler(self, command: Command) -> Handler | None:
        return next(filter(None, (feature.handler(command) for feature in self.features)), None)

    def fits(self, command: Command) -> bool:
        """Whether it would be worth trying now."""
        question, handler = self.voice.question, self.handler(command)
        return bool(question and question.answer_to(command)) or bool(handler and handler.fits(command))

    def is_secret(self, command: Command) -> bool:
        return self._game.is_secret(command) or any(each.is_secret(command) for each in self.features)

    def phrase_for(self, command: Command) -> str:
        return self._label(command) or in_any_words(command, self.phrases)

    def caption_for(self, command: Command) -> str:
        """For the page: without the user's own text, and empty if nobody could have said it."""
        slots = {name: "…" if name == "text" else value for name, value in command.slots.items()}
        slots.pop("allowed", None)
        shown = replace(command, slots=slots)
        return "" if self.is_secret(command) else self._label(shown) or as_said(shown, self.phrases)

    def _label(self, command: Command) -> str:
        return agreeing(next(filter(None, (feature.wording(command) for feature in self.features)), ""))

    def whereabouts(self) -> list[Told]:
        if self._game.ended:
            return [Say(line("evening_has_ended"))]
        return [each for feature in reversed(self.features) for each in feature.whereabouts()]

    # Effects

    def do(self, effect: Effect) -> None:
        """A job that is given here is not waited for."""
        self._tasks.do(effect)

    def notice(self, text: str) -> None:
        self._tasks.do(Notice(text))

    def emit(self, event: str, /, **fields: Any) -> None:
        """A JSON line."""
        self._tasks.emit(event, **fields)

    def in_background(self, work: Work) -> None:
        self._tasks.start(work)

    def request(self, command: Command) -> None:
        """Have it carried out after the requests that are waiting, unless a stop comes first."""
        self.requested.append(command)

    def step_aside(self) -> None:
        """Let later requests go ahead of the command in hand, whose next job may be slow."""
        assert self._tasks.current is not None
        self._tasks.current.blocking = False

    # Changes

    def announce(self, change: Change) -> None:
        if change in (Change.STOPPED, Change.WENT_BACK, Change.OPENED):
            self._serial += 1
        for feature in self.features:
            feature.follow(change)

    async def commit(self, change: Callable[[Play[Any]], T]) -> T:
        """Make a move, an undo or a redo. The game is as it was until that has been saved."""
        game, result = self._game.after(change)
        await self.saving.write(AppendEntries(game, game.entries[len(self._game.entries) :]))
        if game.play.tabletop.hides_more_than(self._game.play.tabletop):
            self.voice.retract()
        self._game = replace(game, texts=self._game.texts)
        return result

    async def use_tool(self, command: Command, apply: Callable[[Turn], None]) -> None:
        """Make a move that changes `turn.tabletop`, and tell it once it is saved, unless it is secret."""
        secret, place = self.is_secret(command), self._game.status.place
        told = await self.commit(lambda play: play.use_tool(command, apply, secret=secret))
        if self._game.entries[-1].is_tool:
            self.voice.tell(told)
            self.announce(Change.TOOL_USED)
        else:  # it moved a counter of the game's, which may have ended the step
            self.voice.tell_move(told, moved_on=self._game.status.place != place, forward=False)
            self.announce(Change.MOVED)

    async def set_ended(self, ended: bool) -> None:
        await self.saving.write(KeepEnded(self._game, {"ended": ended}))
        self._game = replace(self._game, ended=ended)

    def open(self, game: OpenGame) -> None:
        """Put another game on the table."""
        with self.saving.changing_game():
            self._game = game
            self.voice.start_afresh()
            self.announce(Change.OPENED)

    def use_texts(self, texts: Texts) -> None:
        self._game = replace(self._game, texts=texts)

    def adjust(self, name: str, value: Any) -> None:
        """Change a setting, such as "speaking.volume". Raises ValueError if the value will not do."""
        self._settings = with_setting(self._settings, name, value)
        self.do(RememberSetting(name, value))

    def remember(self, name: str, value: Any) -> None:
        if self._remembered.get(name) != value:
            self._remembered[name] = value
            self.do(Remember(name, value))

    def receive(self, report: Report) -> None:
        if isinstance(report, SettingsRead):
            self._settings = report.settings
        elif isinstance(report, Equipment):
            self._equipment = report
