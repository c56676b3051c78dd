"""Where a plain game stands. The pack may be edited between two evenings, so nothing here relies on it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.games.plain.content import Content, Step


@dataclass
class State:
    step: str = ""  # empty before the first
    place: int = -1  # stands in for a step that has been renamed
    visited: list[str] = field(default_factory=list)
    over: bool = False
    in_scene: bool = False
    scene_played: bool = False
    scenes: int = 0
    counters: dict[str, int] = field(default_factory=dict)  # copied from the tabletop, as are the players'
    drawn: dict[str, list[str]] = field(default_factory=dict)  # since the deck was last shuffled
    shuffles: dict[str, int] = field(default_factory=dict)
    last_deck: str = ""
    struck: dict[str, list[str]] = field(default_factory=dict)  # for the rest of the game
    goes_on: bool = False  # the step is running by itself
    beat: int = 0  # grows whenever it sets out to, so that a late plan is not taken for a new one
    sound: str = ""
    said: str = ""  # the step's words, where they had gaps to fill
    result: str = ""  # of the last roll or table
    picks: dict[str, int] = field(default_factory=dict)  # how often each table has been used
    player_counters: dict[str, dict[str, int]] = field(default_factory=dict)  # by player id
    roles: dict[str, str] = field(default_factory=dict)  # by player id: the secret
    cast: dict[str, int] = field(default_factory=dict)  # the roles that were shuffled, spare ones too
    deals: int = 0
    nights: int = 0
    players: dict[str, str] = field(default_factory=dict)  # the table's, by id; copied in, as is the next
    whose_turn: str = ""

    def counts_of(self, player: str) -> dict[str, int]:
        return self.player_counters.setdefault(player, {}) if player else self.counters


def place_of(content: Content, state: State) -> int:
    """The position in the running order: -1 before the first step."""
    found = (place for place, step in enumerate(content.steps) if step.id == state.step)
    return next(found, min(state.place, len(content.steps) - 1))


def current_step(content: Content, state: State) -> Step | None:
    place = place_of(content, state)
    return None if state.over or place < 0 else content.steps[place]


def value_of(content: Content, state: State, counter: str, player: str = "") -> int:
    rule = content.counters[counter]
    values = state.player_counters.get(player, {}) if rule.each_player else state.counters
    return rule.within(values.get(counter, rule.start))


def words_for(content: Content, state: State, step: Step) -> str:
    spent = (
        name for name in step.say_without if value_of(content, state, name) == content.counters[name].lowest
    )
    return next((step.say_without[name] for name in spent), step.say)


def named(command: Command, slot: str, known: Collection[str]) -> str:
    """The slot's value. Where there is only one deck or counter, it need not be named."""
    name = command.text(slot, next(iter(known)) if len(known) == 1 else "")
    if name not in known:
        raise Refusal("plain.which", kind=slot, names=list(known))
    return name


def number_in(command: Command, slot: str, default: int = 0) -> int:
    try:
        return command.number(slot, default)
    except ValueError:
        raise Refusal("plain.not_a_number") from None


def player_in(state: State, command: Command, *, needed: bool) -> str:
    """The id of the player who is named or, if one is needed, whose turn it is."""
    player = command.text("player", state.whose_turn if needed else "")
    if (player or needed) and player not in state.players:
        raise Refusal("plain.which_player" if state.players else "plain.no_players")
    return player
