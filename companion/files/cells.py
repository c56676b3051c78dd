"""The tables among a printed page's lines. A table is drawn cell after cell, and text column after column."""

import re
import statistics
from dataclasses import dataclass, replace
from itertools import groupby

from companion.files.extract import table_row

_MOST_LINES = 12  # in a cell
_LEADING = 1.45  # in ems; the most from one line of a cell to the next
_LONGEST_KEY = 28  # characters; two columns that are both longer are text
_LIST_MARK = re.compile(r"[^\w—–]{1,2}|\w{1,2}[.)]")


@dataclass(frozen=True)
class Line:
    text: str
    left: float
    right: float
    foot: float  # above the foot of the page
    size: float
    bold: float = 0  # the share of it, from its start
    mark: str = ""  # of the page that it begins


_Cell = list[Line]


def with_rows(lines: list[Line]) -> list[Line]:
    """Each row of a table becomes one line. The lines come in the order in which they were drawn."""
    found: list[Line] = []
    for has_cells, group in groupby(_rows(lines), lambda row: len(row) > 1):
        rows = list(group)
        if has_cells and _is_table(rows):
            columns = [_whole(cell) for cell in max(rows, key=len)]
            found += [_in_columns([_whole(cell) for cell in row], columns) for row in rows]
        else:
            found += [line for row in rows for cell in row for line in cell]
    return found


def _rows(lines: list[Line]) -> list[list[_Cell]]:
    """Whatever is in no table is a row of one cell."""
    rows: list[list[_Cell]] = []
    for line in lines:
        row = rows[-1] if rows else []
        if len(row) == 1 and _is_mark_of(row[0][0], line):
            row[0] = [replace(line, text=f"{row[0][0].text} {line.text}", left=row[0][0].left, bold=0)]
        elif len(row) > 1 and _goes_under(row[-1], line) and line.left > _whole(row[-2]).right:
            row[-1].append(line)
        elif len(row) > 1 and _goes_beside(row, line):
            row.append([line])
        elif len(row) == 1 and (first := _first_cell(rows, line)):
            rows[-len(first) :] = [[first, [line]]]
        else:
            rows.append([[line]])
    return rows


def _is_mark_of(mark: Line, item: Line) -> bool:
    beside = abs(mark.foot - item.foot) < item.size / 2 and 0 < item.left - mark.right < 3 * item.size
    return beside and bool(_LIST_MARK.fullmatch(mark.text))


def _goes_under(cell: _Cell, line: Line) -> bool:
    last = cell[-1]
    return (
        0 < last.foot - line.foot < _LEADING * line.size and line.left < last.right and last.left < line.right
    )


def _goes_beside(row: list[_Cell], line: Line) -> bool:
    top, foot = max(cell[0].foot for cell in row), min(cell[-1].foot for cell in row)
    return (
        line.left > _whole(row[-1]).right and foot - line.size / 2 < line.foot < top + _MOST_LINES * line.size
    )


def _first_cell(rows: list[list[_Cell]], second: Line) -> _Cell:
    """The last lines, if a second cell stands beside them."""
    cell: _Cell = []
    for row in reversed(rows[-_MOST_LINES - 1 :]):
        line = row[0][0]
        if len(row) > 1 or line.right >= second.left or (cell and not _goes_under([line], cell[0])):
            break
        if cell and (line.size, line.bold) != (cell[0].size, cell[0].bold):
            break
        cell.insert(0, line)
    return cell if 0 < len(cell) <= _MOST_LINES and _goes_beside([cell], second) else []


def _is_table(rows: list[list[_Cell]]) -> bool:
    if any(len(cell) > _MOST_LINES for row in rows for cell in row):
        return False
    if max(map(len, rows)) > 2:
        return all(len(row) > 3 for row in rows) or _has_short_column(rows)
    return len(rows) > 1 and _has_short_column(rows)


def _has_short_column(rows: list[list[_Cell]]) -> bool:
    columns = zip(*rows, strict=False)
    return any(statistics.mean(len(cell[0].text) for cell in column) < _LONGEST_KEY for column in columns)


def _whole(cell: _Cell) -> Line:
    left, right = min(line.left for line in cell), max(line.right for line in cell)
    return replace(cell[0], text=" ".join(line.text for line in cell), left=left, right=right)


def _in_columns(cells: list[Line], columns: list[Line]) -> Line:
    """An empty cell is not drawn, so each of the others goes under the column that is nearest."""
    texts = [""] * len(columns)
    for place, cell in enumerate(cells):
        apart = [max(each.left, cell.left) - min(each.right, cell.right) for each in columns]
        texts[place if len(cells) == len(columns) else apart.index(min(apart))] += f" {cell.text}"
    foot = max(cell.foot for cell in cells)
    return replace(cells[0], text=table_row(texts), right=cells[-1].right, foot=foot, bold=0)
