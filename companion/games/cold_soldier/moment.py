"""What the game master's Play tab offers in each phase. The rules weed out what is not legal."""

from collections.abc import Collection, Iterator

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.view import Button, Buttons, CardCall, Moment
from companion.games.cold_soldier import drawing
from companion.games.cold_soldier.showdown import WINNER
from companion.games.cold_soldier.state import CHOICES, STAKES, State
from companion.games.cold_soldier.words import stake_name

_MAIN = {"choice": "end_turn", "called": "agree"}
_DRAWS = {
    "setup": "obstacle",
    "command": "obstacle",
    "obstacle": "current",
    "memory": "current",
    "endgame": "endgame",
}
_OPTIONS = ("use_weapon", "remember", "resist", "call_endgame", "one_more_turn", "final_death", "sequel")


def moment(state: State, untold: Collection[str]) -> Moment:
    if WINNER in untold:
        return Moment()
    main, call = None, None
    if state.phase in _MAIN:
        main = _button(_MAIN[state.phase])
    elif state.phase in _DRAWS and state.real_cards:
        due = drawing.due(state)
        cards = [str(slots["card"]) for slots in drawing.callable_cards(state)]
        call = CardCall(line(f"call.{due.pile}", count=due.count), Command("name_card"), cards)
    elif state.phase in _DRAWS:
        main = Button(line(f"view.do.{_DRAWS[state.phase]}"), Command("draw"))
    return Moment(main, [line(f"view.cue.{state.phase}")], list(_choices(state)), call=call)


def _button(intent: str) -> Button:
    return Button(line(f"view.do.{intent}"), Command(intent))


def _choices(state: State) -> Iterator[Buttons]:
    for name in state.unchosen[:1]:
        answers = [
            Button(line(f"{name}.{each}"), Command(f"choose_{name}", {name: each})) for each in CHOICES[name]
        ]
        yield Buttons(line(f"row.{name}"), answers)
    if state.phase == "stake":
        stakes = [Button(stake_name(each), Command("choose_stake", {"stake": each})) for each in STAKES]
        yield Buttons(line("row.stake"), stakes)
    deck = "companion" if state.real_cards else "real"
    other_deck = Button(line(f"view.do.deck.{deck}"), Command("choose_deck", {"deck": deck}))
    yield Buttons("", [*map(_button, _OPTIONS), other_deck])
