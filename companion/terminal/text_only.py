"""Keeps the control codes in users' texts and file names from steering the terminal."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

# All but the tab and the line end; and the marks that reverse the direction of what follows.
_CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """With each control code spelt out, such as `\\x1b`."""
    return _CONTROL_CODE.sub(lambda code: ascii(code[0])[1:-1], text)


class Codes(str):
    """The companion's own colours and cursor movements. Any text among them must be `printable`."""

    def __str__(self) -> str:
        return self  # print() would otherwise pass on a plain copy


class _TextOnly:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(text if isinstance(text, Codes) else printable(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def text_only(out: TextIO | None, errors: TextIO | None) -> Iterator[None]:
    """Makes these the standard streams, on which only `Codes` can steer. One that is closed is None."""
    guarded: list[Any] = [stream and _TextOnly(stream) for stream in (out, errors)]
    with redirect_stdout(guarded[0]), redirect_stderr(guarded[1]):
        yield
