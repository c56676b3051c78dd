"""Runs the web server in a thread of its own."""

import asyncio
import logging
import os
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from aiohttp import web

from companion.errors import CompanionError
from companion.screen import notice
from companion.screen.access import Access
from companion.screen.address import Address
from companion.screen.connections import ConnectionLimits
from companion.screen.hub import Hub
from companion.screen.routes import Routes
from companion.screen.seating import Seating
from companion.session.inputs import Outcome

# aiohttp would log the address of whoever sent a broken request.
_UNLOGGED = logging.Logger("page", logging.CRITICAL)


class Server:
    def __init__(
        self,
        wanted: Address,
        access: Access,
        seating: Seating,
        stop: Callable[[], Future[Outcome]],
        on_change: Callable[[], None],
    ) -> None:
        self._stop, self._seating = stop, seating
        listener = _listen_on(wanted)
        self.address = replace(wanted, port=listener.getsockname()[1])
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self.hub = Hub(access, self._loop, on_change)
        self._notice = notice.post(self.address)
        self._thread = threading.Thread(target=self._run, args=(listener, access), name="page", daemon=True)
        self._thread.start()

    def _run(self, listener: socket.socket, access: Access) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener, access))

    async def _serve(self, listener: socket.socket, access: Access) -> None:
        def handler() -> asyncio.Protocol:
            assert runner.server is not None
            return runner.server()

        limits = ConnectionLimits(handler)
        routes = Routes(self.address, access, self._seating, self.hub, limits.keep, self._stop)
        runner = web.AppRunner(
            routes.application, access_log=None, logger=_UNLOGGED, auto_decompress=False, shutdown_timeout=0.2
        )
        await runner.setup()
        server = await self._loop.create_server(limits, sock=listener)
        await self._closing.wait()
        server.close()
        limits.cut_all()
        await runner.cleanup()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(5)
        if self._notice:
            self._notice.close()


def _listen_on(address: Address) -> socket.socket:
    try:
        if ":" in address.host:
            dual = address.host == "::" and socket.has_dualstack_ipv6()
            return socket.create_server(
                (address.host, address.port), family=socket.AF_INET6, dualstack_ipv6=dual
            )
        return socket.create_server((address.host, address.port))
    except (OSError, TypeError, ValueError) as error:
        number = error.errno if isinstance(error, OSError) else None
        cause = os.strerror(number) if number and number > 0 else "there is no such host"
        raise CompanionError(
            f"The phone page cannot listen on {address.host}, port {address.port}: {cause.lower()}. "
            "Change page.host or page.port in settings.yaml."
        ) from error
