"""What a pack.yaml describes. Every field here is part of the pack format, and packs/linker.py checks it."""

from dataclasses import dataclass, field
from typing import Literal

from companion.files.durations import Seconds


class Verbatim(str):
    """Words that are only words: they hold no `<gap>`, and name no file."""


@dataclass(frozen=True, kw_only=True)
class Action:
    """What a step, a cue, a phrase or an outcome does, in this order."""

    sound: str = ""  # in the background, from here on; "none" ends it
    read: tuple[str, ...] = ()
    say: str = ""
    draw: tuple[str, ...] = ()
    change: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Cue(Action):
    at: Seconds
    bell: bool = False
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Step(Action):
    title: str
    timer: Seconds | None = None
    warning: Seconds | None = None
    notes: tuple[str, ...] = ()
    handout: tuple[str, ...] = ()
    say_without: dict[str, str] = field(default_factory=dict)  # in place of `say`, once a counter has run out
    by_itself: bool | None = None  # None: as the pack says
    say_title: bool = True
    bell: bool = False
    cues: tuple[Cue, ...] = ()
    deal_roles: bool = False
    call_roles: bool = False
    roll: tuple[str, ...] = ()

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
    roll: tuple[str, ...] = ()
    pass_on: str = ""  # a deck, as is the next
    strike_out: str = ""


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
    each_player: bool = False

    def within(self, value: int) -> int:
        return max(self.lowest, value if self.highest is None else min(value, self.highest))


@dataclass(frozen=True)
class Section:
    cards: tuple[str, ...]
    in_order: bool = False
    take: int | None = None


@dataclass(frozen=True)
class Ending:
    card: str
    among_the_last: int = 3
    go_to: str = ""


@dataclass(frozen=True)
class Deck:
    """Once it is linked, all its cards but the ending are in `sections`."""

    cards: tuple[str, ...] = ()
    playing_cards: bool = False
    reshuffle: bool = False
    in_order: bool = False
    sections: tuple[Section, ...] = ()
    ending: Ending | None = None
    take_turns: bool = False


@dataclass(frozen=True)
class Role:
    about: tuple[str, ...] = ()
    knows: tuple[str, ...] = ()
    call: str = ""
    first_night_only: bool = False


@dataclass(frozen=True)
class Roll:
    dice: str
    outcomes: dict[str, str | Action] = field(default_factory=dict)  # by the totals that give each


@dataclass(frozen=True)
class Content:
    format: Literal[1, 2]
    title: str
    steps: tuple[Step, ...]
    credit: str = ""
    names: tuple[str, ...] = ()
    counters: dict[str, Counter] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    phrases: dict[str, Phrase] = field(default_factory=dict)
    by_itself: bool = False
    roles: dict[str, Role] = field(default_factory=dict)
    players: dict[str, dict[str, str]] = field(default_factory=dict)  # by their number: how many of each role
    rolls: dict[str, Roll] = field(default_factory=dict)
    tables: dict[str, tuple[str, ...] | dict[str, int]] = field(default_factory=dict)  # entries, or weights

    def actions(self) -> list[Action]:
        cues = (cue for step in self.steps for cue in step.cues)
        outcomes = (as_action(each) for roll in self.rolls.values() for each in roll.outcomes.values())
        return [*self.steps, *self.phrases.values(), *cues, *outcomes]

    def spoken_texts(self) -> list[str]:
        """As written, with their pauses and gaps."""
        texts = [action.say for action in self.actions()]
        texts += [words for step in self.steps for words in step.say_without.values()]
        texts += [end.say for each in self.counters.values() for end in (each.at_lowest, each.at_highest)]
        texts += [role.call for role in self.roles.values()]
        texts += [card for deck in self.decks.values() for part in deck.sections for card in part.cards]
        texts += [deck.ending.card for deck in self.decks.values() if deck.ending]
        texts += [entry for table in self.tables.values() for entry in table]
        return [text for text in texts if text.strip()]

    @property
    def player_counters(self) -> list[str]:
        return [name for name, counter in self.counters.items() if counter.each_player]

    @property
    def table_counters(self) -> list[str]:
        return [name for name, counter in self.counters.items() if not counter.each_player]


def as_action(outcome: str | Action) -> Action:
    return Action(say=outcome) if isinstance(outcome, str) else outcome
