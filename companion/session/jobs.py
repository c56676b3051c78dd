"""Slow work that a session hands out. `await` a job for its result, or for the error that it raised."""

import math
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from companion.engine.journal import Entry
from companion.engine.tabletop import Tabletop
from companion.errors import FileError
from companion.packs.pack import Pack
from companion.packs.phrases import Phrasebook
from companion.readings.reading import Reading
from companion.session.game import OpenGame, Texts

T = TypeVar("T")


class SaveFailed(FileError):
    """The disk would not take it. The save is as it was."""


class SaveDamaged(FileError):
    pass


class NewerSave(FileError):
    pass


class Job(Generic[T]):
    """In live play each lane is a thread, which does its jobs in order."""

    lane: ClassVar[str] = "saves"
    patience: ClassVar[float] = math.inf  # after this many seconds, awaiting it raises TimeoutError

    def __await__(self) -> Generator["Job[T]", T, T]:
        return (yield self)


@dataclass(frozen=True)
class Opened:
    game: OpenGame
    restored: str = ""  # says which save was damaged, if its backup is now in use
    lost: str = ""  # says which could not be resumed at all


@dataclass(frozen=True)
class Summary:
    number: int
    pack: str
    title: str
    started: str = ""
    moves: int = 0
    where: str = ""
    over: bool = False
    problem: str = ""


@dataclass(frozen=True)
class SaveFile:
    number: int
    pack: str
    changed: str  # the date, in words; empty if it is not known


@dataclass(frozen=True)
class Catalogue:
    """What there is to play."""

    titles: Mapping[str, str] = field(default_factory=dict)  # of the packs, by id
    saves: Sequence[SaveFile] = ()
    last_played: SaveFile | None = None


@dataclass(frozen=True, eq=False)
class AppendEntries(Job[str]):
    """The result is a notice, if the save was damaged and has been written anew."""

    game: OpenGame
    entries: Sequence[Entry]


@dataclass(frozen=True, eq=False)
class Keep(Job[str]):
    """Saves what is no move. The result is as for AppendEntries."""

    game: OpenGame
    values: Mapping[str, Any]
    patience = 0.5  # only a stop waits for it, and a disk that hangs must not keep that from being told


@dataclass(frozen=True, eq=False)
class KeepEnded(Keep):
    patience = math.inf


@dataclass(frozen=True, eq=False)
class BackUp(Job[None]):
    game: OpenGame


@dataclass(frozen=True, eq=False)
class MarkPlayed(Job[None]):
    game: OpenGame


@dataclass(frozen=True, eq=False)
class OpenPack(Job[Opened]):
    """Resumes the pack's unfinished game, or starts one."""

    name: str | Path
    new: bool = False
    seed: int | None = None
    tabletop: Tabletop | None = None  # what a new game starts with


@dataclass(frozen=True, eq=False)
class OpenSave(Job[Opened]):
    """Number 0 is the table between games."""

    number: int


@dataclass(frozen=True, eq=False)
class LookAtLastPlayed(Job[OpenGame | None]):
    """Only to be read. None if there is none, or it will not open."""


@dataclass(frozen=True, eq=False)
class DeleteSave(Job[None]):
    number: int


@dataclass(frozen=True, eq=False)
class ReadCatalogue(Job[Catalogue]):
    pass


@dataclass(frozen=True, eq=False)
class Summarise(Job[list[Summary]]):
    saves: Sequence[SaveFile]


@dataclass(frozen=True, eq=False)
class Remember(Job[None]):
    name: str
    value: Any


@dataclass(frozen=True, eq=False)
class RememberSetting(Job[None]):
    name: str
    value: Any


@dataclass(frozen=True, eq=False)
class LoadTexts(Job[Texts]):
    pack: Pack
    lane = "texts"


@dataclass(frozen=True, eq=False)
class PreviewPack(Job[OpenGame]):
    """How a new game would start. Nothing is saved."""

    pack: str
    lane = "texts"


@dataclass(frozen=True, eq=False)
class CheckName(Job[str]):
    """The result is the wake word or the command that the name sounds like, if any."""

    name: str
    wake_word: str
    phrases: Phrasebook
    lane = "timing"


@dataclass(frozen=True, eq=False)
class TimeReadings(Job[list[float]]):
    """The seconds that each takes to read."""

    readings: Sequence[Reading]
    pace: float
    lane = "timing"


@dataclass(frozen=True, eq=False)
class RenderAhead(Job[None]):
    game: OpenGame
    lane = "rendering"


@dataclass(frozen=True, eq=False)
class InvitePhone(Job[tuple[str, str]]):
    """The page's address as it is spoken, and a new code. Raises Refusal if no phone could join."""

    lane = "device"


@dataclass(frozen=True, eq=False)
class PowerOff(Job[None]):
    """In the lane of the saves, so that it comes after them."""
