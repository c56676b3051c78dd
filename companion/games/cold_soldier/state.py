"""All that a game of Cold Soldier remembers."""

from dataclasses import dataclass, field
from typing import Literal

from companion.engine.cards import rank, suit

# A turn runs command, obstacle, choice, and between choices perhaps a memory.
Phase = Literal["setup", "command", "obstacle", "choice", "memory", "called", "stake", "endgame", "over"]
Side = Literal["soldier", "master"]

# In the order in which set-up asks for them.
CHOICES = {
    "death": ("disease", "murder", "suicide", "accident"),
    "company": ("alone", "group", "horde"),
    "master": ("scientist", "sorcerer", "god"),
    "era": ("present", "past"),
}
STAKES = ("cherished", "regret", "business")
OBSTACLE_SIZE = 3
HAND_SIZE = 5


@dataclass(frozen=True)
class HouseRules:
    weapon_takes: Literal["any", "highest"] = "any"
    memories_per_turn: Literal["one", "unlimited"] = "one"
    failure_discard: Literal["chosen", "random"] = "chosen"
    reshuffle_for_endgame: bool = False
    tied_hands: Literal["gm", "draw"] = "gm"
    holds: Literal["spoken", "screen"] = "spoken"
    real_cards: bool = False


@dataclass
class Memory:
    game: int
    turn: int
    text: str = ""


@dataclass
class Sheet:
    """What a sequel inherits."""

    game: int = 1  # which of the series this is
    choices: dict[str, str] = field(default_factory=dict)
    weapons: dict[int, str] = field(default_factory=dict)  # by the game that added each
    setting: str = ""
    agenda: str = ""  # the GM's secret
    memories: list[Memory] = field(default_factory=list)
    at_rest: bool = False


@dataclass
class Piles:
    """Each of the 53 cards is in exactly one."""

    deck: list[str] = field(default_factory=list)  # top first. With real cards the order means nothing.
    discards: list[str] = field(default_factory=list)
    aside: list[str] = field(default_factory=list)  # the joker, once drawn
    obstacle: list[str] = field(default_factory=list)
    current: list[str] = field(default_factory=list)  # the Soldier's one card
    soldier_hold: list[str] = field(default_factory=list)
    master_hold: list[str] = field(default_factory=list)
    soldier_draw: list[str] = field(default_factory=list)
    master_draw: list[str] = field(default_factory=list)
    tie_break: list[str] = field(default_factory=list)  # in pairs, the Soldier's first
    reshuffles: int = 0


@dataclass
class State:
    rules: HouseRules
    real_cards: bool
    sheet: Sheet = field(default_factory=Sheet)
    earlier: Sheet | None = None  # from the last finished game, on offer during set-up
    writing: bool = False  # memories are taken down from speech
    phase: Phase = "setup"
    piles: Piles = field(default_factory=Piles)
    turn: int = 1
    last_turn: bool = False  # the endgame follows this turn
    weapon_took: str = ""
    memories_told: int = 0  # in this turn
    memory_typed: bool = False
    just_resisted: bool = False  # the turn is settled, but "end the turn" is still welcome
    calling: bool = False  # real cards are being called
    stake: str = ""
    winner: Side | None = None
    explained: list[str] = field(default_factory=list)  # replies that are said only once

    @property
    def target(self) -> str:
        """The obstacle card to beat."""
        return high_first(self.piles.obstacle)[0]

    @property
    def ahead(self) -> bool:
        return any(self.beats_obstacle(card) for card in self.piles.current)

    @property
    def unchosen(self) -> list[str]:
        """The set-up choices still open. A sequel has none."""
        return [name for name in CHOICES if name not in self.sheet.choices] if self.sheet.game == 1 else []

    def beats_obstacle(self, card: str) -> bool:
        return rank(card) > rank(self.target)


def high_first(cards: list[str]) -> list[str]:
    return sorted(cards, key=lambda card: (rank(card), suit(card)), reverse=True)
