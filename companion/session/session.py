"""The session: it serves requests in order, passes reports on to the features, and returns the effects."""

import traceback
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Asking, Refusal
from companion.engine.response import Say
from companion.engine.view import Audience
from companion.errors import CompanionError
from companion.session.context import Context
from companion.session.dispatch import dispatch
from companion.session.effects import Answered, Crashed, Effect, Flash, PlayCue, Speak
from companion.session.feature import Change, Feature, Ignored, Mode
from companion.session.game import STOP, OpenGame
from companion.session.inputs import (
    Closing,
    FaultReport,
    Given,
    Input,
    JobDone,
    Marked,
    Origin,
    Outcome,
    Played,
    Report,
    Request,
    Tick,
)
from companion.session.jobs import SaveFailed
from companion.session.snapshot import Snapshot
from companion.session.snapshots import Snapshots
from companion.session.state_line import StateLine
from companion.session.tasks import Tasks
from companion.settings import Settings


class Session:
    """Belongs to one thread, but for `is_stop`."""

    def __init__(
        self,
        game: OpenGame,
        settings: Settings,
        remembered: Mapping[str, Any],
        features: Callable[[Context], Sequence[Feature]],
        *,
        speech_takes_time: bool = True,
    ) -> None:
        self._tasks = Tasks(self._crashed)
        self._context = Context(self._tasks, game, settings, remembered, features, speech_takes_time)
        self._state_line = StateLine(self._context, after_all_speech=not speech_takes_time)
        self._snapshots = Snapshots(self._context, self._state_line)
        self._requests: deque[tuple[Request, int]] = deque()  # with how many stops had come before it
        self._stops = 0

    @property
    def settings(self) -> Settings:
        return self._context.settings

    @property
    def busy(self) -> bool:
        return self._tasks.busy

    def is_stop(self, given: Input) -> bool:
        if isinstance(given, Given):
            return given.command.intent == STOP.intent
        return isinstance(given, Request) and self._taker(given).is_stop(given)

    def handle(self, given: Input, now: float) -> list[Effect]:
        """Never raises, and never waits."""
        tasks = self._tasks
        tasks.now = now
        with self._surviving():
            if not isinstance(given, Request):
                self._receive(given)
            elif self.is_stop(given):
                tasks.start(self._answer(given, None), blocking=True)
            else:
                self._requests.append((given, self._stops))
        self._serve_requests()
        while self._context.requested:
            self._serve_requests()
        effects = self._take_effects()
        with self._surviving():
            if isinstance(given, Closing):
                self._state_line.give_last()
            elif not tasks.busy:
                self._state_line.give_if_ready()
        effects += self._take_effects()
        if effects or not isinstance(given, Tick):
            self._snapshots.outdate()
        return effects

    def _serve_requests(self) -> None:
        requested = self._context.requested
        while requested:
            self._requests.append((Given(requested.popleft(), origin=Origin.CLOCK), self._stops))
        while self._requests and not self._tasks.busy:
            self._tasks.start(self._answer(*self._requests.popleft()), blocking=True)
        with self._surviving():
            self._settle()

    def next_due(self) -> float | None:
        times = (feature.next_due() for feature in self._context.features)
        return min((time for time in times if time is not None), default=None)

    def snapshot(self, audience: Audience) -> Snapshot:
        """The game master's is the very same object for as long as nothing has changed."""
        latest = self._snapshots.latest()
        return latest if audience is Audience.GM else latest.for_the_table()

    # Reports

    def _receive(self, report: Report) -> None:
        context = self._context
        context.receive(report)
        marks = []
        match report:
            case Tick():
                self._tasks.give_up_on_late_jobs()
            case JobDone():
                self._tasks.resume(report)
            case FaultReport():
                context.faults.report(report.part, report.message, report.spoken)
            case Played():
                context.voice.follow(report)
                self._state_line.follow(report)
                marks = [news for news in report.news if isinstance(news, Marked)]
            case Closing():
                context.announce(Change.CLOSING)
                context.saving.keep_soon()
        for feature in context.features:
            for each in (report, *marks):
                feature.receive(each)

    def _settle(self) -> None:
        context, voice = self._context, self._context.voice
        if not self._tasks.busy:
            if question := voice.lapsed():
                self._snapshots.outdate()
                self._tasks.start(self._go_unanswered(question.unanswered), blocking=True)
            if context.faults.untold and not (
                context.meditating or context.mode & (Mode.STOPPED | Mode.ASLEEP)
            ):
                voice.tell([Say(each) for each in context.faults.take_untold()], remember=False)
        context.saving.keep_if_due()
        for feature in context.features:
            feature.settle()

    async def _go_unanswered(self, command: Command | None) -> None:
        with suppress(Refusal):
            if command:
                await dispatch(self._context, command, Origin.BUTTON)

    def _take_effects(self) -> list[Effect]:
        effects = self._tasks.take_effects()
        self._state_line.note(effects)
        return effects

    # Requests

    def _taker(self, request: Request) -> Feature:
        return next(feature for feature in self._context.features if isinstance(request, feature.takes))

    async def _answer(self, request: Request, stops: int | None) -> None:
        """`stops` is None for a stop itself."""
        outcome = Outcome(False, failed=True)
        try:
            outcome = await (self._stop() if stops is None else self._serve(request, stops))
        except Exception as error:
            self._tasks.take_held()
            self._crashed(error)
        self._tasks.do(Answered(request, outcome))

    async def _stop(self) -> Outcome:
        """It takes hold before the game is asked anything, so no fault in a game can stand in its way."""
        context = self._context
        self._tasks.take_held()
        self._stops += 1
        context.announce(Change.STOPPED)
        context.voice.captions.clear()
        await context.saving.keep()
        self._state_line.give_if_owed()
        self._tasks.hold_effects()
        return self._accept(STOP, [context.phrase_for(STOP)], self._stops)

    async def _serve(self, request: Request, stops: int) -> Outcome:
        context, command, phrase, caption = self._context, None, "", ""
        before, secret, phrases = context.game.play, False, list[str]()
        if request.position not in (None, self._snapshots.position()):
            return Outcome(False, context.game.words(line("stale")))
        if request.origin is Origin.CLOCK:
            assert isinstance(request, Given)
            return await self._serve_unasked(request.command, stops)
        self._state_line.give_if_owed()
        self._tasks.hold_effects()
        try:
            command = (
                request.command if isinstance(request, Given) else await self._taker(request).take(request)
            )
            command = command and context.voice.meant_by(command)
            if command and command.intent == STOP.intent:
                return await self._stop()
            if command and self._stops != stops:
                raise Refusal("too_late") if request.origin is Origin.TYPED else Ignored("too_late", command)
            if command:
                secret = context.is_secret(command)
                phrases = [] if secret else [context.phrase_for(each) for each in command.each]
                phrase, caption = ", and ".join(phrases), context.caption_for(command)
                with context.voice.replying_to(command):
                    await dispatch(context, command, request.origin)
                unheard = secret and not context.game.is_secret(command)
                if unheard and request.origin in (Origin.ADDRESSED, Origin.TYPED):
                    context.voice.cue("tick")  # or whoever asked for a secret roll would ask again
        except Ignored as ignored:
            return self._ignore(ignored)
        except Asking as asking:
            if secret:
                return self._refuse(asking.question.line, request.origin, stops, secret=True)
            self._tasks.take_held()
            self._tasks.hold_effects()
            context.voice.ask_instead(asking.question)
        except Refusal as refusal:
            if command:
                for feature in context.features:
                    feature.refused(command)
            # A bare command that is not legal was probably just talk.
            quietly = request.origin is Origin.BARE
            return self._refuse(
                refusal.line, request.origin, stops, phrase, caption, secret=secret, quietly=quietly
            )
        except CompanionError as error:
            return self._refuse(self._trouble(error), request.origin, stops, phrase, caption, secret=secret)
        outcome, game = self._accept(command, phrases, stops, caption), context.game
        if game.play.revision != before.revision + 1 or game.entries[-1].kind != "move":
            return replace(outcome, secret=secret)
        no_change = (game.play.state, game.play.tabletop) == (before.state, before.tabletop)
        return replace(outcome, secret=secret, move=game.entries[-1].label, no_change=no_change)

    async def _serve_unasked(self, command: Command, stops: int) -> Outcome:
        """Nobody said it, so it has no line of its own, but for a `state` line if it makes a move."""
        context, revision = self._context, self._context.game.play.revision
        if self._stops != stops:
            return Outcome(False)
        self._tasks.hold_effects()
        try:
            await dispatch(context, command, Origin.CLOCK)
        except (Refusal, Asking, Ignored, CompanionError):
            self._tasks.take_held()
            return Outcome(False)
        moved = context.game.play.revision != revision
        return Outcome(True, replies=self._finish(self._tasks.take_held(), stops, owes_state=moved))

    def _accept(
        self, command: Command | None, phrases: Sequence[str], stops: int, caption: str = ""
    ) -> Outcome:
        """A phrase for each part. With none there is no `heard` line: it was secret, or no command."""
        context, phrase = self._context, ", and ".join(phrases)
        if command:
            context.faults.report("program", None)
            for feature in context.features:
                feature.accepted(command)
        held = self._tasks.take_held()
        if command:
            self._snapshots.last_phrase = phrase
        if command and phrase:
            context.saving.keep_soon()
            for part, words in zip(command.each, phrases, strict=True):
                self._tasks.emit("heard", phrase=words, intent=part.intent, slots=dict(part.slots))
            context.do(Flash("heard"))
        replies = self._finish(held, stops)
        if command:
            context.voice.captions.answer(caption, replies, context.voice.playback.speaking)
        return Outcome(True, replies=replies, asked=context.voice.question is not None)

    def _refuse(
        self,
        reason: Line,
        origin: Origin,
        stops: int,
        phrase: str = "",
        caption: str = "",
        *,
        secret: bool = False,
        quietly: bool = False,
    ) -> Outcome:
        context = self._context
        self._tasks.take_held()
        words = context.game.words(reason)
        self._snapshots.ignored = caption, words
        if not quietly:
            self._tasks.emit(
                "refused", phrase=phrase, reason=context.game.words(line("not_now")) if secret else words
            )
            self._tasks.hold_effects()
            if origin is not Origin.GM_PAGE and not (secret or context.meditating):
                context.do(Flash("refused"))
                context.voice.tell([Say(reason)])
            if replies := self._finish(self._tasks.take_held(), stops):
                context.voice.captions.answer(caption, replies, speaking=True)
        return Outcome(False, words, secret=secret)

    def _ignore(self, ignored: Ignored) -> Outcome:
        context, command = self._context, ignored.command
        self._tasks.take_held()
        why = context.game.words(line(ignored.why)) if ignored.why else ""
        if why:
            self._snapshots.ignored = context.caption_for(command) if command else "", why
        return Outcome(False, why)

    def _finish(self, held: list[Effect], stops: int, *, owes_state: bool = True) -> tuple[str, ...]:
        """Let a request's effects out. If a stop has overtaken it, what it did stands, unspoken."""
        context, task = self._context, self._tasks.current
        overtaken = self._stops != stops and (context.stopped or bool(task and task.blocking))
        held = [effect for effect in held if not (overtaken and isinstance(effect, Speak | PlayCue))]
        for effect in held:
            context.do(effect)
        if overtaken:
            context.announce(Change.STOPPED)
        context.saving.keep_soon()
        if owes_state:
            self._state_line.owe()
        return tuple(effect.text for effect in held if isinstance(effect, Speak))

    def _trouble(self, error: CompanionError) -> Line:
        if isinstance(error, SaveFailed):
            self._context.faults.report("disk", str(error))
            return line("not_saved", cause=error.cause)
        self._context.notice(str(error))
        return line("file_trouble")

    # Faults in the program

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._crashed(error)

    def _crashed(self, error: Exception) -> None:
        self._context.faults.report("program", describe_crash(error), line("went_wrong"))
        self._tasks.do(Crashed(error))


def describe_crash(error: Exception) -> str:
    """Its message could hold a secret or talk, so only its kind and place are shown."""
    frame, line_number = list(traceback.walk_tb(error.__traceback__))[-1]
    file = frame.f_code.co_filename.rpartition("/")[2]
    return f"Something went wrong: {type(error).__name__} in {file}, line {line_number}."
