"""Turns and rounds, and the time allowed for each turn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.tabletop import Player, Tabletop, Turns
from companion.engine.telling import Say, Turn
from companion.features.timers.feature import TimersFeature, seconds_in
from companion.features.timers.wording import length
from companion.features.tool import ToolFeature, folded
from companion.features.turns import order
from companion.session import story
from companion.session.context import Context
from companion.session.feature import Change
from companion.session.voice import Told


def _up(tabletop: Tabletop) -> Player:
    """Before anyone has passed it on, the turn is the first one's."""
    if not tabletop.order:
        raise Refusal("order.nobody")
    return tabletop.current or tabletop.order[0]


def next_turn(turn: Turn, command: Command) -> None:
    tabletop = turn.tabletop
    place = (tabletop.order.index(_up(tabletop)) + 1) % len(tabletop.order)
    player, round_number = tabletop.order[place], max(1, tabletop.turns.round) + (place == 0)
    turn.tabletop = replace(tabletop, turns=replace(tabletop.turns, whose=player.id, round=round_number))
    turn.call("order.next")
    turn.say("order.turn" if place else "order.round_and_turn", name=player.name, round=round_number)


def give_turn(turn: Turn, command: Command) -> None:
    player = order.named_player(turn.tabletop, command)
    turn.give_turn(player.id)
    turn.call("order.give", name=player.name)
    turn.say("order.turn", name=player.name)


def end_turns(turn: Turn, command: Command) -> None:
    """The monsters leave the order, and the counters of those that fell go with them."""
    tabletop = turn.tabletop
    extras = [each.name for each in tabletop.order if each.extra]
    if not (extras or tabletop.turns.round or any(each.initiative is not None for each in tabletop.order)):
        raise Refusal("order.not_begun")
    fallen = {folded(each.owner) for each in tabletop.counters.values() if each.value <= 0}
    gone = fallen & set(map(folded, extras))
    turn.tabletop = replace(
        tabletop,
        order=tuple(replace(each, initiative=None) for each in tabletop.players),
        turns=Turns(seconds=tabletop.turns.seconds),
        counters={
            key: each
            for key, each in tabletop.counters.items()
            if each.value > 0 or folded(each.owner) not in gone
        },
    )
    rounds = max(1, tabletop.turns.round)
    turn.record(story.FOUGHT, rounds=rounds, against=extras)
    turn.call("order.end")
    turn.say("order.ended", count=rounds)


def set_turn_time(turn: Turn, command: Command) -> None:
    if not any(str(value).strip() for value in command.slots.values()):
        end_turn_time(turn, command)
        return
    seconds = seconds_in(command)
    turn.tabletop = replace(turn.tabletop, turns=replace(turn.tabletop.turns, seconds=seconds))
    if turn.tabletop.order:
        turn.give_turn(_up(turn.tabletop).id)
    turn.call("order.time", length=length(seconds))
    turn.say("order.timed", length=length(seconds))


def end_turn_time(turn: Turn, command: Command) -> None:
    if not turn.tabletop.turns.seconds:
        raise Refusal("order.untimed")
    turn.tabletop = replace(turn.tabletop, turns=replace(turn.tabletop.turns, seconds=0))
    turn.call("order.untime")
    turn.say("order.untimed")


def current_turn(turn: Turn, command: Command) -> None:
    turn.effects.append(Say(_standing(turn.tabletop)))


def turn_order(turn: Turn, command: Command) -> None:
    standing = _standing(turn.tabletop)
    turn.say("order.is", names=[order.with_initiative(each) for each in turn.tabletop.order])
    turn.effects.append(Say(standing))


def _standing(tabletop: Tabletop) -> Line:
    key = "order.round_and_turn" if tabletop.turns.round else "order.turn"
    return line(key, name=_up(tabletop).name, round=tabletop.turns.round)


class TurnsFeature(ToolFeature):
    moves: ClassVar = {
        rule.__name__: rule
        for rule in (
            order.add_players,
            order.remove_player,
            order.rename_player,
            order.move_player,
            order.set_order,
            order.set_initiative,
            order.roll_initiative,
            next_turn,
            give_turn,
            end_turns,
            set_turn_time,
            end_turn_time,
        )
    }
    queries: ClassVar = {rule.__name__: rule for rule in (current_turn, turn_order)}

    def __init__(self, context: Context, timers: TimersFeature) -> None:
        super().__init__(context)
        self._timers = timers
        self._timed: Turns | None = None  # the turn that the timer is for

    def follow(self, change: Change) -> None:
        """The timer follows from the state, so an undo needs no case of its own."""
        turns = self.tabletop.turns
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

    def whereabouts(self) -> Iterator[Told]:
        if self.tabletop.current:
            yield Say(_standing(self.tabletop))
