"""A book's sentences in windows, indexed by name, by word and by meaning."""

import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse, groupby

import numpy as np
from numpy.typing import NDArray

from companion.books import tuning
from companion.books.entries import UNDER, Sentence
from companion.books.shelf import FORMAT
from companion.books.terms import Stemmer

_SCHEMA = (
    "CREATE TABLE sentences (id INTEGER PRIMARY KEY, text, entry, subject, heading, first_page, last_page,"
    " opens_paragraph, label, heads, is_field)",
    "CREATE INDEX of_entry ON sentences (entry)",
    "CREATE TABLE meanings (window INTEGER PRIMARY KEY, vector BLOB)",
    # `owner` holds the keys of what a window is about, and `names` those of its labels and headings too.
    "CREATE VIRTUAL TABLE windows USING fts5(names, around, words, owner UNINDEXED, start UNINDEXED,"
    " stop UNINDEXED, is_listed UNINDEXED, opens UNINDEXED)",
    f"PRAGMA user_version = {FORMAT}",
)
_RANGE = re.compile(r"\+?(\d{1,3})(?:st|nd|rd|th)?(?: ?[-–—] ?(\d{1,3})(?:st|nd|rd|th)?)?")

Vector = NDArray[np.floating]
# The vector of each window that is to have one. They are given with the most deserving first.
Meanings = Callable[[Sequence[Sequence[Sentence]]], Iterator[Vector | None]]


def write(file: sqlite3.Connection, sentences: Sequence[Sentence], meanings: Meanings) -> None:
    for statement in _SCHEMA:
        file.execute(statement)
    rows = ((number, *vars(each).values()) for number, each in enumerate(sentences))
    file.executemany("INSERT INTO sentences VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    stemmer = Stemmer({text for each in sentences for text in (each.text, each.heading, each.heads)})
    catalogue = _catalogue(sentences)
    windows, claims = list(_windows(sentences)), []
    for number, (window, place) in enumerate(windows):
        first = sentences[window.start]
        owner, names = _keys(first, stemmer)
        is_listed = bool(first.heads) or first.entry in catalogue
        around = stemmer.stems(f"{first.heading} {first.label} {first.heads}")
        words = stemmer.stems(" ".join(sentences[each].text for each in window))
        terms = (" ".join(each) for each in (sorted(names), around, words, sorted(owner)))
        file.execute(
            "INSERT INTO windows (rowid, names, around, words, owner, start, stop, is_listed, opens)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (number, *terms, window.start, window.stop, is_listed, not place),
        )
        claims.append((is_listed, first.is_field or bool(first.heads), place, -number))
    order = sorted(range(len(windows)), key=claims.__getitem__)
    vectors = meanings([sentences[windows[each][0].start : windows[each][0].stop] for each in order])
    pairs = zip(order, vectors, strict=False)
    file.executemany(
        "INSERT INTO meanings VALUES (?, ?)",
        ((each, vector.astype(np.float16).tobytes()) for each, vector in pairs if vector is not None),
    )


def size(file: sqlite3.Connection) -> int:
    """In windows."""
    return int(file.execute("SELECT count(*) FROM windows_docsize").fetchone()[0])


def read(file: sqlite3.Connection, start: int, stop: int) -> dict[int, Sentence]:
    rows = file.execute("SELECT * FROM sentences WHERE id >= ? AND id < ?", (start, stop))
    return {row[0]: Sentence(*row[1:]) for row in rows}


def in_context(window: Sequence[Sentence]) -> str:
    """As the models are shown it: a rule seldom repeats the name that its heading gives it."""
    first, titles = window[0], window[0].heading.split(UNDER)
    text = " ".join(each.text for each in window).removeprefix(titles[-1] + " ")
    if first.heads:
        text = ", ".join(f"{head} {cell}" for head, cell in first.cells)
    label = "" if first.opens_paragraph and not first.heads else first.label
    names = dict.fromkeys(filter(None, (first.subject, titles[-1], label)))
    return f"{', '.join(names)}: {text}" if names else text


def _catalogue(sentences: Sequence[Sentence]) -> set[int]:
    """Entries that are one of many, such as monsters: with labelled lines, or a line for their kind."""
    fields = Counter(each.entry for each in sentences if each.is_field)
    labelled = {entry for entry, count in fields.items() if count > 2}
    tops = (
        next(lines) for _, lines in groupby((e for e in sentences if not e.is_title), lambda each: each.entry)
    )
    kinds = {
        top.entry: top.text.split()[0].strip(",")
        for top in tops
        if not top.is_prose and top.text[0].isalpha()
    }
    times = Counter(kinds.values())
    alike = {entry for entry, kind in kinds.items() if times[kind] >= tuning.CATALOGUE}
    return alike | labelled if len(labelled) >= tuning.CATALOGUE else alike


def _keys(sentence: Sentence, stemmer: Stemmer) -> tuple[set[str], set[str]]:
    owner = stemmer.keys(sentence.subject)
    names = set() if sentence.is_heads else stemmer.keys(sentence.label, is_label=sentence.is_field)
    for column, (head, cell) in enumerate(sentence.cells):
        names |= stemmer.keys(head, is_label=True)
        if not column and (numbers := _RANGE.fullmatch(cell)):
            owner |= set(map(str, range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1)[:100]))
        elif not column:
            owner |= stemmer.keys(cell)
        elif column == 1 and cell.isdecimal():  # a table of experience may give the level second
            owner |= stemmer.keys(f"{head} {cell}")
    return owner, names.union(owner, *map(stemmer.keys, sentence.heading.split(UNDER)))


def _windows(sentences: Sequence[Sentence]) -> Iterator[tuple[range, int]]:
    """Whole sentences under one heading and label, with their place there. A row or a field stands alone."""

    def part(number: int) -> object:
        each = sentences[number]
        is_top = not number or sentences[number - 1].entry != each.entry or sentences[number - 1].is_title
        is_kind = is_top and not each.is_prose
        return number if each.heads or each.is_field or is_kind else (each.entry, each.heading, each.label)

    opened = set()

    def is_lead(number: int) -> bool:
        """A title or a caption, which is indexed with what stands under it."""
        each, *below = sentences[number : number + 3]
        has_text = each.is_title and bool(below) and below[0].heading == each.heading
        return has_text or any(row.heads and row.label == each.text for row in below)

    for _, group in groupby(filterfalse(is_lead, range(len(sentences))), part):
        numbers = list(group)
        first = sentences[numbers[0]]
        opening = first.entry, first.heading, first.label or first.is_prose
        start, place, words = numbers[0], int(opening in opened and not first.heads), 0
        opened.add(opening)
        for number in numbers:
            each = sentences[number]
            full = tuning.WINDOW_WORDS / 2 if each.opens_paragraph else tuning.WINDOW_WORDS - each.words / 2
            if words > full and not (each.is_example and words < tuning.WINDOW_WORDS):
                yield range(start, number), place
                start, place, words = number, place + 1, 0
            words += each.words
        yield range(start, numbers[-1] + 1), place
