"""The dice tray, on the game master's page and in each seat."""

from collections.abc import Sequence

from companion.engine.command import Command
from companion.engine.tabletop import Roll
from companion.screen import tabletop
from companion.screen.offers import Json, Offers, Values
from companion.session.inputs import Given
from companion.session.panels import Blank

_LONGEST_NOTATION = 100


def dice_tray(offers: Offers, rolls: Sequence[Roll], player: str = "") -> Json:
    """With no player it is the game master's, who alone can roll in secret."""

    def roll(values: Values) -> Json:
        slots = {name: value for name, value in {**values, "player": player}.items() if value}
        answer = offers.send(Given(Command("roll_dice", slots)), lasting=True)
        return {} if values.get("secret") else answer

    dice = Blank("dice", "Other dice, such as 2d6+1", longest=_LONGEST_NOTATION)
    secret = [] if player else [Blank("secret", "In secret", [(0, "No"), (1, "Yes")])]
    return {
        "kind": "dice",
        **offers.action("Roll", roll, [dice, *secret]),
        "rolls": tabletop.latest(rolls, 1),
    }
