"""Where the page puts what each tool's `panel.py` gives it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from companion.engine.tabletop import Tabletop
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Offers
from companion.session.snapshot import Seat
from companion.tools import exported


@dataclass(frozen=True)
class Controls:
    """The blocks of the Play tab, by how soon they are wanted. What is put away is under More."""

    in_use: Sequence[Json] = ()
    at_hand: Sequence[Json] = ()
    put_away: Sequence[Json] = ()


@dataclass(frozen=True)
class ToolPanel:
    """A tool's `panel.py` exports one as `PANEL`. Each tabletop holds only what its audience may see."""

    board: Callable[[Tabletop], Iterable[Json]] = lambda tabletop: ()
    play: Callable[[GmPage], Controls] = lambda gm_page: Controls()
    main: Callable[[GmPage], Json | None] = lambda gm_page: None  # where the game has no moves of its own
    seat: Callable[[Tabletop, Seat, Offers], Iterable[Json]] = lambda tabletop, seat, offers: ()
    tabs: Mapping[str, Callable[[GmPage], list[Json]]] = field(default_factory=dict)


@cache
def _panels() -> tuple[ToolPanel, ...]:
    return tuple(exported("panel", "PANEL"))


def board(tabletop: Tabletop) -> list[Json]:
    return [each for panel in _panels() for each in panel.board(tabletop)]


def in_seat(tabletop: Tabletop, seat: Seat, offers: Offers) -> list[Json]:
    return [each for panel in reversed(_panels()) for each in panel.seat(tabletop, seat, offers)]


def in_tab(name: str, gm_page: GmPage) -> list[Json]:
    return [each for panel in _panels() if name in panel.tabs for each in panel.tabs[name](gm_page)]


def main_button(gm_page: GmPage) -> Json | None:
    return next(filter(None, (panel.main(gm_page) for panel in _panels() if gm_page.playing)), None)


def controls(gm_page: GmPage) -> Controls:
    found = [panel.play(gm_page) for panel in _panels() if gm_page.playing]
    return Controls(
        [block for each in found for block in each.in_use],
        [block for each in found for block in each.at_hand],
        [block for each in found for block in each.put_away],
    )
