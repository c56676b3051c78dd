"""The players on the game master's page: their seats, and handing one of them a text."""

from collections.abc import Iterator
from functools import partial

from companion.engine.command import Command
from companion.engine.tabletop import Player
from companion.screen import blocks, seat_view
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Offers, Values
from companion.screen.seating import Asking
from companion.session.inputs import Given
from companion.session.panels import Blank

LONGEST_NOTE = 10_000


def seat_requests(gm_page: GmPage) -> Iterator[Json]:
    names = {seat.id: seat.name for seat in gm_page.private.seats}

    def answer(asking: Asking, allowed: bool, _: Values) -> Json:
        gm_page.seating.answer(asking, allowed)
        return {}

    for asking in gm_page.plan.asking:
        held = ", which another phone has" * (asking.seat in gm_page.plan.phones)
        yield blocks.text(f"Phone {asking.number} asks for {names[asking.seat]}’s seat{held}.", "asking")
        yield from blocks.buttons(
            [
                gm_page.offers.action(label, partial(answer, asking, allowed), about=asking.until)
                for label, allowed in (
                    (f"Give it to {asking.number}", True),
                    (f"Refuse {asking.number}", False),
                )
            ],
            look="compact",
        )


def seat_sheet(gm_page: GmPage, player: Player, offers: Offers) -> list[Json]:
    seat = next(each for each in gm_page.private.seats if each.id == player.id)
    secrets = seat_view.secrets(gm_page.snapshot, seat)

    def hand(text: str) -> Json:
        offers.send(Given(Command("add_note", {"text": text, "private": 1, "to": seat.id})), lasting=True)
        return {"told": f"Handed to {seat.name} alone. To take it back, remove it under Notes."}

    def lend(_: Values) -> Json:
        gm_page.seating.lend(seat.id)
        return {"sheet": f"For {seat.name} alone", "lend": True, "blocks": list(map(blocks.panel, secrets))}

    def free(_: Values) -> Json:
        gm_page.seating.free(seat.id)
        return {"told": f"{seat.name}’s seat is free."}

    def handout(note: Json) -> Json:
        text = "\n\n".join([note["title"], *note["paragraphs"], *note["text"]])
        return offers.action(f"Hand over “{note['title']}”", lambda _: hand(text))

    text = Blank("text", f"A text for {seat.name} alone", longest=LONGEST_NOTE, lines=4)
    moment = gm_page.view.moment
    buttons = [
        *map(handout, gm_page.notes(moment.handouts) if moment else ()),
        *([offers.action(f"Show {seat.name} their seat on this phone", lend)] if secrets else []),
        *([offers.action("Take the seat from its phone", free)] if seat.id in gm_page.plan.phones else []),
    ]
    handing = offers.action("Hand it over", lambda values: hand(str(values["text"])), [text])
    return [blocks.form(handing, "Hand it over"), *blocks.buttons(buttons)]
