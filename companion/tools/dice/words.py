"""Turns dice as people say them, such as "three d six, drop the lowest", into the engine's notation."""

import re
from contextlib import suppress
from dataclasses import dataclass

from companion.engine import dice
from companion.engine.command import Slots
from companion.files.numbers import in_figures

_USUAL_SIDES, _FATE_DICE = "6", 4
_PLURALS = ("ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")
_FACES = {name: face for face, name in enumerate(_PLURALS, 1)} | {"twelves": 12, "twenties": 20}
_REWRITES = {
    rf"\b(?:{'|'.join(_FACES)})\b": lambda name: str(_FACES[name[0]]),
    r"(?<=\d)['’]?s\b|(?<=\d),(?=\d{3}\b)": "",
    r"\b(?:(?:a )?(?:pair|couple)(?: of)?|both)\b|^too?(?= d ?\d)": "2",
    r"^for(?= d ?\d| f)": "4",  # as a transcript may spell it
    r"\bhalf a dozen\b": "6",
    r"\ba dozen\b": "12",
    r"(?<![a-z])(?:d|dee|die(?![- ]\d+ (?:times|sid)))[- ]?(?=\d)": "d",
    r"\+": " plus ",
    r"[-−–]": " minus ",
    r"[*×](?= ?\d)": " times ",
    r"[,;]|[.!?]$": " ",
    r"\s+": " ",
    # "A d twenty two times" is first written as 22.
    r"(?:(?<=d)|(?<=plus )|(?<=against ))([2-9]|10)([2-9]) times(?! \d)": r"\g<1>0 \2 times",
}

_DIE = r"(?:dices?|dies?)"
_SIDED = r"(?:sided|sides?|siders?|faced|faces)"
_HIGH, _LOW = (
    "highest|higher|high|best|better|top|biggest|largest",
    "lowest|lower|low|worst|worse|bottom|smallest",
)
_POOL = (
    r"(?:(?:(?P<less>minus|subtract|less)|plus|add) )?(?:an? |the )?(?:(?P<count>\d+) ?(?:x ?)?)?"
    r"(?:(?:regular|normal|standard|ordinary|fair|virtual|single|more|separate|of|the"
    r"|(?P<explodes>exploding)) )*"
    rf"(?:(?P<fate>(?:fate|fudge|fake) {_DIE}|df)|(?P<percent>(?:d ?)?percent(?:iles?|age)?|d ?%)"
    rf"|d(?P<d>\d+)(?P<written>{dice.OPTIONS})|(?<!\d)(?P<sided>\d+) {_SIDED}"
    rf"|(?P<plain>{_DIE})(?:(?: (?:that|which|each|with|of|have|has|having|is|are))*"
    rf" (?P<sides>\d+) {_SIDED})?)"
    rf"(?: {_DIE})?"
)
_RANGE = r"(?:random )?number (?:between|from) 1 (?:and|to|through) (\d+)"
_SELECT = (
    r"(?:(?:(?P<drop>drop\w*|discard\w*|ignor\w+|remov\w+|minus|without|lose)"
    r"|keep\w*|tak\w+|us\w+|pick\w*) )?"
    rf"(?:only )?(?:the )?(?:(?P<before>\d+) )?(?:{_HIGH}|(?P<low>{_LOW}))(?: (?P<after>\d+))?(?: {_DIE})?"
    r"|keep\w* (?P<only>\d+)"
)
_EXPLODES = r"(?:(?P<before>\d+) )?(?:explod\w+|acing|open ended)(?: on (?:an? )?(?P<after>\d+))?"
_SUCCESS = r"(?:success\w*|succeed\w*|hits?|hitting)"
_COUNTED = rf"(?:count\w*|how many|{_SUCCESS} (?:on|at|is|are))(?: (?:the|every|each|an?))?"
_TOTALLED = (
    r"(?:(?:against|versus|vs|needing|needs?|to beat|to hit)(?: an?)?(?: (?:dc|ac|target|difficulty))?|dc|ac)"
)
_TEST = (
    rf"(?:(?P<counted>{_COUNTED}) |(?P<totalled>{_TOTALLED})(?: of)? "
    r"|(?P<named>difficulty|target(?: number)?)(?: of| is)? )?"
    r"(?:(?:(?P<least>at least|>=|≥)|(?P<most>at most|<=|≤)"
    r"|(?P<over>over|above|>)|(?P<under>under|below|<)) ?)?"
    r"(?P<number>\d+)"
    r"(?: (?:or|and) (?:(?P<up>more|higher|better|above|over|up|greater)"
    r"|(?P<down>less|lower|under|below|fewer)))?"
    rf"(?P<hit> (?:(?:are|is|counts? as|for|to) (?:a )?)?{_SUCCESS})?"
)
_MODIFIER = (
    r"(?:plus|add|adding|(?:bonus|modifier) (?:of|is)(?: plus)?"
    r"|(?P<less>minus|subtract\w*|less|take away|penalty of))"
    r" (?:an? )?(?P<number>\d+)|(?P<bonus>\d+) (?=bonus|modifier)"
)
_FILLING = r"roll\w*|throw|an?|the|and|then|with|at|of|to|for|it|them|each|in|row|bonus|modifier|total"


@dataclass
class _Pool:
    place: int
    count: int
    sides: str
    sign: str = "+"
    explodes: bool = False
    options: str = ""

    def __str__(self) -> str:
        return f"{self.sign}{self.count}d{self.sides}{'!' * self.explodes}{self.options}"


