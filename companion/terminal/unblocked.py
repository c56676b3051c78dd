"""Output that never waits for its reader, such as a paused terminal or a pipe that nobody empties."""

import io
import os
import select
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from companion.terminal.text_only import text_only

MOST_BYTES_WAITING = 4_000_000
_PATIENCE_AT_THE_END = 2.0


class Unblocked(io.RawIOBase):
    """A thread does the writing. Past the limit, the oldest lines that are waiting are dropped."""

    def __init__(self, descriptor: int, on_broken: Callable[[], object] = lambda: None) -> None:
        self._descriptor, self._on_broken = descriptor, on_broken
        self.name = descriptor
        self._changed = threading.Condition()
        self._waiting: deque[bytes] = deque()
        self._size = 0
        self._writing = self._ending = False
        threading.Thread(target=self._write_out, name=f"output {descriptor}", daemon=True).start()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return os.isatty(self._descriptor)

    def write(self, data: Any) -> int:
        with self._changed:
            self._waiting.append(bytes(data))
            self._size += len(data)
            while self._size > MOST_BYTES_WAITING and len(self._waiting) > 1:
                self._size -= len(self._waiting.popleft())
            self._changed.notify_all()
        return len(data)

    def close(self) -> None:
        """Waits for as long as the reader goes on reading."""
        with self._changed:
            self._ending = True
            self._changed.notify_all()
            while (self._waiting or self._writing) and self._changed.wait(_PATIENCE_AT_THE_END):
                pass
            self._waiting.clear()
        super().close()

    def _write_out(self) -> None:
        while chunk := self._next_chunk():
            try:
                while chunk:
                    select.select([], [self._descriptor], [])
                    chunk = chunk[os.write(self._descriptor, chunk) :]
            except OSError:
                self._on_broken()

    def _next_chunk(self) -> bytes:
        with self._changed:
            self._writing = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._waiting or self._ending)
            chunk = self._waiting.popleft() if self._waiting else b""
            self._size -= len(chunk)
            self._writing = bool(chunk)
            return chunk


@contextmanager
def unblocked_output() -> Iterator[None]:
    """For both streams. If the reader of standard output has gone, play ends as on a hang-up."""

    def text(raw: Unblocked, like: Any) -> io.TextIOWrapper:
        return io.TextIOWrapper(raw, getattr(like, "encoding", None), "replace", line_buffering=True)

    with (
        closing(text(Unblocked(1, lambda: os.kill(os.getpid(), signal.SIGHUP)), sys.stdout)) as out,
        closing(text(Unblocked(2), sys.stderr)) as errors,
        text_only(out, errors),
    ):
        yield
