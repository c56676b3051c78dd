"""The controls of clocks and counters, on the game master's page and in each seat."""

from collections.abc import Sequence
from functools import partial

from companion.engine.command import Command
from companion.engine.tabletop import Counter, Tabletop
from companion.errors import CompanionError
from companion.screen import blocks, tabletop
from companion.screen.offers import Json, Offers, Values
from companion.session.inputs import Given
from companion.session.panels import Blank

_LONGEST_NAME = 40
_PARTS = (2, 3, 4, 5, 6, 8, 10, 12)
_WHO_SEES = Blank("hidden", "Shown to", [(0, "The table"), (1, "Only me")], 0)


def counter_rows(offers: Offers, counters: Sequence[Counter], *, gm: bool) -> list[Json]:
    rows = [_row(offers, each, gm) for each in counters]
    return [{"kind": "tallies", "tallies": rows}] if rows else []


def _row(offers: Offers, counter: Counter, gm: bool) -> Json:
    title = tabletop.title(counter)

    def step(label: str, short: str, by: int) -> Json:
        command = Command("change_counter", {"id": counter.id, "by": by})
        return {**offers.command(f"{title}: {label}", command, lasting=True), "short": short}

    return {
        **tabletop.tally(counter),
        "label": tabletop.label(counter) if gm else counter.name.capitalize(),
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
