"""`companion books`: the rulebooks that have been imported, and who may hear them."""

import argparse

from companion.books import shelf
from companion.cli.running import tell_running_companion
from companion.errors import CompanionError
from companion.session.books import USES, Use

_USES: dict[str, Use] = {"open": "open", "close": "private", "shelve": "shelved"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        default="list",
        choices=("list", *_USES, "remove"),
        help="open: its answers may be spoken; close: they are only shown; shelve: it is not searched",
    )
    parser.add_argument("name", nargs="*", metavar="NAME", help="a book's title, or a part of it")


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "list":
        show()
    elif not arguments.name:
        raise CompanionError(f"say which book: companion books {arguments.action} NAME")
    else:
        change(" ".join(arguments.name), _USES.get(arguments.action))
    return 0


def show() -> None:
    lines = [f"{book.title}: {book.detail}" for book in shelf.books()]
    print("\n".join(lines) or "There is no book yet. Add one with: companion import FILE --book")


def change(name: str, use: Use | None) -> None:
    """None removes it."""
    book = shelf.find(name)
    if use:
        shelf.set_use(book, use)
    else:
        shelf.remove(book)
    print(f"{book.title}: {USES[use] if use else 'removed'}.")
    tell_running_companion("reload_books")
