"""What a pack.yaml describes. Every field here is part of the pack format."""

from dataclasses import dataclass, field
from typing import Literal

from companion.engine import cards as playing
from companion.files.durations import Seconds


@dataclass(frozen=True, kw_only=True)
class Action:
    """What a step or a phrase does, in this order."""

    sound: str = ""  # in the background, from here on; "none" ends it
    read: tuple[str, ...] = ()
    say: str = ""
    draw: tuple[str, ...] = ()
    change: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Step(Action):
    title: str
    timer: Seconds | None = None
    warning: Seconds | None = None
    notes: tuple[str, ...] = ()
    handout: tuple[str, ...] = ()
    say_without: dict[str, str] = field(default_factory=dict)  # in place of `say`, once a counter has run out

    def __post_init__(self) -> None:
        if self.timer is not None and self.timer < 1:
            raise ValueError("timer must be at least one second")
        if self.warning is not None and not 0 < self.warning < (self.timer or 0):
            raise ValueError("warning is counted from the start, so it needs a timer that is longer")

    @property
    def id(self) -> str:
        return self.title


@dataclass(frozen=True, kw_only=True)
class Phrase(Action):
    also: tuple[str, ...] = ()
    during: tuple[str, ...] = ()
    spend: dict[str, int] = field(default_factory=dict)
    go_to: str = ""
    needs_wake_word: bool = False

    def __post_init__(self) -> None:
        if any(amount < 1 for amount in self.spend.values()):
            raise ValueError("spend takes amounts of 1 or more")
        if not any((self.say, self.read, self.draw, self.change, self.spend, self.go_to, self.sound)):
            raise ValueError("a phrase must do something: give it say, read, draw, change, spend or go_to")


@dataclass(frozen=True)
class Limit:
    """What happens when a counter reaches one of its ends."""

    say: str = ""
    read: tuple[str, ...] = ()
    change: dict[str, int] = field(default_factory=dict)  # made in silence, and sets off no other limit
    go_to: str = ""


@dataclass(frozen=True)
class Counter:
    start: int = 0
    lowest: int = 0
    highest: int | None = None
    at_lowest: Limit = field(default_factory=Limit)
    at_highest: Limit = field(default_factory=Limit)

    def __post_init__(self) -> None:
        if self.highest is not None and self.highest <= self.lowest:
            raise ValueError("highest must be above lowest")
        if self.within(self.start) != self.start:
            raise ValueError("start must lie between lowest and highest")
        if self.highest is None and self.at_highest != Limit():
            raise ValueError("at_highest needs a highest")

    def within(self, value: int) -> int:
        return max(self.lowest, value if self.highest is None else min(value, self.highest))


@dataclass(frozen=True)
class Deck:
    cards: tuple[str, ...] = ()
    playing_cards: bool = False
    reshuffle: bool = False

    def __post_init__(self) -> None:
        if not self.faces:
            raise ValueError("a deck needs cards, or 'playing_cards: yes'")
        if not all(card.strip() for card in self.cards):
            raise ValueError("cards must not be empty; put quotes round one that starts with #")

    @property
    def faces(self) -> list[str]:
        standard = (f"The {playing.name(card)}" for card in playing.DECK if self.playing_cards)
        return [*standard, *(" ".join(card.split()) for card in self.cards)]


@dataclass(frozen=True)
class Content:
    format: Literal[1]
    title: str
    steps: tuple[Step, ...]
    credit: str = ""
    names: tuple[str, ...] = ()
    counters: dict[str, Counter] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    phrases: dict[str, Phrase] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError("steps must hold at least one step")
