"""The imported books: one SQLite file each, under books/ in the data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.errors import CompanionError, FileError
from companion.paths import data_dir
from companion.readings.names import name_key
from companion.session.books import Book, Use

FORMAT = 2
MOST_BOOKS = 30


def file_of(book_id: str) -> Path:
    return data_dir() / "books" / f"{book_id}.sqlite"


@contextmanager
def opened(book_id: str, *, to_write: bool = False) -> Iterator[sqlite3.Connection]:
    path = file_of(book_id)
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as book, book:
            if book.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise FileError(path, "is from a newer release; upgrade, or import the book again")
            yield book
    except sqlite3.Error as error:
        cause = f"cannot be written ({error})" if to_write else f"is damaged ({error}); import the book again"
        raise FileError(path, cause) from error


def books() -> list[Book]:
    return [_book(path.stem) for path in sorted(file_of("").parent.glob("[!.]*.sqlite"))]


def _book(book_id: str) -> Book:
    try:
        with opened(book_id) as book:
            rows = book.execute("SELECT title, words, pages, use FROM about").fetchall()
    except FileError as error:
        return Book(book_id, book_id, 0, problem=error.cause)
    return Book(book_id, *rows[0]) if rows else Book(book_id, book_id, 0, problem="is empty")


def find(name: str) -> Book:
    """By its id or title, or by a part of the title that no other has."""
    every, key = books(), name_key(name)
    found = [book for book in every if name == book.id] or [b for b in every if key == name_key(b.title)]
    found = found or [book for book in every if key and key in name_key(book.title)]
    if len(found) > 1:
        raise CompanionError(f"'{name}' could be {' or '.join(book.title for book in found)}")
    if not found:
        raise CompanionError(f"there is no book called '{name}'; `companion books` lists them")
    return found[0]


def set_use(book: Book, use: Use) -> None:
    with opened(book.id, to_write=True) as file:
        file.execute("UPDATE about SET use = ?", [use])


def remove(book: Book) -> None:
    try:
        file_of(book.id).unlink(missing_ok=True)
    except OSError as error:
        raise FileError(file_of(book.id), f"cannot be removed: {error.strerror}") from error
