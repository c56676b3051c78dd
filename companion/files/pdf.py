"""The lines of a PDF's pages, each with its place and the size of its type."""

import io
import logging
import math
import re
import statistics
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from pdfminer.ascii85 import ascii85decode
from pdfminer.layout import LTChar
from pdfminer.pdfdocument import PDFDocument, PDFPasswordIncorrect
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import LITERALS_ASCII85_DECODE, LITERALS_FLATE_DECODE, PDFStream, resolve1

from companion.files.cells import Line
from companion.files.extract import Extract, LeftOut, Purpose, Unreadable, Wanted, chosen_numbers
from companion.files.ink import letters_of
from companion.files.pages import Page, running_text

_MAX_PAGE_BYTES = 5_000_000
_RAISED_SIZE = 0.85  # of its line's type, under which a raised figure is a footnote's mark
_NARROWEST_SPACE, _WIDEST_SPACE, _WIDEST_GAP = 0.1, 1.1, 0.75  # in ems; a gap has no space written in it
_WIDEST_KERN, _UNSPACED = 0.4, 0.95  # a gap counts sooner where spaces are written, as TeX's are not
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|cmbx")


def read_pdf(data: bytes, asked: Wanted) -> Extract:
    purpose = asked.purpose
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    try:
        every = list(PDFPage.create_pages(PDFDocument(PDFParser(io.BytesIO(data)))))
    except PDFPasswordIncorrect:
        raise Unreadable("needs a password; save a copy without one") from None
    wanted = chosen_numbers(asked.pages, len(every), "pages")
    if len(wanted) > purpose.pages:
        raise Unreadable(f"has more than the limit of {purpose.pages} pages; choose some with --pages")
    # A running head shows itself by coming again, so a page or two are held against their neighbours.
    near = {n + step for n in wanted for step in (-2, -1, 1, 2)} if len(wanted) < 3 else set()
    others = sorted(near.intersection(range(1, len(every) + 1)).difference(wanted))
    _check_unpacked_size([every[number - 1] for number in wanted + others], purpose)
    resources = PDFResourceManager()
    laid_out, unseen = [], []
    for done, number in enumerate(wanted + others):
        asked.progress(done, len(wanted + others))
        page, left_out = _laid_out(every[number - 1], number, resources)
        laid_out.append(page)
        unseen += left_out if done < len(wanted) else []
    found = running_text(laid_out[: len(wanted)], laid_out[len(wanted) :], whole=purpose.whole)
    if not found.text.strip():
        raise Unreadable("holds no text there, perhaps only a scan; type the text into a .txt file")
    return replace(found, left_out=(*unseen, *found.left_out))


def _check_unpacked_size(pages: list[PDFPage], purpose: Purpose) -> None:
    total = 0
    for page in pages:
        drawn = [resolve1(each) for each in resolve1((page.resources or {}).get("XObject", {})).values()]
        forms = [each for each in drawn if isinstance(each, PDFStream) and "BBox" in each]
        size = sum(_unpacked_size(stream) for stream in (*map(resolve1, page.contents), *forms))
        total += size
        if size > _MAX_PAGE_BYTES or total > purpose.file_bytes:
            limit = f"{_MAX_PAGE_BYTES:,} bytes a page and {purpose.file_bytes:,} in all"
            raise Unreadable(f"unpacked, it is larger than the limit of {limit}")


def _unpacked_size(stream: object) -> int:
    """Unpacks no further than the limit."""
    if not isinstance(stream, PDFStream):
        return 0
    data = stream.rawdata or b""
    if stream.decipher and data:
        data = stream.decipher(stream.objid or 0, stream.genno or 0, data, stream.attrs)
    for name, _ in stream.get_filters():
        if name in LITERALS_ASCII85_DECODE:
            data = ascii85decode(data)
        elif name in LITERALS_FLATE_DECODE:
            # Past its header and with no check of its sum, which viewers do not check either.
            data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data[2:], _MAX_PAGE_BYTES + 1)
    return len(data)


def _laid_out(page: PDFPage, number: int, resources: PDFResourceManager) -> tuple[Page, list[LeftOut]]:
    (_, _, width, height), letters = letters_of(page, resources)
    left_out = [
        LeftOut(" ".join(line.text for line in _lines(list(run))), why)
        for why, run in groupby(letters, letters.__getitem__)
        if why
    ]
    by_turn: dict[int, list[LTChar]] = {0: []}
    for letter in (letter for letter, why in letters.items() if not why):
        turn = round(math.atan2(letter.matrix[1], letter.matrix[0]) / (math.pi / 2)) % 4
        by_turn.setdefault(turn, []).append(letter)
        across, up = width, height
        for _ in range(turn):  # as a reader turns the page
            letter.set_bbox((letter.y0, across - letter.x1, letter.y1, across - letter.x0))
            letter.size, across, up = letter.height, up, across
    upright, *turned = ([line for line in _lines(each) if line.text] for each in by_turn.values())
    return Page(height, upright, number, page.label or "", turned), left_out


def _lines(letters: list[LTChar]) -> Iterator[Line]:
    """In the order drawn. A wide gap ends one, since the next cell of a table may follow."""
    start, inked = 0, [(place, each) for place, each in enumerate(letters) if each.get_text().strip()]
    widest_gap = _WIDEST_KERN if len(inked) < _UNSPACED * len(letters) else _WIDEST_GAP
    for (last, letter), (place, after) in pairwise([*inked, (len(letters), None)]):
        if after and letter:
            size, gap = max(letter.size, after.size), after.x0 - letter.x1
            widest = _WIDEST_SPACE if place > last + 1 else widest_gap
            if -size < gap < widest * size and letter.voverlap(after) > min(letter.size, after.size) / 3:
                continue
        yield _line(letters[start : last + 1])
        start = place


def _line(run: list[LTChar]) -> Line:
    letters = [each for each in run if each.get_text().strip()]
    size = statistics.median_high(letter.size for letter in letters)
    foot = statistics.median_low(letter.y0 for letter in letters)
    text = "".join(
        " " * (letter.x0 - before.x1 > _NARROWEST_SPACE * size)
        + (f"\0{letter.get_text()}" if _is_raised(letter, size, foot) else letter.get_text())
        for before, letter in pairwise([run[0], *run])
    )
    bold = sum(1 for _ in takewhile(lambda letter: _BOLD.search(str(letter.fontname)), letters))
    return Line(_plain(text), letters[0].x0, letters[-1].x1, foot, round(size, 1), bold / len(letters))


def _is_raised(letter: LTChar, size: float, foot: float) -> bool:
    return (
        letter.size < _RAISED_SIZE * size
        and letter.y0 > foot + 0.15 * size
        and not letter.get_text().isalpha()
    )


def _plain(text: str) -> str:
    """A mark that opens a line is kept, as a dagger, for that line may be the footnote itself."""
    fraction = r"((?:\0\d)+\0?[/⁄](?:\0?\d)+)"
    text = re.sub(fraction, lambda raised: " " + raised[0].replace("\0", ""), text)
    text = re.sub(r"^\s*\0+", "† ", re.sub("\0.", "\0", text))
    text = re.sub(r" ?\0+ ?(?=[.,;:])|\0", "", text)
    text = re.sub(r"^\s*(?:\(cid:\d+\)|[\x7f\uf0b7\uf0a7])\s*", "• ", text)
    text = re.sub("[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return " ".join(re.sub(r"\(cid:\d+\)", "", text).split())
