"""Who is at the table, and in what order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import Value
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.engine.tabletop import Player, Tabletop
from companion.tools import creatures
from companion.tools.counters.state import COUNTERS, owned_by
from companion.tools.creatures import MOST_IN_ORDER, listed
from companion.tools.slots import capital, find_player, folded, name_in, whole_number
from companion.tools.turns.passing import begin_turn, following, who_is_up


def named_players(
    tabletop: Tabletop, command: Command, slot: str = "player", default: str = ""
) -> list[Player]:
    players = []
    for name in creatures.named(tabletop, command, slot, default, even_fallen=True) or [name_in("")]:
        if not (player := find_player(tabletop, name)):
            raise Refusal("order.no_such", name=name)
        players.append(player)
    return players


def named_player(tabletop: Tabletop, command: Command, slot: str = "player", default: str = "") -> Player:
    """Of a group, the first."""
    return named_players(tabletop, command, slot, default)[0]


def remove_player(turn: Turn, command: Command) -> None:
    """A player's counters stay, in case they come back. A monster's go."""
    leaving = named_players(turn.tabletop, command)
    names, before = [each.name for each in leaving], turn.tabletop
    turn.call("order.remove", name=listed(names))
    turn.tell(creatures.about("order.removed", names))
    theirs = (each for player in leaving for each in owned_by(before, player.name))
    tabletop = COUNTERS.put(before, *(replace(each, lasting=True) for each in theirs))
    tabletop = creatures.without_belongings(tabletop, [each.name for each in leaving if each.extra])
    turn.tabletop = replace(tabletop, order=tuple(each for each in before.order if each not in leaving))
    if before.current in leaving:
        _pass_on_from(turn, before, leaving)


def _pass_on_from(turn: Turn, before: Tabletop, gone: Sequence[Player]) -> None:
    """To whoever followed them in the order as it was."""
    up = who_is_up(before)
    order = tuple(replace(each, hidden=True) if each in gone else each for each in before.order)
    try:
        reached, new_round = following(replace(before, order=order), replace(up, hidden=True))
    except Refusal:
        turn.tabletop = replace(turn.tabletop, turns=replace(before.turns, whose="", round=0))
    else:
        left = {each.id for each in gone}
        begin_turn(turn, [each for each in reached if each.id not in left], new_round=new_round)


def delay_turn(turn: Turn, command: Command) -> None:
    """To just after someone, or else to the end of the round. The new place lasts."""
    before, waiting = turn.tabletop, named_players(turn.tabletop, command, default=creatures.CURRENT)
    others = [each for each in before.order if each not in waiting]
    seen = [each for each in others if not each.hidden]
    if not seen:
        raise Refusal("not_now")
    after = named_players(before, command, "after")[-1] if command.text("after").strip() else seen[-1]
    if after in waiting or (
        not command.text("after").strip() and before.order.index(after) < before.order.index(waiting[0])
    ):
        raise Refusal("order.last_already", name=waiting[0].name)
    place = others.index(after) + 1
    moved = [
        replace(each, initiative=after.initiative, secret_initiative=after.secret_initiative)
        for each in waiting
    ]
    turn.tabletop = replace(before, order=(*others[:place], *moved, *others[place:]))
    names = [each.name for each in waiting]
    turn.call("order.delay", name=listed(names))
    turn.tell(creatures.about("order.delayed", names, after=after.name))
    if who_is_up(before) in waiting:
        _pass_on_from(turn, before, waiting)


def rename_player(turn: Turn, command: Command) -> None:
    player, name = named_player(turn.tabletop, command), capital(name_in(command.text("name")))
    if folded(name) != folded(player.name) and folded(name) in map(folded, creatures.everyone(turn.tabletop)):
        raise Refusal("order.name_taken", name=name)
    turn.tabletop = creatures.renamed(turn.tabletop, player.name, name)
    turn.call("order.rename", old=player.name, name=name)
    turn.say("order.renamed", old=player.name, name=name)


def move_player(turn: Turn, command: Command) -> None:
    player, order = named_player(turn.tabletop, command), list(turn.tabletop.order)
    place = order.index(player) + whole_number(command.text("by"))
    if not 0 <= place < len(order):
        raise Refusal("not_now")
    order.remove(player)
    order.insert(place, player)
    reorder(turn, order)
    turn.call("order.move", name=player.name)


def set_order(turn: Turn, command: Command) -> None:
    """Anyone who is not named comes after those who are."""
    named = joined_by_name(turn, command, command.text("names"))
    order = [*named, *(each for each in turn.tabletop.order if each not in named)]
    reorder(turn, [replace(each, initiative=None) for each in order])
    turn.call("order.set", names=names_of(named))
    turn.say("order.is", names=names_of(seen_by(turn).order))
    say_who_is_up(turn)


def seen_by(turn: Turn) -> Tabletop:
    """As much as this move may speak of."""
    return turn.tabletop if turn.secret else turn.tabletop.public()


def say_who_is_up(turn: Turn) -> None:
    if (shown := turn.tabletop.public()).order:
        turn.say("order.first" if shown.at_the_top else "order.turn", name=who_is_up(shown).name)


def names_of(players: Iterable[Player]) -> list[Value]:
    return listed(player.name for player in players)


def joined_by_name(turn: Turn, command: Command, names: str) -> list[Player]:
    """Once the players are named, a new name is a monster's, as is one with "the"."""
    found: dict[str, Player] = {}
    for written in creatures.parts_in(names) or [name_in("")]:
        extra = command.is_set("extra") or turn.tabletop.introduced or written.lower().startswith("the ")
        for name in creatures.named(turn.tabletop, command.with_slots(names=written), "names"):
            found[name] = joined(turn, name, extra=extra, hidden=command.is_set("secret"))
    return list(found.values())


def joined(turn: Turn, name: str, *, extra: bool, hidden: bool) -> Player:
    """The one of that name, who is added at the end if new."""
    if known := find_player(turn.tabletop, name):
        return known
    order = turn.tabletop.order
    if len(order) >= MOST_IN_ORDER:
        raise Refusal("order.full", count=MOST_IN_ORDER)
    # With a mark that no name has, so that an id is never taken for somebody's name.
    player_id = f"@{folded(name)}"
    while player_id in creatures.GROUPS or any(each.id == player_id for each in order):
        player_id += "+"
    tabletop = replace(
        turn.tabletop, order=(*order, Player(player_id, name, extra=extra or hidden, hidden=hidden))
    )
    turn.tabletop = creatures.renamed(tabletop, name, name)  # what "Zoe" had is Zoë's
    return turn.tabletop.order[-1]


def put(turn: Turn, *players: Player) -> None:
    by_id = {each.id: each for each in players}
    turn.tabletop = replace(
        turn.tabletop, order=tuple(by_id.get(each.id, each) for each in turn.tabletop.order)
    )


def reorder(turn: Turn, order: Sequence[Player]) -> None:
    """Until somebody has had a turn, it belongs to whoever comes first."""
    tabletop, turns = turn.tabletop, turn.tabletop.turns
    if turns.whose and tabletop.at_the_top:
        turns = replace(turns, whose=next(each.id for each in order if not each.hidden))
    turn.tabletop = replace(tabletop, order=tuple(order), turns=turns)
