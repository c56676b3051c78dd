"""Shorthand for putting texts on the shelf, and for reading them back."""

from pathlib import Path

from companion.files.extract import Extract
from companion.readings import imports
from companion.readings.parse import load, to_read_aloud
from companion.store.texts import load_texts
from tests.rig import load_pack


def add_text(title, text, slot=None):
    return imports.add(Extract(text), Path("the pasted text"), title, slot).reading


def read_file(path):
    return to_read_aloud(load(path), path).reading


def dulce_text(name):
    """As the game master's page would show it, private or not."""
    return load_texts(load_pack("dulce")).private_text(name)
