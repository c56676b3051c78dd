"""Notes, and the recap of what happened last time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.tabletop import TableNote, Tabletop, next_id
from companion.engine.telling import Say, Turn
from companion.engine.view import Audience, Note
from companion.features.tool import ToolFeature, find_player, is_set, plain_text
from companion.session import story
from companion.session.context import Context
from companion.session.feature import Change, handles
from companion.session.game import OpenGame
from companion.session.jobs import LookAtLastPlayed
from companion.session.snapshot import Snapshot
from companion.session.story import Happening

LONGEST_NOTE = 2000
MOST_NOTES = 2000
MOST_SPOKEN = 12
# A power cut splits an evening in two, so a recap reaches back until it has this much to tell.
_LEAST_RECAP = 3
_EVENINGS_KEPT = 50


def add_note(turn: Turn, command: Command) -> None:
    if len(turn.tabletop.notes) >= MOST_NOTES:
        raise Refusal("jot.too_many", count=MOST_NOTES)
    to = command.text("to")
    if (player := find_player(turn.tabletop, to)) is None and to:
        raise Refusal("not_now")
    note = TableNote(
        next_id(turn.tabletop.notes), _text(command), _asks_privacy(command), player.id if player else ""
    )
    _put(turn, note)
    turn.record(story.NOTED, id=note.id)
    # No move's name holds a note's words: it may be made private later, and undo speaks those names.
    turn.call("jot.take")
    turn.say("jot.taken")


def edit_note(turn: Turn, command: Command) -> None:
    note = _meant(turn.tabletop, command)
    private = is_set(command, "private") if "private" in command.slots else note.private
    text = _text(command) if "text" in command.slots else note.text
    _put(turn, replace(note, text=text, private=private, to=note.to if private else ""))
    turn.call("jot.correct")


def remove_note(turn: Turn, command: Command) -> None:
    note = _meant(turn.tabletop, command)
    others = {key: each for key, each in turn.tabletop.notes.items() if key != note.id}
    turn.tabletop = replace(turn.tabletop, notes=others)
    turn.call("jot.delete")
    turn.say("jot.deleted")


def read_notes(turn: Turn, command: Command) -> None:
    notes = list(turn.tabletop.notes.values())
    if not notes:
        raise Refusal("jot.none")
    for note in notes[-MOST_SPOKEN:]:
        turn.quote("as_written", text=story.as_sentence(note.text))
    if len(notes) > MOST_SPOKEN:
        turn.say("jot.more", count=len(notes) - MOST_SPOKEN)


def _text(command: Command) -> str:
    if len(command.text("text")) > LONGEST_NOTE:
        raise Refusal("jot.too_long", count=LONGEST_NOTE)
    text = "\n".join(filter(None, map(plain_text, command.text("text").splitlines())))
    if not text:
        raise Refusal("jot.empty")
    return text


def _asks_privacy(command: Command) -> bool:
    return is_set(command, "private") or bool(command.text("to"))


def _meant(tabletop: Tabletop, command: Command) -> TableNote:
    """The one with that id, or else the last."""
    for note in reversed(list(tabletop.notes.values())):
        if command.text("id") in ("", str(note.id)):
            return note
    raise Refusal("jot.none")


def _put(turn: Turn, note: TableNote) -> None:
    turn.tabletop = replace(turn.tabletop, notes={**turn.tabletop.notes, note.id: note})


class NotesFeature(ToolFeature):
    moves: ClassVar = {rule.__name__: rule for rule in (add_note, edit_note, remove_note)}
    queries: ClassVar = {"read_notes": read_notes}

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._evenings: list[int] = []  # the number of the journal's last entry as each began

    def is_secret(self, command: Command) -> bool:
        if command.intent not in self.moves:
            return False
        try:
            return _asks_privacy(command) or (
                command.intent != "add_note" and _meant(self.tabletop, command).private
            )
        except Refusal:
            return command.intent == "edit_note"  # of a note that has gone, and may have been private

    @handles("recap", keeps_question=True)
    async def recap(self, command: Command) -> None:
        """Between games it tells of the game last played, unless notes have been taken here since."""
        context, game = self._context, self._context.game
        told = _recap(game, self._evenings)
        if not game.is_game and not _since(story.happenings(game, Audience.TABLE), self._evenings[-1]):
            last = await LookAtLastPlayed()
            told = (last and _recap(last, [*_evenings_of(last), last.play.revision])) or told
        standing = context.whereabouts() if game.is_game and not game.ended else []
        context.voice.tell(
            [*(told or [Say(line("jot.no_story"))]), *(each for each in standing if isinstance(each, Say))]
        )

    def follow(self, change: Change) -> None:
        if change is Change.OPENED:
            self._evenings = _evenings_of(self._context.game)
            self._begin_evening()

    def accepted(self, command: Command) -> None:
        if command.intent == "start_session":
            self._begin_evening()

    def _begin_evening(self) -> None:
        self._evenings = sorted({*self._evenings, self._context.game.play.revision})[-_EVENINGS_KEPT:]

    def saved(self) -> Mapping[str, Any]:
        return {"evenings": self._evenings}

    def add_to(self, snapshot: Snapshot) -> Snapshot:
        handed = [note for note in self.tabletop.notes.values() if note.to]
        seats = [
            replace(seat, panels=[*seat.panels, *(_handout(note) for note in handed if note.to == seat.id)])
            for seat in (snapshot.private.seats if snapshot.private else ())
        ]
        return snapshot.with_private(seats=seats)


def _handout(note: TableNote) -> Note:
    return Note(line("view.for_you"), note.text.split("\n"))


def _evenings_of(game: OpenGame) -> list[int]:
    return game.kept_as("evenings", list[int], [])


def _since(happenings: Sequence[Happening], entry: int) -> list[Happening]:
    return [each for each in happenings if each.entry > entry]


def _recap(game: OpenGame, evenings: Sequence[int]) -> list[Say]:
    everything = story.happenings(game, Audience.TABLE)
    tonight = _since(everything, evenings[-1])
    earlier = everything[: len(everything) - len(tonight)]
    reaches = (_since(earlier, start) for start in reversed(evenings))
    last_time = next((each for each in reaches if len(each) >= _LEAST_RECAP), earlier)
    return [*_part("jot.last_time", last_time), *_part("jot.since" if last_time else "jot.so_far", tonight)]


def _part(heading: str, happenings: Sequence[Happening]) -> list[Say]:
    """Where there is too much, notes come before events, and the later before the earlier."""
    places = sorted(range(len(happenings)), key=lambda place: (happenings[place].is_note, place))
    told = [Say(happenings[place].line, private=True) for place in sorted(places[-MOST_SPOKEN:])]
    left_out = sum(happenings[place].is_note for place in places[:-MOST_SPOKEN])
    more = [Say(line("jot.more", count=left_out))] if left_out else []
    return [Say(line(heading)), *told, *more] if told else []
