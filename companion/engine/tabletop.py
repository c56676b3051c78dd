"""What any table keeps beside its game: players, turns, counters, notes and rolls.

It changes by moves in the game's own journal. Each saves only what it changed, so a long campaign's notes are
not written again at every roll.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

import msgspec

ROLLS_KEPT = 12


@dataclass(frozen=True)
class Player:
    id: str  # from the name at joining, so it outlives a new name and an undo
    name: str
    initiative: int | None = None
    extra: bool = False  # a monster or the like: it takes turns, and has no seat


@dataclass(frozen=True)
class Turns:
    whose: str = ""  # a player's id; empty until turns begin
    round: int = 0
    seconds: float = 0  # allowed for each turn; 0 for no limit


@dataclass(frozen=True)
class Counter:
    id: int
    name: str
    value: int = 0
    owner: str = ""  # a name, which need not be a player's; empty for the table's own
    most: int | None = None  # a clock's parts, or the highest that a counter goes
    clock: bool = False
    hidden: bool = False
    relative: bool = False  # it was never given a value, so it holds what has been gained or lost


@dataclass(frozen=True)
class TableNote:
    id: int
    text: str
    private: bool = False
    to: str = ""  # the id of the one player to whom a private note is handed


@dataclass(frozen=True)
class Roll:
    id: int
    notation: str  # or "coin", or "player"
    dice: tuple[int, ...]
    total: int
    dropped: tuple[int, ...] = ()  # places in `dice`
    by: str = ""  # a name
    result: str = ""  # where it is no number: "heads", or the name that was picked
    secret: bool = False


@dataclass(frozen=True)
class Tabletop:
    order: tuple[Player, ...] = ()  # all who take turns
    introduced: bool = False  # the players have been named as such, so a newcomer to the order is a monster
    turns: Turns = Turns()
    counters: Mapping[int, Counter] = field(default_factory=dict)  # by id, oldest first, as are the next two
    notes: Mapping[int, TableNote] = field(default_factory=dict)
    rolls: Mapping[int, Roll] = field(default_factory=dict)  # the last few
    thrown: Mapping[str, int] = field(default_factory=dict)  # how many dice of each kind, so far

    @property
    def players(self) -> tuple[Player, ...]:
        """The people, in turn order."""
        return tuple(each for each in self.order if not each.extra)

    @property
    def current(self) -> Player | None:
        return next((each for each in self.order if each.id == self.turns.whose), None)

    @property
    def at_the_top(self) -> bool:
        """Whether nobody has had a turn yet."""
        return self.turns.round <= 1 and self.current in (None, *self.order[:1])

    def only_players(self) -> "Tabletop":
        """What comes along to a new game."""
        return Tabletop(tuple(replace(each, initiative=None) for each in self.players), self.introduced)

    def public(self) -> "Tabletop":
        return replace(
            self,
            counters={key: each for key, each in self.counters.items() if not each.hidden},
            notes={key: each for key, each in self.notes.items() if not each.private},
            rolls={key: each for key, each in self.rolls.items() if not each.secret},
            thrown={},
        )

    def hides_more_than(self, before: "Tabletop") -> bool:
        """Whether a note or a counter that the table could see is now the game master's alone."""
        shown = before.public()
        return any(each.private and key in shown.notes for key, each in self.notes.items()) or any(
            each.hidden and key in shown.counters for key, each in self.counters.items()
        )

    def with_roll(self, roll: Roll) -> "Tabletop":
        """Secret rolls are counted apart, so that the table's list shows no sign of them."""
        alike = [key for key, each in self.rolls.items() if each.secret == roll.secret]
        stale = alike[: max(0, len(alike) + 1 - ROLLS_KEPT)]
        rolls = {key: each for key, each in self.rolls.items() if key not in stale}
        return replace(self, rolls={**rolls, roll.id: roll})

    def changes_from(self, before: "Tabletop") -> dict[str, Any]:
        """As plain data. Of a mapping it holds only the keys that differ, with None for one that has gone."""
        changes: dict[str, Any] = {}
        for name in (each.name for each in fields(self)):
            old, new = getattr(before, name), getattr(self, name)
            if old == new:
                continue
            if name in _MAPPINGS:
                new = {str(key): new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}
            changes[name] = msgspec.json.decode(msgspec.json.encode(new))
        return changes

    @classmethod
    def after(cls, all_changes: Iterable[Mapping[str, Any]]) -> "Tabletop":
        """From every change in effect, oldest first."""
        plain: dict[str, Any] = {name: {} for name in _MAPPINGS}
        for changes in all_changes:
            for name, value in changes.items():
                if name not in _MAPPINGS:
                    plain[name] = value
                    continue
                for key, each in value.items():
                    if each is None:
                        plain[name].pop(key, None)
                    else:
                        plain[name][key] = each
        return msgspec.convert(plain, cls, str_keys=True)


_MAPPINGS = ("counters", "notes", "rolls", "thrown")


def next_id(taken: Mapping[int, object]) -> int:
    return max(taken, default=0) + 1
