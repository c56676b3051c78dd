"""Runs of whole numbers as rulebooks write them: "7-9", "10+", "6 or less"."""

import re
from dataclasses import dataclass
from functools import lru_cache

ENDLESS = 10**30
_NUMBER = r"(-?\d{1,15})"


@dataclass(frozen=True, order=True)
class Span:
    first: int
    last: int

    def distance(self, number: int) -> int:
        return max(self.first - number, number - self.last, 0)


@lru_cache(1024)
def span_of(written: str) -> Span:
    """Raises ValueError."""
    text = " ".join(re.sub(r"players?", "", re.sub("[–—−]", "-", written.lower())).split())
    if found := re.fullmatch(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|better))", text):
        return Span(int(found[1]), ENDLESS)
    if found := re.fullmatch(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|fewer|lower|below|under))", text):
        return Span(-ENDLESS, int(found[1]))
    if found := re.fullmatch(rf"{_NUMBER}(?: ?(-|to|or|/) ?{_NUMBER})?", text):
        span = Span(int(found[1]), int(found[3] or found[1]))
        if span.first <= span.last and (found[2] not in ("or", "/") or span.last == span.first + 1):
            return span
    raise ValueError(f"'{written}' is not a number or a range; write it as 5, 7-9, 10+ or 6 or less")
