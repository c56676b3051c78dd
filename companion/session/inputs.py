"""What a session is given: requests from people, and reports from the adapters."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal

from companion.engine.command import Command
from companion.engine.lines import Line
from companion.engine.response import Say
from companion.readings.reading import Reading
from companion.session.game import OpenGame
from companion.session.jobs import Job, Opened
from companion.settings import Settings


class Origin(Enum):
    BARE = "bare"
    ADDRESSED = "addressed"
    TYPED = "typed"
    BUTTON = "button"
    GM_PAGE = "page"  # a refusal is shown there, and not spoken
    CLOCK = "clock"  # a feature's own request: nobody is told that it was heard or refused


@dataclass(frozen=True, eq=False, kw_only=True)
class Request:
    """Requests are served one at a time, and each gets an Outcome. A stop goes ahead of them all."""

    origin: Origin = Origin.TYPED
    position: int | None = None  # if given, it counts only while the snapshot's position is still this


@dataclass(frozen=True)
class Outcome:
    accepted: bool
    reason: str = ""  # for whoever asked; that of a secret move is for the GM alone
    replies: tuple[str, ...] = ()
    move: str = ""  # the name of the move that it made
    no_change: bool = False  # that move left everything as it was
    asked: bool = False  # a question is now open
    secret: bool = False
    failed: bool = False  # through a fault in the program


@dataclass(frozen=True, eq=False)
class Given(Request):
    command: Command


@dataclass(frozen=True, eq=False)
class Typed(Request):
    text: str


@dataclass(frozen=True, eq=False)
class Heard(Request):
    """From the listener: a command, or else the transcript of what was addressed, or may be an answer."""

    command: Command | None
    text: str = ""
    serial: int | None = None  # of the Expected that it was heard under
    rivals: tuple[Command, ...] = ()


@dataclass(frozen=True, eq=False)
class Pressed(Request):
    button: Literal["next", "talk"]


@dataclass(frozen=True, eq=False)
class Adjust(Request):
    settings: Mapping[str, Any]  # by names such as "speaking.volume"


@dataclass(frozen=True, eq=False)
class StartTimer(Request):
    seconds: float
    warning: float | None = None


@dataclass(frozen=True, eq=False)
class ReadAloud(Request):
    """A text that need not be in the library."""

    reading: Reading
    at_once: bool = False  # its warning is given, but "begin" is not waited for


@dataclass(frozen=True, eq=False)
class Announce(Request):
    """The device's own news."""

    told: Say


@dataclass(frozen=True, eq=False)
class ShowSaves(Request):
    """A page lists the saved games, so from now on it is worth finding out where each stands."""


@dataclass(frozen=True, eq=False)
class Waited(Request):
    """A script's `wait` line, once the clock has moved."""

    understood: bool = True


@dataclass(frozen=True, eq=False)
class Begin(Request):
    """The first request of every session."""

    opened: Opened
    between_games: OpenGame | None = None  # its stop and its timers come along
    welcome: bool = True
    chime: bool = False


@dataclass(frozen=True)
class Tick:
    """Time has passed."""


@dataclass(frozen=True)
class Playback:
    speaking: bool = False  # something is sounding or queued
    reading: Reading | None = None
    paused: bool = False
    position: tuple[int, int] | None = None  # the passage and the line last spoken
    seconds_left: int = 0  # of a meditation

    @property
    def reading_aloud(self) -> bool:
        return self.reading is not None and not self.paused

    @property
    def meditating(self) -> bool:
        return self.reading is not None and self.reading.kind == "meditation" and not self.paused


@dataclass(frozen=True)
class Said:
    """A reply, or one sentence of a reading, has begun."""

    text: str
    spoken: str = ""  # the words that the voice was given


@dataclass(frozen=True)
class Rang:
    """One stroke of a reading's bell."""


@dataclass(frozen=True)
class Marked:
    """All that was queued before this Mark has been played or dropped."""

    token: object


@dataclass(frozen=True)
class Played:
    """Where the narrator stands, and what has happened since it last reported."""

    playback: Playback
    news: tuple[Said | Rang | Marked, ...] = ()


@dataclass(frozen=True)
class JobDone:
    job: Job[Any]
    result: Any = None
    error: Exception | None = None


@dataclass(frozen=True)
class SettingsRead:
    settings: Settings


@dataclass(frozen=True)
class FaultReport:
    """A part has failed, or with no message has recovered."""

    part: str
    message: str | None
    spoken: Line | None = None


@dataclass(frozen=True)
class Equipment:
    """What this table has to work with. A typed script has none of it."""

    listener: bool = False
    listening: bool = False  # the listener is ready, and has a microphone
    lamps: bool = False
    buzzer: bool = False
    appliance: bool = False
    microphone_silent: bool = False
    microphone_clipping: bool = False


@dataclass(frozen=True)
class TalkButton:
    held: bool


@dataclass(frozen=True)
class Dictated:
    text: str


@dataclass(frozen=True)
class Closing:
    """The last input of every session."""


Report = Tick | Played | JobDone | SettingsRead | FaultReport | Equipment | TalkButton | Dictated | Closing
Input = Request | Report
