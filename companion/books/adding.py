"""Takes a book in: its sentences, and overlapping windows on them, indexed by word and by meaning."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import astuple
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

from companion.books import shelf, tuning
from companion.books.outline import Sentence, in_context, sentences_of
from companion.errors import CompanionError, FileError
from companion.files.extract import BOOK, Wanted
from companion.files.formats import extract_as
from companion.files.text import tidy, write_atomically
from companion.readings.names import plain_words
from companion.session.books import Book
from companion.understanding.encoder import WIDTH, Encoder

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, and of how much

_LONGEST_TITLE = 100
_MOST_WINDOWS = 40_000  # four times as many as 600 full pages give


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
    sentences = sentences_of(found)
    windows = list(_windows(sentences))
    if not any(re.search(r"\w", each.text) for each in sentences):
        raise FileError(path, "holds no text")
    if len(windows) > _MOST_WINDOWS:
        raise FileError(path, f"holds more text than {BOOK.pages} pages do; import it in parts")
    book = Book(book_id, title, sum(each.words for each in sentences), found.pages)
    vectors = np.zeros((len(windows), WIDTH), np.float16)
    with closing(sqlite3.connect(":memory:")) as file:
        file.executescript(shelf.SCHEMA)
        file.execute("INSERT INTO about VALUES (?, ?, ?, ?)", (book.title, book.words, book.pages, book.use))
        rows = ((number, *astuple(each)) for number, each in enumerate(sentences))
        file.executemany("INSERT INTO sentences VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        for number, window in enumerate(windows):
            progress("Indexing", number, len(windows))
            inside = sentences[window.start : window.stop]
            vectors[number] = encoder.encode([in_context(inside)])[0]
            file.execute("INSERT INTO windows VALUES (?, ?, ?)", (number, window.start, window.stop))
            terms = number, inside[-1].heading, " ".join(each.text for each in inside)
            file.execute("INSERT INTO terms (rowid, heading, text) VALUES (?, ?, ?)", terms)
        file.execute("INSERT INTO meanings VALUES (?)", [vectors.tobytes()])
        file.commit()
        write_atomically(shelf.file_of(book_id), file.serialize())
    return book


def _title_of(path: Path) -> str:
    words = re.sub(r"[_\s]+" if " " in path.stem else r"[-_]+", " ", tidy(path.stem)).strip()
    return (words[:1].upper() + words[1:])[:_LONGEST_TITLE]


def _windows(sentences: Sequence[Sentence]) -> Iterator[range]:
    """Whole sentences of one section. Each window starts halfway through the one before."""
    for _, numbers in groupby(range(len(sentences)), lambda number: sentences[number].section):
        section = list(numbers)
        start = stop = section[0]
        while stop <= section[-1]:
            stop += 1
            words = sum(each.words for each in sentences[start:stop])
            while stop <= section[-1] and words + sentences[stop].words / 2 <= tuning.WINDOW_WORDS:
                words, stop = words + sentences[stop].words, stop + 1
            yield range(start, stop)
            passed = 0
            while passed + sentences[start].words / 2 < words / 2 or not passed:
                passed, start = passed + sentences[start].words, start + 1
                if start == stop:
                    break
