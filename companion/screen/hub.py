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
from companion.screen.connections import MOST_PAGES

HEARTBEAT_SECONDS = 4
STALL_SECONDS = 15
SIGNED_OUT = '{"audience":null}'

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
    name: str  # the same for its socket and its polls
    token: str
    audience: Audience
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    sent: dict[str, bytes] = field(default_factory=dict)
    heartbeat_due: float = 0


class Hub:
    """The server's thread owns the pages. Other threads only swap whole values and empty the queue."""

    def __init__(
        self, access: Access, loop: asyncio.AbstractEventLoop, on_change: Callable[[], None]
    ) -> None:
        self._access, self._loop, self._on_change = access, loop, on_change
        self._sockets: set[_Page] = set()
        self._polling: dict[str, tuple[_Page, asyncio.TimerHandle]] = {}  # by name, the last to ask last
        self._edition = Edition()
        self.watching: tuple[Audience, ...] = ()  # one for each open page
        # With the fingerprint of a player's phone, or None for the game master's.
        self.taps: queue.SimpleQueue[tuple[Tap, str | None, Future[Reply]] | None] = queue.SimpleQueue()

    def publish(self, edition: Edition) -> None:
        self._edition = edition
        self.wake()

    def wake(self) -> None:
        self._loop.call_soon_threadsafe(self._wake_pages)

    def _pages(self) -> list[_Page]:
        return [*(page for page, _ in self._polling.values()), *self._sockets]

    def _wake_pages(self) -> None:
        for page in self._pages():
            page.changed.set()

    def _count(self) -> None:
        audiences = {page.name: page.audience for page in self._pages()}
        self.watching = tuple(sorted(audiences.values(), key=lambda each: each.value))
        self._on_change()

    async def serve(self, socket: web.WebSocketResponse, name: str, token: str, audience: Audience) -> None:
        """Keep one page up to date until it goes away, stalls or is signed out."""

        async def push() -> None:
            message = ""
            while message != SIGNED_OUT:
                await socket.send_str(message := await self._next_message(page))

        self._sockets.add(page := _Page(name, token, audience))
        self._count()
        tasks = [asyncio.create_task(push()), asyncio.create_task(_listen(socket))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._sockets.discard(page)
            self._forget(name)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def poll(self, name: str, token: str, audience: Audience, *, afresh: bool) -> str:
        """The next message, for a page that has no socket. One that stops asking is forgotten."""
        page, lapse = self._polling.pop(name, (None, None))
        if lapse:
            lapse.cancel()
        page = _Page(name, token, audience) if afresh or page is None else page
        self._polling[name] = page, self._loop.call_later(STALL_SECONDS, self._forget, name)
        if len(self._polling) > MOST_PAGES:
            self._forget(next(iter(self._polling)))
        if lapse is None or afresh:
            self._count()
        return await self._next_message(page)

    def _forget(self, name: str) -> None:
        if polling := self._polling.pop(name, None):
            polling[1].cancel()
        self._count()

    async def _next_message(self, page: _Page) -> str:
        """What has changed, or else a heartbeat. Nothing queues up behind a slow page: it gets the newest."""
        while audience := self._access.audience(page.token):
            if audience is not page.audience:
                page.audience, page.sent = audience, {}
                self._count()
            page.changed.clear()
            parts, now = self._edition.parts_for(audience, fingerprint(page.token)), time.monotonic()
            news = {name: part for name, part in parts.items() if page.sent.get(name) != part}
            if news or now >= page.heartbeat_due:
                page.sent.update(news)
                page.heartbeat_due = now + HEARTBEAT_SECONDS
                raw = {name: msgspec.Raw(part) for name, part in news.items()}
                return msgspec.json.encode({"now": now, "audience": audience, "parts": raw}).decode()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(page.changed.wait(), page.heartbeat_due - now)
        return SIGNED_OUT


async def _listen(socket: web.WebSocketResponse) -> None:
    """A page answers each message. One that falls silent is asleep or gone, and will connect again."""
    while (await socket.receive(timeout=STALL_SECONDS)).type is WSMsgType.TEXT:
        pass
