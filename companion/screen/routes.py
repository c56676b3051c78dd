"""What the server answers. The routes serve the page alone, and may change in any release."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from companion.engine.view import Audience
from companion.errors import CompanionError
from companion.files.extract import MAX_FILE_BYTES
from companion.paths import of_tools
from companion.screen import script_editor
from companion.screen.access import KNOCK_SECONDS, Access, Denied, TooManyGuesses, fingerprint
from companion.screen.address import Address
from companion.screen.book_upload import take_book
from companion.screen.hub import SIGNED_OUT, Hub, Reply, Tap
from companion.screen.seating import Seating
from companion.session.inputs import Outcome

COOKIE = "companion"
LARGEST_REQUEST = 128 * 1024
_LARGEST_CODE = 256
_LARGEST_SCRIPT = 8_000_000  # the rows of the longest reading
_COOKIE_SECONDS = 365 * 24 * 3600
_ANSWER_SECONDS = 10
_UPLOAD_SECONDS = 120
_MOST_TAPS_WAITING = 32
_STATIC = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PART_TAGS = {
    ".js": '<script type="module" src="/static/{}"></script>',
    ".css": '<link rel="stylesheet" href="/static/{}">',
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

T = TypeVar("T")


class _Code(msgspec.Struct):
    code: str
    gm: bool = False  # it was entered as the game master's


class _Poll(msgspec.Struct):
    page: Annotated[str, msgspec.Meta(max_length=_LARGEST_CODE)]  # a name that it has made up
    afresh: bool = False  # it wants every part


class _Seat(msgspec.Struct):
    seat: str


class _Refused(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status, self.reason = status, reason


class Routes:
    def __init__(
        self,
        address: Address,
        access: Access,
        seating: Seating,
        hub: Hub,
        keep_open: Callable[[asyncio.Transport], bool],
        stop: Callable[[], Future[Outcome]],
    ) -> None:
        self._give_stop, self._seating = stop, seating
        self._address, self._access, self._hub, self._keep_open = address, access, hub, keep_open
        self._files = _static_files()
        self._uploading = asyncio.Lock()
        self.application = web.Application(middlewares=[self._guard], client_max_size=LARGEST_REQUEST)
        self.application.add_routes(
            [
                web.get("/", self._file),
                web.get("/static/{name:.+}", self._file),
                web.get("/updates", self._updates),
                web.post("/updates", self._poll),
                web.post("/join", self._join),
                web.post("/knock", self._knock),
                web.post("/leave", self._leave),
                web.post("/seat", self._take_seat),
                web.post("/sign-out-others", self._sign_out_others),
                web.post("/stop", self._stop),
                web.post("/tap", self._tap),
                web.post("/script", self._script),
                web.post("/upload", self._upload),
                web.post("/upload-book", self._upload_book),
            ]
        )

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        try:
            if not self._address.answers_to(host):
                raise _Refused(421, "The companion does not answer to that name. Use its numeric address.")
            only_a_file = request.method != "POST" and request.path != "/updates"
            if not only_a_file and request.headers.get("Origin") != f"http://{host}":
                raise _Refused(403, "That request came from another site.")
            response = await handler(request)
        except _Refused as refused:
            response = web.json_response({"refused": refused.reason}, status=refused.status)
        except web.HTTPRequestEntityTooLarge:
            reason = f"That is too long: the limit is {LARGEST_REQUEST // 1024} kB."
            response = web.json_response({"refused": reason}, status=413)
        except web.HTTPException as error:
            response = web.json_response({"refused": error.reason}, status=error.status)
        if not response.prepared:
            response.headers["Cache-Control"] = "no-store"
            response.headers["X-Content-Type-Options"] = "nosniff"
            response.force_close()
        return response

    def _token(self, request: web.Request, gm_only: bool = False) -> str:
        token = request.cookies.get(COOKIE, "")
        audience = self._access.audience(token)
        if audience is None:
            raise _Refused(401, "This phone has been signed out.")
        if gm_only and audience is not Audience.GM:
            raise _Refused(403, "Only the game master can do that.")
        return token

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._files:
            raise web.HTTPNotFound
        return web.Response(
            body=self._files[name],
            content_type=_TYPES[Path(name).suffix],
            charset="utf-8",
            headers={"Content-Security-Policy": _POLICY.format(host=request.host)},
        )

    async def _updates(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, max_msg_size=_LARGEST_CODE, timeout=1)
        await socket.prepare(request)
        token, transport = request.cookies.get(COOKIE, ""), request.transport
        audience = self._access.audience(token)
        if audience is None or transport is None:
            # A browser hides why a socket was refused, so the page is told on an open one.
            await socket.send_str(SIGNED_OUT)
            return socket
        try:
            if self._keep_open(transport):
                name = request.query.get("page") or secrets.token_hex()
                await self._hub.serve(socket, fingerprint(token + name), token, audience)
        finally:
            # A polite close would wait for ever on a phone that has stopped reading.
            asyncio.get_running_loop().call_later(1, transport.abort)
        return socket

    async def _poll(self, request: web.Request) -> web.Response:
        token, poll = request.cookies.get(COOKIE, ""), await _body(request, _Poll)
        if (audience := self._access.audience(token)) is None:
            return web.json_response(text=SIGNED_OUT)
        name = fingerprint(token + poll.page)
        return web.json_response(text=await self._hub.poll(name, token, audience, afresh=poll.afresh))

    async def _join(self, request: web.Request) -> web.Response:
        given, held = await _body(request, _Code), request.cookies.get(COOKIE, "")
        try:
            token = self._access.join(given.code[:_LARGEST_CODE], request.remote or "", held, as_gm=given.gm)
        except Denied as denied:
            raise _Refused(429 if isinstance(denied, TooManyGuesses) else 403, str(denied)) from None
        response = web.json_response({})
        response.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Strict")
        return response

    async def _knock(self, request: web.Request) -> web.Response:
        self._access.knock(self._token(request))
        return web.json_response({"seconds": KNOCK_SECONDS})

    async def _take_seat(self, request: web.Request) -> web.Response:
        token, seat = self._token(request), (await _body(request, _Seat)).seat
        if self._access.audience(token) is Audience.GM:
            raise _Refused(403, "The game master’s view has every seat already.")
        try:
            self._seating.take(fingerprint(token), seat)
        except Denied as denied:
            raise _Refused(409, str(denied)) from None
        return web.json_response({})

    async def _leave(self, request: web.Request) -> web.Response:
        self._access.sign_out(self._token(request))
        self._hub.wake()
        return web.json_response({})

    async def _sign_out_others(self, request: web.Request) -> web.Response:
        self._access.sign_out_others(self._token(request, gm_only=True))
        self._hub.wake()
        return web.json_response({})

    async def _stop(self, request: web.Request) -> web.Response:
        """The loop is not told who asked. A stop stands even if its page gives up waiting."""
        self._token(request)
        await _awaited(self._give_stop())
        return web.json_response({})

    async def _tap(self, request: web.Request) -> web.Response:
        phone = fingerprint(token := self._token(request))
        player = None if self._access.audience(token) is Audience.GM else phone
        if player and not self._seating.seat_of(player):
            raise _Refused(403, "Only the game master, or a player in a seat, can do that.")
        answer: Future[Reply] = Future()
        tap = await _body(request, Tap)
        if self._hub.taps.qsize() >= _MOST_TAPS_WAITING:
            raise _Refused(503, "The companion is busy. Try again.")
        self._hub.taps.put((tap, player, answer))
        return web.json_response(body=msgspec.json.encode(await _awaited(answer)))

    async def _upload(self, request: web.Request) -> web.Response:
        name = request.query.get("name", "")
        return await self._long(request, MAX_FILE_BYTES, lambda data: script_editor.of_upload(name, data))

    async def _script(self, request: web.Request) -> web.Response:
        return await self._long(request, _LARGEST_SCRIPT, script_editor.answer)

    async def _long(self, request: web.Request, most: int, answer: Callable[[bytes], Reply]) -> web.Response:
        """One at a time, since it is held in memory and may take long to read."""
        self._token(request, gm_only=True)
        if (request.content_length or 0) > most:
            raise _Refused(413, f"That file is larger than the limit of {most // 10**6} MB.")
        self._make_room(request)
        async with self._uploading:
            try:
                data = await asyncio.wait_for(request.clone(client_max_size=most + 1).read(), _UPLOAD_SECONDS)
                reply = await asyncio.to_thread(answer, data)
            except (CompanionError, OSError, TimeoutError) as error:
                raise _Refused(400, str(error) or "The file took too long to arrive.") from None
        return web.json_response(body=msgspec.json.encode(reply))

    async def _upload_book(self, request: web.Request) -> web.StreamResponse:
        self._token(request, gm_only=True)
        self._make_room(request)
        async with self._uploading:
            return await take_book(request)

    def _make_room(self, upload: web.Request) -> None:
        if self._uploading.locked() or not (upload.transport and self._keep_open(upload.transport)):
            raise _Refused(503, "The companion is busy. Try again.")


def _static_files() -> dict[str, bytes]:
    """The page loads every script and style sheet of static/parts and of the tools, with no list."""
    paths = {path.relative_to(_STATIC).as_posix(): path for path in sorted(_STATIC.rglob("*"))}
    paths |= {f"tools/{path.parent.name}/{path.name}": path for path in of_tools("panel.*")}
    files = {name: path.read_bytes() for name, path in paths.items() if path.suffix in _TYPES}
    tags = (
        _PART_TAGS[paths[name].suffix].format(name) for name in files if name.startswith(("parts/", "tools/"))
    )
    return {**files, "index.html": files["index.html"].replace(b"<!-- parts -->", "".join(tags).encode())}


async def _body(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=shape)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise _Refused(400, "The companion could not read that request.") from None


async def _awaited(answer: Future[T]) -> T:
    try:
        return await asyncio.wait_for(asyncio.wrap_future(answer), _ANSWER_SECONDS)
    except TimeoutError:
        raise _Refused(503, "The companion is not answering.") from None
