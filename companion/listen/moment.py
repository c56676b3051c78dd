"""All that has been heard up to one frame."""

from typing import NamedTuple

from companion.listen.choices import Choices
from companion.listen.ctc import BLANK
from companion.listen.ear import Ear
from companion.listen.events import Expectation
from companion.listen.sound import RATE, frames, seconds
from companion.listen.spotter import Spotter
from companion.listen.tuning import TUNING


class Moment(NamedTuple):
    """Its ear and spotter are copies that hear no more, so another thread may take its time over them."""

    ear: Ear
    spotter: Spotter
    choices: Choices
    expectation: Expectation
    pressed: bool  # the Talk button
    hurried: bool  # there is no time for second opinions

    @property
    def spotted(self) -> int:
        """The frame that the spotter has reached. In talk it is up to a chunk behind the ear."""
        return frames(self.spotter.fed / RATE) if self.ear.talking else self.ear.now

    def sounds(self, start: int, end: int) -> float:
        """How much speech the spotter heard between two frames, as the misfit of silence."""
        return float(self.spotter.misfits(seconds(start), seconds(end))[:, BLANK].sum())

    def more_follows(self, frame: int, until: int) -> bool:
        """The spotter follows the nearest voice. Loudness alone misses a soft "in secret"."""
        return self.sounds(frame + TUNING.lead, min(frame + TUNING.sentence_end, until)) > TUNING.more_said
