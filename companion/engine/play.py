"""One game in progress: checks a command, applies it to a copy, saves it, and only then adopts it."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import islice
from typing import Any, Generic

import msgspec

from companion.engine.command import Command
from companion.engine.game import Game, Move, S, Start, Status
from companion.engine.journal import TABLETOP, TOOL, Entry, Journal, in_effect
from companion.engine.lines import Line
from companion.engine.questions import Refusal
from companion.engine.response import Effect, Event, Response, Turn
from companion.engine.tabletop import Tabletop
from companion.engine.view import Audience

# Puts a move into words for undo and the history. They are saved, so a later pack cannot change them.
Namer = Callable[[Command, Line | None], str]


def _by_intent(command: Command, label: Line | None) -> str:
    return label.key if label else command.intent


def start(
    game: Game[S],
    journal: Journal,
    seed: int,
    house_rules: Any = None,
    carryover: Any = None,
    tabletop: Tabletop | None = None,
) -> None:
    """Write a new game's first entry. `tabletop` is what it takes over from another."""
    turn = Turn(seed, tabletop=tabletop)
    state = game.begin(Start(turn, house_rules or game.house_rules_type(), carryover))
    events = (Event("seed", {"seed": seed}, secret=True), *_events(turn, Tabletop()))
    journal.append(Entry(1, "start", head=1, events=events, state=msgspec.json.encode(state)))


