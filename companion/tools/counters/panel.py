"""The controls of clocks and counters, on the game master's page and in each seat."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.engine.command import Command
from companion.engine.tabletop import Tabletop
from companion.errors import CompanionError
from companion.screen import blocks
from companion.screen.desk import Desk
from companion.screen.offers import Json, Offers, Values, capital
from companion.screen.tools import Controls, ToolPanel
from companion.session.inputs import Given
from companion.session.panels import Blank
from companion.session.snapshot import Seat
from companion.tools.counters.state import COUNTERS, Counter

_LONGEST_NAME = 40
_PARTS = (2, 3, 4, 5, 6, 8, 10, 12)
_WHO_SEES = Blank("hidden", "Shown to", [(0, "The table"), (1, "Only me")], 0)


def counter_rows(offers: Offers, counters: Sequence[Counter], *, gm: bool) -> list[Json]:
    rows = [_row(offers, each, gm) for each in counters]
    return [{"kind": "tallies", "tallies": rows}] if rows else []


def _row(offers: Offers, counter: Counter, gm: bool) -> Json:
    title = _title(counter)

    def step(label: str, short: str, by: int) -> Json:
        command = Command("change_counter", {"id": counter.id, "by": by})
        return {**offers.command(f"{title}: {label}", command, lasting=True), "short": short}

    return {
        **tally(counter),
        "label": label_of(counter) if gm else counter.name.capitalize(),
        "open": offers.sheet(title, title, partial(_sheet, counter, gm), about=counter.id),
        "steps": [step("one less", "−", -1), step("one more", "+", 1)],
    }


def _sheet(counter: Counter, gm: bool, offers: Offers) -> list[Json]:
    this = {"id": counter.id}

    def change(values: Values) -> Json:
        number, how = whole_number(values["number"]), values["how"]
        command = (
            Command("put_counter", {**this, "value": number})
            if how == "set"
            else Command("change_counter", {**this, "by": -number if how == "lose" else number})
        )
        return offers.send(Given(command), lasting=True)

    how = Blank("how", "Change", [("lose", "Lose"), ("gain", "Gain"), ("set", "Set to")])
    amount = {
        "kind": "amount",
        **offers.action("Change", change, [Blank("number", "How many", longest=12), how]),
    }
    if not gm:
        return [amount]
    hide = Command("hide_counter", {**this, "hidden": int(not counter.hidden)})
    buttons = [
        offers.command("Show to the table" if counter.hidden else "Hide from the table", hide, lasting=True),
        offers.command("Remove", Command("remove_counter", this), lasting=True),
    ]
    name = Blank("name", "Name", value=counter.name, longest=_LONGEST_NAME)
    rename = offers.command("Rename", Command("edit_counter", this), [name], lasting=True)
    return [amount, blocks.one_line(rename), *blocks.buttons(buttons, look="minor")]


def whole_number(typed: str | int) -> int:
    try:
        return int(str(typed).replace("−", "-"))
    except ValueError:
        raise CompanionError(f"“{typed}” is not a whole number." if typed else "Give a number.") from None


def new_counters(offers: Offers, table: Tabletop) -> list[Json]:
    clock = [
        Blank("name", "The clock’s name", longest=_LONGEST_NAME),
        Blank("parts", "Parts", [(each, str(each)) for each in _PARTS], 6),
        _WHO_SEES,
    ]
    counter = [
        Blank("name", "The counter’s name, such as hit points", longest=_LONGEST_NAME),
        Blank("owner", "Whose", [("", "The table’s"), *((each.name, each.name) for each in table.order)]),
        Blank("value", "Starts at: 12, or 12/20 to give a most", value="0", longest=12),
        _WHO_SEES,
    ]
    return [
        blocks.form(offers.command(label, Command(intent), blanks, lasting=True), label)
        for label, intent, blanks in (
            ("Start a clock", "new_clock", clock),
            ("Add a counter", "new_counter", counter),
        )
    ]


def by_owner(tabletop: Tabletop) -> list[Counter]:
    """Clocks, then the table's own counters, then each owner's together."""
    counters = COUNTERS.on(tabletop).values()
    owners = {owner: place for place, owner in enumerate(dict.fromkeys(["", *(c.owner for c in counters)]))}
    return sorted(counters, key=lambda each: (not each.clock, owners[each.owner]))


def _title(counter: Counter) -> str:
    return capital(f"{counter.owner}’s {counter.name}" if counter.owner else counter.name)


def label_of(counter: Counter) -> str:
    return _title(counter) + " (hidden)" * counter.hidden


def tally(counter: Counter) -> Json:
    number = f"{counter.value:+}" if counter.relative and counter.value else str(counter.value)
    return {
        "label": label_of(counter),
        "value": number.replace("-", "−") + (f" of {counter.most}" if counter.most else ""),
        "filled": counter.value,
        "parts": counter.most if counter.clock else 0,
    }


def _board(tabletop: Tabletop) -> Iterator[Json]:
    counters = by_owner(tabletop)
    if clocks := [tally(each) for each in counters if each.clock]:
        yield {"kind": "clocks", "title": "Clocks", "clocks": clocks}
    if rows := [[label_of(each), tally(each)["value"]] for each in counters if not each.clock]:
        yield {"kind": "rows", "title": "Counters", "rows": rows}


def _play(desk: Desk) -> Controls:
    table, offers = desk.private.tabletop, desk.offers
    rows = counter_rows(offers, by_owner(table), gm=True)
    making = blocks.fold("A new clock or counter", new_counters(offers, table))
    return Controls(rows, put_away=making) if desk.game.pack.game.moves else Controls(rows, making)


def _seat(tabletop: Tabletop, seat: Seat, offers: Offers) -> list[Json]:
    own = [each for each in by_owner(tabletop) if each.owner.casefold() == seat.name.casefold()]
    return counter_rows(offers, own, gm=False)


PANEL = ToolPanel(board=_board, play=_play, seat=_seat)
