"""Initiative, given or rolled. The highest goes first."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from companion.engine import dice
from companion.engine.command import Command
from companion.engine.lines import Value, line, signed
from companion.engine.questions import Refusal
from companion.engine.response import Say, Turn
from companion.engine.tabletop import Player
from companion.tools import creatures
from companion.tools.conditions.state import CONDITIONS
from companion.tools.slots import whole_number
from companion.tools.turns import order

_DIE = dice.parse("1d20")


def set_initiative(turn: Turn, command: Command) -> None:
    """For one `player`, or for several `names` such as "Ann 15, Bob 12". An empty number takes it away."""
    scores, given = [(command.text("player"), command.text("initiative"))], []
    if "names" in command.slots:
        entries = creatures.parts_in(command.text("names")) or [""]
        scores = [(name, number) for each in entries for name, _, number in [each.rpartition(" ")]]
    for names, number in scores:
        given += give_initiative(turn, command, order.joined_by_name(turn, command, names), number)
    turn.call("order.initiative", scores=with_initiative(given))
    turn.say("order.scores", scores=[*_just_announced(turn), *with_initiative(given)])
    if len(turn.tabletop.public().order) > 1 and turn.tabletop.at_the_top:
        order.say_who_is_up(turn)


def _just_announced(turn: Turn) -> Sequence[Value]:
    """Takes back what the part before this one said of initiative, so that a run is announced once."""
    said = [each.line for each in turn.effects[-2:] if isinstance(each, Say)]
    for count, keys in enumerate((["order.scores"], ["order.scores", "order.first"]), 1):
        if [each.key for each in said[-count:]] == keys and isinstance(
            scores := said[-count].values["scores"], list
        ):
            del turn.effects[-count:]
            return scores
    return ()


def give_initiative(turn: Turn, command: Command, players: Iterable[Player], number: str) -> list[Player]:
    """A tie keeps its order."""
    initiative = whole_number(number) if number.strip() else None
    given = [
        replace(each, initiative=initiative, secret_initiative=command.is_set("secret")) for each in players
    ]
    order.put(turn, *given)
    order.reorder(
        turn, sorted(turn.tabletop.order, key=lambda each: (each.initiative is None, -(each.initiative or 0)))
    )
    return given


def roll_initiative(turn: Turn, command: Command) -> None:
    """A d20 for those named, or else for all who have none, or else for all afresh. A group shares one."""
    if "names" in command.slots:
        rolling = order.joined_by_name(turn, command, command.text("names"))
    elif not turn.tabletop.order:
        raise Refusal("order.nobody")
    else:
        rolling = [each for each in turn.tabletop.order if each.initiative is None] or list(
            turn.tabletop.order
        )
    die = replace(_DIE, modifier=whole_number(command.text("bonus").strip() or "0"))
    groups: dict[tuple[str, bool], list[Player]] = {}
    for player in sorted(rolling, key=lambda player: player.id):
        name = creatures.numbered(player.name)[0] if player.extra else player.name
        groups.setdefault((name, player.hidden), []).append(player)
    for (name, hidden), group in groups.items():
        if hidden and not turn.secret:
            total = die.throw(lambda sides: turn.face(sides, "hidden d")).total
        else:
            total = turn.roll(die, name if len(group) > 1 else group[0].name).total
        give_initiative(turn, command, group, str(total))
    seen = [each for each in order.seen_by(turn).order if each.initiative is not None]
    if afresh := len(rolling) == len(turn.tabletop.order):
        _begin_afresh(turn)
    under_way = not (afresh or turn.tabletop.at_the_top)
    ids = {each.id for each in rolling}
    turn.call("order.roll")
    turn.say(
        "order.scores", scores=with_initiative([each for each in seen if each.id in ids or not under_way])
    )
    order.say_who_is_up(turn)


def _begin_afresh(turn: Turn) -> None:
    """Conditions keep the rounds that they have left."""
    tabletop, first = turn.tabletop, [each.id for each in turn.tabletop.public().order[:1]]
    past = max(1, tabletop.turns.round) - 1
    timed = (each for each in CONDITIONS.on(tabletop).values() if each.last_round)
    tabletop = CONDITIONS.put(
        tabletop, *(replace(each, last_round=max(2, each.last_round - past), began_in="") for each in timed)
    )
    if first:
        turn.tabletop = replace(tabletop, turns=replace(tabletop.turns, whose=first[0], round=1))


def with_initiative(players: Sequence[Player]) -> list[Value]:
    """A number never runs into the one that ends a name."""
    told: list[Value] = []
    for (group, number), alike in groupby(
        players, lambda each: (creatures.numbered(each.name)[0], each.initiative)
    ):
        names = [each.name for each in alike]
        key = "order.score" if names == [group] else "order.group_score"
        told += (
            creatures.listed(names)
            if number is None
            else [line(key, name=creatures.listed(names), number=signed(number))]
        )
    return told
