"""Clocks and counters that are made on the spot."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import Line, line, signed
from companion.engine.questions import Refusal
from companion.engine.tabletop import Tabletop, next_id
from companion.engine.telling import Event, Say, Turn
from companion.engine.view import Note
from companion.tools.counters.finding import HIT_POINTS, exactly, find, needed, owner_in, same_name
from companion.tools.counters.state import COUNTERS, EMPTIED, FILLED, Counter, standing_of, title_of
from companion.tools.slots import (
    find_player,
    folded,
    name_in,
    whole_number,
    within_limit,
)
from companion.tools.tool import Tool

MOST_COUNTERS = 100
MOST_PARTS = 24
USUAL_PARTS = 4
_MAKE_ONE_IF_NEED_BE = ("put_counter", "gain", "lose")


def new_clock(turn: Turn, command: Command) -> None:
    parts = whole_number(command.text("parts", str(USUAL_PARTS)))
    if not 2 <= parts <= MOST_PARTS:
        raise Refusal("tally.parts", count=MOST_PARTS)
    clock = replace(_new(turn, command), most=parts, clock=True)
    _put(turn, clock)
    turn.call("tally.start_clock", title=title_of(clock), parts=parts)
    turn.say("tally.clock_started", title=title_of(clock), parts=parts)


def new_counter(turn: Turn, command: Command) -> None:
    counter = _with_value(_new(turn, command), command)
    _put(turn, counter)
    turn.call("tally.start", title=title_of(counter))
    turn.effects.append(Say(standing_of(counter)))


def put_counter(turn: Turn, command: Command) -> None:
    if not command.text("value").strip():
        raise Refusal("tool.needs_number")
    before = _found_or_new(turn, command)
    counter = _with_value(before, command)
    _change(turn, before, counter)
    turn.call("tally.put", title=title_of(counter), number=signed(counter.value))


def gain(turn: Turn, command: Command) -> None:
    _add(turn, _found_or_new(turn, command), _amount(command))


def lose(turn: Turn, command: Command) -> None:
    _add(turn, _found_or_new(turn, command), -_amount(command))


def tick_clock(turn: Turn, command: Command) -> None:
    _add(turn, needed(turn.tabletop, command), _amount(command))


def untick_clock(turn: Turn, command: Command) -> None:
    _add(turn, needed(turn.tabletop, command), -_amount(command))


def change_counter(turn: Turn, command: Command) -> None:
    """For a page's buttons. A run of taps is not spoken, unless it fills a clock or empties a counter."""
    _add(turn, needed(turn.tabletop, command), whole_number(command.text("by")))
    if not turn.events:
        turn.effects.clear()


def hide_counter(turn: Turn, command: Command) -> None:
    counter = replace(needed(turn.tabletop, command), hidden=command.is_set("hidden"))
    _put(turn, counter)
    turn.call("tally.hide" if counter.hidden else "tally.reveal", title=title_of(counter))
    turn.effects.append(Say(standing_of(counter)))


def edit_counter(turn: Turn, command: Command) -> None:
    counter, name = needed(turn.tabletop, command), name_in(command.text("name"))
    if exactly(turn.tabletop, name, counter.owner) not in (None, counter):
        raise Refusal("tally.taken", name=name)
    _put(turn, replace(counter, name=name))
    turn.call("tally.rename", title=title_of(counter), name=name)


def remove_counter(turn: Turn, command: Command) -> None:
    counter = needed(turn.tabletop, command)
    turn.tabletop = COUNTERS.remove(turn.tabletop, counter)
    turn.call("tally.remove", title=title_of(counter))
    turn.say("tally.removed", title=title_of(counter))


def ask_counter(turn: Turn, command: Command) -> None:
    name, owner = command.text("name"), owner_in(turn.tabletop, command)
    fitting = [
        each
        for each in COUNTERS.on(turn.tabletop).values()
        if folded(owner) in ("", folded(each.owner)) and (not name or same_name(each.name, name))
    ]
    turn.effects += [Say(standing_of(each)) for each in fitting or [needed(turn.tabletop, command)]]


def list_counters(turn: Turn, command: Command) -> None:
    if not COUNTERS.on(turn.tabletop):
        raise Refusal("tally.none")
    counters = sorted(COUNTERS.on(turn.tabletop).values(), key=lambda each: not each.clock)
    turn.effects += [Say(standing_of(each)) for each in counters]


def _amount(command: Command) -> int:
    amount = whole_number(command.text("amount", "1"))
    if amount < 1:
        raise Refusal("tally.no_change")
    return amount


def _new(turn: Turn, command: Command) -> Counter:
    tabletop, owner = turn.tabletop, owner_in(turn.tabletop, command)
    name = name_in(command.text("name") or (HIT_POINTS if owner else ""))
    if exactly(tabletop, name, owner):
        raise Refusal("tally.taken", name=name)
    if len(COUNTERS.on(tabletop)) >= MOST_COUNTERS:
        raise Refusal("tally.too_many", count=MOST_COUNTERS)
    # "Ann loses one stress" and "Bob loses one hit point" are to be spelt as the others' are.
    spelt = [HIT_POINTS, *(each.name for each in COUNTERS.on(tabletop.public()).values() if not each.clock)]
    name = next((each for each in spelt if owner and same_name(each, name)), name)
    hidden = command.is_set("hidden") or command.is_set("secret")
    return Counter(next_id(COUNTERS.on(tabletop)), name, owner=owner, hidden=hidden)


