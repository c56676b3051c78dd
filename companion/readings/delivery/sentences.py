"""Where text may be cut: into sentences, and those into pieces that are synthesised alone."""

import re
from collections.abc import Iterator, Sequence

from num2words import num2words

from companion.readings.delivery.abbreviations import continues_sentence

# Memory and the wait for the first sound both grow with the length of a piece.
LONGEST_PIECE = 28
_SHORTEST_PIECE = 5
_SHORTEST_BREATH = 3
COUNT_SECONDS = 0.7  # between counts, which makes about one a second with the word itself
DOT_SECONDS = 0.6  # for each in a row of dots
_LONGEST_DOTS = 10.0
_COUNTS = {form: n for n in range(1, 21) for form in (str(n), num2words(n))}

_CLOSERS = "\"'”’)]*_"
_OPENERS = "\"'“‘([*_"
_JOINING = {"and", "but", "or", "that", "which", "who", "when", "while", "where", "because", "as", "until"}


def words_of(text: str) -> list[str]:
    """Split at spaces, after a row of dots, and within a run of characters too long to be a word."""
    text = re.sub(r"(?<=\w) ?((?:\. ){2,}\.|\.{3,}|…[.…]*)", lambda dots: dots[1].replace(" ", ""), text)
    return re.findall(r"\S{1,60}", re.sub(r"(?:(?<=\w…)|(?<=\.\.\.))(?=\w)", " ", text))


def sentences(words: Sequence[str]) -> Iterator[range]:
    start = 0
    for index, word in enumerate(words):
        following = words[index + 1] if index + 1 < len(words) else None
        if following is None or _ends_sentence(word, following):
            yield range(start, index + 1)
            start = index + 1


def breaths(words: Sequence[str], sentence: range, lines: Sequence[int] = ()) -> Iterator[range]:
    """Cut a sentence at its punctuation, as a slow reader does; with `lines`, only where a line ends."""
    start = sentence.start
    for at in range(start + _SHORTEST_BREATH, sentence.stop - _SHORTEST_BREATH + 1):
        marked = last_mark(words[at - 1]) in tuple(",;:—–!?") and (not lines or lines[at] != lines[at - 1])
        if marked and at - start >= _SHORTEST_BREATH:
            yield range(start, at)
            start = at
    yield range(start, sentence.stop)


def slow_parts(words: Sequence[str], sentence: range) -> Iterator[tuple[range, float | None]]:
    """Cut a meditation's sentence at rows of dots and between counts, with the silence after each part."""
    counts = [_COUNTS.get(words[at].lower().strip(",;.…-–—")) for at in sentence]
    counting: set[int] = set()
    for at, (first, second, third) in enumerate(zip(counts, counts[1:], counts[2:], strict=False)):
        if first and second and third and second - first == third - second in (1, -1):
            counting |= {sentence[at], sentence[at + 1], sentence[at + 2]}
    start = sentence.start
    for at in sentence:
        dots = _dots(words[at])
        on_the_count = at + 1 in counting and (at in counting or not words[at][-1].isalnum())
        if on_the_count or (dots and at in counting and at + 1 < sentence.stop):
            yield range(start, at + 1), COUNT_SECONDS
        elif dots:
            yield range(start, at + 1), min(dots * DOT_SECONDS, _LONGEST_DOTS)
        elif at + 1 == sentence.stop:
            yield range(start, at + 1), None
        else:
            continue
        start = at + 1


def _dots(word: str) -> int:
    row = word.rstrip(_CLOSERS).replace("…", "...")
    count = len(row) - len(row.rstrip("."))
    return count if count > 2 else 0


def pieces(words: Sequence[str], sentence: range, lines: Sequence[int] = ()) -> Iterator[range]:
    """Cut a long sentence where a reader would breathe. `lines` gives each word's line, in verse."""
    start = sentence.start
    while sentence.stop - start > LONGEST_PIECE:
        last = min(start + LONGEST_PIECE, sentence.stop - _SHORTEST_PIECE)
        cut = max(range(start + _SHORTEST_PIECE, last + 1), key=lambda at: (_ease(words, lines, at), at))
        yield range(start, cut)
        start = cut
    yield range(start, sentence.stop)


def last_mark(text: str) -> str:
    """The last character, looking past closing quotes and brackets."""
    return text.rstrip(_CLOSERS)[-1:]


def _ends_sentence(word: str, following: str) -> bool:
    bare, next_letter = word.lstrip(_OPENERS), following.lstrip(_OPENERS)[:1]
    if last_mark(word.rstrip("—–-")) not in (".", "!", "?", "…") or next_letter == ".":
        return False
    if continues_sentence(bare, following.lstrip(_OPENERS)):
        return False
    # A reply may start a sentence with a card's name, which is in lower case.
    return not next_letter.islower() or (following == "the" and word.endswith("."))


def _ease(words: Sequence[str], lines: Sequence[int], at: int) -> int:
    """How natural a breath is before this word."""
    mark = last_mark(words[at - 1])
    if mark == ".":
        return -1  # within a sentence, it follows a title or an initial
    line_end = bool(lines) and lines[at] != lines[at - 1]
    punctuation = 6 if mark in (";", ":", "—", "–", "!", "?") else 4 if mark == "," else 0
    return punctuation + 3 * line_end + (words[at].lower() in _JOINING)
