"""The game's own moves and queries, and taking moves back."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from companion.engine.command import Command
from companion.engine.game import Status
from companion.engine.journal import Entry
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Say
from companion.errors import CompanionError
from companion.packs.phrases import plain_words
from companion.session.context import Context
from companion.session.feature import Change, Feature, Handler, Mode, handles
from companion.session.game import OpenGame, carryover_key
from companion.session.inputs import Dictated, Marked, Report, Tick
from companion.session.jobs import BackUp, CheckName
from companion.session.snapshot import Snapshot
from companion.session.voice import Told

# A table that has been quiet for longer has gone home, and the evening's length stops growing.
LONGEST_LULL = 30 * 60
_SAVE_PLAYED_EVERY = 60
_TOOL_MOVES_TO_A_BACKUP = 10


class GameFeature(Feature):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._refused_move: Command | None = None  # which the game master may still allow
        self._dictated: list[str] = []
        self._dictated_for: dict[int, list[str]] = {}  # by the number of the move that took the words
        self._seconds_played = self._seconds_saved = self._counted_to = self._active_at = 0.0
        self._backup_due = self._backed_up_stopped = False

    def handler(self, command: Command) -> Handler | None:
        game, question = self._context.game, self._context.voice.question
        if own := super().handler(command):
            return replace(own, keeps_question=self._spares_the_game(command))
        if command.intent in game.pack.game.queries:
            # Looking at the cards is part of choosing one.
            return Handler(
                self._answer, while_stopped=True, keeps_question=bool(question and not question.lapses)
            )
        return Handler(self.move, fits=game.play.allows) if command.intent in game.pack.game.moves else None

    def _spares_the_game(self, command: Command) -> bool:
        """Whether it is an undo or a redo of nothing but rolls, notes and the like."""
        play = self._context.game.play
        if command.intent == "redo":
            return bool(play.undone and play.undone.is_tool)
        moves = list(islice(play.history(), max(0, self._count(command)))) if command.intent == "undo" else []
        return bool(moves) and all(move.is_tool for move in moves)

    def _count(self, undo: Command) -> int:
        moves = self._context.game.play.moves
        return moves - undo.number("to", moves - 1)

    def could(self, command: Command) -> bool:
        play = self._context.game.play
        needs = {"undo": play.moves > 0, "redo": play.can_redo, "allow": self._refused_move is not None}
        return needs.get(command.intent, True)

    def _answer(self, command: Command) -> None:
        self._context.voice.tell(self._context.game.play.answer(command))

    async def move(self, command: Command, *, interrupting: bool = False) -> None:
        """Nothing follows from a move until it is saved. `interrupting` drops all speech before it."""
        context, place = self._context, self._playing().place
        await self._check_name(command)
        told = await context.commit(lambda play: play.make(command, " ".join(self._dictated)))
        self._dictated_for[context.game.play.moves], self._dictated = self._dictated, []
        moved_on = context.game.status.place != place
        self._backup_due |= moved_on
        try:
            if interrupting:
                context.voice.steer("clear")
            context.voice.tell_move(
                told, moved_on=moved_on, forward=context.game.pack.game.moves[command.intent].forward
            )
        except CompanionError as error:
            # The move stands, so it must not be reported as refused.
            context.notice(str(error))
            context.voice.say("file_trouble")
        finally:
            context.announce(Change.MOVED)

    async def _check_name(self, command: Command) -> None:
        game, wake_word = self._context.game, self._context.settings.listening.wake_word
        name = game.pack.game.new_name(command)
        if name and game.play.allows(command) and (rival := await CheckName(name, wake_word, game.phrases)):
            like_wake_word = rival == plain_words(wake_word)
            raise Refusal(
                "name_like_wake_word" if like_wake_word else "name_like_command", name=name, command=rival
            )

    @handles("allow")
    async def allow(self, command: Command) -> None:
        """The game master overrules the last refusal. The game decides which conditions can be waived."""
        game = self._context.game
        if command.intent not in game.pack.game.queries:
            raise Refusal("not_now")
        if self._refused_move is None or game.ended:
            self._answer(command)
        else:
            await self.move(self._refused_move.with_slots(allowed=1))

    @handles("undo")
    async def undo(self, command: Command) -> None:
        """The game master's page can name how many moves to keep."""
        count, tools_only = self._count(command), self._spares_the_game(command)
        if not tools_only:
            self._playing()
        earliest = await self._context.commit(lambda play: play.undo(count))
        report = line(
            "undone" if count == 1 else "undone_many", count=count, move=_name(earliest, self._context.game)
        )
        self._went_back(report, tools_only=tools_only)

    @handles("redo")
    async def redo(self, command: Command) -> None:
        if not (tools_only := self._spares_the_game(command)):
            self._playing()
        move = await self._context.commit(lambda play: play.redo())
        self._went_back(line("redone", move=_name(move, self._context.game)), tools_only=tools_only)

    def _playing(self) -> Status:
        if self._context.game.ended:
            raise Refusal("evening_has_ended")
        return self._context.game.status

    def _went_back(self, report: Line, *, tools_only: bool) -> None:
        """Taking back a roll does not end a reading or a dictation."""
        context = self._context
        if tools_only:
            context.voice.tell([Say(report)])
            context.announce(Change.TOOL_USED)
            return
        context.voice.set_aside()
        context.announce(Change.WENT_BACK)
        restored = [told for feature in context.features for told in feature.restored()]
        context.voice.tell([Say(report), *restored])

    def follow(self, change: Change) -> None:
        context, game = self._context, self._context.game
        if change not in (Change.RESUMED, Change.SCENE_DROPPED, Change.TOOL_USED):
            self._refused_move = None
        match change:
            case Change.OPENED:
                self._dictated, self._dictated_for, self._backup_due = [], {}, True
                self._seconds_played = self._seconds_saved = game.kept_as("seconds_played", float, 0.0)
                self._active_at = context.now
            case Change.WENT_BACK | Change.EVENING_ENDED:
                # Undoing the move that ended a dictation must not lose the words.
                words = self._dictated_for.get(game.play.moves + 1, ())
                self._dictated = list(words) if game.status.dictating else []
            case Change.TOOL_USED:
                self._backup_due |= game.play.revision % _TOOL_MOVES_TO_A_BACKUP == 0
            case Change.CLOSING:
                self._seconds_saved = self._seconds_played
        if change in (Change.MOVED, Change.WENT_BACK, Change.OPENED) and game.on_disk and not game.untouched:
            carryover = game.pack.game.carryover(game.play.state)
            if carryover is not None:
                context.remember(carryover_key(game.pack), carryover)

    def receive(self, report: Report | Marked) -> None:
        context = self._context
        if isinstance(report, Tick):
            self._seconds_played += max(
                0, min(context.now, self._active_at + LONGEST_LULL) - self._counted_to
            )
            self._counted_to = context.now
            if self._seconds_played - self._seconds_saved >= _SAVE_PLAYED_EVERY:
                self._seconds_saved = self._seconds_played
        elif isinstance(report, Dictated) and not context.mode & (Mode.STOPPED | Mode.MUTED):
            self._dictated += [report.text] if context.game.status.dictating else []

    def accepted(self, command: Command) -> None:
        self._active_at = self._context.now

    def refused(self, command: Command) -> None:
        game = self._context.game
        if command.intent in game.pack.game.moves and not (game.is_secret(command) or self._context.stopped):
            self._refused_move = command

    def settle(self) -> None:
        """A backup is made at each new turn or step, and at each stop."""
        context, stopped = self._context, self._context.stopped
        if self._backup_due or stopped != self._backed_up_stopped:
            self._backup_due, self._backed_up_stopped = False, stopped
            if context.game.on_disk and (context.game.is_game or not context.game.untouched):
                context.do(BackUp(context.game))

    def saved(self) -> Mapping[str, Any]:
        return {"seconds_played": self._seconds_saved}

    def left_behind(self) -> Mapping[str, Any]:
        return {"seconds_played": self._seconds_played}

    def whereabouts(self) -> Iterator[Told]:
        yield from self._context.game.play.answer(Command("status"))

    def awaited(self, dialogue: bool) -> Iterator[str]:
        if not (self._context.stopped or self._context.game.ended):
            yield from (command.intent for command in self._context.game.play.offers())

    def add_to(self, snapshot: Snapshot) -> Snapshot:
        return snapshot.with_private(seconds_played=self._seconds_played)


def _name(move: Entry, game: OpenGame) -> Line | str:
    if move.secret:
        return line("something_private" if move.is_tool else "private_note")
    return move.label.rstrip(".") if move.is_tool else game.with_capitals(move.label.rstrip("."))
