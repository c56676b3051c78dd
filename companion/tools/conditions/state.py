"""What a creature suffers from, and what is to be said when its turn begins."""

from dataclasses import dataclass

from companion.engine.lines import Value, line
from companion.engine.tabletop import Tabletop
from companion.tools.owned import Owned


@dataclass(frozen=True)
class Condition:
    id: int
    owner: str
    name: str
    hidden: bool = False
    # One that lasts some rounds runs out at the same place in the order as it began.
    last_round: int = 0  # 0 if it lasts until it is removed
    began_in: str = ""  # the id of the player whose turn it was; empty for the top of the round


@dataclass(frozen=True)
class Reminder:
    id: int
    owner: str
    text: str
    hidden: bool = False


CONDITIONS = Owned("conditions", Condition, lambda condition: condition.hidden)
REMINDERS = Owned("reminders", Reminder, lambda reminder: reminder.hidden)


def places(tabletop: Tabletop) -> dict[str, int]:
    return {each.id: place for place, each in enumerate(tabletop.order)}


def rounds_left(tabletop: Tabletop, condition: Condition, places: dict[str, int]) -> int:
    """A round that has begun counts as a whole one."""
    ahead = places.get(tabletop.turns.whose, 0) < places.get(condition.began_in, 0)
    return condition.last_round - max(1, tabletop.turns.round) + ahead


def with_rounds_left(tabletop: Tabletop, condition: Condition) -> Value:
    if not condition.last_round:
        return condition.name
    count = max(1, rounds_left(tabletop, condition, places(tabletop)))
    return line("condition.lasting", name=condition.name, count=count)
