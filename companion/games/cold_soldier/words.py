"""Cards, hands and choices as they are spoken, and the players' own text as it is kept."""

import unicodedata

from companion.engine import cards
from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Response
from companion.games.cold_soldier.poker import Hand
from companion.games.cold_soldier.state import State, high_first


def card_name(card: str) -> str:
    return f"the {cards.name(card)}"


def card_names(pile: list[str]) -> list[str]:
    return [card_name(card) for card in high_first(pile)]


def rank_name(card: str) -> str:
    return cards.RANK_NAMES[card[:-1]]


def hand_name(hand: Hand) -> Line:
    first = rank_name(hand.cards[0])
    second = next(name for name in map(rank_name, hand.cards) if name != first)
    return line(f"hand.{hand.kind.name.lower()}", first=first, firsts=_plural(first), seconds=_plural(second))


def _plural(name: str) -> str:
    return "sixes" if name == "six" else f"{name}s"


def stake_name(stake: str) -> Line:
    return line(f"stake.{stake}")


def explain_once(state: State, key: str, response: Response) -> None:
    if key not in state.explained:
        state.explained.append(key)
        response.prompt(key)


def _verdict(state: State) -> str:
    tied = rank_name(state.piles.current[0]) == rank_name(state.target)
    return "ahead" if state.ahead else "tied" if tied else "behind"


def tell_standing(state: State, reply: str, response: Response) -> None:
    """How the Soldier's card stands against the obstacle, in the words of that family of replies."""
    card = state.piles.current[0]
    own, target = rank_name(card), rank_name(state.target)
    shows = [card] if reply == "drawn" else []
    response.reveal(shows, f"{reply}.{_verdict(state)}", card=card_name(card), own=own, rank=target)


def tidy(text: str) -> str:
    """On one line, without control characters."""
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
    return " ".join("".join(kept).split())


def typed_text(command: Command, limit: int) -> str:
    """The command's free text. A form may send it empty, to clear what was there."""
    if "text" not in command.slots:
        raise Refusal("not.text")
    if len(command.text("text")) > limit:
        raise Refusal("not.so_long", limit=limit)
    return tidy(command.text("text"))