def _found_or_new(turn: Turn, command: Command) -> Counter:
    """Somebody's counter is made on the spot. The table's own must have been started."""
    if "id" in command.slots or not command.text("owner").strip():
        return needed(turn.tabletop, command)
    return find(turn.tabletop, command) or replace(_new(turn, command), relative=True)


def _with_value(counter: Counter, command: Command) -> Counter:
    """The value may be written "12/20", with the most that it can be."""
    written, _, most = (command.text("value").strip() or "0").partition("/")
    if most := most or command.text("most"):
        counter = replace(counter, most=whole_number(most))
    value = whole_number(written)
    if counter.most is not None and (
        value > counter.most or counter.most < 1 or (counter.clock and value < 0)
    ):
        raise Refusal("tally.out_of_range", count=signed(counter.most))
    if counter.clock and not 2 <= (counter.most or 0) <= MOST_PARTS:
        raise Refusal("tally.parts", count=MOST_PARTS)
    return replace(counter, value=value, relative=False)


def _add(turn: Turn, counter: Counter, amount: int) -> None:
    value = within_limit(counter.value + amount)
    value = value if counter.most is None else min(value, counter.most)
    value = max(0, value) if counter.clock else value
    if value == counter.value:
        raise Refusal("tally.stays", standing=standing_of(counter))
    _change(turn, counter, replace(counter, value=value))
    way = "up" if amount > 0 else "down"
    kind = "clock" if counter.clock else "owned" if counter.owner else "shared"
    turn.call(
        f"tally.{kind}_{way}",
        title=title_of(counter),
        owner=counter.owner,
        name=counter.name,
        number=abs(amount),
    )
    if not counter.clock and not counter.relative:
        # The amount may have been misheard, and what is left does not show that.
        turn.effects.insert(0, Say(line(f"tally.{way}", number=abs(amount))))


def _change(turn: Turn, before: Counter, counter: Counter) -> None:
    _put(turn, counter)
    if counter.clock and counter.value == counter.most != before.value:
        turn.record(FILLED, id=counter.id, name=counter.name)
    elif not (counter.clock or counter.relative) and counter.value <= 0 < before.value:
        turn.record(EMPTIED, id=counter.id, name=counter.name, owner=counter.owner)
    turn.effects.append(Say(standing_of(counter)))


def _put(turn: Turn, counter: Counter) -> None:
    turn.tabletop = COUNTERS.put(turn.tabletop, counter)


def _is_secret(tabletop: Tabletop, command: Command) -> bool:
    if command.is_set("hidden") or command.intent == "hide_counter":
        return command.is_set("hidden")
    with suppress(Refusal):
        counter = find(tabletop, command)
        return bool(counter and counter.hidden and command.intent not in ("ask_counter", "list_counters"))
    return False


def _gives_way(tabletop: Tabletop, command: Command) -> bool:
    """ "Tom loses one step" makes no counter there."""
    return command.intent in _MAKE_ONE_IF_NEED_BE and not (
        find(tabletop, command)
        or find_player(tabletop, command.text("owner"))
        or same_name(command.text("name"), HIT_POINTS)
    )


def _recalled(event: Event) -> Line | None:
    data = event.data
    if event.kind == FILLED:
        return line("jot.filled", name=data["name"])
    if event.kind == EMPTIED:
        key = "jot.ran_out_of" if data["owner"] else "jot.ran_out"
        return line(key, name=data["name"], owner=data["owner"])
    return None


def _standings(title: str, counters: Iterable[Counter]) -> list[Note]:
    return [Note(line(title), [standing_of(each) for each in counters])]


TOOL = Tool(
    moves=(
        new_clock,
        new_counter,
        put_counter,
        gain,
        lose,
        tick_clock,
        untick_clock,
        change_counter,
        hide_counter,
        edit_counter,
        remove_counter,
    ),
    queries=(ask_counter, list_counters),
    is_secret=_is_secret,
    gives_way=_gives_way,
    names=lambda tabletop: {
        "player": [each.owner for each in COUNTERS.on(tabletop).values() if each.owner],
        "tally": [each.name for each in COUNTERS.on(tabletop).values()],
    },
    whereabouts=lambda tabletop: [
        standing_of(each) for each in COUNTERS.on(tabletop).values() if each.clock and each.value != each.most
    ],
    recalled=_recalled,
    record=lambda tabletop: _standings("view.clocks_and_counters", COUNTERS.on(tabletop).values()),
    secrets=lambda tabletop: _standings(
        "view.hidden_counters", (each for each in COUNTERS.on(tabletop).values() if each.hidden)
    ),
)
