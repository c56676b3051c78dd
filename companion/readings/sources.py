"""Where a shipped pack's poems are published, as listed in its poems.yaml."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from companion.errors import FileError
from companion.files.document import Document
from companion.files.parsed import kept_between_runs
from companion.files.text import read_bytes


@dataclass(frozen=True)
class Book:
    path: str  # under the host
    sha256: str
    encoding: str = "utf-8"


@dataclass(frozen=True)
class PoemSource:
    book: Book
    first_line: int
    last_line: int
    stanzas: tuple[int, ...]  # the verses in each
    sha256: str  # of the poem as it is kept
    restricted: bool = False  # still in copyright in many countries

    def is_whole(self, file: Path) -> bool:
        try:
            return hashlib.sha256(read_bytes(file)).hexdigest() == self.sha256
        except FileError:
            return False


@dataclass(frozen=True)
class _File:
    format: Literal[1]
    poems: dict[str, PoemSource]


@cache
@kept_between_runs
def poem_sources(pack_folder: Path) -> dict[str, PoemSource]:
    path = pack_folder / "poems.yaml"
    return Document(path).read(_File).poems if path.is_file() else {}
