"""The game master's word: putting the record right, and changing the roster."""

from collections.abc import Callable

from companion.engine.command import Command
from companion.engine.game import Move
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.games.dulce import cards, friends, harm, roster
from companion.games.dulce.content import Content
from companion.games.dulce.state import BELIEF, COLOURS, LEVELS, LIFE, State, whole_number

CAMILLAS_SEAT = 2


def _check_track(state: State, command: Command) -> None:
    who, track, level = state.primary_in(command), command.text("track"), command.text("level")
    if track not in LEVELS:
        raise Refusal("refuse.name_a_track")
    if level not in LEVELS[track]:
        raise Refusal("refuse.no_such_level", track=track, levels=LEVELS[track][::-1])
    if track == BELIEF and not state.sheets[who].creed:
        raise Refusal("refuse.no_belief", name=state.name(who))
    if (track, level) == (LIFE, "destroyed") and not state.people[who].out:
        harm.ask_before_ending(state, command, who)


def _set_track(state: State, command: Command, turn: Turn) -> None:
    who, track = command.text("character"), command.text("track")
    sheet, level = state.sheets[who], LEVELS[track].index(command.text("level"))
    was, sheet.tracks[track] = sheet.tracks[track], level
    # The word is final: neither a dropped scene nor an ended mourning gives anything back on top of it.
    state.scene_harm = [each for each in state.scene_harm if each != (who, track)]
    sheet.mourning_harm = "" if sheet.mourning_harm == track else sheet.mourning_harm
    if not state.sets and (level or track == BELIEF):
        sheet.start[track], state.sheets_checked = level, True
    turn.call("label.track", name=state.name(who), track=track, level=sheet.level(track))
    turn.record("track", character=who, track=track, level=sheet.level(track))
    turn.say("track.now", change=harm.level_line(state, who, track))
    if track == LIFE and not level and not state.people[who].out:
        harm.end_primary(state, who, turn)
    elif track == LIFE and level and not was:
        _return_to_play(state, who, turn)


def _check_add_friend(state: State, command: Command) -> None:
    friends.require_strangers(state, state.primary_in(command), state.person_in(command))


def _add_friend(state: State, command: Command, turn: Turn) -> None:
    who, friend = command.text("character"), command.text("person")
    friends.link(state, who, friend)
    turn.call("label.friends", name=state.name(who), friend=state.name(friend))
    turn.record("friend_added", character=who, person=friend)
    turn.say("friends.made", name=state.name(who), friend=state.name(friend))


def _check_remove_friend(state: State, command: Command) -> None:
    who, friend = state.primary_in(command), state.person_in(command)
    if friend not in state.sheets[who].friends:
        raise Refusal("refuse.not_friends", name=state.name(who), friend=state.name(friend))


def _remove_friend(state: State, command: Command, turn: Turn) -> None:
    who, friend = command.text("character"), command.text("person")
    for one, other in ((who, friend), (friend, who)):
        if sheet := state.sheets.get(one):
            sheet.friends.remove(other)
            sheet.beloved = "" if sheet.beloved == other else sheet.beloved
    turn.call("label.unfriend", name=state.name(who), friend=state.name(friend))
    turn.record("friend_removed", character=who, person=friend)
    turn.say("friends.ended", name=state.name(who), friend=state.name(friend))


def _check_take_out(state: State, command: Command) -> None:
    who = state.require_in_play(state.person_in(command))
    if who in state.sheets:
        harm.ask_before_ending(state, command, who)


def _take_out(state: State, command: Command, turn: Turn) -> None:
    who = command.text("person")
    turn.call("label.take_out", name=state.name(who))
    if who in state.sheets:
        harm.end_primary(state, who, turn)
    else:
        harm.take_out(state, who, turn)
        turn.say("harm.out", name=state.name(who))


def _check_put_back(state: State, command: Command) -> None:
    if not (person := state.people[state.person_in(command)]).out:
        raise Refusal("refuse.not_a_casualty", name=person.name)


def _put_back(state: State, command: Command, turn: Turn) -> None:
    turn.call("label.put_back", name=state.name(command.text("person")))
    _return_to_play(state, command.text("person"), turn)


def _return_to_play(state: State, who: str, turn: Turn) -> None:
    harm.put_back(state, who)
    if (record := state.sets.get(state.set)) and record.cards.get(who):
        record.cards[who] = False
        # With real cards the red was misnamed, and is still to be named.
        record.reds_dealt -= not record.real_cards
    turn.record("back_in_play", person=who)
    turn.say("harm.back", name=state.name(who))


def _check_return(state: State, command: Command) -> None:
    if not any(command.text("special") in sheet.specials for sheet in state.sheets.values()):
        raise Refusal("refuse.not_taken")


