"""Cold Soldier as the engine sees it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec

from companion.engine.cards import DECK, JOKER
from companion.engine.command import Command
from companion.engine.game import Game, Move, Start, Status, Vocabulary
from companion.engine.lines import line
from companion.engine.questions import yes_or_no
from companion.engine.response import Event, Response, Turn
from companion.engine.view import Audience, Note, Text, View
from companion.games.cold_soldier import deck, drawing, ending, memories, sheet, turns, views
from companion.games.cold_soldier.chronicle import chronicle
from companion.games.cold_soldier.moment import moment
from companion.games.cold_soldier.queries import QUERIES
from companion.games.cold_soldier.state import STAKES, HouseRules, Sheet, State, high_first
from companion.games.cold_soldier.words import card_name, rank_name

_NEXT = {
    "choice": Command("end_turn"),
    "called": Command("agree"),
    "stake": Command("choose_stake", {"stake": STAKES[0]}),
}


def _taking_dictation(move: Move[State]) -> Move[State]:
    def apply(state: State, command: Command, turn: Turn) -> None:
        memories.take_dictation(state, turn)
        move.apply(state, command, turn)

    return replace(move, apply=apply)


class ColdSoldier(Game[State]):
    state_type = State
    house_rules_type = HouseRules
    queries = QUERIES

    def __init__(self) -> None:
        moves = drawing.MOVES | memories.MOVES | turns.MOVES | ending.MOVES | sheet.MOVES
        self.moves = {intent: _taking_dictation(move) for intent, move in moves.items()}

    def begin(self, start: Start) -> State:
        state = State(
            start.house_rules, start.house_rules.real_cards, earlier=_living_soldier(start.carryover)
        )
        deck.prepare(state, start.turn)
        return state

    def greet(self, state: State, response: Response) -> None:
        response.prompt("welcome")
        if state.earlier:
            response.prompt("welcome.sequel")
        if state.real_cards:
            response.say("deck.real")
        response.ask(yes_or_no(line("offer.memories"), Command("keep_memories", {"writing": "on"})))

    def status(self, state: State) -> Status:
        part = "endgame" if state.phase in ("stake", "endgame", "over") else f"turn {state.turn}"
        place = part if state.sheet.game == 1 else f"game {state.sheet.game}, {part}"
        return Status(state.phase, place, {"turn": state.turn}, dictating=memories.dictating(state))

    def view(self, state: State, audience: Audience, untold: Collection[str] = ()) -> View:
        view = views.view(state, audience, untold)
        if audience is Audience.TABLE:
            return view
        return replace(view, moment=moment(state, untold).keeping(partial(self.allows, state)))

    def chronicle(self, state: State, events: Sequence[Event], audience: Audience) -> Sequence[Note]:
        return list(chronicle(state, events, audience))

    def notes(self, state: State, whole_evening: bool, seconds_played: float) -> Sequence[Note]:
        return views.notes(state, whole_evening)

    def vocabulary(self, state: State) -> Vocabulary:
        """Lets "the king" answer "which card?". That is never asked of a hold of one."""
        hold = state.piles.soldier_hold
        # A real card called by its rank alone must not be taken for the held one.
        if len(hold) < 2 or state.rules.holds == "screen" or (state.real_cards and state.phase != "choice"):
            return {}
        return {"held": {rank_name(card): card for card in high_first(hold)}}

    def carryover(self, state: State) -> Any:
        return msgspec.to_builtins(state.sheet, str_keys=True) if state.phase == "over" else None

    def default_move(self, state: State) -> Command | None:
        """With real cards this is refused with a request for them: a button must not invent a card."""
        return _NEXT.get(state.phase, Command("draw"))

    def spoken_values(self) -> Iterable[Text]:
        return [card_name(card) for card in (*DECK, JOKER)]


def _living_soldier(carryover: Any) -> Sheet | None:
    try:
        earlier = msgspec.convert(carryover, Sheet, str_keys=True)
    except msgspec.ValidationError:
        return None
    return None if earlier.at_rest else earlier
