"""Setting up, and the character sheet."""

import re
from collections.abc import Iterator

from companion.engine import cards
from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Response, Turn
from companion.games.cold_soldier.state import CHOICES, Sheet, State
from companion.games.cold_soldier.words import typed_text

LONGEST_ENTRY = 500  # characters
_AIMED = re.compile(rf"(on|against|to) (the )?(\d+|{'|'.join(cards.RANK_NAMES.values())})( of \w+)?\W*", re.I)


def entries(sheet: Sheet) -> list[tuple[Line, Line | str]]:
    """All that is filled in and is for both players: a label and a value each."""
    chosen = [(name, line(f"{name}.{sheet.choices[name]}")) for name in CHOICES if name in sheet.choices]
    written = [("setting", sheet.setting), *(("weapon", text) for _, text in sorted(sheet.weapons.items()))]
    filled: list[tuple[str, Line | str]] = [*chosen, *written]
    return [(line(f"row.{name}"), value) for name, value in filled if value]


def prompt(state: State, response: Response) -> None:
    """Ask for whatever set-up needs next."""
    if state.phase != "setup":
        raise Refusal("not.set_up")
    if state.sheet.game > 1:
        response.say("sequel.begins")
    else:
        response.prompt(f"ask.{state.unchosen[0]}" if state.unchosen else "first_command")


def _choice(name: str) -> Move[State]:
    def check(state: State, command: Command) -> None:
        if state.phase != "setup":
            raise Refusal("not.set_up")
        if state.sheet.game > 1:
            raise Refusal("not.in_sequel")
        if command.text(name) not in CHOICES[name]:
            raise Refusal("not.a_choice")
        if command.text(name) == state.sheet.choices.get(name):
            raise Refusal("not.changed")

    def choose(state: State, command: Command, turn: Turn) -> None:
        is_new, choice = name in state.unchosen, line(f"{name}.{command.text(name)}")
        state.sheet.choices[name] = command.text(name)
        turn.call("move.choice", choice=choice)
        turn.say("chosen", choice=choice)
        if is_new:
            prompt(state, turn)

    def options(state: State) -> Iterator[Slots]:
        if name in state.unchosen:
            yield from ({name: value} for value in CHOICES[name])

    return Move(check, choose, options)


def _corrections(command: Command) -> dict[str, str]:
    return {name: command.text(name) for name in CHOICES if command.text(name)}


def _check_correction(state: State, command: Command) -> None:
    given = _corrections(command)
    if not given or any(value not in CHOICES[name] for name, value in given.items()):
        raise Refusal("not.a_choice")
    if given.items() <= state.sheet.choices.items():
        raise Refusal("not.changed")


def _correct(state: State, command: Command, turn: Turn) -> None:
    given, choices = _corrections(command), state.sheet.choices
    changed = [line(f"{name}.{value}") for name, value in given.items() if choices.get(name) != value]
    choices.update(given)
    turn.call("move.sheet", choice=changed)
    turn.say("chosen", choice=changed)


def _check_text(state: State, command: Command) -> None:
    typed_text(command, LONGEST_ENTRY)


def _check_weapon(state: State, command: Command) -> None:
    """An aim that is not legal now must not fall through to here, and replace the sheet's words."""
    if _AIMED.fullmatch(typed_text(command, LONGEST_ENTRY)):
        raise Refusal("not.a_weapon")


def _write(state: State, command: Command, turn: Turn) -> None:
    sheet, text = state.sheet, typed_text(command, LONGEST_ENTRY)
    if command.intent == "write_weapon":
        # Each game of a series has one place, so a sequel can add only one weapon.
        sheet.weapons[sheet.game] = text
    elif command.intent == "write_setting":
        sheet.setting = text
    else:
        sheet.agenda = text
    turn.call(f"move.{command.intent}")
    turn.say("written")


def _check_deck(state: State, command: Command) -> None:
    if state.phase != "setup":
        raise Refusal("not.after_deal")
    if command.text("deck") not in ("real", "companion"):
        raise Refusal("not.a_choice")


def _choose_deck(state: State, command: Command, turn: Turn) -> None:
    state.real_cards, state.calling = command.text("deck") == "real", False
    turn.call(f"move.deck.{command.text('deck')}")
    turn.say(f"deck.{command.text('deck')}")


def _deck_options(state: State) -> Iterator[Slots]:
    yield {"deck": "companion" if state.real_cards else "real"}


MOVES: dict[str, Move[State]] = {
    **{f"choose_{name}": _choice(name) for name in CHOICES},
    "choose_deck": Move(_check_deck, _choose_deck, _deck_options, forward=False),
    "correct_sheet": Move(_check_correction, _correct, forward=False),
    "write_weapon": Move(_check_weapon, _write, forward=False),
    "write_setting": Move(_check_text, _write, forward=False),
    "write_agenda": Move(_check_text, _write, forward=False, secret=True),
}
