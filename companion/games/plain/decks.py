"""Which card comes next. No order is kept anywhere, so no view or save can give it away."""

from collections import Counter

from companion.engine.response import Turn
from companion.games.plain.content import Deck
from companion.games.plain.state import State


def card_shown(deck: str, place: int) -> str:
    """What a reply shows, and the views keep back until it is spoken."""
    return f"card {place} of {deck}"


class Pile:
    """One deck as it now lies."""

    def __init__(self, name: str, deck: Deck, state: State) -> None:
        self._name, self._state = name, state
        drawn, struck = state.drawn.get(name, []), set(state.struck.get(name, ()))
        self._ending = deck.ending if deck.ending and deck.ending.card not in struck else None
        self._ended = bool(self._ending and self._ending.card in drawn)
        self._above = 0  # the cards to come, less the ending
        self._next: list[str] = []  # those that the next may be
        for section in deck.sections:
            left = Counter(card for card in section.cards if card not in struck)
            due, later = min(left.total(), section.take or left.total()), []
            for card in drawn:
                if due and left[card]:
                    left[card] -= 1
                    due -= 1
                else:
                    later.append(card)
            drawn = later
            if due and not self._next:
                self._next = _last_of(section.cards, left)[:1] if section.in_order else list(left.elements())
            self._above += due

    @property
    def left(self) -> int:
        """As far as the table can know: the ending counts as the last."""
        return 0 if self._ended else self._above + bool(self._ending)

    def top(self, turn: Turn) -> str:
        key = f"{self._name}:{self._state.shuffles.get(self._name, 0)}"
        if self._ending and self._above <= turn.random(f"{key}:ending").randrange(
            self._ending.among_the_last
        ):
            return self._ending.card
        return turn.random(f"{key}:{len(self._state.drawn.get(self._name, ()))}").choice(self._next)


def _last_of(cards: tuple[str, ...], left: Counter[str]) -> list[str]:
    """The cards that are left, in order. Of two alike, the earlier has gone first."""
    found, left = [], left.copy()
    for card in reversed(cards):
        if left[card]:
            left[card] -= 1
            found.append(card)
    return found[::-1]
