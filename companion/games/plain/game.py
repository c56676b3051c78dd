"""A plain pack as the engine sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion.engine.command import Command
from companion.engine.game import Game, SceneTimer, Start, Status, Vocabulary
from companion.engine.telling import Event, Telling
from companion.engine.view import Audience, Note, Text, View
from companion.games.plain import views
from companion.games.plain.content import Content
from companion.games.plain.moment import moment
from companion.games.plain.moves import Rules, named, sentence
from companion.games.plain.state import State, current_step, place_of, value_of


@dataclass(frozen=True)
class NoHouseRules:
    """A plain pack is changed by editing it."""


class PlainGame(Game[State]):
    state_type = State
    house_rules_type = NoHouseRules

    def __init__(self, content: Content, titles: Mapping[str, str], kinds: Mapping[str, str]) -> None:
        """`titles` and `kinds` are those of the pack's texts, by id."""
        self.content, self._titles, self._kinds = content, titles, kinds
        self.moves = Rules(content).moves()
        self.queries = {"status": self._where, "check_counter": self._counter, "last_card": self._last_card}

    def begin(self, start: Start) -> State:
        return State()

    def greet(self, state: State, telling: Telling) -> None:
        telling.say("plain.welcome", title=self.content.title)

    def status(self, state: State) -> Status:
        step = current_step(self.content, state)
        if step is None:
            return Status("over" if state.over else "start")
        timer = SceneTimer(f"scene-{state.scenes}", step.timer, step.warning) if step.timer else None
        return Status(
            "scene" if state.in_scene else "step",
            place=step.id,
            extra={"step": step.title},
            timer=timer if state.in_scene else None,
            hushed=state.in_scene,
            poem=self._nearest(state, "poem"),
            meditation=self._nearest(state, "meditation"),
        )

    def _nearest(self, state: State, kind: str) -> str:
        """The last of its kind that the running order has reached."""
        reached = self.content.steps[: place_of(self.content, state) + 1]
        return next((name for step in reached[::-1] for name in step.read if self._kinds[name] == kind), "")

    def view(self, state: State, audience: Audience, untold: Collection[str] = ()) -> View:
        view = views.view(self.content, self._titles, state, audience, untold)
        if audience is Audience.TABLE:
            return view
        now = moment(self.content, self._titles, state, self.moves["draw"].options(state))
        return replace(view, moment=now.keeping(partial(self.allows, state)))

    def notes(self, state: State, whole_evening: bool, seconds_played: float) -> Sequence[Note]:
        return views.notes(self.content, self._titles, state, whole_evening)

    def chronicle(self, state: State, events: Sequence[Event], audience: Audience) -> Sequence[Note]:
        return views.chronicle(self.content, events)

    def vocabulary(self, state: State) -> Vocabulary:
        content = self.content
        return {
            "step": {step.title: step.id for step in content.steps},
            "counter": {name: name for name in content.counters},
            "deck": {name: name for name in content.decks},
        }

    def spoken_values(self) -> Iterable[Text]:
        content = self.content
        texts = [step.title for step in content.steps]
        texts += [action.say for action in (*content.steps, *content.phrases.values())]
        texts += [words for step in content.steps for words in step.say_without.values()]
        texts += [end.say for each in content.counters.values() for end in (each.at_lowest, each.at_highest)]
        texts += [card for deck in content.decks.values() for card in deck.faces]
        return [sentence(text) for text in texts if text.strip()]

    def _where(self, state: State, _command: Command, telling: Telling) -> None:
        step = current_step(self.content, state)
        if step:
            number, count = place_of(self.content, state) + 1, len(self.content.steps)
            telling.say("plain.where", number=number, count=count, step=sentence(step.title))
        else:
            telling.say("plain.is_over" if state.over else "plain.welcome", title=self.content.title)
        if state.in_scene:
            telling.say("plain.scene_running")
        for name in self.content.counters if step or state.over else ():
            telling.say("plain.counter", counter=name, value=value_of(self.content, state, name))

    def _counter(self, state: State, command: Command, telling: Telling) -> None:
        name = named(command, "counter", self.content.counters)
        telling.say("plain.counter", counter=name, value=value_of(self.content, state, name))

    def _last_card(self, state: State, command: Command, telling: Telling) -> None:
        deck = named(command, "deck", self.content.decks)
        if drawn := state.drawn.get(deck):
            telling.say("plain.words", text=sentence(drawn[-1]))
        else:
            telling.say("plain.nothing_drawn", deck=deck)
