"""Who is at the table, and in what order."""

import re
from collections.abc import Iterable
from dataclasses import replace

from companion.engine import dice
from companion.engine.command import Command
from companion.engine.lines import Line, line, signed
from companion.engine.questions import Refusal
from companion.engine.tabletop import Player, Tabletop
from companion.engine.telling import Turn
from companion.tools.counters.state import COUNTERS
from companion.tools.slots import capital, find_player, folded, name_in, whole_number

MOST_IN_ORDER = 40
_INITIATIVE_DIE = dice.parse("1d20")


def named_player(tabletop: Tabletop, command: Command) -> Player:
    if player := find_player(tabletop, command.text("player")):
        return player
    raise Refusal("order.no_such", name=capital(name_in(command.text("player"))))


def add_players(turn: Turn, command: Command) -> None:
    """One who was taken for a monster becomes a player."""
    before, extra = turn.tabletop, command.is_set("extra")
    joined = [_joined(turn, name, extra=extra) for name in _names(command)]
    for player in joined:
        _put(turn, replace(player, extra=player.extra and extra))
    names = [player.name for player in joined]
    if turn.tabletop == before and (extra or before.introduced):
        raise Refusal("order.already_in", names=names)
    turn.tabletop = replace(turn.tabletop, introduced=before.introduced or not extra)
    turn.call("order.add", names=names)
    turn.say(
        "order.is" if extra else "order.players",
        names=_all(turn.tabletop.order if extra else turn.tabletop.players),
    )


def remove_player(turn: Turn, command: Command) -> None:
    """Their counters stay, in case they come back."""
    tabletop, player = turn.tabletop, named_player(turn.tabletop, command)
    order, turns = tuple(each for each in tabletop.order if each != player), tabletop.turns
    turn.call("order.remove", name=player.name)
    turn.say("order.removed", name=player.name)
    if not order:
        turns = replace(turns, whose="", round=0)
    elif turns.whose == player.id:
        place = tabletop.order.index(player)
        turns = replace(turns, whose=order[place % len(order)].id, round=turns.round + (place == len(order)))
        turn.say("order.turn", name=order[place % len(order)].name)
    turn.tabletop = replace(tabletop, order=order, turns=turns)


def rename_player(turn: Turn, command: Command) -> None:
    player, name = named_player(turn.tabletop, command), capital(name_in(command.text("name")))
    owners = {folded(each.owner) for each in COUNTERS.on(turn.tabletop).values()}
    if folded(name) != folded(player.name) and folded(name) in owners | {
        folded(each.name) for each in turn.tabletop.order
    }:
        raise Refusal("order.name_taken", name=name)
    _put(turn, replace(player, name=name))
    theirs = (
        each for each in COUNTERS.on(turn.tabletop).values() if folded(each.owner) == folded(player.name)
    )
    turn.tabletop = COUNTERS.put(turn.tabletop, *(replace(each, owner=name) for each in theirs))
    turn.call("order.rename", old=player.name, name=name)
    turn.say("order.renamed", old=player.name, name=name)


def move_player(turn: Turn, command: Command) -> None:
    player, order = named_player(turn.tabletop, command), list(turn.tabletop.order)
    place = order.index(player) + whole_number(command.text("by"))
    if not 0 <= place < len(order):
        raise Refusal("not_now")
    order.remove(player)
    order.insert(place, player)
    _reorder(turn, order)
    turn.call("order.move", name=player.name)


def set_order(turn: Turn, command: Command) -> None:
    """Anyone who is not named comes after those who are."""
    extra = _expects_monsters(turn, command)
    named = list(dict.fromkeys(_joined(turn, name, extra=extra) for name in _names(command)))
    order = [*named, *(each for each in turn.tabletop.order if each not in named)]
    _reorder(turn, [replace(each, initiative=None) for each in order])
    turn.call("order.set", names=_all(named))
    turn.say("order.is", names=_all(order))
    _say_who_is_up(turn)


