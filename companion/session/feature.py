"""What a feature is: its commands, and the hooks through which it owns all else about itself."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from types import MethodType
from typing import Any, ClassVar, TypeVar

from companion.engine.command import Command
from companion.session.inputs import Marked, Report, Request
from companion.session.panels import Panel
from companion.session.snapshot import Snapshot
from companion.session.voice import Told

F = TypeVar("F", bound=Callable[..., Awaitable[None] | None])


class Change(Enum):
    """What every feature is told of, so that each can decide what it does to its own state."""

    STOPPED = auto()  # the safety stop
    RESUMED = auto()
    SCENE_DROPPED = auto()  # and RESUMED follows
    EVENING_ENDED = auto()
    MOVED = auto()
    TOOL_USED = auto()  # a move that is no part of the game, or the undo or redo of such moves alone
    WENT_BACK = auto()  # an undo, a redo, or an evening taken up again
    OPENED = auto()  # another game is on the table
    CLOSING = auto()


class Mode(Flag):
    NONE = 0
    STOPPED = auto()
    MUTED = auto()
    ASLEEP = auto()
    MEDITATING = auto()
    HELD = auto()  # since a restart, something waits for "resume the game"


class Ignored(Exception):
    """The request gets no reply and no line. The game master's page shows why."""

    def __init__(self, why: str = "", command: Command | None = None) -> None:
        super().__init__(why)
        self.why, self.command = why, command  # `why` is the key of a reply


@dataclass(frozen=True)
class Handler:
    run: Callable[..., Awaitable[None] | None]  # takes the command; raises Refusal or Asking
    while_stopped: bool = False
    keeps_question: bool = False  # an open question stays open
    fits: Callable[[Command], bool] = lambda command: True  # whether it is worth trying now


def handles(*intents: str, while_stopped: bool = False, keeps_question: bool = False) -> Callable[[F], F]:
    """Makes a method, plain or `async`, the handler of these intents."""

    def register(method: F) -> F:
        vars(method)["handlers"] = dict.fromkeys(intents, Handler(method, while_stopped, keeps_question))
        return method

    return register


class Feature:
    takes: ClassVar[tuple[type[Request], ...]] = ()  # the requests that go to `take`
    _handlers: ClassVar[Mapping[str, Handler]] = {}

    def __init_subclass__(cls) -> None:
        marked = (getattr(member, "handlers", {}) for member in vars(cls).values())
        cls._handlers = {**cls._handlers, **{name: each for some in marked for name, each in some.items()}}

    def handler(self, command: Command) -> Handler | None:
        found = self._handlers.get(command.intent)
        return found and replace(found, run=MethodType(found.run, self))

    def could(self, command: Command) -> bool:
        """False for a command that it would now refuse, so that loose words are taken for another."""
        return True

    def wording(self, command: Command) -> str:
        """How one of its commands is put, where no phrase gives it."""
        return ""

    def is_secret(self, command: Command) -> bool:
        """Whether one of its commands is for the game master alone, and must leave no line or word."""
        return False

    def is_stop(self, request: Request) -> bool:
        """Asked of each request in `takes`, from any thread, before it is queued."""
        return False

    async def take(self, request: Any) -> Command | None:
        """The command that a request means, or None once it has been dealt with.

        Raises Refusal, Ignored, or Asking, which puts a question without accepting anything.
        """
        return None

    def receive(self, report: Report | Marked) -> None:
        """Every report comes here, Tick included."""

    def follow(self, change: Change) -> None:
        pass

    def accepted(self, command: Command) -> None:
        """Any command, its own or another's, has been carried out."""

    def refused(self, command: Command) -> None:
        pass

    def settle(self) -> None:
        """After every input, once what has changed has been sent for saving."""

    def next_due(self) -> float | None:
        """When it will next act by itself, so that a script's `wait` stops there on its way."""
        return None

    @property
    def mode(self) -> Mode:
        return Mode.NONE

    def saved(self) -> Mapping[str, Any]:
        """What is no move, and is kept in the game's save. Read it back from `game.kept` at OPENED."""
        return {}

    def left_behind(self) -> Mapping[str, Any]:
        """What the save keeps when another game is opened, less whatever comes along."""
        return self.saved()

    def whereabouts(self) -> Iterable[Told]:
        """Its part of the answer to "where are we"."""
        return ()

    def restored(self) -> Iterable[Told]:
        """What to add to the reply, straight after an undo or a redo."""
        return ()

    def awaited(self, dialogue: bool) -> Iterable[str]:
        """The intents whose `answer` phrases count now. `dialogue`: the companion has just spoken."""
        return ()

    def panels(self) -> Iterable[Panel]:
        return ()

    def add_to(self, snapshot: Snapshot) -> Snapshot:
        return snapshot
