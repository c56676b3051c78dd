"""What any table keeps beside its game: players, turns, rolls, and whatever each tool adds.

It changes by moves in the game's own journal. Each saves only what it changed, so a long campaign's notes are
not written again at every roll.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

import msgspec

ROLLS_KEPT = 12


@dataclass(frozen=True)
class Player:
    id: str  # from the name at joining, so it outlives a new name and an undo
    name: str
    initiative: int | None = None
    extra: bool = False  # a monster or the like: it takes turns, and has no seat
    hidden: bool = False  # a monster of which the table does not know yet
    secret_initiative: bool = False


@dataclass(frozen=True)
class Turns:
    whose: str = ""  # a player's id; empty until turns begin
    round: int = 0
    seconds: float = 0  # allowed for each turn; 0 for no limit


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
    rolls: Mapping[int, Roll] = field(default_factory=dict)  # the last few, by id, oldest first
    thrown: Mapping[str, int] = field(default_factory=dict)  # how many dice of each kind, so far
    kept: Mapping[str, Mapping[int, Any]] = field(default_factory=dict)  # read and changed through a Kept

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
        return self.turns.round <= 1 and self.turns.whose in (
            "",
            *(each.id for each in self.public().order[:1]),
        )

    def only_players(self) -> "Tabletop":
        """What comes along to a new game."""
        return Tabletop(
            tuple(replace(each, initiative=None, secret_initiative=False) for each in self.players),
            self.introduced,
        )

    def public(self) -> "Tabletop":
        return self._public

    @cached_property
    def _public(self) -> "Tabletop":
        return replace(
            self,
            order=tuple(
                replace(each, initiative=None, secret_initiative=False) if each.secret_initiative else each
                for each in self.order
                if not each.hidden
            ),
            rolls={key: each for key, each in self.rolls.items() if not each.secret},
            thrown={},
            kept={name: shown for name, each in self.kept.items() if (shown := _KINDS[name].public(each))},
        )

    def hides_more_than(self, before: "Tabletop") -> bool:
        """Whether something that the table could see is now the game master's alone."""
        shown = self.public().kept
        hidden = {each.id for each in self.order if each.hidden}
        return any(each.id in hidden for each in before.public().order) or any(
            (things.keys() & self.kept.get(name, {}).keys()) - shown.get(name, {}).keys()
            for name, things in before.public().kept.items()
        )

    def with_roll(self, roll: Roll) -> "Tabletop":
        """Secret rolls are counted apart, so that the table's list shows no sign of them."""
        alike = [key for key, each in self.rolls.items() if each.secret == roll.secret]
        stale = alike[: max(0, len(alike) + 1 - ROLLS_KEPT)]
        rolls = {key: each for key, each in self.rolls.items() if key not in stale}
        return replace(self, rolls={**rolls, roll.id: roll})

    def changes_from(self, before: "Tabletop") -> dict[str, Any]:
        """As plain data. Of a mapping it holds only the keys that differ, with None for one that has gone."""
        changes = {
            name: getattr(self, name) for name in _WHOLE if getattr(self, name) != getattr(before, name)
        }
        old, new = before._mappings(), self._mappings()
        for name in old | new:
            if differing := _differing(old.get(name, {}), new.get(name, {})):
                changes[name] = differing
        return dict(msgspec.json.decode(msgspec.json.encode(changes)))

    def _mappings(self) -> dict[str, Mapping[Any, Any]]:
        return {"rolls": self.rolls, "thrown": self.thrown, **self.kept}

    @classmethod
    def after(cls, all_changes: Iterable[Mapping[str, Any]]) -> "Tabletop":
        """From every change in effect, oldest first."""
        plain: dict[str, Any] = {}
        for changes in all_changes:
            for name, value in changes.items():
                if name in _WHOLE:
                    plain[name] = value
                    continue
                mapping = plain.setdefault(name, {})
                for key, each in value.items():
                    if each is None:
                        mapping.pop(key, None)
                    else:
                        mapping[key] = each
        kept = {name: kind.read(plain[name]) for name, kind in _KINDS.items() if plain.get(name)}
        return replace(msgspec.convert(plain, cls, str_keys=True), kept=kept)


_WHOLE = ("order", "introduced", "turns")  # saved whole whenever they change


def _differing(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> dict[str, Any]:
    if old is new:
        return {}
    changed = {key: each for key, each in new.items() if (was := old.get(key)) is not each and was != each}
    return {str(key): changed.get(key) for key in (*changed, *(old.keys() - new.keys()))}


class _Thing(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=_Thing)


class Kept(Generic[T]):
    """A kind of thing that a tool keeps on the tabletop: frozen dataclasses, saved under this name.

    They are undone with their moves, and the hidden ones are missing from `Tabletop.public`.
    """

    def __init__(self, name: str, kind: type[T], is_hidden: Callable[[T], bool]) -> None:
        self._name, self._kind, self._is_hidden = name, kind, is_hidden
        self._last_shown: tuple[Mapping[int, T], Mapping[int, T]] = {}, {}
        _KINDS[name] = self

    def on(self, tabletop: Tabletop) -> Mapping[int, T]:
        """By id, oldest first."""
        return tabletop.kept.get(self._name, {})

    def put(self, tabletop: Tabletop, *things: T) -> Tabletop:
        return self._with(tabletop, {**self.on(tabletop), **{each.id: each for each in things}})

    def remove(self, tabletop: Tabletop, *things: T) -> Tabletop:
        gone = {each.id for each in things}
        return self._with(tabletop, {key: each for key, each in self.on(tabletop).items() if key not in gone})

    def _with(self, tabletop: Tabletop, things: Mapping[int, T]) -> Tabletop:
        kept = {**tabletop.kept, self._name: things}
        return replace(tabletop, kept={name: each for name, each in kept.items() if each})

    def public(self, things: Mapping[int, T]) -> Mapping[int, T]:
        """Most moves leave most kinds as they were, so the last answer is kept."""
        whole, shown = self._last_shown
        if things is not whole:
            shown = {key: each for key, each in things.items() if not self._is_hidden(each)}
            shown = things if len(shown) == len(things) else shown
            self._last_shown = things, shown
        return shown

    def read(self, plain: Mapping[str, Any]) -> Mapping[int, T]:
        return {int(key): msgspec.convert(each, self._kind) for key, each in plain.items()}


_KINDS: dict[str, Kept[Any]] = {}


def next_id(taken: Mapping[int, object]) -> int:
    return max([0, *taken]) + 1
