"""Which counter a command means."""

from companion.engine.command import Command
from companion.engine.lines import Either
from companion.engine.questions import Refusal
from companion.engine.tabletop import Tabletop
from companion.tools.counters.state import COUNTERS, Counter, title_of
from companion.tools.slots import capital, find_player, folded, name_in

HIT_POINTS = "hit points"
_KINDS = ("clock", "counter")


def owner_in(tabletop: Tabletop, command: Command) -> str:
    if not (named := command.text("owner").strip()):
        return ""
    if player := find_player(tabletop, named):
        return player.name
    known = (each.owner for each in COUNTERS.on(tabletop).values() if folded(each.owner) == folded(named))
    return next(known, None) or capital(name_in(named))


def _stem(name: str) -> str:
    """ "The alarm clock" is "alarm", and one hit point is one of the hit points."""
    words = folded(name).split()
    return " ".join(words[:-1] if words and words[-1] in _KINDS else words).removesuffix("s")


def same_name(first: str, second: str) -> bool:
    return _stem(first) == _stem(second)


def exactly(tabletop: Tabletop, name: str, owner: str) -> Counter | None:
    theirs = (each for each in COUNTERS.on(tabletop).values() if folded(each.owner) == folded(owner))
    return next((each for each in theirs if same_name(each.name, name)), None)


def find(tabletop: Tabletop, command: Command) -> Counter | None:
    """Raises Refusal if it could be several. A hidden one is found only by its id or its whole name."""
    if "id" in command.slots:
        return next(
            (each for key, each in COUNTERS.on(tabletop).items() if str(key) == command.text("id")), None
        )
    name, owner = command.text("name"), owner_in(tabletop, command)
    if (_stem(name) or owner) and (found := exactly(tabletop, name or HIT_POINTS, owner)):
        return found
    fitting = [
        each
        for each in COUNTERS.on(tabletop.public()).values()
        if (folded(each.owner) == folded(owner) or not owner)
        and (same_name(each.name, name) if _stem(name) else owner or each.clock == _wants_clock(command))
    ]
    if len(fitting) > 1:
        raise Refusal("tally.which", names=Either([title_of(each) for each in fitting]))
    return fitting[0] if fitting else None


def _wants_clock(command: Command) -> bool:
    return command.intent.endswith("clock") or folded(command.text("name")) == "clock"


def needed(tabletop: Tabletop, command: Command) -> Counter:
    if counter := find(tabletop, command):
        return counter
    name = command.text("name")
    raise Refusal("tally.no_such", name=name_in(name)) if _stem(name) else Refusal("tally.none_such")
