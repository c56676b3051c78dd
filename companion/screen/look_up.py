"""Looking things up in a rulebook, on the game master's page alone."""

from companion.engine.command import Command
from companion.files.extract import BOOK
from companion.files.formats import DOCUMENT_SUFFIXES
from companion.readings.parse import SUFFIXES
from companion.screen import blocks
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Values
from companion.session.books import Quote
from companion.session.inputs import Given
from companion.session.panels import Blank
from companion.tools.notes.state import NOTES

_LONGEST_QUESTION = 300


def search_box(gm_page: GmPage) -> list[Json]:
    if all(book.use == "shelved" for book in gm_page.private.books) and not NOTES.on(
        gm_page.private.tabletop
    ):
        return []

    def ask(values: Values) -> Json:
        gm_page.offers.send(Given(Command("look_up_privately", values)), lasting=True)
        return {"asked": True}  # which brings the top of the Play tab into view

    label = "Look up in the rulebook" if gm_page.private.books else "Look up in the notes"
    question = Blank("question", label, longest=_LONGEST_QUESTION)
    return [blocks.one_line(gm_page.offers.action("Look up", ask, [question]))]


def upload(gm_page: GmPage) -> Json:
    return {
        "kind": "book_upload",
        "accept": ",".join((*SUFFIXES, *DOCUMENT_SUFFIXES)),
        "largest": BOOK.file_bytes,
        "reload": gm_page.button(Command("reload_books"), "Take in the books", lasting=True)["offer"],
    }


def answer(gm_page: GmPage) -> list[Json]:
    """The best passage is in view, and the others are a tap away."""
    if (asked := gm_page.private.look_up) is None:
        return []
    quotes = [_quote(gm_page, each, number) for number, each in enumerate(asked.quotes or (), 1)]
    nothing = "Looking…" if asked.quotes is None else "The notes and the books have nothing on that."
    close = gm_page.button(Command("dismiss_look_up"), "Put the answer away", lasting=True)
    return blocks.group(
        f"Looked up: {asked.question}",
        [
            *(quotes[:1] or [blocks.text(nothing)]),
            *(each for quote in (asked.quotes or ())[:1] for each in _whole_entry(quote)),
            *blocks.fold("Other passages", quotes[1:]),
            *blocks.buttons([close], look="minor"),
        ],
    )


def _whole_entry(quote: Quote) -> list[Json]:
    block = {"kind": "quote", "words": _marked(quote.entry, quote.gist), "place": quote.place, "aloud": None}
    return blocks.fold("The whole entry", [block] if quote.entry else [])


def _marked(text: str, gist: str) -> tuple[str, str, str]:
    return text.partition(gist) if gist else (text, "", "")


def _quote(gm_page: GmPage, quote: Quote, number: int) -> Json:
    aloud = None
    if quote.book.use == "open":
        read = Command("read_passage", {"number": number, "shown": 1})
        aloud = {
            **gm_page.offers.command(f"Read passage {number} aloud", read, lasting=True),
            "short": "Read aloud",
        }
    return {"kind": "quote", "words": _marked(quote.text, quote.gist), "place": quote.place, "aloud": aloud}
