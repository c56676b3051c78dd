"""The moves that change what a clock or a counter holds."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import signed
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.tools import creatures
from companion.tools.counters import changing
from companion.tools.counters.changing import amount_in, nameable, title_of_all
from companion.tools.counters.finding import needed, to_change
from companion.tools.counters.state import HIT_POINTS, Counter, standing_of, title_of
from companion.tools.slots import whole_number

MOST_PARTS = 24


def put_counter(turn: Turn, command: Command) -> None:
    """With `quiet`, as from the page, what a monster has is not spoken."""
    if not (command.text("value").strip() or command.text("most").strip()):
        raise Refusal("tool.needs_number")
    counters = [with_value(each, command) for each in to_change(turn.tabletop, command)]
    counters = changing.store(turn, command, counters)
    shown = nameable(turn, counters)
    changing.tell(turn, counters, aside=command.is_set("quiet") and changing.is_of_monsters(turn, counters))
    key = "tally.change" if changing.is_of_monsters(turn, shown) else "tally.put"
    turn.call(key, title=title_of_all(shown), number=signed(shown[0].value))


def with_value(counter: Counter, command: Command) -> Counter:
    """The value may be written "12/20", with the most that it can be. A maximum alone keeps what is lost."""
    written, _, limit = command.text("value").strip().partition("/")
    most = whole_number(limit) if (limit := limit or command.text("most").strip()) else counter.most
    if written or most is None:
        value = whole_number(written or "0")
    else:
        value = max(0, most + min(0, counter.value) if counter.relative else min(most, counter.value))
    least = counter.least or 0
    if most is not None and not (most > least and least <= value <= most):
        raise Refusal("tally.out_of_range", least=signed(least), count=signed(most))
    if counter.least is not None and value < least:
        raise Refusal("tally.too_low", least=signed(least))
    if counter.clock and not 2 <= (most or 0) <= MOST_PARTS:
        raise Refusal("tally.parts", count=MOST_PARTS)
    highest = max(counter.highest_given or counter.value * (not counter.relative), value)
    return replace(counter, value=value, most=most, relative=False, highest_given=highest)


def gain(turn: Turn, command: Command) -> None:
    _move_by(turn, command, to_change(turn.tabletop, command), 1)


def lose(turn: Turn, command: Command) -> None:
    _move_by(turn, command, to_change(turn.tabletop, command), -1)


def tick_clock(turn: Turn, command: Command) -> None:
    _move_by(turn, command, needed(turn.tabletop, command), 1)


def untick_clock(turn: Turn, command: Command) -> None:
    _move_by(turn, command, needed(turn.tabletop, command), -1)


def change_counter(turn: Turn, command: Command) -> None:
    """For a page's buttons."""
    counters, by = needed(turn.tabletop, command), whole_number(command.text("by"))
    _add(turn, command.with_slots(quiet=1), counters, [by] * len(counters))


def _move_by(turn: Turn, command: Command, counters: Sequence[Counter], sign: int) -> None:
    if command.is_set("half") and "amount" not in command.slots:
        if unknown := [each for each in nameable(turn, counters) if each.relative]:
            raise Refusal("tally.unknown", title=title_of(unknown[0]))
        amounts = [max(0, each.value) // 2 for each in counters]
    else:
        amounts = [amount_in(turn, command)] * len(counters)
    _add(turn, command, counters, [sign * each for each in amounts])


def _add(turn: Turn, command: Command, counters: Sequence[Counter], amounts: Sequence[int]) -> None:
    """Healing one who is whole is no mistake, but ticking a full clock is.

    What is `quiet`, as a run of taps is, is not spoken unless it fills a clock or empties a counter.
    """
    changed, shown = changing.add(turn, command, counters, amounts), nameable(turn, counters)
    first, amount = shown[0], amounts[0] * (len(set(amounts)) == 1)
    if (changed[0].id, changed[0].value) == (first.id, first.value) and (first.clock or not first.owner):
        raise Refusal("tally.stays", standing=standing_of(first))
    if (
        not command.is_set("quiet")
        or turn.events
        or any(each.is_spent for each in changing.of_monsters(turn, changed))
    ):
        changing.tell_change(turn, changed, amount)
    way = "up" if amount > 0 else "down"
    if not amount:
        turn.call("tally.change", title=title_of_all(shown))
    elif first.owner and not first.clock:
        owners = [each.owner for each in shown]
        turn.label = creatures.about(f"tally.owned_{way}", owners, name=first.name, number=abs(amount))
    else:
        turn.call(
            f"tally.{'clock' if first.clock else 'shared'}_{way}", title=title_of(first), number=abs(amount)
        )


def restore(turn: Turn, command: Command) -> None:
    """To its maximum, or else to the highest that it was ever given."""
    counters = needed(turn.tabletop, command)
    if unknown := [each for each in counters if each.is_spent and not each.full]:
        raise (
            Refusal("tally.no_full", title=title_of(unknown[0]))
            if nameable(turn, unknown[:1])
            else Refusal("not_now")
        )
    whole = changing.store(
        turn, command, [replace(each, value=max(each.value, each.full)) for each in counters]
    )
    monsters = changing.of_monsters(turn, whole)
    changing.tell(turn, [each for each in whole if each not in monsters])
    if healed := [each.owner for each in nameable(turn, monsters)]:
        turn.tell(creatures.about("tally.unhurt", healed))
    turn.call("tally.restore", title=title_of_all(nameable(turn, whole)))


def rest(turn: Turn, command: Command) -> None:
    """Only hit points come back: whether stress or gold should is for a game's rules to say."""
    restore(turn, resting(command))
    turn.call("tally.rest")


def resting(command: Command) -> Command:
    return command.with_slots(name=HIT_POINTS, owner=command.text("owner").strip() or creatures.PLAYERS)


def fell(turn: Turn, command: Command) -> None:
    if not command.text("owner").strip():
        raise Refusal("tool.needs_name")
    counters = to_change(turn.tabletop, command.with_slots(name=HIT_POINTS))
    down = changing.store(turn, command, [replace(each, value=0, relative=False) for each in counters])
    names = [each.owner for each in nameable(turn, down)]
    turn.tell(creatures.about("tally.fallen", names))
    turn.label = creatures.about("tally.fell", names)