def _return_special(state: State, command: Command, turn: Turn) -> None:
    card = command.text("special")
    for sheet in state.sheets.values():
        sheet.specials = [each for each in sheet.specials if each != card]
        sheet.beloved = "" if card == cards.LOVE else sheet.beloved
    turn.call("label.return", title=cards.title(card))
    turn.record("special_returned", card=card)
    turn.say("coping.returned", title=cards.title(card))


def _check_seat(state: State, command: Command) -> None:
    who, seat = state.primary_in(command), whole_number(command, "seat")
    if not 1 <= seat <= len(state.sheets):
        raise Refusal("refuse.no_such_seat")
    if (who == "camilla") != (seat == CAMILLAS_SEAT):
        raise Refusal("refuse.her_seat", name=state.name("camilla"))


def _set_seat(state: State, command: Command, turn: Turn) -> None:
    sheet, seat = state.sheets[command.text("character")], whole_number(command, "seat")
    state.sheets[state.seated()[seat - 1]].seat, sheet.seat = sheet.seat, seat
    turn.call("label.seats", name=state.name(command.text("character")), seat=seat)
    turn.record("seats", order=state.seated())
    turn.say("roster.seats", names=state.names(state.seated()))


def _check_colour(state: State, command: Command) -> None:
    state.primary_in(command)
    if command.text("colour") not in COLOURS:
        raise Refusal("refuse.no_such_colour")


def _set_colour(state: State, command: Command, turn: Turn) -> None:
    who, colour = command.text("character"), command.text("colour")
    other = next(sheet for sheet in state.sheets.values() if sheet.colour == colour)
    other.colour, state.sheets[who].colour = state.sheets[who].colour, colour
    turn.call("label.colour", name=state.name(who), colour=colour)
    turn.record("colour", character=who, colour=colour)
    turn.say("roster.colour", name=state.name(who), colour=colour)


def _check_rename(state: State, command: Command) -> None:
    who, name = state.person_in(command), command.text("name")
    if not roster.usable(name):
        raise Refusal("refuse.bad_name", longest=roster.LONGEST_NAME)
    for person in state.people.values():
        if person.id != who and roster.heard_as(person.name) == roster.heard_as(name):
            raise Refusal("refuse.name_in_use", name=person.name)


def _rename(state: State, command: Command, turn: Turn) -> None:
    person, name = state.people[command.text("person")], roster.tidy(command.text("name"))
    old, person.name = person.name, name.title() if name.islower() else name
    state.sheets_checked = True
    turn.call("label.rename", old=old, name=person.name)
    turn.record("renamed", person=person.id, name=person.name)
    turn.say("roster.renamed", old=old, name=person.name)


def _check_soldier(state: State, command: Command) -> None:
    if state.person_in(command) in state.sheets or command.text("soldier") not in ("yes", "no"):
        raise Refusal("refuse.choose_a_secondary")


def _set_soldier(state: State, command: Command, turn: Turn) -> None:
    person = state.people[command.text("person")]
    person.soldier = command.text("soldier") == "yes"
    role = line("role.soldier" if person.soldier else "role.other")
    turn.call("label.soldier", name=person.name, role=role)
    turn.record("soldier", person=person.id, soldier=person.soldier)
    turn.say("roster.role", name=person.name, role=role)


def _correction(
    check: Callable[[State, Command], None], apply: Callable[[State, Command, Turn], None]
) -> Move[State]:
    """The game master's page offers these as forms, so none is listed as a button."""
    return Move(check, apply, lambda _: (), forward=False)


def moves(content: Content) -> dict[str, Move[State]]:
    def check_roster(state: State, command: Command) -> None:
        if content.own_roster is None:
            raise Refusal("refuse.no_roster")

    def use_roster(state: State, command: Command, turn: Turn) -> None:
        roster.adopt(state, content.roster, content.own_roster)
        turn.call("label.roster")
        turn.record("roster", names={who: person.name for who, person in state.people.items()})
        turn.say("roster.used")

    return {
        "set_track": _correction(_check_track, _set_track),
        "add_friend": _correction(_check_add_friend, _add_friend),
        "remove_friend": _correction(_check_remove_friend, _remove_friend),
        "take_out": _correction(_check_take_out, _take_out),
        "put_back": _correction(_check_put_back, _put_back),
        "return_special": _correction(_check_return, _return_special),
        "set_seat": _correction(_check_seat, _set_seat),
        "set_colour": _correction(_check_colour, _set_colour),
        "rename": _correction(_check_rename, _rename),
        "set_soldier": _correction(_check_soldier, _set_soldier),
        "use_roster": _correction(check_roster, use_roster),
    }
