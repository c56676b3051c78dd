"""Remembering, and the words that are kept of it."""

from collections.abc import Iterator

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.games.cold_soldier.limits import require_card_drawn, require_room_in_holds
from companion.games.cold_soldier.state import Memory, State
from companion.games.cold_soldier.words import explain_once, tidy, typed_text

LONGEST_MEMORY = 10_000  # characters: about ten minutes of speech


def dictating(state: State) -> bool:
    return state.writing and state.phase == "memory" and not (state.memory_typed or state.calling)


def take_dictation(state: State, turn: Turn) -> None:
    """Whichever move comes next carries what has been told so far."""
    if turn.dictated and dictating(state):
        memory = state.sheet.memories[-1]
        told = tidy(f"{memory.text} {turn.dictated}")
        memory.text = told[:LONGEST_MEMORY]
        if len(told) > LONGEST_MEMORY:
            turn.say("memory.cut")


def _fills_in(state: State, command: Command) -> bool:
    """Whether this is the text of a memory already begun, rather than a new one."""
    if "text" not in command.slots or not state.memories_told:
        return False
    return state.phase == "memory" or not state.sheet.memories[-1].text


def _check_remember(state: State, command: Command) -> None:
    if "text" in command.slots and not typed_text(command, LONGEST_MEMORY):
        raise Refusal("not.text")
    if _fills_in(state, command):
        return
    require_card_drawn(state)
    if state.memories_told and state.rules.memories_per_turn == "one":
        raise Refusal("not.memory_twice")
    require_room_in_holds(state)


def _remember(state: State, command: Command, turn: Turn) -> None:
    if _fills_in(state, command):
        turn.call("move.memory_text", number=len(state.sheet.memories))
    else:
        card = state.piles.current.pop()
        state.piles.soldier_hold.append(card)
        state.sheet.memories.append(Memory(state.sheet.game, state.turn))
        state.phase, state.memories_told = "memory", state.memories_told + 1
        turn.record("remembered", card=card)
        turn.call("move.memory")
    state.memory_typed = "text" in command.slots
    if state.memory_typed:
        state.sheet.memories[-1].text = typed_text(command, LONGEST_MEMORY)
        turn.say("written")
    else:
        turn.prompt("memory.begins")
        explain_once(state, "memory.next", turn)


def _numbered(state: State, command: Command) -> Memory:
    numbered = {str(number): memory for number, memory in enumerate(state.sheet.memories, 1)}
    if command.text("number") not in numbered:
        raise Refusal("not.such_memory")
    return numbered[command.text("number")]


def _check_erase(state: State, command: Command) -> None:
    _numbered(state, command)


def _erase(state: State, command: Command, turn: Turn) -> None:
    _numbered(state, command).text = ""
    turn.call("move.memory_text", number=command.text("number"))
    turn.say("memories.erased")


def _check_edit(state: State, command: Command) -> None:
    _numbered(state, command)
    typed_text(command, LONGEST_MEMORY)


def _edit(state: State, command: Command, turn: Turn) -> None:
    _numbered(state, command).text = typed_text(command, LONGEST_MEMORY)
    turn.call("move.memory_text", number=command.text("number"))
    turn.say("written")


def _check_writing(state: State, command: Command) -> None:
    if command.text("writing") not in ("on", "off"):
        raise Refusal("not.a_choice")


def _set_writing(state: State, command: Command, turn: Turn) -> None:
    state.writing = command.text("writing") == "on"
    turn.call("move.writing")
    turn.say(f"writing.{command.text('writing')}")


def _writing_options(state: State) -> Iterator[Slots]:
    yield {"writing": "off" if state.writing else "on"}


MOVES: dict[str, Move[State]] = {
    "remember": Move(_check_remember, _remember),
    "keep_memories": Move(_check_writing, _set_writing, _writing_options, forward=False),
    "edit_memory": Move(_check_edit, _edit, forward=False),
    "erase_memory": Move(_check_erase, _erase, forward=False),
}
