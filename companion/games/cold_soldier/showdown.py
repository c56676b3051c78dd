"""The endgame's two poker hands, and who wins."""

from companion.engine.cards import rank
from companion.engine.response import Turn
from companion.games.cold_soldier.poker import Hand, Kind, best_hand
from companion.games.cold_soldier.state import Side, State
from companion.games.cold_soldier.words import card_name, card_names, hand_name

_SUSPENSE = 1.0  # seconds
WINNER = "winner"  # what the views keep back until it is spoken, as they do each side's hand and each card


def hand_of(state: State, side: Side) -> Hand:
    piles = state.piles
    if side == "soldier":
        return best_hand(piles.soldier_draw + piles.soldier_hold)
    return best_hand(piles.master_draw + piles.master_hold)


def reveal(state: State, pile: str, turn: Turn) -> None:
    """Announce a finished draw, and end the game if it decides it."""
    if pile == "tie_break":
        own, other = state.piles.tie_break[-2:]
        turn.reveal([own, other], "showdown.tie_break", card=card_name(own), other_card=card_name(other))
        _decide(state, rank(own) > rank(other), rank(own) == rank(other), turn)
        return
    side: Side = "soldier" if pile == "soldier_draw" else "master"
    if not state.real_cards:
        drawn = getattr(state.piles, pile)
        turn.reveal(drawn, f"showdown.{side}", cards=card_names(drawn))
    turn.reveal([side], f"showdown.{side}_has", hand=hand_name(hand_of(state, side)))
    turn.pause(_SUSPENSE)
    if side == "master":
        soldier, master = hand_of(state, "soldier"), hand_of(state, "master")
        if soldier == master:
            turn.say("showdown.tie")
        elif _sound_alike(soldier, master):
            turn.say("showdown.kicker")
        _decide(state, soldier > master, soldier == master, turn)


def _sound_alike(one: Hand, other: Hand) -> bool:
    """Whether the hands' names leave out the card that decides."""
    named = 4 if one.kind in (Kind.TWO_PAIR, Kind.FULL_HOUSE) else 1
    return (one.kind, one.ranks[:named]) == (other.kind, other.ranks[:named])


def _decide(state: State, soldier_higher: bool, tied: bool, turn: Turn) -> None:
    piles = state.piles
    cards_left = len(piles.deck) + len(piles.discards) - (0 if piles.aside else 1)
    if tied and state.rules.tied_hands == "draw" and cards_left >= 2:
        return
    state.phase, state.winner = "over", "soldier" if soldier_higher else "master"
    turn.record(
        "endgame",
        game=state.sheet.game,
        stake=state.stake,
        winner=state.winner,
        soldier=list(hand_of(state, "soldier").cards),
        master=list(hand_of(state, "master").cards),
    )
    turn.reveal([WINNER], f"won.{state.winner}")
