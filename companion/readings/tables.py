"""A script that is laid out as a table, turned into lines."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.readings.labels import is_private, kind_of_aside, label_of
from companion.readings.marks import is_clock, understand

UNSPOKEN = "//"  # opens a line that is kept, and not spoken
_WORDS_HEADS = {"say", "script", "word", "text", "narration", "spoken", "speak", "read", "guidance"}


def without_tables(lines: Sequence[str]) -> Iterator[str]:
    for in_table, run in groupby(lines, lambda line: line[:1] == "|" and line.count("|") > 2):
        if in_table:
            yield from _table([line.strip("|").split("|") for line in run if line.strip("|-: ")])
        else:
            yield from run


def _table(cells: list[list[str]]) -> Iterator[str]:
    rows = [[cell.strip() for cell in row] for row in cells]
    headed = len(rows) > 1 and all(
        len(cell) < 30 and cell.strip("*:")[-1:].isalpha() for cell in rows[0] if cell
    )
    heads = [cell.strip("*_: ") for cell in rows.pop(0)] if headed else []
    yield from (f"{UNSPOKEN} {' | '.join(heads)}", "") if headed else ()
    heads += [""] * max(map(len, rows), default=0)
    spoken = [at for at, head in enumerate(heads) if not _is_for_notes(head)]
    named = [at for at in spoken if _WORDS_HEADS.intersection(label_of(heads[at])[0])]
    if not named and any(is_clock(cell) for row in rows for cell in row):
        named = sorted(spoken, key=lambda at: sum(len(row[at]) for row in rows if at < len(row)))[-1:]
    for row in rows:
        marks = []
        for at, cell in enumerate(row):
            if not cell:
                continue
            if at in (named or spoken):
                yield cell
            elif understand(mark := f"{heads[at]} {cell}") or understand(mark := cell):
                marks.append(f"[{mark}]")
            else:
                yield from (cell, "") if is_clock(cell) else [f"{UNSPOKEN} {cell}"]
        yield from (*marks, "")


def _is_for_notes(head: str) -> bool:
    return is_private(head, headed=True) or bool(kind_of_aside(head, script=True, headed=True))
