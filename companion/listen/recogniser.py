"""What every recogniser is given, and what it gives back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from companion.listen.choices import Choices
from companion.listen.events import Expectation, Heard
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

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    def heard(
        self, at: float, expected: Expectation, pressed: bool = False, rivals: Sequence[Phrase] = ()
    ) -> Heard:
        phrase, others = self.phrase, tuple(rival.command for rival in rivals)
        return Heard(phrase.command, phrase.text, phrase.addressed or pressed, at, expected.serial, others)


class Recogniser(Protocol):
    """A proposer: it is given all the talk, one cut after another, and names what it noticed there."""

    def recognise(self, cut: Cut, phrases: Sequence[Phrase], choices: Choices) -> list[Hypothesis]:
        """`phrases` are those to watch for. `choices` holds all that are in force."""
