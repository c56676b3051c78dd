"""Saves, backups, packs and texts that no longer agree with each other."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from companion import paths
from companion.engine.command import Command
from companion.session.inputs import Given
from companion.session.jobs import SaveFailed
from companion.store import saves
from companion.store.games import slot_of
from companion.store.save import Save
from tests.seated import Seated


def test_an_undo_of_several_moves_is_all_or_nothing():
    table = Seated("cold-soldier")
    table.type("draw", "draw", "end the turn")
    with closing(sqlite3.connect(slot_of(table.game).path)) as db:
        db.execute(
            "CREATE TRIGGER failing BEFORE INSERT ON entries WHEN NEW.number = 6"
            " BEGIN SELECT RAISE(ABORT, 'no room'); END"
        )
        assert not table.table.give(Given(Command("undo", {"to": 0}))).accepted
        assert (table.state["moves"], Seated("cold-soldier").state["moves"]) == (3, 3)
        db.execute("DROP TRIGGER failing")
    assert table.table.give(Given(Command("undo", {"to": 0}))).accepted
    assert [table.type("redo")[-1]["moves"] for _ in range(3)] == [1, 2, 3]


def test_a_backup_that_has_parted_from_its_save_is_set_aside_and_made_anew(data_dir):
    table = Seated("cold-soldier")
    slot = slot_of(table.game)
    table.type("draw")
    table.close()
    older = slot.path.read_bytes()
    table = Seated("cold-soldier")
    table.type("draw", "end the turn")
    table.close()
    slot.path.write_bytes(older)
    table = Seated("cold-soldier")
    table.type("undo", "draw", "draw", "end the turn")
    kinds = [Save(slot.backup).entry(number).kind for number in range(1, 7)]
    assert kinds == ["start", "move", "undo", "move", "move", "move"]
    assert len(list(data_dir.glob("saves/damaged/*.sqlite"))) == 1


@pytest.mark.parametrize(
    "written", ['{"played": 5}', '{"played": [[1]]}', '{"adjusted": []}', '[["played", 1]]', "[" * 5000]
)
def test_a_memory_file_of_the_wrong_shape_is_set_aside(data_dir, written):
    Seated("cold-soldier").type("draw")
    (data_dir / "remembered.json").write_text(written)
    assert Seated("cold-soldier").state["moves"] == 1
    assert (data_dir / "remembered.damaged").read_text() == written


def test_a_broken_text_is_named_and_costs_the_appliance_nothing_else(data_dir, companion):
    (data_dir / "readings").mkdir(parents=True)
    (data_dir / "readings" / "mine.txt").write_bytes(b"half a file\0\0")
    table = Seated()
    assert "cannot be read" in table.opening.said
    assert "mine.txt" in table.notices[0]
    assert "Chair" in table.type("read the poem").said
    assert table.type("play Cold Soldier", "draw")[-1]["moves"] == 1
    run = companion("play", "night-ferry", "--script", "-")
    assert (run.code, "mine.txt" in run.err) == (2, True)


@pytest.fixture
def ferry(tmp_path):
    return shutil.copytree(paths.shipped("content", "night-ferry"), tmp_path / "old" / "ferry")


def test_a_move_whose_text_has_gone_is_still_announced_as_made(ferry):
    table = Seated(str(ferry))
    next(ferry.glob("readings/how-to-play.*")).unlink()
    table.give(Given(Command("reload_texts")))
    moved = table.type("next step")
    assert (moved.refused, moved[0]["event"], moved[-1]["moves"]) == ("", "heard", 1)
    assert "cannot be read" in moved.said


def test_a_pack_that_has_moved_is_asked_for_and_then_remembered(ferry, tmp_path, companion):
    companion("play", ferry, "--script", "-", typed="next step")
    moved = ferry.rename(tmp_path / "ferry")
    assert f"no longer in {ferry}" in companion("status").err
    companion("play", moved, "--script", "-")
    assert companion("status", "--json").state["moves"] == 1


def test_a_pack_cannot_take_over_the_saves_of_a_shipped_game(ferry, companion):
    run = companion("play", ferry.rename(ferry.with_name("dulce")), "--script", "-")
    assert (run.code, "'dulce' is taken" in run.err) == (2, True)


def test_saves_that_cannot_be_listed_are_not_overwritten(data_dir, monkeypatch):
    Seated("cold-soldier").type("draw")

    def unreadable(folder):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(saves, "slots", list)
        patch.setattr(type(data_dir), "iterdir", unreadable)
        with pytest.raises(SaveFailed, match="cannot be read"):
            Seated("cold-soldier")
    assert Seated("cold-soldier").state["moves"] == 1
