"""The pinned models and voices of audio/models.yaml, and where each lives in the cache."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from companion.files.document import Document
from companion.paths import cache_dir, shipped


@dataclass(frozen=True)
class Pin:
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    kind: Literal["whisper", "vosk", "voice", "sentences", "reranker", "kokoro"]
    about: str
    licence: str
    sources: tuple[str, ...]
    files: dict[str, Pin]
    card: str = ""
    by_default: bool = False
    name: str = ""

    @property
    def folder(self) -> Path:
        return cache_dir() / "voices" if self.kind == "voice" else cache_dir() / "models" / self.name

    @property
    def downloads(self) -> Path:
        """Holds its files until all have come, so that nothing half-fetched is ever loaded."""
        return cache_dir() / "downloads" / self.name

    @property
    def megabytes(self) -> int:
        return round(sum(pin.size for pin in self.files.values()) / 1e6)

    @property
    def edition(self) -> str:
        """Changes when a release pins other files."""
        return hashlib.sha256("".join(sorted(pin.sha256 for pin in self.files.values())).encode()).hexdigest()


@dataclass(frozen=True)
class _Catalogue:
    format: Literal[1]
    models: dict[str, Model]


def catalogue() -> dict[str, Model]:
    listed = Document(shipped("audio", "models.yaml")).read(_Catalogue).models
    return {name: replace(model, name=name) for name, model in listed.items()}
