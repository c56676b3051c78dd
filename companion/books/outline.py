"""A book's text as sentences, each with its heading and its page."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.files.extract import CELL_BREAK, PAGE_MARK, Extract, page_mark
from companion.files.pages import mend_broken_words

LONGEST_SENTENCE = 70  # words; a longer one is cut
_LONGEST_WORD = 60  # characters
_LONGEST_HEADING = 70  # characters
_MOST_STACKED = 2  # more short lines than this in a row are a list or a table, and no headings
_RUNNING_HEAD = 12  # times, from which a line that differs only in its number is no heading
_FULL_LINE = 0.7  # of the usual width, from which a line was broken by the margin
_WIDEST_MARGIN = 130  # characters; longer lines are whole paragraphs
_UNMARKED = 7  # the level of a heading that only looks like one
_MARKED = re.compile(r"(#{1,7}) +(.*[^#\s])")
_ITEM = re.compile(r"[-*+•◦▪●■–] |\d{1,3}[.:)] ")
_RULE = re.compile(r"[-=_*|:+~ ]+")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4}\s*\d+$")
_CLOSED = re.compile(r"[.!?:…][\"'”’)\]*_]*$")
_SENTENCE_END = re.compile(r"[.!?][\"'”’)\]*_]* (?=[\"'“‘(\[*_]*[^\W_a-z])")
_ABBREVIATED = re.compile(r"(?i)(?:^\d+|(?:^|[ (.])(?:[a-z]|mrs?|ms|dr|st|vs|pp|cf|lt|col|sgt|capt|no))\.$")


@dataclass(frozen=True)
class Sentence:
    text: str
    section: int
    heading: str
    first_page: str
    last_page: str
    opens_paragraph: bool

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1


@dataclass
class _Line:
    text: str  # with the mark of a page that begins in it
    after_gap: bool
    level: int = 0  # of a heading

    @property
    def plain(self) -> str:
        return PAGE_MARK.sub("", self.text)


def in_context(window: Sequence[Sentence]) -> str:
    """As the models are shown it: a rule seldom repeats the name that its heading gives it."""
    heading = window[-1].heading
    text = " ".join(each.text for each in window).removeprefix(heading.rpartition(" › ")[2])
    return f"{heading}: {text}" if heading else text


def sentences_of(found: Extract) -> list[Sentence]:
    lines = list(_lines(found))
    lengths = [len(line.plain) for line in lines if not line.level]
    width = statistics.quantiles([0, 0, *lengths], n=4)[-1]
    if not (found.markdown and sum(bool(line.level) for line in lines) > _MOST_STACKED):
        _guess_headings(lines, width)
    sentences: list[Sentence] = []
    above: dict[int, str] = {}
    section, page, has_body = 0, "", False
    for paragraph in _paragraphs(lines, width):
        if paragraph.level:
            above = {level: name for level, name in above.items() if level < paragraph.level}
            above[paragraph.level] = paragraph.plain.strip("*_ ")[:_LONGEST_HEADING]
            section += has_body
        has_body = not paragraph.level
        heading = " › ".join(list(above.values())[-2:])
        for place, text in enumerate(_split(paragraph.text)):
            opening = PAGE_MARK.search(text.partition(" ")[0])
            first, page = opening[1] if opening else page, [page, *PAGE_MARK.findall(text)][-1]
            # A guessed heading may be none, so its words stay in the text.
            if paragraph.level in (0, _UNMARKED) and (plain := PAGE_MARK.sub("", text).strip()):
                sentences.append(Sentence(plain, section, heading, first, page, not place))
    return sentences


def _unpaged(text: str) -> str:
    """Text that was saved from a PDF has a form feed between pages, and words broken at the margin."""
    pages = text.split("\f")
    if len(pages) > 2:
        first_word = re.compile(r"\w\S*")
        pages = [
            first_word.sub(rf"\g<0>{page_mark(str(n))}", page, count=1) for n, page in enumerate(pages, 1)
        ]
    return mend_broken_words("\n".join(line.strip() for line in "\n".join(pages).splitlines()))


def _lines(found: Extract) -> Iterator[_Line]:
    typed = not (found.markdown or found.pages)
    written, after_gap = (_unpaged(found.text) if typed else found.text).splitlines(), True
    for raw, below in zip(written, [*written[1:], ""], strict=False):
        text = " ".join(raw.split())
        if _RULE.fullmatch(text or " ") or (_CONTENTS_ENTRY.search(text) and not PAGE_MARK.search(text)):
            after_gap = True
            continue
        level, marked = 0, _MARKED.match(text)
        if marked and not (typed and (text.endswith(".") or not after_gap or not marked[2][0].isalnum())):
            level, text = len(marked[1]), marked[2]
        elif len(text) <= _LONGEST_HEADING and after_gap and re.fullmatch(r"={3,}|-{3,}", below.strip()):
            level = 1 if "=" in below else 2
        elif found.markdown and len(text) <= _LONGEST_HEADING and re.fullmatch(r"\*\*[^*.:]+\*\*", text):
            level = _UNMARKED
        text = text.strip("|> ")
        if text:
            yield _Line(text, after_gap, level)
        after_gap = False


def _guess_headings(lines: list[_Line], width: float) -> None:
    """Short lines with no closing stop, between the end of one sentence and the start of another."""
    numbered = Counter(re.sub(r"\d+", "0", line.plain) for line in lines if re.search(r"\d", line.plain))

    def is_short(place: int) -> bool:
        text = lines[place].plain
        room = _LONGEST_HEADING if text.isupper() else min(_LONGEST_HEADING, _FULL_LINE * width)
        return (
            not lines[place].level
            and len(text) <= room
            and bool(re.match(r"(?:\d[\d.]*:? )?[^\W\d_a-z]\w", text))
            and not re.search(r"[.,;:!\"”]\W*$|: [a-z\d]|\||\D[.?!] | --|[,(](?:\S* ){4}", text)
            and numbered[re.sub(r"\d+", "0", text)] < _RUNNING_HEAD
        )

    for short, run in groupby(range(len(lines)), is_short):
        places = list(run)
        if not short or len(places) > _MOST_STACKED or places[-1] == len(lines) - 1:
            continue
        before = lines[places[0] - 1] if places[0] else None
        closed = not before or before.level or _CLOSED.search(before.plain) or _ITEM.match(before.plain)
        if (closed or lines[places[0]].plain.isupper()) and not lines[places[-1] + 1].plain[:1].islower():
            if before and before.plain.endswith(":"):
                continue
            # The second of two may be the start of a sentence that ends with a name.
            lines[places[0]].level = _UNMARKED
            if len(places) > 1 and len(lines[places[1]].plain.split()) < 5:
                lines[places[1]].level = _UNMARKED


def _paragraphs(lines: list[_Line], width: float) -> Iterator[_Line]:
    double_spaced = sum(line.after_gap and line.plain[:1].islower() for line in lines) > len(lines) / 4

    def runs_on(last: _Line, line: _Line) -> bool:
        if last.level or line.level or _ITEM.match(line.plain) or CELL_BREAK in last.text + line.text:
            return False
        if not _CLOSED.search(last.plain) and (line.plain[:1].islower() or last.plain.endswith(",")):
            return True
        full = _FULL_LINE * width <= len(last.plain) and width < _WIDEST_MARGIN
        return full and (double_spaced or not line.after_gap)

    held: list[_Line] = []
    for line in [*lines, None]:
        if held and not (line and runs_on(held[-1], line)):
            yield _Line(" ".join(each.text for each in held), True, held[0].level)
            held = []
        held += [line] if line else []


def _split(paragraph: str) -> Iterator[str]:
    paragraph, start = re.sub(rf"([^\s\ue002\ue003]{{{_LONGEST_WORD}}})(?=\w)", r"\1 ", paragraph), 0
    for end in [*(stop.end() for stop in _SENTENCE_END.finditer(paragraph)), len(paragraph)]:
        if end < len(paragraph) and _ABBREVIATED.search(paragraph[max(start, end - 8) : end - 1]):
            continue
        words, start = paragraph[start:end].split(), end
        pieces = -(-len(words) // LONGEST_SENTENCE)
        for piece in range(pieces):
            yield " ".join(words[piece * len(words) // pieces : (piece + 1) * len(words) // pieces])
