"""What a move sets off: a step is entered, which draws a card, which fills a counter, which ends the step."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from companion.engine import dice
from companion.engine.lines import Line, line
from companion.engine.response import Say, Turn
from companion.games.plain import roles
from companion.games.plain.content import Action, Content, Counter, Limit, Step
from companion.games.plain.counters import id_of
from companion.games.plain.decks import Pile, card_shown
from companion.games.plain.rolls import outcome_of
from companion.games.plain.state import State, place_of, value_of, words_for
from companion.games.plain.words import Words, sentence
from companion.tools.counters.state import COUNTERS

RESULT_SHOWN = "result"
_SILENCE_BEFORE_SWEPT_ON = 4.0  # seconds, after a counter's limit or an ending card
_MOST_FACES_SPOKEN = 6


def sound_of(action: Action) -> str:
    return "" if action.sound.lower() in ("none", "no", "off") else action.sound


def counter_line(state: State, counter: str, player: str, value: int) -> Line:
    if player:
        return line("plain.player_counter", name=state.players[player], counter=counter, value=value)
    return line("plain.counter", counter=counter, value=value)


@dataclass(frozen=True)
class Acting:
    content: Content
    words: Words
    state: State
    turn: Turn
    player: str = ""  # the id of the one whom the move is about, if any

    # The running order

    def next_step(self) -> None:
        content, state, turn = self.content, self.state, self.turn
        place = place_of(content, state) + 1
        if place < len(content.steps):
            turn.call("plain.label.step", step=content.steps[place].title)
            self.visit(place)
            return
        state.over, state.in_scene, state.goes_on = True, False, False
        turn.record("ended")
        turn.call("plain.label.end")
        self.play_sound("")
        turn.say("plain.the_end", title=content.title)

    def visit(self, place: int) -> None:
        """Going to and fro reads, draws and counts nothing a second time, and waits to be told to go on."""
        step = self.content.steps[place]
        if step.id not in self.state.visited:
            self._enter(place)
            return
        self._arrive(step, place)
        self.turn.prompt("plain.words", text=sentence(step.title))
        if last := next((each for each in self.content.steps[place::-1] if each.sound), None):
            self.play_sound(sound_of(last))

    def start_afresh_at(self, step_id: str) -> None:
        """What leads back starts a new round, in which the steps happen afresh."""
        place = self.place(step_id)
        self.state.visited = [step.id for step in self.content.steps[:place] if step.id in self.state.visited]
        self._enter(place)

    def place(self, step_id: str) -> int:
        return [step.id for step in self.content.steps].index(step_id)

    def _arrive(self, step: Step, place: int) -> None:
        state = self.state
        state.step, state.place, state.said = step.id, place, ""
        state.over = state.in_scene = state.scene_played = state.goes_on = False
        self.turn.record("step", step=step.id)

    def _enter(self, place: int) -> None:
        step, state, everyone = self.content.steps[place], self.state, replace(self, player="")
        self._arrive(step, place)
        if step.say_title:
            self.turn.prompt("plain.words", text=sentence(step.title))
        state.visited.append(step.id)
        self.set_going(step)
        words = words_for(self.content, state, step)
        # Words that hang on a counter are followed by its count, while there is any.
        counted = dict.fromkeys(step.say_without if words == step.say else (), 0)
        said = everyone.tell(replace(step, say=words))
        state.said = said if self.words.has_gaps(words) else ""
        everyone.draw_and_count(replace(step, change=counted | step.change))
        everyone.roll_each(step.roll)
        if state.step != step.id:
            return
        if step.deal_roles:
            self.deal_roles()
        if step.call_roles:
            state.nights += 1
            self.call_roles()
        if step.timer and not (state.scenes or step.by_itself):
            self.turn.prompt("plain.scene_ready")

    def set_going(self, step: Step) -> None:
        self.state.goes_on = bool(step.by_itself)
        self.state.beat += 1

    def _sweep_on(self, step_id: str) -> None:
        """Only ever onward, so that limits, endings and steps cannot set each other off for ever."""
        if step_id and self.place(step_id) > place_of(self.content, self.state):
            self.turn.silence(_SILENCE_BEFORE_SWEPT_ON)
            self._enter(self.place(step_id))

    def start_scene(self, step: Step) -> None:
        self.state.in_scene = True
        self.state.scenes += 1
        self.set_going(step)
        self.turn.record("scene_started")
        if step.bell:
            self.turn.cue("bell")

    # Words and sound

    def tell(self, action: Action | Limit, shows: str = "") -> str:
        """Returns the words, with their gaps filled."""
        if isinstance(action, Action) and action.sound:
            self.play_sound(sound_of(action))
        for reading in action.read:
            self.turn.read(reading)
        words = self.words.filled(action.say, self.state, self.turn, self.player)
        self.turn.effects += self.words.told(words, shows)
        return words

    def play_sound(self, sound: str) -> None:
        if sound or self.state.sound:
            self.turn.background(sound)
        self.state.sound = sound

    def draw_and_count(self, action: Action, spend: Mapping[str, int] | None = None) -> None:
        for deck in action.draw:
            self.draw(deck)
        spent = spend or {}
        self.set_counters(
            {
                (name, player): self._value(name, player) - spent.get(name, 0) + action.change.get(name, 0)
                for name in (*spent, *action.change)
                for player in self.holders(name)
            }
        )

    # Decks

    def pile(self, deck: str) -> Pile:
        return Pile(deck, self.content.decks[deck], self.state)

    def draw(self, deck: str, *, same_player: bool = False) -> None:
        state, turn, rules = self.state, self.turn, self.content.decks[deck]
        if rules.reshuffle and not self.pile(deck).left and state.drawn.get(deck):
            self.shuffle(deck)
        if not (pile := self.pile(deck)).left:
            turn.say("plain.deck_empty", deck=deck)
            return
        card = pile.top(turn)
        state.drawn.setdefault(deck, []).append(card)
        state.last_deck = deck
        turn.record("drawn", deck=deck, card=card)
        is_ending = rules.ending is not None and card == rules.ending.card
        if rules.take_turns and state.players and not (same_player or is_ending):
            # Whoever has the turn when the first card comes has not yet had one.
            first = len(state.drawn[deck]) == 1 and not state.shuffles.get(deck)
            turn.say("plain.words", text=sentence(self._give_turn(state.whose_turn * first)))
        turn.effects += self.words.told(card, card_shown(deck, len(state.drawn[deck])))
        if rules.ending and is_ending:
            self._sweep_on(rules.ending.go_to)

    def shuffle(self, deck: str) -> None:
        self.state.drawn[deck] = []
        self.state.shuffles[deck] = self.state.shuffles.get(deck, 0) + 1
        self.turn.record("shuffled", deck=deck)
        self.turn.say("plain.shuffled", deck=deck)

    def pass_on(self, deck: str, to: str = "") -> None:
        self.turn.record("passed", deck=deck)
        if to or self.state.whose_turn:
            self.turn.say("plain.passed_to", name=self._give_turn(to))
        else:
            self.turn.say("plain.passed")
        self.turn.effects += self.words.told(self.state.drawn[deck][-1])

    def strike_out(self, deck: str) -> None:
        state, card = self.state, self.state.drawn[deck][-1]
        state.drawn[deck] = [each for each in state.drawn[deck] if each != card]
        state.struck.setdefault(deck, []).append(card)
        self.turn.record("struck", deck=deck, card=card)
        self.turn.say("plain.struck")
        self.draw(deck, same_player=True)

    def _give_turn(self, to: str) -> str:
        """To the next player, if none is given. Returns the name."""
        state, order = self.state, list(self.state.players)
        after = order.index(state.whose_turn) + 1 if state.whose_turn else 0
        state.whose_turn = to or order[after % len(order)]
        self.turn.give_turn(state.whose_turn)
        return state.players[state.whose_turn]

    # Roles

    def deal_roles(self) -> None:
        if reason := roles.why_not_dealt(self.content, self.state):
            self.state.roles, self.state.cast, self.state.goes_on = {}, {}, False
            self.turn.effects.append(Say(reason))
        else:
            roles.deal(self.content, self.state, self.turn)

    def call_roles(self) -> None:
        if not self.state.roles:
            self.state.goes_on = False
            self.turn.say("plain.not_dealt")
        for call in roles.calls(self.content, self.state):
            self.turn.effects += self.words.told(call, passing=True)

    # Rolls and tables

    def roll_each(self, names: Iterable[str]) -> None:
        for name in names:
            self.roll(name, dice.parse(self.content.rolls[name].dice))

    def roll(self, name: str, thrown: dice.Dice) -> None:
        roll = self.turn.roll(thrown, self.state.players.get(self.player, ""))
        plain = len(roll.dice) > _MOST_FACES_SPOKEN or roll.dice == (roll.total,)
        self.turn.say("plain.total" if plain else "plain.faces", faces=roll.dice, total=roll.total)
        outcome = outcome_of(self.content.rolls[name], roll.total)
        self._show_result(name, f"{roll.total}. {self.tell(outcome, RESULT_SHOWN)}")
        self.draw_and_count(outcome)

    def use_table(self, name: str) -> None:
        self._show_result(name, self.tell(Action(say=f"<{name}>"), RESULT_SHOWN))

    def _show_result(self, name: str, words: str) -> None:
        self.state.result = f"{name}: {sentence(self.words.shown(words))}"
        self.turn.record("result", text=self.state.result)

    # Counters

    def holders(self, counter: str) -> list[str]:
        """With no player named, a counter of each player's changes for all. The table's own is held by ""."""
        if not self.content.counters[counter].each_player:
            return [""]
        return [self.player] if self.player else list(self.state.players)

    def _value(self, counter: str, player: str) -> int:
        return value_of(self.content, self.state, counter, player)

    def set_counters(self, values: Mapping[tuple[str, str], int], *, told: bool = True) -> None:
        """By counter and holder."""
        moved: list[tuple[Counter, str, int]] = []
        for (counter, player), wanted in values.items():
            before, value = self._value(counter, player), self._store(counter, player, wanted)
            if told and (value != before or player in ("", self.player)):  # of a whole table, only the news
                self.turn.effects.append(Say(counter_line(self.state, counter, player, value)))
            moved += [(self.content.counters[counter], player, value)] * (value != before)
        for rule, player, value in moved:
            if value in (rule.lowest, rule.highest):
                replace(self, player=player)._reach(
                    rule.at_lowest if value == rule.lowest else rule.at_highest
                )

    def _reach(self, limit: Limit) -> None:
        self.tell(limit)
        for counter, amount in limit.change.items():
            for player in self.holders(counter):
                self._store(counter, player, self._value(counter, player) + amount)
        self._sweep_on(limit.go_to)

    def _store(self, counter: str, player: str, wanted: int) -> int:
        state, turn = self.state, self.turn
        kept = COUNTERS.on(turn.tabletop)[id_of(counter, player)]
        value = state.counts_of(player)[counter] = kept.within(wanted)
        turn.tabletop = COUNTERS.put(turn.tabletop, replace(kept, value=value))
        if player:
            turn.record("player_counted", name=state.players[player], counter=counter, value=value)
        else:
            turn.record("counted", counter=counter, value=value)
        return value
