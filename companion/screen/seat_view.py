"""A player's seat: their own counters and dice, and what has been dealt or handed to them alone."""

from collections.abc import Iterator

from companion.engine.view import Buttons, Form, Note
from companion.screen import blocks, tools
from companion.screen.offers import Json, Offers
from companion.screen.panels import Wording
from companion.screen.seating import SeatingPlan
from companion.session.snapshot import Seat, Snapshot


def on_offer(public: Snapshot, plan: SeatingPlan) -> list[Json]:
    return [
        {"id": player.id, "name": player.name, "taken": player.id in plan.phones}
        for player in public.tabletop.players
        if not public.stopped
    ]


def secrets(public: Snapshot, seat: Seat, game: int = 0) -> list[Json]:
    words = Wording(public.replies)
    return [
        {
            **words.board(panel),
            "edition": isinstance(panel, Note) and panel.edition and f"{game} {panel.edition}",
        }
        for panel in seat.panels
        if not isinstance(panel, Form | Buttons)
    ]


def _own_moves(public: Snapshot, seat: Seat, offers: Offers) -> Iterator[Json]:
    words = Wording(public.replies)
    for group in (panel for panel in seat.panels if isinstance(panel, Buttons)):
        buttons = [offers.command(words(each.label), each.command, lasting=True) for each in group.buttons]
        title = words(group.title)
        yield from blocks.buttons(buttons, title, "compact") or [blocks.text(title)] * bool(title)


def seated(public: Snapshot, seat: Seat, offers: Offers, game: int) -> Json:
    """Whatever made someone stop the game does not stay on their screen."""
    if public.stopped:
        return {"name": seat.name}
    table = public.tabletop
    controls = [*_own_moves(public, seat, offers), *tools.in_seat(table, seat, offers)]
    return {
        "name": seat.name,
        "my_turn": table.turns.whose == seat.id,
        "secrets": secrets(public, seat, game),
        "blocks": [] if public.ended else controls,
    }
