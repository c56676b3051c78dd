"""What each tool's patterns.yaml says of its actions: the slot that each role fills, and which are needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pkgutil import resolve_name

import msgspec

from companion.engine.command import Slots
from companion.paths import of_tools


@dataclass(frozen=True)
class Action:
    slots: dict[str, str] = field(default_factory=dict)  # by role
    needs: tuple[str, ...] = ()  # of each of these sets of roles, one
    implied: dict[str, str] = field(default_factory=dict)  # slots that a creature's change has, unless said
    query: bool = False
    introduces: bool = False  # it may name a creature that the table does not know
    proper_names: bool = False  # a new name keeps its capitals
    lessens: bool = False  # so "Ann -5" is a loss of five
    irrevocable: bool = False  # it deletes or reveals, so it must be plainly asked for
    grave: bool = False  # it is always asked about first
    secret: bool | None = None  # it hides, or reveals


@dataclass(frozen=True)
class _File:
    actions: dict[str, Action]
    parsers: dict[str, str] = field(default_factory=dict)


@cache
def _files() -> list[_File]:
    return [msgspec.yaml.decode(path.read_bytes(), type=_File) for path in of_tools("patterns.yaml")]


@cache
def actions() -> Mapping[str, Action]:
    """By heading: an intent, and any slots that follow from the sense, as in `hide_counter hidden=0`."""
    return {heading: action for file in _files() for heading, action in file.actions.items()}


def taught_intents() -> set[str]:
    return {heading.split()[0] for heading in actions()}


def parser(role: str) -> Callable[[str], Slots] | None:
    """A tool's own, which gives slots or raises ValueError."""
    return next((resolve_name(file.parsers[role]) for file in _files() if role in file.parsers), None)
