"""Turns and rounds, the end of a fight, and the time allowed for each turn."""

from collections import Counter
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Event, Turn
from companion.engine.tabletop import Tabletop, Turns
from companion.engine.view import Note
from companion.tools import creatures
from companion.tools.conditions.state import CONDITIONS
from companion.tools.counters.state import hit_points
from companion.tools.lengths import length, seconds_in
from companion.tools.slots import folded
from companion.tools.tool import Tool
from companion.tools.turns import initiative, joining, order
from companion.tools.turns.passing import announcement, begin_turn, following, who_is_up

FOUGHT = "fought"  # the kind of event


def next_turn(turn: Turn, command: Command) -> None:
    reached, new_round = following(turn.tabletop, who_is_up(turn.tabletop))
    begin_turn(turn, reached, new_round=new_round)
    turn.call("order.next")


def give_turn(turn: Turn, command: Command) -> None:
    player = order.named_player(turn.tabletop, command)
    if player.hidden:
        raise Refusal("order.reveal_first", name=player.name)
    begin_turn(turn, [player])
    turn.call("order.give", name=player.name)


def end_turns(turn: Turn, command: Command) -> None:
    """The monsters go with all that they have, and so does any condition that counted rounds.

    One that is out of the order and unhurt was not in the fight, and stays.
    """
    tabletop, shown = turn.tabletop, turn.tabletop.public()
    extras, health = [each.name for each in tabletop.order if each.extra], hit_points(shown)
    hurt = {key for key, each in health.items() if each.value < each.full or each.is_spent}
    others = [name for name in creatures.monsters(shown) if name not in extras and folded(name) in hurt]
    if not (
        extras
        or others
        or tabletop.turns.round
        or any(each.initiative is not None for each in tabletop.order)
    ):
        raise Refusal("order.not_begun")
    cleared = creatures.without_belongings(tabletop, [*extras, *others])
    turn.tabletop = replace(
        CONDITIONS.remove(cleared, *(each for each in CONDITIONS.on(cleared).values() if each.last_round)),
        order=tabletop.only_players().order,
        turns=Turns(seconds=tabletop.turns.seconds),
    )
    rounds = max(1, tabletop.turns.round)
    turn.record(FOUGHT, rounds=rounds, against=[each.name for each in shown.order if each.extra] + others)
    turn.call("order.end")
    turn.say("order.ended", count=rounds)
    if others:
        turn.say("order.cleared", names=creatures.listed(others))


def set_turn_time(turn: Turn, command: Command) -> None:
    if not any(str(value).strip() for slot, value in command.slots.items() if slot != "secret"):
        end_turn_time(turn, command)
        return
    seconds = seconds_in(command)
    turn.tabletop = replace(turn.tabletop, turns=replace(turn.tabletop.turns, seconds=seconds))
    if turn.tabletop.public().order:
        turn.give_turn(who_is_up(turn.tabletop).id)
    turn.call("order.time", length=length(seconds))
    turn.say("order.timed", length=length(seconds))


def end_turn_time(turn: Turn, command: Command) -> None:
    if not turn.tabletop.turns.seconds:
        raise Refusal("order.untimed")
    turn.tabletop = replace(turn.tabletop, turns=replace(turn.tabletop.turns, seconds=0))
    turn.call("order.untime")
    turn.say("order.untimed")


def current_turn(turn: Turn, command: Command) -> None:
    turn.tell(_standing(turn.tabletop))


def turn_order(turn: Turn, command: Command) -> None:
    standing, down = _standing(turn.tabletop), creatures.fallen(turn.tabletop)
    turn.say(
        "order.is",
        names=initiative.with_initiative([each for each in turn.tabletop.order if each.name not in down]),
    )
    turn.tell(standing)


def _standing(tabletop: Tabletop) -> Line:
    return announcement(tabletop, who_is_up(tabletop), with_round=bool(tabletop.turns.round))


def _recalled(event: Event) -> Line | None:
    if event.kind != FOUGHT or not event.data["against"]:
        return None
    counts = Counter(creatures.numbered(name)[0] for name in event.data["against"])
    foes = [
        line("order.band", name=name, number=count) if count > 1 else name for name, count in counts.items()
    ]
    return line("jot.fought", count=event.data["rounds"], names=foes)


def _secrets(tabletop: Tabletop) -> list[Note]:
    unknown = [each for each in tabletop.order if each.hidden or each.secret_initiative]
    return [
        Note(
            line("view.hidden_in_order"),
            [line("as_written", text=initiative.with_initiative([each])) for each in unknown],
        )
    ]


TOOL = Tool(
    moves=(
        *(joining.add_players, joining.add_creatures, initiative.set_initiative, initiative.roll_initiative),
        *(order.remove_player, order.rename_player, order.move_player, order.set_order, order.delay_turn),
        *(next_turn, give_turn, end_turns, set_turn_time, end_turn_time),
    ),
    queries=(current_turn, turn_order),
    names=lambda tabletop: {"player": [each.name for each in tabletop.order]},
    whereabouts=lambda tabletop: [_standing(tabletop)] if tabletop.current else [],
    recalled=_recalled,
    secrets=_secrets,
)
