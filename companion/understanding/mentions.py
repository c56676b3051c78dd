"""A value that a sentence names: a person, a card, a number, a length."""

from dataclasses import dataclass

from companion.engine.command import Slots

# The kinds that are found by rule. Every other kind is the name of one of the pack's lists.
LENGTH, NUMBER, TIMER, WARNING, EVERY = "length", "number", "timer", "warning", "every"
# These are wildcards in the phrases: dice, a person, people, people with their initiatives, a counter.
DICE, NAME, NAMES, STANDINGS, LABEL = OPEN_KINDS = "dice", "name", "names", "standings", "label"
KNOWN_IN = {NAME: "player", LABEL: "tally"}  # the lists of those that the table has now

Value = str | int | float


@dataclass(frozen=True)
class Mention:
    kind: str
    start: int  # in words
    end: int
    value: Value | Slots  # a length fills several slots
    certain: bool = True
    new: bool = False  # a name that the table does not know, so it may be no name at all

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end

    def is_inside(self, other: "Mention") -> bool:
        return other.start <= self.start and self.end <= other.end and self.size < other.size

    @property
    def size(self) -> int:
        return self.end - self.start
