"""The controls that a feature puts on the game master's page, as values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from companion.engine.command import Command

Choices = Sequence[tuple[str | int, str]]  # each value with its label


@dataclass(frozen=True)
class Blank:
    """One thing to be filled in."""

    name: str
    label: str
    choices: Choices = ()  # none: free text
    value: str | int = ""
    longest: int = 10_000
    lines: int = 1


@dataclass(frozen=True)
class Button:
    command: Command
    label: str = ""  # empty: the command's phrase
    short: str = ""  # shown in its place where a heading says the rest
    lasting: bool = False  # means the same whatever has happened since the page was drawn
    confirm: str = ""  # what the page asks first


@dataclass(frozen=True)
class Buttons:
    buttons: Sequence[Button]
    title: str = ""
    minor: bool = False


@dataclass(frozen=True)
class TimerButtons:
    """Drawn beside the face of the timer that has this id."""

    timer: int
    title: str
    buttons: Sequence[Button]


@dataclass(frozen=True)
class Listed:
    title: str
    detail: str
    buttons: Sequence[Button]


@dataclass(frozen=True)
class Listing:
    rows: Sequence[Listed]


@dataclass(frozen=True)
class CommandForm:
    """Each blank fills the slot of its name."""

    label: str
    command: Command
    blanks: Sequence[Blank]
    lasting: bool = False


@dataclass(frozen=True)
class SettingChoice:
    label: str
    choices: Choices
    names: Sequence[str]  # the settings that it changes, such as "speaking.volume"


Control = Buttons | TimerButtons | Listing | CommandForm | SettingChoice

# "now": wanted at this moment. "more": one tap further. "setup": the device's tab.
# "dock": at the foot of every tab, where it moves nothing as it comes and goes.
Place = Literal["now", "more", "setup", "dock"]


@dataclass(frozen=True)
class Panel:
    """Panels of one place and title are drawn together."""

    place: Place
    title: str
    controls: Sequence[Control]
