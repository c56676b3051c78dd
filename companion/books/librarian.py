"""Adding and searching in a process of their own. Either would hold up a live table's loop, and so a stop."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar, cast

from companion import heap
from companion.errors import CompanionError, FileError
from companion.session.books import Book, Creature, Quote
from companion.workers import Fault, Started, Worker

T = TypeVar("T")

IDLE_SECONDS = 300  # after which the search's memory is given back
_SLOWEST_SEARCH = 180  # seconds; the first in a book of format 1 upgrades it
_SLOWEST_STEP = 900  # seconds; a library may take a whole document in one step


def look_up(question: str, books: Sequence[Book], notes: Sequence[str] = ()) -> tuple[Quote, ...]:
    """In this process, which only then loads the models."""
    from companion.books import search

    return search.look_up(question, books, notes)


def find_creature(name: str, books: Sequence[Book]) -> Creature | None:
    from companion.books import creatures

    return creatures.find_creature(name, books)


class Librarian:
    """Looks things up in a worker, which lives only while questions keep coming."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._worker: Worker[Any, Any] | None = None
        self._idle: threading.Timer | None = None

    def ask(self, search: Callable[[], T]) -> T:
        """`search` is one of this module's, with its arguments."""
        with self._lock:
            if self._idle:
                self._idle.cancel()
            self._worker = self._worker or Worker(
                "the rulebook search", _answering, deadline=_SLOWEST_SEARCH, niceness=5
            )
            try:
                return cast(T, next(_results(self._worker, search))[0])
            except CompanionError:
                self.close()
                raise
            finally:
                self._idle = threading.Timer(IDLE_SECONDS, self._rest)
                self._idle.daemon = True
                self._idle.start()

    def _rest(self) -> None:
        with self._lock:
            self.close()

    def close(self) -> None:
        """From any thread. A look-up in hand fails."""
        if self._idle:
            self._idle.cancel()
        worker, self._worker = self._worker, None
        if worker:
            worker.close()


def add_apart(path: Path, progress: Callable[[str, int, int], None], title: str = "") -> Book:
    """Like `adding.add`, at the lowest priority."""
    with closing(Worker("the book's import", _adding, deadline=_SLOWEST_STEP, niceness=19)) as worker:
        results = _results(worker, (path, title))
        while not isinstance(result := next(results), Book):
            progress(*result)
        return result


def _results(worker: Worker[Any, Any], message: object) -> Iterator[Any]:
    worker.send(message)
    while True:
        news = worker.poll(1)
        if not (news or worker.healthy or worker.fault):
            raise CompanionError(f"{worker.name} was closed")
        for each in news:
            if isinstance(each, Fault | str):
                raise CompanionError(each if isinstance(each, str) else each.message)
            if not isinstance(each, Started):
                yield each


def _answering() -> Callable[[Callable[[], object]], list[Any]]:
    def answer(search: Callable[[], object]) -> list[Any]:
        try:
            return [(search(),)]
        except CompanionError as error:
            return [str(error)]
        finally:
            heap.trim()

    return answer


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
