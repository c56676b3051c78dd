"""Clocks and counters that are made on the spot: starting, hiding, renaming and removing them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Event, Turn
from companion.engine.tabletop import Tabletop
from companion.engine.view import Note
from companion.tools import creatures
from companion.tools.conditions.state import CONDITIONS
from companion.tools.counters import answers, changing, purse, values
from companion.tools.counters.changing import nameable, title_of_all
from companion.tools.counters.finding import exactly, find, needed, new_counter_for, owners_in, to_change
from companion.tools.counters.state import (
    COUNTERS,
    EMPTIED,
    FILLED,
    HIT_POINTS,
    TEMPORARY,
    Counter,
    owned_by,
    same_name,
    standing_of,
    title_of,
)
from companion.tools.slots import find_player, folded, name_in, whole_number
from companion.tools.tool import Tool

USUAL_PARTS = 4
_MAKE_ONE_IF_NEED_BE = ("put_counter", "gain", "lose", "fell")


def new_clock(turn: Turn, command: Command) -> None:
    parts = whole_number(command.text("parts", str(USUAL_PARTS)))
    if not 2 <= parts <= values.MOST_PARTS:
        raise Refusal("tally.parts", count=values.MOST_PARTS)
    clocks = changing.store(
        turn, command, [replace(each, most=parts, clock=True) for each in _new(turn, command)]
    )
    turn.call("tally.start_clock", title=title_of_all(clocks), parts=parts)
    turn.say("tally.clock_started", title=title_of_all(clocks), parts=parts)


def new_counter(turn: Turn, command: Command) -> None:
    start = Command(command.intent, {**command.slots, "value": command.text("value").strip() or "0"})
    counters = changing.store(turn, command, [values.with_value(each, start) for each in _new(turn, command)])
    turn.call("tally.start", title=title_of_all(counters))
    changing.tell(turn, counters, aside=command.is_set("quiet") and changing.is_of_monsters(turn, counters))


def _new(turn: Turn, command: Command) -> list[Counter]:
    tabletop, counters = turn.tabletop, []
    for owner in owners_in(tabletop, command) or [""]:
        counter = new_counter_for(tabletop, owner, command.text("name"), hidden=command.is_set("hidden"))
        if exactly(tabletop, counter.name, owner):
            raise Refusal("tally.taken", name=counter.name)
        counters.append(counter)
        tabletop = COUNTERS.put(tabletop, counter)
    return counters


def hide_counter(turn: Turn, command: Command) -> None:
    """A monster or a condition is hidden and revealed in the same words."""
    hidden = command.is_set("hidden") or command.is_set("secret")
    if "id" not in command.slots and (
        _hide_monsters(turn, command, hidden) or _hide_condition(turn, command, hidden)
    ):
        return
    before = needed(turn.tabletop, command)
    if (counters := [replace(each, hidden=hidden) for each in before]) == before and hidden:
        raise Refusal("not_now")
    turn.tabletop = COUNTERS.put(turn.tabletop, *counters)
    turn.call("tally.hide" if hidden else "tally.reveal", title=title_of_all(counters))
    changing.tell(turn, counters)


def _hide_monsters(turn: Turn, command: Command, hidden: bool) -> bool:
    tabletop, slots = turn.tabletop, [slot for slot in ("name", "owner") if command.text(slot).strip()]
    if len(slots) != 1 or exactly(tabletop, command.text("name"), ""):
        return False
    names = creatures.named(tabletop, command.with_slots(secret=1), slots[0], even_fallen=True)
    monsters = [
        each for each in tabletop.order if each.extra and each.name in names and each.hidden != hidden
    ]
    if not monsters:
        return False
    if hidden and tabletop.current in monsters:
        raise Refusal("order.in_its_turn", name=tabletop.current.name)
    order = tuple(replace(each, hidden=hidden) if each in monsters else each for each in tabletop.order)
    counters = (
        replace(each, hidden=hidden) for monster in monsters for each in owned_by(tabletop, monster.name)
    )
    states = (each for monster in monsters for each in CONDITIONS.of(tabletop, monster.name) if hidden)
    tabletop = CONDITIONS.put(tabletop, *(replace(each, hidden=True) for each in states))
    turn.tabletop = COUNTERS.put(replace(tabletop, order=order), *counters)
    names = [each.name for each in monsters]
    turn.call("tally.hide" if hidden else "tally.reveal", title=creatures.listed(names))
    turn.tell(creatures.about("order.hidden" if hidden else "order.joined", names))
    return True


def _hide_condition(turn: Turn, command: Command, hidden: bool) -> bool:
    owners, name = creatures.named(turn.tabletop, command), folded(command.text("name"))
    found = [
        each for owner in owners for each in CONDITIONS.of(turn.tabletop, owner) if folded(each.name) == name
    ]
    if not found or find(turn.tabletop, command):
        return False
    turn.tabletop = CONDITIONS.put(turn.tabletop, *(replace(each, hidden=hidden) for each in found))
    turn.call("tally.hide" if hidden else "tally.reveal", title=line("condition.one"))
    turn.tell(creatures.about("condition.has", [each.owner for each in found], condition=found[0].name))
    return True


def edit_counter(turn: Turn, command: Command) -> None:
    counter, name = needed(turn.tabletop, command)[0], name_in(command.text("name"))
    if exactly(turn.tabletop, name, counter.owner) not in (None, counter):
        raise Refusal("tally.taken", name=name)
    changing.store(turn, command, [replace(counter, name=name)])
    turn.call("tally.rename", title=title_of(counter), name=name)


def remove_counter(turn: Turn, command: Command) -> None:
    counters = needed(turn.tabletop, command)
    turn.tabletop = COUNTERS.remove(turn.tabletop, *counters)
    turn.call("tally.remove", title=title_of_all(nameable(turn, counters)))
    turn.say("tally.removed", title=title_of_all(nameable(turn, counters)))


def _is_secret(tabletop: Tabletop, command: Command) -> bool:
    """A change to many is told for those that are not hidden. One that would give the others away is not."""
    if command.is_set("hidden") or command.intent == "hide_counter":
        return command.is_set("hidden")
    with suppress(Refusal):
        if command.intent == "pay":
            return any(each.hidden for side in purse.dealings(tabletop, command) for each in side)
        if command.intent == "split":
            return purse.sharing(tabletop, command)[-1].hidden
        if command.intent in ("list_counters", "ask_party") or (
            command.intent == "ask_counter" and not (command.text("name") or "id" in command.slots)
        ):
            return False
        command = values.resting(command) if command.intent == "rest" else command
        command = command.with_slots(name=HIT_POINTS) if command.intent == "fell" else command
        counters = (to_change if command.intent in _MAKE_ONE_IF_NEED_BE else find)(tabletop, command)
        if command.intent.startswith("new_"):
            return any(each.hidden for each in counters)
        shields = (exactly(tabletop, TEMPORARY, each.owner) for each in counters if each.is_hit_points)
        return (bool(counters) and all(each.hidden for each in counters)) or (
            command.intent in ("lose", "change_counter") and any(each and each.hidden for each in shields)
        )
    return False


def _gives_way(tabletop: Tabletop, command: Command) -> bool:
    """ "Tom loses one step" makes no counter there."""
    return command.intent in _MAKE_ONE_IF_NEED_BE and not (
        find(tabletop, command)
        or any(find_player(tabletop, owner) for owner in owners_in(tabletop, command))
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


def _record(tabletop: Tabletop) -> list[Note]:
    monsters = set(creatures.monsters(tabletop))
    counters = (each for each in COUNTERS.on(tabletop).values() if each.hidden or each.owner not in monsters)
    return _standings("view.clocks_and_counters", counters)


def _standings(title: str, counters: Iterable[Counter]) -> list[Note]:
    return [Note(line(title), [standing_of(each) for each in counters])]


TOOL = Tool(
    moves=(
        *(new_clock, new_counter, hide_counter, edit_counter, remove_counter),
        *(values.put_counter, values.gain, values.lose, values.tick_clock, values.untick_clock),
        *(values.change_counter, values.restore, values.rest, values.fell, purse.pay, purse.split),
    ),
    queries=(answers.ask_counter, answers.ask_party, answers.list_counters),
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
    record=_record,
    secrets=lambda tabletop: _standings(
        "view.hidden_counters", (each for each in COUNTERS.on(tabletop).values() if each.hidden)
    ),
)
