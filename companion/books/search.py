"""A look-up: in the table's notes first, and then in the books."""

import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice

import numpy as np

from companion.books import index, tuning
from companion.books.entries import Sentence, split
from companion.books.quoting import quotes
from companion.books.ranking import Hit, Models, ranked
from companion.books.speech import gathered, speakable
from companion.books.terms import Question
from companion.books.upgrade import opened
from companion.session.books import NOTES, Book, Quote

PASSAGES = 3
_LONGEST_QUESTION = 300
_MOST_NOTES = 12  # that are read out about one thing

models = cache(Models)


def look_up(asked: str, books: Sequence[Book], notes: Sequence[str] = ()) -> tuple[Quote, ...]:
    """Up to three passages, the best first; none if nothing is near enough. Notes come oldest first."""
    question = Question(asked[:_LONGEST_QUESTION])
    if not question.terms:
        return ()
    with ExitStack() as stack:
        files = {book: stack.enter_context(opened(book.id)) for book in books}
        hits = ranked(question, files, models())
        if hits and not _tells(hits, question, sum(map(index.size, files.values()))):
            hits = []
        found = list(islice(quotes(hits, question, models()), PASSAGES))
    noted = ranked(question, {NOTES: _indexed(tuple(notes))}, models()) if notes else []
    noted = [each for each in noted if _answers(each, question, hits[0] if hits else None)]
    return (*([_as_one(noted, notes, question)] if noted else []), *found)[:PASSAGES]


def _tells(hits: Sequence[Hit], question: Question, windows: int) -> bool:
    """The longer the books, the likelier that something in them only seems to answer."""
    best = hits[0].signs
    least, cost = (
        np.interp(np.log(windows), np.log(tuning.LENGTHS), each)
        for each in (tuning.LEAST_SCORES, tuning.UNKNOWN_COSTS)
    )
    least += cost * best.unknown + tuning.NO_WORD_COST * (not any(hit.signs.covered for hit in hits))
    is_named = best.said and best.named > tuning.MOSTLY_NAMED
    return bool(best.score >= least or is_named) and not (question.is_of_story and best.unasked)


def _answers(note: Hit, question: Question, rule: Hit | None) -> bool:
    """A note that only mentions a spell does not stand in for the spell's entry."""
    mentions = note.signs.covered > tuning.WHOLE and question.is_open
    if rule is None or question.is_of_story:
        return mentions or note.signs.logit > tuning.NOTE_LOGIT
    return not rule.only_named and (mentions or note.signs.logit > tuning.NOTE_OVER_RULE_LOGIT)


@lru_cache(2)  # the table's, and the game master's
def _indexed(notes: tuple[str, ...]) -> sqlite3.Connection:
    sentences = [
        Sentence(text, number, "", "", "", "", not place)
        for number, note in enumerate(notes)
        for place, text in enumerate(split(" ".join(note.split())))
    ]
    file = sqlite3.connect(":memory:", check_same_thread=False)
    index.write(
        file,
        sentences,
        lambda windows: (
            models().vector(index.in_context(each)) for each in windows[: tuning.MOST_NOTE_MEANINGS]
        ),
    )
    return file


def _as_one(noted: Sequence[Hit], notes: Sequence[str], question: Question) -> Quote:
    """The best note, and the others that hold all that was asked about, the latest first."""
    best = next(quotes(noted, question, models()))
    others = sorted(
        (hit for hit in noted[1:] if hit.signs.covered > tuning.WHOLE), key=lambda hit: -hit.span.start
    )
    texts = list(dict.fromkeys(notes[hit.sentences[0].entry] for hit in (noted[0], *others)))[:_MOST_NOTES]
    spoken = gathered([*best.spoken, *map(speakable, texts[1:])])
    return replace(
        best,
        text="\n".join(texts),
        entry="",
        spoken=tuple(spoken),
        passage=(speakable(" ".join(texts)),),
        notes=tuple(texts),
    )
