"""A game is a description handed to the engine: its state, moves, queries and views."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from companion.engine.command import Command, Slots
from companion.engine.plans import Plan
from companion.engine.questions import Asking, Refusal
from companion.engine.response import Event, Response, Turn
from companion.engine.tabletop import Player, Tabletop
from companion.engine.view import Audience, Buttons, Note, Panel, Text, View

S = TypeVar("S")

# For each of the pack's lists, the words that are heard and the value that each gives.
Vocabulary = Mapping[str, Mapping[str, str | int]]
# Answers without changing anything, or raises Refusal.
Query = Callable[[S, Command, Response], None]


def _no_slots(_state: object) -> Iterable[Slots]:
    return ({},)


@dataclass(frozen=True)
class Move(Generic[S]):
    """One rule. `check` serves the move, its refusal, help, `legal` and the page's buttons."""

    check: Callable[[S, Command], None]  # raises Refusal or Asking; must expect any slots at all
    apply: Callable[[S, Command, Turn], None]  # changes a private copy of the state
    options: Callable[[S], Iterable[Slots]] = _no_slots  # what to offer, where `check` passes
    forward: bool = True  # False for corrections, going back and free text
    secret: bool = False  # the GM's alone: never announced, listed or named


@dataclass(frozen=True)
class SceneTimer:
    """Runs for as long as the status holds a timer with this key."""

    key: str
    seconds: float
    warning: float | None = None  # seconds from the start
    after_speech: bool = False  # starts when the companion has finished speaking
    gentle: bool = False  # ends with a soft bell


@dataclass(frozen=True)
class Status:
    phase: str  # "over" at the end
    place: str = ""  # the turn or step; a backup is made whenever it changes
    extra: Mapping[str, str | int] = field(default_factory=dict)  # more fields of the `state` line
    timer: SceneTimer | None = None
    hushed: bool = False  # a scene is running: timers and small requests get a cue, not words
    dictating: bool = False
    poem: str = ""  # the reading that "read the poem" means now
    meditation: str = ""
    readings: Sequence[str] | None = None  # the pack's readings that may be asked for by name; None: all
    plans: Sequence[Plan] = ()  # what happens by itself

    @property
    def over(self) -> bool:
        return self.phase == "over"


@dataclass(frozen=True)
class Start:
    """What a new game is made from."""

    turn: Turn
    house_rules: Any  # of the game's own type. The state keeps them, so later changes spare old games.
    carryover: Any = None  # from the last game of this pack


class Game(ABC, Generic[S]):
    state_type: type[S]  # a dataclass that msgspec can write as JSON and read back
    house_rules_type: type[Any]  # a dataclass with a default for every field
    moves: Mapping[str, Move[S]]  # by intent; "drop_scene", if there, is the way out of a safety stop
    queries: Mapping[str, Query[S]]  # by intent: "status" for "where are we", "ready" for what is undone

    @abstractmethod
    def begin(self, start: Start) -> S:
        """The state before any move."""

    @abstractmethod
    def greet(self, state: S, response: Response) -> None:
        """Open a game in which no move has been made, and ask whatever it offers at the start."""

    @abstractmethod
    def status(self, state: S) -> Status: ...

    @abstractmethod
    def view(self, state: S, audience: Audience, untold: Collection[str] = ()) -> View:
        """The table's view never holds a secret. The GM's holds all that and more.

        Neither shows what is `untold`: the `shows` of replies that have yet to be spoken.
        """

    @abstractmethod
    def chronicle(self, state: S, events: Sequence[Event], audience: Audience) -> Sequence[Note]:
        """The story so far, for export. The table's `events` leave out the secret ones."""

    def allows(self, state: S, command: Command) -> bool:
        """Whether the move would be made, at once or after a question."""
        try:
            self.moves[command.intent].check(state, command)
        except Refusal:
            return False
        except Asking:
            pass
        return True

    def lay_out(self, state: S, tabletop: Tabletop) -> Tabletop:
        """With the game's own things on it. Their ids are negative, and a move saves those it changes."""
        return tabletop

    def follow_tools(self, state: S, turn: Turn, before: Tabletop) -> bool:
        """After a tool's move. True if that changed what the game laid out, and so is a move of the game."""
        return False

    def set_table(self, state: S, tabletop: Tabletop) -> None:
        """Called on each state that is read back, before any other use: it may copy in the players."""

    def seat(self, state: S, player: Player) -> Sequence[Panel | Buttons]:
        """What this player alone may see."""
        return ()

    def notes(self, state: S, whole_evening: bool, seconds_played: float) -> Sequence[Note]:
        """For the GM's eyes only: this step and the next, or everything."""
        return ()

    def vocabulary(self, state: S) -> Vocabulary:
        """Words that are known only during play, such as the characters' names."""
        return {}

    def new_name(self, command: Command) -> str:
        """The name that this command would have the companion listen for, if any."""
        return ""

    def carryover(self, state: S) -> Any:
        """Plain data for the next new game of this pack. None leaves the last one in place."""
        return None

    def default_move(self, state: S) -> Command | None:
        """What the Next button does. None means the first legal move."""
        return None

    def resumed(self, state: S, response: Response) -> None:
        """Anything to add when play resumes after a safety stop."""

    def spoken_values(self) -> Iterable[Text]:
        """Card names and the like that fill the replies' gaps, so that they can be rendered ahead."""
        return ()
