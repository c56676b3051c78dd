"""Follows what is said to the companion: commands, own words and dictation."""

from collections.abc import Sequence
from functools import partial

from companion.listen.check import Check
from companion.listen.choices import counts
from companion.listen.commands import Opening, State, advance
from companion.listen.dictation import Dictation
from companion.listen.echo import Echo
from companion.listen.events import Dictated, Puzzled, Result
from companion.listen.judge import Case, Judge, Kind
from companion.listen.moment import Moment
from companion.listen.own_words import OwnWords
from companion.listen.phonemes import sounds_of
from companion.listen.recogniser import Hypothesis
from companion.listen.sound import frames, seconds
from companion.listen.tuning import TUNING


class Sentences:
    def __init__(self, judge: Judge, writers: list[Check], echo: Echo, wake_word: bool) -> None:
        self._judge, self._echo, self._wake_word = judge, echo, wake_word
        self._own_words, self._dictation = OwnWords(judge, writers), Dictation(writers[0])
        self._openings: list[Opening] = []
        self._followed = 0
        self._used = 0  # the sound before this frame has been answered

    def forget(self) -> None:
        self._openings = []
        self._own_words.forget()

    def stop(self, end: int) -> None:
        """What led to a stop is not for keeping."""
        self.forget()
        self._dictation.forget()
        self._used = end

    def press(self, now: Moment) -> None:
        """The button may go down a moment into the command, or in the midst of other talk."""
        ear = now.ear
        self.forget()
        self._begin(ear.began if ear.now - ear.began < TUNING.run_up else ear.now, now)

    def follow(self, now: Moment, proposals: Sequence[Hypothesis]) -> list[Result]:
        if now.ear.now > self._followed + 1:
            self.forget()  # the frames between were shed
        self._followed = now.ear.now
        if now.ear.just_began:
            self._begin(now.ear.began, now)
        for proposal in proposals:
            if frames(proposal.middle) >= self._used and not proposal.phrase.anywhere:
                self._open(proposal, now)
        if obeyed := advance(self._openings, now):
            return self._obey(obeyed, now)
        held = any(each.state is State.HELD for each in self._openings)
        results = [] if held else self._request(now)
        if not now.expectation.dictating:
            self._dictation.forget()
            return results
        text = self._dictation.hear(now.ear, self._used + TUNING.pause, settled=not held)
        return results + self._dictated(text, now)

    def _begin(self, frame: int, now: Moment) -> None:
        if now.pressed:
            case = Case(Kind.ADDRESSED, now.choices.after_button, pressed=True)
            self._openings.append(Opening(self._judge, seconds(frame), case))
        if now.pressed or now.expectation.question_open:
            self._own_words.begin(max(frame - TUNING.lead, 0), addressed=now.pressed)

    def _open(self, proposal: Hypothesis, now: Moment) -> None:
        """A run of phonemes, the wake word, or a whole command that Vosk heard."""
        phrase, choices = proposal.phrase, now.choices
        if now.pressed:
            if not self._openings and not now.ear.talking:  # the voice detector missed it
                self._begin(frames(proposal.start), now)
            for opening in self._openings[-1:] if phrase.group else ():
                opening.proposed.append(proposal)
        elif self._wake_word or not phrase.addressed:
            kind = Kind.ADDRESSED if phrase.addressed else Kind.BARE
            tree = choices.after_wake if phrase.addressed else choices.bare
            self._openings.append(opening := Opening(self._judge, proposal.start, Case(kind, tree)))
            if phrase.group:
                opening.proposed.append(proposal)
            elif phrase.addressed:
                self._own_words.woken(proposal, now)

    def _obey(self, opening: Opening, now: Moment) -> list[Result]:
        said, _, legal, rivals = opening.verdict
        self._own_words.forget(frames(said.end))
        if not legal or frames(said.middle) < self._used or self._echo.is_ours(said):
            return []
        self._used = now.ear.through(said)
        dictated = self._dictated(self._dictation.finish(now.ear, frames(opening.start)), now)
        return [*dictated, said.heard(seconds(now.ear.now), now.expectation, opening.case.pressed, rivals)]

    def _request(self, now: Moment) -> list[Result]:
        """Own words, which may yet prove to be a phrase that the spotter lost."""
        request = self._own_words.hear(now, lambda: any(each.search.unfinished for each in self._openings))
        if not request or frames(request.middle) < self._used or self._echo.is_ours(request):
            return []
        self._openings, addressed, at = [], request.phrase.addressed, seconds(now.ear.now)
        self._used = frames(request.end) if addressed else self._used
        node = now.choices.after_button.follow(sounds_of(request.phrase.text)) if addressed else None
        for phrase in filter(partial(counts, now.expectation, True), node.phrases if node else ()):
            return [request._replace(phrase=phrase).heard(at, now.expectation, pressed=True)]
        return [Puzzled(at, request.phrase.text, addressed, now.expectation.serial)]

    def _dictated(self, text: str, now: Moment) -> list[Result]:
        echoed = self._echo.delay is not None and self._echo.just_said(text)
        return [Dictated(text, seconds(now.ear.now))] if text and not echoed else []
