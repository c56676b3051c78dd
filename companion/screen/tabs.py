"""The GM's tabs, in order. A tab with nothing in it is left out, and several entries can fill one tab."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.screen.gm_page import GmPage
from companion.screen.meditate_tab import meditate_tab
from companion.screen.offers import Json
from companion.screen.play_tab import play_tab
from companion.screen.record import amend_tab, game_notes, record
from companion.screen.setup_tab import setup_tab
from companion.screen.tools import in_tab

_TABS: Sequence[tuple[str, Callable[[GmPage], list[Json]]]] = (
    ("Play", play_tab),
    ("Notes", game_notes),
    ("Notes", partial(in_tab, "Notes")),
    ("Notes", record),
    ("Amend", amend_tab),
    ("Meditate", meditate_tab),
    ("Set up", setup_tab),
)


def tabs(gm_page: GmPage) -> dict[str, list[Json]]:
    filled: dict[str, list[Json]] = {
        "Play": [],
        "Table": [],
    }  # the page fills Table with the table's own view
    for name, build in _TABS:
        if found := build(gm_page):
            filled.setdefault(name, []).extend(found)
    return filled
