"""A terminal during live play: the transcript, a prompt, and a line of lamps and timers."""

import math
import shutil
import sys
import termios
import textwrap
import threading
from collections.abc import Callable
from contextlib import suppress

from companion.session.snapshot import Snapshot
from companion.terminal.output import Transcript
from companion.terminal.text_only import Codes, printable

_PROMPT = "> "
_LAMP_COLOURS = {
    "listening": 34,
    "timer running": 32,
    "warning": 33,
    "time up": 31,
    "stopped": 35,
    "fault": 31,
}
_QUIT = ("quit", "exit")


def interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def read_keyboard(
    on_line: Callable[[str], object], on_end: Callable[[bool], object], *, prompt: bool
) -> None:
    """In a thread; blank lines too. `on_end` is told whether the user asked to leave."""

    def read() -> None:
        with suppress(EOFError, OSError, RuntimeError):
            while (text := input(_PROMPT) if prompt else _raw_line()).strip().lower() not in _QUIT:
                on_line(text)
            on_line("")
            on_end(True)
            return
        on_end(prompt)

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def _raw_line() -> str:
    """Unbuffered, since a thread that waits inside Python's buffer would abort the interpreter at exit."""
    with open(0, "rb", buffering=0, closefd=False) as keyboard:
        if not (raw := keyboard.readline()):
            raise EOFError
    return raw.decode(errors="replace")


class Terminal(Transcript):
    """Keeps its last two lines for the lamps and for what is being typed."""

    def __init__(self) -> None:
        super().__init__()
        import readline  # gives input() line editing, and tells what has been typed so far

        self._typed = readline.get_line_buffer
        self._modes = termios.tcgetattr(sys.stdin)
        # Ctrl-S would hold up the echo of what is typed, and with it a typed "stop the game".
        termios.tcsetattr(sys.stdin, termios.TCSANOW, [self._modes[0] & ~termios.IXON, *self._modes[1:]])
        readline.parse_and_bind('"\\C-s": redraw-current-line')
        self._lamps = ""
        self._drawing = threading.Lock()
        print()

    def entered(self) -> None:
        """The user has pressed Enter. The transcript shows the command, so the typed line goes."""
        self._draw("\033[A\r\033[K")

    def write(self, text: str, style: str = "") -> None:
        width = shutil.get_terminal_size().columns - 1
        if len(text) > width:
            text = textwrap.fill(text, width, subsequent_indent=" " * max(2, len(text) - len(text.lstrip())))
        self._redraw(f"\033[{style or 0}m{printable(text)}\033[0m\n")

    def show_lamps(self, snapshot: Snapshot, now: float, lit: tuple[str, ...]) -> None:
        lamps = [f"\033[{_LAMP_COLOURS.get(name, 37)}m●\033[0m {name}" for name in lit] or ["○ not listening"]
        timers = [printable(f"{timer.name or 'timer'} {clock(timer.left(now))}") for timer in snapshot.timers]
        if (shown := "   ".join([*lamps, *timers])) != self._lamps:
            self._lamps = shown
            self._draw(f"\0337\033[A\r{self._lamp_line()}\0338")

    def _lamp_line(self) -> str:
        return f"\033[K\033[?7l{self._lamps}\033[?7h"

    def _redraw(self, above: str) -> None:
        typed = "" if self._typed().endswith("\n") else self._typed()
        self._draw(f"\r\033[A\033[J{above}{self._lamp_line()}\n{_PROMPT}{typed}")

    def _draw(self, codes: str) -> None:
        with self._drawing:
            print(Codes(codes), end="", flush=True)

    def close(self) -> None:
        with suppress(OSError, termios.error):
            self._draw("\r\033[A\033[J")
            termios.tcsetattr(sys.stdin, termios.TCSANOW, self._modes)


def clock(seconds_left: float) -> str:
    whole = math.ceil(seconds_left) if seconds_left > 0 else math.floor(-seconds_left)
    return f"{'' if seconds_left > 0 else '+'}{whole // 60}:{whole % 60:02}"
