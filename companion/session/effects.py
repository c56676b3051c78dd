"""What a session wants done. Jobs, which report back, are in jobs.py."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from companion.packs.phrases import Phrasebook
from companion.readings.reading import Reading
from companion.session.inputs import Outcome, Request
from companion.session.jobs import Job

Action = Literal[
    "halt", "quiet", "clear", "drop_passing", "hold", "go_on", "skip", "start_over", "bring_back"
]


class ToNarrator:
    """The narrator answers these with a Played."""


@dataclass(frozen=True)
class Speak(ToNarrator):
    text: str
    private: bool = False  # kept out of the speech cache
    interrupting: bool = False  # ahead of the reading
    passing: bool = False  # a later move makes it stale


@dataclass(frozen=True)
class Recite(ToNarrator):
    reading: Reading
    passages: range | None = None


@dataclass(frozen=True)
class KeepSilent(ToNarrator):
    seconds: float
    passing: bool = False


@dataclass(frozen=True)
class Mark(ToNarrator):
    token: object


@dataclass(frozen=True)
class PlayCue(ToNarrator):
    name: str
    gently: bool = False


@dataclass(frozen=True)
class Steer(ToNarrator):
    """Each action is the narrator's method of that name."""

    action: Action


@dataclass(frozen=True, eq=False)
class PlayBackground:
    loop: Any  # samples to fade to, or None to fade out


@dataclass(frozen=True)
class SetBackgroundLevel:
    level: int  # steps from the usual


@dataclass(frozen=True)
class Buzz:
    cue: Literal["warning", "time_up"] | None  # None silences the buzzer


@dataclass(frozen=True)
class Flash:
    kind: Literal["heard", "refused"]


@dataclass(frozen=True)
class Emit:
    """One of the JSON lines. It is for the whole table."""

    line: Mapping[str, Any]
    phrase: str = ""  # of the command that was heard or refused, for a transcript


@dataclass(frozen=True)
class Notice:
    """Advice for the terminal or the log. It never holds anything that was said at the table."""

    text: str


@dataclass(frozen=True)
class Expected:
    """What the listener is to listen for from now on, by intent."""

    phrases: Phrasebook
    bare: frozenset[str]
    addressed: frozenset[str]
    answers: frozenset[str]
    dialogue: bool
    dictating: bool
    question_open: bool
    serial: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Answered:
    request: Request
    outcome: Outcome


@dataclass(frozen=True)
class Crashed:
    """A fault in the program. The session has dealt with it, and can go on."""

    error: Exception


Effect = (
    ToNarrator
    | PlayBackground
    | SetBackgroundLevel
    | Buzz
    | Flash
    | Emit
    | Notice
    | Expected
    | Answered
    | Crashed
    | Job[Any]
)
