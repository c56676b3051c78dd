"""The user's own rulebooks, and what a look-up in them gives. All of it is for the game master."""

from dataclasses import dataclass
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

    @property
    def size(self) -> str:
        pages = f"{self.pages} page{'s' * (self.pages > 1)}, " if self.pages else ""
        return f"{pages}{self.words:,} words"

    @property
    def detail(self) -> str:
        return self.problem or f"{self.size}; {USES[self.use]}"


@dataclass(frozen=True)
class Quote:
    """A passage in the book's own words."""

    text: str
    gist: str  # the sentences of the text that answer best
    book: Book
    heading: str = ""
    page: str = ""  # as printed; a range if it runs over

    @property
    def place(self) -> str:
        page = self.page and f"page{'s' * ('–' in self.page)} {self.page}"
        return ", ".join(filter(None, (self.book.title, self.heading, page)))


@dataclass(frozen=True)
class LookUp:
    question: str
    quotes: tuple[Quote, ...] | None = None  # the best first; None while it is still looking
