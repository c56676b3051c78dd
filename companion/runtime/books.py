"""Does the session's jobs on the rulebooks."""

from companion.books import librarian, shelf
from companion.features.books.feature import ChangeBook, ListBooks, SearchBooks
from companion.runtime.jobs import Performers
from companion.runtime.loop import Adapter


class Books(Adapter):
    def __init__(self, *, apart: bool) -> None:
        """`apart`: search in a worker, since the loop must not wait."""
        self._librarian = librarian.Librarian()
        self._look_up = self._librarian.look_up if apart else librarian.look_up

    def performers(self) -> Performers:
        return {
            ListBooks: lambda job: shelf.books(),
            ChangeBook: lambda job: shelf.set_use(job.book, job.use) if job.use else shelf.remove(job.book),
            SearchBooks: lambda job: self._look_up(job.question, job.books),
        }

    def close(self) -> None:
        self._librarian.close()
