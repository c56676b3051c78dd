"""The moves of a plain game: when each is legal, and what it asks for."""

from collections.abc import Iterable, Mapping

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import line
from companion.engine.order import Order
from companion.engine.questions import Asking, Refusal, yes_or_no
from companion.engine.response import Turn
from companion.games.plain import roles, rolls
from companion.games.plain.acting import Acting
from companion.games.plain.content import Content, Cue, Phrase, Step
from companion.games.plain.decks import Pile
from companion.games.plain.state import State, current_step, named, number_in, place_of, player_in, value_of
from companion.games.plain.words import PLAYER, Words

_BETWEEN_STEPS = 3.0  # seconds of quiet before a step that comes by itself, in which a bell dies away


def _each(slot: str, names: Iterable[str]) -> list[Slots]:
    return [{slot: name} for name in names]


def _never(_state: State) -> list[Slots]:
    return []


class Rules:
    def __init__(self, content: Content, words: Words) -> None:
        self.content, self.words = content, words
        self.order = Order(content.steps)

    def moves(self) -> Mapping[str, Move[State]]:
        content = self.content
        decks = _each("deck", content.decks)
        # A deck that the steps or phrases draw from can be drawn from by name too, but that is not offered.
        dealt = {deck for action in content.actions() for deck in action.draw}
        by_hand = _each("deck", (deck for deck in content.decks if deck not in dealt))
        return {
            "cut_scene": Move(self._check_cut, self._cut),
            "start_scene": Move(self._check_start, self._start, lambda s: () if s.scene_played else ({},)),
            "deal_roles": Move(self._check_deal, self._deal, lambda s: [{}] * self.awaits_deal(s)),
            "next_step": Move(self._check_next, self._next),
            "own_phrase": Move(self._check_phrase, self._phrase, self._onward_phrases),
            "draw": Move(self._check_draw, self._draw, lambda _: by_hand),
            "shuffle": Move(self._check_drawn, self._shuffle, lambda _: decks, forward=False),
            "raise_counter": Move(self._check_count, self._count, _never, forward=False),
            "lower_counter": Move(self._check_count, self._count, _never, forward=False),
            "set_counter": Move(self._check_count, self._count, _never, forward=False),
            "previous_step": Move(self._check_back, self._back, forward=False),
            "go_to_step": Move(self._check_go_to, self._go_to, _never, forward=False),
            "drop_scene": Move(self._check_playing, self._drop, _never, forward=False),
            "pass_card": Move(self._check_card, self._pass, _never),
            "strike_card": Move(self._check_card, self._strike, _never),
            "call_roles": Move(self._check_call, self._call, _never),
            "pack_roll": Move(self._check_roll, self._roll, self._rolls_on_offer),
            "pack_table": Move(self._check_table, self._table, _never, forward=False),
            "by_itself": Move(self._check_by_itself, self._by_itself, _never, forward=False),
            "give_cue": Move(self._check_cue, self._cue, _never, forward=False),
        }

    def _acting(self, state: State, turn: Turn, player: str = "") -> Acting:
        return Acting(self.content, self.words, state, turn, player)

    def _check_playing(self, state: State, _command: Command) -> None:
        if state.over:
            raise Refusal("plain.is_over")

    def _step(self, state: State) -> Step:
        step = current_step(self.content, state)
        if step is None:
            raise Refusal("plain.not_in_this_step")
        return step

    # The running order

    def _check_next(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        if state.in_scene and not command.confirmed:
            key = "plain.leave_early" if state.goes_on else "plain.leave_scene"
            raise Asking(yes_or_no(line(key), command.confirm()))
        if self.awaits_deal(state) and not command.confirmed:
            raise Asking(yes_or_no(line("plain.leave_undealt"), command.confirm()))

    def _next(self, state: State, _command: Command, turn: Turn) -> None:
        self._acting(state, turn).next_step()

    def _check_back(self, state: State, _command: Command) -> None:
        if place_of(self.content, state) < 1 and not state.over:
            raise Refusal("plain.no_earlier_step")

    def _back(self, state: State, _command: Command, turn: Turn) -> None:
        self._acting(state, turn).visit(place_of(self.content, state) - (not state.over))

    def _check_go_to(self, _state: State, command: Command) -> None:
        if command.text("step") not in self.order:
            raise Refusal("plain.no_such_step")

    def _go_to(self, state: State, command: Command, turn: Turn) -> None:
        self._acting(state, turn).visit(self.order.place(command.text("step")))

    def _check_by_itself(self, state: State, command: Command) -> None:
        if not (state.goes_on and self._step(state) and command.slots.get("beat") == state.beat):
            raise Refusal("plain.not_in_this_step")

    def _by_itself(self, state: State, _command: Command, turn: Turn) -> None:
        step, acting = self._step(state), self._acting(state, turn)
        if step.timer and not (state.in_scene or state.scene_played):
            turn.call("plain.label.timer", step=step.title)
            acting.start_scene(step)
        else:
            turn.silence(_BETWEEN_STEPS)
            acting.next_step()

    # Scenes

    def _check_start(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        step = current_step(self.content, state)
        if not step or not step.timer:
            raise Refusal("plain.no_scene_here")
        if state.in_scene:
            raise Refusal("plain.scene_running")

    def _start(self, state: State, _command: Command, turn: Turn) -> None:
        self._acting(state, turn).start_scene(self._step(state))
        turn.prompt("plain.timer_started" if state.goes_on else "plain.scene_started")

    def _check_cut(self, state: State, _command: Command) -> None:
        if not state.in_scene:
            raise Refusal("plain.no_scene_running")

    def _cut(self, state: State, _command: Command, turn: Turn) -> None:
        state.in_scene, state.scene_played = False, True
        turn.record("scene_cut")
        if state.goes_on:
            self._acting(state, turn).next_step()
        else:
            turn.prompt("plain.scene_cut")

    def _drop(self, state: State, _command: Command, turn: Turn) -> None:
        state.in_scene, state.scene_played, state.goes_on = False, True, False
        turn.record("scene_dropped")
        self._acting(state, turn).play_sound("")
        turn.say("plain.scene_dropped")

    def cue_in(self, state: State, command: Command) -> Cue:
        cues, number = self._step(state).cues, number_in(command, "cue")
        if not (state.in_scene and command.slots.get("scene") == state.scenes and 0 <= number < len(cues)):
            raise Refusal("plain.not_in_this_step")
        return cues[number]

    def _check_cue(self, state: State, command: Command) -> None:
        self.cue_in(state, command)

    def _cue(self, state: State, command: Command, turn: Turn) -> None:
        cue, acting = self.cue_in(state, command), self._acting(state, turn)
        turn.call("plain.label.cue", step=state.step)
        if cue.bell:
            turn.cue("bell")
        acting.tell(cue)
        acting.draw_and_count(cue)

    # The pack's own phrases

    def _onward_phrases(self, state: State) -> list[Slots]:
        here = place_of(self.content, state)
        phrases = self.content.phrases.items()
        onward = (key for key, each in phrases if not each.go_to or self.order.place(each.go_to) >= here)
        return [slots for key in onward for slots in self.ways_to_say(state, key)]

    def ways_to_say(self, state: State, key: str) -> list[Slots]:
        """A phrase that holds a name can be said of each player."""
        if f"<{PLAYER}>" in key:
            return [{"phrase": key, "player": player} for player in state.players]
        return [{"phrase": key}]

    def _phrase_in(self, state: State, command: Command) -> tuple[str, Phrase, str]:
        key = named(command, "phrase", self.content.phrases)
        phrase, content = self.content.phrases[key], self.content
        needed = (
            f"<{PLAYER}>" in key
            or bool(phrase.spend.keys() & content.player_counters)
            or any(rolls.concerns_a_player(content, content.rolls[name]) for name in phrase.roll)
        )
        return key, phrase, player_in(state, command, needed=needed)

    def _check_phrase(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        _, phrase, player = self._phrase_in(state, command)
        if phrase.during and self._step(state).id not in phrase.during:
            raise Refusal("plain.not_in_this_step")
        for counter, amount in phrase.spend.items():
            if (
                value_of(self.content, state, counter, player) - amount
                < self.content.counters[counter].lowest
            ):
                raise Refusal("plain.not_enough", counter=counter)
        for deck in filter(None, (phrase.pass_on, phrase.strike_out)):
            self._check_drawn(state, Command("", {"deck": deck}))

    def _phrase(self, state: State, command: Command, turn: Turn) -> None:
        (key, phrase, player), before = self._phrase_in(state, command), state.step
        acting = self._acting(state, turn, player)
        turn.record("phrase", phrase=key.replace(f"<{PLAYER}>", state.players.get(player, "")))
        acting.tell(phrase)
        if phrase.pass_on:
            acting.pass_on(phrase.pass_on)
        if phrase.strike_out:
            acting.strike_out(phrase.strike_out)
        acting.draw_and_count(phrase, phrase.spend)
        acting.roll_each(phrase.roll)
        # A counter's limit may already have moved the game on, and that comes first.
        if phrase.go_to and state.step == before:
            acting.start_afresh_at(phrase.go_to)

    # Decks

    def _check_draw(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        name = named(command, "deck", self.content.decks)
        deck = self.content.decks[name]
        if not Pile(name, deck, state).left and not (deck.reshuffle and state.drawn.get(name)):
            raise Refusal("plain.deck_empty", deck=name)

    def _draw(self, state: State, command: Command, turn: Turn) -> None:
        deck = named(command, "deck", self.content.decks)
        self._acting(state, turn).draw(deck)
        turn.call("plain.label.draw", deck=deck, card=self.words.shown(state.drawn[deck][-1]).rstrip(".?!"))

    def _check_drawn(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        if not state.drawn.get(deck := named(command, "deck", self.content.decks)):
            raise Refusal("plain.nothing_drawn", deck=deck)

    def _shuffle(self, state: State, command: Command, turn: Turn) -> None:
        self._acting(state, turn).shuffle(named(command, "deck", self.content.decks))

    def _check_card(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        self.deck_in_play(state, command)
        player_in(state, command, needed=False)

    def deck_in_play(self, state: State, command: Command) -> str:
        """The deck of the card last drawn, unless another is named."""
        deck = command.text("deck", state.last_deck)
        if deck not in self.content.decks or not state.drawn.get(deck):
            raise Refusal("plain.no_card")
        return deck

    def _pass(self, state: State, command: Command, turn: Turn) -> None:
        self._acting(state, turn).pass_on(self.deck_in_play(state, command), command.text("player"))

    def _strike(self, state: State, command: Command, turn: Turn) -> None:
        self._acting(state, turn).strike_out(self.deck_in_play(state, command))

    # Roles

    def awaits_deal(self, state: State) -> bool:
        step = current_step(self.content, state)
        return bool(step and (step.deal_roles or step.call_roles) and not state.roles)

    def _check_deal(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        if not self.content.roles:
            raise Refusal("plain.not_in_this_step")
        if reason := roles.why_not_dealt(self.content, state):
            raise Refusal(reason.key, **reason.values)
        if state.roles and not command.confirmed:
            raise Asking(yes_or_no(line("plain.deal_again"), command.confirm()))

    def _deal(self, state: State, _command: Command, turn: Turn) -> None:
        self._acting(state, turn).deal_roles()

    def _check_call(self, state: State, command: Command) -> None:
        if not self._step(state).call_roles:
            raise Refusal("plain.not_in_this_step")
        if not state.roles:
            raise Refusal("plain.not_dealt")

    def _call(self, state: State, _command: Command, turn: Turn) -> None:
        step, acting = self._step(state), self._acting(state, turn)
        acting.set_going(step)
        acting.tell(step)
        acting.call_roles()

    # Rolls and tables

    def _rolls_on_offer(self, state: State) -> list[Slots]:
        """Where it is nobody's turn, a roll that concerns a player is offered for each."""
        offers: list[Slots] = []
        for name, roll in self.content.rolls.items():
            each = rolls.concerns_a_player(self.content, roll) and not state.whose_turn
            offers += [{"roll": name, "player": who} for who in state.players] if each else [{"roll": name}]
        return offers

    def _check_roll(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        roll = self.content.rolls[named(command, "roll", self.content.rolls)]
        rolls.dice_for(roll, command)
        player_in(state, command, needed=rolls.concerns_a_player(self.content, roll))

    def _roll(self, state: State, command: Command, turn: Turn) -> None:
        name = named(command, "roll", self.content.rolls)
        roll = self.content.rolls[name]
        player = player_in(state, command, needed=rolls.concerns_a_player(self.content, roll))
        turn.call("plain.label.roll", roll=name)
        self._acting(state, turn, player).roll(name, rolls.dice_for(roll, command))

    def _check_table(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        named(command, "table", self.content.tables)

    def _table(self, state: State, command: Command, turn: Turn) -> None:
        name = named(command, "table", self.content.tables)
        turn.call("plain.label.roll", roll=name)
        self._acting(state, turn).use_table(name)

    # Counters

    def counter_in(self, state: State, command: Command) -> tuple[str, str]:
        """The counter, and the player whose it is."""
        counter = named(command, "counter", self.content.counters)
        each_player = self.content.counters[counter].each_player
        return counter, player_in(state, command, needed=True) if each_player else ""

    def _wanted(self, state: State, command: Command) -> int:
        now, amount = (
            value_of(self.content, state, *self.counter_in(state, command)),
            number_in(command, "amount", 1),
        )
        return {"raise_counter": now + amount, "lower_counter": now - amount}.get(command.intent, amount)

    def _check_count(self, state: State, command: Command) -> None:
        self._check_playing(state, command)
        (counter, player), wanted = self.counter_in(state, command), self._wanted(state, command)
        now, allowed = (
            value_of(self.content, state, counter, player),
            self.content.counters[counter].within(wanted),
        )
        if allowed != wanted and (allowed == now or command.intent == "set_counter"):
            key = "plain.too_high" if wanted > allowed else "plain.too_low"
            raise Refusal(key, counter=counter, limit=allowed)

    def _count(self, state: State, command: Command, turn: Turn) -> None:
        (counter, player), wanted = self.counter_in(state, command), self._wanted(state, command)
        name = line("plain.whose", name=state.players[player], counter=counter) if player else counter
        turn.call("plain.label.counter", counter=name, value=self.content.counters[counter].within(wanted))
        self._acting(state, turn, player).set_counters({(counter, player): wanted})
