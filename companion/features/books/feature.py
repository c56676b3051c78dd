"""Answers from the notes and the rulebooks. A private note or a closed book is only ever shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Say
from companion.engine.view import Audience
from companion.errors import CompanionError
from companion.features.books.panel import shelf
from companion.session import story
from companion.session.books import NOTES, Book, Creature, LookUp, Quote, Use
from companion.session.context import Context
from companion.session.feature import Change, Feature, handles
from companion.session.jobs import Job
from companion.session.panels import Panel
from companion.session.snapshot import Snapshot
from companion.tools.turns.joining import kind_and_count

_ADD_CREATURES = ("add_creatures", "prepare_encounter")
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
    notes: Sequence[str]
    lane = "look-ups"


@dataclass(frozen=True, eq=False)
class FindCreature(Job[Creature | None]):
    name: str
    books: Sequence[Book]
    lane = SearchBooks.lane


class BooksFeature(Feature):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._books: Sequence[Book] = ()
        self._shown: LookUp | None = None  # to the game master
        self._told: Sequence[Quote] = ()  # what the table may hear of the last question that it asked
        self._unread: tuple[Quote, int] | None = None  # where "read more" goes on

    def follow(self, change: Change) -> None:
        if change is Change.OPENED:
            self._shown, self._told, self._unread = None, (), None
            self._context.in_background(self._list())

    def is_secret(self, command: Command) -> bool:
        return command.intent in _SECRET or (command.intent == "look_up" and command.is_set("secret"))

    def could(self, command: Command) -> bool:
        return command.intent != "read_more" or self._unread is not None

    def panels(self) -> Iterator[Panel]:
        if self._books:
            yield shelf(self._books)

    def add_to(self, snapshot: Snapshot) -> Snapshot:
        return snapshot.with_private(books=self._books, look_up=self._shown)

    # Looking up

    @handles("look_up", keeps_question=True)
    async def look_up(self, command: Command) -> None:
        """What is said comes from a search of what the table may hear, so it betrays nothing else."""
        context, serial = self._context, self._context.serial
        found = await self._search(command.text("question"), aloud=not command.is_set("secret"))
        if found is None or context.serial != serial:
            return
        if command.is_set("secret"):
            context.voice.cue("tick")
            return
        self._told, self._unread = [each for each in found if self._may_speak(each)], None
        if self._told:
            self._speak(self._told[0], 0)
        elif any(book.use == "private" for book in self._searched()):
            context.voice.acknowledge("see_the_page")
        elif self._searched():
            context.voice.say("nothing_in_the_book")
        else:
            raise Refusal("no_book_in_use" if self._books else "no_book")

    @handles("look_up_privately", while_stopped=True, keeps_question=True)
    async def look_up_privately(self, command: Command) -> None:
        await self._search(command.text("question"), aloud=False)

    @handles("dismiss_look_up", while_stopped=True, keeps_question=True)
    def dismiss(self, command: Command) -> None:
        self._shown = None

    @handles("read_passage", keeps_question=True)
    def read_passage(self, command: Command) -> None:
        """The page counts the passages that it shows, and the table those that it may hear."""
        shown = (self._shown and self._shown.quotes) or ()
        quotes, number = shown if command.is_set("shown") else self._told, command.number("number", 1)
        if not 1 <= number <= len(quotes) or not self._may_speak(quote := quotes[number - 1]):
            raise Refusal("no_such_passage")
        self._speak(replace(quote, spoken=quote.passage), 0)

    @handles("read_more", keeps_question=True)
    def read_more(self, command: Command) -> None:
        if self._unread is None or not self._may_speak(self._unread[0]):
            raise Refusal("no_more_to_read")
        self._speak(*self._unread)

    async def _search(self, question: str, *, aloud: bool) -> tuple[Quote, ...] | None:
        """Shows all that is found, and gives what may be heard. None if a later question has come."""
        if not question.strip():
            raise Refusal("look_up_what")
        self._context.step_aside()
        self._shown = asked = LookUp(question)
        try:
            await self._list()
            books = self._searched()
            every, public = (story.told(self._context.game, each) for each in (Audience.GM, Audience.TABLE))
            shown = await _found(question, books, every)
            opened = [book for book in books if book.use == "open"]
            same = not aloud or (opened, public) == (books, every)
            heard = shown if same else await _found(question, opened, public)
        except CompanionError as error:
            self._context.notice(str(error))
            raise Refusal("look_up_failed") from None
        finally:
            latest = self._shown is asked
            self._shown = None if latest else self._shown
        if not latest:
            return None
        self._shown = LookUp(question, shown) if books or every else None
        return heard

    def _searched(self) -> list[Book]:
        return [book for book in self._books if book.use != "shelved" and not book.problem]

    def _may_speak(self, quote: Quote) -> bool:
        """Since it was found, its book may have been closed, or its note made private."""
        if quote.book == NOTES:
            return set(quote.notes) <= set(story.told(self._context.game, Audience.TABLE))
        return quote.book.use == "open" and quote.book in self._books

    def _speak(self, quote: Quote, piece: int) -> None:
        self._unread = (quote, piece + 1) if quote.spoken[piece + 1 :] else None
        key = "quoted_from_notes" if quote.book == NOTES and not piece else "quoted"
        text = "".join(quote.spoken[piece : piece + 1])
        self._context.voice.tell([Say(line(key, text=text), private=True)])

    # Creatures

    async def with_statistics(self, command: Command) -> Command:
        """Creatures that are added with no hit points get those of their entry, if a book has one."""
        if command.parts:
            return replace(command, parts=tuple([await self.with_statistics(each) for each in command.parts]))
        if command.intent not in _ADD_CREATURES or command.text("value").strip() or not self._searched():
            return command
        try:
            found = await FindCreature(kind_and_count(command)[0], self._searched())
        except Refusal:
            return command
        except CompanionError as error:
            self._context.notice(str(error))
            return command
        if found is None:
            return command
        armour = command.text("armour").strip() or found.armour
        return command.with_slots(value=found.hit_points, armour=armour, book=found.book.use, quiet=1)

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
                for book in (NOTES, *self._books)
                if replace(quote.book, use=book.use) == book
            ]
            self._shown = LookUp(self._shown.question, tuple(kept)) if kept else None


async def _found(question: str, books: Sequence[Book], notes: Sequence[str]) -> tuple[Quote, ...]:
    return await SearchBooks(question, books, notes) if books or notes else ()
