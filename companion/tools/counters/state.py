"""Clocks and counters, and how they are spoken of."""

from dataclasses import dataclass
from functools import lru_cache

from companion.engine.lines import Line, Value, line, signed
from companion.engine.tabletop import Tabletop
from companion.tools.owned import Owned
from companion.tools.slots import folded

FILLED, EMPTIED = "filled", "emptied"  # the kinds of event
PURSE = "Party"  # the owner of what the players share
HIT_POINTS, TEMPORARY, ARMOUR = "hit points", "temporary hit points", "armour class"

_FOR_HIT_POINTS = ("hit point", "hitpoint", "hp", "h p", "health", "health point")
_ALIASES = {
    **dict.fromkeys(_FOR_HIT_POINTS, HIT_POINTS),
    **{f"{brief} {name}": TEMPORARY for brief in ("temp", "temporary") for name in _FOR_HIT_POINTS},
    **dict.fromkeys(("ac", "a c", "armor clas", "armour clas"), ARMOUR),
    **dict.fromkeys(("gp", "gold piece", "gold coin"), "gold"),
}


@dataclass(frozen=True)
class Counter:
    id: int
    name: str
    value: int = 0
    owner: str = ""  # a name, which need not be a player's; empty for the table's own
    most: int | None = None  # a clock's parts, or the highest that a counter goes
    clock: bool = False
    hidden: bool = False
    relative: bool = False  # it was never given a value, so it holds what has been gained or lost
    highest_given: int = 0  # stands in for a maximum in "back to full", and sets no limit
    lasting: bool = False  # of a player who has left the order, so the end of a fight spares it
    least: int | None = None  # the lowest that a pack's counter goes

    @property
    def of_the_game(self) -> bool:
        return self.id < 0

    @property
    def full(self) -> int:
        return self.highest_given if self.most is None else self.most

    @property
    def is_spent(self) -> bool:
        return self.value <= 0 and not self.relative

    @property
    def is_hit_points(self) -> bool:
        return bool(self.owner) and same_name(self.name, HIT_POINTS)

    def within(self, value: int) -> int:
        """One with a maximum stays between zero and it. An old save may hold one that is below."""
        least = self.least if self.most is None or self.least is not None else min(0, self.value)
        value = value if self.most is None else min(value, self.most)
        return value if least is None else max(least, value)


COUNTERS = Owned("counters", Counter, lambda counter: counter.hidden)


def stem(name: str) -> str:
    """ "The alarm clock" is "alarm", and one torch is one of the torches."""
    words = folded(name).split()
    plain = " ".join(words[:-1] if words and words[-1] in ("clock", "counter") else words)
    return plain.removesuffix("es") if plain.endswith(("ches", "shes", "xes")) else plain.removesuffix("s")


def usual_name(name: str) -> str:
    return _ALIASES.get(stem(name), name)


@lru_cache(4096)
def same_name(first: str, second: str) -> bool:
    return stem(usual_name(first)) == stem(usual_name(second))


def hit_points(tabletop: Tabletop) -> dict[str, Counter]:
    """By their owners' folded names."""
    return {folded(each.owner): each for each in COUNTERS.on(tabletop).values() if each.is_hit_points}


def owned_by(tabletop: Tabletop, owner: str) -> list[Counter]:
    """Hit points come first."""
    return sorted(
        COUNTERS.of(tabletop, owner), key=lambda each: (not each.is_hit_points, each.name != TEMPORARY)
    )


def title_of(counter: Counter) -> Line:
    return line("tally.theirs" if counter.owner else "tally.ours", name=counter.name, owner=counter.owner)


def reading_of(counter: Counter) -> Value:
    if counter.relative and counter.value < 0:
        return line("tally.lost", number=-counter.value)
    number = signed(counter.value)
    return number if counter.most is None else line("tally.of", number=number, most=counter.most)


def standing_of(counter: Counter) -> Line:
    if counter.clock:
        key = "tally.clock_full" if counter.value == counter.most else "tally.clock_at"
        return line(key, title=title_of(counter), reading=reading_of(counter))
    return line(
        "tally.at", name=title_of(counter) if counter.owner else counter.name, reading=reading_of(counter)
    )
