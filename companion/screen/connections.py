"""Caps the connections, before any of them reaches the web server. A new request always gets in."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import cast

MOST_REQUESTS = 64
MOST_PAGES = 96
MOST_PAGES_FROM_ONE_PEER = 32
REQUEST_SECONDS = 20


class ConnectionLimits:
    """A connection carries one request, and is cut if that takes too long, unless it is kept for a page."""

    def __init__(self, handler: Callable[[], asyncio.Protocol]) -> None:
        self._handler = handler
        self._requests: dict[asyncio.Transport, asyncio.TimerHandle] = {}  # oldest first
        self._pages: list[asyncio.Transport] = []

    def __call__(self) -> asyncio.Protocol:
        return _Arrival(self._admit)

    def _admit(self, transport: asyncio.Transport) -> None:
        """It may carry a stop. So room is made for it, at the cost of whoever holds the most."""
        self._requests = {each: timer for each, timer in self._requests.items() if not each.is_closing()}
        if len(self._requests) >= MOST_REQUESTS:
            ((greediest, _),) = Counter(map(_peer, self._requests)).most_common(1)
            oldest = next(each for each in self._requests if _peer(each) == greediest)
            self._requests.pop(oldest).cancel()
            oldest.abort()
        self._requests[transport] = asyncio.get_running_loop().call_later(REQUEST_SECONDS, transport.abort)
        handler = self._handler()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def keep(self, transport: asyncio.Transport) -> bool:
        """Whether there is room for one more page."""
        self._pages = [each for each in self._pages if not each.is_closing()]
        from_peer = sum(_peer(each) == _peer(transport) for each in self._pages)
        if (
            transport not in self._requests
            or len(self._pages) >= MOST_PAGES
            or from_peer >= MOST_PAGES_FROM_ONE_PEER
        ):
            return False
        self._requests.pop(transport).cancel()
        self._pages.append(transport)
        return True

    def cut_all(self) -> None:
        for transport in (*self._requests, *self._pages):
            transport.abort()


def _peer(transport: asyncio.Transport) -> str:
    return str((transport.get_extra_info("peername") or ("",))[0])


class _Arrival(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admit(cast(asyncio.Transport, transport))
