"""Dice, a coin, and picking a player."""

from collections.abc import Iterator

from companion.engine import dice
from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.tabletop import Roll, Tabletop
from companion.engine.telling import Say, Turn
from companion.engine.view import Note
from companion.tools.dice import wording
from companion.tools.slots import capital, find_player, name_in
from companion.tools.tool import Tool

_COIN = ("heads", "tails")


def roll_dice(turn: Turn, command: Command) -> None:
    try:
        asked = dice.parse(command.text("dice", "1d6"))
    except dice.BadDice as error:
        raise Refusal("dice.bad", cause=str(error)) from error
    roll = turn.roll(asked, _roller(turn, command))
    turn.call("dice.roll_for" if roll.by else "dice.roll", dice=str(asked), name=roll.by)
    if roll.by:
        turn.say("dice.by", name=roll.by)
    turn.effects.append(Say(wording.result(asked, roll)))


def flip_coin(turn: Turn, command: Command) -> None:
    face = turn.face(len(_COIN), "coin")
    turn.show(Roll(0, "coin", (face,), face, by=_roller(turn, command), result=_COIN[face - 1]))
    turn.call("dice.flip")
    turn.say(f"dice.{_COIN[face - 1]}")


def pick_player(turn: Turn, command: Command) -> None:
    # By id, or a new order would turn an undo into a new pick.
    players = sorted(turn.tabletop.players, key=lambda player: player.id)
    if not players:
        raise Refusal("order.nobody")
    face = turn.face(len(players), "player")
    turn.show(Roll(0, "player", (face,), face, result=players[face - 1].name))
    turn.call("dice.pick")
    turn.say("dice.picked", name=players[face - 1].name)


def _roller(turn: Turn, command: Command) -> str:
    if not (named := command.text("player")):
        return ""
    player = find_player(turn.tabletop, named)
    return player.name if player else capital(name_in(named))


def _secrets(tabletop: Tabletop) -> Iterator[Note]:
    rolls = (each for each in tabletop.rolls.values() if each.secret)
    told = [f"{each.notation}: {each.result or f'{each.total} {list(each.dice)}'}" for each in rolls]
    yield Note(line("view.secret_rolls"), told)


TOOL = Tool(moves=(roll_dice, flip_coin, pick_player), secrets=_secrets)
