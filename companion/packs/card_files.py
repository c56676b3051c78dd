"""Cards, or a table's entries, from a text file or a spreadsheet's CSV."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from companion.errors import FileError
from companion.files.text import read_text

SUFFIXES = (".txt", ".md", ".csv", ".tsv")
MOST_CARDS = 2000
_COLUMNS = {
    "card": ("card text", "text", "prompt", "question", "card", "entry", "entrie", "result"),
    "section": ("section",),
    "copies": ("copie", "copy", "count", "quantity", "qty", "weight"),
}
_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x01"  # a code that reading a text takes out
_HEADER_WITHIN = 20  # lines
_WRAPPED_PAST = 60  # characters; no editor wraps lines much shorter
_BULLET = re.compile(r"(?:[-*•–]|\d{1,4}[.)])\s+")
_HEADING = re.compile(r"#+(?:\s+(.*))?")


@dataclass(frozen=True)
class Card:
    text: str
    line: int
    section: str = ""
    copies: int = 1


def read_cards(path: Path) -> tuple[list[Card], list[FileError]]:
    """The cards, and the mistakes in single rows. Raises FileError if the whole file will not do."""
    text = re.sub(r"(?m)^```\w*$", "", read_text(path))  # as copied from a chat or a web page
    cards: list[Card] = []
    mistakes: list[FileError] = []
    for found in _from_sheet(path, text) if path.suffix.lower() in (".csv", ".tsv") else _from_lines(text):
        if isinstance(found, FileError):
            mistakes.append(found)
        elif found.copies:
            cards.append(found)
        if len(cards) + len(mistakes) > MOST_CARDS:
            raise FileError(path, f"holds more than the limit of {MOST_CARDS:,} cards")
    if not (cards or mistakes):
        raise FileError(path, "holds no cards; write one on each line")
    return cards, mistakes


def _from_lines(text: str) -> Iterator[Card]:
    """A card on each line. Where empty lines or bullets part the cards, one may run over several lines."""
    lines = [line.strip() for line in text.split("\n")]
    body = "\n".join(line for line in lines if not _HEADING.fullmatch(line))
    bulleted = bool(_BULLET.match(body.lstrip()))
    spaced = not bulleted and "\n\n" in body.strip()
    section, start, words = "", 0, list[str]()
    for number, line in enumerate([*lines, ""], 1):
        heading, bullet = _HEADING.fullmatch(line), _BULLET.match(line)
        is_text = not heading and bool(re.search(r"\w", line))
        if words and is_text and not bullet and (bulleted or (spaced and _runs_on(words[-1], line))):
            words.append(line)
            continue
        if words:
            yield Card(" ".join(" ".join(words).split()), start, section)
        section = (heading[1] or "") if heading else section
        start, words = number, [line[bullet.end() if bullet else 0 :]] if is_text else []


def _runs_on(before: str, line: str) -> bool:
    ended = before.rstrip("\"'”’)").endswith((".", "?", "!", "…"))
    return (
        not ended and (line[0].islower() or len(before) > _WRAPPED_PAST) and len(before) > _WRAPPED_PAST / 2
    )


def _from_sheet(path: Path, text: str) -> Iterator[Card | FileError]:
    text = re.sub(r"(?i)\A\"?sep=.\"?(?=\n)", "", text)
    top = text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]
    headers = [
        (-len(columns), number, -len(row), delimiter, columns)
        for delimiter in _DELIMITERS
        for number, line in enumerate(top, 1)
        for _, row in _rows(path, line[:2000], delimiter, strict=False)
        if "card" in (columns := _columns(row))
    ]
    if not headers:
        yield from _from_one_column(path, text)
        return
    _, header_line, width, delimiter, columns = min(headers, key=lambda each: each[:3])
    section = ""
    for line, row in _rows(path, text, _NO_DELIMITER if width == -1 else delimiter):
        cells = {name: " ".join("".join(row[place : place + 1]).split()) for name, place in columns.items()}
        section = (cells.get("section") or section) if line > header_line else ""
        if line <= header_line or not cells["card"] or _columns(row) == columns:
            continue
        if any(cell.strip() for cell in row[-width:]):
            yield FileError(
                path,
                f"has more cells than the headings; put quotes round text that holds '{delimiter}'",
                line,
            )
        elif copies := re.fullmatch(r"(\d{0,6})(?:[.,]0{1,2})?", cells.get("copies", "")):
            yield Card(cells["card"], line, section, int(copies[1] or 1))
        else:
            yield FileError(path, f"'{cells['copies']}' must be a whole number", line)


def _from_one_column(path: Path, text: str) -> Iterator[Card]:
    """With no headings, each row is a card. A comma with a space after it is part of the words."""
    unquoted = re.sub(r'"[^"]*"', "x", text)
    if parted := re.search(r"[,;](?![\s,;]|\d{3}\b)\S|\S\t+\S", unquoted):
        cause = "has several columns and no headings; put 'card' above the column that holds the cards"
        raise FileError(path, cause, unquoted.count("\n", 0, parted.start()) + 1)
    for line, row in _rows(path, re.sub(r"(?m)(?<![,;\t])[,;\t]+$", "", text), _NO_DELIMITER):
        if re.search(r"\w", words := " ".join("".join(row).split())):
            yield Card(words, line)


def _columns(row: list[str]) -> dict[str, int]:
    headings = [" ".join(re.findall(r"[^\W_]+|[.?!]", cell.lower())).removesuffix("s") for cell in row]
    return {
        column: headings.index(found)
        for column, names in _COLUMNS.items()
        if (found := next((name for name in names if name in headings), None))
    }


def _rows(path: Path, text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each with the line on which it starts."""
    reader, line = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict), 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise FileError(
            path, f"cannot be read as CSV ({error}); check the quotes in this row", line
        ) from error
