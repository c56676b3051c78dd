"""What the listener is told, and what it tells."""

from dataclasses import dataclass

from companion.engine.command import Command
from companion.packs.phrases import Phrasebook


@dataclass(frozen=True)
class Expectation:
    """What counts now, by intent. Phrases marked `anywhere` always do."""

    phrases: Phrasebook
    bare: frozenset[str]
    addressed: frozenset[str]
    dictating: bool = False
    serial: int = 0
    dialogue: bool = False  # whether phrases marked `dialogue` count bare
    answers: frozenset[str] = frozenset()  # intents whose `answer` phrases count; bare ones must be in `bare`
    question_open: bool = False  # so a short utterance on its own is written down, in case it answers
    names: tuple[str, ...] = ()  # of what is at the table; they are favoured in what is written down

    @classmethod
    def everything(cls, phrases: Phrasebook) -> "Expectation":
        """Every command, bare or addressed, and no answer."""
        intents = frozenset(phrases.intents.intents)
        return cls(phrases, intents, intents, dialogue=True)


@dataclass(frozen=True)
class Heard:
    command: Command
    text: str  # the phrase as the pack spells it, never the talk around it
    addressed: bool
    at: float  # seconds of audio consumed
    serial: int = 0
    rivals: tuple[Command, ...] = ()  # so close that it is better to ask


@dataclass(frozen=True)
class Puzzled:
    """Meant for us, or perhaps an answer, and none of the phrases."""

    at: float
    text: str = ""  # the words as Whisper wrote them, without the wake word
    addressed: bool = True
    serial: int = 0


@dataclass(frozen=True)
class Dictated:
    text: str
    at: float


Result = Heard | Puzzled | Dictated
