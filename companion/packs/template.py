"""Starts a new pack from one of the shipped examples."""

import re
from pathlib import Path

from companion.errors import CompanionError, FileError
from companion.files.document import suggest
from companion.files.text import read_text, write_atomically
from companion.packs.phrases import plain_words
from companion.paths import shipped

# Each kind, with the other names that people have for it.
KINDS = {
    "class": ("meditation", "meditation class"),
    "timed-acts": ("acts", "story", "story in timed acts"),
    "hidden-role": ("hidden roles", "hidden role game", "roles", "night call"),
    "prompt-deck": ("deck", "prompts", "cards"),
    "dice-and-clocks": ("dice", "clocks"),
}


def kind_named(written: str) -> str:
    for kind, others in KINDS.items():
        if plain_words(written).removeprefix("a ") in (plain_words(kind), *others):
            return kind
    raise CompanionError(f"there is no kind of pack called '{written}'; {suggest(written, list(KINDS))}")


def write_example(folder: Path, kind: str | None = None) -> None:
    """The game is named after the folder."""
    example = shipped("content", "plain", *(("example",) if kind is None else ("kinds", kind_named(kind))))
    try:
        if folder.exists() and any(folder.iterdir()):
            raise FileError(folder, "already holds files; choose a new folder")
    except OSError as error:
        raise FileError(folder, f"cannot hold a pack: {error.strerror}") from error
    title = " ".join(word.capitalize() for word in re.findall(r"[^\W_]+", folder.resolve().name)) or "My Game"
    for source in sorted(path for path in example.rglob("*") if path.is_file()):
        text = read_text(source).replace("title: My Game", f"title: {title}", 1)
        write_atomically(folder / source.relative_to(example), text)
