"""The letters of a PDF's page, in the order drawn, each with the reason why it is not seen, if it is not."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTComponent, LTContainer, LTCurve, LTImage
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.utils import Matrix, Plane, Rect, apply_matrix_rect

from companion.files.extract import HIDDEN, STRUCK

_UNPAINTED = (3, 7)  # modes of drawing text
_WHITE = (1.0, 1.0, 1.0)
_PLAIN_COLOURS = ("DeviceGray", "DeviceRGB", "DeviceCMYK", "ICCBased")
_SAME_COLOUR = 0.05
_THICKEST_STROKE, _ROW = 2, 6  # points
_MOST_COPIES = 30  # of a string on one row, that a new one is held against
_SHADOW = 0.12  # of its size, within which the same letter again is a shadow, or is made bold so
_MOSTLY = 0.9  # of a page with a picture; so much that is unseen is the text of a scan


class _Device(PDFPageAggregator):
    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        super().begin_page(page, ctm)
        self.to_page = ctm
        self.strings: list[tuple[list[LTChar], int]] = []  # each with its mode

    def render_string(self, textstate: Any, *others: Any) -> None:
        before = len(self.cur_item)
        super().render_string(textstate, *others)
        if letters := [each for each in self.cur_item._objs[before:] if isinstance(each, LTChar)]:
            self.strings.append((letters, textstate.render))


def letters_of(page: PDFPage, resources: PDFResourceManager) -> tuple[Rect, dict[LTChar, str]]:
    """With the bounds of the page."""
    device = _Device(resources)
    PDFPageInterpreter(resources, device).process_page(page)
    bounds, shapes = device.get_result().bbox, list(_shapes(device.get_result()))
    left, foot, right, top = apply_matrix_rect(device.to_page, page.cropbox)
    order = {each: place for place, each in enumerate(shapes)}
    grounds, paper = Plane[LTComponent](bounds), None if "Shading" in (page.resources or {}) else _WHITE
    grounds.extend(each for each in shapes if each.height >= _THICKEST_STROKE and getattr(each, "fill", True))

    def is_hidden(letter: LTChar, mode: int) -> bool:
        x, y = (letter.x0 + letter.x1) / 2, (letter.y0 + letter.y1) / 2
        if mode in _UNPAINTED or not (left <= x <= right and foot <= y <= top):
            return True
        ground = max(grounds.find((x, y, x, y)), key=order.__getitem__, default=None) if grounds else None
        behind = paper if ground is None else _rgb(getattr(ground, "non_stroking_color", None))
        ink = _rgb(letter.graphicstate.ncolor) if not mode and letter.ncs.name in _PLAIN_COLOURS else None
        return bool(ink and behind and math.dist(ink, behind) < _SAME_COLOUR)

    found: dict[LTChar, str] = {}
    drawn: defaultdict[tuple[str, int], list[list[LTChar]]] = defaultdict(list)
    for letters, mode in device.strings:
        first, text = letters[0], "".join(each.get_text() for each in letters)
        row, reach = int(first.y0 // _ROW), _SHADOW * max(first.height, first.width)
        near = (other for step in (-1, 0, 1) for other in drawn[text, row + step][-_MOST_COPIES:])
        copy = next((each for each in near if math.dist(each[0].bbox[:2], first.bbox[:2]) < reach), None)
        for letter, same in zip(letters, copy or letters, strict=False):
            found[same] = found.get(same, HIDDEN) if is_hidden(letter, mode) else ""
        drawn[text, row] += [] if copy else [letters]
    hidden = sum(map(bool, found.values()))
    if hidden > _MOSTLY * len(found) and any(isinstance(each, LTImage) for each in shapes):
        found = dict.fromkeys(found, "")
    strokes = [each.bbox for each in shapes if isinstance(each, LTCurve) and each.height < _THICKEST_STROKE]
    for note in map(resolve1, resolve1(page.annots) or ()):
        if isinstance(note, dict) and getattr(note.get("Subtype"), "name", "") == "StrikeOut":
            strokes += [apply_matrix_rect(device.to_page, box) for box in _boxes(note)]
    return bounds, found | dict.fromkeys(_struck(list(found), strokes), STRUCK)


def _struck(letters: list[LTChar], strokes: list[Rect]) -> Iterator[LTChar]:
    """A stroke starts and ends with its letters, which a rule that text has overrun does not."""
    level = sorted((each for each in letters if each.upright), key=_middle) if strokes else []
    for left, foot, right, top in strokes:
        y = (foot + top) / 2
        near = level[bisect(level, y - _ROW, key=_middle) : bisect(level, y + _ROW, key=_middle)]
        crossed = [
            each
            for each in near
            if left <= (each.x0 + each.x1) / 2 <= right and abs(_middle(each) - y) < each.height / 6
        ]
        length = max((each.x1 for each in crossed), default=0) - min((each.x0 for each in crossed), default=0)
        if crossed and right - left - length < crossed[0].height:
            yield from crossed


def _middle(letter: LTChar) -> float:
    return (letter.y0 + letter.y1) / 2


def _shapes(item: LTComponent) -> Iterator[LTComponent]:
    if isinstance(item, LTContainer):
        for child in item:
            yield from _shapes(child)
    elif isinstance(item, LTCurve | LTImage):
        yield item


def _boxes(note: dict[str, Any]) -> Iterator[Rect]:
    corners = [float(resolve1(each)) for each in resolve1(note.get("QuadPoints")) or ()]
    for start in range(0, len(corners) - 7, 8):
        xs, ys = corners[start : start + 8 : 2], corners[start + 1 : start + 8 : 2]
        yield min(xs), min(ys), max(xs), max(ys)


def _rgb(colour: object) -> tuple[float, ...] | None:
    """None for a picture or a pattern."""
    parts = colour if isinstance(colour, tuple | list) else (colour,)
    if not all(isinstance(each, int | float) for each in parts):
        return None
    if len(parts) == 4:
        return tuple((1 - each) * (1 - parts[3]) for each in parts[:3])
    return tuple(parts) * 3 if len(parts) == 1 else tuple(parts) if len(parts) == 3 else None
