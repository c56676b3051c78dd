"""Lengths of time as people say and write them."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NewType

from companion.files.numbers import in_figures

Seconds = NewType("Seconds", float)

LONGEST = 24 * 3600
SECONDS_IN = {"hours": 3600, "minutes": 60, "seconds": 1}
UNITS = {r"h|hrs?|hours?": 3600, r"m|mins?|minutes?": 60, r"s|secs?|seconds?": 1}

_LONGEST_TEXT = 200
_MOST_OF_A_UNIT = 180  # in an exact phrase
_PARTS = {"half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "tenth": 10}
_NUMBER = r"[1-9]\d{0,2}(?:,\d{3}){1,2}(?:\.\d{1,9})?|\d{1,9}(?:[.,]\d{1,9})?|(?:\.|point )\d{1,9}"
_FRACTION = rf"\d{{1,3}}/[1-9]\d?|(?:(?:an?|\d) )?(?:{'|'.join(_PARTS)})s?"
_MORE = r"more|extra|additional|further|full|whole"
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{0,4}):([0-5]\d)\b")
_FILLING = re.compile(
    rf"\b(?:for|by|of|an?|the|another|and|about|around|exactly|long|{_MORE})\b|[ ,.!?](?!\d)| "
)


class LengthFinder:
    """`units` gives the seconds in each unit, by a pattern for its names."""

    def __init__(self, units: Mapping[str, float]) -> None:
        self._units = units

    @cached_property
    def _term(self) -> re.Pattern[str]:
        unit = rf"(?:{'|'.join(self._units)})(?![a-z])"
        return re.compile(
            rf"(?:(?<![\w/])(?:(?P<whole>{_NUMBER}) (?:and |(?=\d+/|an? )))?"
            rf"(?P<part>{_FRACTION})(?: of)?(?: an?)? ?"
            rf"|(?<!\d)(?P<number>{_NUMBER}) ?|\b(?:an?|another) (?=[a-z]{{3}}))"
            rf"(?:(?:{_MORE}) )?(?P<unit>{unit})"
            rf"(?: and (?P<after>{_FRACTION})\b(?! (?:of )?(?:an? )?{unit}))?"
        )

    def terms(self, words: str) -> tuple[list[tuple[Fraction, float]], str]:
        """In words that are in figures: each amount with its unit's seconds, and the words that are left."""
        if clock := _CLOCK.search(words):
            parts = zip(clock.groups(), SECONDS_IN.values(), strict=True)
            return [(Fraction(count), size) for count, size in parts if count], words.replace(
                clock[0], " ", 1
            )
        return [self._read(term) for term in self._term.finditer(words)], self._term.sub(" ", words)

    def _read(self, term: re.Match[str]) -> tuple[Fraction, float]:
        written = term["whole"] or term["number"] or ("0" if term["part"] else "1")
        amount = (
            number_in(written.replace("point ", ".")) + _fraction(term["part"]) + _fraction(term["after"])
        )
        return amount, next(size for name, size in self._units.items() if re.fullmatch(name, term["unit"]))


def number_in(digits: str) -> Fraction:
    """A comma before three digits parts thousands, and any other is a decimal point. Raises ValueError."""
    grouped = re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", digits)
    try:
        return Fraction(digits.replace(",", "" if grouped else "."))
    except ValueError:
        raise ValueError(f"'{digits}' is not a number") from None


def _fraction(written: str | None) -> Fraction:
    if not written or "/" in written:
        return Fraction(written or 0)
    count, _, part = written.rpartition(" ")
    return Fraction(int(count) if count.isdecimal() else 1, _PARTS[part.removesuffix("s")])


_FINDER = LengthFinder(UNITS)


def _whole_length(text: str) -> tuple[Fraction, list[float]]:
    """The seconds, and the units as they came. Raises ValueError if a number or a word is left over."""
    words = in_figures(text) if len(text) <= _LONGEST_TEXT else ""
    # In "1h30" and "two minutes thirty", the last number is of the next unit down.
    words = re.sub(
        r"(?<![a-z])([hm])(?:ours?|rs?|in(?:ute)?s?)? ?(?:and )?[0-5]?\d(?=[.!?]?$)",
        lambda end: end[0] + ("m" if end[1] == "h" else "s"),
        words,
    )
    terms, rest = _FINDER.terms(words)
    if not terms or _FILLING.sub("", rest):
        raise ValueError(f"'{text}' is not a length of time; write it with a unit, as in 90s, 12m or 1h 30m")
    return sum((amount * int(size) for amount, size in terms), Fraction()), [size for _, size in terms]


def parse_duration(text: str) -> Seconds:
    """Read `90s`, `1h30`, `ten minutes` or `1:30` (minutes and seconds). Raises ValueError."""
    seconds, _ = _whole_length(text)
    if seconds > LONGEST:
        raise ValueError(f"'{text}' is longer than the limit of 24 hours")
    return Seconds(float(seconds))


def read_length(text: str) -> dict[str, int]:
    """The slots that a timer's exact phrase would give. Raises ValueError if it could mean two lengths."""
    seconds, sizes = _whole_length(text)
    # "1.500" is fifteen hundred to many, "1:30" may be hours, and "5 minutes, 10 minutes" is a correction.
    if re.search(r"[1-9]\.\d00(?!\d)|(?<![\d:])\d*:\d\d(?!:)", text) or any(
        later >= earlier for earlier, later in pairwise(sizes)
    ):
        raise ValueError(f"'{text}' could be more than one length of time")
    unit = next(unit for unit, size in SECONDS_IN.items() if size == sizes[0])
    count, rest = divmod(seconds, SECONDS_IN[unit])
    if not rest and count <= _MOST_OF_A_UNIT:
        return {unit: count}
    minutes, rest_seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60) if minutes > _MOST_OF_A_UNIT else (0, minutes)
    parts = {"hours": hours, "minutes": minutes, "seconds": rest_seconds}
    return {unit: count for unit, count in parts.items() if count} or {"seconds": 0}


def is_duration(text: str) -> bool:
    """Whether it is written as one beyond doubt, however long."""
    try:
        return bool(_CLOCK.fullmatch(text) or (re.match(r"\.?\d", text) and read_length(text)))
    except ValueError:
        return False
