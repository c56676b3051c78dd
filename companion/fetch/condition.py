"""Tells a whole model from a missing, half-downloaded or damaged one, without loading it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from companion.books import RERANKER_FILES
from companion.fetch.catalogue import Model, catalogue
from companion.fetch.download import sha256_of
from companion.files.text import write_atomically
from companion.listen.models import whisper_files
from companion.paths import cache_dir

State = Literal["whole", "missing", "half-downloaded", "damaged"]

# Without the two graphs, Vosk ignores the phrase list.
VOSK_FILES = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


@dataclass(frozen=True)
class Problem:
    model: Model
    state: State

    def __str__(self) -> str:
        names = {"voice": "voice", "kokoro": "voice", "sentences": "sentence model", "reranker": "model"}
        what = names.get(self.model.kind, "speech model")
        return f"the {what} {self.model.name} is {self.state}; run `companion setup {self.model.name}`"


@dataclass(frozen=True)
class _File:
    size: int | None = None
    sha256: str | None = None
    modified: int | None = None


def problems(*, thorough: bool = False) -> list[Problem]:
    """What is wrong with the usual models, and with any other that was begun."""
    states = [(model, condition(model, thorough=thorough)) for model in catalogue().values()]
    return [
        Problem(model, state)
        for model, state in states
        if state != "whole" and (model.by_default or state != "missing")
    ]


def condition(model: Model, *, thorough: bool = False) -> State:
    """Goes by sizes and dates. `thorough` reads every byte, which also finds a memory card's decay."""
    expected = _unrecorded(model) | _receipt(model)[1]
    if all(_matches(model.folder / name, file, thorough) for name, file in expected.items()):
        return "whole"
    if any((model.folder / name).exists() for name in expected):
        return "damaged"
    return "half-downloaded" if model.downloads.is_dir() and any(model.downloads.iterdir()) else "missing"


def recorded_edition(model: Model) -> str | None:
    """The pins that the files were placed from; None if they were put there by hand."""
    return _receipt(model)[0]


def write_receipt(model: Model) -> None:
    """Note the files as they are now, to hold them against later."""
    if model.kind == "voice":
        paths = [model.folder / name for name in model.files]
    else:
        paths = [path for path in model.folder.rglob("*") if path.is_file()]
    files = {
        path.relative_to(model.folder).as_posix(): [
            path.stat().st_size,
            sha256_of(path),
            path.stat().st_mtime_ns,
        ]
        for path in paths
    }
    write_atomically(_receipt_path(model), json.dumps({"edition": model.edition, "files": files}))


def _receipt_path(model: Model) -> Path:
    return cache_dir() / "receipts" / f"{model.name}.json"


def _receipt(model: Model) -> tuple[str | None, dict[str, _File]]:
    try:
        receipt = json.loads(_receipt_path(model).read_bytes())
        return receipt["edition"], {name: _File(*file) for name, file in receipt["files"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None, {}


def _unrecorded(model: Model) -> dict[str, _File]:
    if model.kind in ("voice", "sentences", "kokoro"):
        return {name: _File(pin.size, pin.sha256) for name, pin in model.files.items()}
    made = {"whisper": whisper_files(model.name), "vosk": VOSK_FILES, "reranker": RERANKER_FILES}
    return dict.fromkeys(made[model.kind], _File())


def _matches(path: Path, expected: _File, thorough: bool) -> bool:
    try:
        found = path.stat()
        if expected.size is None:
            return found.st_size > 0
        touched = expected.modified not in (None, found.st_mtime_ns)
        return found.st_size == expected.size and (
            not (thorough or touched) or sha256_of(path) == expected.sha256
        )
    except OSError:
        return False
