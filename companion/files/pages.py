"""Printed pages as running text: columns in order, without heads, page numbers or footnotes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from roman import toRoman

from companion.files.cells import Line, with_rows
from companion.files.extract import CELL_BREAK, LOOKS_LIKE_A_HEADING, Extract, LeftOut, page_mark

_MARGIN = 0.14  # of the page's height, at its top and at its foot
_SMALL_TYPE, _LARGE_TYPE = 0.92, 1.15  # against the body's
_PARAGRAPH_GAP, _BOOK_PARAGRAPH_GAP = 1.3, 1.12  # against the usual step from line to line
_NARROWEST_COLUMN = 6  # in ems; anything narrower is a list's marks or a poem's line numbers
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page |p\. ?)?(?:\d{1,4}(?: ?(?:of|/) ?\d{1,4})?|(?-i:[ivx]{1,6}))\W*")
_NOTE_START = re.compile(r"\d{1,3}\b|\d{1,3}[A-Z]|[*†‡§¹²³⁴-⁹]|\[\d+\]")
_SENTENCE_END = re.compile(r"[.!?][\"'”’)\]]?$|[\])]$")
# A hyphen after one of these belongs to the word.
_COMPOUND = re.compile(
    r"(?i)self|well|half|non|ill|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|loving|three|four|five|\w+-\w+"
)


@dataclass(frozen=True)
class Page:
    height: float
    lines: list[Line]
    number: int
    label: str  # the file's own name for it, if it has one
    turned: list[list[Line]]  # what is printed sideways or upside down, for each way


def running_text(pages: list[Page], neighbours: list[Page], *, whole: bool) -> Extract:
    """Paragraphs have an empty line between them, and a line in large type is marked as a heading.

    `whole` keeps the small type at a page's foot, and marks where each page begins.
    """
    sizes: Counter[float] = Counter()
    for line in (line for page in pages for line in page.lines):
        sizes[line.size] += len(line.text)
    body = max(sizes, key=sizes.__getitem__, default=0)
    pages = [replace(page, lines=with_rows(page.lines)) for page in pages] if whole else pages
    edges = [_edge_lines(page, body) for page in pages + neighbours]
    turned = Counter(line.text for page in pages for lines in page.turned for line in lines)
    seen = Counter(key for edge in edges for key in set(map(_likeness, edge)))
    left_out: list[LeftOut] = []
    columns: list[list[Line]] = []
    for page, edge, label in zip(pages, edges, _labels(pages, edges), strict=False):
        mark = page_mark(label) if whole else ""
        heads = [line for line in edge if _is_running(line, body, seen[_likeness(line)], len(edges))]
        left_out += [
            LeftOut(line.text, "a running head") for line in heads if not _PAGE_NUMBER.fullmatch(line.text)
        ]
        lines = [line for line in page.lines if line not in heads and not _is_stray_mark(line, body)]
        parts = [lines]
        for side in page.turned:  # a book's table, or the tab at the edge of each of its pages
            tab = len(side) < 3 and all(turned[line.text] > 2 for line in side)
            if tab or not (whole or len(side) > len(lines)):
                left_out.append(LeftOut(" ".join(line.text for line in side), "printed sideways"))
            else:
                parts.append(with_rows(side) if whole else side)
        for column in (column for part in parts for column in _columns(part)):
            rows = _rows(column)
            if rows and mark:
                rows[0], mark = replace(rows[0], mark=mark), ""
            start = len(rows) if whole else _footnotes_start(rows, body, page.height)
            if notes := " ".join(row.text for row in rows[start:]):
                left_out.append(LeftOut(notes, "a footnote"))
            columns += [rows[:start]] if start else []
    text = _as_book(columns, body) if whole else _joined(columns, body)
    text = mend_broken_words(re.sub(r"\n{3,}", "\n\n", text).strip()) + "\n"
    return Extract(text, left_out=tuple(left_out), pages=len(pages))


def _labels(pages: list[Page], edges: list[list[Line]]) -> list[str]:
    """The numbers as printed, which a cover and the front matter put behind the file's own count."""
    ahead = Counter(
        page.number - int(printed)
        for page, edge in zip(pages, edges, strict=False)
        for printed in {each for line in edge for each in re.findall(r"\b\d{1,4}\b", line.text)}
    )
    front = next((by for by, times in ahead.most_common(1) if times > max(2, len(pages) / 3)), None)
    if front is None:
        return ["".join(page.label.split())[:12] or str(page.number) for page in pages]
    return [
        str(page.number - front) if page.number > front else toRoman(page.number).lower() for page in pages
    ]


