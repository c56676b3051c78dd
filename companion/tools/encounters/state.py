"""The monsters of fights that are still to come. The table sees none of them."""

from dataclasses import dataclass

from companion.engine.tabletop import Kept


@dataclass(frozen=True)
class Foe:
    """One line of an encounter, in the slots of `add_creatures`."""

    id: int
    encounter: str
    name: str
    count: int = 1
    value: str = ""  # hit points, or the dice for them
    armour: str = ""
    initiative: str = ""
    book: str = ""


FOES = Kept("foes", Foe, lambda foe: True)
