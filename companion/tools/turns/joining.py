"""Players and monsters join the table. Monsters of one name are numbered."""

from collections import Counter
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.engine.tabletop import Player
from companion.tools import creatures
from companion.tools.counters import changing
from companion.tools.counters.finding import found_or_new
from companion.tools.counters.state import ARMOUR, HIT_POINTS
from companion.tools.creatures import MOST_IN_ORDER, numbered
from companion.tools.slots import (
    LONGEST_NAME,
    capital,
    find_player,
    folded,
    name_in,
    whole_number,
    within_limit,
)
from companion.tools.turns import order
from companion.tools.turns.initiative import give_initiative

_SET_ASIDE = "x" * (LONGEST_NAME + 1)  # nobody can have this name


def add_players(turn: Turn, command: Command) -> None:
    """One who was taken for a monster becomes a player."""
    written = creatures.parts_in(command.text("names")) or [name_in("")]
    if command.is_set("extra") or command.is_set("secret"):
        counts = Counter(capital(name_in(each)) for each in written)
        _welcome(
            turn,
            command,
            [each for name, count in counts.items() for each in _muster(turn, command, name, count)],
        )
        return
    before, joined = turn.tabletop, []
    for each in written:
        known = find_player(turn.tabletop, each)
        player = order.joined(
            turn, capital(name_in(each)), extra=each.lower().startswith("the "), hidden=False
        )
        joined.append(replace(player, extra=False, hidden=False) if known else player)
        order.put(turn, joined[-1])
    if command.text("initiative").strip():
        give_initiative(turn, command, joined, command.text("initiative"))
    if turn.tabletop == before and before.introduced:
        raise Refusal("order.already_in", names=order.names_of(joined))
    turn.tabletop = replace(turn.tabletop, introduced=True)
    turn.call("order.add", names=order.names_of(joined))
    turn.say("order.players", names=order.names_of(turn.tabletop.players))


def add_creatures(turn: Turn, command: Command) -> None:
    """`value` is their hit points, which with `quiet` are not spoken. Dice are rolled for each, unseen.

    `book` is the use of the book that the numbers come from. Those of a private one are hidden.
    """
    monsters = _muster(turn, command, *kind_and_count(command))
    _welcome(turn, command, monsters)
    names = [each.name for each in monsters]
    if book := command.text("book"):
        command = command if book == "open" else command.with_slots(secret=1)
        key = "order.from_book" + ".armour" * bool(command.text("armour"))
        turn.tell(line(key), aside=book != "open")
    if written := command.text("value").strip():
        asked = changing.dice_in(written)
        totals = [max(1, asked.throw(turn.face).total) if asked else positive(written) for _ in names]
        counters = found_or_new(turn.tabletop, names, HIT_POINTS)
        whole = [
            replace(each, value=total, most=total, relative=False)
            for each, total in zip(counters, map(within_limit, totals), strict=True)
        ]
        changing.store(turn, command, whole)
        key = "order.hit_points" + ".several" * (len(names) > 1)
        turn.tell(line(key, number=str(asked or totals[0])), aside=command.is_set("quiet"))
    if written := command.text("armour").strip():
        counters = found_or_new(turn.tabletop, names, ARMOUR)
        changing.store(
            turn, command, [replace(each, value=whole_number(written), relative=False) for each in counters]
        )


def kind_and_count(command: Command) -> tuple[str, int]:
    name, count = capital(name_in(command.text("name"))), whole_number(command.text("count").strip() or "1")
    if not 0 < count <= MOST_IN_ORDER:
        raise Refusal("order.full", count=MOST_IN_ORDER)
    return creatures.singular(name) if count > 1 else name, count


def positive(hit_points: str) -> int:
    if (number := whole_number(hit_points)) < 1:
        raise Refusal("order.no_hit_points")
    return number


def _muster(turn: Turn, command: Command, name: str, count: int) -> list[Player]:
    """The hidden ones of a group take its last numbers, or a gap would give them away."""
    hidden = [
        each.name
        for each in turn.tabletop.order
        if each.hidden and folded(numbered(each.name)[0]) == folded(name) and not command.is_set("secret")
    ]
    for place, each in enumerate(hidden):
        turn.tabletop = creatures.renamed(turn.tabletop, each, f"{_SET_ASIDE} {place}")
    monsters = _numbered(turn, command, name, count)
    group, last = numbered(monsters[-1].name)
    for place in range(len(hidden)):
        turn.tabletop = creatures.renamed(
            turn.tabletop, f"{_SET_ASIDE} {place}", f"{group} {(last or 1) + 1 + place}"
        )
    return monsters


def _numbered(turn: Turn, command: Command, name: str, count: int) -> list[Player]:
    """A lone "Goblin" becomes "Goblin 1" when another comes. One that had only counters just joins."""
    secret, tabletop = command.is_set("secret"), turn.tabletop
    group = [each for each in creatures.everyone(tabletop) if folded(numbered(each)[0]) == folded(name)]
    same = find_player(tabletop, name)
    if same and (not same.extra or numbered(name)[1]):
        raise Refusal("order.name_taken", name=name)
    if count == 1 and not same and all(not numbered(each)[1] for each in group):
        return [order.joined(turn, group[0] if group else name, extra=True, hidden=secret)]
    name = numbered(group[0])[0] if group else name
    last = max((numbered(each)[1] or 1 for each in group), default=0)
    if name in group and f"{name} 1" not in group and (not secret or creatures.is_hidden(tabletop, name)):
        turn.tabletop = creatures.renamed(tabletop, name, f"{name} 1")
    return [
        order.joined(turn, f"{name} {last + 1 + place}", extra=True, hidden=secret) for place in range(count)
    ]


def _welcome(turn: Turn, command: Command, monsters: list[Player]) -> None:
    if command.text("initiative").strip():
        give_initiative(turn, command, monsters, command.text("initiative"))
    turn.call("order.add", names=order.names_of(monsters))
    turn.tell(creatures.about("order.joined", [each.name for each in monsters]))
