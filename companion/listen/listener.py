"""Microphone samples in, commands out. The same samples always give the same commands."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from companion.errors import CompanionError
from companion.listen.check import Check, second_check
from companion.listen.choices import Choices, choices_for, counts
from companion.listen.commands import PAUSE_BEFORE, Commands
from companion.listen.dictation import Dictation
from companion.listen.ear import FRAME, LEAD, PAUSE, Ear, Mark, frames, seconds
from companion.listen.echo import Echo
from companion.listen.events import Dictated, Expectation, Heard, Puzzled, Result
from companion.listen.grammar import Phrase
from companion.listen.judge import Judge
from companion.listen.models import vosk_folder, whisper_folder
from companion.listen.neighbours import lexicon_in
from companion.listen.own_words import OwnWords
from companion.listen.recogniser import Hypothesis, Recogniser
from companion.listen.sound import RATE, Samples, silence
from companion.listen.spotter import Spotter
from companion.listen.vocabulary import letters_of
from companion.listen.vosk_proposer import Vosk
from companion.settings import Listening

_CHUNK = frames(0.48)  # how much talk the proposers are given at a time
_BRIDGED = frames(1.0)  # a shorter silence is given to them too, so that they keep their context
# Seconds behind the microphone at which work is shed.
_NO_SECOND_OPINIONS, _ONLY_SAFETY, _SKIP_AHEAD = 0.15, 1.5, 8.0
_SLOW_CHECK = 0.09  # seconds; on such a board a second opinion would hold up the safety phrase
_AFTER_BUTTON = frames(2.5)  # a tap, and then the command
# How like our voice a sound must be, or how much the canceller must have taken off it, to be ours.
_OURS_IF_SAID, _OURS_OTHERWISE = (0.6, 9.0), (0.72, 20.0)


class Listener:
    def __init__(self, settings: Listening) -> None:
        self.behind = 0.0  # a live caller sets this before it feeds
        self._slow_board = False
        self._settings = settings
        self._ear, self._echo = Ear(), Echo()
        vosk = _vosk(required=not settings.check)
        self.checked = Checked(self._ear, settings) if settings.check else None
        spotter = self.checked.spotter if self.checked else None
        self._proposers: list[Recogniser] = [each for each in (spotter, vosk) if each]
        self._expectation: Expectation | None = None
        self._unframed = np.zeros((2, 0), np.float32)
        self._results: list[Result] = []
        self._said: deque[str] = deque(maxlen=3)
        self._pressed_until = -1.0
        self._fed = 0  # the proposers have had the sound before this frame
        self._used = 0.0  # the sound before this second has given its command

    @property
    def echo_delay(self) -> float | None:
        """Seconds from the speaker to the microphone, once our voice has been heard in it."""
        return self._echo.delay

    def suit_the_board(self, clock: Callable[[], float] = time.monotonic) -> None:
        """For a live caller. On a slow board, work is shed before there is a backlog."""
        if not self.checked:
            return
        seconds_taken = []
        for sound in np.random.default_rng(0).normal(size=(3, RATE)).astype(np.float32):
            began = clock()
            self.checked.checks[0].encode(sound)
            seconds_taken.append(clock() - began)
        self._slow_board = min(seconds_taken) > _SLOW_CHECK

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation
        if self.checked:
            self.checked.own_words.names = expectation.names
            self._choices(expectation).prepare()

    def saying(self, text: str) -> None:
        self._said.append(letters_of(text))

    def talk_button(self, pressed: bool) -> None:
        ear = self._ear
        self._pressed_until = np.inf if pressed else min(self._pressed_until, ear.now + _AFTER_BUTTON)
        if pressed and self.checked and ear.talking:
            # It may go down a moment into the command, or in the midst of other talk.
            self.checked.forget()
            self.checked.begin(ear.began if ear.now - ear.began < frames(0.6) else ear.now, pressed=True)

    def gap(self) -> None:
        """Some sound was lost, so what seems to be one utterance may be the ends of two."""
        if self.checked:
            self.checked.forget()

    def feed(self, microphone: Samples, played: Samples | None = None) -> list[Result]:
        both = np.zeros((2, len(microphone)), np.float32)
        both[0] = microphone
        if played is not None:
            both[1, : len(played)] = played[: len(microphone)]
        both = np.concatenate([self._unframed, np.clip(np.nan_to_num(both), -4, 4)], axis=1)
        whole = both.shape[1] // FRAME * FRAME
        self._unframed = both[:, whole:]
        for start in range(0, whole, FRAME):
            cleaned = self._echo.cancel(*both[:, start : start + FRAME])
            self._hear(self._ear.hear(cleaned, self._echo.residue))
        results, self._results = self._results, []
        return results

    def finish(self) -> list[Result]:
        """The sound has ended: decide what is still open."""
        end = seconds(self._ear.now) + self._unframed.shape[1] / RATE
        return [replace(result, at=end) for result in self.feed(silence(1.3))]

    def _choices(self, expectation: Expectation) -> Choices:
        return choices_for(
            expectation.phrases, self._settings.wake_word, expectation.answers, self._settings.check
        )

    def _hear(self, mark: Mark | None) -> None:
        expectation = self._expectation
        if not expectation or self.behind > _SKIP_AHEAD:
            return
        choices = self._choices(expectation)
        proposals = self._propose(mark, choices)
        if parts := self.checked:
            parts.judge.hurried = self._slow_board or self.behind > _NO_SECOND_OPINIONS
            self._check_anywhere(parts, proposals or [], choices, expectation)
            if self.behind <= _ONLY_SAFETY:
                self._follow_commands(parts, mark, proposals, choices, expectation)
                self._take_dictation(parts, expectation)
        else:
            self._take_on_trust(proposals or [], expectation)

    def _propose(self, mark: Mark | None, choices: Choices) -> list[Hypothesis] | None:
        """None unless it is time for the proposers to hear some more."""
        ear = self._ear
        quiet = ear.now - ear.last_voice
        if quiet > PAUSE:
            return None
        if ear.voices_since - self._fed > _BRIDGED or ear.now - self._fed > 4 * _BRIDGED:
            self._fed = max(ear.voices_since - 2 * LEAD, ear.now - _BRIDGED)
        if not (ear.now - self._fed >= _CHUNK or quiet == PAUSE or mark):
            return None
        if mark is Mark.BEGAN and ear.now - self._fed < _CHUNK:
            return None
        cut, self._fed = ear.cut(self._fed, ear.now), ear.now
        proposers = self._proposers[:1] if self.behind > _NO_SECOND_OPINIONS else self._proposers
        return [each for proposer in proposers for each in proposer.recognise(cut, choices.watched, choices)]

    def _take_on_trust(self, proposals: list[Hypothesis], expectation: Expectation) -> None:
        """With the check off, Vosk decides alone."""
        ear = self._ear
        pressed = ear.began < self._pressed_until
        for said in proposals:
            phrase = said.phrase
            alone = (
                not ear.talking
                and ear.pause_before >= PAUSE_BEFORE
                and frames(said.start) < ear.began + 2 * LEAD
                and "addressed" not in (phrase.group.flags if phrase.group else ())
            )
            unprompted = self._settings.mode != "button" and (phrase.addressed or alone)
            allowed = phrase.anywhere or pressed or unprompted
            if allowed and counts(phrase, expectation, pressed=pressed) and self._is_fresh(said):
                self._accept(said, expectation, pressed=pressed and not phrase.anywhere)

    def _check_anywhere(
        self, parts: "Checked", proposals: list[Hypothesis], choices: Choices, expectation: Expectation
    ) -> None:
        """Each phrase is judged by itself, the likeliest first."""
        for proposal in sorted(proposals, key=lambda each: each.misfit):
            if proposal.phrase.anywhere and self._is_unused(proposal):
                verdict = parts.judge.anywhere(proposal, choices)
                if verdict.margin > 0 and self._is_fresh(verdict.said):
                    parts.forget()
                    parts.dictation.forget()  # what led to a stop is not for keeping
                    self._accept(verdict.said, expectation)

    def _follow_commands(
        self,
        parts: "Checked",
        mark: Mark | None,
        proposals: list[Hypothesis] | None,
        choices: Choices,
        expectation: Expectation,
    ) -> None:
        ear, commands = self._ear, parts.commands
        if mark is Mark.BEGAN:
            parts.begin(ear.began, pressed=ear.now < self._pressed_until, answering=expectation.question_open)
        if proposals is not None:
            for proposal in filter(self._is_unused, proposals):
                if not proposal.phrase.anywhere and (
                    self._settings.mode != "button" or not proposal.phrase.addressed
                ):
                    commands.propose(proposal)
                    if not proposal.phrase.group:
                        parts.own_words.woken(proposal)
            commands.follow(choices, expectation)
        if decision := commands.decide():
            verdict = decision.verdict
            parts.own_words.forget(frames(verdict.said.end))
            if self._is_fresh(verdict.said) and verdict.legal:
                self._dictated(parts.dictation.finish(decision.opening.start))
                self._accept(verdict.said, expectation, decision.opening.pressed, verdict.rivals)
        elif not commands.held and (request := parts.own_words.hear(choices, patient=commands.unfinished)):
            said = Hypothesis(
                Phrase(None, True, text=request.text), seconds(request.start), seconds(request.end)
            )
            if self._is_fresh(said):
                commands.forget()
                self._used = said.end if request.addressed else self._used
                self._results.append(
                    Puzzled(seconds(ear.now), request.text, request.addressed, expectation.serial)
                )

    def _take_dictation(self, parts: "Checked", expectation: Expectation) -> None:
        if expectation.dictating:
            self._dictated(parts.dictation.hear(frames(self._used) + PAUSE, settled=not parts.commands.held))
        else:
            parts.dictation.forget()

    def _dictated(self, text: str) -> None:
        echoed = self._echo.delay is not None and letters_of(text) in "".join(self._said)
        if text and not echoed:
            self._results.append(Dictated(text, seconds(self._ear.now)))

    def _accept(
        self, said: Hypothesis, expectation: Expectation, pressed: bool = False, rivals: Sequence[Phrase] = ()
    ) -> None:
        phrase, others = said.phrase, tuple(rival.command for rival in rivals)
        at, addressed = seconds(self._ear.now), phrase.addressed or pressed
        self._results.append(Heard(phrase.command, phrase.text, addressed, at, expectation.serial, others))
        self._used = max(said.end, seconds(self._ear.last_speech) if not self._ear.talking else 0)
        if self._pressed_until != np.inf:
            self._pressed_until = -1

    def _is_unused(self, said: Hypothesis) -> bool:
        return (said.start + said.end) / 2 >= self._used

    def _is_fresh(self, said: Hypothesis) -> bool:
        """Neither obeyed already nor our own voice. That we just said the words only makes that likelier."""
        words = said.phrase.text.removeprefix(f"{self._settings.wake_word.lower()} ")
        just_said = letters_of(words) in "".join(self._said)
        likeness, removed = self._echo.ownership(
            frames(said.start) - LEAD, min(frames(said.end) + LEAD, self._ear.now)
        )
        most_likeness, most_removed = _OURS_IF_SAID if just_said else _OURS_OTHERWISE
        return self._is_unused(said) and likeness <= most_likeness and removed <= most_removed


class Checked:
    """The parts that need the spotter and Whisper."""

    def __init__(self, ear: Ear, settings: Listening) -> None:
        first, second = Check(), second_check() if settings.second_opinion else None
        self.checks = [first, second] if second else [first]
        self.spotter = Spotter()
        named: dict[str, Recogniser] = dict(zip(("tiny", "base"), self.checks, strict=False))
        self.judge = Judge(ear, self.spotter, named, lexicon_in(whisper_folder()), settings.sensitivity)
        self.commands = Commands(ear, self.spotter, self.judge, wake_word=settings.mode != "button")
        self.own_words = OwnWords(ear, self.spotter, self.judge, self.checks)
        self.dictation = Dictation(ear, first)

    def begin(self, frame: int, *, pressed: bool, answering: bool = False) -> None:
        start = max(frame - LEAD, 0)
        self.commands.begin(start, pressed=pressed)
        if pressed or answering:
            self.own_words.begin(start, addressed=pressed)

    def forget(self) -> None:
        self.commands.forget()
        self.own_words.forget()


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