class _Reader:
    """Each part that is read is blanked out, so that no number serves twice and what is left can be seen."""

    def __init__(self, text: str) -> None:
        self.left = in_figures(text).removeprefix("roll ")
        for said, plainer in _REWRITES.items():
            self.left = re.sub(said, plainer, self.left)  # type: ignore[call-overload]

    def take(self, pattern: str) -> list[re.Match[str]]:
        whole = re.compile(rf"(?<![^ _])(?:{pattern})(?![^ _<>])")
        found = list(whole.finditer(self.left))
        self.left = whole.sub(lambda each: "_" * len(each[0]), self.left)
        return found


def read_dice(text: str) -> Slots:
    """Gives `dice`, and `repeat`, `target` or `at_most` if they were said. Raises BadDice, a ValueError.

    Dice past a limit are still read, so that the roll can name the limit.
    """
    if len(text) > dice.LONGEST_NOTATION:
        raise dice.BadDice("that is too long for one roll")
    with suppress(dice.BadDice):
        return {"dice": str(dice.parse(text))}
    reader = _Reader(text)
    pools = _pools(reader)
    repeats = [int(each[1]) for each in reader.take(r"(\d+) times(?! \d+(?!\d| or| and))")]
    times = "".join(f"*{each[1]}" for each in reader.take(r"(?:times|multiplied by) (\d+)"))
    for said in reader.take(_EXPLODES):
        pool = _pool_before(said, pools)
        _require((said["before"] or said["after"] or pool.sides) == pool.sides)
        pool.explodes = True
    modifiers = reader.take(_MODIFIER)
    modifier = sum(int(each["number"] or each["bonus"]) * (-1 if each["less"] else 1) for each in modifiers)
    for said in reader.take(rf"(?!(?<=\d or )|(?<=\d and )(?:higher|lower|better))(?:{_SELECT})"):
        kept = said["before"] or said["after"] or said["only"] or 1
        _select(
            _pool_before(said, pools), f"{'d' if said['drop'] else 'k'}{'l' if said['low'] else 'h'}{kept}"
        )
    tests = reader.take(_TEST)
    reader.take(_FILLING)
    _require(not reader.left.strip(" _") and len(tests) < 2 > len(repeats))
    slots = _test(tests[0], pools, summed=bool(modifiers or times)) if tests else {}
    if repeats and not (modifiers or times or tests) and re.fullmatch(r"\+1d\w+", "".join(map(str, pools))):
        pools[0].count = repeats[0]  # a plain die thrown three times is three dice
    elif repeats:
        slots["repeat"] = repeats[0]
    notation = "".join(map(str, pools)).removeprefix("+") + f"{modifier:+}" * bool(modifier) + times
    return {"dice": notation, **slots}


def _require(is_clear: object) -> None:
    if not is_clear:
        raise dice.BadDice("dice are written like 2d6+1")


def _pools(reader: _Reader) -> list[_Pool]:
    found = reader.take(_POOL)
    # In "the dice, two d six" the first is no pool of its own.
    pools = [_pool(each) for each in found if not each["plain"] or each["count"] or each["sides"]]
    pools += [_Pool(each.start(), 1, each[1]) for each in reader.take(_RANGE)]
    for said in reader.take("(dis)?adv(?:antage)?"):
        pools = pools or [_Pool(0, 1, "20")]
        pool = next((each for each in pools if each.sides == "20"), pools[0])
        kept = 1 if (pool.count, pool.sides) == (2, "20") else pool.count
        pool.count = kept + 1
        _select(pool, f"k{'l' if said[1] else 'h'}{kept}")
    _require(pools or len(found) == 1)
    return pools or [_pool(found[0])]


def _pool(said: re.Match[str]) -> _Pool:
    sided = int(said["sided"] or 0)
    # "Twenty six sided dice" may be twenty dice.
    _require(said["count"] or sided < 20 or sided % 10 not in (4, 6, 8) or not said[0].endswith("dice"))
    count = int(said["count"] or (_FATE_DICE if said["fate"] else 1))
    sides = "F" if said["fate"] else "100" if said["percent"] else said["d"] or said["sided"] or said["sides"]
    sign = "-" if said["less"] else "+"
    return _Pool(
        said.start(), count, sides or _USUAL_SIDES, sign, bool(said["explodes"]), said["written"] or ""
    )


def _pool_before(said: re.Match[str], pools: list[_Pool]) -> _Pool:
    return next((pool for pool in reversed(pools) if pool.place < said.start()), pools[0])


def _select(pool: _Pool, selection: str) -> None:
    _require(not pool.options.strip("!"))
    pool.options += selection


def _test(said: re.Match[str], pools: list[_Pool], *, summed: bool) -> dict[str, int]:
    """A number for the total becomes a slot. One that each die is held to becomes part of the notation."""
    _require(said[0] != said["number"])
    pool, number = pools[0], int(said["number"]) + bool(said["over"]) - bool(said["under"])
    is_low = bool(said["most"] or said["under"] or said["down"])
    sides = int(pool.sides) if pool.sides.isdecimal() else 0
    is_one_pool = len(pools) == 1 and pool.count > 1 and not pool.options.strip("!") and number <= sides
    if said["totalled"] or not is_one_pool or (summed and not (said["counted"] or said["hit"])):
        _require(not said[0].startswith(("count", "how")))
        return {"at_most" if is_low else "target": number}
    if said["counted"] or said["hit"]:
        has_side = is_low or said["least"] or said["over"] or said["up"]
        # Only a face at either end can be counted alone, but "hits on a 4" means 4 or more.
        _require(has_side or number in (1, sides) or re.search(r" (?:on|at|to) ", said[0]))
        is_low = is_low or (number == 1 and not has_side)
    pool.options += f"{'<=' if is_low else '>='}{number}"
    return {}
