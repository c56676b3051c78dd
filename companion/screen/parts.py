"""Builds what each audience is sent, and carries out taps against what the GM was offered."""

import logging
import secrets
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from companion.engine.view import Audience, Note, View
from companion.screen import stage
from companion.screen.access import Access
from companion.screen.address import Address
from companion.screen.desk import Desk
from companion.screen.hub import Parts, Tap
from companion.screen.offers import Ask, Json, Offers
from companion.screen.play_tab import main_button
from companion.screen.surroundings import Surroundings
from companion.screen.tabs import tabs
from companion.session.inputs import ShowSaves
from companion.session.snapshot import Private, Snapshot

_UNDRAWN = {
    "title": "Table companion",
    "step": "This step cannot be shown",
    "turn": "The game goes on by voice.",
}

log = logging.getLogger(__name__)


class PartsBuilder:
    def __init__(
        self, ask: Ask, address: Address, access: Access, voices: Callable[[], Sequence[str]]
    ) -> None:
        self._ask, self._address, self._access, self._voices = ask, address, access, voices
        self._timers = stage.TimerFaces()
        self._offers = Offers(ask, 0)
        self._run = secrets.token_hex(6)
        self._surroundings: tuple[object, Surroundings] | None = None

    def seen(self, position: int) -> str:
        """Changes whenever a button could come to mean something else, and at every restart."""
        return f"{self._run}-{position}"

    def take(self, tap: Tap) -> Json:
        """Raises CompanionError with what the GM should be told."""
        offers = self._offers
        return offers.take(tap.offer, tap.values, tap.seen == self.seen(offers.position), tap.confirmed)

    def build(
        self, snapshot: Snapshot, clock_offset: float, watching: tuple[Audience, ...]
    ) -> dict[Audience, Parts]:
        """Never raises: a page that cannot be drawn says so, and the game goes on by voice."""
        public, built = snapshot.for_the_table(), dict[Audience, Parts]()
        if not watching:
            return built
        try:
            assert public.view is not None and snapshot.private is not None
            built[Audience.TABLE] = parts = _encoded(
                table=stage.scene(public, public.view),
                timers=self._timers(public, clock_offset),
                texts=stage.texts(public),
                caption=stage.caption(public),
            )
            if Audience.GM in watching:
                built[Audience.GM] = {
                    **parts,
                    **self._private(snapshot, snapshot.private, public.view, watching),
                }
        except Exception as error:
            log_fault("the page could not be drawn", error)
            undrawn = _encoded(table={**_UNDRAWN, "alerts": stage.alerts(public), "panels": []})
            return {audience: built.get(audience, undrawn) for audience in watching}
        return built

    def _private(
        self, snapshot: Snapshot, private: Private, public: View, watching: tuple[Audience, ...]
    ) -> Parts:
        game = private.game
        view = game.pack.game.view(game.play.state, Audience.GM, snapshot.untold)
        notes = [panel for panel in view.panels if isinstance(panel, Note) and panel not in public.panels]
        board = replace(view, panels=[panel for panel in view.panels if panel not in notes])
        offers = Offers(self._ask, snapshot.position)
        desk = Desk(snapshot, private, view, offers, self._surroundings_now(private, watching))
        filled = tabs(desk)
        parts = _encoded(
            seen=self.seen(snapshot.position),
            table=stage.scene(snapshot, board),
            main=main_button(desk),
            tabs=list(filled),
            **{f"tab {name}": blocks for name, blocks in filled.items()},
        )
        self._offers = offers
        return parts

    def _surroundings_now(self, private: Private, watching: tuple[Audience, ...]) -> Surroundings:
        key = self._access.table_key
        occasion = (key, watching.count(Audience.GM), private.game.texts)
        if self._surroundings is None:
            self._ask(ShowSaves())
        if self._surroundings is None or self._surroundings[0] != occasion:
            self._surroundings = occasion, Surroundings.look(self._address, key, self._voices())
        return replace(self._surroundings[1], watching=watching)


def log_fault(what: str, error: Exception) -> None:
    """Only the place is logged, since the error's own words could quote a secret."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    log.error("%s: %s in %s, line %s", what, type(error).__name__, frame.filename, frame.lineno)


def _encoded(**parts: object) -> Parts:
    return {name: msgspec.json.encode(part) for name, part in parts.items()}
