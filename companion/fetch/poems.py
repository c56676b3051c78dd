"""Downloading the books that hold the poems, and cutting each poem out."""

import html
import os
import re
import tempfile
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from companion.errors import CompanionError
from companion.fetch.download import download, locate
from companion.files.text import read_bytes, write_atomically
from companion.readings.library import downloaded_path, pack_entries, shipped_folders
from companion.readings.sources import Book, PoemSource, poem_sources

PUBLIC_HOST = "https://raw.githubusercontent.com"


@dataclass(frozen=True)
class Poem:
    title: str
    author: str
    source: PoemSource
    target: Path

    @property
    def damaged(self) -> bool:
        return self.target.exists() and not self.source.is_whole(self.target)


def missing_poems(include_restricted: bool = False) -> list[Poem]:
    """The poems that can be downloaded, and are neither there whole nor imported."""
    poems = [
        Poem(reading.title, reading.author, source, downloaded_path(folder.name, reading.id))
        for folder in shipped_folders()
        if (sources := poem_sources(folder))
        for reading in (entry.reading for entry in pack_entries(folder))
        if (source := sources.get(reading.id)) and reading.missing
    ]
    # A restricted poem that is damaged was asked for once.
    return [poem for poem in poems if include_restricted or not poem.source.restricted or poem.damaged]


def fetch_poems(include_restricted: bool = False) -> list[str]:
    """Fetch what is missing. Returns one line for each book that failed; the others still arrive."""
    poems = missing_poems(include_restricted)
    failures = []
    for book in dict.fromkeys(poem.source.book for poem in poems):
        wanted = [poem for poem in poems if poem.source.book == book]
        try:
            text = _book_text(book)
            for poem in wanted:
                write_atomically(poem.target, _cut_out(text, poem.source))
        except CompanionError as error:
            failures.append(f"{', '.join(poem.title for poem in wanted)} ({wanted[0].author}): {error}")
    return failures


def _book_text(book: Book) -> str:
    address = locate(os.environ.get("COMPANION_POEM_SOURCE") or PUBLIC_HOST, book.path)
    # The book is not kept: it holds poems that were not asked for.
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, Path(book.path).name)
        download(address, target, sha256=book.sha256)
        return read_bytes(target).decode(book.encoding)


def _cut_out(book_text: str, source: PoemSource) -> str:
    lines = book_text.split("\n")[source.first_line - 1 : source.last_line]
    if source.book.path.endswith(".xhtml"):
        spans = re.findall(r"<span\b[^>]*>(.*?)</span>", "\n".join(lines), re.DOTALL)
        lines = [html.unescape(re.sub(r"<[^>]+>", "", span)) for span in spans]
    verses = [
        " ".join(line.replace("--", "—").replace("\u2060", "").split()) for line in lines if line.strip()
    ]
    if len(verses) != sum(source.stanzas):
        raise CompanionError(f"found {len(verses)} lines of verse where {sum(source.stanzas)} should be")
    unread = iter(verses)
    return "\n\n".join("\n".join(islice(unread, count)) for count in source.stanzas) + "\n"