def _edge_lines(page: Page, body: float) -> list[Line]:
    """The lines at the very top and foot that stand off from the rest."""
    edge: list[Line] = []
    for upwards in (True, False):
        depth = {line: line.foot if upwards else page.height - line.foot for line in page.lines}
        ordered = sorted(page.lines, key=depth.__getitem__)
        for count, (line, inner) in enumerate(pairwise(ordered[:6]), 1):
            if depth[line] > _MARGIN * page.height:
                break
            if depth[inner] - depth[line] > 1.7 * body or _PAGE_NUMBER.fullmatch(line.text):
                edge += [each for each in ordered[:count] if each not in edge]
                if depth[inner] - depth[line] > 1.7 * body:
                    break
    return edge


def _likeness(line: Line) -> tuple[str, int]:
    return re.sub(r"[\d\W]", "", line.text.lower()), round(line.foot / 6)


def _is_running(line: Line, body: float, times: int, pages: int) -> bool:
    if line.size > _LARGE_TYPE * body:  # a chapter's number is large too, but is not on most pages
        return times > max(2, pages / 2)
    if _PAGE_NUMBER.fullmatch(line.text):
        return True
    if line.size < _SMALL_TYPE * body and CELL_BREAK not in line.text:
        return times > 1 or not (_NOTE_START.match(line.text) or _SENTENCE_END.search(line.text))
    return times >= max(2, pages / 3) and not _SENTENCE_END.search(line.text)


def _is_stray_mark(line: Line, body: float) -> bool:
    return line.size < 0.8 * body and bool(re.fullmatch(r"[\d*†‡]{1,3}", line.text))


def _columns(lines: list[Line]) -> Iterator[list[Line]]:
    """In reading order. A line across the gutter, such as a title, starts new columns."""
    gutter = _gutter(lines)
    if gutter is None:
        yield lines
        return
    band: list[Line] = []
    across: list[Line] = []
    for line in [*sorted(lines, key=lambda line: -line.foot), None]:
        if line is None or line.left < gutter < line.right:
            if band:
                yield across
                yield from _columns([each for each in band if each.right <= gutter])
                yield from _columns([each for each in band if each.right > gutter])
                band, across = [], []
            across += [line] if line else []
        else:
            band.append(line)
    yield across


def _gutter(lines: list[Line]) -> float | None:
    """The place that has the most lines of text side by side across it."""
    wide = [line for line in lines if line.right - line.left > _NARROWEST_COLUMN * line.size]
    best, most = None, 1
    for start, _ in Counter(round(line.left) for line in wide).most_common(6):
        place = start - 2.0
        left = [line.foot for line in wide if line.right <= place]
        right = [line for line in wide if line.left >= place]
        beside = sum(any(abs(foot - line.foot) < 0.75 * line.size for foot in left) for line in right)
        if beside > most:
            best, most = place, beside
    return best


def _rows(column: list[Line]) -> list[Line]:
    """From the top down, with the pieces of each line put together."""
    rows: list[list[Line]] = []
    for line in sorted(column, key=lambda line: -line.foot):
        if rows and rows[-1][0].foot - line.foot < 0.5 * line.size:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [
        replace(
            row[0],
            text=" ".join(piece.text for piece in row),
            bold=row[0].bold if row[-1].bold == 1 else row[0].bold / len(row),
        )
        for row in (sorted(row, key=lambda piece: piece.left) for row in rows)
    ]


