"""What someone asked for, whichever way it arrived."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

Slots = Mapping[str, str | int | float]

TOGETHER = "together"  # the intent whose parts are made as one move


@dataclass(frozen=True)
class Command:
    intent: str
    slots: Slots = field(default_factory=dict)
    # Set only by the answer to a question, so that no phrase can skip one.
    confirmed: bool = False
    parts: tuple["Command", ...] = ()

    @property
    def each(self) -> tuple["Command", ...]:
        """Its parts, or else itself."""
        return self.parts or (self,)

    def text(self, slot: str, default: str = "") -> str:
        return str(self.slots.get(slot, default))

    def number(self, slot: str, default: int = 0) -> int:
        return int(self.slots.get(slot, default))

    def is_set(self, slot: str) -> bool:
        return self.text(slot) not in ("", "0")

    def with_slots(self, **slots: str | int) -> "Command":
        return replace(self, slots={**self.slots, **slots})

    def confirm(self) -> "Command":
        return replace(self, confirmed=True)
