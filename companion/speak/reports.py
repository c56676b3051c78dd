"""What the narrator tells the main loop."""

from dataclasses import dataclass, field

from companion.readings.reading import Reading


@dataclass(frozen=True)
class Said:
    """A whole reply, or one sentence of a reading, has begun. The text is as it was written."""

    text: str
    reading_id: str | None = None
    private: bool = False
    phrases: tuple[str, ...] = field(default=(), compare=False)  # as it is cut for the voice


@dataclass(frozen=True)
class Sounding:
    """These words are now leaving the speaker, so the microphone is about to hear them."""

    text: str


@dataclass(frozen=True)
class Rang:
    """One stroke of a reading's bell."""


@dataclass(frozen=True)
class Finished:
    """A reading has come to its end, also by being skipped or by its way back."""

    reading: Reading


@dataclass(frozen=True)
class Marked:
    token: object


@dataclass(frozen=True)
class Fault:
    message: str


Report = Said | Sounding | Rang | Finished | Marked | Fault
