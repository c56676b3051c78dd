"""The controls of clocks and counters, on the game master's page and in each seat."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from companion.engine.command import Command, Slots
from companion.engine.tabletop import Tabletop
from companion.screen import blocks
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Offers, Values, capital
from companion.screen.tools import Controls, ToolPanel
from companion.session.inputs import Given
from companion.session.panels import Blank, Choices
from companion.session.snapshot import Seat
from companion.tools import creatures
from companion.tools.counters.state import ARMOUR, COUNTERS, PURSE, TEMPORARY, Counter, owned_by
from companion.tools.slots import LONGEST_NAME

LONGEST_NUMBER = 24
WHO_SEES = Blank("secret", "Shown to", [(0, "The table"), (1, "Only me")], 0)
_PARTS = (2, 3, 4, 5, 6, 8, 10, 12)
_HOW_MANY = Blank("amount", "How many", longest=LONGEST_NUMBER)


def counter_rows(offers: Offers, counters: Sequence[Counter], *, gm: bool) -> list[Json]:
    rows = [_row(offers, each, gm) for each in counters]
    return [{"kind": "tallies", "tallies": rows}] if rows else []


def _row(offers: Offers, counter: Counter, gm: bool) -> Json:
    title = _title(counter)
    return {
        **tally(counter),
        "label": _label(counter) if gm else counter.name.capitalize(),
        "open": offers.sheet(title, title, partial(_sheet, counter, gm), about=counter.id),
        "steps": steps(offers, counter),
    }


def steps(offers: Offers, counter: Counter) -> list[Json]:
    def step(label: str, short: str, by: int) -> Json:
        command = Command("change_counter", {"id": counter.id, "by": by})
        return {**offers.command(f"{_title(counter)}: {label}", command, lasting=True), "short": short}

    return [step("one less", "−", -1), step("one more", "+", 1)]


def amount_form(offers: Offers, whose: Slots, more_ways: Mapping[str, Command] = {}) -> Json:
    """A number, and a button for each thing that can be done with it."""
    ways = {
        "Lose": Command("lose", whose),
        "Gain": Command("gain", whose),
        "Set to": Command("put_counter", whose),
        **more_ways,
    }

    def change(values: Values) -> Json:
        command = ways[str(values["how"])]
        slot = "value" if command.intent == "put_counter" else "amount"
        return offers.send(Given(command.with_slots(quiet=1, **{slot: values["amount"]})), lasting=True)

    how = Blank("how", "Change", [(way, way) for way in ways])
    return {"kind": "amount", **offers.action("Change", change, [_HOW_MANY, how])}


def _sheet(counter: Counter, gm: bool, offers: Offers) -> list[Json]:
    amount = amount_form(offers, {"id": counter.id})
    if counter.of_the_game or not gm:
        return [amount]
    name = Blank("name", "Name", value=counter.name, longest=LONGEST_NAME)
    rename = offers.command("Rename", Command("edit_counter", {"id": counter.id}), [name], lasting=True)
    return [amount, blocks.one_line(rename), *blocks.buttons(keeping(offers, counter), look="minor")]


def keeping(offers: Offers, counter: Counter, what: str = "") -> list[Json]:
    this = {"id": counter.id}
    label = f"Show {what} to the table" if counter.hidden else f"Hide {what} from the table"
    commands = {
        label: Command("hide_counter", {**this, "hidden": int(not counter.hidden)}),
        f"Remove {what}": Command("remove_counter", this),
    }
    return [offers.command(" ".join(words.split()), each, lasting=True) for words, each in commands.items()]


def form(offers: Offers, label: str, command: Command, *blanks: Blank) -> Json:
    return blocks.form(offers.command(label, command, blanks, lasting=True), label)


def _making(offers: Offers, table: Tabletop) -> list[Json]:
    clock = [
        Blank("name", "The clock’s name", longest=LONGEST_NAME),
        Blank("parts", "Parts", [(each, str(each)) for each in _PARTS], 6),
    ]
    counter = [
        Blank("name", "The counter’s name, such as hit points", longest=LONGEST_NAME),
        Blank("owner", "Whose", [("", "The table’s"), *_payers(table), *_several(table), *_monsters(table)]),
        Blank("value", "Starts at: 12, or 12/20 to give a most", value="0", longest=LONGEST_NUMBER),
    ]
    return [
        form(offers, "Start a clock", Command("new_clock"), *clock, WHO_SEES),
        form(offers, "Add a counter", Command("new_counter", {"quiet": 1}), *counter, WHO_SEES),
    ]


def _payers(table: Tabletop) -> Choices:
    return [(creatures.PARTY, "The party’s purse"), *((each.name, each.name) for each in table.players)]


def _monsters(table: Tabletop) -> Choices:
    return [(each.name, each.name) for each in table.order if each.extra]


def _several(table: Tabletop) -> Choices:
    names = [each.name for each in table.order if each.extra]
    groups = dict.fromkeys(group for group, number in map(creatures.numbered, names) if number)
    return [
        *[(creatures.PLAYERS, "All the players")] * bool(table.players),
        *[(creatures.MONSTERS, "All the monsters")] * bool(names),
        *((f"every {group}", f"Every {group}") for group in groups),
    ]


def _party(offers: Offers, table: Tabletop) -> list[Json]:
    if not (groups := _several(table)):
        return []
    held = owned_by(table, PURSE)
    what = Blank("name", "Of what, such as gold", value=held[0].name if held else "", longest=LONGEST_NAME)
    payer = Blank("owner", "From", _payers(table), creatures.PARTY)
    payee = Blank("to", "To", [("", "Someone else"), *_payers(table)])
    sheets = [offers.sheet(label, label, partial(_group_sheet, who)) for who, label in groups]
    return [
        *blocks.buttons(sheets, "Change the hit points of", "compact"),
        *blocks.buttons([offers.command("A rest for everyone", Command("rest"), lasting=True)]),
        form(offers, "Split among the players", Command("split"), _HOW_MANY, what),
        form(offers, "Pay", Command("pay"), payer, payee, _HOW_MANY, what, WHO_SEES),
    ]


def _group_sheet(who: str | int, offers: Offers) -> list[Json]:
    return [amount_form(offers, {"owner": who}, {"Half": Command("lose", {"owner": who, "half": 1})})]


def _apart_from_the_fight(tabletop: Tabletop, *, gm: bool = False) -> list[Counter]:
    """Clocks, then the table's own counters, then each owner's together. The rest are in the fight's list."""
    monsters = set(creatures.monsters(tabletop))
    counters = [
        each
        for theirs in COUNTERS.by_owner(tabletop).values()
        for each in theirs
        if not (
            each.is_hit_points
            or each.name == TEMPORARY
            or (each.owner in monsters and (each.name == ARMOUR or not gm))
        )
    ]
    return sorted(counters, key=lambda each: (not each.clock, bool(each.owner)))