class Play(Generic[S]):
    def __init__(self, game: Game[S], journal: Journal, namer: Namer = _by_intent) -> None:
        self.game, self._journal, self._namer = game, journal, namer
        self._decoder = msgspec.json.Decoder(game.state_type)
        last = journal.last()
        if last is None:
            raise ValueError("the journal holds no game")
        self.seed: int = journal.entry(1).events[0].data["seed"]
        self._adopt(last)

    def on(self, journal: Journal, namer: Namer) -> "Play[S]":
        """The same game on a copy of its journal, so that a move there leaves this one as it is."""
        other = copy(self)
        other._journal, other._namer = journal, namer
        return other

    def _adopt(self, last: Entry, unsaved: Sequence[Entry] = (), tabletop: Tabletop | None = None) -> None:
        """A state that cannot be read back must fail before it is saved, not at the next start."""
        head = last if last.head == last.number else self._journal.entry(last.head)
        state = self._decoder.decode(head.state)
        tabletop = self.game.lay_out(state, tabletop or self._tabletop_at(head))
        self.game.set_table(state, tabletop)
        status = self.game.status(state)
        if unsaved:
            self._journal.append(*unsaved)
        self._last, self._head = last, head
        self.state: S = state
        self.tabletop: Tabletop = tabletop
        self.status: Status = status
        self._offers: list[Command] | None = None

    def _copy_of_state(self) -> S:
        state = self._decoder.decode(self._head.state)
        self.game.set_table(state, self.tabletop)
        return state

    def _tabletop_at(self, head: Entry) -> Tabletop:
        entries = reversed(list(in_effect(self._journal, head)))
        return Tabletop.after(
            each.data for entry in entries for each in entry.events if each.kind == TABLETOP
        )

    def _commit(self, *entries: Entry) -> None:
        self._adopt(entries[-1], entries)

    @property
    def moves(self) -> int:
        """How many are in effect."""
        return self._head.depth

    @property
    def revision(self) -> int:
        """Grows with every move, undo and redo."""
        return self._last.number

    @property
    def can_redo(self) -> bool:
        return self._last.redo is not None

    @property
    def undone(self) -> Entry | None:
        """The move that a redo would put back."""
        undo = None if self._last.redo is None else self._journal.entry(self._last.redo)
        return self._journal.entry(undo.other) if undo and undo.other else None

    def allows(self, command: Command) -> bool:
        """Whether the move would be made, at once or after a question."""
        return self.game.allows(self.state, command)

    def offers(self) -> Sequence[Command]:
        """Every legal move that the game offers, secret ones and corrections too."""
        if self._offers is None:
            commands = (
                Command(intent, slots)
                for intent, move in self.game.moves.items()
                for slots in move.options(self.state)
            )
            self._offers = [command for command in commands if self.allows(command)]
        return self._offers

    def legal(self) -> list[Command]:
        """The moves that carry the game forward now, as the table may know them."""
        return [command for command in self.offers() if _carries_forward(self.game.moves[command.intent])]

    def make(self, command: Command, dictated: str = "") -> list[Effect]:
        """Make a move. Raises Refusal or Asking, or whatever the journal raises; then nothing has changed."""
        move = self.game.moves[command.intent]
        move.check(self.state, command)
        state = self._copy_of_state()
        turn = Turn(self.seed, dictated, self.tabletop, secret=move.secret)
        move.apply(state, command, turn)
        return self._add(command, turn, msgspec.json.encode(state), move.secret)

    def use_tool(self, command: Command, apply: Callable[[Turn], None], *, secret: bool) -> list[Effect]:
        """A move on the tabletop, which the game may follow. It fails as `make` does."""
        turn = Turn(self.seed, tabletop=self.tabletop, secret=secret)
        apply(turn)
        if self.game.follow_tools(state := self._copy_of_state(), turn, self.tabletop):
            return self._add(command, turn, msgspec.json.encode(state), secret)
        turn.record(TOOL)
        return self._add(command, turn, self._head.state, secret)

    def _add(self, command: Command, turn: Turn, state: bytes, secret: bool) -> list[Effect]:
        number = self._last.number + 1
        entry = Entry(
            number,
            "move",
            head=number,
            other=self._head.number,
            depth=self.moves + 1,
            command=command,
            label=self._namer(command, turn.label),
            secret=secret,
            events=_events(turn, self.tabletop),
            state=state,
        )
        self._adopt(entry, [entry], turn.tabletop)
        return [] if secret else turn.effects

    def answer(self, command: Command) -> list[Effect]:
        response = Response()
        self.game.queries[command.intent](self.state, command, response)
        return response.effects

    def undo(self, count: int = 1) -> Entry:
        """Take back the last moves in effect, all or none, and return the earliest of them."""
        if not 0 < count <= self.moves:
            raise Refusal("nothing_to_undo")
        moves = list(islice(self.history(), count))
        self._commit(
            *(
                Entry(number, "undo", move.other or 1, redo=number, other=move.number)
                for number, move in enumerate(moves, self._last.number + 1)
            )
        )
        return moves[-1]

    def redo(self) -> Entry:
        """Put back the move last undone, and return it."""
        if self._last.redo is None:
            raise Refusal("nothing_to_redo")
        undo = self._journal.entry(self._last.redo)
        assert undo.other is not None
        # What could be redone just before that undo can be redone next.
        earlier = self._journal.entry(undo.number - 1).redo
        self._commit(Entry(self._last.number + 1, "redo", undo.other, redo=earlier, other=undo.other))
        return self._head

    def history(self) -> Iterator[Entry]:
        """The moves in effect, newest first."""
        return (entry for entry in in_effect(self._journal, self._head) if entry.kind == "move")

    def events(self, audience: Audience) -> list[Event]:
        """All that has happened in the game itself and not been undone, oldest first."""
        entries = reversed(list(in_effect(self._journal, self._head)))
        return [
            event
            for entry in entries
            for event in entry.events
            if not (entry.is_tool or event.kind == TABLETOP)
            and (audience is Audience.GM or not (entry.secret or event.secret))
        ]


def _events(turn: Turn, before: Tabletop) -> tuple[Event, ...]:
    changes = turn.tabletop.changes_from(before)
    return (*turn.events, Event(TABLETOP, changes, secret=True)) if changes else tuple(turn.events)


def _carries_forward(move: Move[S]) -> bool:
    return move.forward and not move.secret
