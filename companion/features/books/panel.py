"""The rulebooks, on the game master's page."""

from collections.abc import Sequence

from companion.engine.command import Command
from companion.session.books import Book
from companion.session.panels import Button, Listed, Listing, Panel

_TO = {"open": "Open to the table", "private": "Keep private", "shelved": "Put away"}


def shelf(books: Sequence[Book]) -> Panel:
    rows = [Listed(book.title, book.detail, _buttons(book)) for book in books]
    return Panel("setup", "Rulebooks", [Listing(rows)])


def _buttons(book: Book) -> list[Button]:
    command = Command("set_book", {"book": book.id})
    warning = f"Anyone at the table will be able to have any part of {book.title} read aloud. Open it?"
    uses = [
        Button(command.with_slots(use=use), label, lasting=True, confirm=warning if use == "open" else "")
        for use, label in _TO.items()
        if use != book.use and not book.problem
    ]
    removal = Command("remove_book", {"book": book.id})
    return [*uses, Button(removal, "Remove", lasting=True, confirm=f"Remove {book.title}?")]
