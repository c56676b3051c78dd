"""Carries out a game's plans: cues at set times, steps that go on by themselves, and its background sound."""

from collections.abc import Iterator, Sequence

from companion.engine.command import Command
from companion.engine.plans import Plan
from companion.engine.response import Background
from companion.session.context import Context
from companion.session.feature import Change, Feature, Mode
from companion.session.inputs import Marked, Report
from companion.session.panels import Listed, Listing, Panel
from companion.session.voice import Told
from companion.tools.timers.feature import TimersFeature

_BACKGROUND = Command("background")  # a query of the games that have one
_SILENT: Sequence[Told] = [Background("")]
_MARGIN = 1e-6  # keeps rounding from holding a plan back on a simulated clock
_NOTES_SHOWN = 2


class CuesFeature(Feature):
    """After an undo, a restart or a stop, nothing follows until someone sets the game going again."""

    def __init__(self, context: Context, timers: TimersFeature) -> None:
        self._context, self._timers = context, timers
        self._keys: set[str] = set()  # of the plans at the last change
        self._pending: list[Plan] = []
        self._behind_speech: set[str] = set()  # keys; a report of silence may be older than their speech
        self._sound = _SILENT  # the game's, as last played

    @property
    def _plans(self) -> Sequence[Plan]:
        return () if self._context.game.ended else self._context.game.status.plans

    def follow(self, change: Change) -> None:
        context, plans = self._context, self._plans
        match change:
            case Change.MOVED:
                self._pending = [
                    each for each in plans if each in self._pending or each.key not in self._keys
                ]
                self._behind_speech = {each.key for each in self._pending if not _is_timed(each)}
                for key in self._behind_speech:
                    context.voice.mark(key)
                self._sound = self._games_sound()
            case Change.WENT_BACK | Change.OPENED | Change.EVENING_ENDED:
                run = self._timers.scene.elapsed(context.now) if self._timers.scene else 0
                self._pending = [each for each in plans if each.at_end or (each.at or 0) > run]
                self._sound = self._sound if change is Change.WENT_BACK else _SILENT
            case Change.STOPPED:
                self._sound = _SILENT
                self._hold()
            case Change.RESUMED:
                if sound := self.restored():
                    context.voice.tell(sound, remember=False)
        self._keys = {each.key for each in plans}

    def receive(self, report: Report | Marked) -> None:
        if isinstance(report, Marked) and isinstance(report.token, str):
            self._behind_speech.discard(report.token)

    def accepted(self, command: Command) -> None:
        if command.intent == "quiet":
            self._hold()

    def _hold(self) -> None:
        """Speech that was cut off has not ended. A reading is only paused, and can still be heard out."""
        if self._context.voice.playback.reading is None:
            self._pending = list(filter(_is_timed, self._pending))

    def restored(self) -> Sequence[Told]:
        before, self._sound = self._sound, self._games_sound()
        return self._sound if self._sound != before else ()

    def _games_sound(self) -> Sequence[Told]:
        game = self._context.game
        has_one = _BACKGROUND.intent in game.pack.game.queries and not game.ended
        return game.play.answer(_BACKGROUND) if has_one else _SILENT

    def settle(self) -> None:
        """One at a time, since a cue's speech holds back the end of its step."""
        if self._pending and not self._context.mode & (Mode.STOPPED | Mode.ASLEEP):
            plan = next(filter(self._is_due, self._pending), None)
            if plan:
                self._pending.remove(plan)
                self._context.request(plan.command)

    def _is_due(self, plan: Plan) -> bool:
        context, voice, time = self._context, self._context.voice, self._time_of(plan)
        if plan.at is None and (voice.playback.speaking or voice.question or context.meditating):
            return False
        if _is_timed(plan):
            return time is not None and time <= context.now + _MARGIN
        return not (plan.key in self._behind_speech or voice.playback.reading or voice.handed_over)

    def _time_of(self, plan: Plan) -> float | None:
        timer, now = self._timers.scene, self._context.now
        if timer is None or not timer.running:
            return None
        at = timer.seconds if plan.at_end else plan.at
        return None if at is None else now + at - timer.elapsed(now)

    def next_due(self) -> float | None:
        times = (time for time in map(self._time_of, self._pending) if time is not None)
        return min((time for time in times if time > self._context.now), default=None)

    def panels(self) -> Iterator[Panel]:
        given = [each for each in self._plans if each.note and each not in self._pending]
        if given and not self._context.stopped:
            rows = [Listed(each.note, _when(each), ()) for each in given[::-1][:_NOTES_SHOWN]]
            yield Panel("now", "Your cue", [Listing(rows)])


def _is_timed(plan: Plan) -> bool:
    return plan.at_end or plan.at is not None


def _when(plan: Plan) -> str:
    minutes, seconds = divmod(round(plan.at or 0), 60)
    return f"At {minutes}:{seconds:02}"
