"""The recap of what happened last time, and the notes that are handed to one player."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.response import Say
from companion.engine.view import Audience, Note
from companion.session import story
from companion.session.context import Context
from companion.session.feature import Change, Feature, handles
from companion.session.game import OpenGame
from companion.session.jobs import LookAtLastPlayed
from companion.session.snapshot import Snapshot
from companion.session.story import Happening
from companion.tools.notes.moves import MOST_SPOKEN
from companion.tools.notes.state import NOTES, TableNote

# A power cut splits an evening in two, so a recap reaches back until it has this much to tell.
_LEAST_RECAP = 3
_EVENINGS_KEPT = 50


class RecapFeature(Feature):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._evenings: list[int] = []  # the number of the journal's last entry as each began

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
        handed = [note for note in NOTES.on(self._context.game.play.tabletop).values() if note.to]
        seats = [
            replace(seat, panels=[*seat.panels, *(_handout(note) for note in handed if note.to == seat.id)])
            for seat in (snapshot.private.seats if snapshot.private else ())
        ]
        return snapshot.with_private(seats=seats)


def feature(context: Context, timers: object) -> Feature:
    return RecapFeature(context)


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
