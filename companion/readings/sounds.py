"""The background sounds there are: those that set-up fetches, and the user's own."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from companion.errors import CompanionError
from companion.files.document import Document, suggest
from companion.files.parsed import kept_between_runs
from companion.paths import cache_dir, data_dir, shipped
from companion.readings.names import name_key, plain_words

SUFFIXES = (".ogg", ".opus", ".flac", ".wav", ".mp3")
MOST_OWN_SOUNDS = 50


@dataclass(frozen=True)
class Recording:
    names: tuple[str, ...]
    credit: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Published:
    format: Literal[1]
    folder: str  # under the host
    sounds: dict[str, Recording]  # by file name


@cache
@kept_between_runs
def published() -> Published:
    return Document(shipped("audio", "sounds.yaml")).read(Published)


def downloaded_path(file_name: str) -> Path:
    return cache_dir() / "sounds" / file_name


def sound_files() -> dict[str, Path]:
    """By spoken name, fetched or not. A file of the user's takes the place of one of that name."""
    files = {name: downloaded_path(file) for file, each in published().sounds.items() for name in each.names}
    own = [path for path in (data_dir() / "sounds").glob("[!.]*") if path.suffix.lower() in SUFFIXES]
    for path in sorted(own)[:MOST_OWN_SOUNDS]:
        if name := plain_words(path.stem).removeprefix("the "):
            files[name] = path
    return files


def sound_names() -> dict[str, str]:
    """Each spoken name, with the first name of its file."""
    first: dict[Path, str] = {}
    return {name: first.setdefault(path, name) for name, path in sound_files().items()}


def find_sound(written: str) -> str | None:
    """The sound that a script means by "Rain", or by "gentle ocean waves"."""
    names, words = sound_names(), f" {plain_words(written)} "
    exact = (sound for name, sound in names.items() if name_key(name) == name_key(written))
    return next(exact, None) or next((sound for name, sound in names.items() if f" {name} " in words), None)


def known_sound(written: str) -> str:
    """Raises CompanionError unless it can be played."""
    if (name := find_sound(written)) is None:
        raise CompanionError(f"there is no sound called '{written}'; {suggest(written, list(sound_names()))}")
    if not sound_files()[name].is_file():
        raise CompanionError(f"the sound '{name}' has not been downloaded; run `companion setup sounds`")
    return name
