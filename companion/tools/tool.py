"""What a tool is, and the making of a command with whichever tools it needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from companion.engine.command import Command
from companion.engine.lines import Line
from companion.engine.response import Event, Turn
from companion.engine.tabletop import Tabletop
from companion.engine.view import Note
from companion.tools import exported
from companion.tools.creatures import names_the_hidden

# Changes `turn.tabletop` and tells of it, or raises Refusal. It must expect any slots at all.
Rule = Callable[[Turn, Command], None]


@dataclass(frozen=True)
class Tool:
    """A tool's `moves.py` exports one as `TOOL`. A rule's name is its intent."""

    moves: Sequence[Rule] = ()
    queries: Sequence[Rule] = ()
    # Whether one of its commands concerns something hidden. The `secret` slot needs no help from this.
    is_secret: Callable[[Tabletop, Command], bool] = lambda tabletop, command: False
    # Whether, in a game with rules of its own, the same words are likelier to be about those.
    gives_way: Callable[[Tabletop, Command], bool] = lambda tabletop, command: False
    # The rest are given only as much of the tabletop as their audience may know.
    names: Callable[[Tabletop], Mapping[str, Iterable[str]]] = lambda tabletop: {}  # by the phrases' list
    whereabouts: Callable[[Tabletop], Iterable[Line]] = lambda tabletop: ()
    recalled: Callable[[Event], Line | None] = lambda event: None  # for the recap and the chronicle
    record: Callable[[Tabletop], Iterable[Note]] = lambda tabletop: ()  # how things stand, in the chronicle
    secrets: Callable[[Tabletop], Iterable[Note]] = lambda tabletop: ()  # for a game master with no page


@dataclass(frozen=True)
class Use:
    tool: Tool
    rule: Rule
    is_move: bool


@cache
def all_tools() -> tuple[Tool, ...]:
    return tuple(exported("moves", "TOOL"))


@cache
def uses() -> Mapping[str, Use]:
    """By intent."""
    return {
        rule.__name__: Use(tool, rule, rule in tool.moves)
        for tool in all_tools()
        for rule in (*tool.moves, *tool.queries)
    }


def is_secret(tabletop: Tabletop, command: Command) -> bool:
    if command.is_set("secret") or any(is_secret(tabletop, part) for part in command.parts):
        return True
    use = uses().get(command.intent)
    return bool(use and (names_the_hidden(tabletop, command) or use.tool.is_secret(tabletop, command)))


def parts_of(tabletop: Tabletop, command: Command) -> Sequence[Command]:
    """If one part is secret, all are."""
    if command.parts and is_secret(tabletop, command):
        return [replace(part, slots={**part.slots, "secret": 1}) for part in command.parts]
    return command.parts or [command]


def names_on(tabletop: Tabletop) -> dict[str, dict[str, str]]:
    """What is hidden is left out, or a guess could say its name."""
    lists: dict[str, dict[str, str]] = {}
    for tool in all_tools():
        for kind, names in tool.names(tabletop.public()).items():
            lists.setdefault(kind, {}).update((name, name) for name in names)
    return lists
