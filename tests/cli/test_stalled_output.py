"""Live play whose output nobody takes. It has no sound card here, and needs none."""

import fcntl
import os
import pty
import subprocess
import sys
import termios
import threading
from contextlib import closing, contextmanager, suppress

import pytest

from companion import control
from companion.store import saves
from companion.store.games import look_at
from companion.terminal import unblocked
from tests.waiting import until


@pytest.fixture
def play(data_dir, tmp_path):
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text("page: {enabled: no}")
    nothing = {"ALSA_CONFIG_PATH": os.devnull, "COMPANION_CACHE_DIR": str(tmp_path / "cache"), "PATH": ""}

    @contextmanager
    def play(*flags, **streams):
        command = [sys.executable, "-m", "companion", "play", "cold-soldier", *flags]
        with subprocess.Popen(command, env=os.environ | nothing, **streams) as process:
            try:
                until(control.running, 60)
                assert control.ask("say", text="draw")["accepted"]
                yield process
            finally:
                process.kill()

    return play


def stop_is_saved():
    return look_at(saves.numbered(1)).kept.get("stopped")


def test_with_its_json_unread_it_stops_and_saves_and_no_line_is_lost(play):
    with play("--json", stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        room = fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, 4096)
        for _ in range(30):
            control.ask("say", text="where are we")
        assert control.ask("say", text="stop the game")["accepted"]
        until(stop_is_saved)
        printed = process.communicate(b"quit\n", timeout=60)[0]
    assert len(printed) > 2 * room
    assert (printed.count(b'"intent": "status"'), process.returncode) == (30, 0)


def test_a_paused_terminal_holds_up_neither_a_stop_nor_the_exit(play):
    ours, theirs = pty.openpty()

    def drain():
        with suppress(OSError):
            while os.read(ours, 4096):
                pass

    threading.Thread(target=drain, daemon=True).start()
    with play(stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.write(ours, b"\x13stop the game\n")  # Ctrl-S
        until(stop_is_saved)
        termios.tcflow(theirs, termios.TCOOFF)
        for words in ("resume the game", "draw", "stop the game"):
            assert control.ask("say", text=words)["accepted"]
        until(stop_is_saved)
        process.terminate()
        assert process.wait(60) == 0
    os.close(theirs)
    os.close(ours)


def test_past_the_limit_the_oldest_lines_are_dropped_whole(monkeypatch):
    monkeypatch.setattr(unblocked, "MOST_BYTES_WAITING", 1000)
    reading, writing = os.pipe()
    filling = b"x" * fcntl.fcntl(writing, fcntl.F_GETPIPE_SZ)
    os.write(writing, filling)
    with os.fdopen(reading, "rb") as pipe:
        with closing(unblocked.Unblocked(writing)) as output:
            for number in range(500):
                output.write(b"line %04d\n" % number)
            assert pipe.read(len(filling)) == filling
        os.close(writing)
        lines = pipe.read().splitlines()
    assert lines[-100:] == [b"line %04d" % number for number in range(400, 500)]
    assert len(lines) <= 101  # one may have been on its way
