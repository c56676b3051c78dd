"""What is to be played and in which order, and how pausing, skipping and stopping change that."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice, takewhile

from companion.readings.delivery.steps import (
    Bell,
    Phrase,
    Position,
    Silence,
    Speech,
    Step,
    in_kokoro,
    phrases_in,
    way_back_steps,
)
from companion.readings.delivery.timetable import Timetable
from companion.readings.marks import Sound
from companion.readings.reading import Reading
from companion.speak import RATE
from companion.speak.reports import Finished, Marked, Rang, Report, Said

_BEFORE_GOING_ON = Silence(0.5)


@dataclass(eq=False)
class QueueItem:
    """A reply, a pause, a reading or a mark, and how far it has been played."""

    steps: list[Step] = field(default_factory=list)
    reading: Reading | None = None
    mark: Marked | None = None
    passing: bool = False  # a later move makes it stale
    returning: bool = False  # the steps are a meditation's way back
    index: int = 0
    played: int = 0  # frames of the current step
    position: Position | None = None
    elapsed: int = 0  # frames since its start, without those for which it was paused
    interval_bells: int = 0  # that have been rung

    @cached_property
    def timetable(self) -> Timetable:
        if self.reading is None or self.returning:
            return Timetable(self.steps, None)
        return Timetable(self.steps, self.reading.plan.length, self.reading.sections)

    @property
    def step_began(self) -> float:
        return (self.elapsed - self.played) / RATE

    def seconds_left(self, pace: float) -> float:
        return max(0, self.timetable.left(self.index, self.step_began, pace) - self.played / RATE)

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    def go_to(self, index: int) -> None:
        self.index, self.played = index, 0

    def sentence_start(self) -> int:
        """Where the sentence under way began; between sentences, the current step."""
        index = self.index
        while 0 < index < len(self.steps) and _mid_sentence(self.steps[index]):
            index -= 1
        return index

    def rewind(self) -> None:
        """Go back to the start of the sentence. A silence keeps the time that it has left."""
        if self.index < len(self.steps) and (_mid_sentence(self.step) or not isinstance(self.step, Silence)):
            self.go_to(self.sentence_start())

    def phrases(self) -> Iterator[Phrase]:
        return phrases_in(self.steps[index] for index in range(self.sentence_start(), len(self.steps)))


def _mid_sentence(step: Step) -> bool:
    if isinstance(step, Speech):
        return not step.opens
    return isinstance(step, Silence) and step.kind == "within"


class Playlist:
    def __init__(self) -> None:
        self.queue: deque[QueueItem] = deque()
        self.held: list[QueueItem] = []  # a paused reading, then all that was queued behind it
        self.reports: list[Report] = []

    @property
    def reading_entry(self) -> QueueItem | None:
        return next((entry for entry in chain(self.queue, self.held) if entry.reading), None)

    def front(self) -> QueueItem | None:
        """The entry whose step is due, once those that have ended are reported."""
        while self.queue and self.queue[0].index >= len(self.queue[0].steps):
            ended = self.queue.popleft()
            if ended.mark:
                self.reports.append(ended.mark)
            elif ended.reading:
                self.reports.append(Finished(ended.reading))
        return self.queue[0] if self.queue else None

    def announce(self, entry: QueueItem) -> None:
        """The entry's current step is starting."""
        step = entry.step
        if isinstance(step, Speech) and step.opens:
            later = (entry.steps[index] for index in range(entry.index + 1, len(entry.steps)))
            rest = takewhile(lambda each: not (isinstance(each, Speech) and each.opens), later)
            phrases = tuple(phrase.text for phrase in phrases_in((step, *rest)))
            reading_id = entry.reading.id if entry.reading else None
            self.reports.append(Said(step.opens, reading_id, step.phrase.private, phrases))
        elif isinstance(step, Bell):
            self.reports.append(Rang())
        elif isinstance(step, Sound):
            self.reports.append(Marked(step))

    def run_through(self) -> None:
        """Play everything in no time."""
        while entry := self.front():
            if not entry.played:
                self.announce(entry)
            entry.go_to(entry.index + 1)

    def upcoming(self, count: int) -> list[Phrase]:
        """The phrases to have ready, soonest first."""
        return list(islice(chain.from_iterable(e.phrases() for e in chain(self.queue, self.held)), count))

    def add(self, entry: QueueItem) -> None:
        if entry.reading:
            self._drop_held()
        self.queue.append(entry)

    def interject(self, entry: QueueItem) -> None:
        at = self._first_reading()
        if at < len(self.queue):
            self.queue[at].rewind()
            entry.steps.append(_BEFORE_GOING_ON)
        self.queue.insert(at, entry)

    def hold(self) -> bool:
        self.front()
        at = self._first_reading()
        if at == len(self.queue):
            return False
        entries = list(self.queue)
        self.queue, self.held = deque(entries[:at]), entries[at:]
        self.held[0].rewind()
        return True

    def go_on(self) -> bool:
        held, self.held = self.held, []
        self.queue.extend(held)
        return bool(held)

    def quiet(self) -> None:
        self.hold()
        self.queue = deque(entry for entry in self.queue if entry.mark)
        self.held = [entry for entry in self.held if entry.reading or entry.mark]

    def clear(self) -> None:
        self.queue = deque(entry for entry in chain(self.queue, self.held) if entry.mark)
        self.held = []

    def drop_passing(self) -> None:
        self.queue = deque(entry for entry in self.queue if not entry.passing)
        self.held = [entry for entry in self.held if not entry.passing]

    def skip(self) -> bool:
        """Leave out the rest of a reading, or of a meditation's passage, or else of the reply."""
        entry = self.reading_entry or self.front()
        if entry is None:
            return False
        self.go_on()
        meditation = entry.reading is not None and entry.reading.kind == "meditation" and not entry.returning
        landing = _next_passage(entry) if meditation else len(entry.steps)
        sounds = [step for step in entry.steps[entry.index : landing] if isinstance(step, Sound)]
        self.reports += map(Marked, sounds[-1:])
        entry.go_to(landing)
        return True

    def start_over(self) -> bool:
        entry = self.reading_entry
        if entry is None:
            return False
        entry.go_to(0)
        entry.position, entry.elapsed, entry.interval_bells = None, 0, 0
        self.go_on()
        return True

    def bring_back(self) -> bool:
        entry = self.reading_entry
        if entry is None or entry.reading is None or entry.reading.kind != "meditation":
            return False
        if not entry.returning:
            steps = way_back_steps(entry.reading)
            entry.steps = in_kokoro(steps) if any(each.kokoro for each in phrases_in(entry.steps)) else steps
            entry.returning, entry.position, entry.timetable = True, None, Timetable(entry.steps, None)
            entry.go_to(0)
        self.go_on()
        # What was to follow the meditation no longer follows from it.
        entries = list(self.queue)
        after = entries.index(entry) + 1
        self.queue = deque(entries[:after] + [later for later in entries[after:] if later.mark])
        return True

    def _first_reading(self) -> int:
        return next((at for at, entry in enumerate(self.queue) if entry.reading), len(self.queue))

    def _drop_held(self) -> None:
        self.queue.extend(entry for entry in self.held if entry.mark)
        self.held = []


def _next_passage(entry: QueueItem) -> int:
    current = entry.position.passage if entry.position else -1
    for index in range(entry.index, len(entry.steps)):
        step = entry.steps[index]
        if isinstance(step, Speech) and step.passage is not None and step.passage > current:
            return index
    return len(entry.steps) - (entry.steps[-1:] == [Bell()])
