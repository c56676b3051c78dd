"""The time allowed for each turn."""

from companion.engine.questions import Refusal
from companion.engine.response import Say
from companion.engine.tabletop import Turns
from companion.session.context import Context
from companion.session.feature import Change, Feature
from companion.tools.timers.feature import TimersFeature


class TurnTimeFeature(Feature):
    def __init__(self, context: Context, timers: TimersFeature) -> None:
        self._context, self._timers = context, timers
        self._timed: Turns | None = None  # the turn that the timer is for

    def follow(self, change: Change) -> None:
        """The timer follows from the state, so an undo needs no case of its own."""
        turns = self._context.game.play.tabletop.turns
        timed = turns if turns.seconds and turns.whose else None
        if timed == self._timed:
            return
        self._timed = timed
        if change is Change.OPENED and timed:
            return  # the save holds what is left of it
        try:
            self._timers.time_turn(timed.seconds if timed else 0)
        except Refusal as refusal:
            self._context.voice.tell([Say(refusal.line)], remember=False)


feature = TurnTimeFeature
