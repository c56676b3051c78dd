"""Readings laid out as steps: words to speak, silences and bells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.readings.delivery.sentences import (
    breaths,
    last_mark,
    pieces,
    sentences,
    slow_parts,
    words_of,
)
from companion.readings.marks import Sound
from companion.readings.reading import Kind, Passage, Reading

Style = Kind | Literal["reply"]

SETTLING_SECONDS = 8.0
ANSWER_SECONDS = 6.0
BELL_SECONDS = 5.0
NO_BELL_IN_THE_LAST = 15.0  # seconds, but for the closing one
SOUND_FADE_SECONDS = 3.0
_PHRASE_SECONDS = 0.45  # that a phrase takes on top of its characters
# For a meditation that has no way back of its own.
WAY_BACK = (
    Passage(("Let that go now, and come back to your breathing.",), silence=4),
    Passage(("Feel the floor beneath you, and notice the sounds of this room.",), silence=4),
    Passage(("Move your hands a little. When you are ready, open your eyes.",)),
)


@dataclass(frozen=True)
class Delivery:
    character: float  # seconds, in the default voice; `benchmarks.narration lengths` fits them
    speed: float  # of the voice itself
    clause: float  # seconds of breath after each
    sentence: float
    passage: float


DELIVERY: dict[Style, Delivery] = {
    "reply": Delivery(0.053, 0.92, 0.15, 0.35, 0.35),
    "prose": Delivery(0.057, 0.86, 0.25, 0.6, 0.9),
    "fact": Delivery(0.057, 0.86, 0.25, 0.6, 0.9),
    "poem": Delivery(0.057, 0.79, 0.45, 0.8, 1.6),
    "meditation": Delivery(0.064, 0.68, 0.75, 1.6, 2.6),
}


@dataclass(frozen=True)
class Position:
    """A line of a reading, counted from 0."""

    passage: int
    line: int


@dataclass(frozen=True)
class Phrase:
    """Words that are synthesised in one go."""

    text: str
    style: Style
    private: bool = False  # never written to disk
    kokoro: bool = False  # its whole reading has been rendered in Kokoro's voice


@dataclass(frozen=True)
class Speech:
    phrase: Phrase
    opens: str = ""  # the sentence or reply that starts here
    passage: int | None = None
    lines: tuple[int, ...] = ()  # the line of each word

    def position(self, progress: float) -> Position | None:
        if self.passage is None:
            return None
        return Position(self.passage, self.lines[min(int(progress * len(self.lines)), len(self.lines) - 1)])


@dataclass(frozen=True)
class Silence:
    seconds: float
    kind: Literal["timed", "breath", "within"] = "timed"  # breaths follow the pace; "within" is mid-sentence
    fixed: bool | None = field(default=None, compare=False)  # as in a Passage


@dataclass(frozen=True)
class Bell:
    """One stroke."""


Step = Speech | Silence | Bell | Sound


def reading_steps(reading: Reading, passages: range | None = None) -> list[Step]:
    whole = range(len(reading.passages))
    chosen = whole if passages is None else whole[max(passages.start, 0) : max(passages.stop, 0)]
    if not chosen:
        return []
    meditation, plan = reading.kind == "meditation", reading.plan
    heading = _heading(reading) if chosen[0] == 0 else ""
    title = passage_steps(Passage((heading,)), reading.kind, None, asks=False) if heading else []
    body = [step for n in chosen for step in passage_steps(reading.passages[n], reading.kind, n, meditation)]
    if plan.sound is not None:
        body = [step for step in body if not isinstance(step, Sound)]
    # A script that rings its own bells gets no others, unless the teacher asks for them.
    usual = int(reading.bells and Bell() not in body)
    words = [at for at, step in enumerate(body) if isinstance(step, Speech)] or [0]
    if meditation and chosen[-1] == whole[-1]:
        body[words[-1] :] = _closed(body[words[-1] :], plan.closing_bells, usual)
    if meditation and chosen[0] == 0:
        if plan.opening_bells is not None:
            body[: words[0]] = [step for step in body[: words[0]] if step != Bell()]
        settling = Silence(SETTLING_SECONDS if plan.settle is None else plan.settle, fixed=True)
        title[-1:] = [settling, *[Bell()] * (usual if plan.opening_bells is None else plan.opening_bells)]
    return _faded_out([*([] if plan.sound is None else [Sound(plan.sound)]), *title, *body], reading)


def _closed(ending: list[Step], strokes: int | None, usual: int) -> list[Step]:
    if strokes is None:
        return [*ending, *[Bell()] * usual]
    return [*(step for step in ending if step != Bell()), *[Bell()] * strokes]


def _faded_out(steps: list[Step], reading: Reading) -> list[Step]:
    """A reading's own sound ends with it, under its last bell if it has one."""
    if not (
        reading.plan.sound or (reading.plan.sound is None and any(each.sound for each in reading.passages))
    ):
        return steps
    if steps[-1] == Bell():
        return [*steps[:-1], Sound(""), Bell()]
    return [*steps, Sound(""), Silence(SOUND_FADE_SECONDS, fixed=True)]


