"""Ways to reach a page without a browser."""

import asyncio
import http.client
import json
import secrets
import socket
import threading
import time
from contextlib import suppress

import aiohttp

from tests.waiting import until


class Door:
    """The way in to a running page."""

    def __init__(self, address, access):
        self.address, self.access = address, access

    @property
    def url(self):
        return f"http://{self.address.short}"

    @property
    def link(self):
        return self.address.link(self.access.table_key)

    def token(self, gm=False):
        access = self.access
        return access.join(access.gm_code if gm else access.table_key, "")

    def request(self, path, body=None, token="", method="POST", **headers):
        """The status and the body."""
        connection = http.client.HTTPConnection(self.address.short, timeout=30)
        headers = {"Origin": self.url, "Cookie": f"companion={token}", **headers}
        try:
            data = body if isinstance(body, bytes) else json.dumps(body).encode()
            connection.request(method, path, data, {name: value for name, value in headers.items() if value})
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def stalled_page(self):
        """A socket that asks for updates and never reads them."""
        address, stalled = self.address, socket.socket()
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect((address.host, address.port))
        stalled.sendall(
            f"GET /updates HTTP/1.1\r\nHost: {address.short}\r\nOrigin: {self.url}\r\n"
            f"Cookie: companion={self.token()}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        return stalled


class Watcher:
    """A page without a browser: it takes the same updates, and keeps every byte."""

    def __init__(self, served, gm=False, token=None):
        self.served, self.token = served, served.token(gm) if token is None else token
        self.received, self.parts, self.audience = [], {}, "unknown"
        self.arrivals = []
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._watch())
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=(self._task,), daemon=True)
        self._thread.start()
        until(lambda: "table" in self.parts or self.audience is None)

    async def _watch(self):
        headers = {"Origin": self.served.url, "Cookie": f"companion={self.token}"}
        with suppress(asyncio.CancelledError, ConnectionError):
            async with (
                aiohttp.ClientSession() as session,
                session.ws_connect(f"{self.served.url}/updates", headers=headers) as updates,
            ):
                async for message in updates:
                    news = json.loads(message.data)
                    self.received.append(message.data)
                    self.arrivals.append((time.monotonic(), news.get("parts", {})))
                    self.parts, self.audience = self.parts | news.get("parts", {}), news["audience"]
                    await updates.send_str("here")

    def offers(self, *tabs):
        """The GM's buttons and forms, by label."""

        def within(value):
            if isinstance(value, dict) and "offer" in value:
                yield value["label"], value
            elif isinstance(value, dict | list):
                for inner in value.values() if isinstance(value, dict) else value:
                    yield from within(inner)

        return dict(
            within([self.parts["main"], *(self.parts[f"tab {tab}"] for tab in tabs or self.parts["tabs"])])
        )

    def wanted_now(self):
        """The labels of the Play tab's own buttons: an open question's answers, or the moment's moves."""
        rows = [
            each for each in self.parts["tab Play"] if each["kind"] == "buttons" and each["look"] != "minor"
        ]
        buttons = [self.parts["main"], *(button for row in rows for button in row["buttons"])]
        return [button["label"] for button in buttons if button and button["label"] != "Use real cards"]

    def request_for(self, label, **values):
        until(lambda: label in self.offers())
        offer = self.offers()[label]["offer"]
        return {"tap": secrets.token_hex(), "offer": offer, "seen": self.parts["seen"], "values": values}

    def send(self, request):
        return json.loads(self.served.request("/tap", request, self.token)[1])

    def catch_up(self):
        until(lambda: self.parts["seen"] == self.served.screen.builder.seen(self.served.snapshot.position))

    def tap(self, label, **values):
        self.catch_up()
        return self.send(self.request_for(label, **values))

    def close(self):
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()
        self._loop.close()
