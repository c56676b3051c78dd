"""The table's notes."""

from dataclasses import dataclass

from companion.engine.tabletop import Kept

NOTED = "noted"  # the kind of event


@dataclass(frozen=True)
class TableNote:
    id: int
    text: str
    private: bool = False
    to: str = ""  # the id of the one player to whom a private note is handed


NOTES = Kept("notes", TableNote, lambda note: note.private)


def as_sentence(text: str) -> str:
    return " ".join(text.split()) + "." * text[-1:].isalnum()
