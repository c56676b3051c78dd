"""One file from an address or a local folder. It is put in place whole and checked, or not at all."""

import email.utils
import hashlib
import http.client
import os
import re
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from companion.errors import CompanionError

TIMEOUT_SECONDS = 30.0
UNKNOWN_SIZE_LIMIT = 10_000_000
_ATTEMPTS = 4
_LONGEST_WAIT = 330  # in all, for a busy host; the model hub counts requests in windows of five minutes
_BLOCK = 1 << 18


class DownloadError(CompanionError):
    """A file that could not be had. The message is one line."""


class _BrokenOffError(DownloadError):
    """The connection ended early; what has arrived is worth keeping."""


class _MismatchError(DownloadError):
    """What arrived is not the file that was pinned."""


def locate(base: str, path: str) -> str:
    """Where `path`, written with slashes, is found under a folder or an address."""
    if _is_address(base):
        return f"{base.rstrip('/')}/{urllib.parse.quote(path)}"
    if base.startswith("file:"):
        base = urllib.request.url2pathname(urllib.parse.urlsplit(base).path)
    return str(Path(base).expanduser() / path)


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(
    source: str,
    target: Path,
    *,
    sha256: str | None,
    size: int | None = None,
    timeout: float = TIMEOUT_SECONDS,
) -> None:
    """Fetch `source` unless `target` already has that hash. A broken download is taken up where it ended."""
    partial = target.with_name(f".{target.name}.part")
    try:
        if sha256 and target.is_file() and sha256_of(target) == sha256:
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        if not sha256:
            partial.unlink(missing_ok=True)  # nothing could tell that it belongs to this file
        with _progress_bar(target.name, size) as show:
            _complete(source, partial, sha256, size, timeout, show)
        partial.replace(target)
    except OSError as error:
        raise DownloadError(f"{target} cannot be written: {error.strerror}") from error


def _complete(
    source: str,
    partial: Path,
    sha256: str | None,
    size: int | None,
    timeout: float,
    show: Callable[[int], None],
) -> None:
    for attempt in range(1, _ATTEMPTS + 1):
        had = _length(partial)
        try:
            if had != size:
                _transfer(source, partial, size or UNKNOWN_SIZE_LIMIT, timeout, show)
            if sha256 and (found := sha256_of(partial)) != sha256:
                raise _MismatchError(f"{source} is not the expected file: SHA-256 {found}, expected {sha256}")
            return
        except _BrokenOffError:
            if attempt == _ATTEMPTS or _length(partial) <= had:
                raise
        except _MismatchError:
            partial.unlink()
            # Bytes kept from earlier may be the wrong ones, so the source gets one clean chance.
            if attempt == _ATTEMPTS or not had:
                raise


def _transfer(source: str, partial: Path, expected: int, timeout: float, show: Callable[[int], None]) -> None:
    stream, start, end = _open(source, _length(partial), timeout)
    with stream, partial.open("ab") as file:
        file.truncate(start)
        received = start
        while block := _read(stream, source):
            received += file.write(block)
            show(received)
            # The slack lets a wrong file of about the right size be reported by its hash.
            if received > 2 * expected + UNKNOWN_SIZE_LIMIT:
                raise _MismatchError(f"{source} is not the expected file: it is far too large")
        file.flush()
        os.fsync(file.fileno())
    if end is not None and received < end:
        raise _BrokenOffError(f"{source} broke off after {received:,} of {end:,} bytes")


def _open(source: str, start: int, timeout: float, waited: float = 0) -> tuple[BinaryIO, int, int | None]:
    """The stream, with the positions in the file at which it starts and is said to end."""
    try:
        if not _is_address(source):
            return Path(source).open("rb"), 0, None
        headers = {"User-Agent": "table-companion"} | ({"Range": f"bytes={start}-"} if start else {})
        response = urllib.request.urlopen(urllib.request.Request(source, headers=headers), timeout=timeout)
    except urllib.error.HTTPError as error:
        error.close()
        if start and error.code == http.HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return _open(source, 0, timeout)
        if error.code == http.HTTPStatus.TOO_MANY_REQUESTS:
            wait = max(_asked_wait(error), waited, 1)  # never less than all the waits so far
            if waited + wait <= _LONGEST_WAIT:
                print(
                    f"{urllib.parse.urlsplit(source).netloc} is busy; waiting {wait:.0f} s.", file=sys.stderr
                )
                time.sleep(wait)
                return _open(source, start, timeout, waited + wait)
        raise DownloadError(f"{source} answered {error.code} {error.reason}".strip()) from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise DownloadError(f"{source} cannot be reached: {_cause(error)}") from error
    if response.status != http.HTTPStatus.PARTIAL_CONTENT:
        start = 0
    return response, start, None if response.length is None else start + response.length


def _asked_wait(answer: urllib.error.HTTPError) -> float:
    """From Retry-After, in seconds or as a date, or from the model hub's RateLimit. 0 if neither says."""
    after = answer.headers.get("Retry-After", "").strip()
    if seconds := re.fullmatch(r"([0-9]{1,9})", after) or re.search(
        r"\bt=([0-9]{1,9})", answer.headers.get("RateLimit", "")
    ):
        return int(seconds[1])
    date = email.utils.parsedate_tz(after)
    return max(0, email.utils.mktime_tz(date) - time.time()) if date else 0


def _read(stream: BinaryIO, source: str) -> bytes:
    try:
        # read1 hands over what has come, so a stall loses none of it.
        return bytes(stream.read1(_BLOCK))  # type: ignore[attr-defined]
    except (OSError, http.client.HTTPException) as error:
        raise _BrokenOffError(f"{source} broke off: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    reason = error.reason if isinstance(error, urllib.error.URLError) else error
    if "certificate is not yet valid" in str(reason):
        return "its certificate is not yet valid; is this computer's date right?"
    return " ".join(str(getattr(reason, "strerror", None) or reason).split())


def _is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _length(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


@contextmanager
def _progress_bar(label: str, size: int | None) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    console = Console(file=sys.__stderr__)  # the guarded stream would spell out the bar's codes
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=size)
        yield lambda received: bar.update(task, completed=received)
