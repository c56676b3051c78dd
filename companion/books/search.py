"""Finds the passages that answer a question: by words and by meaning, then with a closer reading."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

import numpy as np
from num2words import num2words

from companion.books import shelf, tuning
from companion.books.outline import Sentence, in_context
from companion.books.reranker import Reranker
from companion.session.books import Book, Quote
from companion.understanding.encoder import WIDTH, Encoder, Vectors

PASSAGES = 3
MOST_WORDS = 150
_LONGEST_QUESTION = 300
_SMALL_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a about am an and any are as at be been by can could d did do does for from get gets had has "
        "have how i if in is it its ll m me my of on or our re s should so t that the their them there "
        "they this to us ve was we were what when where which who why will with would you your",
    )
)

# "Level three" is printed as "level 3" or "3rd level".
_NUMBERS = [
    [str(number), *(num2words(number, to=form) for form in ("cardinal", "ordinal", "ordinal_num"))]
    for number in range(1, 21)
]


@dataclass(frozen=True)
class Hit:
    """A window of a book."""

    book: Book
    file: sqlite3.Connection
    window: int
    meaning: float  # the cosine with the question
    words: float  # BM25

    def span(self) -> range:
        return range(
            *self.file.execute("SELECT start, stop FROM windows WHERE id = ?", [self.window]).fetchone()
        )

    def sentences(self, span: range) -> dict[int, Sentence]:
        rows = self.file.execute("SELECT * FROM sentences WHERE id >= ? AND id < ?", (span.start, span.stop))
        return {row[0]: Sentence(*row[1:]) for row in rows}


class Search:
    def __init__(self) -> None:
        self._encoder, self.reranker = Encoder(), Reranker()

    def look_up(self, question: str, books: Sequence[Book]) -> tuple[Quote, ...]:
        """Up to three passages that do not overlap, the best first; none if nothing is near enough."""
        with ExitStack() as stack:
            files = {book: stack.enter_context(shelf.opened(book.id)) for book in books}
            ranked = self._ranked(question[:_LONGEST_QUESTION], files)
            return tuple(islice(_quotes(ranked), PASSAGES))

    def _ranked(self, question: str, files: dict[Book, sqlite3.Connection]) -> list[tuple[float, Hit]]:
        if not re.search(r"\b[^\W_]{1,40}\b", question):  # the models score what is no word at random
            return []
        vector = self._encoder.encode([question])[0]
        hits = [hit for book, file in files.items() for hit in _nearest(book, file, question, vector)]
        by_meaning = sorted(hits, key=lambda hit: -hit.meaning)
        by_words = sorted((hit for hit in hits if hit.words), key=lambda hit: -hit.words)
        in_turn = dict.fromkeys(filter(None, chain(*zip_longest(by_meaning, by_words))))
        hits = list(in_turn)[: tuning.CANDIDATES]
        texts = [in_context(list(hit.sentences(hit.span()).values())) for hit in hits]
        logits = self.reranker.scores(question, texts)
        if not hits or (max(logits) < tuning.LEAST_LOGIT and hits[0].meaning < tuning.LEAST_MEANING):
            return []
        most = by_words[0].words if by_words else 1
        scores = [
            logit + tuning.MEANING_WEIGHT * hit.meaning + tuning.WORDS_WEIGHT * hit.words / most
            for hit, logit in zip(hits, logits, strict=True)
        ]
        return sorted(zip(scores, hits, strict=True), key=lambda scored: -scored[0])


def _nearest(book: Book, file: sqlite3.Connection, question: str, vector: Vectors) -> Iterator[Hit]:
    (stored,) = file.execute("SELECT vectors FROM meanings").fetchone()
    cosines = np.frombuffer(stored, np.float16).reshape(-1, WIDTH).astype(np.float32) @ vector
    words = [word for word in re.findall(r"[^\W_]+", question.lower()) if word not in _SMALL_WORDS]
    terms = [form for word in words for form in next((each for each in _NUMBERS if word in each), [word])]
    matches = dict(
        file.execute(
            "SELECT rowid, -bm25(terms, ?, 1) AS score FROM terms WHERE terms MATCH ? ORDER BY score DESC",
            (tuning.HEADING_WEIGHT, " OR ".join(f'"{term}"' for term in terms) or '""'),
        )
    )
    near = np.argsort(-cosines)[: tuning.CANDIDATES].tolist()
    for window in dict.fromkeys([*near, *islice(matches, tuning.CANDIDATES)]):
        yield Hit(book, file, window, float(cosines[window]), matches.get(window, 0))


def _quotes(ranked: Sequence[tuple[float, Hit]]) -> Iterator[Quote]:
    shown: set[tuple[Book, int]] = set()
    told: set[str] = set()  # a book may print a rule twice
    for _, hit in ranked:
        span = hit.span()
        around = hit.sentences(range(span.start - MOST_WORDS, span.stop + MOST_WORDS))
        new = [
            number for number in span if (hit.book, number) not in shown and around[number].text not in told
        ]
        if 2 * sum(around[number].words for number in new) <= sum(around[number].words for number in span):
            continue
        section = around[span.start].section
        free = {
            n: each for n, each in around.items() if each.section == section and (hit.book, n) not in shown
        }
        gist = range(new[0], new[-1] + 1)
        if not all(number in free for number in gist):
            continue
        passage = _widened(gist, free)
        shown |= {(hit.book, number) for number in passage}
        told |= {free[number].text for number in passage}
        first, last = free[passage[0]], free[passage[-1]]
        page = "–".join(dict.fromkeys(filter(None, (first.first_page, last.last_page))))
        yield Quote(_text(passage, free), _text(gist, free), hit.book, free[gist[-1]].heading, page)


def _widened(gist: range, free: dict[int, Sentence]) -> range:
    """With as much round it as fits: first the rest of its paragraphs, then what is nearest."""
    start, stop = gist.start, gist.stop
    room, added = MOST_WORDS - sum(free[number].words for number in gist), {False: 0, True: 0}
    while options := [n for n in (stop, start - 1) if n in free and free[n].words <= room]:
        chosen = min(options, key=lambda n: (free[max(n, start)].opens_paragraph, added[n < start]))
        room, added[chosen < start] = room - free[chosen].words, added[chosen < start] + free[chosen].words
        start, stop = min(start, chosen), max(stop, chosen + 1)
    return range(start, stop)


def _text(span: range, sentences: dict[int, Sentence]) -> str:
    parts = (sentences[number] for number in span)
    return "".join(("\n" if each.opens_paragraph else " ") + each.text for each in parts).strip()
