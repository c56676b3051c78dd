"""Dice, a coin, and picking a player."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine import dice
from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Say, Turn
from companion.engine.tabletop import ROLLS_KEPT, Roll, Tabletop
from companion.engine.view import Note
from companion.tools import creatures
from companion.tools.dice import wording
from companion.tools.dice.words import read_dice
from companion.tools.slots import whole_number
from companion.tools.tool import Tool

_COIN = ("heads", "tails")
MOST_REPEATS = ROLLS_KEPT  # so that the page can show them all


def roll_dice(turn: Turn, command: Command) -> None:
    """The dice may be in words, as in the page's box."""
    try:
        said = read_dice(command.text("dice", "1d6"))
        asked = dice.parse(str(said["dice"]))
    except dice.BadDice as error:
        raise Refusal("dice.bad", cause=str(error)) from error
    command = replace(command, slots={**said, **command.slots})
    rollers = creatures.named(turn.tabletop, command, "player")
    repeat, aim = _repeat(command), _aim(command)
    if max(1, len(rollers)) * repeat * sum(pool.count for pool in asked.pools) > dice.MOST_DICE:
        raise Refusal("dice.bad", cause=dice.TOO_MANY)
    for name in rollers or [""]:
        rolls = [turn.roll(asked, name) for _ in range(repeat)]
        if name:
            turn.say("dice.by", name=name)
        turn.effects += map(Say, wording.result(asked, rolls, aim))
    what = line("dice.repeated", dice=str(asked), count=repeat) if repeat > 1 else str(asked)
    turn.call("dice.roll_for" if rollers else "dice.roll", dice=what, name=creatures.listed(rollers))


def flip_coin(turn: Turn, command: Command) -> None:
    by = ", ".join(creatures.named(turn.tabletop, command, "player"))
    faces = [turn.face(len(_COIN), "coin") for _ in range(_repeat(command))]
    for face in faces:
        turn.show(Roll(0, "coin", (face,), face, by=by, result=_COIN[face - 1]))
    turn.call("dice.flip")
    turn.say("dice.came_up", what=[line(f"dice.{_COIN[face - 1]}") for face in faces])


def pick_player(turn: Turn, command: Command) -> None:
    # By id, or a new order would turn an undo into a new pick.
    ids = {each.name: each.id for each in turn.tabletop.order}
    names = creatures.named(turn.tabletop, command, "names", creatures.PLAYERS)
    if not names:
        raise Refusal("order.nobody")
    face = turn.face(len(names), "player")
    picked = sorted(names, key=lambda name: ids.get(name, name))[face - 1]
    turn.show(Roll(0, "player", (face,), face, result=picked))
    turn.call("dice.pick")
    turn.say("dice.came_up", what=picked)


def _repeat(command: Command) -> int:
    repeat = whole_number(command.text("repeat", "1"))
    if not 0 < repeat <= MOST_REPEATS:
        raise Refusal("dice.too_often", count=MOST_REPEATS)
    return repeat


def _aim(command: Command) -> wording.Aim | None:
    slot = next((each for each in ("target", "at_most") if each in command.slots), "")
    return wording.Aim(whole_number(command.text(slot)), is_low=slot == "at_most") if slot else None


def _secrets(tabletop: Tabletop) -> Iterator[Note]:
    rolls = (each for each in tabletop.rolls.values() if each.secret)
    told = [f"{each.notation}: {each.result or f'{each.total} {list(each.dice)}'}" for each in rolls]
    yield Note(line("view.secret_rolls"), told)


TOOL = Tool(moves=(roll_dice, flip_coin, pick_player), is_secret=creatures.names_the_hidden, secrets=_secrets)
