"""One text to be read aloud, as plain words with its structure kept apart."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["prose", "fact", "poem", "meditation"]


@dataclass(frozen=True)
class Passage:
    """A stanza, with a line for each verse, or a paragraph, as a single line.

    What the script asks for after the words comes in this order: the sound, the bells, the silence.
    """

    lines: tuple[str, ...]
    silence: float = 0  # seconds
    bells: int = 0  # strokes
    sound: str | None = None  # the background sound to change to; empty for none


@dataclass(frozen=True)
class Reading:
    id: str
    title: str
    kind: Kind
    passages: tuple[Passage, ...] = ()
    author: str = ""
    names: tuple[str, ...] = ()  # what it can be asked for by, in plain lower-case words
    sections: tuple[int, ...] = ()  # the passage at which each section starts; empty: one a passage
    warning: str = ""  # said first; the reading then waits for "begin"
    way_back: tuple[Passage, ...] = ()  # read when a meditation is ended early
    how_to_add: str = ""  # for the terminal, when the text is missing
    bells: bool = True  # a meditation opens and closes with one, unless it has its own

    @property
    def missing(self) -> bool:
        return not self.passages

    def section(self, number: int) -> range:
        """The passages of a section, counted from 1. Empty when there is no such section."""
        starts = (*(self.sections or range(len(self.passages))), len(self.passages))
        return range(starts[number - 1], starts[number]) if 1 <= number < len(starts) else range(0)
