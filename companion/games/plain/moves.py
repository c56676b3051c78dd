"""The moves of a plain game, and what its steps and phrases set off."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import line
from companion.engine.order import Order
from companion.engine.questions import Asking, Refusal, yes_or_no
from companion.engine.telling import Telling, Turn
from companion.games.plain.content import Action, Content, Limit
from companion.games.plain.state import (
    State,
    card_shown,
    cards_left,
    current_step,
    place_of,
    value_of,
    words_for,
)

_SILENCE_AFTER_LIMIT = 4.0  # seconds, before the story is swept on to another step


def sentence(text: str) -> str:
    words = " ".join(text.split())
    return words if words.rstrip("\"'”’)").endswith((".", "?", "!", "…")) else f"{words}."


def named(command: Command, slot: str, known: Collection[str]) -> str:
    """The slot's value. Where there is only one deck or counter, it need not be named."""
    name = command.text(slot, next(iter(known)) if len(known) == 1 else "")
    if name not in known:
        raise Refusal("plain.which", kind=slot, names=list(known))
    return name


def _each(slot: str, names: Iterable[str]) -> list[Slots]:
    return [{slot: name} for name in names]


class Rules:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.order = Order(content.steps)

    def moves(self) -> Mapping[str, Move[State]]:
        content = self.content
        decks, counters = _each("deck", content.decks), _each("counter", content.counters)
        # A deck that the steps or phrases draw from can be drawn from by name too, but that is not offered.
        dealt = {deck for action in (*content.steps, *content.phrases.values()) for deck in action.draw}
        by_hand = _each("deck", (deck for deck in content.decks if deck not in dealt))
        return {
            "cut_scene": Move(self._check_cut, self._cut),
            "start_scene": Move(self._check_start, self._start, lambda s: () if s.scene_played else ({},)),
            "next_step": Move(self._check_next, self._next),
            "own_phrase": Move(self._check_phrase, self._phrase, self._onward_phrases),
            "draw": Move(self._check_draw, self._draw_one, lambda _: by_hand),
            "shuffle": Move(self._check_shuffle, self._shuffle_one, lambda _: decks, forward=False),
            "raise_counter": Move(self._check_count, self._count, lambda _: counters, forward=False),
            "lower_counter": Move(self._check_count, self._count, lambda _: counters, forward=False),
            "set_counter": Move(self._check_count, self._count, lambda _: (), forward=False),
            "previous_step": Move(self._check_back, self._back, forward=False),
            "go_to_step": Move(self._check_go_to, self._go_to, lambda _: (), forward=False),
            "drop_scene": Move(self._check_playing, self._drop, lambda _: (), forward=False),
        }

    def _check_playing(self, state: State, _command: Command) -> None:
        if state.over:
            raise Refusal("plain.is_over")

    # The running order

    def _check_next(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        if state.in_scene and not command.confirmed:
            raise Asking(yes_or_no(line("plain.leave_scene"), command.confirm()))

    def _next(self, state: State, _command: Command, turn: Turn) -> None:
        place = place_of(self.content, state) + 1
        if place < len(self.order):
            turn.call("plain.label.step", step=self.content.steps[place].title)
            self._visit(state, place, turn)
        else:
            state.over, state.in_scene = True, False
            turn.record("ended")
            turn.call("plain.label.end")
            turn.say("plain.the_end", title=self.content.title)

    def _check_back(self, state: State, _command: Command) -> None:
        if place_of(self.content, state) < 1 and not state.over:
            raise Refusal("plain.no_earlier_step")

    def _back(self, state: State, _command: Command, turn: Turn) -> None:
        self._visit(state, place_of(self.content, state) - (not state.over), turn)

    def _check_go_to(self, _state: State, command: Command) -> None:
        if command.text("step") not in self.order:
            raise Refusal("plain.no_such_step")

    def _go_to(self, state: State, command: Command, turn: Turn) -> None:
        self._visit(state, self.order.place(command.text("step")), turn)

    def _visit(self, state: State, place: int, turn: Turn) -> None:
        """Going to and fro reads, draws and counts nothing a second time."""
        (self._arrive if self.content.steps[place].id in state.visited else self._enter)(state, place, turn)

    def _arrive(self, state: State, place: int, turn: Turn) -> None:
        step = self.content.steps[place]
        state.step, state.place = step.id, place
        state.over = state.in_scene = state.scene_played = False
        turn.record("step", step=step.id)
        turn.prompt("plain.words", text=sentence(step.title))

    def _enter(self, state: State, place: int, turn: Turn) -> None:
        step = self.content.steps[place]
        self._arrive(state, place, turn)
        state.visited.append(step.id)
        words = words_for(self.content, state, step)
        # Words that hang on a counter are followed by its count, while there is any.
        counted = dict.fromkeys(step.say_without if words == step.say else (), 0)
        self._act(state, replace(step, say=words, change=counted | step.change), turn)
        if step.timer and state.step == step.id and not state.scenes:
            turn.prompt("plain.scene_ready")

    # Scenes

    def _check_start(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        step = current_step(self.content, state)
        if not step or not step.timer:
            raise Refusal("plain.no_scene_here")
        if state.in_scene:
            raise Refusal("plain.scene_running")

    def _start(self, state: State, _command: Command, turn: Turn) -> None:
        state.in_scene = True
        state.scenes += 1
        turn.record("scene_started")
        turn.prompt("plain.scene_started")

    def _check_cut(self, state: State, _command: Command) -> None:
        if not state.in_scene:
            raise Refusal("plain.no_scene_running")

    def _cut(self, state: State, _command: Command, turn: Turn) -> None:
        state.in_scene, state.scene_played = False, True
        turn.record("scene_cut")
        turn.prompt("plain.scene_cut")

    def _drop(self, state: State, _command: Command, turn: Turn) -> None:
        state.in_scene, state.scene_played = False, True
        turn.record("scene_dropped")
        turn.say("plain.scene_dropped")

    # The pack's own phrases

    def _onward_phrases(self, state: State) -> list[Slots]:
        here = place_of(self.content, state)
        phrases = self.content.phrases.items()
        return _each(
            "phrase", (key for key, p in phrases if not p.go_to or self.order.place(p.go_to) >= here)
        )

    def _check_phrase(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        phrase = self.content.phrases[named(command, "phrase", self.content.phrases)]
        step = current_step(self.content, state)
        if phrase.during and (not step or step.id not in phrase.during):
            raise Refusal("plain.not_in_this_step")
        for counter, amount in phrase.spend.items():
            if value_of(self.content, state, counter) - amount < self.content.counters[counter].lowest:
                raise Refusal("plain.not_enough", counter=counter)

    def _phrase(self, state: State, command: Command, turn: Turn) -> None:
        key = named(command, "phrase", self.content.phrases)
        phrase, before = self.content.phrases[key], state.step
        turn.record("phrase", phrase=key)
        self._act(state, phrase, turn, phrase.spend)
        # A counter's limit may already have moved the game on, and that comes first.
        if phrase.go_to and state.step == before:
            # A phrase that leads back starts a new round, in which the steps happen afresh.
            state.visited = [step.id for step in self.order.before(phrase.go_to) if step.id in state.visited]
            self._enter(state, self.order.place(phrase.go_to), turn)

    def _act(self, state: State, action: Action, turn: Turn, spend: Mapping[str, int] | None = None) -> None:
        if action.sound:
            turn.background("" if action.sound.lower() in ("none", "no", "off") else action.sound)
        _tell(action, turn)
        for deck in action.draw:
            self._draw(state, deck, turn)
        spent = spend or {}
        values = {
            name: value_of(self.content, state, name) - spent.get(name, 0) + action.change.get(name, 0)
            for name in (*spent, *action.change)
        }
        self._set(state, values, turn)

    # Decks

    def _check_draw(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        deck = named(command, "deck", self.content.decks)
        if not cards_left(self.content, state, deck) and not self.content.decks[deck].reshuffle:
            raise Refusal("plain.deck_empty", deck=deck)

    def _draw_one(self, state: State, command: Command, turn: Turn) -> None:
        deck = named(command, "deck", self.content.decks)
        self._draw(state, deck, turn)
        turn.call("plain.label.draw", deck=deck, card=state.drawn[deck][-1])

    def _draw(self, state: State, deck: str, turn: Turn) -> None:
        if not cards_left(self.content, state, deck):
            if not self.content.decks[deck].reshuffle:
                turn.say("plain.deck_empty", deck=deck)
                return
            self._shuffle(state, deck, turn)
        drawn = state.drawn.setdefault(deck, [])
        chance = turn.random(f"{deck}:{state.shuffles.get(deck, 0)}:{len(drawn)}")
        card = chance.choice(cards_left(self.content, state, deck))
        drawn.append(card)
        turn.record("drawn", deck=deck, card=card)
        turn.reveal([card_shown(deck, len(drawn))], "plain.words", text=sentence(card))

    def _check_shuffle(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        if not state.drawn.get(deck := named(command, "deck", self.content.decks)):
            raise Refusal("plain.nothing_drawn", deck=deck)

    def _shuffle_one(self, state: State, command: Command, turn: Turn) -> None:
        self._shuffle(state, named(command, "deck", self.content.decks), turn)

    def _shuffle(self, state: State, deck: str, turn: Turn) -> None:
        state.drawn[deck] = []
        state.shuffles[deck] = state.shuffles.get(deck, 0) + 1
        turn.record("shuffled", deck=deck)
        turn.say("plain.shuffled", deck=deck)

    # Counters

    def _wanted(self, state: State, command: Command) -> tuple[str, int]:
        counter = named(command, "counter", self.content.counters)
        try:
            amount = command.number("amount", 1)
        except ValueError:
            raise Refusal("plain.not_a_number") from None
        if command.intent == "set_counter":
            return counter, amount
        sign = 1 if command.intent == "raise_counter" else -1
        return counter, value_of(self.content, state, counter) + sign * amount

    def _check_count(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        counter, wanted = self._wanted(state, command)
        now, allowed = value_of(self.content, state, counter), self.content.counters[counter].within(wanted)
        if allowed != wanted and (allowed == now or command.intent == "set_counter"):
            key = "plain.too_high" if wanted > allowed else "plain.too_low"
            raise Refusal(key, counter=counter, limit=allowed)

    def _count(self, state: State, command: Command, turn: Turn) -> None:
        counter, wanted = self._wanted(state, command)
        turn.call("plain.label.counter", counter=counter, value=self.content.counters[counter].within(wanted))
        self._set(state, {counter: wanted}, turn)

    def _set(self, state: State, values: Mapping[str, int], turn: Turn) -> None:
        reached = []
        for counter, wanted in values.items():
            rule, before = self.content.counters[counter], value_of(self.content, state, counter)
            value = self._store(state, counter, wanted, turn)
            turn.say("plain.counter", counter=counter, value=value)
            if value != before and value in (rule.lowest, rule.highest):
                reached.append(rule.at_lowest if value == rule.lowest else rule.at_highest)
        for limit in reached:
            _tell(limit, turn)
            for counter, amount in limit.change.items():
                self._store(state, counter, value_of(self.content, state, counter) + amount, turn)
            # Only ever onward, so that limits and steps cannot set each other off for ever.
            if limit.go_to and self.order.place(limit.go_to) > place_of(self.content, state):
                turn.silence(_SILENCE_AFTER_LIMIT)
                self._enter(state, self.order.place(limit.go_to), turn)

    def _store(self, state: State, counter: str, wanted: int, turn: Turn) -> int:
        value = state.counters[counter] = self.content.counters[counter].within(wanted)
        turn.record("counted", counter=counter, value=value)
        return value


def _tell(action: Action | Limit, telling: Telling) -> None:
    for reading in action.read:
        telling.read(reading)
    if action.say.strip():
        telling.say("plain.words", text=sentence(action.say))
