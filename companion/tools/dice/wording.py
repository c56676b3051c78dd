"""Dice and their faces, as they are spoken."""

from companion.engine.dice import FATE, Dice, Pool
from companion.engine.lines import Line, Value, line, signed
from companion.engine.tabletop import Roll

MOST_FACES_SPOKEN = 10
_FATE_FACES = {-1: "minus", 0: "blank", 1: "plus"}


def result(dice: Dice, roll: Roll) -> Line:
    """It names the dice, so that the table hears whether they are the ones it asked for."""
    total = line("dice.successes", count=roll.total) if dice.counts_successes else signed(roll.total)
    if dice.counts_successes and roll.total < 0:
        total = signed(roll.total)
    if (roll.dice == (roll.total,) and not dice.counts_successes) or len(roll.dice) > MOST_FACES_SPOKEN:
        return line("dice.total", dice=_named(dice), total=total)
    key = "dice.faces_and_successes" if dice.counts_successes else "dice.faces_and_total"
    is_fate = all(pool.sides == FATE for pool in dice.pools)
    faces = [line(f"dice.fate_{_FATE_FACES[face]}") if is_fate else signed(face) for face in roll.dice]
    return line(key, dice=_named(dice), faces=faces, total=total)


def _named(dice: Dice) -> Value:
    first, *others = dice.pools
    named: Value = _pool(first) if first.sign > 0 else line("minus", number=_pool(first))
    terms = [(pool.sign, _pool(pool)) for pool in others]
    for sign, term in [*terms, (dice.modifier, abs(dice.modifier))]:
        if sign:
            named = line("dice.plus" if sign > 0 else "dice.minus", dice=named, more=term)
    return named if dice.times == 1 else line("dice.times", dice=named, number=dice.times)


def _pool(pool: Pool) -> Value:
    kind = "dice.fate" if pool.sides == FATE else "dice.one" if pool.count == 1 else "dice.several"
    named = line(kind, count=pool.count, sides=pool.sides)
    if pool.explodes:
        named = line("dice.exploding", dice=named)
    if pool.keep:
        end = "highest" if pool.keep > 0 else "lowest"
        named = line(
            f"dice.{end}" if abs(pool.keep) == 1 else f"dice.{end}_few", dice=named, count=abs(pool.keep)
        )
    if pool.at_least is not None:
        named = line("dice.at_least", dice=named, number=pool.at_least)
    if pool.at_most is not None:
        named = line("dice.at_most", dice=named, number=pool.at_most)
    return named
