"""Preparing the deck, and shuffling the discards back in."""

from companion.engine.cards import DECK, JOKER
from companion.engine.response import Turn
from companion.games.cold_soldier.state import Piles, State


def prepare(state: State, turn: Turn) -> None:
    """Every pile afresh, with the joker somewhere in the bottom half."""
    chance = turn.random(f"deck {state.sheet.game}")
    deck = chance.sample(DECK, len(DECK))
    deck.insert(chance.randint(len(DECK) // 2, len(DECK)), JOKER)
    state.piles = Piles(deck)
    turn.record("shuffled", secret=True, deck=list(deck))


def reshuffle(state: State, turn: Turn) -> None:
    piles = state.piles
    piles.reshuffles += 1
    piles.deck, piles.discards = sorted(piles.deck + piles.discards), []
    turn.random(f"reshuffle {state.sheet.game} {piles.reshuffles}").shuffle(piles.deck)
    turn.record("shuffled", secret=True, deck=list(piles.deck))


def discard(piles: Piles, *from_table: list[str]) -> None:
    for pile in from_table:
        piles.discards += pile
        pile.clear()
