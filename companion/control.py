"""How the command line talks to a companion that is running: one JSON line each way, on a local socket.

The socket has no file, so it needs no writable disk and leaves nothing stale.
Each end checks who the other is.
"""

import hashlib
import json
import os
import queue
import socket
import struct
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from companion import paths
from companion.errors import CompanionError

Message = dict[str, Any]
_LONGEST_REQUEST = 4_000_000
_PATIENCE = 30
_WATCHER_BACKLOG = 1000


def _address() -> bytes:
    return b"\0table-companion-" + hashlib.sha256(bytes(paths.data_dir().resolve())).hexdigest()[:32].encode()


def _trusted(connection: socket.socket) -> bool:
    """The other end is this user, root, or the owner of the data folder."""
    credentials = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, struct.calcsize("3i"))
    return struct.unpack("3i", credentials)[1] in (0, os.getuid(), paths.data_dir().stat().st_uid)


def _send(connection: socket.socket, message: Message) -> None:
    connection.sendall(json.dumps(message).encode() + b"\n")


def _connect() -> socket.socket | None:
    connection = socket.socket(socket.AF_UNIX)
    with suppress(OSError):
        connection.connect(_address())
        if _trusted(connection):
            return connection
    connection.close()
    return None


def running() -> bool:
    connection = _connect()
    if connection:
        connection.close()
    return connection is not None


def ask(what: str, **details: Any) -> Message | None:
    """The running companion's answer, or None if none is running."""
    connection = _connect()
    if connection is None:
        return None
    with connection:
        connection.settimeout(_PATIENCE)
        try:
            _send(connection, {"ask": what, **details})
            answer: Message = json.loads(connection.makefile("rb").readline())
        except (OSError, ValueError) as error:
            raise CompanionError("the companion that is running does not answer") from error
    if "error" in answer:
        raise CompanionError(answer["error"])
    return answer


def watch() -> Iterator[Message]:
    """The running companion's events from now on, until it ends."""
    connection = _connect()
    if connection is None:
        return iter(())
    _send(connection, {"ask": "watch"})
    lines = connection.makefile("rb")
    lines.readline()
    return map(json.loads, lines)


class Control:
    """The running companion's end. `submit` hands a request to the main loop, which sets the future."""

    def __init__(self, submit: Callable[[Message, "Future[Message]"], None]) -> None:
        self._submit = submit
        self._watchers: set[queue.Queue[Message]] = set()
        self._socket = socket.socket(socket.AF_UNIX)
        try:
            self._socket.bind(_address())
        except OSError as error:
            self._socket.close()
            raise CompanionError(f"the control socket cannot be opened: {error.strerror}") from error
        self._socket.listen()
        threading.Thread(target=self._accept, name="control", daemon=True).start()

    def event(self, event: Message) -> None:
        for watcher in tuple(self._watchers):
            with suppress(queue.Full):
                watcher.put_nowait(event)

    def notice(self, text: str) -> None:
        self.event({"notice": text})

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._socket.accept()[0],), daemon=True).start()

    def _serve(self, connection: socket.socket) -> None:
        with connection, suppress(OSError, ValueError, TypeError, LookupError):
            connection.settimeout(_PATIENCE)
            if not _trusted(connection):
                return
            request = json.loads(connection.makefile("rb").readline(_LONGEST_REQUEST))
            if request["ask"] == "watch":
                self._stream_to(connection)
            else:
                answer: Future[Message] = Future()
                self._submit(request, answer)
                _send(connection, answer.result(_PATIENCE))

    def _stream_to(self, connection: socket.socket) -> None:
        events: queue.Queue[Message] = queue.Queue(_WATCHER_BACKLOG)
        self._watchers.add(events)
        try:
            _send(connection, {})
            while True:
                try:
                    _send(connection, events.get(timeout=_PATIENCE))
                except queue.Empty:
                    _send(connection, {})  # fails if the watcher has gone
        finally:
            self._watchers.discard(events)
