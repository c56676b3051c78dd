"""What the user can set, as read from settings.yaml in the data folder."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

import msgspec

T = TypeVar("T")
Reader = Literal["companion", "players"]
Manner = Literal["brief", "normal", "teaching"]


def _within(name: str, value: float, lowest: float, highest: float) -> None:
    if not lowest <= value <= highest:
        raise ValueError(f"{name} must be between {lowest} and {highest}, not {value}")


@dataclass(frozen=True)
class Listening:
    mode: Literal["open", "wake", "button"] = "open"
    wake_word: str = "companion"
    sensitivity: float = 0.5
    never_bare: tuple[str, ...] = ()  # intents that need the wake word even in open mode
    check: bool = True  # off: Vosk decides alone
    second_opinion: bool = True  # Whisper base weighs doubtful commands again, unless the board is too slow
    microphone: str = ""  # part of the device's name; empty for the default

    def __post_init__(self) -> None:
        _within("sensitivity", self.sensitivity, 0, 1)
        if not re.fullmatch(r"[^\W\d_]{2,20}( [^\W\d_]{1,20}){0,2}", self.wake_word):
            raise ValueError(f"wake_word must be one to three plain words, not '{self.wake_word}'")


@dataclass(frozen=True)
class Voices:
    """A voice for each kind of text. Empty means the default voice."""

    reply: str = ""
    prose: str = ""
    poem: str = ""
    meditation: str = ""


@dataclass(frozen=True)
class Speaking:
    engine: Literal["piper", "pyttsx3"] = "piper"
    voices: Voices = field(default_factory=Voices)
    volume: int = 7
    pace: float = 1.0  # scales the speed of readings
    cache_megabytes: int = 500
    speaker: str = ""  # part of the device's name; empty for the default
    speaker_rate: int = 0  # hertz; 0 lets the companion choose

    def __post_init__(self) -> None:
        _within("volume", self.volume, 1, 10)
        _within("pace", self.pace, 0.7, 1.4)
        _within("cache_megabytes", self.cache_megabytes, 10, 100_000)
        if self.speaker_rate:
            _within("speaker_rate", self.speaker_rate, 8_000, 192_000)


@dataclass(frozen=True)
class Signalling:
    profile: str = "breadboard"  # a name in hardware/, or a path
    quiet: bool = False  # timers use lamps only
    gpio_chip: int | None = None


@dataclass(frozen=True)
class Page:
    enabled: bool = True
    host: str = "127.0.0.1"
    port: int = 8750

    def __post_init__(self) -> None:
        _within("port", self.port, 0, 65535)


@dataclass(frozen=True)
class Readers:
    """Who reads each kind of text when the running order reaches it."""

    facts: Reader = "companion"
    poems: Reader = "companion"
    meditations: Reader = "companion"


@dataclass(frozen=True)
class Settings:
    format: Literal[1] = 1
    replies: Manner = "normal"
    listening: Listening = field(default_factory=Listening)
    speaking: Speaking = field(default_factory=Speaking)
    signals: Signalling = field(default_factory=Signalling)
    page: Page = field(default_factory=Page)
    readers: Readers = field(default_factory=Readers)
    # By game, then by rule. Each game checks its own.
    house_rules: dict[str, dict[str, str]] = field(default_factory=dict)


def with_setting(section: T, name: str, value: Any) -> T:
    """With a setting named like "speaking.volume" changed. Raises ValueError if the value will not do."""
    first, _, rest = name.partition(".")
    try:
        inner = with_setting(getattr(section, first), rest, value) if rest else value
        return msgspec.convert(msgspec.to_builtins(replace(section, **{first: inner})), type(section))  # type: ignore[type-var]
    except (msgspec.ValidationError, AttributeError, TypeError) as error:
        raise ValueError(f"{name} cannot be {value}") from error
