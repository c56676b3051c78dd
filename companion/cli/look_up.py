"""`companion look-up`: the passages of the user's rulebooks that answer a question."""

import argparse
import json
import sys
import textwrap

from companion.books import shelf
from companion.books.search import look_up
from companion.errors import CompanionError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="QUESTION")
    parser.add_argument("--book", metavar="NAME", help="search this book alone")
    parser.add_argument("--json", action="store_true", help="print one JSON line for each passage")


def run(arguments: argparse.Namespace) -> int:
    books = (
        [shelf.find(arguments.book)] if arguments.book else [b for b in shelf.books() if b.use != "shelved"]
    )
    for book in books:
        if book.problem:
            print(f"companion: {shelf.file_of(book.id)}: {book.problem}", file=sys.stderr)
    if not (books := [book for book in books if not book.problem]):
        raise CompanionError("there is no book to search; add one with `companion import FILE --book`")
    quotes = look_up(" ".join(arguments.words), books)
    for number, quote in enumerate(quotes, 1):
        if arguments.json:
            place = {"book": quote.book.title, "heading": quote.heading or None, "page": quote.page or None}
            print(json.dumps({"text": quote.text, **place}))
        else:
            lines = (textwrap.fill(each, 96, break_on_hyphens=False) for each in quote.text.splitlines())
            print(f"{number}. {quote.place}", textwrap.indent("\n".join(lines), "   "), "", sep="\n")
    if not quotes:
        where = books[0].title if len(books) == 1 else "your books"
        print(f"Found nothing on that in {where}.", file=sys.stderr if arguments.json else sys.stdout)
    return 0
