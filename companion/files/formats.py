"""The words of a file in any format that a script comes in. Each library is loaded only when needed."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from companion.errors import FileError
from companion.files.extract import MAX_FILE_BYTES, MAX_MARKUP_BYTES, Extract, LeftOut, chosen_numbers
from companion.files.text import MAX_TEXT_BYTES, read_bytes, read_text, tidy

_NAMES = {
    ".docx": "a Word document",
    ".odt": "an OpenDocument text",
    ".rtf": "an RTF document",
    ".html": "a web page",
    ".epub": "an EPUB book",
    ".pdf": "a PDF",
}
_ALIASES = {".htm": ".html", ".xhtml": ".html"}
DOCUMENT_SUFFIXES = (*_NAMES, *_ALIASES)
_OLD_WORD = b"\xd0\xcf\x11\xe0"  # also the wrapping of a .docx that has a password
_MARKUP = (".xml", ".xhtml", ".html", ".htm", ".opf", ".ncx", ".rels")
_EMPTY_PARAGRAPH = "\ue000"
_LONGEST_VERSE = 100
_UNSEEN = "head, script, style, template, noscript, nav, button, select, svg, img, [hidden], th"
_ASIDES = {
    "a footnote": "li[id^=footnote], li[id^=endnote], li[id^=fn], .footnote, .footnotes, .references,"
    " [role=doc-footnote], [role=doc-endnotes], [epub\\:type~=footnote], [epub\\:type~=endnotes],"
    " [id^=ftn], [id^=sdfootnote]:not(a)",
    "not part of the text": "aside, footer, figcaption, address, del, s, strike, body > header:has(nav)",
}


def extract(path: Path, pages: str = "") -> Extract:
    """`pages` chooses pages of a PDF or chapters of an EPUB."""
    data = read_bytes(path, MAX_FILE_BYTES)
    kind = _format(path, data)
    if pages and kind not in (".pdf", ".epub"):
        raise FileError(path, "is neither a PDF nor an EPUB, so --pages does not apply")
    if kind not in _NAMES:
        return Extract(read_text(path), markdown=kind in (".md", ".markdown"))
    try:
        with warnings.catch_warnings(action="ignore"):
            found = _READERS[kind](data, pages)
    except _Refused as error:
        raise FileError(path, str(error)) from None
    except Exception as error:  # a damaged file makes these libraries raise almost anything
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise FileError(
            path, f"is damaged, and cannot be read as {_NAMES[kind]} ({cause}); save it again"
        ) from error
    if len(found.text) > MAX_TEXT_BYTES:
        raise FileError(path, f"holds more than the limit of {MAX_TEXT_BYTES:,} characters")
    return replace(found, text=tidy(found.text))


def _format(path: Path, data: bytes) -> str:
    suffix = _ALIASES.get(path.suffix.lower(), path.suffix.lower())
    if data.startswith((b"%PDF-", b"{\\rtf")):
        return ".pdf" if data.startswith(b"%") else ".rtf"
    if suffix == ".docx" and data.startswith(_OLD_WORD):
        raise FileError(path, "needs a password, or is an old .doc; save a copy as .docx without one")
    if suffix in (".doc", ".pages"):
        raise FileError(path, f"is a {suffix} file, which cannot be read; save it as .docx")
    if suffix in _NAMES and not data:
        raise FileError(path, "is empty")
    return suffix


class _Refused(Exception):
    """A file that is whole, but cannot be taken."""


def _within_limit(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise _Refused(f"{what} larger than the limit of {limit:,} bytes")


def _package(data: bytes) -> zipfile.ZipFile:
    """No member unpacks to more than its listed size, so the list is enough to judge by."""
    package = zipfile.ZipFile(io.BytesIO(data))
    members = package.infolist()
    _within_limit(sum(each.file_size for each in members), MAX_FILE_BYTES, "unpacked, it is")
    markup = sum(each.file_size for each in members if each.filename.lower().endswith(_MARKUP))
    _within_limit(markup, MAX_MARKUP_BYTES, "unpacked, its text is")
    return package


def _docx(data: bytes, _pages: str) -> Extract:
    import mammoth

    _package(data)
    styles = "p.Title => h1:fresh\np[style-name='Title'] => h1:fresh\np[style-name^='List'] => ul > li:fresh"
    converted = mammoth.convert_to_html(
        io.BytesIO(data), style_map=styles, ignore_empty_paragraphs=False, convert_image=lambda image: []
    )
    return _from_html(converted.value)


def _odt(data: bytes, _pages: str) -> Extract:
    from odfdo import Document

    if b"encryption-data" in _package(data).read("META-INF/manifest.xml"):
        raise _Refused("needs a password; save a copy without one")
    document, left_out = Document(io.BytesIO(data)), []
    for tag, why in (("text:note", "a footnote"), ("office:annotation", "a comment")):
        for note in document.body.get_elements(f"descendant::{tag}"):
            words = " ".join(each.text_recursive for each in note.get_elements("descendant::text:p"))
            left_out.append(LeftOut(words, why))
            note.delete()
    for unseen in document.body.get_elements("descendant::draw:frame | descendant::text:tracked-changes"):
        unseen.delete()
    for paragraph in document.body.get_elements("text:p"):
        if not paragraph.text_recursive.strip():
            paragraph.text = _EMPTY_PARAGRAPH
    # What the writer typed, such as *pause*, counts as it would in a text file.
    text = re.sub(r"\\([-#*_`~|\n])", r"\1", str(document.to_markdown()))
    return Extract(_closed_up(text), True, tuple(left_out))


def _rtf(data: bytes, _pages: str) -> Extract:
    from striprtf.striprtf import rtf_to_text

    source = re.sub(r"(?<=\\pict)([^{}]*)", " ", data.decode("latin-1"))
    _within_limit(len(source), MAX_MARKUP_BYTES, "its text is")
    braces = re.sub(r"\\[\\{}]", "", source)
    if not source.lstrip().startswith("{\\rtf") or braces.count("{") > braces.count("}"):
        raise ValueError("it is cut short" if "{" in braces else "it does not start as one")
    return Extract(rtf_to_text(source, errors="replace"))  # type: ignore[no-untyped-call]


def _html(data: bytes, _pages: str) -> Extract:
    _within_limit(len(data), MAX_MARKUP_BYTES, "is")
    return _from_html(data)


def _epub(data: bytes, chapters: str) -> Extract:
    from ebooklib import epub

    package = _package(data)
    if "META-INF/encryption.xml" in package.namelist() and b"html" in package.read("META-INF/encryption.xml"):
        raise _Refused("is locked by its seller (DRM), so its text cannot be read")
    book = epub.read_epub(io.BytesIO(data), {"ignore_ncx": True})
    items = [book.get_item_with_id(name) for name, linear in book.spine if linear != "no"]
    parts = [_from_html(item.content) for item in dict.fromkeys(items) if not isinstance(item, epub.EpubNav)]
    parts = [part for part in parts if part.text.strip()]
    try:
        parts = [parts[number - 1] for number in chosen_numbers(chapters, len(parts), "chapters")]
    except ValueError as error:
        raise _Refused(error) from None
    left_out = tuple(each for part in parts for each in part.left_out)
    return Extract("\n\n".join(part.text for part in parts), True, left_out)


def _pdf(data: bytes, pages: str) -> Extract:
    from companion.files.pdf import Unreadable, read_pdf

    try:
        return read_pdf(data, pages)
    except Unreadable as error:
        raise _Refused(error) from None


def _from_html(source: str | bytes) -> Extract:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page, left_out = BeautifulSoup(source, "lxml"), []
    for why, selector in _ASIDES.items():
        for aside in page.select(selector):
            if not aside.decomposed:
                left_out.append(LeftOut(" ".join(aside.get_text().replace("↑", "").split()), why))
                aside.decompose()
    marks = "a[href^='#_ftn'], [role=doc-noteref], [epub\\:type~=noteref]"
    for unseen in page.select(f"{_UNSEEN}, {marks}, [style*='display:none'], [style*='display: none']"):
        unseen.extract()
    for raised in page.select("sup"):
        if re.fullmatch(r"[\W\d]*", raised.get_text()):
            raised.extract()
    for pause in page.select("break[time]"):
        pause.insert_before(f" [pause {pause['time']}] ")
    for cell in page.select("table, tbody, thead, tr, td, pre"):
        if cell.name == "pre":
            cell.string = cell.get_text().replace("\n\n", f"\n{_EMPTY_PARAGRAPH}\n").replace("\n", "\ue001")
        cell.name = "div"
    for paragraph in page.select("p"):
        if not paragraph.get_text().strip():
            paragraph.string = _EMPTY_PARAGRAPH
    converter = MarkdownConverter(
        heading_style="atx",
        escape_asterisks=False,
        escape_underscores=False,
        strip=["a", "code", "blockquote"],
        wrap=True,
        wrap_width=None,
    )
    text = converter.convert_soup(page.select_one("main") or page).replace("\ue001", "\n")
    return Extract(_closed_up(text), True, tuple(each for each in left_out if each.text))


def _closed_up(markdown: str) -> str:
    """Where a writer parts stanzas with an empty paragraph, each short paragraph is only a line."""
    markdown = markdown.strip(f"\n {_EMPTY_PARAGRAPH}")
    if _EMPTY_PARAGRAPH not in markdown:
        return markdown
    pieces = []
    for paragraph, below in pairwise([*markdown.split("\n\n"), ""]):
        verses = max(len(paragraph), len(below)) < _LONGEST_VERSE and not paragraph.startswith("#")
        pieces += [paragraph, "\n" if verses else "\n\n"]
    return "".join(pieces).replace(_EMPTY_PARAGRAPH, "")


_READERS: dict[str, Callable[[bytes, str], Extract]] = {
    ".docx": _docx,
    ".odt": _odt,
    ".rtf": _rtf,
    ".html": _html,
    ".epub": _epub,
    ".pdf": _pdf,
}
