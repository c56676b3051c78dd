"""What a tool keeps for a creature, such as its counters or its conditions."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from companion.engine.tabletop import Kept, Tabletop
from companion.tools.slots import folded

_INDEXES_KEPT = 4  # before and after a move, with and without what is hidden


class _Belonging(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def owner(self) -> str: ...


T = TypeVar("T", bound=_Belonging)


class Owned(Kept[T]):
    _indexes: Sequence[tuple[Mapping[int, T], Mapping[str, Sequence[T]]]] = ()

    def of(self, tabletop: Tabletop, owner: str) -> Sequence[T]:
        return self.by_owner(tabletop).get(folded(owner), ())

    def by_owner(self, tabletop: Tabletop) -> Mapping[str, Sequence[T]]:
        """By folded name. A move asks many times, so that a large fight would be slow without the index."""
        if not (things := self.on(tabletop)):
            return {}
        if known := next((index for indexed, index in self._indexes if indexed is things), None):
            return known
        index: dict[str, list[T]] = {}
        for each in things.values():
            index.setdefault(folded(each.owner), []).append(each)
        self._indexes = [(things, index), *self._indexes[: _INDEXES_KEPT - 1]]
        return index
