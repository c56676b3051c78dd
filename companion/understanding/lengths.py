"""Finds lengths of time among words whose numbers are already digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from companion.engine.command import Slots
from companion.files.durations import number_in
from companion.understanding.words import Words

_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
_PARTS = {"half": 2, "halves": 2, "quarter": 4} | {
    ordinal: number
    for number, ordinal in enumerate(
        ("third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"), 3
    )
}
_MOST_OF_A_UNIT = 180
_ROUGHLY = {"couple": 2, "few": 3, "several": 5}

_NUMBER = r"(?:-?\d+(?:[.,]\d+)*|\.\d+|point \d+)"
_FRACTION = rf"(?:\d+/[1-9]\d*|(?:(?:an?|\d+) )?(?:{'|'.join(_PARTS)})s?)"
_UNIT = r"(?:h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?)"
_TERM = re.compile(
    rf"(?<!\S)(?:(?:(?P<whole>{_NUMBER}) (?:and |(?=\d+/|an? )))?(?P<fraction>{_FRACTION})(?: of)?(?: an?)?"
    rf"|(?:an? )?(?P<rough>{'|'.join(_ROUGHLY)})(?: of)?|(?P<number>{_NUMBER})|an?|another|an extra|1 more)"
    rf"(?: (?:more|extra|additional|full|whole))? (?P<unit>{_UNIT})"
    rf"(?: and (?P<after>{_FRACTION})(?! (?:of )?(?:an? )?{_UNIT}(?!\S)))?(?!\S)"
)
_CLOCK = re.compile(r"(?<!\S)(?:(\d+):)?(\d+):([0-5]\d)(?!\S)(?! [ap] ?m\b)")
_JOINED = (" ", " and ", " , ", " , and ")
_TRAILING = re.compile(r" (?:and )?([1-5]?\d)(?= ,| \?| please| timer|$)")
_RANGE = re.compile(r"\d (?:or |to |, )?$")


@dataclass(frozen=True)
class Length:
    start: int  # in words
    end: int
    seconds: Fraction
    unit: str  # the first that was said
    certain: bool = True

    @property
    def slots(self) -> Slots:
        """As the exact phrases give them."""
        count = self.seconds / _SECONDS[self.unit]
        if count.denominator == 1 and count <= _MOST_OF_A_UNIT:
            return {self.unit: int(count)}
        minutes, seconds = divmod(round(self.seconds), 60)
        hours, minutes = divmod(minutes, 60) if minutes > _MOST_OF_A_UNIT else (0, minutes)
        parts = {"hours": hours, "minutes": minutes, "seconds": seconds}
        return {unit: count for unit, count in parts.items() if count} or {"seconds": 0}


def lengths_in(words: Words) -> list[Length]:
    text = " ".join(words)

    def length(start: int, end: int, seconds: Fraction, unit: str, certain: bool) -> Length:
        return Length(text.count(" ", 0, start), text.count(" ", 0, end) + 1, seconds, unit, certain)

    found = [length(*each) for each in _spoken(text)]
    for clock in _CLOCK.finditer(text):
        seconds = int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3])
        found.append(length(*clock.span(), Fraction(seconds), "minutes", bool(clock[1])))
    return found


def _spoken(text: str) -> Iterator[tuple[int, int, Fraction, str, bool]]:
    """Joins "1 hour" and "20 minutes", and doubts "2 or 3 minutes" and "an hour 20"."""
    # In "set a second timer" it is no unit.
    terms = [
        term
        for term in _TERM.finditer(text)
        if not text.startswith(("a second timer", "another second timer"), term.start())
    ]
    while terms:
        run = [terms.pop(0)]
        while (
            terms and text[run[-1].end() : terms[0].start()] in _JOINED and _size(terms[0]) < _size(run[-1])
        ):
            run.append(terms.pop(0))
        start, end = run[0].start(), run[-1].end()
        amounts = [_amount(term) for term in run]
        seconds = sum(
            (amount * _size(term) for term, (amount, _) in zip(run, amounts, strict=True)), Fraction()
        )
        certain = all(sure for _, sure in amounts) and not _RANGE.search(text[:start])
        if (more := _TRAILING.match(text, end)) and _size(run[-1]) > 1:
            seconds, end, certain = seconds + int(more[1]) * _size(run[-1]) // 60, more.end(), False
        yield start, end, seconds, _unit(run[0]), certain


def _unit(term: re.Match[str]) -> str:
    return next(unit for unit in _SECONDS if unit[0] == term["unit"][0])


def _size(term: re.Match[str]) -> int:
    return _SECONDS[_unit(term)]


def _amount(term: re.Match[str]) -> tuple[Fraction, bool]:
    """How many of its unit, and whether that is certain."""
    if term["rough"]:
        return Fraction(_ROUGHLY[term["rough"]]), False
    written = term["whole"] or term["number"] or ("0" if term["fraction"] else "1")
    try:
        amount = number_in(written.lstrip("-").replace("point ", "."))
    except ValueError:
        return Fraction(re.split("[.,]", written.lstrip("-"))[0]), False
    # "1.500" is fifteen hundred in much of the world.
    certain = not re.fullmatch(r"-.*|[1-9]\d{0,2}\.\d00", written)
    return amount + _fraction(term["fraction"]) + _fraction(term["after"]), certain


def _fraction(written: str | None) -> Fraction:
    if not written or "/" in written:
        return Fraction(written or 0)
    count, _, part = written.rpartition(" ")
    return Fraction(int(count) if count.isdecimal() else 1, _PARTS.get(part) or _PARTS[part[:-1]])
