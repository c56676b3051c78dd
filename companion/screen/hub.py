"""Carries the newest parts to the open pages, and their taps back."""

import asyncio
import contextlib
import queue
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

import msgspec
from aiohttp import WSMsgType, web

from companion.engine.view import Audience
from companion.screen.access import Access, fingerprint

HEARTBEAT_SECONDS = 4
STALL_SECONDS = 15

# What a page shows is made of named parts, each already JSON. A page is sent only those that have changed.
Parts = Mapping[str, bytes]
Reply = dict[str, Any]


@dataclass(frozen=True)
class Edition:
    """All that the pages are to show at one moment."""

    shared: Mapping[Audience, Parts] = field(default_factory=dict)
    own: Mapping[str, Parts] = field(default_factory=dict)  # for one phone alone, by its fingerprint

    def parts_for(self, audience: Audience, phone: str) -> Parts:
        return {**self.shared.get(audience, {}), **self.own.get(phone, {})}


class Tap(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A tap on a button or a form."""

    tap: str  # made up by the page, and the same if it has to send the request again
    offer: str
    seen: str = ""  # the position of the game that the page was showing
    values: dict[str, str | int] = {}
    confirmed: bool = False  # the answer's question has been put, and met with a yes


@dataclass(eq=False)
class _Page:
    token: str
    audience: Audience
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    sent: dict[str, bytes] = field(default_factory=dict)


class Hub:
    """The server's thread owns the pages. Other threads only swap whole values and empty the queue."""

    def __init__(
        self, access: Access, loop: asyncio.AbstractEventLoop, on_change: Callable[[], None]
    ) -> None:
        self._access, self._loop, self._on_change = access, loop, on_change
        self._pages: set[_Page] = set()
        self._edition = Edition()
        self.watching: tuple[Audience, ...] = ()  # one for each open page
        # With the fingerprint of a player's phone, or None for the game master's.
        self.taps: queue.SimpleQueue[tuple[Tap, str | None, Future[Reply]] | None] = queue.SimpleQueue()

    def publish(self, edition: Edition) -> None:
        self._edition = edition
        self.wake()

    def wake(self) -> None:
        self._loop.call_soon_threadsafe(self._wake_pages)

    def _wake_pages(self) -> None:
        for page in self._pages:
            page.changed.set()

    def _count(self) -> None:
        self.watching = tuple(sorted((page.audience for page in self._pages), key=lambda each: each.value))
        self._on_change()

    async def serve(self, socket: web.WebSocketResponse, token: str, audience: Audience) -> None:
        """Keep one page up to date until it goes away, stalls or is signed out."""
        page = _Page(token, audience)
        self._pages.add(page)
        self._count()
        tasks = [asyncio.create_task(self._push(socket, page)), asyncio.create_task(_listen(socket))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._pages.discard(page)
            self._count()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _push(self, socket: web.WebSocketResponse, page: _Page) -> None:
        """Nothing queues up behind a slow page: when it can take more, it gets only the newest."""
        due = True
        while audience := self._access.audience(page.token):
            if audience is not page.audience:
                page.audience, page.sent = audience, {}
                self._count()
            page.changed.clear()
            parts = self._edition.parts_for(audience, fingerprint(page.token))
            news = {name: part for name, part in parts.items() if page.sent.get(name) != part}
            if news or due:
                page.sent.update(news)
                raw = {name: msgspec.Raw(part) for name, part in news.items()}
                message = {"now": time.monotonic(), "audience": audience, "parts": raw}
                await socket.send_str(msgspec.json.encode(message).decode())
                next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(page.changed.wait(), next_heartbeat - time.monotonic())
            due = time.monotonic() >= next_heartbeat
        await socket.send_str('{"audience":null}')


async def _listen(socket: web.WebSocketResponse) -> None:
    """A page answers each message. One that falls silent is asleep or gone, and will connect again."""
    while (await socket.receive(timeout=STALL_SECONDS)).type is WSMsgType.TEXT:
        pass
