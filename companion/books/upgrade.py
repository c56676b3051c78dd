"""Gives a book of format 1 its structure, from the text that it holds. No model is needed."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

import numpy as np

from companion.books import index, shelf
from companion.books.entries import UNDER, Sentence, sentences_of
from companion.books.outline import Paragraph, paragraphs_of
from companion.files.extract import BOOK, LOOKS_LIKE_A_HEADING, page_mark
from companion.files.web import from_html

_TABLE_TAG = re.compile(r"</?(?:table|caption|colgroup|col|thead|tbody|tr|th|td)\b")
_HEADING_ID = re.compile(r" ?\{[#.][^{}]*\}?")
_OPENING = 30  # characters, by which a sentence is known again


@contextmanager
def opened(book_id: str) -> Iterator[sqlite3.Connection]:
    """To be searched. It is changed in place and in one step, so whether it is open stays as it is."""
    with shelf.opened(book_id) as file:
        if file.execute("PRAGMA user_version").fetchone()[0] < shelf.FORMAT:
            _upgrade(file)
        yield file


def _upgrade(file: sqlite3.Connection) -> None:
    with file:
        file.execute("PRAGMA cache_spill = OFF")  # or the book could not be listed meanwhile
        file.execute("BEGIN")
        rows = file.execute("SELECT text, heading, last_page, opens_paragraph FROM sentences").fetchall()
        windows = file.execute("SELECT start, stop FROM windows ORDER BY id").fetchall()
        (stored,) = file.execute("SELECT vectors FROM meanings").fetchone()
        vectors = np.frombuffer(stored, np.float16).reshape(len(windows), -1)
        known = {
            (_title(rows[number][1]), rows[number][0][:_OPENING]): vector
            for (start, stop), vector in zip(windows, vectors, strict=True)
            for number in range(start, stop)
        }

        def meanings(windows: Sequence[Sequence[Sentence]]) -> Iterator[index.Vector | None]:
            for first, *_ in windows:
                is_value = first.is_field or first.heads
                yield None if is_value else known.get((_title(first.heading), first.text[:_OPENING]))

        sentences = sentences_of(list(_paragraphs(rows)))
        for table in ("sentences", "windows", "meanings", "terms"):
            file.execute(f"DROP TABLE {table}")
        index.write(file, sentences, meanings)


def _title(heading: str) -> str:
    return _HEADING_ID.sub("", heading.rpartition(UNDER)[2])


def _paragraphs(rows: Sequence[tuple[str, str, str, int]]) -> Iterator[Paragraph]:
    """Only two headings were kept over each sentence, so a parent that is not known goes to the top."""
    above: list[str] = []
    for heading, under in groupby(rows, lambda row: row[1]):
        *parent, title = (_HEADING_ID.sub("", each) for each in heading.split(UNDER))
        if parent and parent[0] in above[: LOOKS_LIKE_A_HEADING - 2]:
            above = above[: above.index(parent[0]) + 1]
        else:
            above = parent
            yield from (Paragraph(each, True, 1) for each in parent)
        above.append(title)
        yield from [Paragraph(title, True, len(above))] * bool(title)
        texts: list[str] = []
        for text, _, page, opens in under:
            marked = re.sub(r"(?= |$)", page_mark(page).replace("\\", ""), text, count=1) if page else text
            texts += [marked if opens or not texts else f"{texts.pop()} {marked}"]
        for is_table, run in groupby(texts, lambda text: bool(_TABLE_TAG.search(text))):
            if is_table:  # each of its lines had lost its last ">"
                html = re.sub(r"(<[^<>]*)(?=<|$)", r"\1>", " ".join(run))
                yield from paragraphs_of(from_html(html, BOOK), guess=False)
            else:
                yield from (Paragraph(text, True) for text in run)
