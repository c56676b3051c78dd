"""A window as a quotation: the passage round it, its whole entry, and the words that are spoken."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from companion.books import index
from companion.books.answers import Part, shortest_answer
from companion.books.entries import UNDER, Sentence
from companion.books.ranking import Hit, Models
from companion.books.speech import aloud, gathered, place_of
from companion.books.terms import Question
from companion.session.books import Quote

PASSAGE_WORDS = 150
_REACH = 150  # sentences on either side, that count as the whole entry


def quotes(hits: Sequence[Hit], question: Question, models: Models) -> Iterator[Quote]:
    """Their passages do not overlap."""
    shown: set[tuple[str, int]] = set()
    told: set[str] = set()  # a book may print a rule twice
    for hit in hits:
        first, book = hit.sentences[0], hit.book
        if any((book.id, number) in shown for number in hit.span) or _text(hit.sentences) in told:
            continue
        around = index.read(hit.file, hit.span.start - _REACH, hit.span.stop + _REACH)
        entry = {number: each for number, each in around.items() if each.entry == first.entry}
        free = {
            n: each
            for n, each in entry.items()
            if each.heading == first.heading and (book.id, n) not in shown
        }
        gist, answer = shortest_answer(hit, free, question, None if shown else models)
        both = range(min(gist.start, hit.span.start), max(gist.stop, hit.span.stop))
        fits = all(n in free for n in both) and sum(free[n].words for n in both) <= PASSAGE_WORDS
        passage = _widened(both if fits else gist, free)
        shown |= {(book.id, number) for number in passage}
        told.add(_text(hit.sentences))
        sentences = [entry[number] for number in passage]
        text, whole = _text(sentences), _text(list(entry.values()))
        in_full = " ".join(
            filter(None, (place_of(first), *map(aloud, hit.sentences if first.heads else sentences)))
        )
        yield Quote(
            f"{sentences[0].heads}\n{text}".lstrip(),
            _text([entry[number] for number in gist]),
            book,
            UNDER.join(first.heading.split(UNDER)[-2:]),
            "–".join(dict.fromkeys(filter(None, (sentences[0].first_page, sentences[-1].last_page)))),
            entry=whole if whole != text else "",
            spoken=(answer, *_after(gist, entry)),
            passage=(in_full, *_after(hit.span if first.heads else passage, entry)),
        )


def _after(span: range, entry: Part) -> Iterable[str]:
    return gathered(aloud(each) for number, each in entry.items() if number >= span.stop)


def _widened(gist: range, free: Part) -> range:
    """With as much round it as fits: first the rest of its paragraphs, then what is nearest."""
    start, stop = gist.start, gist.stop
    room, added = PASSAGE_WORDS - sum(free[number].words for number in gist), {False: 0, True: 0}
    while options := [n for n in (stop, start - 1) if n in free and free[n].words <= room]:
        chosen = min(options, key=lambda n: (free[max(n, start)].opens_paragraph, added[n < start]))
        room, added[chosen < start] = room - free[chosen].words, added[chosen < start] + free[chosen].words
        start, stop = min(start, chosen), max(stop, chosen + 1)
    return range(start, stop)


def _text(sentences: Sequence[Sentence]) -> str:
    pieces = []
    for before, each in pairwise([*sentences[:1], *sentences]):
        if each.heading != before.heading and (title := each.heading.rpartition(UNDER)[2]) != each.text:
            pieces.append(f"\n{title}")
        pieces.append(("\n" if each.opens_paragraph else " ") + each.text)
    return "".join(pieces).strip()
