"""The words of a file in any format that a script comes in. Each library is loaded only when needed."""

import io
import posixpath
import re
import warnings
import zipfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from companion.errors import FileError
from companion.files.extract import READING, Extract, Unreadable, Wanted, chosen_numbers, listed
from companion.files.text import decode, read_bytes, read_text, tidy
from companion.files.web import from_html, from_markdown, without_unseen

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
_MARKDOWN = (".md", ".markdown")
_OLD_WORD = b"\xd0\xcf\x11\xe0"  # also the wrapping of a .docx that has a password
_MARKUP = (".xml", ".xhtml", ".html", ".htm", ".opf", ".ncx", ".rels")
_TEXT = "unpacked, its text is"


def extract(path: Path, pages: str = "") -> Extract:
    """`pages` chooses pages of a PDF or chapters of an EPUB."""
    return extract_as(path, Wanted(pages, READING))


def extract_as(path: Path, wanted: Wanted) -> Extract:
    data, limit = read_bytes(path, wanted.purpose.file_bytes), wanted.purpose.characters
    kind = _format(path, data)
    if wanted.pages and kind not in (".pdf", ".epub"):
        raise FileError(path, "is neither a PDF nor an EPUB, so --pages does not apply")
    if kind not in _NAMES and kind not in _MARKDOWN:
        return Extract(read_text(path, limit))
    markdown = read_text(path, limit) if kind in _MARKDOWN else None
    if markdown is not None and not wanted.purpose.whole:
        return without_unseen(markdown)
    try:
        with warnings.catch_warnings(action="ignore"):
            found = (
                _READERS[kind](data, wanted) if markdown is None else from_markdown(markdown, wanted.purpose)
            )
    except Unreadable as error:
        raise FileError(path, str(error)) from None
    except Exception as error:  # a damaged file makes these libraries raise almost anything
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise FileError(
            path, f"is damaged, and cannot be read as {_NAMES.get(kind, 'Markdown')} ({cause}); save it again"
        ) from error
    if len(found.text) > limit:
        raise FileError(path, f"holds more than the limit of {limit:,} characters")
    return replace(found, text=tidy(found.text), left_out=listed(found.left_out))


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


def _within_limit(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise Unreadable(f"{what} larger than the limit of {limit:,} bytes")


def _package(data: bytes, wanted: Wanted) -> zipfile.ZipFile:
    """No member unpacks to more than its listed size, so the list is enough to judge by."""
    package = zipfile.ZipFile(io.BytesIO(data))
    members = package.infolist()
    _within_limit(sum(each.file_size for each in members), wanted.purpose.file_bytes, "unpacked, it is")
    markup = sum(each.file_size for each in members if each.filename.lower().endswith(_MARKUP))
    _within_limit(markup, wanted.purpose.markup_bytes, _TEXT)
    return package


def _docx(data: bytes, wanted: Wanted) -> Extract:
    from companion.files.word import word_as_html

    html, left_out = word_as_html(_package(data, wanted))
    found = from_html(html, wanted.purpose)
    return replace(found, left_out=(*left_out, *found.left_out))


def _odt(data: bytes, wanted: Wanted) -> Extract:
    from companion.files.open_document import open_document_as_html

    package = _package(data, wanted)
    if b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise Unreadable("needs a password; save a copy without one")
    return from_html(open_document_as_html(package), wanted.purpose)


def _rtf(data: bytes, wanted: Wanted) -> Extract:
    from companion.files.rtf import read_rtf

    data = re.sub(rb"(?<=\\pict)([^{}]*)", b" ", data)
    _within_limit(len(data), wanted.purpose.markup_bytes, "its text is")
    # RTF should be ASCII, but scripts and converters write other letters as they are.
    return read_rtf(decode(data, markup=True), wanted.purpose)


def _html(data: bytes, wanted: Wanted) -> Extract:
    _within_limit(len(data), wanted.purpose.markup_bytes, "is")
    return from_html(decode(data, markup=True), wanted.purpose)


def _epub(data: bytes, wanted: Wanted) -> Extract:
    package = _package(data, wanted)
    names, parts = _chapter_files(package), []
    if "META-INF/encryption.xml" in package.namelist():
        locks = ElementTree.fromstring(package.read("META-INF/encryption.xml")).iterfind(
            ".//{*}CipherReference"
        )
        if any(unquote(lock.get("URI", "")).lstrip("/") in names for lock in locks):  # a font may be, too
            raise Unreadable("is locked by its seller (DRM), so its text cannot be read")
    sheets = [name for name in package.namelist() if name.lower().endswith(".css")]
    size = sum(package.getinfo(name).file_size for name in names + sheets)
    _within_limit(size, wanted.purpose.markup_bytes, _TEXT)
    styles = {posixpath.basename(name): decode(package.read(name), markup=True) for name in sheets}
    for done, name in enumerate(names):
        wanted.progress(done, len(names))
        parts.append(from_html(decode(package.read(name), markup=True), wanted.purpose, styles))
    blank = [part for part in parts if not (part.text.strip() or wanted.pages)]
    parts = [part for part in parts if part.text.strip()]
    parts = [parts[number - 1] for number in chosen_numbers(wanted.pages, len(parts), "chapters")]
    left_out = tuple(each for part in parts + blank for each in part.left_out)
    return Extract("\n\n".join(part.text for part in parts), True, left_out)


def _chapter_files(package: zipfile.ZipFile) -> list[str]:
    """An EPUB's files in reading order, without its table of contents."""
    container = ElementTree.fromstring(package.read("META-INF/container.xml"))
    contents = container.findall(".//{*}rootfile")[0].attrib["full-path"]
    book = ElementTree.fromstring(package.read(contents))
    items = {item.get("id"): item for item in book.iterfind("{*}manifest/{*}item")}
    spine = [each for each in book.iterfind("{*}spine/{*}itemref") if each.get("linear") != "no"]
    return [
        posixpath.normpath(posixpath.join(posixpath.dirname(contents), unquote(item.attrib["href"])))
        for item in dict.fromkeys(items[each.get("idref")] for each in spine)
        if "nav" not in item.get("properties", "").split()
    ]


def _pdf(data: bytes, wanted: Wanted) -> Extract:
    from companion.files.pdf import read_pdf

    return read_pdf(data, wanted)


_READERS: dict[str, Callable[[bytes, Wanted], Extract]] = {
    ".docx": _docx,
    ".odt": _odt,
    ".rtf": _rtf,
    ".html": _html,
    ".epub": _epub,
    ".pdf": _pdf,
}
