"""The fact cards of a set: dealing them, playing them, and what a missed one costs."""

from collections.abc import Iterable, Sequence

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Response, Turn
from companion.games.dulce.state import NOT_ALL_BAD, PRIMARIES, State, overruled

NOT_FOR_CAMILLA = "fact-1c"


def deal(state: State, facts: Sequence[str], turn: Turn) -> None:
    chance = turn.random(f"facts-{state.set}")
    had_it = {who for each in state.sets.values() for who, fact in each.facts.items() if fact == NOT_ALL_BAD}
    comforted = chance.choice([who for who in PRIMARIES if who not in had_it] or PRIMARIES)
    others = [who for who in PRIMARIES if who != comforted]
    while True:
        chance.shuffle(others)
        hands = dict(zip(others, facts, strict=True))
        if hands.get("camilla") != NOT_FOR_CAMILLA:
            break
    state.record.facts = hands | {comforted: NOT_ALL_BAD}
    turn.record("facts", set=state.set, hands=state.record.facts)


def announce(state: State, response: Response) -> None:
    for who, fact in state.record.facts.items():
        if fact == NOT_ALL_BAD:
            response.prompt(state.wording("facts.not_all_bad"), name=state.name(who))
        else:
            response.prompt("facts.holder", name=state.name(who))
            response.read(fact)


def owing(state: State) -> list[str]:
    record = state.sets.get(state.set)
    return [who for who in state.seated() if record and who in record.facts and who not in record.played]


def none_reported(state: State) -> bool:
    """A button cannot report facts, so a set with no reports at all is not taken for four missed."""
    return state.kind == "owed" and not state.record.played and bool(owing(state))


def title(fact: str) -> Line:
    return line(f"fact.{fact}")


def owed_list(state: State) -> list[Line]:
    facts = state.record.facts
    return [line("facts.entry", name=state.name(who), fact=title(facts[who])) for who in owing(state)]


def _require_open(state: State) -> None:
    """A fact can be put right until the first casualty card is seen."""
    record = state.sets.get(state.set)
    if not record or not record.facts or state.kind not in ("layout", "war", "owed", "casualties"):
        raise Refusal("refuse.no_facts")
    if record.cards:
        raise Refusal("refuse.cards_turned")


def _require_begun(state: State) -> None:
    _require_open(state)
    if state.kind == "layout":
        raise Refusal("refuse.scene_not_begun")


def _check_played(state: State, command: Command) -> None:
    who = state.primary_in(command)
    _require_begun(state)
    if who in state.record.played:
        raise Refusal("refuse.fact_played", name=state.name(who))


def _played(state: State, command: Command, turn: Turn) -> None:
    who = command.text("character")
    state.record.played.append(who)
    turn.call("label.fact_played", name=state.name(who))
    turn.record("fact_played", character=who, set=state.set)
    tell_owed(state, turn)


def _played_options(state: State) -> Iterable[Slots]:
    return [{"character": who} for who in owing(state)] if state.kind in ("war", "owed") else ()


def _check_all(state: State, command: Command) -> None:
    _require_begun(state)
    if not owing(state):
        raise Refusal("facts.none_owed")


def _all_played(state: State, command: Command, turn: Turn) -> None:
    for who in owing(state):
        state.record.played.append(who)
        turn.record("fact_played", character=who, set=state.set)
    turn.call("label.all_facts")
    tell_owed(state, turn)


def _check_unplayed(state: State, command: Command) -> None:
    who = state.primary_in(command)
    _require_begun(state)
    if who not in state.record.played:
        raise Refusal("refuse.fact_owed", name=state.name(who))


def _unplayed(state: State, command: Command, turn: Turn) -> None:
    who = command.text("character")
    state.record.played.remove(who)
    # Once the scene has been settled, the correction costs a card at once.
    state.record.facts_forced |= state.kind == "casualties"
    turn.call("label.fact_unplayed", name=state.name(who))
    turn.record("fact_unplayed", character=who, set=state.set)
    tell_owed(state, turn)


def _check_swap(state: State, command: Command) -> None:
    both = {state.primary_in(command), state.primary_in(command, "partner")}
    _require_open(state)
    if len(both) == 1:
        raise Refusal("refuse.same_twice")
    given = {state.record.facts[who] for who in both - {"camilla"}}
    if "camilla" in both and NOT_FOR_CAMILLA in given and not overruled(command):
        raise Refusal("refuse.fact_not_hers", name=state.name("camilla"))


def _swap(state: State, command: Command, turn: Turn) -> None:
    first, second, facts = command.text("character"), command.text("partner"), state.record.facts
    facts[first], facts[second] = facts[second], facts[first]
    turn.call("label.swap_facts", names=state.names([first, second]))
    turn.record("facts", set=state.set, hands=facts)
    for who in (first, second):
        turn.say("facts.now_holds", name=state.name(who), fact=title(facts[who]))


def tell_owed(state: State, response: Response) -> None:
    if names := state.names(owing(state)):
        response.prompt("facts.still_owed", names=names)
    else:
        response.say("facts.none_owed")


MOVES: dict[str, Move[State]] = {
    "fact_played": Move(_check_played, _played, _played_options),
    "all_facts_played": Move(_check_all, _all_played, lambda state: [{}] if state.kind == "owed" else ()),
    "fact_unplayed": Move(_check_unplayed, _unplayed, lambda _: (), forward=False),
    "swap_facts": Move(_check_swap, _swap, lambda _: (), forward=False),
}
