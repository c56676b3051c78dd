"""The story of a game and its sequels, for export. A dropped scene leaves no trace in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from companion.engine.lines import Line, line
from companion.engine.response import Event
from companion.engine.view import Audience, Note
from companion.games.cold_soldier import sheet, views
from companion.games.cold_soldier.poker import best_hand
from companion.games.cold_soldier.state import Memory, State
from companion.games.cold_soldier.words import card_name, card_names, hand_name, stake_name


def chronicle(state: State, events: Sequence[Event], audience: Audience) -> Iterator[Note]:
    if entries := sheet.entries(state.sheet):
        yield Note(line("title.sheet"), [line("sheet.line", label=name, text=text) for name, text in entries])
    if audience is Audience.GM:
        yield from views.agenda(state)
    told = [event for event in events if event.kind in ("turn", "endgame")]
    first_game = told[0].data["game"] if told else state.sheet.game
    if earlier := [
        memory.text for memory in state.sheet.memories if memory.game < first_game and memory.text
    ]:
        yield Note(line("story.earlier"), earlier)
    for event in told:
        yield _turn(state, event.data) if event.kind == "turn" else _endgame(state, event.data)
    if state.memories_told:
        yield Note(line("story.present"), _memories(state, state.sheet.game, state.turn))


def _title(state: State, game: int, title: Line) -> Line:
    return line("title.in_game", game=game, title=title) if state.sheet.game > 1 else title


def _memories(state: State, game: int, turn: int) -> list[Line]:
    return [_memory(memory) for memory in state.sheet.memories if (memory.game, memory.turn) == (game, turn)]


def _memory(memory: Memory) -> Line:
    return line("story.memory", text=memory.text) if memory.text else line("story.unwritten")


def _turn(state: State, data: Mapping[str, Any]) -> Note:
    taken = [data["weapon_took"]] if data["weapon_took"] else []
    paragraphs = [
        line("story.obstacle", cards=card_names([*data["obstacle"], *taken])),
        *(line("story.weapon", card=card_name(card)) for card in taken),
        *_memories(state, data["game"], data["turn"]),
        line(f"story.{data['outcome']}", card=card_name(data["card"])),
    ]
    return Note(_title(state, data["game"], line("title.turn", turn=data["turn"])), paragraphs)


def _endgame(state: State, data: Mapping[str, Any]) -> Note:
    soldier, master = (hand_name(best_hand(data[side])) for side in ("soldier", "master"))
    paragraphs = [
        line("story.hands", soldier=soldier, master=master),
        line(f"story.won.{data['winner']}", stake=stake_name(data["stake"])),
    ]
    if state.sheet.at_rest and data["game"] == state.sheet.game:
        paragraphs.append(line("story.rest"))
    return Note(_title(state, data["game"], line("title.endgame")), paragraphs)