def _footnotes_start(rows: list[Line], body: float, height: float) -> int:
    small = len(rows)
    while small and rows[small - 1].size < _SMALL_TYPE * body:
        small -= 1
    marked = any(_NOTE_START.match(row.text) for row in rows[small:])
    return small if marked or (small < len(rows) and rows[small].foot < 0.2 * height) else len(rows)


def _usual_step(columns: list[list[Line]], body: float, share: float) -> float:
    drops = sorted(
        above.foot - below.foot
        for rows in columns
        for above, below in pairwise(rows)
        if min(above.size, below.size) >= _SMALL_TYPE * body
    )
    return min(drops[int(share * (len(drops) - 1))] if drops else 2.1 * body, 2.1 * body)


def _is_large(row: Line, body: float) -> bool:
    return row.size > _LARGE_TYPE * body and len(row.text) < 80 and not _SENTENCE_END.search(row.text)


def _joined(columns: list[list[Line]], body: float) -> str:
    usual = _usual_step(columns, body, 0.5)
    pieces: list[str] = []
    for rows in columns:
        for above, row in zip([None, *rows], rows, strict=False):
            text = row.text.removeprefix("† ")
            if _is_large(row, body):
                pieces.append(f"\n\n# {text}\n")
            elif above:
                pieces.append(("\n\n" if above.foot - row.foot > _PARAGRAPH_GAP * usual else "\n") + text)
            else:  # a sentence that runs over the foot of a column stays in one piece
                pieces.append(("\n\n" if pieces and _SENTENCE_END.search(pieces[-1]) else "\n") + text)
    return "".join(pieces)


def _as_book(columns: list[list[Line]], body: float) -> str:
    """A book has more kinds of heading: the larger the type, the higher, and lowest a line in bold."""

    def is_heading(row: Line) -> bool:
        bold = row.bold == 1 and row.size >= body and not re.search(r"[.:,]$|^[a-z]", row.text)
        return (_is_large(row, body) or bold) and CELL_BREAK not in row.text

    sizes = sorted({row.size for rows in columns for row in rows if is_heading(row) and row.size > body})
    levels = {size: max(1, 6 - place) for place, size in enumerate(sizes)}
    usual = _usual_step(columns, body, 0.25)
    pieces: list[str] = []
    for rows in columns:
        for above, row in zip([None, *rows], rows, strict=False):
            text = re.sub(
                r"(?<=\w)(?= |$)|$", row.mark.replace("\\", ""), row.text.removeprefix("† "), count=1
            )
            drop = above.foot - row.foot if above else 0
            if not is_heading(row):
                label = row.bold and text[0].isupper() and not (above and above.bold == 1)
                pieces.append(("\n\n" if label or drop > _BOOK_PARAGRAPH_GAP * usual else "\n") + text)
            elif above and is_heading(above) and above.size == row.size > body and drop < 1.3 * row.size:
                pieces[-1] = f"{pieces[-1].rstrip()} {text}\n"
            else:
                pieces.append(f"\n\n{'#' * levels.get(row.size, LOOKS_LIKE_A_HEADING)} {text}\n")
    return "".join(pieces)


def mend_broken_words(text: str) -> str:
    """The whole word goes to the lower line. It keeps its hyphen if the text has it so elsewhere."""
    words = set(re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", text.lower()))

    def mend(broken: re.Match[str]) -> str:
        start, hyphen, end = broken.groups()
        compound = f"{start}-{end}".lower() in words or _COMPOUND.fullmatch(start) or "-" in end
        keeps = hyphen != "\u00ad" and f"{start}{end}".lower() not in words and (compound or end[0].isupper())
        if end in ("and", "or") or (start.isupper() and end.isupper()):
            return broken[0] if end.islower() else f"\n{start}{end}"
        return f"\n{start}{'-' if keeps else ''}{end}"

    return re.sub(r"[ \n]([^\s]{0,40}[^\W\d_])([-‐\u00ad])\n([^\W\d_]+(?:-[^\W\d_]+)*)", mend, text)
