"""Turns dice as people say them, such as "three d six, drop the lowest", into the engine's notation."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from companion.understanding.mentions import DICE, Mention
from companion.understanding.words import Words

_USUAL_SIDES, _FATE_DICE = "6", 4
_COUNTS = {"a pair of": 2, "pair of": 2, "a couple of": 2, "a couple": 2, "both": 2, "half a dozen": 6}
_COUNTS |= {"a dozen": 12, "twice": 2, "thrice": 3}
_FACES = {
    name: face
    for face, name in enumerate(
        ("ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"), 1
    )
} | {"twelves": 12, "twenties": 20}
_FACE = rf"(?:\d+(?: '?s)?|{'|'.join(_FACES)})"
_DIE = r"(?:dice|dices|die|dies)"
_SIDED = r"(?:sided|sides?|siders?|faced|faces)"
_KIND = r"(?:(?:regular|normal|standard|ordinary|fair|virtual|single|more|separate|exploding|of the|of) )*"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{text})(?!\S)")


_POOL = _pattern(
    rf"(?:(?P<sign>minus|subtract|less) )?"
    rf"(?:(?P<count>\d[\d,]*|{'|'.join(_COUNTS)}|an?|the|some) (?:, |x )?)?"
    rf"{_KIND}(?:(?P<fate>(?:fate|fudge|fake) {_DIE}|d f)"
    rf"|(?P<percent>(?:percentiles?|d %|d percent|d percentile)(?: {_DIE})?|percent(?:age)? {_DIE})"
    rf"|(?:d|dee|die(?! \d+ times)) (?P<d>{_FACE})(?! {_SIDED})(?: {_DIE})?"
    rf"|(?P<sided>\d+) {_SIDED}(?: {_DIE})?"
    rf"|(?P<plain>{_DIE})(?:(?: (?!\d)\S+){{0,6}}? (?P<sides>\d+) {_SIDED}(?: each)?)?)"
)
_RANGE = _pattern(r"number (?:between|from) 1 (?:and|to|through) (\d+)")
_ADVANTAGE = _pattern(r"(?:(?:with|at) )?(dis)?(?:advantage|adv)")
_HIGH, _LOW = (
    r"highest|higher|high|best|better|top|biggest|largest",
    r"lowest|lower|low|worst|worse|bottom|smallest",
)
_SELECT = _pattern(
    r"(?:(?P<drop>drop\w*|discard\w*|ignor\w+|remov\w+|minus|without|lose)|keep\w*|tak\w+|us\w+|pick\w*)? ?"
    rf"(?:only )?(?:the )?(?:(?P<before>\d+) )??(?:{_HIGH}|(?P<low>{_LOW}))(?: (?P<after>\d+))?(?: {_DIE})?"
    r"|keep\w* (?P<only>\d+)"
)
_EXPLODES = _pattern(rf"(?:{_FACE} )??(?:explod\w+|acing|open ended)(?: on (?:an? )?{_FACE})?")
_TEST = _pattern(
    rf"(?P<least>{_FACE}) (?:or|and) (?:more|higher|better|above|over|up|greater)"
    rf"|(?P<most>{_FACE}) (?:or|and) (?:less|lower|under|below|fewer)"
    rf"|(?:at least|difficulty|target(?: number)?|(?:success\w*|succeed\w*|hits?|hitting) (?:on|at|is|are))"
    rf"(?: of| is)? (?:an? )?(?P<target>{_FACE})(?! (?:or|and) \D)(?: plus(?! \d))?"
    rf"|(?:count\w*|how many) (?:the |every |each )?(?P<face>{_FACE})(?! (?:or|and) \D)"
    rf"|(?P<hit>{_FACE}) (?:(?:are|is|counts? as|for) (?:a )?(?:success\w*|hits?)|succeeds?|hit)"
    r"|at most (?P<cap>\d+)|(?:over|above) (?P<over>\d+)|(?:under|below) (?P<under>\d+)"
)
_MODIFIER = _pattern(
    r"(?:plus|add|adding|(?:bonus|modifier) (?:of|is)|(?P<less>minus|subtract\w*|less|take away|penalty of))"
    r" (?:an? )?(?P<number>-?\d+)|(?P<negative>-\d+)|(?P<bonus>\d+) (?:bonus|modifier)"
)
_REPEATED = _pattern(r"(\d+) times(?! \d)|(twice|thrice)")
_MULTIPLIED = _pattern(r"(?:times|multiplied by) (\d+)")
_UNREAD = re.compile(r"\d|_ (?:, )?(?:no|sorry|wait|actually|or|i mean)\b.*_")  # a number, or a correction
_WANTS_A_TEST = _pattern(r"success\w*|hits|reroll\w*|re roll")


@dataclass
class _Pool:
    count: int
    sides: str
    sign: str = "+"
    rest: str = ""

    def __str__(self) -> str:
        return f"{self.sign}{self.count}d{self.sides}{self.rest}"


class _Reader:
    """Each part that is read is blanked out, so that no number serves twice."""

    def __init__(self, words: Words) -> None:
        self.left = " ".join(words)
        self._whole = self.left
        self._spans: list[tuple[int, int]] = []

    def take(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = list(pattern.finditer(self.left))
        self._spans += [each.span() for each in found]
        self.left = pattern.sub(lambda each: "_" * len(each[0]), self.left)
        return found

    @property
    def span(self) -> tuple[int, int]:
        """In words."""
        start, end = min(self._spans)[0], max(end for _, end in self._spans)
        return self._whole.count(" ", 0, start), self._whole.count(" ", 0, end) + 1


def dice_in(words: Words) -> Mention | None:
    """It is uncertain if a number is left over, or could be read another way."""
    if misheard := _run_into_one_number(words):
        return misheard
    reader = _Reader(words)
    explodes = any(word.startswith(("explod", "acing")) for word in words) or "open ended" in reader.left
    found = reader.take(_POOL)
    # In "roll the dice, two d six" the first is no pool of its own.
    found = [each for each in found if not _is_vague(each)] or found[:1]
    pools = [*map(_pool, found)] or [_Pool(1, each[1]) for each in reader.take(_RANGE)]
    advantage = reader.take(_ADVANTAGE)
    if advantage and (not pools or _is_vague(found[0]) if found else not pools):
        pools = [_Pool(1, "20")]
    if not pools:
        return None
    first, certain = pools[0], not any(map(_runs_together, found)) and len(advantage) < 2
    reader.take(_EXPLODES)
    for repeat in reader.take(_REPEATED):
        certain = certain and len(pools) == first.count == 1 and not advantage
        first.count *= int(repeat[1] or _COUNTS[repeat[2]])
    first.rest = "!" * explodes
    tests, selections = reader.take(_TEST), reader.take(_SELECT)  # "five or better" keeps no die
    if advantage:
        kept = 1 if (first.count, first.sides) == (2, "20") else first.count
        first.count, first.rest = kept + 1, f"{first.rest}k{'l' if advantage[0][1] else 'h'}{kept}"
    elif selections:
        first.rest += _selection(selections[0])
    if tests:
        first.rest += _test(tests[0])
        # Only a face at either end can be counted alone.
        one_face = tests[0]["face"] or tests[0]["hit"]
        certain = certain and (not one_face or str(_face(one_face)) in ("1", first.sides))
    modifier = sum(map(_modifier, reader.take(_MODIFIER)))
    times = "".join(f"*{each[1]}" for each in reader.take(_MULTIPLIED))
    notation = "".join(map(str, pools)).removeprefix("+") + f"{modifier:+}" * bool(modifier) + times
    unread = _UNREAD.search(reader.left) or (not tests and _WANTS_A_TEST.search(reader.left))
    return Mention(DICE, *reader.span, notation, certain and not unread and len(selections) < 2 > len(tests))


def _run_into_one_number(words: Words) -> Mention | None:
    """A transcript may give "roll four d six" as "roll 46"."""
    for place, pair in enumerate(pairwise(words), 1):
        if said := re.fullmatch(r"roll ([1-9])(4|6|8|10|12|20)", " ".join(pair)):
            rest = (*words[:place], said[1], "d", said[2], *words[place + 1 :])
            found = None if _POOL.search(" ".join(words)) else dice_in(rest)
            return found and replace(found, end=found.end - 2, certain=False)
    return None


def _is_vague(pool: re.Match[str]) -> bool:
    return bool(pool["plain"]) and not pool["sides"] and (pool["count"] or "the") in ("the", "some", "a")


def _runs_together(pool: re.Match[str]) -> bool:
    """For example, "Twenty six sided dice" may be twenty dice."""
    sides = int(pool["sided"] or 0)
    return not pool["count"] and sides > 20 and sides % 10 in (4, 6, 8) and pool[0].endswith("dice")


def _pool(pool: re.Match[str]) -> _Pool:
    said = (pool["count"] or "").replace(",", "")
    count = int(said) if said.isdecimal() else _COUNTS.get(said, _FATE_DICE if pool["fate"] else 1)
    sides = "F" if pool["fate"] else "100" if pool["percent"] else pool["sided"] or pool["sides"]
    return _Pool(count, sides or str(_face(pool["d"] or _USUAL_SIDES)), "-" if pool["sign"] else "+")


def _face(said: str) -> int:
    return _FACES.get(said) or int(said.split()[0])


def _selection(said: re.Match[str]) -> str:
    how_many = said["before"] or said["after"] or said["only"] or 1
    return f"{'d' if said['drop'] else 'k'}{'l' if said['low'] else 'h'}{how_many}"


def _test(said: re.Match[str]) -> str:
    signs = {"most": "<=", "cap": "<=", "over": ">", "under": "<"}
    if _face(said["face"] or said["hit"] or "0") == 1:
        return "<=1"
    return next(f"{signs.get(name, '>=')}{_face(face)}" for name, face in said.groupdict().items() if face)


def _modifier(said: re.Match[str]) -> int:
    number = int(said["number"] or said["negative"] or said["bonus"])
    return -abs(number) if said["less"] else number
