"""The turn order, clocks, counters and rolls, as plain data for the page to draw."""

from collections.abc import Iterator, Sequence

from companion.engine.tabletop import Counter, Roll, Tabletop
from companion.screen.offers import Json, capital

ROLLS_SHOWN = 4
_FACES_SHOWN = 24


def panels(tabletop: Tabletop) -> Iterator[Json]:
    if tabletop.current:
        yield order(tabletop)
    counters = tabletop.counters.values()
    if clocks := [tally(each) for each in counters if each.clock]:
        yield {"kind": "clocks", "title": "Clocks", "clocks": clocks}
    if rows := [[label(each), tally(each)["value"]] for each in by_owner(tabletop) if not each.clock]:
        yield {"kind": "rows", "title": "Counters", "rows": rows}
    if tabletop.rolls:
        yield {"kind": "rolls", "title": "Rolls", "rolls": latest(list(tabletop.rolls.values()), ROLLS_SHOWN)}


def whose_turn(tabletop: Tabletop) -> str:
    return f"{tabletop.current.name}’s turn" if tabletop.current else ""


def order(tabletop: Tabletop) -> Json:
    turns = [
        {"name": each.name, "initiative": each.initiative, "current": each == tabletop.current}
        for each in tabletop.order
    ]
    return {"kind": "order", "title": f"Round {tabletop.turns.round}", "turns": turns}


def by_owner(tabletop: Tabletop) -> list[Counter]:
    """Clocks, then the table's own counters, then each owner's together."""
    counters = tabletop.counters.values()
    owners = {owner: place for place, owner in enumerate(dict.fromkeys(["", *(c.owner for c in counters)]))}
    return sorted(counters, key=lambda each: (not each.clock, owners[each.owner]))


def title(counter: Counter) -> str:
    return capital(f"{counter.owner}’s {counter.name}" if counter.owner else counter.name)


def label(counter: Counter) -> str:
    return title(counter) + " (hidden)" * counter.hidden


def tally(counter: Counter) -> Json:
    number = f"{counter.value:+}" if counter.relative and counter.value else str(counter.value)
    return {
        "label": label(counter),
        "value": number.replace("-", "−") + (f" of {counter.most}" if counter.most else ""),
        "filled": counter.value,
        "parts": counter.most if counter.clock else 0,
    }


def latest(rolls: Sequence[Roll], count: int) -> list[Json]:
    """Newest first."""
    return [_roll(each) for each in rolls[: -count - 1 : -1]]


def _roll(roll: Roll) -> Json:
    plain = roll.result or (roll.dice == (roll.total,))
    faces = [] if plain else [[face, place in roll.dropped] for place, face in enumerate(roll.dice)]
    what = {"coin": "a coin", "player": "picked at random"}.get(roll.notation, roll.notation)
    return {
        "id": roll.id,
        "what": ", ".join(filter(None, [roll.by, what, "in secret" * roll.secret])),
        "result": capital(roll.result) or str(roll.total).replace("-", "−"),
        "faces": faces[:_FACES_SHOWN],
        "more": max(0, len(faces) - _FACES_SHOWN),
    }
