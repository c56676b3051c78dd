"""The table at one moment, frozen, for whatever draws it. Any thread may keep and read one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.engine import view as views
from companion.engine.questions import Question
from companion.engine.tabletop import Tabletop
from companion.engine.timers import Timer
from companion.engine.view import Text, View
from companion.packs.replies import Replies
from companion.session.books import Book, LookUp
from companion.session.game import OpenGame
from companion.session.inputs import Playback
from companion.session.jobs import Catalogue
from companion.session.panels import Panel
from companion.session.voice import Excerpt
from companion.settings import Settings


@dataclass(frozen=True)
class Seat:
    id: str  # the player's
    name: str
    panels: Sequence[views.Panel | views.Buttons] = ()  # for this player alone


@dataclass(frozen=True)
class Private:
    """For the game master alone."""

    game: OpenGame
    panels: Sequence[Panel]
    faults: Mapping[str, str]
    ignored: tuple[str, str] | None  # the last command that was not carried out, and why
    seconds_played: float = 0
    catalogue: Catalogue = field(default_factory=Catalogue)
    tabletop: Tabletop = field(default_factory=Tabletop)  # with what is hidden
    seats: Sequence[Seat] = ()
    books: Sequence[Book] = ()
    look_up: LookUp | None = None


@dataclass(frozen=True)
class Snapshot:
    now: float
    position: int  # changes whenever a button could come to mean something else
    settings: Settings
    replies: Replies
    title: str  # empty between games
    ended: bool
    view: View | None  # the table's; None if the game fails to give it
    state: Mapping[str, Any]  # the fields of the `state` line
    question: Question | None
    playback: Playback
    caption: str  # the words last spoken
    caption_phrase: str  # of the command that they answer
    untold: frozenset[str]  # what the views keep back, since it is still to be spoken
    last_phrase: str  # of the last command that was heard
    handed_over: Sequence[Excerpt]  # the texts that the players are to read
    faulty: frozenset[str]  # parts, such as "microphone"
    listening: bool
    stopped: bool
    muted: bool
    asleep: bool
    meditating: bool
    private: Private | None
    timers: Sequence[Timer] = ()  # copies
    tabletop: Tabletop = field(default_factory=Tabletop)  # less what is hidden

    def words(self, text: Text) -> str:
        return text if isinstance(text, str) else self.replies.render(text)

    def for_the_table(self) -> "Snapshot":
        return replace(self, private=None)

    def with_private(self, **fields: Any) -> "Snapshot":
        return replace(self, private=replace(self.private, **fields)) if self.private else self
