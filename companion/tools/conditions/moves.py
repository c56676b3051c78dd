"""Conditions and reminders: giving them, taking them away, and saying them as turns begin."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from companion.engine.command import Command
from companion.engine.lines import Either, line
from companion.engine.questions import Refusal
from companion.engine.response import Say, Turn
from companion.engine.tabletop import Tabletop, next_id
from companion.engine.view import Note
from companion.tools import creatures
from companion.tools.conditions.state import (
    CONDITIONS,
    REMINDERS,
    Condition,
    Reminder,
    places,
    rounds_left,
    with_rounds_left,
)
from companion.tools.counters.state import hit_points
from companion.tools.notes.state import as_sentence
from companion.tools.slots import find_player, folded, name_in, plain_text, whole_number
from companion.tools.tool import Tool

MOST_EACH = 20
MOST_CONDITIONS = 1200
MOST_ROUNDS = 1000
MOST_REMINDERS = 100
LONGEST_REMINDER = 300


def add_condition(turn: Turn, command: Command) -> None:
    """Giving one again starts it afresh."""
    tabletop, owners = turn.tabletop, _owners(turn.tabletop, command)
    rounds = whole_number(command.text("rounds")) if command.text("rounds").strip() else None
    if rounds is not None and not 0 < rounds <= MOST_ROUNDS:
        raise Refusal("condition.rounds", count=MOST_ROUNDS)
    last_round = max(1, tabletop.turns.round) + rounds if rounds else 0
    began_in = "" if tabletop.at_the_top else tabletop.turns.whose
    given, first = list[Condition](), next_id(CONDITIONS.on(tabletop))
    for name in _names(command) or [name_in("")]:
        for owner in owners:
            theirs = CONDITIONS.of(tabletop, owner)
            same = next((each for each in theirs if folded(each.name) == folded(name)), None)
            if not same and (len(theirs) >= MOST_EACH or len(CONDITIONS.on(tabletop)) >= MOST_CONDITIONS):
                raise Refusal("condition.too_many", count=MOST_EACH, total=MOST_CONDITIONS)
            hidden = (
                command.is_set("secret")
                or creatures.is_hidden(tabletop, owner)
                or (turn.secret and bool(same))
            )
            given.append(
                Condition(same.id if same else first + len(given), owner, name, hidden, last_round, began_in)
            )
            tabletop = CONDITIONS.put(tabletop, given[-1])
    turn.tabletop = tabletop
    states = [with_rounds_left(tabletop, each) for each in given[:: len(owners)]]
    turn.tell(creatures.about("condition.has", owners, condition=states))
    turn.call("condition.add", names=creatures.listed(owners))


def remove_condition(turn: Turn, command: Command) -> None:
    """With no name it ends all that the table knows of."""
    found = _meant(turn.tabletop, command)
    if not found:
        owners, names = _owners(turn.tabletop, command), _names(command)
        key = "condition.has_not" if names else "condition.has_none"
        raise Refusal("as_written", text=creatures.about(key, owners, condition=names))
    _end(turn, found)
    turn.call("condition.remove")


def _meant(tabletop: Tabletop, command: Command) -> list[Condition]:
    if "id" in command.slots:
        return [each for key, each in CONDITIONS.on(tabletop).items() if str(key) == command.text("id")]
    names, seen = set(map(folded, _names(command))), command.is_set("secret")
    return [
        each
        for owner in _owners(tabletop, command, even_fallen=True)
        for each in CONDITIONS.of(tabletop, owner)
        if (
            folded(each.name) in names
            if names
            else seen or not each.hidden or creatures.is_hidden(tabletop, owner)
        )
    ]


def _owners(tabletop: Tabletop, command: Command, *, even_fallen: bool = False) -> list[str]:
    if owners := creatures.named(tabletop, command, even_fallen=even_fallen):
        return owners
    raise Refusal("tool.needs_name")


def _names(command: Command) -> list[str]:
    """ "Prone and poisoned" are two. They are kept as they stand inside a sentence."""
    names = map(name_in, creatures.parts_in(command.text("name")))
    return list(dict.fromkeys(name.lower() if name.istitle() else name for name in names))


def _end(turn: Turn, conditions: Sequence[Condition], *, unspoken: Sequence[str] = ()) -> None:
    """Those that end alike share a sentence."""
    turn.tabletop = CONDITIONS.remove(turn.tabletop, *conditions)
    by_owner: dict[tuple[str, bool], list[str]] = {}
    for each in conditions:
        by_owner.setdefault((each.owner, each.hidden or each.owner in unspoken), []).append(each.name)
    alike: dict[tuple[tuple[str, ...], bool], list[str]] = {}
    for (owner, aside), names in by_owner.items():
        alike.setdefault((tuple(names), aside), []).append(owner)
    for (states, aside), owners in alike.items():
        turn.tell(creatures.about("condition.ended", owners, condition=Either(states)), aside=aside)


def remind(turn: Turn, command: Command) -> None:
    owner, text = _owners(turn.tabletop, command)[0], plain_text(command.text("text")[: 2 * LONGEST_REMINDER])
    if not find_player(turn.tabletop, owner):
        raise Refusal("order.no_such", name=owner)
    if not 0 < len(text) <= LONGEST_REMINDER:
        raise Refusal("reminder.length", count=LONGEST_REMINDER)
    if len(kept := REMINDERS.on(turn.tabletop)) >= MOST_REMINDERS:
        raise Refusal("reminder.too_many", count=MOST_REMINDERS)
    turn.tabletop = REMINDERS.put(turn.tabletop, Reminder(next_id(kept), owner, text, turn.secret))
    turn.call("reminder.add", name=owner)
    turn.say("reminder.kept", name=owner)


def remove_reminder(turn: Turn, command: Command) -> None:
    if not (found := _reminders(turn.tabletop, command)):
        raise Refusal("not_now")
    turn.tabletop = REMINDERS.remove(turn.tabletop, *found)
    turn.call("reminder.remove")


def _reminders(tabletop: Tabletop, command: Command) -> list[Reminder]:
    return [each for key, each in REMINDERS.on(tabletop).items() if str(key) == command.text("id")]


def run_out(turn: Turn) -> None:
    """Ends those whose rounds are over. Nobody needs to hear that of a fallen monster."""
    tabletop, order = turn.tabletop, places(turn.tabletop)
    timed = (each for each in CONDITIONS.on(tabletop).values() if each.last_round)
    if over := [each for each in timed if rounds_left(tabletop, each, order) <= 0]:
        _end(turn, over, unspoken=list(creatures.fallen(tabletop)))


def say_reminders(turn: Turn, owners: Sequence[str]) -> None:
    """A hidden one stays until it is removed, since the game master may not be looking at the page."""
    due = [each for each in REMINDERS.on(turn.tabletop).values() if each.owner in owners]
    turn.tabletop = REMINDERS.remove(turn.tabletop, *(each for each in due if not each.hidden))
    for each in due:
        turn.effects.append(
            Say(line("reminder.due", text=as_sentence(each.text)), private=True, aside=each.hidden)
        )


def _is_secret(tabletop: Tabletop, command: Command) -> bool:
    if command.intent == "remove_reminder":
        return any(each.hidden for each in _reminders(tabletop, command))
    with suppress(Refusal):
        found = _meant(tabletop, command) if command.intent != "remind" else []
        if command.intent == "add_condition":
            return len(_owners(tabletop, command)) == 1 and any(each.hidden for each in found)
        return bool(found) and all(each.hidden for each in found)
    return False


def _gives_way(tabletop: Tabletop, command: Command) -> bool:
    """ "Tom is wounded" is about the game, unless Tom is on the tabletop."""
    known = {*(folded(each.name) for each in tabletop.order), *hit_points(tabletop)}
    return "owner" in command.slots and not all(folded(each) in known for each in _owners(tabletop, command))


def _record(tabletop: Tabletop) -> list[Note]:
    return [_listed("view.conditions", CONDITIONS.on(tabletop).values())]


def _secrets(tabletop: Tabletop) -> list[Note]:
    reminders = [f"{each.owner}: {each.text}" for each in REMINDERS.on(tabletop).values() if each.hidden]
    return [
        _listed("view.hidden_conditions", (each for each in CONDITIONS.on(tabletop).values() if each.hidden)),
        Note(line("view.hidden_reminders"), reminders),
    ]


def _listed(title: str, conditions: Iterable[Condition]) -> Note:
    return Note(
        line(title),
        [creatures.about("condition.has", [each.owner], condition=each.name) for each in conditions],
    )


TOOL = Tool(
    moves=(add_condition, remove_condition, remind, remove_reminder),
    is_secret=_is_secret,
    gives_way=_gives_way,
    record=_record,
    secrets=_secrets,
)
