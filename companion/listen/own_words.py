"""Writes down what is meant for the companion but is none of its phrases. Other talk is never written."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rapidfuzz import fuzz

from companion.listen.check import Check
from companion.listen.grammar import Phrase
from companion.listen.judge import Case, Judge, Kind
from companion.listen.moment import Moment
from companion.listen.recogniser import Hypothesis
from companion.listen.secrecy import WISHES, with_lost_wish
from companion.listen.sound import frames, seconds
from companion.listen.tuning import TUNING
from companion.listen.vocabulary import letters_of

_LONGEST, _LONGEST_ANSWER = frames(9), frames(3)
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
    def __init__(self, judge: Judge, writers: list[Check]) -> None:
        """The last of the `writers` is the best, and the first the quickest."""
        self._judge, self._writers = judge, writers
        self._requests: list[Request] = []

    def forget(self, before: float = float("inf")) -> None:
        self._requests = [each for each in self._requests if each.start + TUNING.lead >= before]

    def begin(self, start: int, *, addressed: bool) -> None:
        """Someone speaks with the Talk button down, or perhaps to answer a question."""
        if not any(each.addressed for each in self._requests):
            self._requests = [Request(start, addressed=addressed)]

    def woken(self, wake: Hypothesis, now: Moment) -> None:
        """It must be at or near the start of a voice."""
        ear, start = now.ear, frames(wake.start)
        voice = ear.levels(start, frames(wake.end) + 1).max()
        low = ear.levels(start - TUNING.run_up, start) < voice - TUNING.lull_depth
        lull = "".join(map(str, low.astype(int))).rfind("1" * TUNING.lull)
        if start < TUNING.lead or lull >= 0:
            began = min(start - len(low) + lull + TUNING.lull, start - 2)
            led = now.sounds(began, start - 1) > TUNING.something_said
            start = max((began if led else start) - TUNING.lead, 0)
            self._requests.append(Request(start, wake, led=led))

    def hear(self, now: Moment, patient: Callable[[], bool]) -> Hypothesis | None:
        """For when no command is on its way. Gives a request once it is over and written down."""
        for request in sorted(self._requests, key=lambda each: not each.addressed):
            if self._is_over(request, now, patient):
                self.forget(request.end)
                if request.text:
                    times = seconds(request.start), seconds(request.end)
                    text = with_lost_wish(request.text, now.spotter.misfits(*times))
                    return Hypothesis(Phrase(None, request.addressed, text=text), *times)
            if request.addressed and request in self._requests:
                break
        return None

    def _is_over(self, request: Request, now: Moment, patient: Callable[[], bool]) -> bool:
        ear, wake = now.ear, request.wake
        words_from = frames(wake.end) if wake else request.start
        if ear.now - request.start > (_LONGEST if request.addressed else _LONGEST_ANSWER):
            end, quiet = ear.now, TUNING.hesitation
            if not request.addressed:
                return self._dropped(request)
        elif not ear.talking:
            end, quiet = ear.last_speech + TUNING.lead, ear.now - ear.last_speech
        elif request.addressed and not ear.too_soon_to_tell:
            last = max(ear.syllables(request.start), default=0)
            last += TUNING.hesitation * now.more_follows(last, ear.now)
            if not words_from + TUNING.shortest_request < last <= now.spotted - TUNING.sentence_end:
                return False
            end, quiet = last + TUNING.onset + TUNING.lead, TUNING.hesitation  # others talk on
        else:
            return False
        if wake and not request.margin:
            request.margin = self._judge.weigh(wake, now, Case(Kind.WAKE)).margin
            if request.margin <= 0:
                return self._dropped(request)
        if end == request.end or self._write(request, words_from, end, now):
            whole = re.search(r"[?!]$|(?<!\.)\.$", request.text) and not patient()
            enough = TUNING.sentence_end if request.addressed else TUNING.after_answer
            return quiet >= (enough if whole else TUNING.hesitation)
        return self._dropped(request) if quiet > TUNING.after_wake or ear.talking else False

    def _write(self, request: Request, words_from: int, end: int, now: Moment) -> bool:
        """False while nothing has followed the wake word."""
        if now.sounds(words_from + TUNING.syllable, end) < TUNING.something_said:
            return False
        writer, sound = self._writers[0 if now.hurried else -1], now.ear.sound(request.start, end)
        text = writer.write(sound, now.choices.prompt, now.expectation.names, WISHES * request.addressed)
        parts = round_wake_word(text, now.choices.grammar.wake_word)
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
    return (
        (" ".join(words[:-first]), " ".join(words[-last:])) if likeness >= TUNING.like_the_wake_word else None
    )


def is_talked_of(before: str) -> bool:
    """As in "my companion draws his pistol", and unlike "hey companion"."""
    return before[-1:].isalpha() and not _CALLING.fullmatch(before.split()[-1].lower())
