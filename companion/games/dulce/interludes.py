"""The game master's secrets: which interludes run, and who goes missing. Nothing here says anything."""

from collections.abc import Iterable, Sequence

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.games.dulce import harm
from companion.games.dulce.content import Step
from companion.games.dulce.state import MISSING, State

MISSING_SET = 3
ON_THE_WIRE = "charles"  # who finds the missing man


def skipped(state: State, step: Step) -> bool:
    if state.people[step.target].out:
        return True
    if plan := state.interlude_plans.get(step.id):
        return plan == "skip"
    spared = step.target == ON_THE_WIRE or state.rules.spare_all_in_interludes
    return spared and harm.would_end(state, step.target)


def _reported(state: State) -> bool:
    """He stays the man on the wire, whatever fate he is given afterwards."""
    return bool(state.missing) and (not state.missing_chosen or state.people[state.missing].fate == MISSING)


def candidates(state: State) -> list[str]:
    """The soldiers who could go missing, best first: not played by Charles's player, and his friend."""
    if state.set != MISSING_SET or _reported(state):
        return []
    people, friends = state.people, state.sheets[ON_THE_WIRE].friends
    fallen = [people[who] for who in state.unmourned if who != state.acting]
    soldiers = [each.id for each in fallen if each.soldier and not each.primary and not each.fate]
    return sorted(soldiers, key=lambda who: (people[who].column == ON_THE_WIRE, who not in friends))


def missing_man(state: State) -> str:
    """Empty if there is none."""
    fate = state.people[state.missing].fate if state.missing else ""
    if _reported(state) or (state.missing_chosen and not fate):
        return state.missing
    return next(iter(candidates(state)), "")


def handout_player(state: State) -> str:
    """The primary whose player takes the part of the man on the wire."""
    column = state.people[who].column if (who := missing_man(state)) else ON_THE_WIRE
    others = [each for each in state.seated() if each != ON_THE_WIRE]
    return column if column in others else others[-1]


def _check_missing(state: State, command: Command) -> None:
    if not candidates(state):
        raise Refusal("view.secret.nobody_to_pick")
    if "person" in command.slots and state.person_in(command) not in candidates(state):
        raise Refusal("view.secret.pick_from", names=state.names(candidates(state)))


def _pick_missing(state: State, command: Command, turn: Turn) -> None:
    state.missing, state.missing_chosen = command.text("person"), True
    turn.record("missing", secret=True, person=state.missing)


def _missing_options(state: State) -> Iterable[Slots]:
    picks: list[Slots] = [{"person": who} if who else {} for who in (*candidates(state), "")]
    return [pick for pick in picks if pick.get("person", "") != missing_man(state)]


def moves(steps: Sequence[Step]) -> dict[str, Move[State]]:
    interludes = [(place, step) for place, step in enumerate(steps) if step.kind == "interlude"]
    places = {step.id: place for place, step in enumerate(steps)}

    def coming(state: State) -> Step:
        for place, step in interludes:
            if place > places.get(state.step, 0):
                return step
        raise Refusal("view.secret.no_interlude")

    def check(state: State, command: Command) -> None:
        step, plan = coming(state), command.text("plan")
        if plan not in ("skip", "keep") or state.people[step.target].out:
            raise Refusal("view.secret.no_interlude")
        if skipped(state, step) == (plan == "skip"):
            raise Refusal("refuse.no_change")

    def apply(state: State, command: Command, turn: Turn) -> None:
        state.interlude_plans[coming(state).id] = command.text("plan")
        turn.record("interlude_plan", secret=True, step=coming(state).id, plan=command.text("plan"))

    def options(state: State) -> Iterable[Slots]:
        return [{"plan": "skip"}, {"plan": "keep"}] if state.set else ()

    return {
        "pick_missing": Move(_check_missing, _pick_missing, _missing_options, forward=False, secret=True),
        "plan_interlude": Move(check, apply, options, forward=False, secret=True),
    }
