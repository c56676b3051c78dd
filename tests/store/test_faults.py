"""Real SQLite files, damaged, refused and cut off."""

import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from companion.store.games import look_at, slot_of
from companion.store.save import Save
from tests.seated import Seated

TWO_TURNS = "draw\ndraw\nend the turn\ndraw\ndraw\n"


@pytest.fixture
def play(companion):
    return lambda typed="", *flags: companion(
        "play", "cold-soldier", "--script", "-", "--json", *flags, typed=typed
    )


@pytest.fixture
def save(data_dir):
    with closing(Seated("cold-soldier", seed=1)) as table:
        table.type(*TWO_TURNS.splitlines())
        assert table.state["moves"] == 5
    return data_dir / "saves" / "1-cold-soldier.sqlite"


def test_a_save_is_a_write_ahead_log_with_full_sync_and_a_format(data_dir):
    db = Save(slot_of(Seated("cold-soldier").game).path)._db
    pragmas = [
        db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous", "user_version")
    ]
    assert pragmas == ["wal", 2, 1]
    assert (data_dir / "saves" / "1-cold-soldier.sqlite").stat().st_mode & 0o077 == 0


DAMAGE = {
    "overwritten": lambda data: b"x" * len(data),
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "scrambled inside": lambda data: data[:4096] + bytes(byte ^ 0x55 for byte in data[4096:]),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_play_resumes_from_the_last_turn(play, save, damage):
    damaged = DAMAGE[damage](save.read_bytes())
    save.write_bytes(damaged)
    run = play("draw\n")
    assert run.code == 0
    assert "gone back to its backup" in run.said
    assert "turn 2" in run.said
    assert run.events("state")[0]["moves"] >= 3
    assert [path.read_bytes() for path in save.parent.glob("damaged/*.sqlite")] == [damaged]


def test_with_no_backup_either_a_new_game_starts_and_both_files_are_kept(play, save):
    for path in (save, save.parent / "backups" / save.name):
        path.write_bytes(b"x" * 5000)
    run = play()
    assert "no backup" in run.said
    assert run.state["moves"] == 0
    assert len(list(save.parent.glob("damaged/*.sqlite"))) == 2


@pytest.mark.parametrize(("damaged", "moves"), [(2, 5), (5, 3)])
def test_a_damaged_entry_is_taken_from_the_backup_and_what_follows_on_from_that_stays(save, damaged, moves):
    with closing(sqlite3.connect(save)) as db, db:
        db.execute("UPDATE entries SET state = x'00' WHERE number = ?", [damaged])
    table = Seated("cold-soldier")
    assert "gone back to its backup" in table.opening.said
    assert table.state["moves"] == moves
    assert not any(table.type("undo").refused for _ in range(moves))


def test_damage_found_in_mid_game_costs_nothing(save):
    table = Seated("cold-soldier")
    table.type("set a timer for 5 minutes", "wait 1m")
    with closing(sqlite3.connect(save)) as db, db:
        db.execute("DROP TABLE entries")
    assert table.type("end the turn")[-1]["moves"] == 6
    assert "was damaged" in table.notices[-1]
    assert len(list(save.parent.glob("damaged/*.sqlite"))) == 1
    again = Seated("cold-soldier")
    assert (again.state["moves"], again.snapshot.timers[0].left(0)) == (6, 240)


def test_a_save_from_a_newer_format_is_refused_untouched(play, save, companion):
    with closing(sqlite3.connect(save)) as db:
        db.execute("PRAGMA user_version = 2")
    before = {path: path.read_bytes() for path in save.parent.glob("*.sqlite*")}
    for run in (play("draw\n"), companion("status", "--json")):
        assert (run.code, run.out) == (2, "")
        assert "newer" in run.err
        assert save.name in run.err
    assert {path: path.read_bytes() for path in save.parent.glob("*.sqlite*")} == before
    assert play("draw\n", "--new").state["moves"] == 1


@contextmanager
def full_disk():
    handler, limits = signal.signal(signal.SIGXFSZ, signal.SIG_IGN), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_on_a_full_disk_no_move_is_announced_the_rest_works_and_it_recovers(save):
    table = Seated("cold-soldier")
    with full_disk():
        refused = table.type("end the turn")
        lamp = table.lamps.fault
        rung = table.type("set a timer for 1 minute", "wait 2m")
        poem = table.type("read the poem")
    assert (refused.of("heard"), refused[-1]["moves"], lamp) == ([], 5, True)
    assert refused.said == refused.refused
    assert "could not save" in refused.said
    assert rung.cues
    assert "Chair" in poem.said
    assert table.type("end the turn")[-1]["moves"] == 6
    assert not table.lamps.fault
    assert Seated("cold-soldier").state["moves"] == 6


@pytest.mark.parametrize("game", ["cold-soldier", None])
def test_a_stop_on_a_full_disk_says_so_outlasts_a_restart_and_is_saved_once_there_is_room(save, game):
    table = Seated(game)
    with full_disk():
        stopped = table.type("stop the game")
        refused = table.type("wait 10s", "end the evening").refused if game else "the disk is full"
    assert "the disk is full" in stopped.said
    assert "the disk is full" in refused
    assert {notice.rpartition(": ")[2] for notice in table.notices} == {"the disk is full"}
    assert (table.state["stopped"], table.lamps.fault) == (True, True)
    assert look_at(slot_of(table.game)).kept["stopped"]
    table.wait(4)
    assert Save(slot_of(table.game).path, read_only=True).kept()["stopped"]
    assert not table.lamps.fault
    table.type("resume the game")
    assert not Seated(game).state["stopped"]


def test_with_a_full_disk_at_boot_readings_and_timers_work_and_a_game_starts_later():
    with full_disk():
        table = Seated()
        refused = table.type("play Cold Soldier").refused
        rung = table.type("set a timer for 1 minute", "wait 2m")
    assert "could not save" in refused
    assert rung.cues
    assert table.type("play Cold Soldier", "draw")[-1]["moves"] == 1


def test_a_move_that_was_announced_survives_a_kill(companion):
    command = [sys.executable, "-m", "companion", "play", "cold-soldier", "--script", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdin.write("draw\n")
        process.stdin.flush()
        next(line for line in process.stdout if '"heard"' in line)
        second = companion("play", "dulce", "--script", "-")
        process.kill()
    assert second.code == 2
    assert "another companion" in second.err
    assert companion("status", "--json").state["moves"] == 1


def test_a_damaged_memory_file_costs_only_what_it_remembered(save, data_dir):
    (data_dir / "remembered.json").write_text("[1, 2")
    assert Seated("cold-soldier").state["moves"] == 5
    assert (data_dir / "remembered.damaged").read_text() == "[1, 2"


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE entries SET state = x'00' WHERE number = 1",
        "UPDATE entries SET events = '[]' WHERE number = 1",
        "UPDATE entries SET other = number WHERE number = 4",
        "UPDATE kept SET value = '{' WHERE name = 'folder'",
        "ALTER TABLE kept RENAME name TO nime",
    ],
)
def test_damage_that_sqlite_cannot_see_is_mended_from_the_backup(change):
    first = Seated("cold-soldier")
    first.type("draw", "draw", "end the turn")
    first.close()
    with closing(sqlite3.connect(slot_of(first.game).path)) as db, db:
        db.execute(change)
    again = Seated("cold-soldier")
    assert "gone back to its backup" in again.opening.said
    assert again.state["moves"] == 3
