"""Control codes in a pack, a file's name or an argument reach the terminal as text."""

import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from companion.cli.main import main

# Sets the window's title, clears the screen (also with the one-byte code), overwrites the line, reverses it.
CODES = "\x1b]0;x\x07\x1b[2J\x9b2J\r\u202e"
IN_YAML = r"\e]0;x\a\e[2J\x9b2J\r\u202e"
SPELT_OUT = r"\x1b]0;x\x07\x1b[2J"
PACK = "format: 1\ntitle: {title}\nsteps:\n  - title: {title}\n    say: Hello.\n    notes: {title}\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "key/pack.yaml": PACK.format(title="Game") + f'"{IN_YAML}": 1\n',
        "title/pack.yaml": PACK.format(title=f'"Game{IN_YAML}"'),
        f"poem{CODES}.txt": "A line of verse.\n",
        "empty.txt": "",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)


@pytest.mark.parametrize(
    "words",
    [
        ["pack", "check", "key"],
        ["pack", "check", "title"],
        ["pack", "new", f"new{CODES}"],
        ["play", "key", "--script", "empty.txt"],
        ["play", "title", "--script", "empty.txt"],
        ["play", "dulce", "--script", f"absent{CODES}"],
        ["notes", "title", "--all"],
        ["read", f"absent{CODES}.txt"],
        ["import", f"poem{CODES}.txt"],
        ["setup", CODES],
        ["status", CODES],
    ],
    ids=lambda words: " ".join(filter(str.isprintable, words)),
)
def test_they_are_spelt_out(words, capfd):
    with suppress(SystemExit):
        main(words)
    printed = "".join(capfd.readouterr())
    assert SPELT_OUT in printed
    assert not set("\x1b\x07\x9b\r\u202e") & set(printed)


def test_on_a_terminal_only_the_companion_s_own_colours_get_through():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "companion", "play", "title", "--script", "empty.txt"]
    subprocess.run(command, stdout=terminal, stderr=terminal, check=True, timeout=60)
    shown = os.read(screen, 10_000).decode()
    for descriptor in (screen, terminal):
        os.close(descriptor)
    assert SPELT_OUT in shown
    assert set(re.findall(r"\x1b.{,3}", shown)) == {"\x1b[2m", "\x1b[0m"}
