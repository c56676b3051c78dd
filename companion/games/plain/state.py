"""Where a plain game stands. The pack may be edited between two evenings, so nothing here relies on it."""

import collections
from dataclasses import dataclass, field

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
    counters: dict[str, int] = field(default_factory=dict)
    drawn: dict[str, list[str]] = field(default_factory=dict)  # since the deck was last shuffled
    shuffles: dict[str, int] = field(default_factory=dict)


def place_of(content: Content, state: State) -> int:
    """The position in the running order: -1 before the first step."""
    found = (place for place, step in enumerate(content.steps) if step.id == state.step)
    return next(found, min(state.place, len(content.steps) - 1))


def current_step(content: Content, state: State) -> Step | None:
    place = place_of(content, state)
    return None if state.over or place < 0 else content.steps[place]


def value_of(content: Content, state: State, counter: str) -> int:
    rule = content.counters[counter]
    return rule.within(state.counters.get(counter, rule.start))


def words_for(content: Content, state: State, step: Step) -> str:
    spent = (
        name for name in step.say_without if value_of(content, state, name) == content.counters[name].lowest
    )
    return next((step.say_without[name] for name in spent), step.say)


def card_shown(deck: str, place: int) -> str:
    """What a reply shows, and the views keep back until it is spoken."""
    return f"card {place} of {deck}"


def cards_left(content: Content, state: State, deck: str) -> list[str]:
    """In the pack's order, which gives nothing away."""
    left = collections.Counter(content.decks[deck].faces) - collections.Counter(state.drawn.get(deck, ()))
    return list(left.elements())
