"""Naming a harm: a player's choice of track, or the game master's own ruling."""

from collections.abc import Iterable

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.games.dulce import coping, harm
from companion.games.dulce.state import BELIEF, LEVELS, LIFE, State, overruled


def _already_taken(state: State, command: Command) -> bool:
    """Whether this only names a harm that has just fallen by itself. One given on the page is always new."""
    who, track = command.text("character"), command.text("track")
    fell = not track or (who, track) in state.scene_harm or harm.open_tracks(state, who) == [track]
    return who in state.harm_unasked and who not in state.harm_owed and fell and not overruled(command)


def _check_harm(state: State, command: Command) -> None:
    who, track = state.primary_in(command), command.text("track")
    if track and track not in LEVELS:
        raise Refusal("refuse.name_a_track")
    state.require_in_play(who)
    if _already_taken(state, command):
        return
    if track == BELIEF and track not in harm.open_tracks(state, who):
        raise Refusal("refuse.no_belief_left", name=state.name(who))
    if not track and who in state.harm_owed:
        raise Refusal("harm.choose", name=state.name(who))
    harm.ask_if_fatal(state, command, who, track=track)


def take_harm(state: State, command: Command, turn: Turn) -> None:
    who, track = command.text("character"), command.text("track")
    if _already_taken(state, command):
        state.harm_unasked.remove(who)
        turn.say("harm.already", name=state.name(who))
        turn.call("label.harm_named", name=state.name(who))
        return
    if who in state.harm_owed:
        state.harm_owed.remove(who)
        harm.lower(state, who, track, turn)
    elif who == coping.due(state) and coping.may_pass(state, who):
        coping.no_card(state, who, turn, track)
    elif track or len(harm.open_tracks(state, who)) == 1:
        harm.lower(state, who, track or LIFE, turn)
    else:
        harm.suffer(state, who, turn)
    if lowered := [event.data for event in turn.events if event.kind == "harm"]:
        turn.call("label.harm_to", name=state.name(who), track=lowered[0]["track"], level=lowered[0]["level"])
    else:
        turn.call("label.harm", name=state.name(who))


def choices(state: State) -> list[Slots]:
    return [
        {"character": who, "track": track}
        for who in dict.fromkeys(state.harm_owed)
        for track in harm.open_tracks(state, who)
    ]


def _for_first_owed(state: State, command: Command) -> Command:
    if not state.harm_owed or "track" not in command.slots:
        raise Refusal("refuse.no_harm_owed")
    return Command("take_harm", {**command.slots, "character": state.harm_owed[0]}, command.confirmed)


def _unoffered(_state: State) -> Iterable[Slots]:
    return ()


MOVES: dict[str, Move[State]] = {
    "take_harm": Move(_check_harm, take_harm, choices),
    "choose_track": Move(
        lambda state, command: _check_harm(state, _for_first_owed(state, command)),
        lambda state, command, turn: take_harm(state, _for_first_owed(state, command), turn),
        _unoffered,
    ),
}
