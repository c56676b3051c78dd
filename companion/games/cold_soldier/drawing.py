"""Whichever draw is due, from the companion's deck or called from a real one."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.cards import DECK, JOKER
from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import Either, Line, line
from companion.engine.questions import Asking, Refusal
from companion.engine.response import Response, Turn
from companion.games.cold_soldier import deck, ending, showdown, turns
from companion.games.cold_soldier.state import HAND_SIZE, OBSTACLE_SIZE, State
from companion.games.cold_soldier.words import card_name, card_names, explain_once, tell_standing

_CARD_SLOTS = ("card", "card2", "card3", "card4", "card5")


@dataclass(frozen=True)
class Due:
    pile: str  # a field of Piles
    count: int

    def request(self, response: Response) -> None:
        response.prompt(f"call.{self.pile}", count=self.count)


def due(state: State) -> Due:
    """Where the next cards go. Raises Refusal or Asking if none can be drawn."""
    piles = state.piles
    match state.phase:
        case "setup" | "command":
            return Due("obstacle", OBSTACLE_SIZE - len(piles.obstacle))
        case "obstacle" | "memory":
            return Due("current", 1)
        case "choice":
            raise Refusal("not.drawn_twice", moves=Either(turns.open_options(state)))
        case "called" | "stake":
            raise Asking(ending.STAKE_QUESTION)
        case "endgame" if len(piles.soldier_draw) < HAND_SIZE:
            return Due("soldier_draw", HAND_SIZE - len(piles.soldier_draw))
        case "endgame" if len(piles.master_draw) < HAND_SIZE:
            return Due("master_draw", HAND_SIZE - len(piles.master_draw))
        case "endgame":
            return Due("tie_break", 2 - len(piles.tie_break) % 2)
    raise Refusal("not.over")


def _check_draw(state: State, command: Command) -> None:
    wanted = due(state)
    if state.calling:
        raise Refusal("not.called_yet", request=line(f"call.{wanted.pile}", count=wanted.count))


def _check_deal(state: State, command: Command) -> None:
    if state.phase in ("obstacle", "choice", "memory"):
        raise Refusal("not.dealt_twice")
    if state.phase == "called":
        raise Refusal("not.called_twice")
    if state.phase in ("stake", "endgame"):
        raise Refusal("not.in_endgame")
    _check_draw(state, command)


def _draw(state: State, command: Command, turn: Turn) -> None:
    state.just_resisted = False
    if state.real_cards:
        turn.call("move.calling")
        _request(state, turn)
        return
    endgame = state.phase == "endgame"
    pile = due(state).pile
    _draw_all_due(state, turn)
    turn.call("move.showdown" if endgame else f"move.{pile}", cards=card_names(getattr(state.piles, pile)))
    while state.phase == "endgame":
        _draw_all_due(state, turn)


def _draw_all_due(state: State, turn: Turn) -> None:
    pile = due(state).pile
    while True:
        if not state.piles.deck:
            deck.reshuffle(state, turn)
            turn.say("reshuffled")
        if _place(state, state.piles.deck[0], turn):
            _announce(state, pile, turn)
            return


def _place(state: State, card: str, turn: Turn) -> bool:
    """Move a card from the deck to where it is due. True if it was the last one due there."""
    wanted = due(state)
    if state.phase == "setup":
        state.phase, state.earlier = "command", None
    state.piles.deck.remove(card)
    turn.record("drawn", card=card, pile="aside" if card == JOKER else wanted.pile)
    if card == JOKER:
        state.piles.aside.append(card)
        turn.reveal([JOKER], "joker.idle" if state.last_turn or state.phase == "endgame" else "joker.ends")
        state.last_turn = True
        return False
    getattr(state.piles, wanted.pile).append(card)
    return wanted.count == 1


def _announce(state: State, pile: str, turn: Turn) -> None:
    state.calling = False
    if pile == "obstacle":
        state.phase = "obstacle"
        turn.reveal(state.piles.obstacle, "obstacle", cards=card_names(state.piles.obstacle))
        explain_once(state, "obstacle.next", turn)
    elif pile == "current":
        state.phase = "choice"
        tell_standing(state, "drawn", turn)
        explain_once(state, "narrate.ahead" if state.ahead else "narrate.behind", turn)
        explain_once(state, "drawn.options", turn)
    else:
        showdown.reveal(state, pile, turn)


def _request(state: State, turn: Turn) -> None:
    state.calling = True
    due(state).request(turn)


def _named(command: Command) -> list[str]:
    return [command.text(slot) for slot in _CARD_SLOTS if slot in command.slots]


def _check_named(state: State, command: Command) -> None:
    if not state.real_cards:
        raise Refusal("not.over" if state.phase == "over" else "not.real_cards")
    if state.phase in ("called", "stake"):
        raise Refusal("ask.stake" if state.phase == "stake" else "not.called_twice")
    wanted, named = due(state), _named(command)
    if not named or any(card not in (*DECK, JOKER) for card in named):
        raise Refusal("not.a_card")
    # The joker is replaced, so it may come before the last card due but not after it.
    if sum(card != JOKER for card in named[:-1]) >= wanted.count:
        raise Refusal("not.too_many", count=wanted.count)
    for place, card in enumerate(named):
        if card in named[:place]:
            raise Refusal("not.named_twice", card=card_name(card))
        ran_out = place >= len(state.piles.deck)
        if card not in (state.piles.discards if ran_out else state.piles.deck):
            raise Refusal("not.elsewhere", card=card_name(card), place=_whereabouts(state, card))


def _whereabouts(state: State, card: str) -> Line:
    piles = state.piles
    places = {
        "discards": piles.discards,
        "aside": piles.aside,
        "held": piles.soldier_hold + piles.master_hold,
    }
    return line("place." + next((place for place, pile in places.items() if card in pile), "table"))


def _take_named(state: State, command: Command, turn: Turn) -> None:
    named, pile, complete = _named(command), due(state).pile, False
    state.just_resisted = False
    turn.call("move.named", cards=[card_name(card) for card in named])
    for card in named:
        if not state.piles.deck:
            deck.reshuffle(state, turn)
        complete = _place(state, card, turn)
    if complete:
        _announce(state, pile, turn)
    else:
        state.calling = True
        if heard := [card_name(card) for card in named if card != JOKER]:
            turn.say("real.called", cards=heard)
    if not state.piles.deck and state.phase != "over":
        turn.say("real.empty")
    if complete and state.phase == "endgame":
        _request(state, turn)


def _unless_stake_is_due(state: State) -> Iterator[Slots]:
    """There "draw" only asks for the stake, so it is not worth offering."""
    if state.phase not in ("called", "stake"):
        yield {}


def callable_cards(state: State) -> Iterator[Slots]:
    if state.real_cards:
        # In suit order: the order of the pile is nobody's business.
        available = state.piles.deck or state.piles.discards
        yield from ({"card": card} for card in (*DECK, JOKER) if card in available)


MOVES: dict[str, Move[State]] = {
    "draw": Move(_check_draw, _draw, _unless_stake_is_due),
    "deal_obstacle": Move(_check_deal, _draw),
    "name_card": Move(_check_named, _take_named, callable_cards),
}
