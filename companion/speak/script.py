"""Replies and readings laid out as steps: words to speak, silences and bells."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from companion.readings.reading import Kind, Passage, Reading
from companion.speak.reports import Position
from companion.speak.sentences import (
    breaths,
    card_clauses,
    clauses,
    last_mark,
    pieces,
    sentences,
    slow_parts,
    words_of,
)

Style = Kind | Literal["reply"]

SETTLING_SECONDS = 8.0
ANSWER_SECONDS = 6.0
BELL_SECONDS = 5.0
# For a meditation that has no way back of its own.
WAY_BACK = (
    Passage(("Let that go now, and come back to your breathing.",), silence=4),
    Passage(("Feel the floor beneath you, and notice the sounds of this room.",), silence=4),
    Passage(("Move your hands a little. When you are ready, open your eyes.",)),
)


@dataclass(frozen=True)
class Delivery:
    words_a_minute: int  # with the breaths below, without the script's own silences
    speed: float  # of the voice itself
    clause: float  # seconds of breath after each
    sentence: float
    passage: float


DELIVERY: dict[Style, Delivery] = {
    "reply": Delivery(150, 0.92, 0.15, 0.35, 0.35),
    "prose": Delivery(150, 0.86, 0.25, 0.6, 0.9),
    "fact": Delivery(150, 0.86, 0.25, 0.6, 0.9),
    "poem": Delivery(130, 0.79, 0.45, 0.8, 1.6),
    "meditation": Delivery(110, 0.68, 0.75, 1.6, 2.6),
}


@dataclass(frozen=True)
class Phrase:
    """Words that are synthesised in one go."""

    text: str
    style: Style
    private: bool = False  # never written to disk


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


@dataclass(frozen=True)
class Bell:
    """One stroke."""


Step = Speech | Silence | Bell


def reply_steps(text: str, private: bool = False) -> list[Step]:
    delivery, words = DELIVERY["reply"], words_of(text)
    if words and words[-1][-1].isalnum():
        words[-1] += "."  # so a value that is rendered ahead alone also serves at the end of a reply
    steps: list[Step] = []
    for sentence in sentences(words):
        for piece in pieces(words, sentence):
            for clause in clauses(" ".join(words[piece.start : piece.stop])):
                steps.append(Speech(Phrase(clause, "reply", private), opens="" if steps else text))
                steps.append(Silence(0.05 if clause[-1].isalnum() else delivery.clause, "within"))
        steps[-1] = Silence(delivery.sentence, "breath")
    return steps


def reading_steps(reading: Reading, passages: range | None = None) -> list[Step]:
    whole = range(len(reading.passages))
    chosen = whole if passages is None else whole[max(passages.start, 0) : max(passages.stop, 0)]
    if not chosen:
        return []
    meditation = reading.kind == "meditation"
    # A script that rings its own bells gets no others.
    framing = [Bell()] if reading.bells and not any(passage.bells for passage in reading.passages) else []
    steps: list[Step] = []
    if chosen[0] == 0:
        if heading := _heading(reading):
            steps += _passage_steps(Passage((heading,)), reading.kind, None, asks=False)
        if meditation:
            steps[-1:] = [Silence(SETTLING_SECONDS), *framing]
    for number in chosen:
        steps += _passage_steps(reading.passages[number], reading.kind, number, asks=meditation)
    if meditation and chosen[-1] == whole[-1]:
        steps += framing
    return steps


def way_back_steps(reading: Reading | None) -> list[Step]:
    steps: list[Step] = [Silence(1.5)]
    for passage in (reading.way_back if reading else ()) or WAY_BACK:
        steps += _passage_steps(passage, "meditation", None, asks=True)
    return steps if steps[-1] == Bell() or (reading and not reading.bells) else [*steps, Bell()]


def phrases_ahead(replies: Iterable[str], readings: Iterable[Reading]) -> list[Phrase]:
    """All that can be rendered before it is needed, most useful first. Replies may hold {slots}."""
    steps: list[Step] = []
    for reply in replies:
        # Card names are cut out of their sentences, so the words round them are fixed text too.
        steps += reply_steps(re.sub(r"\{\w*card\w*\}", "the ace of spades", reply))
    phrases = [phrase for phrase in phrases_in(steps) if "{" not in phrase.text]
    phrases += [Phrase(clause, "reply") for clause in card_clauses()]
    phrases += phrases_in(way_back_steps(None))
    for reading in readings:
        phrases += phrases_in(reply_steps(reading.warning) + reading_steps(reading) + way_back_steps(reading))
    return list(dict.fromkeys(phrases))


def phrases_in(steps: Iterable[Step]) -> Iterator[Phrase]:
    return (step.phrase for step in steps if isinstance(step, Speech))


def spoken_seconds(reading: Reading, pace: float = 1.0) -> float:
    """About how long a reading takes, worked out without a voice."""
    steps = reading_steps(reading)
    timed = sum(step.seconds for step in steps if isinstance(step, Silence) and step.kind == "timed")
    return sum(map(estimated_seconds, phrases_in(steps))) / pace + timed + BELL_SECONDS * steps.count(Bell())


def estimated_seconds(phrase: Phrase) -> float:
    return 60 * len(phrase.text.split()) / DELIVERY[phrase.style].words_a_minute


def _heading(reading: Reading) -> str:
    title = reading.title.strip()
    if reading.kind == "poem" and reading.author:
        title = f"{title}, by {reading.author}" if title else f"By {reading.author}"
    return title if not title or last_mark(title) in (".", "!", "?") else f"{title}."


def _passage_steps(passage: Passage, kind: Kind, number: int | None, asks: bool) -> list[Step]:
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
    return [*steps, *[Bell()] * passage.bells, *([Silence(passage.silence)] if passage.silence else [])]


def _breaths(words: list[str], part: range, lines: list[int], kind: Kind) -> Iterable[range]:
    if kind != "poem":
        return breaths(words, part) if kind == "meditation" else [part]
    ends = [at for at in part[1:] if lines[at] != lines[at - 1]]
    # With no punctuation at all, as in a list, only the line ends say where to breathe.
    if all(words[at - 1][-1].isalnum() or words[at - 1][-1] == ":" for at in (*ends, part.stop)):
        return map(range, [part.start, *ends], [*ends, part.stop])
    return breaths(words, part, lines)
