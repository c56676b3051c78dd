"""A pack's counters lie on the tabletop with the table's own, where every tool can reach them."""

import zlib
from dataclasses import replace

from companion.engine.questions import Refusal
from companion.engine.tabletop import Tabletop
from companion.games.plain.content import Content
from companion.games.plain.state import State
from companion.tools.counters.state import COUNTERS, Counter


def id_of(name: str, player: str) -> int:
    """From its name, so that it outlives any other edit of the pack."""
    return -1 - zlib.crc32(f"{name}\n{player}".encode())


def _each(content: Content, tabletop: Tabletop) -> list[tuple[str, str, str]]:
    """Each counter's name, with the id and the name of the player whose it is."""
    return [
        *((name, "", "") for name in content.table_counters),
        *((name, each.id, each.name) for each in tabletop.players for name in content.player_counters),
    ]


def laid_out(content: Content, state: State, tabletop: Tabletop) -> Tabletop:
    """Their limits are the pack's as it is now. An older save has their values only in its state."""
    kept, counters = COUNTERS.on(tabletop), []
    for name, player, owner in _each(content, tabletop):
        rule, key = content.counters[name], id_of(name, player)
        value = kept[key].value if key in kept else state.counts_of(player).get(name, rule.start)
        counter = Counter(
            key, name, owner=owner, most=rule.highest, least=rule.lowest, highest_given=rule.start
        )
        counters.append(replace(counter, value=counter.within(value)))
    before = [each for each in kept.values() if each.of_the_game]
    return tabletop if counters == before else COUNTERS.put(COUNTERS.remove(tabletop, *before), *counters)


def copy_in(content: Content, state: State, tabletop: Tabletop) -> None:
    """One that is still at its start is left out, so that an edit of the pack moves it."""
    for name, player, _ in _each(content, tabletop):
        counter, counts = COUNTERS.on(tabletop).get(id_of(name, player)), state.counts_of(player)
        if counter and counter.value != counts.get(name, content.counters[name].start):
            counts[name] = counter.value


def changed(content: Content, before: Tabletop, after: Tabletop) -> dict[tuple[str, str], int]:
    """What a tool has made of them, by name and player. Raises Refusal if it did more than count."""
    values, was, now = {}, COUNTERS.on(before), COUNTERS.on(after)
    for name, player, _ in _each(content, after):
        old, new = was.get(id_of(name, player)), now.get(id_of(name, player))
        if old and not (new and (new.name, new.most, new.hidden) == (old.name, old.most, False)):
            raise Refusal("plain.fixed_counter")
        if old and new and new.value != old.value:
            values[name, player] = new.value
    return values
