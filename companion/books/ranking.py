"""Finds the windows that answer a question: by name, by word and by meaning, then with a closer reading."""

import math
import sqlite3
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import chain, islice, zip_longest

import numpy as np

from companion.books import index, tuning
from companion.books.entries import Sentence
from companion.books.reranker import Reranker
from companion.books.terms import Question, has_figure
from companion.session.books import Book
from companion.understanding.encoder import WIDTH, Vectors, shared_encoder

_NEAREST = 12  # windows that are fetched by meaning, for each book
_LONGEST_KIND = 5  # words, of a line such as "3rd-level evocation" that answers by holding a word
_COMPARED = 4  # of the best, which are given a meaning if the import gave them none
_REMEMBERED = 512  # readings by each model; a question is asked of the open books, and then of all


class Models:
    def __init__(self) -> None:
        reranker, encoder = Reranker(), shared_encoder()
        self.vector = lru_cache(_REMEMBERED)(lambda text: encoder.encode([text])[0])
        self.logit = lru_cache(_REMEMBERED)(reranker.score)

    def likeness(self, one: str, other: str) -> float:
        return float(self.vector(one) @ self.vector(other))


@dataclass
class Signs:
    """That a window answers. A share is of the question's terms, of which the rare ones count for more."""

    covered: float  # the share that it or its headings hold
    named: float  # the share that names it, its label or a heading over it
    opens: float  # that share, if it opens its entry or its label
    said: bool  # its name is said to the letter
    unasked: bool  # it is of one of a catalogue, which is not named
    no_figure: bool  # it has none, and one is asked for
    namesake: bool = False  # its name is only like one that is said to the letter
    exact: bool = False  # the question is its name and its label, and no more
    kind: bool = False  # it is the line under a name that says what sort of thing that is
    value: bool = False  # it is a labelled line or a row of what is named, so its label must fit
    missed: float = 0  # the share that is not covered, if it is prose that holds no more than a name
    unknown: float = 0  # the share that is nowhere in its book
    words: float = 0  # its BM25, against the best
    meaning: float | None = None  # its cosine with the question
    logit: float = 0  # the reranker's
    label: float = 0  # if its entry is named, how like its label the rest of the question is

    @property
    def weighed(self) -> list[float]:
        logit = max(self.logit, 0) if self.exact else self.logit  # the reranker cannot read "WIS 16"
        signs = vars(self) | {"meaning": self.meaning or tuning.USUAL_MEANING, "logit": logit}
        return [float(signs[sign]) for sign in tuning.WEIGHTS]

    @property
    def score(self) -> float:
        return sum(sign * weight for sign, weight in zip(self.weighed, tuning.WEIGHTS.values(), strict=True))

    @property
    def promise(self) -> float:
        """Before any model has read it."""
        return (
            self.named
            + self.covered
            + (self.kind + self.words + self.said - self.unasked - self.no_figure) / 2
        )


@dataclass(eq=False)
class Hit:
    book: Book
    file: sqlite3.Connection
    span: range
    signs: Signs
    sentences: list[Sentence]
    own_name: frozenset[str]  # the terms that name its entry or its row
    only_named: bool  # the question asks for no more than its entry

    @cached_property
    def text(self) -> str:
        return index.in_context(self.sentences)


def ranked(question: Question, files: Mapping[Book, sqlite3.Connection], models: Models) -> list[Hit]:
    pool = [
        hit
        for book, file in files.items()
        for hit in _pool(book, file, question, models.vector(question.text))
    ]
    said = {hit.own_name for hit in pool if hit.signs.said}
    for hit in pool:
        hit.signs.namesake = hit.own_name in said and not hit.signs.said
    by_name = sorted(pool, key=lambda hit: -hit.signs.promise)
    by_meaning = sorted((hit for hit in pool if hit.signs.meaning), key=lambda hit: -(hit.signs.meaning or 0))
    # Where a name fits the question, less is to be gained from likeness alone.
    turns = [iter(by_name)] * (3 if by_name and by_name[0].signs.named > 0.5 else 1) + [iter(by_meaning)]
    hits, read = list[Hit](), 0
    for hit in dict.fromkeys(filter(None, chain(*zip_longest(*turns)))):
        hit.signs.logit = models.logit(question.text, hit.text)
        hit.signs.label = max(likeness_of_labels(hit, question, models).values(), default=0)
        hits.append(hit)
        read += len(f"{question.text} {hit.text}".split())
        sure = max(each.signs.score for each in hits) > tuning.SURE_SCORE
        is_exact = sure and len(hits) >= _COMPARED and any(each.signs.exact for each in hits)
        if is_exact or read >= (tuning.FEWEST_READ if sure else tuning.MOST_READ):
            break
    for hit in sorted(hits, key=lambda hit: -hit.signs.score)[:_COMPARED]:
        hit.signs.meaning = hit.signs.meaning or models.likeness(question.text, hit.text)
    return sorted(hits, key=lambda hit: -hit.signs.score)


