"""Microphone samples in, commands out. The same samples always give the same commands."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from copy import copy
from dataclasses import replace

import numpy as np

from companion.listen.aside import Aside
from companion.listen.check import Check, second_check
from companion.listen.choices import Choices, choices_for
from companion.listen.ear import Ear
from companion.listen.echo import Echo
from companion.listen.events import Expectation, Heard, Result
from companion.listen.judge import Case, Judge, Kind
from companion.listen.moment import Moment
from companion.listen.proposers import Proposers
from companion.listen.recogniser import Hypothesis
from companion.listen.sentences import Sentences
from companion.listen.sound import FRAME, RATE, Samples, frames, seconds, silence
from companion.listen.spotter import Spotter
from companion.listen.tuning import TUNING
from companion.listen.vosk_proposer import is_trusted
from companion.settings import Listening

_SKIP_AHEAD = 8.0  # seconds behind the microphone


class Listener:
    def __init__(self, settings: Listening, thread: Executor | None = None) -> None:
        """With a `thread` for all else, watching for the safety phrase never waits."""
        self.behind = 0.0  # a live caller sets this before it feeds
        self._settings, self._slow_board = settings, False
        self._ear, self._echo, self._aside = Ear(), Echo(settings.wake_word), Aside(thread)
        self._spotter = Spotter() if settings.check else None
        self._proposers = Proposers(self._ear, self._spotter)
        if settings.check:
            self._checks = [each for each in (Check(), settings.second_opinion and second_check()) if each]
            self._judge = Judge(self._checks, settings.sensitivity)
            self._sentences = Sentences(self._judge, self._checks, self._echo, settings.mode != "button")
        self._expectation: Expectation | None = None
        self._unframed, self._pressed_until = np.zeros((2, 0), np.float32), -1.0
        self._given: dict[str, float] = {}  # the middle of each phrase, when it was last said
        self._used = 0  # the sound before this frame has given its command

    def suit_the_board(self, clock: Callable[[], float] = time.monotonic) -> None:
        """For a live caller. On a slow board, work is shed before there is a backlog."""
        seconds_taken = []
        for sound in np.random.default_rng(0).normal(size=(3, RATE)) if self._spotter else ():
            began = clock()
            self._checks[0].encode(sound.astype(np.float32))
            seconds_taken.append(clock() - began)
        self._slow_board = min(seconds_taken, default=0) > TUNING.slow_check

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation
        if self._spotter:
            self._aside.do(self._choices(expectation).prepare)

    def saying(self, text: str) -> None:
        self._echo.saying(text)

    def talk_button(self, pressed: bool) -> None:
        ear = self._ear
        self._pressed_until = np.inf if pressed else min(self._pressed_until, ear.now + TUNING.after_wake)
        if pressed and ear.talking and self._spotter and self._expectation:
            self._aside.do(self._sentences.press, self._moment(self._spotter, self._expectation))

    def gap(self) -> None:
        """Some sound was lost, so what seems to be one utterance may be the ends of two."""
        if self._spotter:
            self._aside.do(self._sentences.forget)

    def feed(self, microphone: Samples, played: Samples | None = None) -> list[Result]:
        both = np.zeros((2, len(microphone)), np.float32)
        both[0] = microphone
        if played is not None:
            both[1, : len(played)] = played[: len(microphone)]
        if not np.abs(both).max(initial=0) <= 4:
            both = np.clip(np.nan_to_num(both), -4, 4)
        both = np.concatenate([self._unframed, both], axis=1)
        whole = both.shape[1] // FRAME * FRAME
        self._unframed, results = both[:, whole:], []
        for start in range(0, whole, FRAME):
            self._ear.hear(self._echo.cancel(*both[:, start : start + FRAME]), self._echo.residue)
            if self._expectation and self.behind <= _SKIP_AHEAD:
                results += self._hear(self._expectation)
        return results

    def finish(self) -> list[Result]:
        """The sound has ended: decide what is still open."""
        end = seconds(self._ear.now) + self._unframed.shape[1] / RATE
        return [replace(result, at=end) for result in self.feed(silence(1.3))]

    def _choices(self, expectation: Expectation) -> Choices:
        settings = self._settings
        return choices_for(expectation.phrases, settings.wake_word, expectation.answers, settings.check)

    def _moment(self, spotter: Spotter, expectation: Expectation) -> Moment:
        hurried = self._slow_board or self.behind + self._aside.backlog > TUNING.hurried
        pressed, choices = self._ear.now < self._pressed_until, self._choices(expectation)
        return Moment(copy(self._ear), copy(spotter), choices, expectation, pressed, hurried)

    def _hear(self, expectation: Expectation) -> list[Result]:
        proposals = self._proposers.propose(self._choices(expectation), hurried=self.behind > TUNING.hurried)
        if self._spotter:
            now = self._moment(self._spotter, expectation)
            results = self._watch(proposals, now)
            if self.behind <= TUNING.only_safety:
                self._aside.offer(self._sentences.follow, now, proposals)
            for result in self._aside.results():
                results.append(result)
                if isinstance(result, Heard) and result.command.intent in now.choices.anywhere:
                    self._used = frames(result.at)  # or the watch could give it again
        else:
            pressed, unprompted = self._ear.began < self._pressed_until, self._settings.mode != "button"
            results = [
                each.heard(seconds(self._ear.now), expectation, pressed and not each.phrase.anywhere)
                for each in proposals
                if is_trusted(each, self._ear, expectation, pressed, unprompted) and self._take(each)
            ]
        if any(isinstance(each, Heard) for each in results) and self._pressed_until != np.inf:
            self._pressed_until = -1
        return results

    def _watch(self, proposals: list[Hypothesis], now: Moment) -> list[Result]:
        """Each phrase that counts anywhere is judged by itself, the likeliest first."""
        results: list[Result] = []
        for proposal in sorted(proposals, key=lambda each: each.misfit):
            if proposal.phrase.anywhere and frames(proposal.middle) >= self._used:
                said, margin, *_ = self._judge.weigh(proposal, now, Case(Kind.ANYWHERE))
                if margin > 0 and self._take(said):
                    self._aside.overrule(self._sentences.stop, self._used)
                    results.append(said.heard(seconds(now.ear.now), now.expectation))
        return results

    def _take(self, said: Hypothesis) -> bool:
        fresh = frames(said.middle) >= self._used and said.start >= self._given.get(said.phrase.text, 0)
        if fresh := fresh and not self._echo.is_ours(said):
            self._used, self._given[said.phrase.text] = self._ear.through(said), said.middle
        return fresh
