"""Hands the talk to the recognisers that are always on, a chunk at a time."""

from companion.errors import CompanionError
from companion.listen.choices import Choices
from companion.listen.ear import Ear
from companion.listen.models import vosk_folder
from companion.listen.recogniser import Hypothesis, Recogniser
from companion.listen.spotter import Spotter
from companion.listen.tuning import TUNING
from companion.listen.vosk_proposer import Vosk


class Proposers:
    def __init__(self, ear: Ear, spotter: Spotter | None) -> None:
        self._ear, self._spotter = ear, spotter
        self._all: list[Recogniser] = [each for each in (spotter, _vosk(required=not spotter)) if each]
        self._fed = 0  # they have had the sound before this frame

    def propose(self, choices: Choices, *, hurried: bool) -> list[Hypothesis]:
        """Nothing until there is a whole chunk, or a pause."""
        ear = self._ear
        if ear.now - ear.last_voice > TUNING.pause:
            return []
        if ear.voices_since - self._fed > TUNING.bridged or ear.now - self._fed > 4 * TUNING.chunk:
            self._fed = max(ear.voices_since - 2 * TUNING.lead, ear.now - 2 * TUNING.chunk)
        if ear.now - self._fed < TUNING.chunk and not ear.paused:
            return []
        cut, self._fed = ear.cut(self._fed, ear.now), ear.now
        found = self._all[0].recognise(cut, choices.watched, choices)
        if self._spotter and not hurried:
            for other in self._all[1:]:
                found += map(self._spotter.placed, other.recognise(cut, choices.watched, choices))
        return found


def _vosk(*, required: bool) -> Vosk | None:
    """With the check on, hearing goes on without a Vosk model that is missing or damaged."""
    folder = vosk_folder()
    if not folder and required:
        raise CompanionError("with listening.check off, hearing needs Vosk's model; run `companion setup`")
    try:
        return Vosk(folder) if folder else None
    except CompanionError:
        if required:
            raise
        return None
