"""Gives counters their new values, and tells of it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from companion.engine import dice
from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.tools import creatures
from companion.tools.counters.finding import exactly
from companion.tools.counters.state import (
    COUNTERS,
    EMPTIED,
    FILLED,
    TEMPORARY,
    Counter,
    reading_of,
    standing_of,
    title_of,
)
from companion.tools.slots import whole_number, within_limit

_SUM = re.compile(r"\d+(?:\s*[-+]\s*\d+){1,20}")


def dice_in(written: str) -> dice.Dice | None:
    try:
        return dice.parse(written) if re.search(r"(?i)d[\d%f]", written) else None
    except dice.BadDice as error:
        raise Refusal("dice.bad", cause=str(error)) from error


def amount_in(turn: Turn, command: Command) -> int:
    """A number, a sum or dice, which are rolled once for all whom it falls on."""
    written = command.text("amount", command.text("dice", "1")).strip()
    if asked := dice_in(written):
        amount = max(0, turn.roll(asked).total)
        turn.say("tally.rolled", dice=str(asked), number=amount)
    else:
        terms = re.findall(r"[-+]?\d+", "".join(written.split())) if _SUM.fullmatch(written) else [written]
        if (amount := sum(map(whole_number, terms))) < 1:
            raise Refusal("tally.no_change")
    return within_limit(amount // 2 if command.is_set("half") else amount)


def store(turn: Turn, command: Command, counters: Sequence[Counter]) -> list[Counter]:
    """What is changed in secret becomes hidden."""
    kept, stored = COUNTERS.on(turn.tabletop), []
    monsters = set(creatures.monsters(turn.tabletop))
    for counter in counters:
        before = kept.get(counter.id) or replace(counter, value=0)
        # A save from before "back to full" has no highest, so the value that it holds is taken for one.
        highest = counter.highest_given or (0 if counter.relative else max(before.value, 0))
        hidden = counter.hidden or command.is_set("secret")
        stored.append(counter := replace(counter, hidden=hidden, highest_given=highest))
        if counter.of_the_game:
            continue  # its game has its own record
        if counter.clock and counter.value == counter.most != before.value:
            turn.record(FILLED, hidden, id=counter.id, name=counter.name)
        elif counter.is_spent and before.value > 0 and not counter.clock and counter.owner not in monsters:
            turn.record(EMPTIED, hidden, id=counter.id, name=counter.name, owner=counter.owner)
    turn.tabletop = COUNTERS.put(turn.tabletop, *stored)
    return stored


def add(turn: Turn, command: Command, counters: Sequence[Counter], amounts: Sequence[int]) -> list[Counter]:
    """Temporary hit points are lost first. Returns the counters that are to be told of."""
    changed, spent = [], []
    for counter, amount in zip(counters, amounts, strict=True):
        shield = exactly(turn.tabletop, TEMPORARY, counter.owner) if counter.is_hit_points else None
        if shield and amount < 0 < shield.value:
            if shield.value > -amount:
                changed.append(replace(shield, value=shield.value + amount))
                continue
            amount += shield.value
            spent.append(shield)
        value = counter.within(within_limit(counter.value + amount))
        changed.append(replace(counter, value=max(0, value) if counter.name == TEMPORARY else value))
    turn.tabletop = COUNTERS.remove(turn.tabletop, *spent)
    return store(turn, command, changed)


def nameable(turn: Turn, counters: Sequence[Counter]) -> list[Counter]:
    """Those that a move's name may hold: undo speaks it."""
    return [each for each in counters if turn.secret or not each.hidden]


def title_of_all(counters: Sequence[Counter]) -> Line:
    if len(counters) == 1:
        return title_of(counters[0])
    return line(
        "tally.of_all", name=counters[0].name, names=creatures.listed(each.owner for each in counters)
    )


def is_of_monsters(turn: Turn, counters: Sequence[Counter]) -> bool:
    return not {each.owner for each in counters}.isdisjoint(creatures.monsters(turn.tabletop))


def of_monsters(turn: Turn, counters: Sequence[Counter]) -> list[Counter]:
    """Their hit points, which the table is told only if it asks."""
    monsters = set(creatures.monsters(turn.tabletop))
    return [
        each for each in counters if each.owner in monsters and (each.is_hit_points or each.name == TEMPORARY)
    ]


def tell(turn: Turn, counters: Sequence[Counter], *, aside: bool = False) -> None:
    """How they stand, in one sentence for those of one name. The hidden are told aside."""
    for name, hidden in dict.fromkeys((each.name, each.hidden) for each in counters):
        alike = [each for each in counters if (each.name, each.hidden) == (name, hidden)]
        readings = [line("tally.one_of_all", owner=each.owner, reading=reading_of(each)) for each in alike]
        said = line("tally.at", name=name, reading=readings) if len(alike) > 1 else standing_of(alike[0])
        turn.tell(said, aside=aside or hidden)


def tell_change(turn: Turn, counters: Sequence[Counter], amount: int) -> None:
    """The amount may have been misheard, and what is left does not show that. 0 leaves it unsaid."""
    way, monsters = "up" if amount > 0 else "down", of_monsters(turn, counters)
    others = [each for each in counters if each not in monsters]
    if amount and any(not (each.clock or each.relative) for each in nameable(turn, others)):
        turn.say(f"tally.{way}", number=abs(amount))
    tell(turn, others)
    seen = nameable(turn, monsters)
    if seen and amount:
        turn.tell(creatures.about(f"tally.monster_{way}", [each.owner for each in seen], number=abs(amount)))
    if down := [each.owner for each in seen if each.is_spent]:
        turn.tell(creatures.about("tally.fallen", down))
    elif seen and not amount:
        turn.tell(creatures.about("tally.monster_changed", [each.owner for each in seen]))
