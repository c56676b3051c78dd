"""Writes down what is meant for the companion but is none of its phrases. Other talk is never written."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from companion.listen.check import Check
from companion.listen.choices import Choices
from companion.listen.ctc import BLANK
from companion.listen.ear import DIP, LEAD, SENTENCE_END, Ear, frames, seconds
from companion.listen.judge import Judge
from companion.listen.recogniser import Hypothesis
from companion.listen.spotter import FRAME_SECONDS, Spotter
from companion.listen.tuning import TUNING
from companion.listen.vocabulary import letters_of

_QUIET_AFTER_ANSWER = frames(0.45)
_HESITATION = frames(1.0)  # after words that are not yet one
_WAIT_AFTER_WAKE = frames(2.5)
_LONGEST, _LONGEST_ANSWER = frames(9), frames(3)
_SHORTEST = frames(0.5)  # after the wake word, before the sentence can end amid other talk
_QUIET_BEFORE, _BELOW_THE_VOICE = frames(0.13), 8  # decibels
_LIKE_THE_WAKE_WORD = 55  # per cent of its letters
_RUN_UP = frames(0.6)
_CALLING = re.compile("[aou]h|alright|and|er|hello|hey|hi|now|ok(ay)?|please|right|so|sorry|um|well|yeah|yes")


@dataclass(eq=False)
class Request:
    start: int
    wake: Hypothesis | None = None
    addressed: bool = True
    led: bool = False  # some word came just before the wake word
    margin: float = 0.0  # of the wake word, once the judge has weighed it
    text: str = ""
    end: int = 0  # of the sound that the text is of


class OwnWords:
    def __init__(self, ear: Ear, spotter: Spotter, judge: Judge, writers: list[Check]) -> None:
        """The last of the `writers` is the best, and the first the quickest."""
        self._ear, self._spotter, self._judge, self.writers = ear, spotter, judge, writers
        self._requests: list[Request] = []
        self.names: tuple[str, ...] = ()

    def forget(self, before: float = float("inf")) -> None:
        self._requests = [each for each in self._requests if each.start + LEAD >= before]

    def begin(self, start: int, *, addressed: bool) -> None:
        """Someone speaks with the Talk button down, or perhaps to answer a question."""
        if not any(each.addressed for each in self._requests):
            self._requests = [Request(start, addressed=addressed)]

    def woken(self, wake: Hypothesis) -> None:
        """It must be at or near the start of a voice."""
        ear, start = self._ear, frames(wake.start)
        voice = ear.levels(start, frames(wake.end) + 1).max()
        low = ear.levels(start - _RUN_UP, start) < voice - _BELOW_THE_VOICE
        lull = "".join(map(str, low.astype(int))).rfind("1" * _QUIET_BEFORE)
        if start < LEAD or lull >= 0:
            began = min(start - len(low) + lull + _QUIET_BEFORE, start - 2)
            led = self._spotter.misfits(seconds(began), wake.start - FRAME_SECONDS)[:, BLANK].sum() > 1
            self._requests.append(Request(max((began if led else start) - LEAD, 0), wake, led=bool(led)))

    def hear(self, choices: Choices, *, patient: bool) -> Request | None:
        """For when no command is on its way. Gives a request once it is over and written down."""
        for request in sorted(self._requests, key=lambda each: not each.addressed):
            if self._is_over(request, choices, patient):
                self.forget(request.end)
                if request.text:
                    return request
            if request.addressed and request in self._requests:
                break
        return None

    def _is_over(self, request: Request, choices: Choices, patient: bool) -> bool:
        ear, wake = self._ear, request.wake
        words_from = frames(wake.end) if wake else request.start
        if ear.now - request.start > (_LONGEST if request.addressed else _LONGEST_ANSWER):
            end, quiet = ear.now, _HESITATION
            if not request.addressed:
                return self._dropped(request)
        elif not ear.talking:
            end, quiet = ear.last_speech + LEAD, ear.now - ear.last_speech
        elif request.addressed and not ear.too_soon_to_tell:
            last = max(ear.syllables(request.start), default=0)
            if not words_from + _SHORTEST < last <= ear.now - SENTENCE_END:
                return False
            end, quiet = last + DIP + LEAD, _HESITATION  # others talk on
        else:
            return False
        if wake and not request.margin:
            request.margin = self._judge.anywhere(wake, choices).margin
            if request.margin <= 0:
                return self._dropped(request)
        if end == request.end or self._write(request, words_from, end, choices):
            whole = request.text.endswith((".", "?", "!")) and not request.text.endswith("..") and not patient
            enough = SENTENCE_END if request.addressed else _QUIET_AFTER_ANSWER
            return quiet >= (enough if whole else _HESITATION)
        return self._dropped(request) if quiet > _WAIT_AFTER_WAKE or ear.talking else False

    def _write(self, request: Request, words_from: int, end: int, choices: Choices) -> bool:
        """False while nothing has followed the wake word."""
        if (
            self._spotter.misfits(seconds(words_from + 3), seconds(end))[:, BLANK].sum() < 1
            or not self.writers
        ):
            return False
        writer = self.writers[0 if self._judge.hurried or not request.addressed else -1]
        text = writer.write(self._ear.sound(request.start, end), choices.prompt, self.names)
        parts = round_wake_word(text, choices.grammar.wake_word)
        before, after = parts or ("", text)
        imagined = request.wake and not parts and request.margin < TUNING.sure_wake
        request.text, request.end = "" if imagined or (request.led and is_talked_of(before)) else after, end
        return True

    def _dropped(self, request: Request) -> bool:
        self._requests = [each for each in self._requests if each is not request]
        return False


def round_wake_word(text: str, wake_word: str) -> tuple[str, str] | None:
    """What comes before it and what after, however Whisper spelt it. None if nothing is like it."""
    words, wanted, size = text.split(), letters_of(wake_word), len(wake_word.split())
    spans = [(first, last) for first in range(3) for last in range(first + 1, first + size + 2)]
    likeness, first, last = max(
        (fuzz.ratio(letters_of("".join(words[first:last])), wanted), -first, -last) for first, last in spans
    )
    return (" ".join(words[:-first]), " ".join(words[-last:])) if likeness >= _LIKE_THE_WAKE_WORD else None


def is_talked_of(before: str) -> bool:
    """As in "my companion draws his pistol", and unlike "hey companion"."""
    return before[-1:].isalpha() and not _CALLING.fullmatch(before.split()[-1].lower())
