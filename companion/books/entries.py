"""A book's structure: entries under their headings, labelled lines, and rows under their column heads."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.books.outline import CLOSED, ITEM, LONGEST_HEADING, Paragraph
from companion.files.extract import CELL_BREAK, LOOKS_LIKE_A_HEADING, PAGE_MARK

UNDER = " › "
LONGEST_SENTENCE = 38  # words; a longer one is cut, so that it can be spoken with its place
_LONGEST_WORD = 60  # characters
_LONGEST_FIELD = 24  # words
_FEW_WORDS = 4  # a line of no more is a label and a value, though it comes only once
_LONGEST_CAPTION = 7  # words
_MOST_BETWEEN = 3  # lines, after which a table may go on
_RECURRING = 3  # times, from which a heading or a label belongs to the layout of entries
_SENTENCE_END = re.compile(r"[.!?][\"'”’)\]*_]* (?=[\"'“‘(\[*_]*[^\W_a-z])")
_ABBREVIATED = re.compile(r"(?i)(?:^\d+|(?:^|[ (.])(?:[a-z]|mrs?|ms|dr|st|vs|pp|cf|lt|col|sgt|capt|no))\.$")
_RUN_IN = re.compile(
    r"([^\W_a-z][^\s.:!?]*(?: [^\s.:!?(]+){0,3}(?: [A-Z]\w+){0,2}(?: \([^()]{1,40}\))?)([.:]) \S"
)
_CAPITALS = re.compile(r"(?:[A-Z][A-Za-z]+ ){1,3}")
_FIGURE = re.compile(r"[-+−–]?\d(?!\d*(?:st|nd|rd|th)\b)")


@dataclass(frozen=True)
class Sentence:
    """Or a labelled line, or a table's row."""

    text: str
    entry: int
    subject: str  # the entry's name
    heading: str  # with those above it
    first_page: str
    last_page: str
    opens_paragraph: bool
    label: str = ""  # of its paragraph, or the caption of its table; a line of heads is its own
    heads: str = ""  # of a row's columns
    is_field: bool = False  # its label and a value are all of its line

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @property
    def is_prose(self) -> bool:
        return not (self.is_field or self.heads or CELL_BREAK in self.text) and (
            bool(CLOSED.search(self.text)) or self.words > LONGEST_SENTENCE // 3
        )

    @property
    def is_title(self) -> bool:
        """A heading that was only guessed, and so stays in the text."""
        return self.text == self.heading.rpartition(UNDER)[2]

    @property
    def is_heads(self) -> bool:
        return self.label == self.text and CELL_BREAK in self.text

    @property
    def is_example(self) -> bool:
        """Of the rule before it."""
        return self.text.startswith(("For example", "For instance"))

    @property
    def cells(self) -> list[tuple[str, str]]:
        """Those of a row that are not empty, each after its head."""
        pairs = zip(_cells(self.heads), _cells(self.text), strict=False) if self.heads else ()
        return [(head, cell) for head, cell in pairs if re.search(r"\w", cell)]


def sentences_of(paragraphs: Sequence[Paragraph]) -> list[Sentence]:
    titles = Counter(each.plain for each in paragraphs if each.level)
    labels = _labels([each.plain if not (each.level or each.is_row) else "" for each in paragraphs])
    tables = dict(_tables(paragraphs))
    sentences: list[Sentence] = []
    above: dict[float, str] = {}
    entry, subject, page, fields = 0, "", "", 0
    for number, paragraph in enumerate(paragraphs):
        if level := float(paragraph.level):
            title = paragraph.plain.strip("*_ ")[:LONGEST_HEADING]
            if fields > 1 and titles[title] >= _RECURRING:  # a part of that entry, however it is set
                level = max([level, *(depth + 0.5 for depth, name in above.items() if name == subject)])
            above = {depth: name for depth, name in above.items() if depth < level} | {level: title}
            name = next((each for each in reversed(above.values()) if titles[each] < _RECURRING), title)
            if name != subject or name == title:
                entry, subject, fields = entry + 1, name, 0
        (label, is_field), heads = labels[number], ""
        if paragraph.is_row:
            label, heads = tables[number]
        fields += is_field
        heading = UNDER.join(list(above.values())[-3:])
        text = CELL_BREAK.join(_cells(paragraph.text)) if paragraph.is_row else paragraph.text
        for place, piece in enumerate(
            [text] if (label and paragraph.is_row) or heads or is_field else split(text, label)
        ):
            opening = PAGE_MARK.search(piece.lstrip("|•*- ").partition(" ")[0])
            first, page = opening[1] if opening else page, [page, *PAGE_MARK.findall(piece)][-1]
            # A guessed heading may be none, so its words stay in the text.
            if paragraph.level in (0, LOOKS_LIKE_A_HEADING) and (plain := PAGE_MARK.sub("", piece)).strip():
                where = entry, subject, heading, first, page, not place
                sentences.append(Sentence(plain, *where, label, heads, is_field))
    return sentences


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in re.sub(r"^\|(.*)\|$", r"\1", row).split("|")]


