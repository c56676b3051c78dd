"""Does the session's jobs on the rulebooks."""

from collections.abc import Callable
from functools import partial
from operator import call
from typing import Any

from companion.books import librarian, shelf
from companion.features.books.feature import ChangeBook, FindCreature, ListBooks, SearchBooks
from companion.runtime.jobs import Performers
from companion.runtime.loop import Adapter


class Books(Adapter):
    def __init__(self, *, apart: bool) -> None:
        """`apart`: search in a worker, since the loop must not wait."""
        self._librarian = librarian.Librarian()
        self._ask: Callable[[Callable[[], Any]], Any] = self._librarian.ask if apart else call

    def performers(self) -> Performers:
        return {
            ListBooks: lambda job: shelf.books(),
            ChangeBook: lambda job: shelf.set_use(job.book, job.use) if job.use else shelf.remove(job.book),
            SearchBooks: lambda job: self._ask(
                partial(librarian.look_up, job.question, job.books, job.notes)
            ),
            FindCreature: lambda job: self._ask(partial(librarian.find_creature, job.name, job.books)),
        }

    def close(self) -> None:
        self._librarian.close()
