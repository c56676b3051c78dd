"""Builds what each audience is sent, and carries out taps against what was offered."""

import logging
import secrets
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

import msgspec

from companion.engine.view import Audience, Note, View
from companion.screen import seat_view, stage
from companion.screen.access import Access
from companion.screen.address import Address
from companion.screen.gm_page import GmPage
from companion.screen.hub import Edition, Parts, Tap
from companion.screen.offers import Ask, Json, Offers
from companion.screen.play_tab import main_button
from companion.screen.players import seat_requests
from companion.screen.seating import Seating, SeatingPlan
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
        self,
        ask: Ask,
        address: Address,
        access: Access,
        seating: Seating,
        voices: Callable[[], Sequence[str]],
    ) -> None:
        self._ask, self._address, self._access, self._voices = ask, address, access, voices
        self._timers = stage.TimerFaces()
        self._seating = seating
        self._offers, self._seat_offers = Offers(ask, 0), dict[str, Offers]()
        self._run = secrets.token_hex(6)
        self._surroundings: tuple[object, Surroundings] | None = None

    def seen(self, position: int) -> str:
        """Changes whenever a button could come to mean something else, and at every restart."""
        return f"{self._run}-{position}"

    def take(self, tap: Tap, player: str | None) -> Json:
        """`player` is the phone of one who is not the GM. Raises CompanionError with what to tell them."""
        offers = self._offers
        if player is not None:
            offers = self._seat_offers.get(self._seating.seat_of(player)) or Offers(self._ask, 0)
        return offers.take(tap.offer, tap.values, tap.seen == self.seen(offers.position), tap.confirmed)

    def build(
        self, snapshot: Snapshot, clock_offset: float, watching: tuple[Audience, ...], plan: SeatingPlan
    ) -> Edition:
        """Never raises: a page that cannot be drawn says so, and the game goes on by voice."""
        public, built = snapshot.for_the_table(), dict[Audience, Parts]()
        if not watching:
            return Edition()
        try:
            assert public.view is not None and snapshot.private is not None
            built[Audience.TABLE] = parts = _encoded(
                table=stage.scene(public, public.view),
                timers=self._timers(public, clock_offset),
                texts=stage.texts(public),
                caption=stage.caption(public),
                seats=seat_view.on_offer(public, plan),
                seat=None,
            )
            own = self._seats(public, snapshot.private, plan)
            if Audience.GM in watching:
                built[Audience.GM] = {
                    **parts,
                    **self._private(snapshot, snapshot.private, public.view, watching, plan),
                }
        except Exception as error:
            log_fault("the page could not be drawn", error)
            table = {**_UNDRAWN, "alerts": stage.alerts(public), "panels": []}
            undrawn = _encoded(table=table, texts=[], caption={"said": ""}, seat=None)
            return Edition({audience: built.get(audience, undrawn) for audience in watching})
        return Edition(built, own)

    def _seats(self, public: Snapshot, private: Private, plan: SeatingPlan) -> dict[str, Parts]:
        """Each is built from the table's snapshot and that seat's own share, so it can hold no other's."""
        seats = {seat.id: seat for seat in private.seats}
        offers = {seat: Offers(self._ask, public.position) for seat in plan.phones}
        shown = {
            phone: seat_view.seated(public, seats[seat], offers[seat], private.game.number)
            for seat, phone in plan.phones.items()
        }
        for asking in (*plan.asking, *plan.turned_down):
            state = "waiting" if asking in plan.asking else "refused" if asking.refused else "unanswered"
            wanted = {"name": seats[asking.seat].name, "number": asking.number, "state": state}
            shown[asking.phone] = {**shown.get(asking.phone, {}), "asking": wanted}
        self._seat_offers = offers
        return {phone: _encoded(seat=part) for phone, part in shown.items()}

    def _private(
        self,
        snapshot: Snapshot,
        private: Private,
        public: View,
        watching: tuple[Audience, ...],
        plan: SeatingPlan,
    ) -> Parts:
        game = private.game
        view = game.pack.game.view(game.play.state, Audience.GM, snapshot.untold)
        notes = [panel for panel in view.panels if isinstance(panel, Note) and panel not in public.panels]
        board = replace(view, panels=[panel for panel in view.panels if panel not in notes])
        offers = Offers(self._ask, snapshot.position)
        surroundings = self._surroundings_now(private, watching)
        gm_page = GmPage(snapshot, private, view, offers, surroundings, self._seating, plan)
        filled = tabs(gm_page)
        parts = _encoded(
            seen=self.seen(snapshot.position),
            table=stage.scene(replace(snapshot, tabletop=private.tabletop), board),
            main=main_button(gm_page),
            requests=[*seat_requests(gm_page), *chain.from_iterable(gm_page.panels("dock").values())],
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
