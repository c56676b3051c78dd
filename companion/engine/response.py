"""What a move or a query wants the table to hear. Nothing is heard until the move is saved."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.engine.dice import Dice
from companion.engine.lines import Line, Value
from companion.engine.questions import Question
from companion.engine.tabletop import Roll, Tabletop, next_id


@dataclass(frozen=True)
class Say:
    line: Line
    private: bool = False  # the players' own words: spoken, but kept out of the speech cache
    passing: bool = False  # true only until the next move, which drops it if it is still unspoken
    shows: tuple[str, ...] = ()  # what the views keep back until these words begin
    after_reading: bool = False  # waits for the end of a reading, whoever reads it
    aside: bool = False  # from a tool: shown to the game master, and never spoken


@dataclass(frozen=True)
class Read:
    reading: str
    section: int | None = None


@dataclass(frozen=True)
class Name:
    """The titles and authors of texts that are coming, so that readers can find them."""

    readings: tuple[str, ...]


@dataclass(frozen=True)
class Pause:
    seconds: float
    passing: bool = False


@dataclass(frozen=True)
class Cue:
    name: str


@dataclass(frozen=True)
class Background:
    sound: str  # empty for none


Effect = Say | Read | Name | Pause | Cue | Background | Roll | Question


@dataclass(frozen=True)
class Event:
    """Something that happened, for the journal. Its data are plain JSON, with ids rather than names."""

    kind: str
    data: Mapping[str, Any] = field(default_factory=dict)
    secret: bool = False
    version: int = 1


class Response:
    def __init__(self) -> None:
        self.effects: list[Effect] = []

    def say(self, key: str, /, **values: Value) -> None:
        self.effects.append(Say(Line(key, values)))

    def tell(self, said: Line, *, aside: bool = False) -> None:
        self.effects.append(Say(said, aside=aside))

    def prompt(self, key: str, /, **values: Value) -> None:
        """Say where play stands or what to do next, which a later move makes stale."""
        self.effects.append(Say(Line(key, values), passing=True))

    def reveal(self, shows: Sequence[str], key: str, /, **values: Value) -> None:
        """Say what no screen may show before it is heard."""
        self.effects.append(Say(Line(key, values), shows=tuple(shows)))

    def after_reading(self, key: str, /, **values: Value) -> None:
        self.effects.append(Say(Line(key, values), passing=True, after_reading=True))

    def quote(self, key: str, /, **values: Value) -> None:
        """Say a line that holds the players' own words."""
        self.effects.append(Say(Line(key, values), private=True))

    def read(self, reading: str, section: int | None = None) -> None:
        """Read a text, or hand it to the players if it is missing or they have chosen to read its kind."""
        self.effects.append(Read(reading, section))

    def name(self, readings: Sequence[str]) -> None:
        self.effects.append(Name(tuple(readings)))

    def pause(self, seconds: float) -> None:
        self.effects.append(Pause(seconds))

    def silence(self, seconds: float) -> None:
        """Let something sink in, unless the table moves on first."""
        self.effects.append(Pause(seconds, passing=True))

    def cue(self, name: str) -> None:
        self.effects.append(Cue(name))

    def background(self, sound: str) -> None:
        self.effects.append(Background(sound))

    def ask(self, question: Question) -> None:
        """Questions are put one at a time, after all else that is told."""
        self.effects.append(question)


class Turn(Response):
    """What a move can use and leave behind, besides the state."""

    def __init__(
        self, seed: int, dictated: str = "", tabletop: Tabletop | None = None, *, secret: bool = False
    ) -> None:
        super().__init__()
        self._seed, self.secret = seed, secret
        self.tabletop = tabletop or Tabletop()  # to change it, put another in its place
        self.dictated = dictated  # what the table told while the game was taking dictation
        self.events: list[Event] = []
        self.label: Line | None = None

    def random(self, purpose: str) -> random.Random:
        """The same purpose always gives the same sequence, so undoing and trying again never re-rolls."""
        return random.Random(f"{self._seed}:{purpose}")

    def face(self, sides: int, kind: str = "d") -> int:
        """The next face of such a die. Each kind has its own run of faces, and secret rolls have theirs.

        So no undo, with or without other dice in between, can change what the next d20 shows.
        """
        run = f"{'secret ' * self.secret}{kind}{sides}"
        count = self.tabletop.thrown.get(run, 0)
        self.tabletop = replace(self.tabletop, thrown={**self.tabletop.thrown, run: count + 1})
        return self.random(f"dice:{run}:{count}").randint(1, sides)

    def roll(self, dice: Dice, by: str = "") -> Roll:
        """It gives the `rolled` line and shows on the page. The caller says it."""
        throw = dice.throw(self.face)
        return self.show(Roll(0, str(dice), throw.dice, throw.total, throw.dropped, by))

    def show(self, roll: Roll) -> Roll:
        """A secret roll's id is negative, so that the table's ids have no gaps."""
        taken = {abs(key): each for key, each in self.tabletop.rolls.items() if each.secret == self.secret}
        roll = replace(roll, id=-next_id(taken) if self.secret else next_id(taken), secret=self.secret)
        self.tabletop = self.tabletop.with_roll(roll)
        self.effects.append(roll)
        return roll

    def give_turn(self, player_id: str) -> None:
        turns = self.tabletop.turns
        self.tabletop = replace(self.tabletop, turns=replace(turns, whose=player_id, round=turns.round or 1))

    def record(self, kind: str, /, secret: bool = False, **data: Any) -> None:
        self.events.append(Event(kind, data, secret))

    def call(self, key: str, /, **values: Value) -> None:
        """Name the move for undo and the history. Without this it goes by its phrase."""
        self.label = Line(key, values)
