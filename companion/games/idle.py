"""The tables that have no rules: between games, and a session of any game. Neither has a move of its own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from companion.engine.game import Game, Start, Status
from companion.engine.lines import line
from companion.engine.response import Event, Response
from companion.engine.view import Audience, Note, View


@dataclass(frozen=True)
class Nothing:
    pass


class Idle(Game[Nothing]):
    state_type = house_rules_type = Nothing

    def __init__(self) -> None:
        self.moves = {}
        self.queries = {"status": lambda state, command, response: response.say("no_game")}

    def begin(self, start: Start) -> Nothing:
        return Nothing()

    def greet(self, state: Nothing, response: Response) -> None:
        """The table offers the games."""

    def status(self, state: Nothing) -> Status:
        return Status("idle")

    def view(self, state: Nothing, audience: Audience, untold: Collection[str] = ()) -> View:
        return View(line("no_game"))

    def chronicle(self, state: Nothing, events: Sequence[Event], audience: Audience) -> Sequence[Note]:
        return ()


class AnyGame(Idle):
    """A session of a game that the companion does not know. All that it keeps is on the tabletop."""

    def __init__(self) -> None:
        self.moves = {}
        self.queries = {"status": lambda state, command, response: None}

    def greet(self, state: Nothing, response: Response) -> None:
        response.say("session_begun")

    def status(self, state: Nothing) -> Status:
        return Status("session")

    def view(self, state: Nothing, audience: Audience, untold: Collection[str] = ()) -> View:
        return View(line("view.in_session"))
