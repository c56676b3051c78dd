"""The words that were got out of a file, and what was passed over on the way."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

MAX_FILE_BYTES = 50_000_000
CELL_BREAK = " | "
HIDDEN, DELETED, STRUCK = "hidden", "deleted", "struck out"  # reasons to leave text out of any file
LOOKS_LIKE_A_HEADING = 7  # the level of a line that is only set like one
# In a book's text, this follows the first word of each page.
PAGE_MARK = re.compile("\ue002([^\ue002\ue003\\s]{1,12})\ue003")


def page_mark(label: str) -> str:
    return f"\ue002{label}\ue003"


def table_row(cells: Iterable[str]) -> str:
    return f"| {CELL_BREAK.join(' '.join(cell.replace('|', '/').split()) for cell in cells)} |"


@dataclass(frozen=True)
class Purpose:
    """What a file is read for, which sets its limits."""

    file_bytes: int  # also once it is unpacked
    markup_bytes: int  # of the part that has to be parsed: all but pictures and fonts
    characters: int
    pages: int
    whole: bool = False  # keeps side notes, footnotes and pages, and no marks but of headings, lists and rows


READING = Purpose(MAX_FILE_BYTES, 5_000_000, 1_000_000, 300)
BOOK = Purpose(200_000_000, 30_000_000, 4_000_000, 600, whole=True)


@dataclass(frozen=True)
class Wanted:
    pages: str = ""  # of a PDF, or chapters of an EPUB
    purpose: Purpose = READING
    progress: Callable[[int, int], None] = lambda done, total: None  # in pages or chapters


@dataclass(frozen=True)
class LeftOut:
    text: str
    why: str  # such as "a heading"


@dataclass(frozen=True)
class Extract:
    text: str
    markdown: bool = False
    left_out: tuple[LeftOut, ...] = ()
    pages: int = 0  # of a PDF


def listed(pieces: Iterable[LeftOut]) -> tuple[LeftOut, ...]:
    """Each on one line and once, without those that hold no words."""
    tidied = (LeftOut(" ".join(each.text.split()), each.why) for each in pieces)
    return tuple(dict.fromkeys(each for each in tidied if re.search(r"\w", each.text)))


class Unreadable(Exception):
    """A file that is whole, but cannot be taken."""


def chosen_numbers(written: str, count: int, what: str) -> list[int]:
    """Pages or chapters as written for a printer, such as `4` or `2-3,7`. Raises Unreadable."""
    numbers: dict[int, None] = {}
    for part in written.split(",") if written else ():
        first, _, last = (side.strip() for side in part.replace("–", "-").partition("-"))
        last = last or first
        if not (first + last).isdecimal() or not 1 <= int(first or 0) <= int(last) <= count:
            raise Unreadable(f"has {what} 1 to {count}, so '{part}' will not do; write 4, or 2-3,7")
        numbers |= dict.fromkeys(range(int(first), int(last) + 1))
    return list(numbers or range(1, count + 1))
