"""A book's text as paragraphs: its headings, its rows, and its lines joined where the margin broke them."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from companion.files.extract import CELL_BREAK, LOOKS_LIKE_A_HEADING, PAGE_MARK, Extract, page_mark
from companion.files.pages import mend_broken_words

LONGEST_HEADING = 70  # characters
_MOST_STACKED = 2  # more short lines than this in a row are a list or a table, and no headings
_RUNNING_HEAD = 12  # times, from which a line that differs only in its number is no heading
_FULL_LINE = 0.7  # of the usual width, from which a line was broken by the margin
_WIDEST_MARGIN = 130  # characters; longer lines are whole paragraphs
_MARKED = re.compile(r"(#{1,7}) +(.*[^#\s])")
ITEM = re.compile(r"[-*+•◦▪●■–] |\d{1,3}[.:)] ")
_RULE = re.compile(r"[-=_*|:+~ ]+")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4}\s*\d+$")
CLOSED = re.compile(r"[.!?:…][\"'”’)\]*_]*$")
_STRAY_MARKS = re.compile(r"\*{2,}|^(?:> )+")
_VALUE = re.compile(r"(?:[A-Z]\w+:? ){1,3}[-+]?\d|[A-Z][\w ]{1,24}: ")
_LABEL = re.compile(r"[A-Z][\w ]{1,24}: ")


@dataclass
class Paragraph:
    text: str  # with the mark of a page that begins in it
    after_gap: bool
    level: int = 0  # of a heading

    @property
    def plain(self) -> str:
        return PAGE_MARK.sub("", self.text)

    @property
    def is_row(self) -> bool:
        return CELL_BREAK.strip() in self.text and (self.text[0] == "|" or CELL_BREAK in self.text)


def paragraphs_of(found: Extract, *, guess: bool = True) -> list[Paragraph]:
    lines = list(_lines(found))
    lengths = [len(line.plain) for line in lines if not (line.level or line.is_row)]
    width = statistics.quantiles([0, 0, *lengths], n=4)[-1]
    marked = sum(bool(line.level) for line in lines)
    if guess and marked <= max(
        _MOST_STACKED, found.pages, 0 if found.markdown or found.pages else len(lines) / 50
    ):
        _guess_headings(lines, width)
    return list(_paragraphs(lines, width, wrapped=not found.markdown))


def _unpaged(text: str) -> str:
    """Text that was saved from a PDF has a form feed between pages, and words broken at the margin."""
    pages = text.split("\f")
    if len(pages) > 2:
        first_word = re.compile(r"\w\S*")
        pages = [
            first_word.sub(rf"\g<0>{page_mark(str(n))}", page, count=1) for n, page in enumerate(pages, 1)
        ]
    return mend_broken_words("\n".join(line.strip() for line in "\n".join(pages).splitlines()))


def _lines(found: Extract) -> Iterator[Paragraph]:
    typed = not (found.markdown or found.pages)
    written, after_gap = (_unpaged(found.text) if typed else found.text).splitlines(), True
    for raw, below in zip(written, [*written[1:], ""], strict=False):
        text = " ".join(raw.split())
        if _RULE.fullmatch(text or " ") or (_CONTENTS_ENTRY.search(text) and not PAGE_MARK.search(text)):
            after_gap = True
            continue
        level, marked = 0, _MARKED.match(text)
        if marked and not (typed and (text.endswith(".") or not after_gap or not marked[2][0].isalnum())):
            level, text = len(marked[1]), marked[2]
        elif len(text) <= LONGEST_HEADING and after_gap and re.fullmatch(r"={3,}|-{3,}", below.strip()):
            level = 1 if "=" in below else 2
        if text := " ".join(_STRAY_MARKS.sub("", text).split()):
            yield Paragraph(text, after_gap, level)
        after_gap = False


def _guess_headings(lines: list[Paragraph], width: float) -> None:
    """Short lines with no closing stop, between the end of one sentence and the start of another."""
    numbered = Counter(re.sub(r"\d+", "0", line.plain) for line in lines if re.search(r"\d", line.plain))

    def is_short(place: int) -> bool:
        text = lines[place].plain
        room = LONGEST_HEADING if text.isupper() else min(LONGEST_HEADING, _FULL_LINE * width)
        return (
            not lines[place].level
            and len(text) <= room
            and bool(re.match(r"(?:\d[\d.]*:? )?[^\W\d_a-z]\w", text))
            and not re.search(r"[.,;:!\"”]\W*$|: [a-z\d]|\||\D[.?!] | --|[,(](?:\S* ){4}", text)
            and numbered[re.sub(r"\d+", "0", text)] < _RUNNING_HEAD
        )

    for short, run in groupby(range(len(lines)), is_short):
        places = list(run)
        if not re.search(r"\d", lines[places[0]].plain):  # an entry's name may have its values under it
            places = list(takewhile(lambda place: not _VALUE.match(lines[place].plain), places))
        if not (short and places) or len(places) > _MOST_STACKED or places[-1] == len(lines) - 1:
            continue
        before = lines[places[0] - 1] if places[0] else None
        closed = not before or before.level or CLOSED.search(before.plain) or ITEM.match(before.plain)
        if (closed or lines[places[0]].plain.isupper()) and not lines[places[-1] + 1].plain[:1].islower():
            if before and before.plain.endswith(":"):
                continue
            # The second of two may be the start of a sentence that ends with a name.
            lines[places[0]].level = LOOKS_LIKE_A_HEADING
            is_entry = _VALUE.match(lines[places[-1] + 1].plain)
            if (
                len(places) > 1
                and not is_entry
                and re.fullmatch(r"[^\s,]+(?: [^\s,]+){0,3}", lines[places[1]].plain)
            ):
                lines[places[1]].level = LOOKS_LIKE_A_HEADING


def _paragraphs(lines: list[Paragraph], width: float, *, wrapped: bool) -> Iterator[Paragraph]:
    double_spaced = (
        wrapped and sum(line.after_gap and line.plain[:1].islower() for line in lines) > len(lines) / 4
    )

    def runs_on(last: Paragraph, line: Paragraph) -> bool:
        if last.level or line.level or ITEM.match(line.plain) or last.is_row or line.is_row:
            return False
        if _LABEL.match(line.plain) and (_LABEL.match(held[0].plain) or line.after_gap):
            return False
        if not CLOSED.search(last.plain) and (line.plain[:1].islower() or last.plain.endswith(",")):
            return True
        full = _FULL_LINE * width <= len(last.plain) and max(width, len(last.plain)) < _WIDEST_MARGIN
        return full and (double_spaced or not line.after_gap)

    held: list[Paragraph] = []
    for line in [*lines, None]:
        if held and not (line and runs_on(held[-1], line)):
            yield Paragraph(" ".join(each.text for each in held), True, held[0].level)
            held = []
        held += [line] if line else []
