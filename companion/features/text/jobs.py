"""The slow parts of understanding, which are done off the loop."""

from dataclasses import dataclass
from typing import ClassVar

from companion.packs.pack import Pack
from companion.packs.phrases import Phrasebook
from companion.session.jobs import Job
from companion.understanding.candidates import Interpretation
from companion.understanding.sentence import Known, Sentence


@dataclass(frozen=True, eq=False)
class Tag(Job[Sentence]):
    lane: ClassVar[str] = "tagging"  # so that the tools do not wait while a pack is learnt
    patience: ClassVar[float] = 10
    text: str
    known: Known


@dataclass(frozen=True, eq=False)
class Interpret(Job[Interpretation]):
    lane: ClassVar[str] = "understanding"
    # Requests wait behind it, and a new pack's examples may take a small board a minute.
    patience: ClassVar[float] = 4
    pack: Pack
    phrases: Phrasebook
    sentence: Sentence


@dataclass(frozen=True, eq=False)
class PrepareToInterpret(Job[None]):
    lane: ClassVar[str] = Interpret.lane
    pack: Pack
