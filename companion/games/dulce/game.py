"""Dulce et Decorum as the engine sees it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.engine.command import Command
from companion.engine.game import Game, Move, SceneTimer, Start, Status, Vocabulary
from companion.engine.lines import line
from companion.engine.questions import Refusal, yes_or_no
from companion.engine.response import Cue, Event, Response, Turn
from companion.engine.view import Audience, Note, Text, View
from companion.games.dulce import (
    board,
    cards,
    casualties,
    coping,
    corrections,
    facts,
    friends,
    harm,
    interludes,
    queries,
    roster,
    tracks,
)
from companion.games.dulce.chronicle import chronicle
from companion.games.dulce.content import Content, Step, running_order
from companion.games.dulce.flow import Flow, stage_of, title
from companion.games.dulce.forms import forms
from companion.games.dulce.house_rules import HouseRules
from companion.games.dulce.moment import moment
from companion.games.dulce.notes import Briefing
from companion.games.dulce.stages import NEXT
from companion.games.dulce.state import LAST_SET, State

_AFTER_THE_END = ("previous_step", "go_to", "rename")
_CREEDS = (line("creed.christ"), line("creed.england"))


def _with_consequences(intent: str, move: Move[State]) -> Move[State]:
    """What holds for every move: harm that has become due falls, and a war scene is never spoken into."""

    def check(state: State, command: Command) -> None:
        if state.step == "over" and intent not in _AFTER_THE_END:
            raise Refusal("refuse.over")
        move.check(state, command)

    def apply(state: State, command: Command, turn: Turn) -> None:
        scene, owed = state.scene, list(state.harm_owed)
        move.apply(state, command, turn)
        harm.settle(state, turn)
        if (scene, owed) != (state.scene, state.harm_owed):
            harm.ask_for_track(state, turn)
        if scene == state.scene and (state.kind == "war" or state.step == "station"):
            turn.effects = [Cue("tick")]

    return replace(move, check=check, apply=apply)


class Dulce(Game[State]):
    state_type, house_rules_type = State, HouseRules

    def __init__(self, content: Content) -> None:
        self._content = content
        self._flow = Flow(running_order(content.order))
        self._steps = tuple(self._flow.order)
        self._briefing = Briefing(self._flow, content.notes)
        moves = {
            **tracks.MOVES,
            **facts.MOVES,
            **casualties.MOVES,
            **coping.MOVES,
            **friends.MOVES,
            **self._flow.moves(),
            **corrections.moves(content),
            **interludes.moves(self._steps),
        }
        for intent in ("turn_column", "name_red"):
            moves[intent] = self._flow.at_the_cards(moves[intent])
        self.moves = {intent: _with_consequences(intent, move) for intent, move in moves.items()}
        self.queries = queries.queries(self._flow)

    def begin(self, start: Start) -> State:
        own, first = self._content.own_roster, self._steps[0]
        remembered = roster.remembered(start.carryover, own)
        people, sheets = roster.cast(self._content.roster, own, remembered)
        state = State(start.house_rules, people, sheets, roster.mark(own), first.id, first.kind)
        state.sheets_checked = bool(own or (remembered and roster.was_checked(start.carryover)))
        return state

    def greet(self, state: State, response: Response) -> None:
        response.say("step.welcome")
        response.say("step.readers")
        response.prompt("step.willing")
        if not state.sheets_checked:
            response.ask(yes_or_no(line("ask.sheets"), Command("match_sheets")))

    def resumed(self, state: State, response: Response) -> None:
        if state.step == "safety":
            response.say("step.rehearsed")

    def status(self, state: State) -> Status:
        step = self._flow.here(state)
        poems = (each.poem for each in (step, *self._flow.later(state)) if each.poem)
        last_poem = next(each.poem for each in reversed(self._steps) if each.poem)
        return Status(
            step.phase,
            place=step.id,
            extra={"set": state.set},
            timer=self._timer(state, step),
            hushed=stage_of(step).in_scene(state) or step.kind == "silence",
            poem=step.reads[0] if step.kind == "poem" else next(poems, last_poem),
            meditation="poem-silence" if step.kind in ("silence", "poem") else "meditation",
            readings=self._readings(state),
        )

    def _timer(self, state: State, step: Step) -> SceneTimer | None:
        rules, key = state.rules, f"{step.id}:{state.scene}"
        if step.kind == "war" and rules.war_scene:
            warning = rules.war_scene - rules.warning_before_end
            warns = state.set != LAST_SET and 0 < warning < rules.war_scene
            return SceneTimer(key, rules.war_scene, warning if warns else None)
        if step.kind == "train" and state.acting and rules.train_scene:
            return SceneTimer(key, rules.train_scene)
        if step.timer and (seconds := getattr(rules, step.timer)):
            return SceneTimer(key, seconds, after_speech=True, gentle=step.kind != "scene")
        return None

    def _readings(self, state: State) -> list[str]:
        """Every poem, but only the facts and introductions of the sets that have begun."""
        found = ["poem-silence"]
        for step in self._steps:
            if not step.plan or step.kind == "poem" or step.set in state.sets:
                found += step.reads
            if step.plan and step.kind == "facts" and step.set in state.sets:
                found += step.plan.facts
        return found

    def default_move(self, state: State) -> Command | None:
        return Command("all_facts_played") if facts.none_reported(state) else NEXT

    def view(self, state: State, audience: Audience, untold: Collection[str] = ()) -> View:
        flow, panels, now = self._flow, list(board.panels(state, untold)), None
        if audience is Audience.GM:
            panels += forms(flow, self._briefing, state)
            now = moment(flow, self._briefing, state, untold).keeping(partial(self.allows, state))
        names: list[Text] = [*state.names(list(state.people)), *map(cards.title, state.released), *_CREEDS]
        return View(title(flow.here(state)), queries.whose_turn(flow, state) or "", panels, now, names)

    def notes(self, state: State, whole_evening: bool, seconds_played: float) -> Sequence[Note]:
        briefing = self._briefing
        return list(briefing.whole_evening(state) if whole_evening else briefing.now(state, seconds_played))

    def chronicle(self, state: State, events: Sequence[Event], audience: Audience) -> Sequence[Note]:
        return list(chronicle(state, events, audience, self._content.notes.titles))

    def vocabulary(self, state: State) -> Vocabulary:
        names = roster.spoken_names(state.people)
        return {
            "person": names,
            "character": {name: who for name, who in names.items() if who in state.sheets},
        }

    def new_name(self, command: Command) -> str:
        return roster.tidy(command.text("name")) if command.intent == "rename" else ""

    def carryover(self, state: State) -> Any:
        return roster.carryover(state)
