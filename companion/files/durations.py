"""Lengths of time as people write them."""

import re
from fractions import Fraction
from typing import NewType

Seconds = NewType("Seconds", float)

LONGEST = 24 * 3600
_PART = r"(\d+(?:[.,]\d+)*|\.\d+)\s*(h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)\s*"
_CLOCK = r"(?:(\d+):)?(\d+):([0-5]\d)"
_UNITS = {"h": 3600, "m": 60, "s": 1}


def number_in(digits: str) -> Fraction:
    """A comma before three digits parts thousands, and any other is a decimal point. Raises ValueError."""
    grouped = re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", digits)
    try:
        return Fraction(digits.replace(",", "" if grouped else "."))
    except ValueError:
        raise ValueError(f"'{digits}' is not a number") from None


def parse_duration(text: str) -> Seconds:
    """Read `90s`, `12m`, `1h 30m`, `2.5 minutes` or `1:30` (minutes and seconds). Raises ValueError."""
    written = text.strip().lower()
    if clock := re.fullmatch(_CLOCK, written):
        seconds = Fraction(int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3]))
    elif re.fullmatch(f"(?:{_PART})+", written):
        seconds = Fraction(sum(number_in(n) * _UNITS[unit[0]] for n, unit in re.findall(_PART, written)))
    else:
        raise ValueError(f"'{text}' is not a length of time; write it with a unit, as in 90s, 12m or 1h 30m")
    if seconds > LONGEST:
        raise ValueError(f"'{text}' is longer than the limit of 24 hours")
    return Seconds(float(seconds))


def is_duration(text: str) -> bool:
    """Whether it is written as one beyond doubt, however long. "1.500s" is fifteen hundred to many."""
    written = text.strip().lower()
    return bool(re.fullmatch(f"{_CLOCK}|(?:{_PART})+", written)) and not re.search(
        r"[1-9]\.\d00(?!\d)", written
    )