def _labels(texts: Sequence[str]) -> list[tuple[str, bool]]:
    """Bold type is lost in many files, so a label is known by its punctuation, or by coming again."""
    texts = [text[mark.end() :] if (mark := ITEM.match(text)) else text for text in texts]

    def openings(text: str) -> list[str]:
        words = found[0].split() if (found := _CAPITALS.match(text)) else []
        return [" ".join(words[:count]) for count in range(len(words), 0, -1)]

    def is_line(text: str) -> bool:
        return text.count(" ") < _LONGEST_FIELD and not _SENTENCE_END.search(text[:-1])

    def is_value(text: str, label: str) -> bool:
        return not CLOSED.search(text) or bool(_FIGURE.match(text, len(label) + 1))

    seen = Counter(each for text in texts if is_line(text) for each in openings(text) if is_value(text, each))

    def label_of(text: str) -> tuple[str, bool]:
        label, run_in = [*openings(text), ""][0], _RUN_IN.match(text)
        figured = label and is_line(text) and _FIGURE.match(text, len(label) + 1)
        if figured and (seen[label] >= _RECURRING or text.partition(" (")[0].count(" ") < _FEW_WORDS):
            return label, True
        return (run_in[1], run_in[2] == ":" and is_line(text)) if run_in else ("", False)

    labels = [label_of(text) for text in texts]
    for number in [n for n, text in enumerate(texts) if is_line(text) and not labels[n][0]]:
        own = [each for each in openings(texts[number]) if is_value(texts[number], each)]
        # "Languages Common" comes often too, but much less often than "Languages".
        usual = [each for each in own if seen[each] >= max(_RECURRING, seen[own[-1]] / 4)]
        if usual and any(is_field for _, is_field in labels[max(0, number - 3) : number]):
            labels[number] = usual[0], True
    return labels


def _tables(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[int, tuple[str, str]]]:
    """Each row's caption and heads. A table goes on after a line that parts its rows."""
    caption, heads, last = "", "", 0
    for is_row, run in groupby(range(len(paragraphs)), lambda number: paragraphs[number].is_row):
        if not is_row:
            continue
        numbers = list(run)
        top, before = _cells(paragraphs[numbers[0]].plain), paragraphs[max(0, numbers[0] - 1)]
        below = paragraphs[numbers[0] + 1 : numbers[0] + _MOST_BETWEEN + 2]
        if not any(map(_FIGURE.match, top)) and any(each.is_row for each in below):
            short = before.plain.count(" ") < _LONGEST_CAPTION and not CLOSED.search(before.plain)
            same = CELL_BREAK.join(top) == heads and numbers[0] - last <= _MOST_BETWEEN + 1
            caption = caption if same else before.plain if short and not before.level else ""
            heads = CELL_BREAK.join(top)
        elif numbers[0] - last > _MOST_BETWEEN + 1 or len(top) != heads.count("|") + 1:
            caption, heads = "", ""
        for number in numbers:
            cells = _cells(paragraphs[number].plain)
            fits = heads and len(cells) <= heads.count("|") + 1 and CELL_BREAK.join(cells) != heads
            yield number, (caption, heads) if fits else (heads * (CELL_BREAK.join(cells) == heads), "")
        last = numbers[-1]


def split(paragraph: str, label: str = "") -> Iterator[str]:
    paragraph, start = re.sub(rf"([^\s\ue002\ue003]{{{_LONGEST_WORD}}})(?=\w)", r"\1 ", paragraph), 0
    for end in [*(stop.end() for stop in _SENTENCE_END.finditer(paragraph)), len(paragraph)]:
        after_label = not start and label and PAGE_MARK.sub("", paragraph[:end]).endswith(f"{label}. ")
        if end < len(paragraph) and (
            after_label or _ABBREVIATED.search(paragraph[max(start, end - 8) : end - 1])
        ):
            continue
        yield from in_breaths(paragraph[start:end])
        start = end


def in_breaths(sentence: str) -> Iterator[str]:
    """A long sentence is cut at the last comma or the like that will do."""
    words, start = sentence.split(), 0
    while start < len(words):
        stop = start + LONGEST_SENTENCE
        if stop < len(words):
            latest = min(stop, len(words) - LONGEST_SENTENCE // 6)
            stops = range(latest, start + LONGEST_SENTENCE // 3, -1)
            stop = next((each for each in stops if words[each - 1][-1] in ",;:."), latest)
        yield " ".join(words[start:stop])
        start = stop
