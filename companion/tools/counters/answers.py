"""How someone is doing, and how the clocks and counters stand."""

from collections.abc import Iterable

from companion.engine.command import Command
from companion.engine.lines import Value, line
from companion.engine.questions import Refusal
from companion.engine.response import Say, Turn
from companion.tools import creatures
from companion.tools.conditions.state import CONDITIONS, with_rounds_left
from companion.tools.counters.finding import needed
from companion.tools.counters.state import (
    COUNTERS,
    PURSE,
    TEMPORARY,
    Counter,
    hit_points,
    owned_by,
    reading_of,
    same_name,
    standing_of,
    stem,
)
from companion.tools.slots import folded


def ask_counter(turn: Turn, command: Command) -> None:
    tabletop, name = turn.tabletop, command.text("name")
    if "id" not in command.slots and not stem(name):
        owners = creatures.named(tabletop, command, purse=bool(owned_by(tabletop, PURSE)), even_fallen=True)
        for owner in owners:
            _tell_all_of(turn, owner)
        if not owners:
            list_counters(turn, command)
        return
    alike = [each for each in COUNTERS.on(tabletop).values() if same_name(each.name, name)]
    everyones = not (command.text("owner").strip() or "id" in command.slots)
    _tell(turn, alike if everyones and alike else needed(tabletop, command))


def _tell_all_of(turn: Turn, owner: str) -> None:
    counters, conditions = owned_by(turn.tabletop, owner), CONDITIONS.of(turn.tabletop, owner)
    if not (counters or conditions):
        if owner not in creatures.everyone(turn.tabletop):
            raise Refusal("tally.none_such")
        turn.say("tally.nothing_of", name=owner)
    _tell(turn, counters[:1])
    for each in counters[1:]:
        turn.say("tally.at", name=each.name, reading=reading_of(each))
    if conditions:
        states = [with_rounds_left(turn.tabletop, each) for each in conditions]
        turn.tell(creatures.about("condition.has", [owner], condition=states))


def ask_party(turn: Turn, command: Command) -> None:
    """The players' hit points and conditions, and never a monster's."""
    tabletop, health = turn.tabletop, hit_points(turn.tabletop)
    if not tabletop.players:
        raise Refusal("order.nobody")
    for player in tabletop.players:
        states: list[Value] = [reading_of(health[key])] if (key := folded(player.name)) in health else []
        shields = (each for each in owned_by(tabletop, player.name) if each.name == TEMPORARY and each.value)
        states += [line("tally.temporary", number=each.value) for each in shields]
        states += [each.name for each in CONDITIONS.of(tabletop, player.name)]
        if states:
            turn.say("tally.at", name=player.name, reading=states)
    if not turn.effects:
        turn.say("tally.nothing_of", name=[each.name for each in tabletop.players])


def list_counters(turn: Turn, command: Command) -> None:
    monsters = set(creatures.monsters(turn.tabletop))
    counters = [each for each in COUNTERS.on(turn.tabletop).values() if each.owner not in monsters]
    if not counters:
        raise Refusal("tally.none")
    _tell(turn, sorted(counters, key=lambda each: not each.clock))


def _tell(turn: Turn, counters: Iterable[Counter]) -> None:
    turn.effects += [Say(standing_of(each)) for each in counters]
