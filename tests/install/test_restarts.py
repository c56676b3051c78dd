"""Which game the service comes back to. scripts/try-service shows the same under systemd."""

import pytest

from companion.runtime.restarts import GameMark, was_in_a_game
from companion.session.effects import Emit
from companion.store.games import Games


@pytest.fixture
def runtime_folder(tmp_path, monkeypatch, companion):
    companion("play", "cold-soldier", "--script", "-", typed="draw")
    (tmp_path / "run").mkdir()
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path / "run"))
    return tmp_path / "run"


def moves_at_next_start():
    game = Games().open_at_boot(resuming=was_in_a_game()).game
    return game.play.moves if game.is_game else None


def test_only_a_game_that_was_on_the_table_is_taken_up_unasked(runtime_folder, monkeypatch):
    assert moves_at_next_start() is None
    GameMark().perform(Emit({"event": "state", "game": "cold-soldier"}))
    assert moves_at_next_start() == 1
    GameMark().perform(Emit({"event": "state", "game": None}))
    assert moves_at_next_start() is None

    monkeypatch.delenv("RUNTIME_DIRECTORY")
    GameMark().perform(Emit({"event": "state", "game": "cold-soldier"}))
    assert moves_at_next_start() is None
