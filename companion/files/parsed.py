"""What is parsed from the shipped files is kept in the cache, since parsing takes half of a start."""

import dataclasses
import hashlib
import marshal
import os
import pickle
import site
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, wraps
from pathlib import Path
from types import CodeType
from typing import Any, ParamSpec, TypeVar, cast

from companion import paths
from companion.errors import FileError
from companion.files.text import write_atomically

P = ParamSpec("P")
T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parents[1]


def kept_between_runs(parse: Callable[P, T]) -> Callable[P, T]:
    """For a function of its arguments and the shipped files alone. A user's own file is never kept."""

    @wraps(parse)
    def kept(*arguments: P.args, **named: P.kwargs) -> T:
        files = [each for each in (*arguments, *named.values()) if isinstance(each, Path)]
        if not all(map(_is_published, files)):
            return parse(*arguments, **named)
        name = _digest(_PACKAGE, parse.__qualname__, files)
        edition = _digest(_program(), arguments, named, [_edition(file) for file in files])
        if data := _read(name, edition):
            return cast(T, pickle.loads(data))
        value = parse(*arguments, **named)
        _write(name, edition, pickle.dumps(value))
        return value

    return kept


@contextmanager
def compiling_once() -> Iterator[None]:
    """Keeps the methods that `dataclasses` writes, which it would compile again at every start."""
    name, edition = f"dataclasses.{sys.implementation.cache_tag}", _digest(sys.version)
    known: dict[str, CodeType] = marshal.loads(data) if (data := _read(name, edition)) else {}
    count = len(known)

    def run(source: str, *scopes: Any) -> None:
        if source not in known:
            known[source] = compile(source, "<string>", "exec")
        exec(known[source], *scopes)

    vars(dataclasses)["exec"] = run  # the module finds it before the built-in
    try:
        yield
    finally:
        del vars(dataclasses)["exec"]
    if len(known) > count:
        _write(name, edition, marshal.dumps(known))


def _read(name: str, edition: str) -> bytes:
    """Empty if it is stale, damaged, or another user's, since it is trusted like code."""
    with suppress(OSError), (paths.cache_dir() / "parsed" / name).open("rb") as file:
        seal, data = file.read(32), file.read()
        if os.fstat(file.fileno()).st_uid == os.geteuid() and seal == _seal(edition, data):
            return data
    return b""


def _write(name: str, edition: str, data: bytes) -> None:
    with suppress(FileError):
        write_atomically(paths.cache_dir() / "parsed" / name, _seal(edition, data) + data, durable=False)


def _seal(edition: str, data: bytes) -> bytes:
    return hashlib.sha256(edition.encode() + data).digest()


def _is_published(path: Path) -> bool:
    return any(map(path.is_relative_to, (*_shipped_folders(), paths.cache_dir() / "poems")))


@cache
def _shipped_folders() -> tuple[Path, ...]:
    return paths.shipped("content"), paths.shipped("audio")


@cache
def _program() -> str:
    """Changes with any of the code, the shipped files, Python or the installed libraries."""
    files = [path for folder in (_PACKAGE, *_shipped_folders()) for path in _files_under(str(folder))]
    return _digest(sys.version, {path: _edition(path) for path in sorted(files + site.getsitepackages())})


def _files_under(folder: str) -> Iterator[str]:
    for parent, _, names in os.walk(folder):
        if not parent.endswith("__pycache__"):
            yield from (f"{parent}/{name}" for name in names)


def _edition(path: str | Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(path)  # noqa: PTH116 (a Path for each of 700 files would double the time)
        return status.st_ctime_ns, status.st_size
    return None


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32]
