"""What every recogniser is given, and what it gives back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from companion.listen.choices import Choices
from companion.listen.grammar import Phrase
from companion.listen.sound import RATE, Samples


class Cut(NamedTuple):
    """A stretch of the microphone's sound. All times are seconds since listening began."""

    sound: Samples
    start: float
    paused: bool = False  # nobody is speaking as it ends

    @property
    def end(self) -> float:
        return self.start + len(self.sound) / RATE


class Hypothesis(NamedTuple):
    """That a phrase was said. The measures are in nats, and lower is likelier; what is not measured is 0."""

    phrase: Phrase
    start: float
    end: float
    misfit: float = 0.0  # how much likelier the recogniser finds its own free choice
    worst: float = 0.0  # the most of that in one place
    cost: float = 0.0  # the negative log probability
    prior: float = 0.0  # the cost with no sound at all, from a model's taste in English
    ending: float = 0.0  # the cost of the sentence ending here
    wake: float = 0.0  # the part of the misfit that falls on the wake word


class Recogniser(Protocol):
    """A proposer is given all the talk, one cut after another, and names what it noticed there.

    A check is given one cut at a time, and gives a hypothesis for each of the phrases, in order.
    """

    def recognise(self, cut: Cut, phrases: Sequence[Phrase], choices: Choices) -> list[Hypothesis]:
        """`phrases` are those asked about. `choices` holds all that are in force."""