def set_initiative(turn: Turn, command: Command) -> None:
    """For one `player`, or for several `names` such as "Ann 15, Bob 12". An empty number takes it away."""
    extra, given = _expects_monsters(turn, command), []
    scores = [(command.text("player"), command.text("initiative"))]
    if "names" in command.slots:
        scores = [(name, number) for each in _names(command) for name, _, number in [each.rpartition(" ")]]
    for name, number in scores:
        initiative = whole_number(number) if number.strip() else None
        given.append(replace(_joined(turn, name, extra=extra), initiative=initiative))
        _put(turn, given[-1])
    _sort(turn)
    turn.call("order.initiative", scores=[with_initiative(each) for each in given])
    turn.say("order.scores", scores=[with_initiative(each) for each in given])
    if len(turn.tabletop.order) > 1 and turn.tabletop.at_the_top:
        _say_who_is_up(turn)


def roll_initiative(turn: Turn, command: Command) -> None:
    """A d20 for those named, or else for all who have none, or else for everyone afresh."""
    extra, order = _expects_monsters(turn, command), turn.tabletop.order
    if "names" in command.slots:
        rolling = list(dict.fromkeys(_joined(turn, name, extra=extra) for name in _names(command)))
    elif not order:
        raise Refusal("order.nobody")
    else:
        rolling = [each for each in order if each.initiative is None] or list(order)
    for player in sorted(rolling, key=lambda player: player.id):
        _put(turn, replace(player, initiative=turn.roll(_INITIATIVE_DIE, player.name).total))
    _sort(turn)
    if len(rolling) == len(turn.tabletop.order):
        turns = replace(turn.tabletop.turns, whose=turn.tabletop.order[0].id, round=1)
        turn.tabletop = replace(turn.tabletop, turns=turns)
    turn.call("order.roll")
    turn.say("order.scores", scores=[with_initiative(each) for each in turn.tabletop.order])
    _say_who_is_up(turn)


def with_initiative(player: Player) -> Line | str:
    if player.initiative is None:
        return player.name
    return line("order.score", name=player.name, number=signed(player.initiative))


def _say_who_is_up(turn: Turn) -> None:
    tabletop = turn.tabletop
    turn.say(
        "order.first" if tabletop.at_the_top else "order.turn",
        name=(tabletop.current or tabletop.order[0]).name,
    )


def _expects_monsters(turn: Turn, command: Command) -> bool:
    return command.is_set("extra") or turn.tabletop.introduced


def _names(command: Command) -> list[str]:
    parts = re.split(r"(?i)[,;&\n]|\band\b", command.text("names"), maxsplit=2 * MOST_IN_ORDER)
    names = [part.strip(" .") for part in parts if part.strip(" .")]
    if not names:
        raise Refusal("tool.needs_name")
    return names


def _all(players: Iterable[Player]) -> list[str]:
    return [player.name for player in players]


def _joined(turn: Turn, written: str, *, extra: bool) -> Player:
    """The one of that name, who is added at the end if new."""
    if known := find_player(turn.tabletop, written):
        return known
    order, name = turn.tabletop.order, capital(name_in(written))
    if len(order) >= MOST_IN_ORDER:
        raise Refusal("order.full", count=MOST_IN_ORDER)
    # With a mark that no name has, so that an id is never taken for somebody's name.
    player_id = f"@{folded(name)}"
    while any(each.id == player_id for each in order):
        player_id += "+"
    extra = extra or written.lower().startswith("the ")
    turn.tabletop = replace(turn.tabletop, order=(*order, Player(player_id, name, extra=extra)))
    return turn.tabletop.order[-1]


def _put(turn: Turn, player: Player) -> None:
    order = tuple(player if each.id == player.id else each for each in turn.tabletop.order)
    turn.tabletop = replace(turn.tabletop, order=order)


def _sort(turn: Turn) -> None:
    """Highest first. A tie keeps its order."""
    _reorder(
        turn, sorted(turn.tabletop.order, key=lambda each: (each.initiative is None, -(each.initiative or 0)))
    )


def _reorder(turn: Turn, order: list[Player]) -> None:
    """Until somebody has had a turn, it belongs to whoever comes first."""
    tabletop, turns = turn.tabletop, turn.tabletop.turns
    if turns.whose and tabletop.at_the_top:
        turns = replace(turns, whose=order[0].id)
    turn.tabletop = replace(tabletop, order=tuple(order), turns=turns)
