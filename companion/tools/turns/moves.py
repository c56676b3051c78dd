"""Turns and rounds, and the time allowed for each turn."""

from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.tabletop import Player, Tabletop, Turns
from companion.engine.telling import Event, Say, Turn
from companion.tools.counters.state import COUNTERS
from companion.tools.lengths import length, seconds_in
from companion.tools.slots import folded
from companion.tools.tool import Tool
from companion.tools.turns import order

FOUGHT = "fought"  # the kind of event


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
    fallen = {folded(each.owner) for each in COUNTERS.on(tabletop).values() if each.value <= 0}
    gone = fallen & set(map(folded, extras))
    turn.tabletop = replace(
        tabletop,
        order=tuple(replace(each, initiative=None) for each in tabletop.players),
        turns=Turns(seconds=tabletop.turns.seconds),
    )
    left = (each for each in COUNTERS.on(tabletop).values() if each.value <= 0 and folded(each.owner) in gone)
    turn.tabletop = COUNTERS.remove(turn.tabletop, *left)
    rounds = max(1, tabletop.turns.round)
    turn.record(FOUGHT, rounds=rounds, against=extras)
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


def _recalled(event: Event) -> Line | None:
    if event.kind != FOUGHT or not event.data["against"]:
        return None
    return line("jot.fought", count=event.data["rounds"], names=event.data["against"])


TOOL = Tool(
    moves=(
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
    ),
    queries=(current_turn, turn_order),
    names=lambda tabletop: {"player": [each.name for each in tabletop.order]},
    whereabouts=lambda tabletop: [_standing(tabletop)] if tabletop.current else [],
    recalled=_recalled,
)
