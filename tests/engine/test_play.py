"""The engine, with a game of its own that no pack describes."""

import ast
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import companion
from companion.engine import play
from companion.engine.command import Command
from companion.engine.game import Game, Move, Status
from companion.engine.journal import MemoryJournal
from companion.engine.questions import Refusal
from companion.engine.view import Audience, View

ROLL, NOTE = Command("roll"), Command("note")


@dataclass
class Rolls:
    rolls: list[int] = field(default_factory=list)
    notes: int = 0


def _not_full(state, command):
    if len(state.rolls) >= 50:
        raise Refusal("full")


def _roll(state, command, turn):
    state.rolls.append(turn.random(f"roll {len(state.rolls)}").randrange(10**9))
    turn.record("rolled", value=state.rolls[-1])
    turn.say("rolled")


def _note(state, command, turn):
    state.notes += 1
    turn.record("noted")
    turn.say("a slip of the game's author")


class Dice(Game):
    state_type = house_rules_type = Rolls

    def __init__(self):
        self.moves = {"roll": Move(_not_full, _roll), "note": Move(_not_full, _note, secret=True)}
        self.queries = {}

    def begin(self, start):
        return Rolls()

    def greet(self, state, response):
        pass

    def status(self, state):
        return Status("rolling")

    def view(self, state, audience):
        return View("")

    def chronicle(self, state, events, audience):
        return ()


def started(journal=None):
    journal = journal or MemoryJournal()
    play.start(Dice(), journal, seed=1)
    return play.Play(Dice(), journal), journal


@given(st.lists(st.sampled_from(["roll", "note", "undo", "redo"]), max_size=40))
def test_undo_and_redo_behave_as_two_stacks_also_after_a_restart(actions):
    game, journal = started()
    done, undone = [game.state], []
    for action in actions:
        length = len(journal.entries)
        if (action == "undo" and len(done) == 1) or (action == "redo" and not undone):
            with pytest.raises(Refusal):
                getattr(game, action)()
            continue
        if action == "undo":
            game.undo()
            undone.append(done.pop())
        elif action == "redo":
            game.redo()
            done.append(undone.pop())
        else:
            game.make(Command(action))
            done, undone = [*done, game.state], []
        game = play.Play(Dice(), journal)
        assert (game.state, game.moves, game.can_redo) == (done[-1], len(done) - 1, bool(undone))
        assert len(journal.entries) == length + 1


def test_undoing_and_moving_again_never_rerolls():
    game, _ = started()
    game.make(ROLL)
    first = game.state.rolls
    game.undo()
    game.make(NOTE)
    game.make(ROLL)
    assert game.state.rolls == first


def test_a_move_that_cannot_be_saved_changes_nothing():
    game, journal = started()

    def full(entry):
        raise OSError("full")

    journal.append = full
    with pytest.raises(OSError, match="full"):
        game.make(ROLL)
    assert (game.state, game.moves) == (Rolls(), 0)


def test_a_secret_move_is_not_legal_to_the_table_tells_nothing_and_leaves_no_public_event():
    game, _ = started()
    assert game.legal() == [ROLL]
    assert game.make(NOTE) == []
    game.make(ROLL)
    assert [event.kind for event in game.events(Audience.TABLE)] == ["rolled"]
    assert [event.kind for event in game.events(Audience.GM)] == ["seed", "noted", "rolled"]


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("engine", ("companion.engine",)),
        (
            "games",
            (
                "companion.engine",
                "companion.games",
                "companion.tools",
                "companion.errors",
                "companion.files.durations",
            ),
        ),
    ],
)
def test_the_engine_knows_no_game_and_games_know_no_device(folder, allowed):
    no_io = {"os", "pathlib", "sqlite3", "socket", "subprocess", "time", "threading"}
    for path in (Path(companion.__file__).parent / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            modules = [node.module] if isinstance(node, ast.ImportFrom) else []
            modules += [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for module in modules:
                assert module not in no_io, path
                assert not module.startswith("companion") or module.startswith(allowed), (path, module)
