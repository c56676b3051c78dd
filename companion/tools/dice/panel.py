"""The dice tray, on the game master's page and in each seat."""

from collections.abc import Sequence

from companion.engine.command import Command
from companion.engine.tabletop import Roll, Tabletop
from companion.screen import blocks
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Offers, Values, capital
from companion.screen.tools import Controls, ToolPanel
from companion.session.inputs import Given
from companion.session.panels import Blank
from companion.session.snapshot import Seat

ROLLS_SHOWN = 4
_FACES_SHOWN = 24
_LONGEST_NOTATION = 100
_NOT_DICE = {"coin": "flip_coin", "player": "pick_player"}  # the tray has a button for each


def _tray(offers: Offers, rolls: Sequence[Roll], player: str = "") -> Json:
    """With no player it is the game master's, who alone can roll in secret."""

    def roll(values: Values) -> Json:
        slots = {name: value for name, value in {**values, "player": player}.items() if value}
        intent = _NOT_DICE.get(str(slots.get("dice")), "roll_dice")
        if intent != "roll_dice":
            del slots["dice"]
        answer = offers.send(Given(Command(intent, slots)), lasting=True)
        return {} if values.get("secret") else answer

    dice = Blank("dice", "Other dice, such as 2d6+1", longest=_LONGEST_NOTATION)
    secret = [] if player else [Blank("secret", "In secret", [(0, "No"), (1, "Yes")])]
    return {
        "kind": "dice",
        **offers.action("Roll", roll, [dice, *secret]),
        "rolls": _latest(rolls, 1),
    }


def _latest(rolls: Sequence[Roll], count: int) -> list[Json]:
    """Newest first."""
    return [_roll(each) for each in rolls[: -count - 1 : -1]]


def _roll(roll: Roll) -> Json:
    plain = roll.result or (roll.dice == (roll.total,))
    faces = [] if plain else [[face, place in roll.dropped] for place, face in enumerate(roll.dice)]
    what = {"coin": "a coin", "player": "picked at random"}.get(roll.notation, roll.notation)
    return {
        "id": roll.id,
        "what": ", ".join(filter(None, [roll.by, what, "in secret" * roll.secret])),
        "result": capital(roll.result) or str(roll.total).replace("-", "−"),
        "faces": faces[:_FACES_SHOWN],
        "more": max(0, len(faces) - _FACES_SHOWN),
    }


def _board(tabletop: Tabletop) -> list[Json]:
    rolls = _latest(list(tabletop.rolls.values()), ROLLS_SHOWN)
    return [{"kind": "rolls", "title": "Rolls", "rolls": rolls}] if rolls else []


def _play(gm_page: GmPage) -> Controls:
    tray = [_tray(gm_page.offers, list(gm_page.private.tabletop.rolls.values()))]
    return Controls(put_away=blocks.fold("Dice", tray)) if gm_page.game.pack.game.moves else Controls(tray)


def _seat(tabletop: Tabletop, seat: Seat, offers: Offers) -> list[Json]:
    rolls = [each for each in tabletop.rolls.values() if each.by.casefold() == seat.name.casefold()]
    return blocks.fold("Your dice", [_tray(offers, rolls, seat.id)])


PANEL = ToolPanel(board=_board, play=_play, seat=_seat)
