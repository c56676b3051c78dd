"""A creature's hit points and armour class, from the entry or the row that bears its name."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.books import index
from companion.books.entries import Sentence
from companion.books.terms import Stemmer
from companion.books.upgrade import opened
from companion.session.books import Book, Creature

_HIT_POINTS = re.compile(r"(?i)(?<!\w)(?:hit points|hp)\b:? ?([1-9]\d{0,3})\b")
_HIT_DICE = re.compile(r"(?i)(?<!\w)(?:hit points|hp)\b:? ?(\d+d\d+(?: ?[+-] ?\d+)?)")
_ARMOUR = re.compile(r"(?i)(?<!\w)(?:armou?r class|ac)\b\)?:? ?(\d{1,2})\b")


def find_creature(name: str, books: Sequence[Book]) -> Creature | None:
    """An open book goes first, so that what is said never depends on a closed one."""
    for book in sorted(books, key=lambda book: book.use != "open"):
        for values in _entries(name, book):
            if hit_points := _HIT_POINTS.search(values) or _HIT_DICE.search(values):
                armour = _ARMOUR.search(values)
                return Creature(book, hit_points[1], armour[1] if armour else "")
    return None


def _entries(name: str, book: Book) -> Iterator[str]:
    """The labelled values of each."""
    stems = sorted(Stemmer([name]).stems(name))
    with opened(book.id) as file:
        starts = file.execute(
            "SELECT start FROM windows WHERE windows MATCH ?", [f'names: "{"".join(stems)}"']
        )
        lines = [index.read(file, start, start + 1)[start] for (start,) in starts.fetchall()]
    stemmer = Stemmer(text for each in lines for text in (each.subject, each.text))

    def is_named(title: str) -> bool:
        return sorted(stemmer.stems(re.sub(r"\(.*", "", title))) == stems

    for _, entry in groupby((each for each in lines if is_named(each.subject)), lambda each: each.entry):
        yield "; ".join(_values(each) for each in entry if not each.is_prose)
    yield from (_values(each) for each in lines if each.cells and is_named(each.cells[0][1]))


def _values(line: Sentence) -> str:
    return "; ".join(f"{head} {cell}" for head, cell in line.cells) or line.text.replace(" | ", " ")
