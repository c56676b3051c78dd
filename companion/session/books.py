"""The user's own rulebooks, and what a look-up in them gives. All of it is for the game master."""

from dataclasses import dataclass, field
from typing import Literal

Use = Literal["private", "open", "shelved"]
USES: dict[Use, str] = {
    "private": "answers are shown to the game master alone",
    "open": "open to the table, so answers are spoken",
    "shelved": "put away, and not searched",
}


@dataclass(frozen=True)
class Book:
    id: str
    title: str
    words: int
    pages: int = 0  # of a PDF
    use: Use = "private"
    problem: str = ""  # why it cannot be searched
    left_out: tuple[str, ...] = field(default=(), compare=False)  # of its file; known only on import

    @property
    def size(self) -> str:
        pages = f"{self.pages} page{'s' * (self.pages > 1)}, " if self.pages else ""
        return f"{pages}{self.words:,} words"

    @property
    def detail(self) -> str:
        return self.problem or f"{self.size}; {USES[self.use]}"


NOTES = Book("", "Your notes", 0)  # where a quotation is from, if it is from no book


@dataclass(frozen=True)
class Quote:
    """A passage in the book's own words."""

    text: str
    gist: str  # the sentences of the text that answer best
    book: Book
    heading: str = ""
    page: str = ""  # as printed; a range if it runs over
    entry: str = ""  # the whole of it, if that is more than the text
    spoken: tuple[str, ...] = ()  # the shortest answer, and then what follows it, a breath at a time
    passage: tuple[str, ...] = ()  # likewise, with all of the text as the answer
    notes: tuple[str, ...] = ()  # those that it quotes

    @property
    def place(self) -> str:
        page = self.page and f"page{'s' * ('–' in self.page)} {self.page}"
        return ", ".join(filter(None, (self.book.title, self.heading, page)))


@dataclass(frozen=True)
class LookUp:
    question: str
    quotes: tuple[Quote, ...] | None = None  # the best first; None while it is still looking


@dataclass(frozen=True)
class Creature:
    """What a book's entry gives."""

    book: Book
    hit_points: str  # a number, or dice
    armour: str  # empty if it gives none
