"""The players on the game master's page: their order, their seats, and handing one of them a text."""

from collections.abc import Iterator
from functools import partial

from companion.engine.command import Command
from companion.engine.tabletop import Player
from companion.screen import blocks, seat_view
from companion.screen.desk import Desk
from companion.screen.offers import Json, Offers, Values
from companion.screen.seating import Asking
from companion.session.inputs import Given
from companion.session.panels import Blank

LONGEST_NOTE = 10_000
_LONGEST_NAME = 40


def seat_requests(desk: Desk) -> Iterator[Json]:
    names = {seat.id: seat.name for seat in desk.private.seats}

    def answer(asking: Asking, allowed: bool, _: Values) -> Json:
        desk.seating.answer(asking, allowed)
        return {}

    for asking in desk.plan.asking:
        held = ", which another phone has" * (asking.seat in desk.plan.phones)
        yield blocks.text(f"Phone {asking.number} asks for {names[asking.seat]}’s seat{held}.", "asking")
        yield from blocks.buttons(
            [
                desk.offers.action(label, partial(answer, asking, allowed), about=asking.until)
                for label, allowed in (
                    (f"Give it to {asking.number}", True),
                    (f"Refuse {asking.number}", False),
                )
            ],
            look="compact",
        )


def players(desk: Desk) -> list[Json]:
    table, offers = desk.private.tabletop, desk.offers
    names = Blank("names", "Names, with commas between", longest=1000)
    kind = Blank("extra", "They are", [(0, "Players"), (1, "Monsters or others, with no seat")], 0)
    first = {"player": table.order[0].id} if table.order else {}
    turns = [
        desk.button(Command("end_turns"), "Stop taking turns")
        if table.current
        else desk.button(Command("give_turn", first), "Begin taking turns"),
        desk.button(Command("roll_initiative"), "Roll initiative"),
        desk.button(Command("pick_player"), "Pick a player", lasting=True),
    ]
    seconds = f"{table.turns.seconds:g}s" if table.turns.seconds else ""
    length = Blank("length", "Time for each turn, such as 90s. Empty for none", value=seconds, longest=40)
    timed = blocks.form(
        offers.command("Set the time", Command("set_turn_time"), [length], True), "Set the time"
    )
    return [
        *blocks.listing([_row(desk, each) for each in table.order]),
        *blocks.buttons(turns if table.order else []),
        blocks.form(offers.command("Add", Command("add_players"), [names, kind], lasting=True), "Add"),
        *([timed] if table.order else []),
    ]


def _row(desk: Desk, player: Player) -> Json:
    name = player.name
    details = [
        "" if player.initiative is None else f"initiative {player.initiative}",
        "on a phone" * (player.id in desk.plan.phones),
    ]

    def sheet(label: str, short: str, title: str, content: partial[list[Json]]) -> Json:
        return {**desk.offers.sheet(label, title, content, about=player.id), "short": short}

    seat = sheet(f"Seat of {name}", "Seat", f"{name}’s seat", partial(_seat, desk, player))
    edit = sheet(f"Edit {name}", "Edit", name, partial(_edit, desk, player))
    return blocks.row(name, ", ".join(filter(None, details)), [edit] if player.extra else [seat, edit])


def _edit(desk: Desk, player: Player, offers: Offers) -> list[Json]:
    def command(label: str, intent: str, *blanks: Blank, **slots: int) -> Json:
        return offers.command(label, Command(intent, {"player": player.id, **slots}), blanks, lasting=True)

    order = desk.private.tabletop.order
    initiative = "" if player.initiative is None else player.initiative
    moves = [
        command("Their turn", "give_turn"),
        *([command("Earlier", "move_player", by=-1)] if player != order[0] else []),
        *([command("Later", "move_player", by=1)] if player != order[-1] else []),
    ]
    forms = [
        command("Set", "set_initiative", Blank("initiative", "Initiative", value=initiative, longest=12)),
        command("Rename", "rename_player", Blank("name", "Name", value=player.name, longest=_LONGEST_NAME)),
    ]
    return [
        *blocks.buttons(moves, look="compact"),
        *(blocks.one_line(each) for each in forms),
        *blocks.buttons([command("Remove from the table", "remove_player")], look="minor"),
    ]


def _seat(desk: Desk, player: Player, offers: Offers) -> list[Json]:
    seat = next(each for each in desk.private.seats if each.id == player.id)
    secrets = seat_view.secrets(desk.snapshot, seat)

    def hand(text: str) -> Json:
        offers.send(Given(Command("add_note", {"text": text, "private": 1, "to": seat.id})), lasting=True)
        return {"told": f"Handed to {seat.name} alone. To take it back, remove it under Notes."}

    def lend(_: Values) -> Json:
        return {"sheet": f"For {seat.name} alone", "lend": True, "blocks": list(map(blocks.panel, secrets))}

    def free(_: Values) -> Json:
        desk.seating.free(seat.id)
        return {"told": f"{seat.name}’s seat is free."}

    def handout(note: Json) -> Json:
        text = "\n\n".join([note["title"], *note["paragraphs"], *note["text"]])
        return offers.action(f"Hand over “{note['title']}”", lambda _: hand(text))

    text = Blank("text", f"A text for {seat.name} alone", longest=LONGEST_NOTE, lines=4)
    moment = desk.view.moment
    buttons = [
        *map(handout, desk.notes(moment.handouts) if moment else ()),
        *([offers.action(f"Show {seat.name} their seat on this phone", lend)] if secrets else []),
        *([offers.action("Take the seat from its phone", free)] if seat.id in desk.plan.phones else []),
    ]
    handing = offers.action("Hand it over", lambda values: hand(str(values["text"])), [text])
    return [blocks.form(handing, "Hand it over"), *blocks.buttons(buttons)]
