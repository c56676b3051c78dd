"""The record of a game. It only grows: an undo is one more entry."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

from companion.engine.command import Command
from companion.engine.response import Event

TABLETOP = "tabletop"  # the kind of event that holds a move's changes to the tabletop
TOOL = "tool"  # the kind that marks a move as no part of the game


@dataclass(frozen=True)
class Entry:
    """Entries are numbered from 1. Each says what is in effect after it, so resuming reads only the last."""

    number: int
    kind: Literal["start", "move", "undo", "redo"]
    head: int  # the start or move whose state now holds
    redo: int | None = None  # the undo entry that a redo would cancel
    # For an undo or a redo, the move that it concerns. For a move, the one before it.
    other: int | None = None
    # The rest is for a start or a move.
    depth: int = 0
    command: Command | None = None
    label: str = ""
    secret: bool = False
    events: tuple[Event, ...] = ()
    state: bytes = b""

    @property
    def is_tool(self) -> bool:
        """A roll, a note or the like, which leaves the game's own state as it was."""
        return any(event.kind == TOOL for event in self.events)


class Journal(Protocol):
    def append(self, *entries: Entry) -> None:
        """Return only once all of them are safe. Raise if they are not, and keep none."""

    def entry(self, number: int) -> Entry: ...

    def last(self) -> Entry | None: ...


class MemoryJournal:
    """For a game that is not to be kept."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def append(self, *entries: Entry) -> None:
        self.entries += entries

    def entry(self, number: int) -> Entry:
        return self.entries[number - 1]

    def last(self) -> Entry | None:
        return self.entries[-1] if self.entries else None


def in_effect(journal: Journal, head: Entry) -> Iterator[Entry]:
    """The moves in effect, newest first, and then the start."""
    yield head
    while head.other is not None:
        head = journal.entry(head.other)
        yield head
