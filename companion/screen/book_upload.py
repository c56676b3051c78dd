"""Takes a rulebook from the game master's page. It may be large, so it is never held in memory."""

import asyncio
import contextlib
import tempfile
import textwrap
from pathlib import Path

import msgspec
from aiohttp import web
from pathvalidate import sanitize_filename

from companion import paths
from companion.books.apart import add_apart
from companion.errors import CompanionError, FileError
from companion.files.extract import BOOK
from companion.screen.offers import Json

TOO_LARGE = f"That file is larger than the limit of {BOOK.file_bytes // 10**6} MB."
_LONGEST_REPORT = 2000  # characters
_STALL_SECONDS = 30
_PROGRESS_SECONDS = 0.5


async def take_book(request: web.Request) -> web.StreamResponse:
    """The answer is JSON lines: any number with `progress`, then one with `told` or `refused`."""
    name = sanitize_filename(Path(request.query.get("name", "")).name[-60:]) or "book"
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
    response.force_close()

    async def tell(news: Json) -> None:
        with contextlib.suppress(ConnectionError):  # the book is kept even if the phone has gone to sleep
            await response.prepare(request)
            await response.write(msgspec.json.encode(news) + b"\n")

    progress = ["Reading the book"]

    def note(what: str, done: int, total: int) -> None:
        progress[0] = f"{what.capitalize()}: {done:,} of {total:,}"

    try:
        paths.cache_dir().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=paths.cache_dir(), prefix="upload-") as folder:
            await _receive(request, Path(folder, name))
            adding = asyncio.ensure_future(asyncio.to_thread(add_apart, Path(folder, name), note))
            while not (await asyncio.wait([adding], timeout=_PROGRESS_SECONDS))[0]:
                await tell({"progress": progress[0]})
            book = adding.result()
            left_out = f"Left out ({len(book.left_out)}): {'; '.join(book.left_out)}" * bool(book.left_out)
            told = f"“{book.title}” is ready for look-ups. {left_out}"
            await tell({"told": textwrap.shorten(told, _LONGEST_REPORT, placeholder=" …")})
    except FileError as error:
        await tell({"refused": f"{name}: {error.cause}"})
    except CompanionError as error:
        await tell({"refused": str(error)})
    except (TimeoutError, ConnectionError):
        await tell({"refused": "The file stopped arriving."})
    except OSError as error:
        await tell({"refused": f"The file cannot be stored: {error.strerror}."})
    return response


async def _receive(request: web.Request, path: Path) -> None:
    with path.open("wb") as file:
        while chunk := await asyncio.wait_for(request.content.readany(), _STALL_SECONDS):
            if file.tell() + len(chunk) > BOOK.file_bytes:
                raise CompanionError(TOO_LARGE)
            await asyncio.to_thread(file.write, chunk)
