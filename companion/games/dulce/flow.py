"""Moving through the evening: on, back, and past."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import Line, line
from companion.engine.order import Order
from companion.engine.questions import NO, YES, Answer, Asking, Question, Refusal, yes_or_no
from companion.engine.response import Turn
from companion.games.dulce import casualties, friends, harm, set_stages, stages, tracks
from companion.games.dulce.content import Step
from companion.games.dulce.stages import NEXT, Stage
from companion.games.dulce.state import FATES, LAST_SET, UNDER_FIRE, SetRecord, State

EPILOGUE = "rest-of-war"

# By a step's id, or else by its kind.
_STAGES: dict[str, Stage] = {
    "casting": stages.Casting(),
    "nightmares": stages.Nightmares(),
    "talk": Stage(),
    "scene": stages.Scene(),
    "farewells": stages.Farewells(),
    "train": stages.Train(),
    "break": stages.Break(),
    "intro": set_stages.Introduction(),
    "facts": set_stages.Facts(),
    "layout": set_stages.Layout(),
    "war": set_stages.War(),
    "owed": set_stages.Owed(),
    "casualties": set_stages.Casualties(),
    "scenes": set_stages.CasualtyScenes(),
    "coping": set_stages.Coping(),
    "silence": stages.Silence(),
    "poem": stages.Poem(),
    "interlude": stages.Interlude(),
    "friends": stages.Befriending(),
    "survivors": stages.Survivors(),
    "homecomings": stages.Homecomings(),
}


def stage_of(step: Step) -> Stage:
    return _STAGES.get(step.id) or _STAGES[step.kind]


def title(step: Step) -> Line:
    """Fit for the whole table."""
    if step.kind == "interlude":
        return line("title.interlude")
    plain = line(f"title.{step.key}")
    return line("title.in_set", number=step.set, part=plain) if step.part else plain


class Flow:
    def __init__(self, order: Order[Step]) -> None:
        self.order = order

    def here(self, state: State) -> Step:
        if state.step in self.order:
            return self.order[state.step]
        # The pack has lost the saved step, so take the nearest of its kind.
        return min(self.order, key=lambda step: (step.kind != state.kind, abs(step.set - state.set)))

    def later(self, state: State) -> tuple[Step, ...]:
        return self.order.after(self.here(state).id)

    def moves(self) -> dict[str, Move[State]]:
        return {
            "start_scene": Move(self._check_start, self._go_on),
            "cut_scene": Move(self._check_cut, self._go_on),
            "next_step": Move(self._check_next, self._next),
            "next_set": Move(self._check_next_set, self._next_set, self._next_set_options),
            "skip_step": Move(_always, self._skip, forward=False),
            "previous_step": Move(self._check_back, self._back, forward=False),
            "go_to": Move(self._check_go_to, self._go_to, _unoffered, forward=False),
            "drop_scene": Move(_always, self._drop, _unoffered, forward=False),
        }

    def at_the_cards(self, move: Move[State]) -> Move[State]:
        """Once no fact is owed, the first card can be turned or named without a "next step"."""

        def apply(state: State, command: Command, turn: Turn) -> None:
            if state.kind == "owed":
                self._place(state, self.later(state)[0])
                turn.record("step", step=state.step)
            move.apply(state, command, turn)

        return replace(move, apply=apply)

    def _place(self, state: State, step: Step) -> None:
        """Stand at a step, with all that is on the table by then."""
        if step.kind not in UNDER_FIRE or step.set != state.set:
            state.unmourned = []
        state.step, state.kind, state.set, state.pair = step.id, step.kind, step.set, []
        state.rules_changed |= step.kind == "friends" or step.set == LAST_SET
        for each in self.order:
            if each.plan and each.kind == "intro" and each.set <= step.set:
                state.sets.setdefault(each.set, SetRecord(each.plan.reds))
                state.released += [card for card in each.plan.specials if card not in state.released]
        state.begin_scene()

    def _arrive(self, state: State, steps: Iterable[Step], turn: Turn, run_on: bool = True) -> None:
        """Enter the first of these steps that has something to do."""
        for step in steps:
            self._place(state, step)
            harm.settle(state, turn)
            stage = stage_of(step)
            if stage.idle(state, step):
                continue
            turn.record("step", step=step.id)
            stage.enter(state, step, turn)
            if not (stage.runs_on and run_on):
                break
        turn.call("label.step", title=title(self.here(state)))

    def _from(self, step: Step) -> tuple[Step, ...]:
        return (step, *self.order.after(step.id))

    def _check_start(self, state: State, command: Command) -> None:
        if state.kind != "layout":
            raise Refusal("refuse.scene_running" if state.kind == "war" else "refuse.no_scene_due")

    def _check_cut(self, state: State, command: Command) -> None:
        stage = stage_of(self.here(state))
        if not stage.in_scene(state):
            raise Refusal("refuse.no_scene")
        if not command.confirmed and (question := stage.hesitate(state)):
            raise Asking(question)

    def _check_next(self, state: State, command: Command) -> None:
        if command.confirmed:
            return
        if _harm_comes_first(state):
            who = state.harm_owed[0]
            named = [Command("take_harm", slots) for slots in tracks.choices(state)]
            answers = (Answer(NEXT, NEXT.confirm()), *(Answer(each, each) for each in named))
            gentler = harm.open_tracks(state, who)[0]
            raise Asking(Question(line("ask.track", name=state.name(who), track=gentler), answers))
        if question := stage_of(self.here(state)).hesitate(state):
            raise Asking(question)
        set_is_over = state.kind == "poem" or (state.kind == "interlude" and state.done)
        if set_is_over and 0 < state.set < LAST_SET and not state.in_play(state.seated()):
            leave = Command("go_to", {"step": EPILOGUE}, confirmed=True)
            answers = (Answer(YES, leave), Answer(NO, NEXT.confirm()), Answer(NEXT, leave))
            raise Asking(Question(line("ask.all_out"), answers, lapses=True))

    def _next(self, state: State, command: Command, turn: Turn) -> None:
        if _harm_comes_first(state):
            tracks.take_harm(state, Command("take_harm", tracks.choices(state)[0]), turn)
        else:
            self._go_on(state, command, turn)

    def _go_on(self, state: State, command: Command, turn: Turn) -> None:
        step = self.here(state)
        stage, harms = stage_of(step), _harms(state)
        after_scene, whose = stage.in_scene(state), state.acting or stage.whose_turn(state)
        if state.kind == "scenes" and after_scene and command.text("fate") in FATES:
            casualties.seal_fate(state, state.acting, command.text("fate"), turn)
        stage.close(state, step, turn)
        harm.settle(state, turn)
        label = "label.scene_end" if after_scene else "label.next_turn"
        turn.call(f"{label}.of" if whose else label, name=state.name(whose) if whose else "")
        # A harm that ends a scene is given its moment before anything else is announced.
        if _harms(state) == harms and not stage.proceed(state, turn, after_scene):
            self._arrive(state, self.later(state), turn)
        if step.kind == "war":
            turn.call("label.cut")

    def foresee(self, state: State) -> tuple[Step, State]:
        """The step that "next step" would enter, or else this one, and how things would then stand."""
        after, turn = deepcopy(state), Turn(0)
        self._go_on(after, NEXT, turn)
        entered = (self.order[event.data["step"]] for event in turn.events if event.kind == "step")
        return next(entered, self.here(state)), after

    def _next_opening(self, state: State) -> Step:
        for step in self.later(state):
            if step.kind == "intro" or step.id == EPILOGUE:
                return step
        raise Refusal("refuse.no_more_sets")

    def _check_next_set(self, state: State, command: Command) -> None:
        opening, later = self._next_opening(state), self.later(state)
        # An interlude counts whether or not it would run, so that the question gives nothing away.
        between = [step for step in later[: later.index(opening)] if step.kind != "break"]
        finished = state.kind in ("poem", "interlude", "break")
        finished |= state.kind == "friends" and not friends.waiting(state)
        if command.confirmed or (finished and not between and opening.part):
            return
        asked = line("ask.next_set", number=opening.set) if opening.part else line("ask.epilogue")
        raise Asking(yes_or_no(asked, command.confirm()))

    def _next_set(self, state: State, command: Command, turn: Turn) -> None:
        step, opening = self.here(state), self._next_opening(state)
        if step.kind == "interlude":
            stage_of(step).close(state, step, turn)
        self._arrive(state, self._from(opening), turn)
        if opening.part:
            turn.call("label.set", number=opening.set)

    def _next_set_options(self, state: State) -> Iterable[Slots]:
        at_an_end = state.kind in ("poem", "interlude", "break", "friends") and state.set < LAST_SET
        return [{}] if at_an_end or state.step == "welcome" else ()

    def _skip(self, state: State, command: Command, turn: Turn) -> None:
        self._arrive(state, self.later(state), turn)

    def _check_back(self, state: State, command: Command) -> None:
        if not self.order.before(self.here(state).id):
            raise Refusal("refuse.at_the_start")

    def _back(self, state: State, command: Command, turn: Turn) -> None:
        self._arrive(state, self.order.before(self.here(state).id), turn, run_on=False)

    def _target(self, state: State, command: Command) -> Step:
        wanted = command.text("step")
        for step_id in (wanted, f"set-{state.set}-{wanted}"):
            if step_id in self.order:
                return self.order[step_id]
        raise Refusal("refuse.no_such_step")

    def _check_go_to(self, state: State, command: Command) -> None:
        target = self._target(state, command)
        if not command.confirmed and target in self.later(state)[1:]:
            asked = line(
                "ask.next_set" if target.kind == "intro" else "ask.go_to",
                number=target.set,
                title=title(target),
            )
            raise Asking(yes_or_no(asked, command.confirm()))

    def _go_to(self, state: State, command: Command, turn: Turn) -> None:
        self._arrive(state, self._from(self._target(state, command)), turn)

    def _drop(self, state: State, command: Command, turn: Turn) -> None:
        step = self.here(state)
        stage = stage_of(step)
        turn.say("step.dropped")
        turn.call("label.dropped")
        if stage.droppable:
            harm.forgive(state)
            stage.drop(state, step)
            if not stage.proceed(state, turn, after_scene=True):
                self._arrive(state, self.later(state), turn)


def _harm_comes_first(state: State) -> bool:
    return bool(state.harm_owed) and state.kind != "war"


def _harms(state: State) -> int:
    return len(state.scene_harm) + len(state.harm_owed)


def _always(_state: State, _command: Command) -> None:
    return None


def _unoffered(_state: State) -> Iterable[Slots]:
    return ()
