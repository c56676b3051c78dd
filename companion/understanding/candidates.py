"""What the nearest examples make of a sentence, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.engine.command import Command
from companion.understanding.filling import Filling
from companion.understanding.mentions import Mention
from companion.understanding.sentence import PLAIN


@dataclass(frozen=True)
class Candidate:
    score: float
    fillings: tuple[Filling, ...]  # the likeliest first
    harmless: bool = False  # it only asks something
    grave: bool = False
    light: bool = False


@dataclass(frozen=True)
class Request:
    intent: str
    words: str
    is_tool: bool  # to the tagger


@dataclass(frozen=True)
class Interpretation:
    candidates: tuple[Candidate, ...] = ()
    talk: float = 0  # the score for asking nothing of the game
    mood: str = PLAIN
    mentions: tuple[Mention, ...] = ()
    word_count: int = 0
    alike: tuple[tuple[str, ...], ...] = ()
    held_back: Command | None = None  # what a denial or a story was about
    otherwise: Mapping[str, str] = field(default_factory=dict)
    requests: tuple[Request, ...] = ()  # where it has several clauses, those that each ask for a change
    claims_all: bool = True  # each clause that the tagger took for a tool's is near an example too
