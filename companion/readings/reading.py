"""One text to be read aloud, as plain words with its structure kept apart."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.files.durations import Seconds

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
    fixed: bool | None = None  # whether the silence keeps its length in a fit; None leaves that to its words


@dataclass(frozen=True)
class Plan:
    """What a teacher has chosen for a meditation. None leaves it as the script has it."""

    length: Seconds | None = None
    opening_bells: int | None = None
    closing_bells: int | None = None
    bell_every: Seconds | None = None
    settle: Seconds | None = None  # between the title and the opening bell
    sound: str | None = None  # in the background; empty for none
    bells_at: tuple[Seconds, ...] = ()  # from the start

    def __post_init__(self) -> None:
        limits = {"length": (1, 4 * 3600), "bell_every": (30, 3600), "settle": (0, 600)}
        for name, (least, most) in {**limits, "opening_bells": (0, 9), "closing_bells": (0, 9)}.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                unit = " seconds" if name in limits else ""
                raise ValueError(f"{name} must be between {least} and {most:,}{unit}, not {value:g}")
        if len(self.bells_at) > 24 or not all(0 < at < (self.length or 4 * 3600) for at in self.bells_at):
            raise ValueError("bells_at must be up to 24 times between the start and the end")

    def bell_times(self, until: float) -> list[float]:
        """Of the bells along the way."""
        regular = (
            [self.bell_every * n for n in range(1, int(until // self.bell_every) + 1)]
            if self.bell_every
            else []
        )
        return sorted({*regular, *(at for at in self.bells_at if at <= until)})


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
    plan: Plan = Plan()
    saved_sitting: bool = False

    @property
    def missing(self) -> bool:
        return not self.passages

    @property
    def all_names(self) -> tuple[str, ...]:
        return (*self.names, self.title, self.id)

    def without_bells(self) -> "Reading":
        passages, way_back = (
            tuple(replace(p, bells=0) for p in part) for part in (self.passages, self.way_back)
        )
        plan = replace(self.plan, opening_bells=None, closing_bells=None, bell_every=None, bells_at=())
        return replace(self, passages=passages, way_back=way_back, bells=False, plan=plan)

    def section(self, number: int) -> range:
        """The passages of a section, counted from 1. Empty when there is no such section."""
        starts = (*(self.sections or range(len(self.passages))), len(self.passages))
        return range(starts[number - 1], starts[number]) if 1 <= number < len(starts) else range(0)
