"""A value that a sentence names: a person, a card, a number, a length."""

from dataclasses import dataclass

from companion.engine.command import Slots

# Every other kind is the name of one of the pack's lists.
LENGTH, NUMBER, EVERY = "length", "number", "every"

Value = str | int | float


@dataclass(frozen=True)
class Mention:
    kind: str
    start: int  # in words
    end: int
    value: Value | Slots  # a length fills several slots
    certain: bool = True

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end

    def is_inside(self, other: "Mention") -> bool:
        return other.start <= self.start and self.end <= other.end and self.size < other.size

    @property
    def size(self) -> int:
        return self.end - self.start
