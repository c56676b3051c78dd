"""An RTF document. striprtf gives its words, among which marks say what is hidden or stands aside."""

import re
from itertools import groupby
from operator import itemgetter

from striprtf.striprtf import rtf_to_text

from companion.files.extract import DELETED, HIDDEN, STRUCK, Extract, LeftOut, Purpose, listed, table_row

_UNSEEN = {"v": HIDDEN, "deleted": DELETED, "strike": STRUCK, "striked": STRUCK}
_SIDE_NOTES = {"footnote": "a footnote", "shptxt": "a text box", "dptxbxtext": "a text box"}
_PLACES = {
    **_SIDE_NOTES,
    "annotation": "a comment",
    **{f"{edge}{pages}": "a running head" for edge in ("header", "footer") for pages in ("", *"lrf")},
}
_SHAPES = ("shp", "shpgrp", "shpinst", "do")  # striprtf would pass over the text boxes in them
_TOKEN = re.compile(r"(?:\\\*\s*)?\\([a-zA-Z]+)(-?\d+)? ?|\\.|[{}]", re.DOTALL)
_OPEN, _CLOSE, _CELL = "\ue004\ue005\ue006"


def read_rtf(source: str, purpose: Purpose) -> Extract:
    if not source.lstrip().startswith("{\\rtf"):
        raise ValueError("it does not start as one")
    text = rtf_to_text(_marked(source, purpose), errors="replace")  # type: ignore[no-untyped-call]
    pieces = re.findall(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}([^{_OPEN}]*)", f"{_OPEN}{_CLOSE}{text}")
    lines, waiting, left_out = [], "", []
    for why, run in groupby(filter(itemgetter(1), pieces), itemgetter(0)):
        words = "".join(map(itemgetter(1), run))
        if why in _SIDE_NOTES.values() and purpose.whole:
            waiting += f"\n\n{words.strip()}\n"
            continue
        if why:
            left_out.append(LeftOut(words.replace(_CELL, " "), why))
            words = "" if why in _PLACES.values() else re.sub(f"[^\n{_CELL}]", "", words)
        if "\n" in words:  # a side note follows its paragraph
            words, waiting = words.replace("\n", f"{waiting}\n", 1), ""
        lines.append(words)
    rows = ("".join(lines) + waiting).split("\n")
    cells = (row.removesuffix(_CELL).split(_CELL) for row in rows)
    return Extract("\n".join(table_row(row) if row[1:] else row[0] for row in cells), False, listed(left_out))


def _marked(source: str, purpose: Purpose) -> str:
    groups: list[dict[str, str]] = [{}]  # for each open group, why its text would be left out

    def mark(token: re.Match[str]) -> str:
        word, kept, before = token[1], token[0], groups[-1]
        if kept == "{":
            groups.append(before)
        elif kept == "}" and groups[1:]:
            groups.pop()
        elif word in _UNSEEN and token[2] != "0":
            groups[-1] = before | {word: _UNSEEN[word]}
        elif word in _UNSEEN or word == "plain":
            ended = _UNSEEN if word == "plain" else (word,)
            groups[-1] = {name: why for name, why in before.items() if name not in ended}
        elif word in _PLACES:
            groups[-1], kept = {word: _PLACES[word]} | before, "{}"
        elif word in _SHAPES:
            kept = "{}"
        elif word in ("cell", "nestcell"):
            kept = "{}" + _CELL
        elif word == "outlinelevel" and purpose.whole and token[2] in tuple("012345"):
            kept += "\\par " + "#" * (int(token[2]) + 1) + " "
        if groups[-1] == before:
            return kept
        return f"{kept}{{}}{_OPEN}{['', *groups[-1].values()][-1]}{_CLOSE}"

    marked = _TOKEN.sub(mark, source)
    if groups[1:]:
        raise ValueError("it is cut short")
    return marked
