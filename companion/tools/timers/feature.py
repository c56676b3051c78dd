"""The table's timers: a scene's, the free ones, and that of a silent meditation."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import Any
from weakref import WeakSet

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Asking, Refusal, yes_or_no
from companion.engine.response import Say
from companion.engine.timers import MEDITATION, SCENE, Due, Timer, Timers
from companion.files.durations import parse_duration
from companion.session.context import Context
from companion.session.effects import Buzz
from companion.session.feature import Change, Feature, Mode, handles
from companion.session.inputs import Marked, Report, StartTimer, Tick
from companion.session.panels import Panel
from companion.session.snapshot import Snapshot
from companion.session.voice import Told
from companion.tools.lengths import length, length_within_limit, seconds_in
from companion.tools.slots import plain_text
from companion.tools.timers import panel
from companion.tools.timers.wording import time_left, timer_name

MOST_TIMERS = 8
LONGEST_NAME = 40


class TimersFeature(Feature):
    takes = (StartTimer,)

    def __init__(self, context: Context) -> None:
        self._context = context
        self._timers = Timers()
        self._ids = count(1)
        self._numbered: WeakSet[Timer] = WeakSet()
        self._restored: Timer | None = None  # the scene's, if the last undo or redo brought it back

    # For the other features

    @property
    def meditation(self) -> Timer | None:
        """A silent meditation, running or paused."""
        return next((timer for timer in self._timers.active if timer.name == MEDITATION), None)

    @property
    def scene(self) -> Timer | None:
        """The game's own timer, running or paused."""
        return next((timer for timer in self._timers.active if timer.key), None)

    def start_meditation(self, timer: Timer) -> None:
        self._timers.start(timer, self._context.now)

    def end_meditation(self) -> None:
        if silence := self.meditation:
            self._timers.active.remove(silence)

    def time_turn(self, seconds: float) -> None:
        """Start the turn's timer afresh, or with no seconds end it."""
        self._timers.active = [timer for timer in self._timers.active if timer.name != "turn"]
        if seconds:
            self._start(Timer("turn", seconds))

    # Commands

    async def take(self, request: StartTimer) -> None:
        if self._context.stopped:
            raise Refusal("game_is_stopped")
        self._start(Timer("", length_within_limit(request.seconds), request.warning))

    @handles("start_timer")
    def start_timer(self, command: Command) -> None:
        warning = float(command.slots["warning"]) * 60 if "warning" in command.slots else None
        timer, now = (
            Timer(plain_text(command.text("timer")).lower(), seconds_in(command), warning),
            self._context.now,
        )
        self._check(timer)
        for other in self._timers.active:
            if timer.name and other.name == timer.name and other.left(now) > 0 and not command.confirmed:
                doubt = line("replace_timer", name=timer.name, length=length(other.left(now)))
                raise Asking(yes_or_no(doubt, command.confirm()))
        self._timers.start(timer, now)
        key = "named_timer_set" if timer.name else "timer_set"
        self._context.voice.acknowledge(key, name=timer.name, length=length(timer.seconds))

    def _start(self, timer: Timer) -> None:
        self._check(timer)
        self._timers.start(timer, self._context.now)

    def _check(self, timer: Timer) -> None:
        """For every free timer, whichever way it was asked for."""
        if timer.warning is not None and not 0 < timer.warning < timer.seconds:
            raise Refusal("warning_too_late")
        if len(timer.name) > LONGEST_NAME or timer.name == MEDITATION:
            raise Refusal("timer_name_unfit")
        if timer.name == SCENE and any(other.key for other in self._timers.active):
            raise Refusal("scene_has_timer")
        if sum(timer.left(self._context.now) > 0 for timer in self._timers.active) >= MOST_TIMERS:
            raise Refusal("too_many_timers", count=MOST_TIMERS)

    def _meant(self, command: Command, fits: Callable[[Timer], bool] = lambda timer: True) -> Timer:
        """The timer named, or else the newest that the command would make sense for."""
        name = command.text("timer").lower()
        timers = [timer for timer in self._timers.active if name in ("", timer.name)] or self._of_length(name)
        timers = [timer for timer in timers if command.number("id", timer.id) == timer.id]
        if not timers:
            raise Refusal("no_such_timer" if name else "no_timer", name=name)
        return next(filter(fits, reversed(timers)), timers[-1])

    def _of_length(self, name: str) -> list[Timer]:
        """As in "the ten minute timer"."""
        try:
            seconds = parse_duration(name)
        except ValueError:
            return []
        return [timer for timer in self._timers.active if seconds in (timer.seconds, timer.set_for)]

    def could(self, command: Command) -> bool:
        timers = self._timers.active
        match command.intent:
            case "pause_timer":
                return any(timer.running or timer.waiting for timer in timers)
            case "resume_timer":
                return any(not timer.running for timer in timers)
        return bool(timers) or command.intent not in (
            "cancel_timer",
            "cancel_timers",
            "add_time",
            "take_time",
        )

    @handles("time_left", while_stopped=True)
    def tell_time_left(self, command: Command) -> None:
        asked = [self._meant(command)] if "timer" in command.slots else self._timers.active
        self._context.voice.tell([self._time_left(timer) for timer in asked] or [Say(line("no_timer"))])

    def _time_left(self, timer: Timer) -> Say:
        return Say(time_left(timer, self._timers, self._context.now))

    @handles("pause_timer")
    def pause_timer(self, command: Command) -> None:
        timer = self._meant(command, lambda timer: timer.running)
        name = timer_name(timer, self._timers)
        if not (timer.running or timer.waiting):
            raise Refusal("timer_already_paused", timer=name)
        timer.pause(self._context.now)
        self._context.voice.acknowledge("timer_paused", timer=name)

    @handles("resume_timer")
    def resume_timer(self, command: Command) -> None:
        timer = self._meant(command, lambda timer: not timer.running)
        name = timer_name(timer, self._timers)
        if timer.running:
            raise Refusal("timer_already_running", timer=name)
        timer.run(self._context.now)
        self._context.voice.acknowledge("timer_resumed", timer=name)

    @handles("cancel_timer")
    def cancel_timer(self, command: Command) -> None:
        timer = self._meant(command)
        name = timer_name(timer, self._timers)
        self._timers.active.remove(timer)
        self._context.voice.acknowledge("timer_cancelled", timer=name)

    @handles("cancel_timers")
    def cancel_timers(self, command: Command) -> None:
        if not (count := len(self._timers.active)):
            raise Refusal("no_timer")
        self._timers.active.clear()
        self._context.voice.acknowledge("timers_cancelled", count=count)

    @handles("take_time")
    def take_time(self, command: Command) -> None:
        timer, seconds, now = self._meant(command), seconds_in(command), self._context.now
        if seconds >= timer.left(now):
            raise Refusal("too_little_left", left=time_left(timer, self._timers, now))
        timer.add(-seconds, now)
        left = time_left(timer, self._timers, now)
        self._context.voice.acknowledge("time_taken", length=length(seconds), left=left)

    @handles("add_time")
    def add_time(self, command: Command) -> None:
        timer, seconds, now = self._meant(command), seconds_in(command), self._context.now
        length_within_limit(timer.seconds + seconds)
        timer.add(seconds, now)
        self._context.voice.acknowledge("time_added", left=time_left(timer, self._timers, now))

    # Time

    def receive(self, report: Report | Marked) -> None:
        context = self._context
        if isinstance(report, Tick):
            for due in self._timers.due(context.now):
                self._sound(due)
        elif isinstance(report, Marked) and isinstance(report.token, Timer) and report.token.waiting:
            report.token.run(context.now)
            if report.token is self.meditation and report.token.opening_bell:
                context.voice.cue("bell")

    def _sound(self, due: Due) -> None:
        """One cue. Words follow only where it would be unclear which timer it was."""
        context, timer, timers = self._context, due.timer, self._timers
        gently = timer.gentle or context.meditating
        lamps_only = context.settings.signals.quiet and timer.name != MEDITATION
        loud = not (gently or lamps_only)
        buzzing = loud and context.equipment.buzzer and Mode.ASLEEP not in context.mode and due.cue != "bell"
        if buzzing:
            context.do(Buzz("warning" if due.cue == "warning" else "time_up"))
        if due.cue == "time_up" and not timer.closing_bell:
            context.voice.say("silence_ends")
        else:
            context.voice.cue(due.cue, at=due.at, gently=gently, sound=not (lamps_only or buzzing))
        if due.cue != "time_up":
            return
        if timer.name == MEDITATION:
            timers.active.remove(timer)
        elif len(timers.active) > 1 and loud and not (timer.key or context.game.status.hushed):
            context.voice.tell([Say(line("timer_up", timer=timer_name(timer, timers)))], remember=False)
        context.saving.keep_soon()

    # What the rest of the table does to them

    def follow(self, change: Change) -> None:
        context, now = self._context, self._context.now
        match change:
            case Change.STOPPED:
                self._timers.freeze(now)
            case Change.RESUMED:
                self._timers.thaw(now)
            case Change.SCENE_DROPPED:
                self.end_meditation()
            case Change.MOVED:
                self._follow_scene(afresh=True)
            case Change.WENT_BACK:
                self._restored = self._follow_scene(afresh=False)
            case Change.EVENING_ENDED:
                self._follow_scene(afresh=False)
                self._timers.active.clear()
            case Change.OPENED:
                coming_along = [
                    timer for timer in self._timers.active if not (timer.key or timer.forgotten(now))
                ]
                self._timers = context.game.kept_as("timers", Timers, Timers())
                self._timers.active += coming_along
                if context.stopped:
                    self._timers.freeze(now)
                self._follow_scene(afresh=context.game.untouched and not context.stopped)

    def _follow_scene(self, *, afresh: bool) -> Timer | None:
        context = self._context
        wanted = None if context.game.ended else context.game.status.timer
        timer = self._timers.follow(wanted, context.now, afresh=afresh)
        if timer and timer.waiting:
            context.voice.mark(timer)
        return timer

    @property
    def mode(self) -> Mode:
        silence = self.meditation
        meditating = Mode.MEDITATING if silence and silence.running else Mode(0)
        return meditating | (Mode.HELD if any(timer.held for timer in self._timers.active) else Mode(0))

    def settle(self) -> None:
        for timer in self._timers.active:
            if timer not in self._numbered:
                timer.id = next(self._ids)
                self._numbered.add(timer)

    def saved(self) -> Mapping[str, Any]:
        return {"timers": self._timers.for_saving(self._context.now)}

    def left_behind(self) -> Mapping[str, Any]:
        staying = replace(self._timers, active=[timer for timer in self._timers.active if timer.key])
        return {"timers": staying.for_saving(self._context.now)}

    def whereabouts(self) -> Iterator[Told]:
        return map(self._time_left, self._timers.active)

    def restored(self) -> list[Told]:
        return [self._time_left(self._restored)] if self._restored else []

    def panels(self) -> Iterator[Panel]:
        if not self._context.stopped:
            yield from panel.panels(self._timers.active)

    def add_to(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, timers=[replace(timer) for timer in self._timers.active])