def way_back_steps(reading: Reading | None) -> list[Step]:
    steps: list[Step] = [Silence(1.5)]
    for passage in (reading.way_back if reading else ()) or WAY_BACK:
        steps += passage_steps(passage, "meditation", None, asks=True)
    if reading is None:
        return [*steps, Bell()]
    return _faded_out(
        _closed(steps, reading.plan.closing_bells, reading.bells and Bell() not in steps), reading
    )


def reading_phrases(reading: Reading) -> list[Phrase]:
    """All that may be spoken in the reading's own voice."""
    way_back = way_back_steps(reading) if reading.kind == "meditation" else []
    return list(dict.fromkeys(phrases_in(reading_steps(reading) + way_back)))


def in_kokoro(steps: list[Step]) -> list[Step]:
    return [replace(s, phrase=replace(s.phrase, kokoro=True)) if isinstance(s, Speech) else s for s in steps]


def phrases_in(steps: Iterable[Step]) -> Iterator[Phrase]:
    return (step.phrase for step in steps if isinstance(step, Speech))


def estimated_seconds(phrase: Phrase) -> float:
    """A figure takes about as long to say as five letters."""
    characters = len(phrase.text) + 4 * sum(map(str.isdigit, phrase.text))
    return _PHRASE_SECONDS + characters * DELIVERY[phrase.style].character


def _heading(reading: Reading) -> str:
    title = reading.title.strip()
    if reading.kind == "poem" and reading.author:
        title = f"{title}, by {reading.author}" if title else f"By {reading.author}"
    return title if not title or last_mark(title) in (".", "!", "?") else f"{title}."


def passage_steps(passage: Passage, kind: Kind, number: int | None, asks: bool) -> list[Step]:
    delivery = DELIVERY[kind]
    words = [word for line in passage.lines for word in words_of(line)]
    lines = [index for index, line in enumerate(passage.lines) for _ in words_of(line)]
    steps: list[Step] = []
    for sentence in sentences(words):
        written = " ".join(words[sentence.start : sentence.stop])
        held = None
        for part, held in slow_parts(words, sentence) if kind == "meditation" else [(sentence, None)]:
            for breath in _breaths(words, part, lines, kind):
                for piece in pieces(words, breath, lines):
                    phrase = Phrase(" ".join(words[piece.start : piece.stop]), kind)
                    opens = written if piece.start == sentence.start else ""
                    steps.append(Speech(phrase, opens, number, tuple(lines[piece.start : piece.stop])))
                    steps.append(Silence(delivery.clause, "within"))
            steps[-1] = Silence(held or 0, "within")
        if asks and last_mark(written) == "?":
            steps[-1] = Silence(ANSWER_SECONDS)
        else:
            usual = delivery.sentence if sentence.stop < len(words) else delivery.passage
            steps[-1] = Silence(held) if held and held > usual else Silence(usual, "breath")
    if passage.silence and not passage.bells:
        del steps[-1:]
    steps += [] if passage.sound is None else [Sound(passage.sound)]
    steps += [Bell()] * passage.bells
    return [*steps, Silence(passage.silence, fixed=passage.fixed)] if passage.silence else steps


def _breaths(words: list[str], part: range, lines: list[int], kind: Kind) -> Iterable[range]:
    if kind != "poem":
        return breaths(words, part) if kind == "meditation" else [part]
    ends = [at for at in part[1:] if lines[at] != lines[at - 1]]
    # With no punctuation at all, as in a list, only the line ends say where to breathe.
    if all(words[at - 1][-1].isalnum() or words[at - 1][-1] == ":" for at in (*ends, part.stop)):
        return map(range, [part.start, *ends], [*ends, part.stop])
    return breaths(words, part, lines)
