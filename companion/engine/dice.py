"""Dice notation, such as "2d6+1", and what a throw of those dice comes to.

The libraries d20 and dice draw from one stream, so an undo could not keep each die's face. Here the caller
gives each face.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

MOST_DICE, TOO_MANY = 1000, "a thousand dice is the limit"
LARGEST = 1_000_000_000  # of sides, and of any other number
MOST_TERMS = 20
FATE = 0  # in place of a number of sides

LONGEST_NOTATION = 200
# What may follow a die's sides.
OPTIONS = r"(?P<bang>!)?(?:(?P<select>kh|kl|k|dh|dl)(?P<selected>\d*))?(?:(?P<test>[<>]=?)(?P<target>\d+))?"
POOL = rf"(?P<count>\d*)[dD](?P<sides>\d+|[fF%]){OPTIONS}"
_TERM = re.compile(rf"(?P<sign>[+-])(?:{POOL}|(?P<number>\d+))")


class BadDice(ValueError):
    """Its message is the cause, in words fit to be spoken."""


@dataclass(frozen=True)
class Pool:
    """Dice of one kind."""

    count: int
    sides: int
    sign: int = 1
    explodes: bool = False  # the highest face earns one more die
    keep: int = 0  # so many of the highest, or if negative of the lowest; 0 keeps all
    at_least: int | None = None  # with either of these, it counts successes
    at_most: int | None = None

    @property
    def counts_successes(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    def worth(self, face: int) -> int:
        if self.at_least is not None:
            return int(face >= self.at_least)
        return face if self.at_most is None else int(face <= self.at_most)

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        test = f">={self.at_least}" if self.at_least is not None else f"<={self.at_most}"
        dice = f"{self.count}d{self.sides or 'F'}{'!' * self.explodes}{keep}{test * self.counts_successes}"
        return ("+" if self.sign > 0 else "-") + dice


@dataclass(frozen=True)
class Throw:
    dice: tuple[int, ...]  # every face, in the order thrown
    total: int
    dropped: tuple[int, ...] = ()  # the places in `dice` of those that do not count


@dataclass(frozen=True)
class Dice:
    pools: tuple[Pool, ...]
    modifier: int = 0
    times: int = 1

    def __str__(self) -> str:
        terms = "".join(map(str, self.pools)).removeprefix("+") + f"{self.modifier:+}" * bool(self.modifier)
        return terms + f"*{self.times}" * (self.times != 1)

    @property
    def counts_successes(self) -> bool:
        return any(pool.counts_successes for pool in self.pools)

    @property
    def explodes(self) -> bool:
        return any(pool.explodes for pool in self.pools)

    @property
    def bounds(self) -> tuple[int, int]:
        """The lowest total and the highest, if no die explodes."""
        ends = [
            sorted(pool.sign * (abs(pool.keep) or pool.count) * pool.worth(face) for face in faces)
            for pool in self.pools
            for faces in [(1, pool.sides) if pool.sides else (-1, 1)]
        ]
        lowest, highest = (sum(each) + self.modifier for each in zip(*ends, strict=True))
        return lowest * self.times, highest * self.times

    def throw(self, face: Callable[[int], int]) -> Throw:
        """`face(sides)` throws one die, and gives 1 to `sides`."""
        faces: list[int] = []
        dropped: list[int] = []
        total = self.modifier
        for pool in self.pools:
            chains = []  # a die and those that it earned are kept or dropped together
            for _ in range(pool.count):
                first = len(faces)
                faces += _one_die(pool, face)
                chains.append(range(first, len(faces)))
            chains.sort(key=lambda chain: sum(faces[place] for place in chain), reverse=pool.keep > 0)
            kept = abs(pool.keep) or pool.count
            total += pool.sign * sum(pool.worth(faces[place]) for chain in chains[:kept] for place in chain)
            dropped += (place for chain in chains[kept:] for place in chain)
        return Throw(tuple(faces), total * self.times, tuple(sorted(dropped)))


def _one_die(pool: Pool, face: Callable[[int], int]) -> Iterator[int]:
    if pool.sides == FATE:
        yield face(3) - 2
        return
    while (thrown := face(pool.sides)) == pool.sides and pool.explodes:
        yield thrown
    yield thrown


def parse(notation: str) -> Dice:
    """Raises BadDice."""
    if len(notation) > LONGEST_NOTATION:
        raise BadDice("that is too long for one roll")
    if re.search(r"\d\s+\d", notation):
        raise BadDice("two numbers need a plus or a minus between them")
    text, star, times = "".join(notation.lower().split()).partition("*")
    if any(int(number) > LARGEST for number in re.findall(r"\d+", f"{text} {times}")):
        raise BadDice("a billion is the largest number for dice")
    text = text if text.startswith(("+", "-")) else f"+{text}"
    terms = list(_TERM.finditer(text))
    pools = tuple(_pool(term) for term in terms if term["sides"])
    if not pools or "".join(term[0] for term in terms) != text or (star and not times.isdecimal()):
        raise BadDice("dice are written like 2d6+1")
    if len(terms) > MOST_TERMS:
        raise BadDice(f"one roll has at most {MOST_TERMS} parts")
    if star and len(terms) > 1:
        raise BadDice("only dice of one kind, with nothing added, can be multiplied")
    if sum(pool.count for pool in pools) > MOST_DICE:
        raise BadDice(TOO_MANY)
    return Dice(pools, sum(int(term[0]) for term in terms if term["number"]), int(times or 1))


def with_count(notation: str, count: int) -> str:
    """The same notation, with so many of its first kind of dice."""
    return re.sub(
        POOL, lambda pool: f"{count}{pool[0].removeprefix(pool['count'])}", "".join(notation.split()), count=1
    )


def _pool(term: re.Match[str]) -> Pool:
    count = int(term["count"] or 1)
    sides = FATE if term["sides"] == "f" else 100 if term["sides"] == "%" else int(term["sides"])
    if count < 1:
        raise BadDice("a roll needs at least one die")
    if sides < 1 and term["sides"] != "f":
        raise BadDice("a die needs at least one side")
    if term["bang"] and sides < 2:
        raise BadDice("those dice cannot explode")
    keep = 0
    if select := term["select"]:
        named = int(term["selected"] or 1)
        kept = count - named if select.startswith("d") else named
        if not 0 < kept <= count:
            raise BadDice("that keeps none of the dice, or more than are rolled")
        keep = 0 if kept == count else kept if select in ("k", "kh", "dl") else -kept
    test, target = term["test"] or "", int(term["target"] or 0)
    at_least = target + (test == ">") if ">" in test else None
    at_most = max(0, target - (test == "<")) if "<" in test else None
    return Pool(count, sides, int(f"{term['sign']}1"), bool(term["bang"]), keep, at_least, at_most)
