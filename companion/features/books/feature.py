"""Looking things up in the user's rulebooks. A book may hold secrets, so only an open one is ever spoken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.telling import Say
from companion.errors import CompanionError
from companion.features.books.panel import shelf
from companion.readings.markdown import without_marks, without_tags
from companion.session.books import Book, LookUp, Quote, Use
from companion.session.context import Context
from companion.session.feature import Change, Feature, handles
from companion.session.jobs import Job
from companion.session.panels import Panel
from companion.session.snapshot import Snapshot

_SECRET = frozenset({"look_up_privately", "dismiss_look_up", "set_book", "remove_book", "reload_books"})


@dataclass(frozen=True, eq=False)
class ListBooks(Job[Sequence[Book]]):
    lane = "shelf"


@dataclass(frozen=True, eq=False)
class ChangeBook(Job[None]):
    book: Book
    use: Use | None  # None removes it
    lane = ListBooks.lane


@dataclass(frozen=True, eq=False)
class SearchBooks(Job[tuple[Quote, ...]]):
    question: str
    books: Sequence[Book]
    lane = "look-ups"


class BooksFeature(Feature):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._books: Sequence[Book] = ()
        self._shown: LookUp | None = None

    def follow(self, change: Change) -> None:
        if change is Change.OPENED:
            self._shown = None
            self._context.in_background(self._list())

    def is_secret(self, command: Command) -> bool:
        return command.intent in _SECRET

    def could(self, command: Command) -> bool:
        return command.intent != "look_up" or bool(self._searched())

    def panels(self) -> Iterator[Panel]:
        if self._books:
            yield shelf(self._books)

    def add_to(self, snapshot: Snapshot) -> Snapshot:
        return snapshot.with_private(books=self._books, look_up=self._shown)

    # Looking up

    @handles("look_up", keeps_question=True)
    async def look_up(self, command: Command) -> None:
        context, serial = self._context, self._context.serial
        quotes = await self._search(command.text("question"))
        if quotes is None or context.serial != serial:
            return
        if not quotes:
            context.voice.say("nothing_in_the_book")
        elif self._is_open(quotes[0]):
            self._speak(quotes[0], quotes[0].gist)
        else:
            context.voice.acknowledge("answer_on_the_page")

    @handles("look_up_privately", while_stopped=True, keeps_question=True)
    async def look_up_privately(self, command: Command) -> None:
        await self._search(command.text("question"))

    @handles("dismiss_look_up", while_stopped=True, keeps_question=True)
    def dismiss(self, command: Command) -> None:
        self._shown = None

    @handles("read_passage", keeps_question=True)
    def read_passage(self, command: Command) -> None:
        quotes, number = (self._shown and self._shown.quotes) or (), command.number("number", 1)
        if not 1 <= number <= len(quotes):
            raise Refusal("no_such_passage")
        if not self._is_open(quotes[number - 1]):
            raise Refusal("book_is_private")
        self._speak(quotes[number - 1], quotes[number - 1].text)

    async def _search(self, question: str) -> tuple[Quote, ...] | None:
        """None if a later question has taken its place."""
        if not question.strip():
            raise Refusal("look_up_what")
        self._context.step_aside()
        self._shown = asked = LookUp(question)
        try:
            await self._list()
            if not self._searched():
                raise Refusal("no_book_in_use" if self._books else "no_book")
            quotes = await SearchBooks(question, self._searched())
        except CompanionError as error:
            self._context.notice(str(error))
            raise Refusal("look_up_failed") from None
        finally:
            latest = self._shown is asked
            self._shown = None if latest else self._shown
        if not latest:
            return None
        self._shown = LookUp(question, quotes)
        return quotes

    def _searched(self) -> list[Book]:
        return [book for book in self._books if book.use != "shelved" and not book.problem]

    def _is_open(self, quote: Quote) -> bool:
        """The book may have been closed while it was being searched."""
        return quote.book.use == "open" and quote.book in self._books

    def _speak(self, quote: Quote, text: str) -> None:
        lines = without_marks(without_tags(text)).replace(" | ", ", ").splitlines()
        stopped = (each if each[-1] in '.!?:;,"”)' else f"{each}." for each in map(str.strip, lines) if each)
        words = " ".join(each.lstrip("-*+•◦▪●■– ") for each in stopped)
        page, heading = quote.page.partition("–")[0], quote.heading.rpartition(" › ")[2]
        key = "quoted_from_page" if page else "quoted_under" if heading and heading not in words else "quoted"
        self._context.voice.tell([Say(line(key, page=page, heading=heading, text=words), private=True)])

    # The shelf

    @handles("reload_books", while_stopped=True, keeps_question=True)
    async def reload(self, command: Command) -> None:
        self._context.step_aside()
        await self._list()

    @handles("set_book", "remove_book", while_stopped=True, keeps_question=True)
    async def change(self, command: Command) -> None:
        book = next((each for each in self._books if each.id == command.text("book")), None)
        use = next((each for each in get_args(Use) if each == command.text("use")), None)
        if book is None or (use is None and command.intent == "set_book"):
            raise Refusal("no_such_book")
        await ChangeBook(book, use if command.intent == "set_book" else None)
        await self._list()

    async def _list(self) -> None:
        self._books = await ListBooks()
        if self._shown and self._shown.quotes:
            kept = [
                replace(quote, book=book)
                for quote in self._shown.quotes
                for book in self._books
                if replace(quote.book, use=book.use) == book
            ]
            self._shown = LookUp(self._shown.question, tuple(kept)) if kept else None
