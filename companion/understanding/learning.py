"""Fits every installed pack ahead of play, which on a small board takes minutes."""

from contextlib import suppress

from companion.errors import FileError
from companion.packs import pack as packs
from companion.understanding.interpreter import interpreter_for


def learn_installed_packs() -> None:
    """A broken pack is passed over: playing it names the fault."""
    for folder in (None, *packs.installed().values()):
        with suppress(FileError):
            pack = packs.load(folder) if folder else packs.idle()
            interpreter_for(pack.phrases, pack.example_files)