def likeness_of_labels(hit: Hit, question: Question, models: Models) -> dict[str, float]:
    """ "How fast" asks for Speed."""
    first = hit.sentences[0]
    labels = [head for head, _ in first.cells] or [first.label] * first.is_field
    if not hit.own_name or hit.only_named:
        return {}
    return {label: models.likeness(question.without(hit.own_name), label.lower()) for label in labels}


def _pool(book: Book, file: sqlite3.Connection, question: Question, vector: Vectors) -> Iterator[Hit]:
    by_word = {term: f'{{around words}}: "{term}"' for term in question.terms}
    total, count = index.size(file), "SELECT count(*) FROM windows WHERE windows MATCH ?"
    times = {term: file.execute(count, [query]).fetchone()[0] for term, query in by_word.items()}
    rarity = {term: math.log(1 + total / (1 + times[term])) for term in times}
    matches = dict(
        file.execute(
            "SELECT rowid, -bm25(windows, ?, ?, 1) AS score FROM windows WHERE windows MATCH ?"
            " ORDER BY score DESC",
            [
                *tuning.NAME_AND_HEADING,
                " OR ".join([*(f'names: "{k}"' for k in question.keys), *by_word.values()]),
            ],
        )
    )
    stored = dict(file.execute("SELECT window, vector FROM meanings"))
    vectors = np.frombuffer(b"".join(stored.values()), np.float16).reshape(-1, WIDTH).astype(np.float32)
    cosines = dict(zip(stored, (vectors @ vector).tolist(), strict=True))
    unknown = sum(rarity[term] for term in times if not times[term]) / sum(rarity.values())
    near, most = nlargest(_NEAREST, cosines, cosines.__getitem__), max(matches.values(), default=1)
    for window in dict.fromkeys([*islice(matches, tuning.POOL), *near]):
        hit = _hit(book, file, window, question, rarity)
        hit.signs.words, hit.signs.meaning = matches.get(window, 0) / most, cosines.get(window)
        hit.signs.unknown = min(1 - hit.signs.covered, unknown)
        yield hit


def _hit(
    book: Book, file: sqlite3.Connection, window: int, question: Question, rarity: dict[str, float]
) -> Hit:
    def share(terms: frozenset[str]) -> float:
        return sum(rarity[term] for term in terms) / sum(rarity.values())

    row = file.execute("SELECT * FROM windows WHERE rowid = ?", [window]).fetchone()
    names, around, words, owner, start, stop, is_listed, opens = row
    named, own_name = question.named_by(names.split()), question.named_by(owner.split())
    first, *_ = sentences = list(index.read(file, start, stop).values())
    signs = Signs(
        covered=share(named | question.terms.intersection(f"{around} {words}".split())),
        named=share(named),
        opens=share(named) * opens,
        said=any(map(question.says, (first.subject, *(cell for _, cell in first.cells[:1])))),
        unasked=is_listed and not own_name,
        no_figure=question.wants_figure and not any(has_figure(each.text) for each in sentences),
    )
    signs.value = bool(own_name and (first.is_field or first.heads))
    if named and not signs.value and signs.covered == signs.named:
        signs.missed = 1 - signs.covered
    if own_name and own_name != question.terms:
        signs.kind = bool(is_listed and opens) and not (first.heads or first.label or first.is_prose)
        is_told = signs.kind and first.words <= _LONGEST_KIND and signs.covered > tuning.WHOLE
        signs.exact = is_told or (signs.value and named == question.terms)
    # In "the grappled condition", the second word is that of a heading above.
    above = question.terms.intersection(around.split()) - (named if first.label or first.heads else set())
    only_named = bool(own_name) and question.terms <= own_name | above and question.is_open
    return Hit(book, file, range(start, stop), signs, sentences, own_name, only_named)
