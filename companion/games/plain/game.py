"""A plain pack as the engine sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion.engine.command import Command
from companion.engine.game import Game, SceneTimer, Start, Status, Vocabulary
from companion.engine.questions import Refusal
from companion.engine.response import Event, Response, Say, Turn
from companion.engine.tabletop import Player, Tabletop
from companion.engine.view import Audience, Buttons, Note, Panel, Text, View
from companion.games.plain import counters, roles
from companion.games.plain.acting import Acting, counter_line
from companion.games.plain.content import Content
from companion.games.plain.moment import for_seat, moment
from companion.games.plain.moves import Rules
from companion.games.plain.plans import plans
from companion.games.plain.state import State, current_step, named, place_of, value_of
from companion.games.plain.views import Views
from companion.games.plain.words import Words, sentence

_MOST_RENDERED_AHEAD = 2000  # sentences; a card file may hold more than a night can draw


@dataclass(frozen=True)
class NoHouseRules:
    """A plain pack is changed by editing it."""


def vocabulary_of(content: Content, players: Mapping[str, str]) -> Vocabulary:
    return {
        "step": {step.title: step.id for step in content.steps},
        "counter": {name: name for name in content.table_counters},
        "deck": {name: name for name in content.decks},
        "pack_player": {name: player for player, name in players.items()},
        "pack_counter": {name: name for name in content.player_counters},
        "pack_roll": {name: name for name in content.rolls},
        "pack_table": {name: name for name in content.tables},
    }


class PlainGame(Game[State]):
    state_type = State
    house_rules_type = NoHouseRules

    def __init__(
        self,
        content: Content,
        titles: Mapping[str, str],
        kinds: Mapping[str, str],
        pauses: Mapping[str, float],
    ) -> None:
        """`titles` and `kinds` are those of the pack's texts, by id."""
        self.content, self._titles, self._kinds = content, titles, kinds
        self._words = Words(content, pauses)
        self._rules, self._views = Rules(content, self._words), Views(content, self._words, titles)
        self.moves = self._rules.moves()
        self.queries = {
            "status": self._where,
            "check_counter": self._counter,
            "last_card": self._last_card,
            "tell_cue": self._tell_cue,
            "background": lambda state, _command, response: response.background(state.sound),
        }

    def begin(self, start: Start) -> State:
        return State()

    def lay_out(self, state: State, tabletop: Tabletop) -> Tabletop:
        return counters.laid_out(self.content, state, tabletop)

    def follow_tools(self, state: State, turn: Turn, before: Tabletop) -> bool:
        """A counter that reaches an end sets off the same, whoever moved it."""
        if not (values := counters.changed(self.content, before, turn.tabletop)):
            return False
        if state.over:
            raise Refusal("plain.is_over")
        turn.tabletop = self.lay_out(state, turn.tabletop)  # the same move may have seated a player
        self._seat_players(state, turn.tabletop)
        Acting(self.content, self._words, state, turn).set_counters(values, told=False)
        return True

    def set_table(self, state: State, tabletop: Tabletop) -> None:
        self._seat_players(state, tabletop)
        counters.copy_in(self.content, state, tabletop)

    def _seat_players(self, state: State, tabletop: Tabletop) -> None:
        state.players = {player.id: player.name for player in tabletop.players}
        state.whose_turn = tabletop.turns.whose if tabletop.turns.whose in state.players else ""

    def greet(self, state: State, response: Response) -> None:
        wanted = (self.content.roles or self.content.player_counters) and not state.players
        response.say("plain.welcome_players" if wanted else "plain.welcome", title=self.content.title)

    def resumed(self, state: State, response: Response) -> None:
        """A stop drops the speech that the next step was waiting for."""
        step = current_step(self.content, state)
        if step and state.goes_on and not state.in_scene and not step.read:
            response.prompt(
                "plain.call_again"
                if step.call_roles
                else "plain.waiting_for_timer"
                if step.timer
                else "plain.waiting"
            )

    def status(self, state: State) -> Status:
        step = current_step(self.content, state)
        if step is None:
            return Status("over" if state.over else "start")
        timer = None
        if step.timer and state.in_scene:
            timer = SceneTimer(f"scene-{state.scenes}", step.timer, step.warning, gentle=step.bell)
        return Status(
            "scene" if state.in_scene else "step",
            place=step.id,
            extra={"step": step.title},
            timer=timer,
            hushed=state.in_scene,
            poem=self._nearest(state, "poem"),
            meditation=self._nearest(state, "meditation"),
            plans=plans(step, state, self._words),
        )

    def _nearest(self, state: State, kind: str) -> str:
        """The last of its kind that the running order has reached."""
        reached = self.content.steps[: place_of(self.content, state) + 1]
        return next((name for step in reached[::-1] for name in step.read if self._kinds[name] == kind), "")

    def view(self, state: State, audience: Audience, untold: Collection[str] = ()) -> View:
        view = self._views.view(state, audience, untold)
        if audience is Audience.TABLE:
            return view
        now = moment(self._rules, self._titles, state, self.moves["draw"].options(state))
        return replace(view, moment=now.keeping(partial(self.allows, state)))

    def seat(self, state: State, player: Player) -> Sequence[Panel | Buttons]:
        return [*roles.for_seat(self.content, state, player.id), *for_seat(self.content, state, player.id)]

    def notes(self, state: State, whole_evening: bool, seconds_played: float) -> Sequence[Note]:
        return self._views.notes(state, whole_evening)

    def chronicle(self, state: State, events: Sequence[Event], audience: Audience) -> Sequence[Note]:
        return self._views.chronicle(events)

    def vocabulary(self, state: State) -> Vocabulary:
        return vocabulary_of(self.content, state.players)

    def spoken_values(self) -> Iterable[Text]:
        texts = [*(step.title for step in self.content.steps), *self.content.spoken_texts()]
        parts = (part for text in texts if not self._words.has_gaps(text) for part in self._words.parts(text))
        return [part for part in parts if isinstance(part, str)][:_MOST_RENDERED_AHEAD]

    def _where(self, state: State, _command: Command, response: Response) -> None:
        step = current_step(self.content, state)
        if step:
            number, count = place_of(self.content, state) + 1, len(self.content.steps)
            response.say("plain.where", number=number, count=count, step=sentence(step.title))
        else:
            response.say("plain.is_over" if state.over else "plain.welcome", title=self.content.title)
        if state.in_scene and not state.goes_on:
            response.say("plain.scene_running")
        for name in self.content.table_counters if step or state.over else ():
            response.say("plain.counter", counter=name, value=value_of(self.content, state, name))

    def _counter(self, state: State, command: Command, response: Response) -> None:
        name = named(command, "counter", self.content.counters)
        everyone = name in self.content.player_counters and state.players and "player" not in command.slots
        for player in state.players if everyone else [self._rules.counter_in(state, command)[1]]:
            value = value_of(self.content, state, name, player)
            response.effects.append(Say(counter_line(state, name, player, value)))

    def _last_card(self, state: State, command: Command, response: Response) -> None:
        deck = named(command, "deck", self.content.decks)
        if drawn := state.drawn.get(deck):
            response.effects += self._words.told(drawn[-1])
        else:
            response.say("plain.nothing_drawn", deck=deck)

    def _tell_cue(self, state: State, command: Command, response: Response) -> None:
        cue = self._rules.cue_in(state, command)
        if cue.bell:
            response.cue("bell")
        for reading in cue.read:
            response.read(reading)
        response.effects += self._words.told(cue.say)
