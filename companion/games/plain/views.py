"""What a plain game shows: counters and cards for the table, notes and handouts for the GM."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from companion.engine.lines import line
from companion.engine.telling import Event
from companion.engine.view import Audience, Choice, Field, Form, Note, Panel, Row, Rows, Text, View
from companion.games.plain.content import Content, Step
from companion.games.plain.state import (
    State,
    card_shown,
    cards_left,
    current_step,
    place_of,
    value_of,
    words_for,
)

_CARDS_SHOWN = 8


def view(
    content: Content, titles: Mapping[str, str], state: State, audience: Audience, untold: Collection[str]
) -> View:
    step = current_step(content, state)
    panels: list[Panel] = []
    if step and (words := words_for(content, state, step)):
        panels.append(Note(step.title, (words,)))
    if content.counters:
        rows = [Row(name, str(value_of(content, state, name))) for name in content.counters]
        panels.append(Rows(line("plain.view.counters"), rows))
    for deck in content.decks:
        title = line("plain.view.deck", deck=deck, count=len(cards_left(content, state, deck)))
        drawn = enumerate(state.drawn.get(deck, []), 1)
        told = [Row(card) for place, card in drawn if card_shown(deck, place) not in untold]
        panels.append(Rows(title, told[::-1][:_CARDS_SHOWN]))
    if audience is Audience.GM:
        panels += [*notes(content, titles, state, whole_evening=False), *_forms(content, state)]
    return View(step.title if step else line("plain.view.over") if state.over else content.title, "", panels)


def notes(content: Content, titles: Mapping[str, str], state: State, whole_evening: bool) -> list[Note]:
    here = len(content.steps) if state.over else place_of(content, state)
    shown: list[Note] = []
    for place, step in enumerate(content.steps):
        if whole_evening or place in (here, here + 1):
            is_next = place > here and not whole_evening
            shown += _step_notes(
                step, line("plain.view.next", step=step.title) if is_next else step.title, titles
            )
    return shown


def _step_notes(step: Step, title: Text, titles: Mapping[str, str]) -> Iterator[Note]:
    yield Note(title, step.notes or (line("plain.view.no_notes"),))
    yield from handouts(step, titles)


def handouts(step: Step, titles: Mapping[str, str]) -> list[Note]:
    return [Note(titles[text_id], handout=True, private_text=text_id) for text_id in step.handout]


def _forms(content: Content, state: State) -> Iterator[Form]:
    group = line("plain.view.corrections")
    steps = [Choice(step.id, step.title) for step in content.steps]
    yield Form(
        line("plain.view.go_to"), "go_to_step", [Field("step", line("plain.view.step"), steps)], group=group
    )
    for name in () if state.over else content.counters:
        amount = Field("amount", name, value=str(value_of(content, state, name)))
        yield Form(line("plain.view.set", counter=name), "set_counter", [amount], {"counter": name}, group)


def chronicle(content: Content, events: Sequence[Event]) -> list[Note]:
    chapters: list[tuple[str, list[Text]]] = [(content.title, [])]
    for event in events:
        if event.kind == "step":
            chapters.append((event.data["step"], []))
        elif event.kind in ("drawn", "counted", "phrase"):
            chapters[-1][1].append(line(f"plain.story.{event.kind}", **event.data))
    return [Note(title, happened) for place, (title, happened) in enumerate(chapters) if place or happened]
