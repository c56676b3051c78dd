"""Encounters, prepared ahead and started by name. One can be started again and again."""

from collections.abc import Sequence

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.engine.tabletop import Tabletop, next_id
from companion.engine.view import Note
from companion.tools.encounters.state import FOES, Foe
from companion.tools.slots import folded, name_in
from companion.tools.tool import Tool
from companion.tools.turns.joining import add_creatures, kind_and_count

MOST_FOES = 500
_NUMBERS = ("value", "armour", "initiative", "book")


def prepare_encounter(turn: Turn, command: Command) -> None:
    """Adds a line to the encounter, which is made if it is new."""
    foes, title = FOES.on(turn.tabletop), name_in(command.text("encounter"))
    if len(foes) >= MOST_FOES:
        raise Refusal("encounter.too_many", count=MOST_FOES)
    add_creatures(Turn(0), command)  # a fault is found now, and not with the players waiting
    title = next((each.encounter for each in foes.values() if _key(each.encounter) == _key(title)), title)
    numbers = [command.text(slot).strip() for slot in _NUMBERS]
    foe = Foe(next_id(foes), title, name_in(command.text("name")), kind_and_count(command)[1], *numbers)
    turn.tabletop = FOES.put(turn.tabletop, foe)
    turn.call("encounter.prepare", name=title)


def remove_encounter(turn: Turn, command: Command) -> None:
    """With an `id`, only that line of it."""
    line_only = [each for key, each in FOES.on(turn.tabletop).items() if str(key) == command.text("id")]
    foes = line_only or _called(turn.tabletop, command.text("name"))
    turn.tabletop = FOES.remove(turn.tabletop, *foes)
    turn.call("encounter.remove", name=foes[0].encounter)


def start_encounter(turn: Turn, command: Command) -> None:
    for foe in _called(turn.tabletop, command.text("name")):
        numbers = {slot: getattr(foe, slot) for slot in _NUMBERS}
        add_creatures(turn, command.with_slots(name=foe.name, count=foe.count, quiet=1, **numbers))
    turn.call("encounter.start")


def _key(title: str) -> str:
    return folded(title).removesuffix(" encounter")


def _called(tabletop: Tabletop, title: str) -> list[Foe]:
    if foes := [each for each in FOES.on(tabletop).values() if _key(each.encounter) == _key(title)]:
        return foes
    raise Refusal("encounter.no_such")


def encounters(tabletop: Tabletop) -> dict[str, list[Foe]]:
    found: dict[str, list[Foe]] = {}
    for foe in FOES.on(tabletop).values():
        found.setdefault(foe.encounter, []).append(foe)
    return found


def summary(foes: Sequence[Foe]) -> str:
    return ", ".join(f"{each.count} {each.name}" if each.count > 1 else each.name for each in foes)


TOOL = Tool(
    moves=(prepare_encounter, remove_encounter, start_encounter),
    is_secret=lambda tabletop, command: command.intent != "start_encounter",
    secrets=lambda tabletop: [
        Note(
            line("view.encounters"),
            [f"{title}: {summary(foes)}" for title, foes in encounters(tabletop).items()],
        )
    ],
)
