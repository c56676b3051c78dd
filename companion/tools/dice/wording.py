"""Dice and their faces, as they are spoken."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.dice import FATE, Dice, Pool
from companion.engine.lines import Line, Value, line, signed
from companion.engine.tabletop import Roll

MOST_FACES_SPOKEN = 10
_FATE_FACES = {-1: "minus", 0: "blank", 1: "plus"}


class Aim(NamedTuple):
    """A number that the total, with its bonus, must reach or else not pass."""

    number: int
    is_low: bool

    def is_met_by(self, roll: Roll) -> bool:
        return roll.total <= self.number if self.is_low else roll.total >= self.number


def result(dice: Dice, rolls: Sequence[Roll], aim: Aim | None) -> list[Line]:
    """It names the dice, so that the table hears whether they are the ones it asked for."""
    named = _named(dice)
    if aim:
        named = line("dice.at_most" if aim.is_low else "dice.against", dice=named, number=signed(aim.number))
    if len(rolls) > 1:
        named = line("dice.repeated", dice=named, count=len(rolls))
        told = line("dice.total", dice=named, total=[_total(dice, each) for each in rolls])
    else:
        told = _one_roll(dice, rolls[0], named)
    if not aim:
        return [told]
    met = sum(map(aim.is_met_by, rolls))
    verdict = "dice.successes" if len(rolls) > 1 else "dice.success" if met else "dice.failure"
    return [told, line("dice.came_up", what=line(verdict, count=met))]


def _total(dice: Dice, roll: Roll) -> Value:
    is_count = dice.counts_successes and roll.total >= 0
    return line("dice.successes", count=roll.total) if is_count else signed(roll.total)


def _one_roll(dice: Dice, roll: Roll, named: Value) -> Line:
    total, pool = _total(dice, roll), dice.pools[0]
    is_plain = dice == Dice((Pool(pool.count, pool.sides, keep=pool.keep),))
    picks_one = is_plain and abs(pool.keep) == 1
    if picks_one and (alike := roll.dice.count(roll.total)) > 1:
        total = line("dice.twice" if alike == 2 else "dice.repeated", dice=total, count=alike)
    if (roll.dice == (roll.total,) and not dice.counts_successes) or len(roll.dice) > MOST_FACES_SPOKEN:
        return line("dice.total", dice=named, total=total)
    key = "dice.faces_and_successes" if dice.counts_successes else "dice.faces_and_total"
    if picks_one:
        key = "dice.faces_and_highest" if pool.keep > 0 else "dice.faces_and_lowest"
    is_fate = all(each.sides == FATE for each in dice.pools)
    faces = [line(f"dice.fate_{_FATE_FACES[face]}") if is_fate else signed(face) for face in roll.dice]
    return line(key, dice=named, faces=faces, total=total)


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
