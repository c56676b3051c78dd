"""Takes a book in from the user's file."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.books import index, shelf, tuning
from companion.books.entries import Sentence, sentences_of
from companion.books.outline import paragraphs_of
from companion.errors import CompanionError, FileError
from companion.files.extract import BOOK, Wanted
from companion.files.formats import extract_as
from companion.files.text import tidy, write_atomically
from companion.readings.names import plain_words
from companion.session.books import Book
from companion.understanding.encoder import Encoder

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, and of how much

_LONGEST_TITLE = 100
_MOST_SENTENCES = 120_000  # four times as many as 600 full pages give


def add(path: Path, progress: Progress, title: str = "", pages: str = "") -> Book:
    """A book of the same title is replaced. The new one is private, whatever the old one was."""
    title = " ".join(tidy(title).split()) or _title_of(path)
    book_id = re.sub(r"\W+", "-", plain_words(title).replace("'", ""))[:50]
    if not book_id or len(title) > _LONGEST_TITLE:
        raise CompanionError(f"a book's name needs a letter or a digit, and at most {_LONGEST_TITLE} of them")
    if len({book_id, *(book.id for book in shelf.books())}) > shelf.MOST_BOOKS:
        raise CompanionError(f"there is room for {shelf.MOST_BOOKS} books; remove one first")
    encoder = Encoder()
    found = extract_as(path, Wanted(pages, BOOK, partial(progress, "Reading")))
    sentences = sentences_of(paragraphs_of(found))
    if not any(re.search(r"\w", each.text) for each in sentences):
        raise FileError(path, "holds no text")
    if len(sentences) > _MOST_SENTENCES:
        raise FileError(path, f"holds more text than {BOOK.pages} pages do; import it in parts")
    book = Book(book_id, title, sum(each.words for each in sentences), found.pages)

    def meanings(windows: Sequence[Sequence[Sentence]]) -> Iterator[index.Vector]:
        chosen = windows[: tuning.MOST_MEANINGS]
        for done, window in enumerate(chosen):
            progress("Indexing", done, len(chosen))
            yield encoder.encode([index.in_context(window)])[0]

    with closing(sqlite3.connect(":memory:")) as file:
        file.execute("CREATE TABLE about (title TEXT, words INTEGER, pages INTEGER, use TEXT)")
        file.execute("INSERT INTO about VALUES (?, ?, ?, ?)", (book.title, book.words, book.pages, book.use))
        index.write(file, sentences, meanings)
        file.commit()
        write_atomically(shelf.file_of(book_id), file.serialize())
    return replace(book, left_out=tuple(f"{each.text} ({each.why})" for each in found.left_out))


def _title_of(path: Path) -> str:
    words = re.sub(r"[_\s]+" if " " in path.stem else r"[-_]+", " ", tidy(path.stem)).strip()
    return (words[:1].upper() + words[1:])[:_LONGEST_TITLE]
