"""Does the session's jobs on the rulebooks. The models are loaded by the first job that needs them."""

from companion.books import shelf
from companion.features.books.feature import ChangeBook, FindCreature, ListBooks, SearchBooks
from companion.runtime.jobs import Performers
from companion.session.books import Creature, Quote


def performers() -> Performers:
    return {
        ListBooks: lambda job: shelf.books(),
        ChangeBook: lambda job: shelf.set_use(job.book, job.use) if job.use else shelf.remove(job.book),
        SearchBooks: _search,
        FindCreature: _find_creature,
    }


def _search(job: SearchBooks) -> tuple[Quote, ...]:
    from companion.books.search import look_up

    return look_up(job.question, job.books, job.notes)


def _find_creature(job: FindCreature) -> Creature | None:
    from companion.books.creatures import find_creature

    return find_creature(job.name, job.books)
