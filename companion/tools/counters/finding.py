"""Which counters a command means."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import Either
from companion.engine.questions import Refusal
from companion.engine.tabletop import Tabletop, next_id
from companion.tools import creatures
from companion.tools.counters.state import (
    COUNTERS,
    HIT_POINTS,
    PURSE,
    TEMPORARY,
    Counter,
    owned_by,
    same_name,
    stem,
    title_of,
    usual_name,
)
from companion.tools.slots import folded, name_in

MOST_COUNTERS = 500
_MOST_CHOICES_SPOKEN = 4


def owners_in(
    tabletop: Tabletop, command: Command, default: str = "", *, even_fallen: bool = False
) -> list[str]:
    """The party has a purse, but no hit points of its own."""
    name = command.text("name") or HIT_POINTS
    purse = not (same_name(name, HIT_POINTS) or same_name(name, TEMPORARY))
    return creatures.named(tabletop, command, "owner", default, purse=purse, even_fallen=even_fallen)


def exactly(tabletop: Tabletop, name: str, owner: str) -> Counter | None:
    alike = [each for each in owned_by(tabletop, owner) if same_name(each.name, name)]
    return min(alike, key=lambda each: stem(each.name) != stem(name), default=None)


def new_counter_for(tabletop: Tabletop, owner: str, name: str, *, hidden: bool) -> Counter:
    """It is not on the tabletop yet."""
    counters, name = COUNTERS.on(tabletop), name_in(name or (HIT_POINTS if owner else ""))
    if len(counters) >= MOST_COUNTERS:
        raise Refusal("tally.too_many", count=MOST_COUNTERS)
    if owner:
        # "Ann loses one arrow" is to be spelt as the others' arrows are.
        spelt = (each.name for each in COUNTERS.on(tabletop.public()).values() if not each.clock)
        name = usual_name(next((each for each in spelt if same_name(each, name)), name))
    return Counter(
        next_id(counters), name, owner=owner, hidden=hidden or creatures.is_hidden(tabletop, owner)
    )


def found_or_new(tabletop: Tabletop, owners: Sequence[str], name: str) -> list[Counter]:
    """Somebody's counter is made on the spot."""
    counters = []
    for owner in owners:
        if not (counter := exactly(tabletop, name or HIT_POINTS, owner)):
            counter = replace(new_counter_for(tabletop, owner, name, hidden=False), relative=True)
            tabletop = COUNTERS.put(tabletop, counter)
        counters.append(counter)
    return counters


def to_change(tabletop: Tabletop, command: Command, default: str = "") -> list[Counter]:
    """The table's own must have been started."""
    owners = [] if "id" in command.slots else owners_in(tabletop, command, default)
    if not owners:
        return needed(tabletop, command)
    name = command.text("name")
    return found_or_new(
        tabletop, owners, _in_full(tabletop, owners, name) if command.intent == "lose" else name
    )


def _in_full(tabletop: Tabletop, owners: Sequence[str], name: str) -> str:
    """One who has only "first level spell slots" can lose "a spell slot"."""
    if not stem(name) or same_name(name, HIT_POINTS) or any(exactly(tabletop, name, each) for each in owners):
        return name
    theirs = (each.name for owner in owners for each in owned_by(tabletop.public(), owner))
    longer = list(dict.fromkeys(each for each in theirs if stem(each).endswith(f" {stem(name)}")))
    if len(longer) > 1:
        raise Refusal("tally.which", names=Either(longer))
    return longer[0] if longer else name


def find(tabletop: Tabletop, command: Command) -> list[Counter]:
    """Raises Refusal if it could be several. A hidden one is found only by its id or its whole name."""
    if "id" in command.slots:
        return [each for key, each in COUNTERS.on(tabletop).items() if str(key) == command.text("id")]
    name, owners = command.text("name"), owners_in(tabletop, command, even_fallen=True)
    for some in [owners] if owners else [[""], [PURSE]] * bool(stem(name)):
        if found := [each for owner in some if (each := exactly(tabletop, name or HIT_POINTS, owner))]:
            return found
    wants_clock = command.intent.endswith("clock") or folded(name) == "clock"
    fitting = [
        each
        for each in COUNTERS.on(tabletop.public()).values()
        if not owners and (same_name(each.name, name) if stem(name) else each.clock == wants_clock)
    ]
    if len(fitting) > _MOST_CHOICES_SPOKEN:
        raise Refusal("tally.which_of_many")
    if len(fitting) > 1:
        raise Refusal("tally.which", names=Either([title_of(each) for each in fitting]))
    return fitting


def needed(tabletop: Tabletop, command: Command) -> list[Counter]:
    if counters := find(tabletop, command):
        return counters
    name = command.text("name")
    raise Refusal("tally.no_such", name=name_in(name)) if stem(name) else Refusal("tally.none_such")
