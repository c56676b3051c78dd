"""Tells systemd that the service is ready, alive or stopping. Does nothing outside a unit."""

import contextlib
import os
import socket
import time


class Notifier:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        allowed = os.environ.get("WATCHDOG_USEC", "")
        ours = os.environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        self._interval = int(allowed) / 4e6 if allowed.isdecimal() and ours else 0.0
        self._next_feed = float("-inf")

    def ready(self) -> None:
        self._send("READY=1")

    def feed(self, healthy: bool, now: float | None = None) -> None:
        """Call from the main loop as often as you like. The watchdog hears of it only while `healthy`."""
        now = time.monotonic() if now is None else now
        if self._interval and healthy and now >= self._next_feed:
            self._next_feed = now + self._interval
            self._send("WATCHDOG=1")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self._address:
            with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(message.encode(errors="replace"), self._address)
