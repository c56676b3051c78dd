"""The tabletop in words: its notes and main events, for the recap and the chronicle."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.lines import Line, line, signed
from companion.engine.tabletop import Counter, Roll, TableNote
from companion.engine.telling import Event
from companion.engine.view import Audience, Note
from companion.session.game import OpenGame

# The kinds of event that are told.
NOTED, FOUGHT, FILLED, EMPTIED = "noted", "fought", "filled", "emptied"


@dataclass(frozen=True)
class Happening:
    entry: int  # its number in the journal
    line: Line
    is_note: bool = False


def happenings(game: OpenGame, audience: Audience) -> list[Happening]:
    """Oldest first. The table is told nothing that was secret then, or is hidden now."""
    whole = game.play.tabletop
    shown = whole if audience is Audience.GM else whole.public()
    hidden = whole.counters.keys() - shown.counters.keys()
    noted_at: dict[int, int] = {}
    found = []
    for entry in game.play.history():
        for event in entry.events if entry.is_tool else ():
            if event.kind == NOTED:
                noted_at.setdefault(event.data["id"], entry.number)
            elif (told := _told(event)) and (
                audience is Audience.GM or not (entry.secret or event.data.get("id") in hidden)
            ):
                found.append(Happening(entry.number, told))
    # A note that came with the game's start counts as its first move.
    found += (Happening(noted_at.get(key, 2), _note(note), True) for key, note in shown.notes.items())
    return sorted(found, key=lambda each: each.entry)


def _told(event: Event) -> Line | None:
    data = event.data
    if event.kind == FOUGHT:
        return line("jot.fought", count=data["rounds"], names=data["against"]) if data["against"] else None
    if event.kind == FILLED:
        return line("jot.filled", name=data["name"])
    if event.kind == EMPTIED:
        return line(
            "jot.ran_out_of" if data["owner"] else "jot.ran_out", name=data["name"], owner=data["owner"]
        )
    return None


def _note(note: TableNote) -> Line:
    return line("view.private_note" if note.private else "as_written", text=as_sentence(note.text))


def as_sentence(text: str) -> str:
    return " ".join(text.split()) + "." * text[-1:].isalnum()


def title_of(counter: Counter) -> Line:
    return line("tally.theirs" if counter.owner else "tally.ours", name=counter.name, owner=counter.owner)


def standing_of(counter: Counter) -> Line:
    if counter.clock:
        key = "clock_full" if counter.value == counter.most else "clock_at"
    elif counter.relative and counter.value < 0:
        return line("tally.is_down", owner=counter.owner, name=counter.name, number=-counter.value)
    else:
        key = ("has" if counter.owner else "at") + "_of" * (counter.most is not None)
    return line(
        f"tally.{key}",
        title=title_of(counter),
        owner=counter.owner,
        name=counter.name,
        number=signed(counter.value),
        most=counter.most or 0,
    )


def record(game: OpenGame, audience: Audience) -> Iterator[Note]:
    """For the chronicle. A game in which no tool was used has none."""
    tabletop = game.play.tabletop if audience is Audience.GM else game.play.tabletop.public()
    sections = (
        Note(
            line("view.players"),
            [", ".join(each.name for each in tabletop.players)] if tabletop.players else [],
        ),
        Note(line("view.notes_and_events"), [each.line for each in happenings(game, audience)]),
        Note(line("view.clocks_and_counters"), [standing_of(each) for each in tabletop.counters.values()]),
    )
    return (section for section in sections if section.paragraphs)


def secrets(game: OpenGame) -> Iterator[Note]:
    """For a game master who has a terminal and no page."""
    tabletop = game.play.tabletop
    sections = (
        Note(line("view.private_notes"), [each.text for each in tabletop.notes.values() if each.private]),
        Note(
            line("view.hidden_counters"),
            [standing_of(each) for each in tabletop.counters.values() if each.hidden],
        ),
        Note(line("view.secret_rolls"), [_roll(each) for each in tabletop.rolls.values() if each.secret]),
    )
    return (section for section in sections if section.paragraphs)


def _roll(roll: Roll) -> str:
    return f"{roll.notation}: {roll.result or f'{roll.total} {list(roll.dice)}'}"
