"""The tabletop in words: its notes and main events, for the recap and the chronicle."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.lines import Line, line
from companion.engine.view import Audience, Note
from companion.session.game import OpenGame
from companion.tools.counters.state import COUNTERS
from companion.tools.notes.state import NOTED, NOTES, TableNote, as_sentence
from companion.tools.tool import all_tools


@dataclass(frozen=True)
class Happening:
    entry: int  # its number in the journal
    line: Line
    is_note: bool = False


def happenings(game: OpenGame, audience: Audience) -> list[Happening]:
    """Oldest first. The table is told nothing that was secret then, or is hidden now."""
    whole = game.play.tabletop
    shown = whole if audience is Audience.GM else whole.public()
    hidden = COUNTERS.on(whole).keys() - COUNTERS.on(shown).keys()
    noted_at: dict[int, int] = {}
    found: list[Happening] = []
    for entry in game.play.history():
        for event in entry.events if entry.is_tool else ():
            if event.kind == NOTED:
                noted_at.setdefault(event.data["id"], entry.number)
            elif audience is Audience.GM or not (
                entry.secret or event.secret or event.data.get("id") in hidden
            ):
                told = filter(None, (tool.recalled(event) for tool in all_tools()))
                found += (Happening(entry.number, each) for each in told)
    # A note that came with the game's start counts as its first move.
    found += (Happening(noted_at.get(key, 2), _note(note), True) for key, note in NOTES.on(shown).items())
    return sorted(found, key=lambda each: each.entry)


def _note(note: TableNote) -> Line:
    return line("view.private_note" if note.private else "as_written", text=as_sentence(note.text))


def record(game: OpenGame, audience: Audience) -> Iterator[Note]:
    """For the chronicle. A game in which no tool was used has none."""
    tabletop = game.play.tabletop if audience is Audience.GM else game.play.tabletop.public()
    sections = (
        Note(
            line("view.players"),
            [", ".join(each.name for each in tabletop.players)] if tabletop.players else [],
        ),
        Note(line("view.notes_and_events"), [each.line for each in happenings(game, audience)]),
        *(section for tool in all_tools() for section in tool.record(tabletop)),
    )
    return (section for section in sections if section.paragraphs)


def told(game: OpenGame, audience: Audience) -> list[str]:
    """The game's own record, and then the notes and main events, in words that a question is asked of."""
    chronicle = game.pack.game.chronicle(game.play.state, game.play.events(audience), audience)
    lines = [each for section in chronicle for each in section.paragraphs]
    return [game.words(each) for each in (*lines, *(each.line for each in happenings(game, audience)))]


def secrets(game: OpenGame) -> Iterator[Note]:
    """For a game master who has a terminal and no page."""
    sections = (section for tool in reversed(all_tools()) for section in tool.secrets(game.play.tabletop))
    return (section for section in sections if section.paragraphs)
