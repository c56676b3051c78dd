"""Making friends: on the train, with the coping card, and before the last set."""

from collections.abc import Iterable

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.games.dulce import cards, coping, harm
from companion.games.dulce.state import LAST_SET, State, overruled

_FREE_OF_HARM = ("train", "friends")


def waiting(state: State) -> list[str]:
    """Who has yet to use their chance in this step."""
    return [who for who in state.in_play(state.seated()) if who not in state.done]


def link(state: State, who: str, friend: str) -> None:
    """Between primaries, friendship runs both ways."""
    for one, other in ((who, friend), (friend, who)):
        if one in state.sheets and other not in state.sheets[one].friends:
            state.sheets[one].friends.append(other)


def require_strangers(state: State, who: str, friend: str) -> None:
    if friend == who:
        raise Refusal("refuse.same_twice")
    if friend in state.sheets[who].friends:
        raise Refusal("refuse.already_friends", name=state.name(who), friend=state.name(friend))


def _spent(state: State, command: Command) -> list[str]:
    """Whose turn the friendship takes."""
    return [who for who in (command.text("character"), command.text("person")) if who in state.sheets]


def _check(state: State, command: Command) -> None:
    who = state.primary_in(command)
    if state.kind == "coping":
        coping.require_turn(state, command)
    elif state.kind not in _FREE_OF_HARM and not overruled(command):
        raise Refusal("refuse.not_befriending")
    if "person" not in command.slots:
        if possible := [each for each in state.people if _could(state, command.with_slots(person=each))]:
            raise coping.ask_whom(line("ask.friend"), command, possible)
        raise Refusal("refuse.nobody_to_befriend", name=state.name(who))
    friend = state.person_in(command)
    for each in (who, friend):
        state.require_in_play(each)
    require_strangers(state, who, friend)
    if friend in state.sheets and not (state.kind == "friends" or state.set == LAST_SET):
        raise Refusal("refuse.choose_a_secondary")
    if not overruled(command):
        if spent := [each for each in _spent(state, command) if each in state.done]:
            raise Refusal("refuse.had_turn", name=state.name(spent[0]))
        if friend in state.sheets and cards.second_of_pair(state, who):
            raise Refusal("refuse.choose_a_secondary")
        if friend not in state.sheets and friend not in cards.strangers(state, who):
            raise Refusal("refuse.own_secondary", name=state.name(who), friend=state.name(friend))
    if state.kind == "coping":
        harm.ask_if_fatal(state, command, *_spent(state, command))


def _could(state: State, command: Command) -> bool:
    try:
        _check(state, command.confirm())
    except Refusal:
        return False
    return True


def _befriend(state: State, command: Command, turn: Turn) -> None:
    who, friend, spent = command.text("character"), command.text("person"), _spent(state, command)
    link(state, who, friend)
    turn.say("friends.made", name=state.name(who), friend=state.name(friend))
    if state.kind == "coping":
        if friend in state.sheets:
            state.pair = []
        coping.begin(state, cards.NEW_FRIENDSHIP, turn, *spent, person=friend)
        for each in spent:
            harm.suffer(state, each, turn)
        coping.finish(state, who, turn)
    elif state.kind not in _FREE_OF_HARM:
        turn.record("friend_added", character=who, person=friend)
    else:
        state.begin_scene(who)
        state.mark_done(*spent)
        turn.record("friends", step=state.kind, character=who, person=friend)
    turn.call("label.friends", name=state.name(who), friend=state.name(friend))


def _options(state: State) -> Iterable[Slots]:
    """Out of coping any order will do, but only the next in turn is offered."""
    if state.kind not in ("coping", *_FREE_OF_HARM):
        return ()
    due = coping.waiting(state) if state.kind == "coping" else waiting(state)
    return [{"character": who, "person": friend} for who in due[:1] for friend in state.people]


MOVES: dict[str, Move[State]] = {"befriend": Move(_check, _befriend, _options)}