def _title(counter: Counter) -> str:
    return capital(f"{counter.owner}’s {counter.name}" if counter.owner else counter.name)


def _label(counter: Counter) -> str:
    return _title(counter) + " (hidden)" * counter.hidden


def tally(counter: Counter) -> Json:
    number = (
        f"{counter.value:+}"
        if counter.relative and counter.is_hit_points and counter.value
        else str(counter.value)
    )
    return {
        "label": _label(counter),
        "value": number.replace("-", "−") + (f" of {counter.most}" if counter.most else ""),
        "filled": counter.value,
        "parts": counter.most if counter.clock else 0,
    }


def _board(tabletop: Tabletop) -> Iterator[Json]:
    counters = _apart_from_the_fight(tabletop)
    if clocks := [tally(each) for each in counters if each.clock]:
        yield {"kind": "clocks", "title": "Clocks", "clocks": clocks}
    if rows := [[_label(each), tally(each)["value"]] for each in counters if not each.clock]:
        yield {"kind": "rows", "title": "Counters", "rows": rows}


def _play(gm_page: GmPage) -> Controls:
    table, offers = gm_page.private.tabletop, gm_page.offers
    counters = _apart_from_the_fight(table, gm=True)
    in_seats = [each for each in counters if each.of_the_game and each.owner]
    rows = [
        *counter_rows(offers, [each for each in counters if each not in in_seats], gm=True),
        *blocks.fold("The players’ counters", counter_rows(offers, in_seats, gm=True)),
    ]
    more = [
        *blocks.fold("Several at once, and the purse", _party(offers, table)),
        *blocks.fold("A new clock or counter", _making(offers, table)),
    ]
    return Controls(rows, put_away=more) if gm_page.game.pack.game.moves else Controls(rows, more)


def _seat(tabletop: Tabletop, seat: Seat, offers: Offers) -> list[Json]:
    return counter_rows(offers, owned_by(tabletop, seat.name), gm=False)


PANEL = ToolPanel(board=_board, play=_play, seat=_seat)
