"""The user's own rulebooks, and what a look-up in them gives. All of it is for the game master."""

from dataclasses import dataclass
from typing import Literal

# "private": answers are shown to the game master. "open": and spoken. "shelved": it is not searched.
Use = Literal["private", "open", "shelved"]


@dataclass(frozen=True)
class Book:
    id: str
    title: str
    words: int
    pages: int = 0  # of a PDF
    use: Use = "private"
    problem: str = ""  # why it cannot be searched


@dataclass(frozen=True)
class Quote:
    """A passage in the book's own words."""

    text: str
    gist: str  # the sentences of the text that answer best
    book: Book
    heading: str = ""
    page: str = ""  # as printed, such as "12", "xi" or "12–13"

    @property
    def place(self) -> str:
        page = self.page and f"page{'s' * ('–' in self.page)} {self.page}"
        return ", ".join(filter(None, (self.book.title, self.heading, page)))


@dataclass(frozen=True)
class LookUp:
    question: str
    quotes: tuple[Quote, ...] | None = None  # the best first; None while it is still looking
