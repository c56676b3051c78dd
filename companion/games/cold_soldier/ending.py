"""Calling the endgame, the stake, and what can follow the last hand."""

from collections.abc import Iterator

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import line
from companion.engine.questions import Answer, Question, Refusal
from companion.engine.response import Turn
from companion.games.cold_soldier import deck
from companion.games.cold_soldier.state import STAKES, State
from companion.games.cold_soldier.words import stake_name

_STAKE_COMMANDS = [Command("choose_stake", {"stake": stake}) for stake in STAKES]
STAKE_QUESTION = Question(line("ask.stake"), tuple(Answer(each, each) for each in _STAKE_COMMANDS))


def _require_regular_play(state: State) -> None:
    if state.phase == "over":
        raise Refusal("not.over")
    if state.phase in ("stake", "endgame"):
        raise Refusal("not.ending_begun")
    if state.last_turn:
        raise Refusal("not.ending_fixed")


def _check_call(state: State, command: Command) -> None:
    _require_regular_play(state)
    if state.phase == "called":
        raise Refusal("not.called_twice")
    if state.piles.obstacle:
        raise Refusal("not.mid_turn")
    if state.turn == 1:
        raise Refusal("not.before_first_turn")


def _call(state: State, command: Command, turn: Turn) -> None:
    state.phase, state.just_resisted, state.calling = "called", False, False
    turn.record("endgame_called")
    turn.call("move.call")
    turn.prompt("called")


def _check_reply(state: State, command: Command) -> None:
    if command.intent == "one_more_turn" and state.phase == "stake" and state.piles.aside:
        raise Refusal("not.after_joker")
    _require_regular_play(state)
    if state.phase != "called":
        raise Refusal("not.called")


def _agree(state: State, command: Command, turn: Turn) -> None:
    state.phase = "stake"
    turn.call("move.agree")
    turn.prompt("ask.stake")


def _one_more_turn(state: State, command: Command, turn: Turn) -> None:
    state.phase, state.last_turn = "command", True
    turn.call("move.one_more")
    turn.say("one_more")


def _check_stake(state: State, command: Command) -> None:
    """Naming a stake straight after the call takes the GM's agreement as given."""
    if state.phase not in ("called", "stake", "endgame"):
        raise Refusal("not.over" if state.phase == "over" else "not.stake_yet")
    if state.piles.soldier_draw:
        raise Refusal("not.stake_fixed")
    if command.text("stake") not in STAKES:
        raise Refusal("not.a_choice")
    if command.text("stake") == state.stake:
        raise Refusal("not.changed")


def _choose_stake(state: State, command: Command, turn: Turn) -> None:
    state.phase, state.stake, state.just_resisted = "endgame", command.text("stake"), False
    turn.call("move.stake", stake=stake_name(state.stake))
    if state.rules.reshuffle_for_endgame and state.piles.discards:
        deck.reshuffle(state, turn)
        if state.real_cards:
            turn.say("real.reshuffle")
    turn.say("stake.chosen", stake=stake_name(state.stake))


def _stake_options(state: State) -> Iterator[Slots]:
    if state.phase == "stake":
        yield from (command.slots for command in _STAKE_COMMANDS)


def _check_rest(state: State, command: Command) -> None:
    if state.winner != "soldier":
        raise Refusal("not.won")
    if state.sheet.at_rest:
        raise Refusal("not.alive")


def _lay_to_rest(state: State, command: Command, turn: Turn) -> None:
    state.sheet.at_rest = True
    turn.call("move.rest")
    turn.say("at_rest")


def _check_sequel(state: State, command: Command) -> None:
    if state.sheet.at_rest:
        raise Refusal("not.alive")
    if state.phase == "setup" and state.earlier is None:
        raise Refusal("not.changed" if state.sheet.game > 1 else "not.earlier_game")
    if state.phase not in ("setup", "over"):
        raise Refusal("not.finished")


def _start_sequel(state: State, command: Command, turn: Turn) -> None:
    fresh = State(state.rules, state.real_cards, state.earlier or state.sheet, writing=state.writing)
    vars(state).update(vars(fresh), explained=state.explained)
    state.sheet.game += 1
    deck.prepare(state, turn)
    turn.record("sequel", game=state.sheet.game)
    turn.call("move.sequel")
    turn.say("sequel.begins")


MOVES: dict[str, Move[State]] = {
    "call_endgame": Move(_check_call, _call),
    "agree": Move(_check_reply, _agree),
    "one_more_turn": Move(_check_reply, _one_more_turn),
    "choose_stake": Move(_check_stake, _choose_stake, _stake_options),
    "final_death": Move(_check_rest, _lay_to_rest, forward=False),
    "sequel": Move(_check_sequel, _start_sequel, forward=False),
}
