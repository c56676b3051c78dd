"""Who a command means: players, monsters, numbered groups such as Goblin 1 to 4, and the party's purse."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from companion.engine.command import Command
from companion.engine.lines import Either, Line, Value, line
from companion.engine.questions import Refusal
from companion.engine.tabletop import Tabletop
from companion.files.numbers import in_figures
from companion.tools.conditions.state import CONDITIONS, REMINDERS
from companion.tools.counters.state import COUNTERS, PURSE, hit_points
from companion.tools.owned import Owned
from companion.tools.slots import capital, find_player, folded, name_in

MOST_IN_ORDER = 60
PLAYERS, MONSTERS, ALL, PARTY, CURRENT = "@players", "@monsters", "@all", "@party", "@current"
# In words that take a singular verb, as a name does.
GROUPS = {
    PLAYERS: "each player",
    MONSTERS: "each monster",
    ALL: "everyone",
    PARTY: "the party",
    CURRENT: "the current player",
}

_BELONGINGS: Sequence[Owned[Any]] = (COUNTERS, CONDITIONS, REMINDERS)
_NAMING_SLOTS = ("owner", "player", "names", "to", "after", "but")
_INTRODUCE_NAMES = ("put_counter", "new_counter", "set_initiative", "roll_initiative", "set_order")
_GROUP_WORDS = {
    **dict.fromkeys(("players", "everyone", "everybody"), PLAYERS),
    **dict.fromkeys(("party", "purse", "party purse", "party s purse", "shared purse"), PARTY),
    "monsters": MONSTERS,
}
_MARK = re.compile("|".join(GROUPS))
_WHOLE_GROUP = re.compile(r"^(?:all|both|each|every)(?: of)?(?: the)? ")
_ENDINGS = (
    (r"((?:zomb|[pn]ix|brown|faer|kelp|selk|gen|valkyr)ie)s", r"\1"),
    (r"ies", "y"),
    (r"(ie|l|ar)ves", r"\1f"),
    (r"(ch|sh|ss|x|ro)es", r"\1"),
    (r"men", "man"),
    (r"([^su])s", r"\1"),
)


@lru_cache(256)
def singular(name: str) -> str:
    first, of, rest = name.partition(" of ")
    changed = (re.subn(f"(?i){plural}$", ending, first) for plural, ending in _ENDINGS)
    return next((word for word, count in changed if count), first) + of + rest


@lru_cache(1024)
def numbered(name: str) -> tuple[str, int]:
    """ "Goblin 2" is the second of the group "Goblin". One with no number has 0."""
    found = re.fullmatch(r"(.+) ([0-9]{1,4})", name)
    return (found[1], int(found[2])) if found else (name, 0)


def listed(names: Iterable[str]) -> list[Value]:
    """To be spoken, with a run of a group as "Goblin 1 to 4"."""
    runs: list[Value] = []
    places = ((place, *numbered(name), name) for place, name in enumerate(names))
    for _, together in groupby(places, lambda each: (each[1], each[2] - each[0])):
        run = list(together)
        if len(run) > 2:
            runs.append(line("order.run", first=run[0][3], last=run[-1][2]))
        else:
            runs += [each[3] for each in run]
    return runs


def about(key: str, names: Sequence[str], **values: Value) -> Line:
    """The reply has a second form for several."""
    return line(key + ".several" * (len(names) > 1), names=listed(names), **values)


def with_groups_in_words(command: Command) -> Command:
    """For showing or saying it."""
    said = {slot: _MARK.sub(lambda mark: GROUPS[mark[0]], command.text(slot)) for slot in _NAMING_SLOTS}
    changed = {slot: words for slot, words in said.items() if words != command.text(slot)}
    return replace(command, slots={**command.slots, **changed})


def everyone(tabletop: Tabletop) -> list[str]:
    """Those in the order, and then all others who have a counter or a condition."""
    names = {folded(each.name): each.name for each in tabletop.order}
    for kind in _BELONGINGS:
        names |= {key: theirs[0].owner for key, theirs in kind.by_owner(tabletop).items() if key not in names}
    return [name for name in names.values() if name and name != PURSE]


def monsters(tabletop: Tabletop) -> list[str]:
    """Once the players are named, anyone else with hit points is a monster too."""
    in_order = {folded(each.name) for each in tabletop.order}
    others = hit_points(tabletop).items() if tabletop.introduced else ()
    return [
        *(each.name for each in tabletop.order if each.extra),
        *(each.owner for key, each in others if key not in in_order and not each.lasting),
    ]


def fallen(tabletop: Tabletop) -> set[str]:
    """The monsters that the table knows to be down."""
    down = {key for key, each in hit_points(tabletop.public()).items() if each.is_spent}
    return {name for name in monsters(tabletop) if folded(name) in down} if down else set()


def is_hidden(tabletop: Tabletop, name: str) -> bool:
    return any(each.hidden and folded(each.name) == folded(name) for each in tabletop.order)


def names_the_hidden(tabletop: Tabletop, command: Command) -> bool:
    """Whether it names a monster, or a group, of which the table knows nothing."""
    if not any(each.hidden for each in tabletop.order):
        return False
    for written in (part for slot in _NAMING_SLOTS for part in parts_in(command.text(slot))):
        found = _fitting(written, everyone(tabletop))[0]
        if found and all(is_hidden(tabletop, name) for name in found):
            return True
    return False


def parts_in(names: str) -> list[str]:
    """ "Goblins 1 and 2" are two goblins."""
    parts: list[str] = []
    for part in re.split(r"(?i)[,;&\n]|\band\b", names, maxsplit=2 * MOST_IN_ORDER):
        if part := part.strip(" ."):
            group, number = numbered(parts[-1]) if parts else ("", 0)
            parts.append(f"{group} {part}" if number and part.isdecimal() else part)
    return parts


def named(
    tabletop: Tabletop,
    command: Command,
    slot: str = "owner",
    default: str = "",
    *,
    purse: bool = False,
    even_fallen: bool = False,
) -> list[str]:
    """In their known spellings, less those of `but`. A name that is new to the table is as it was written.

    "The party" is the players, unless the `purse` could be meant. A group leaves out its fallen.
    """

    def read(names: str, even_fallen: bool) -> dict[str, str]:
        parts = [names] if names and find_player(tabletop, names) else parts_in(names)
        found = (name for part in parts for name in _meant(tabletop, command, part, purse, even_fallen))
        return {folded(name): name for name in found}

    meant, but = read(command.text(slot).strip() or default, even_fallen), read(command.text("but"), True)
    if meant and (strangers := but.keys() - {folded(name) for name in everyone(tabletop) if but}):
        raise Refusal("order.no_such", name=but[min(strangers)])
    left = [name for key, name in meant.items() if key not in but]
    if meant and not left:
        raise Refusal("order.nobody_left")
    return left


def _meant(tabletop: Tabletop, command: Command, written: str, purse: bool, even_fallen: bool) -> list[str]:
    marked = written in GROUPS
    if not marked and (player := find_player(tabletop, written)):
        return [player.name]
    seen = tabletop if command.is_set("secret") else tabletop.public()
    found, is_group = ([], True) if marked else _fitting(written, everyone(seen))
    if not (found or marked):
        found, is_group = _fitting(written, everyone(tabletop))
    if not found:
        group = written if marked else _GROUP_WORDS.get(_WHOLE_GROUP.sub("", folded(written)), "")
        if group == PARTY and purse:
            return [PURSE]
        if not group:
            name = capital(name_in(written))
            return [name if command.intent in _INTRODUCE_NAMES else _by_a_part(name, everyone(seen))]
        found, is_group = _members(seen, group), True
    down = set() if even_fallen and is_group else fallen(tabletop)
    found = [name for name in found if name not in down] or found
    if len(found) > 1 and not is_group:
        known = [name for name in found if name in everyone(seen)]
        raise Refusal("tally.which", names=Either(known)) if known else Refusal("not_now")
    return found


def _by_a_part(name: str, known: Sequence[str]) -> str:
    """ "The boss" is the Goblin boss. A number that a group does not have is a slip, and no newcomer."""
    group, number = numbered(_in_figures(folded(name)))
    if number and any(numbered(folded(each))[0] == singular(group) for each in known):
        raise Refusal("order.no_such", name=name)
    fitting = [each for each in known if f" {folded(name)} " in f" {folded(each)} "]
    if len(fitting) > 1:
        raise Refusal("tally.which", names=Either(fitting))
    return fitting[0] if fitting else name


def _in_figures(key: str) -> str:
    return re.sub(r" ?(?:number )?([0-9]+)$", r" \1", in_figures(key) if " " in key else key)


def _members(tabletop: Tabletop, group: str) -> list[str]:
    players = [each.name for each in tabletop.players]
    if group == CURRENT:
        found = [each.name for each in ([tabletop.current] if tabletop.current else tabletop.order[:1])]
    else:
        found = (players if group != MONSTERS else []) + (
            monsters(tabletop) if group in (MONSTERS, ALL) else []
        )
    if not found:
        raise Refusal("order.no_monsters" if group == MONSTERS else "order.nobody")
    return found


def _fitting(written: str, names: Sequence[str]) -> tuple[list[str], bool]:
    """Those whom it could mean, and whether it means all of them."""
    key = folded(written[:200])
    if same := [name for name in names if folded(name) == key]:
        return same, True
    bare = _WHOLE_GROUP.sub("", key)
    group, number = numbered(_in_figures(bare))
    members = [name for name in names if singular(folded(numbered(name)[0])) == singular(group)]
    if number:
        return [name for name in members if (numbered(name)[1] or 1) == number], True
    members = [name for name in members if len(members) > 1 or numbered(name)[1] or bare != key]
    return members, bare != key or any(folded(numbered(name)[0]) != group for name in members)


def renamed(tabletop: Tabletop, old: str, new: str) -> Tabletop:
    """With all that they have."""
    for kind in _BELONGINGS:
        tabletop = kind.put(tabletop, *(replace(each, owner=new) for each in kind.of(tabletop, old)))
    order = tuple(replace(each, name=new) if each.name == old else each for each in tabletop.order)
    return replace(tabletop, order=order)


def without_belongings(tabletop: Tabletop, names: Sequence[str]) -> Tabletop:
    for kind in _BELONGINGS:
        tabletop = kind.remove(tabletop, *(each for name in names for each in kind.of(tabletop, name)))
    return tabletop
