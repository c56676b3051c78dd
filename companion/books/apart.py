"""Adds a book in a process of its own. A document's library could hold up a live table, and so a stop."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from companion.errors import CompanionError, FileError
from companion.session.books import Book
from companion.workers import Fault, Started, Worker

_SLOWEST_STEP = 900  # seconds; a library may take a whole document in one step


def add_apart(path: Path, progress: Callable[[str, int, int], None], title: str = "") -> Book:
    """Like `adding.add`, at the lowest priority."""
    with closing(Worker("the book's import", _adding, deadline=_SLOWEST_STEP, niceness=19)) as worker:
        worker.send((path, title))
        while (news := worker.poll(1)) or worker.healthy or worker.fault:
            for each in news:
                if isinstance(each, Book):
                    return each
                if isinstance(each, Fault | str):
                    raise CompanionError(each if isinstance(each, str) else each.message)
                if not isinstance(each, Started):
                    progress(*each)
    raise CompanionError(f"{worker.name} was closed")


def _adding() -> Callable[[tuple[Path, str]], Iterator[Any]]:
    from companion.books.adding import add

    def answer(message: tuple[Path, str]) -> Iterator[Any]:
        """Progress comes through a callback, and has to leave as results."""
        news: SimpleQueue[Any] = SimpleQueue()

        def work() -> None:
            try:
                news.put(add(message[0], lambda *step: news.put(step), message[1]))
            except Exception as error:
                news.put(error)

        threading.Thread(target=work, daemon=True).start()
        while isinstance(result := news.get(), tuple):
            yield result
        if isinstance(result, FileError):
            result = f"{Path(result.path).name}: {result.cause}"
        elif isinstance(result, CompanionError):
            result = str(result)
        elif isinstance(result, Exception):
            raise result
        yield result

    return answer
