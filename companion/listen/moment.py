"""All that has been heard up to one frame."""

from typing import NamedTuple

from companion.listen.choices import Choices
from companion.listen.ear import Ear
from companion.listen.events import Expectation
from companion.listen.spotter import Spotter


class Moment(NamedTuple):
    """Its ear and spotter are copies that hear no more, so another thread may take its time over them."""

    ear: Ear
    spotter: Spotter
    choices: Choices
    expectation: Expectation
    pressed: bool  # the Talk button
    hurried: bool  # there is no time for second opinions
