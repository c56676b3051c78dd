"""Whose turn it is, and what is said as it begins."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Say, Turn
from companion.engine.tabletop import Player, Tabletop
from companion.tools import creatures
from companion.tools.conditions.moves import run_out, say_reminders
from companion.tools.conditions.state import CONDITIONS


def who_is_up(tabletop: Tabletop) -> Player:
    """Before anyone has passed it on, the turn is the first one's. A hidden monster never has it."""
    if up := tabletop.current or next((each for each in tabletop.order if not each.hidden), None):
        return up
    raise Refusal("order.nobody")


def following(tabletop: Tabletop, player: Player) -> tuple[list[Player], bool]:
    """All up to the next who takes a turn, and whether a round begins on the way."""
    order, down = tabletop.order, creatures.fallen(tabletop)
    place = order.index(player) + 1
    for count, each in enumerate(later := [*order[place:], *order[:place]], 1):
        if not (each.hidden or each.name in down):
            return later[:count], place + count > len(order)
    raise Refusal("order.all_down")


def begin_turn(turn: Turn, reached: Sequence[Player], *, new_round: bool = False) -> None:
    """For the last of those `reached`. The others are passed over."""
    *passed, player = reached
    turns = turn.tabletop.turns
    turn.tabletop = replace(
        turn.tabletop, turns=replace(turns, whose=player.id, round=max(1, turns.round) + new_round)
    )
    told = len(turn.effects)
    run_out(turn)
    turn.effects.insert(told, Say(announcement(turn.tabletop.public(), player, with_round=new_round)))
    if lurking := [each.name for each in passed if each.hidden]:
        turn.tell(line("order.lurking", names=creatures.listed(lurking)), aside=True)
    if hidden := [each.name for each in CONDITIONS.of(turn.tabletop, player.name) if each.hidden]:
        turn.tell(creatures.about("condition.has", [player.name], condition=hidden), aside=True)
    say_reminders(turn, [each.name for each in reached])


def announcement(tabletop: Tabletop, player: Player, *, with_round: bool) -> Line:
    states = [each.name for each in CONDITIONS.of(tabletop, player.name)]
    said = line("order.turn_with" if states else "order.turn", name=player.name, conditions=states)
    return line("order.round", round=tabletop.turns.round, turn=said) if with_round else said
