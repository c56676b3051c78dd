"""The red and black cards: the lay-out, heroic effort, turning them up, and each casualty's fate."""

from collections.abc import Iterable

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Response, Turn
from companion.games.dulce import facts, harm
from companion.games.dulce.state import FATES, LAST_SET, MISSING, State, overruled, whole_number

# The same before red and black, so that the wait gives nothing away.
PAUSE_BEFORE_COLOUR = 1.2


def threatened(state: State) -> list[str]:
    return state.in_play(list(state.people) if state.set == LAST_SET else state.secondaries())


def reds(state: State) -> int:
    """One card to a character, so there are never more reds than people."""
    record = state.record
    if record.cards:
        return record.reds_dealt
    missed = len(facts.owing(state)) if record.facts_forced else 0
    return min(max(record.reds + missed, 1), len(threatened(state)))


def blacks(state: State) -> int:
    return len(state.record.cards or threatened(state)) - reds(state)


def layout(state: State) -> Line:
    return line("cards.count", reds=reds(state), blacks=blacks(state))


def by_hand(state: State) -> bool:
    """Whether the group turns real cards in this set."""
    return state.record.real_cards if state.record.cards else state.rules.real_cards


def in_column(state: State, column: str) -> list[str]:
    """Those of a column who have a card."""
    holders = state.record.cards or threatened(state)
    return [who for who in state.column(column) if who in holders]


def columns_left(state: State) -> list[str]:
    if state.record.real_cards:
        return []
    return [each for each in state.seated() if each not in state.record.turned and in_column(state, each)]


def reds_unnamed(state: State) -> int:
    return max(reds(state) - sum(state.record.cards.values()), 0)


def _check_heroic(state: State, command: Command) -> None:
    who = state.primary_in(command)
    if state.set == LAST_SET:
        raise Refusal("refuse.no_heroics_now")
    if state.kind != "war":
        raise Refusal("refuse.heroics_in_scene")
    state.require_in_play(who)
    if state.record.cards:
        raise Refusal("refuse.cards_turned")
    if who in state.record.heroes and not overruled(command):
        raise Refusal("refuse.heroic_twice", name=state.name(who))
    if min(state.record.reds, len(threatened(state))) <= 1:
        raise Refusal("refuse.only_the_ace")
    harm.ask_if_fatal(state, command, who)


def _heroic(state: State, command: Command, turn: Turn) -> None:
    who, record = command.text("character"), state.record
    record.reds = min(record.reds, len(threatened(state))) - 1
    record.heroes.append(who)
    turn.call("label.heroic", name=state.name(who))
    turn.record("heroic", character=who, set=state.set)
    harm.suffer(state, who, turn)


def _each_primary(state: State) -> Iterable[Slots]:
    return [{"character": who} for who in state.seated()]


def _deal(state: State, turn: Turn) -> None:
    """Done only when the first card is turned, so that until then nobody can know, or need to."""
    everyone = list(state.people)
    turn.random(f"casualties-{state.set}").shuffle(everyone)
    holders, count = threatened(state), reds(state)
    red = [who for who in everyone if who in holders][:count]
    state.record.cards, state.record.reds_dealt = {who: who in red for who in holders}, count


def _require_casualties(state: State) -> None:
    if state.kind == "owed" and facts.owing(state):
        raise Refusal("refuse.facts_first")
    if state.kind not in ("owed", "casualties"):
        raise Refusal("refuse.not_casualties")


def _check_column(state: State, command: Command) -> None:
    _require_casualties(state)
    if state.record.real_cards:
        raise Refusal("refuse.real_cards")
    if not columns_left(state):
        raise Refusal("cards.all_turned")
    if "character" in command.slots and state.primary_in(command) not in columns_left(state):
        raise Refusal("refuse.column_turned", name=state.name(command.text("character")))


def turn_column(state: State, command: Command, turn: Turn) -> None:
    column = command.text("character") or columns_left(state)[0]
    if not state.record.cards:
        _deal(state, turn)
    state.record.turned.append(column)
    dealt = state.in_play(in_column(state, column))
    red = [who for who in dealt if state.record.cards[who]]
    turn.call("label.column.red" if red else "label.column", name=state.name(column), names=state.names(red))
    turn.record("column", column=column, set=state.set, red=red)
    for who in red:
        harm.take_out(state, who, turn)
    if dealt:
        turn.say("cards.names", names=state.names(dealt))
        turn.pause(PAUSE_BEFORE_COLOUR)
        turn.reveal([harm.fall_of(who) for who in dealt], _colours(dealt, red), names=state.names(red))
    if red:
        turn.silence(harm.SILENCE_AFTER_LOSS)
    if not columns_left(state) and state.first_time("cards.last_turned"):
        turn.prompt("cards.last_turned")


def _colours(dealt: list[str], red: list[str]) -> str:
    if 0 < len(red) < len(dealt):
        return "cards.red_for"
    how_many = {1: "one", 2: "both"}.get(len(dealt), "all")
    return f"cards.{how_many}_{'red' if red else 'black'}"


