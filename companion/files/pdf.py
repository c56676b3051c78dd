"""The lines of a PDF's pages, each with its place and the size of its type."""

import io
import logging
import re
import statistics
import unicodedata
import zlib
from collections.abc import Iterator

from pdfminer.ascii85 import ascii85decode
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LAParams, LTChar, LTContainer, LTItem, LTTextLineHorizontal
from pdfminer.pdfdocument import PDFDocument, PDFPasswordIncorrect
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import LITERALS_ASCII85_DECODE, LITERALS_FLATE_DECODE, PDFStream, resolve1

from companion.files.extract import Extract, Purpose, Unreadable, Wanted, chosen_numbers
from companion.files.pages import Line, Page, running_text

_MAX_PAGE_BYTES = 5_000_000
_RAISED_SIZE = 0.85  # of its line's type, under which a raised figure is a footnote's mark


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
    laid_out = []
    for done, number in enumerate(wanted + others):
        asked.progress(done, len(wanted + others))
        laid_out.append(_laid_out(every[number - 1], number, resources))
    found = running_text(laid_out[: len(wanted)], laid_out[len(wanted) :], whole=purpose.whole)
    if not found.text.strip():
        raise Unreadable("holds no text there, perhaps only a scan; type the text into a .txt file")
    return found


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
            data = zlib.decompressobj().decompress(data, _MAX_PAGE_BYTES + 1)
    return len(data)


def _laid_out(page: PDFPage, number: int, resources: PDFResourceManager) -> Page:
    device = PDFPageAggregator(resources, laparams=LAParams(boxes_flow=None, all_texts=True))
    PDFPageInterpreter(resources, device).process_page(page)
    layout = device.get_result()
    return Page(layout.height, [line for line in _lines(layout) if line.text], number, page.label or "")


def _lines(item: LTItem) -> Iterator[Line]:
    if isinstance(item, LTTextLineHorizontal):
        letters = [each for each in item if isinstance(each, LTChar) and each.get_text().strip()]
        if letters and letters[0].upright:
            size = statistics.median_high(letter.size for letter in letters)
            foot = statistics.median_low(letter.y0 for letter in letters)
            text = "".join("\0" if _is_note_mark(each, size, foot) else each.get_text() for each in item)
            yield Line(_plain(text), letters[0].x0, letters[-1].x1, foot, round(size, 1))
    elif isinstance(item, LTContainer):
        for child in item:
            yield from _lines(child)


def _is_note_mark(letter: object, size: float, foot: float) -> bool:
    if not isinstance(letter, LTChar) or letter.get_text().isalpha():
        return False
    return letter.size < _RAISED_SIZE * size and letter.y0 > foot + 0.15 * size


def _plain(text: str) -> str:
    """A mark that opens a line is kept, as a dagger, for that line may be the footnote itself."""
    text = re.sub(r"^\s*\0+", "† ", text)
    text = re.sub(r" ?\0+ ?(?=[.,;:])|\0", "", text)
    text = re.sub(r"^\s*(?:\(cid:\d+\)|[\x7f\uf0b7\uf0a7])\s*", "• ", text)
    text = re.sub("[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return " ".join(re.sub(r"\(cid:\d+\)", "", text).split())
