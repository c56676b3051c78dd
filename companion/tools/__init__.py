"""The tools of any table. Each has a folder here, which docs/architecture.md describes."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import Any

NAMES = ("turns", "dice", "counters", "conditions", "encounters", "notes")  # in their order on the page


def exported(module: str, name: str) -> Iterator[Any]:
    """What goes by that name in that module, for each tool that has it."""
    for path in (f"{__name__}.{tool}.{module}" for tool in NAMES):
        if find_spec(path) and hasattr(found := import_module(path), name):
            yield getattr(found, name)