def _column_options(state: State) -> Iterable[Slots]:
    return _each_primary(state) if state.kind == "casualties" and not by_hand(state) else ()


def _named(state: State, command: Command) -> list[str]:
    more = [slot for slot in ("person2", "person3") if slot in command.slots]
    return list(dict.fromkeys(state.person_in(command, slot) for slot in ("person", *more)))


def _check_red(state: State, command: Command) -> None:
    named = _named(state, command)
    _require_casualties(state)
    if state.record.turned:
        raise Refusal("refuse.already_dealt")
    for who in named:
        if state.require_in_play(who) not in threatened(state):
            raise Refusal("refuse.no_card", name=state.name(who))
    if (left := reds_unnamed(state)) < len(named) and not overruled(command):
        raise Refusal("refuse.too_many_reds" if left else "cards.all_named", count=left)


def _name_red(state: State, command: Command, turn: Turn) -> None:
    named, record = _named(state, command), state.record
    if not record.cards:
        record.reds_dealt, record.real_cards = reds(state), True
        record.cards = dict.fromkeys(threatened(state), False)
    for who in named:
        record.cards[who] = True
        harm.take_out(state, who, turn)
    turn.say("cards.red_for", names=state.names(named))
    turn.silence(harm.SILENCE_AFTER_LOSS)
    record.reds_dealt = max(record.reds_dealt, sum(record.cards.values()))
    turn.call("label.red", names=state.names(named))
    if not reds_unnamed(state):
        turn.prompt("cards.all_named")


def _red_options(state: State) -> Iterable[Slots]:
    return (
        [{"person": who} for who in threatened(state)]
        if state.kind == "casualties" and by_hand(state)
        else ()
    )


def _check_fate(state: State, command: Command) -> None:
    person = state.people[state.person_in(command)]
    if command.text("fate") not in FATES:
        raise Refusal("refuse.name_a_fate")
    if not person.out and not overruled(command):
        raise Refusal("refuse.still_in_play", name=person.name)
    if not person.out and person.primary:
        harm.ask_before_ending(state, command, person.id)
    if person.fate == command.text("fate"):
        raise Refusal("refuse.no_change")
    # "Isaac is dead" is also ordinary talk, which must not rewrite a fate.
    if person.fate and not overruled(command):
        raise Refusal("refuse.fate_told", name=person.name, fate=fate(state, person.id))


def seal_fate(state: State, who: str, told: str, turn: Turn) -> None:
    if MISSING in (told, state.people[who].fate):
        state.missing_chosen = False
    state.people[who].fate = told
    turn.record("fate", person=who, fate=told)


def _set_fate(state: State, command: Command, turn: Turn) -> None:
    person = state.people[command.text("person")]
    if not person.out:
        harm.take_out(state, person.id, turn)
    seal_fate(state, person.id, command.text("fate"), turn)
    turn.call("label.fate", name=person.name, fate=line(f"view.fate.{person.fate}"))
    if state.kind == "scenes" and state.acting:
        turn.cue("tick")
    else:
        turn.say("fate.told", name=person.name, fate=fate(state, person.id))


def fate(state: State, who: str) -> Line:
    return line(f"fate.{state.people[who].fate or 'untold'}")


def awaiting_fate(state: State) -> list[str]:
    """The casualty of this scene, and any primary whose fate is still to be told."""
    mourned = [who for who in state.sheets if state.people[who].out and who not in state.unmourned]
    due = [*mourned, state.acting] if state.kind == "scenes" and state.acting else mourned
    return [who for who in due if not state.people[who].fate]


def _fate_options(state: State) -> Iterable[Slots]:
    return [{"person": who, "fate": each} for who in awaiting_fate(state) for each in FATES]


def _check_reds(state: State, command: Command) -> None:
    if state.kind not in ("layout", "war", "owed", "casualties"):
        raise Refusal("refuse.no_layout")
    if state.record.cards:
        raise Refusal("refuse.cards_turned")
    if not 1 <= whole_number(command, "reds") <= len(threatened(state)):
        raise Refusal("refuse.reds_range", most=len(threatened(state)))


def _set_reds(state: State, command: Command, turn: Turn) -> None:
    missed = len(facts.owing(state)) if state.record.facts_forced else 0
    state.record.reds = whole_number(command, "reds") - missed
    turn.call("label.reds", count=reds(state))
    turn.record("reds", set=state.set, reds=reds(state))
    tell_layout(state, turn)


def tell_layout(state: State, response: Response) -> None:
    if state.record.cards or threatened(state):
        response.prompt("cards.now", count=layout(state))
    else:
        response.prompt("cards.nobody")


MOVES: dict[str, Move[State]] = {
    "heroic_effort": Move(_check_heroic, _heroic, _each_primary),
    "turn_column": Move(_check_column, turn_column, _column_options),
    "name_red": Move(_check_red, _name_red, _red_options),
    "set_fate": Move(_check_fate, _set_fate, _fate_options),
    "set_reds": Move(_check_reds, _set_reds, lambda _: (), forward=False),
}
