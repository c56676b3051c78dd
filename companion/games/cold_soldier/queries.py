"""Answers that change nothing. A hold's faces are spoken only by the question about that hold."""

from companion.engine.command import Command
from companion.engine.game import Query
from companion.engine.lines import Either
from companion.engine.response import Response
from companion.games.cold_soldier import drawing, sheet, turns
from companion.games.cold_soldier.state import Side, State
from companion.games.cold_soldier.words import card_name, card_names, stake_name, tell_standing


def _status(state: State, command: Command, response: Response) -> None:
    if state.phase in ("command", "obstacle", "choice", "memory"):
        response.say("now.last_turn" if state.last_turn else "now.turn", turn=state.turn)
        _face_up(state, response)
    if state.calling:
        drawing.due(state).request(response)
        return
    match state.phase:
        case "setup":
            if state.unchosen:
                response.say("now.setup")
            sheet.prompt(state, response)
        case "choice":
            response.say("now.choice", moves=Either(turns.open_options(state)))
        case "called":
            response.say("called")
        case "stake":
            response.say("now.stake")
            response.say("ask.stake")
        case "endgame":
            response.say("now.endgame", stake=stake_name(state.stake))
        case "over":
            response.say(f"now.won.{state.winner}")
            response.say("at_rest" if state.sheet.at_rest else "now.sequel")
        case _:
            response.say(f"now.{state.phase}")


def _face_up(state: State, response: Response) -> None:
    piles = state.piles
    for name in ("obstacle", "soldier_draw", "master_draw"):
        if pile := getattr(piles, name):
            response.say(f"table.{name}", cards=card_names(pile))
    if piles.current:
        response.say("table.current", card=card_name(piles.current[0]))


def _table(state: State, command: Command, response: Response) -> None:
    piles = state.piles
    if not (piles.obstacle or piles.soldier_draw):
        response.say("table.empty")
    _face_up(state, response)
    if piles.current:
        tell_standing(state, "standing", response)
    if piles.soldier_hold or piles.master_hold:
        response.say("table.holds", soldier=len(piles.soldier_hold), master=len(piles.master_hold))


def _hold(side: Side) -> Query[State]:
    def answer(state: State, command: Command, response: Response) -> None:
        hold = state.piles.soldier_hold if side == "soldier" else state.piles.master_hold
        if not hold:
            response.say(f"hold.{side}.empty")
        elif state.rules.holds == "screen":
            response.say(f"hold.{side}.unspoken", count=len(hold))
        else:
            response.say(f"hold.{side}", cards=card_names(hold))

    return answer


def _memories(state: State, command: Command, response: Response) -> None:
    memories = list(enumerate(state.sheet.memories, 1))
    if command.text("which") == "last":
        memories = memories[-1:]
    if not memories:
        response.say("memories.none")
    for number, memory in memories:
        if memory.text:
            response.quote("memories.one", number=number, text=_as_sentence(memory.text))
    if unwritten := sum(not memory.text for _, memory in memories):
        response.say("memories.unwritten", count=unwritten)


def _as_sentence(text: str) -> str:
    return text if text.rstrip("\"'”’)").endswith((".", "?", "!", "…")) else f"{text}."


def _deck(state: State, command: Command, response: Response) -> None:
    response.say("deck.size", count=len(state.piles.deck))
    if state.piles.aside:
        response.say("deck.joker")


def _sheet(state: State, command: Command, response: Response) -> None:
    entries = sheet.entries(state.sheet)
    if not entries:
        response.say("sheet.blank")
    for label, value in entries:
        if isinstance(value, str):
            response.quote("sheet.line", label=label, text=_as_sentence(value))
        else:
            response.say("sheet.choice", label=label, choice=value)


def _stake(state: State, command: Command, response: Response) -> None:
    if state.stake:
        response.say("stake.is", stake=stake_name(state.stake))
    else:
        response.say("ask.stake" if state.phase == "stake" else "stake.none")


def _set_up(state: State, command: Command, response: Response) -> None:
    sheet.prompt(state, response)


QUERIES: dict[str, Query[State]] = {
    "status": _status,
    "set_up": _set_up,
    "show_table": _table,
    "show_hold": _hold("soldier"),
    "show_master_hold": _hold("master"),
    "show_memories": _memories,
    "show_deck": _deck,
    "show_sheet": _sheet,
    "show_stake": _stake,
}
