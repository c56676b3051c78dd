"""Follows each place where a command may have begun, until it is heard or given up."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.listen.choices import Choices
from companion.listen.ctc import BLANK
from companion.listen.ear import DIP, LEAD, PAUSE, SENTENCE_END, Ear, frames, seconds
from companion.listen.events import Expectation
from companion.listen.grammar import Node, Phrase
from companion.listen.judge import Case, Judge, Verdict
from companion.listen.phonemes import sounds_of
from companion.listen.recogniser import Hypothesis
from companion.listen.search import Found, Search
from companion.listen.spotter import FRAME_SECONDS, Spotter
from companion.listen.tuning import TUNING
from companion.tools.tool import uses

PAUSE_BEFORE = frames(0.4)  # a bare command follows a pause this long
_LONGEST, _LONGEST_IN_TALK = frames(10), frames(6)
_HESITATION = frames(1.0)
_DYING_AWAY = frames(0.35)  # from the start of a last phoneme to the end of its sound
_NEAR_DECIBELS = 15  # a voice further below the command than this is someone else's
_BEAM_WIDTH = 32
_MOST_WOKEN = 3
_BEFORE_WAKE = 0.2  # seconds between the start of a word and the spotter's first phoneme, at most
_AFTER_COMMAND = 0.35  # seconds that must be heard after a command in talk
_SHORTEST = frames(0.35)
_RETRY, _UNHEARD = frames(0.9), 0.4
_MOST_STOPS = 3  # after the wake word, at which Whisper looks for the command
_BRIEF, _MOST_BRIEF_STOPS = frames(4), 2
_BEGUN = 14.0  # the gain of a path that may be some words into a command
_NEARLY = 2.0  # nats of gain
_WELL_BEGUN = 24.0  # the gain of a path that has plainly got some words into a command
_SHORT = 7  # phonemes
# How long the quiet after a command must last: it may be the start of a sentence, or of a longer command.
_QUIET_AFTER_BARE, _QUIET_AFTER_SHORT = frames(0.32), frames(0.5)


@dataclass(eq=False)
class Opening:
    start: int
    alone: bool = False  # it follows a pause
    pressed: bool = False
    wake: Hypothesis | None = None  # the wake word, if it seems to begin with that
    searches: dict[Node, Search] = field(default_factory=dict)
    judged: set[int] = field(default_factory=set)  # where the commands end that the judge has seen
    stopped: int = 0  # where the voice last stopped
    stops: int = 0
    hopeless: bool = False  # no command can begin here any more
    unfinished: bool = False  # so far it is the start of a command
    begun: bool = False  # at some time it was that, with no wake word
    proposed: Sequence[Phrase] = ()


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    opening: Opening
    end: int
    due: int  # the frame until which nothing more may follow
    paused: bool  # nobody at all was speaking after it

    @property
    def addressed(self) -> bool:
        return self.verdict.said.phrase.addressed or self.opening.pressed


class Commands:
    def __init__(self, ear: Ear, spotter: Spotter, judge: Judge, *, wake_word: bool) -> None:
        self._ear, self._spotter, self._judge, self._wake_word = ear, spotter, judge, wake_word
        self.openings: list[Opening] = []
        self.held: Decision | None = None

    def forget(self) -> None:
        self.openings, self.held = [], None

    @property
    def unfinished(self) -> bool:
        """Whether what has been said so far sounds like the first part of a command."""
        return any(opening.unfinished for opening in self.openings)

    def begin(self, start: int, *, pressed: bool) -> None:
        self.openings.append(Opening(start, alone=True, pressed=pressed))

    def propose(self, proposal: Hypothesis) -> None:
        """The wake word, or a whole command that another proposer than the spotter heard."""
        start = max(frames(proposal.start - _BEFORE_WAKE), 0)
        opening = next((each for each in self.openings if abs(each.start - start) <= frames(0.2)), None)
        if not opening:
            woken = [each for each in self.openings if not each.alone]
            if len(woken) >= _MOST_WOKEN:
                self.openings.remove(woken[0])
            self.openings.append(opening := Opening(start))
        opening.hopeless = False
        if proposal.phrase.group:
            opening.proposed = [proposal.phrase]
        else:
            opening.wake = proposal

    def follow(self, choices: Choices, expectation: Expectation) -> None:
        """The spotter has heard some more."""
        for opening in self.openings:
            awake = opening.wake or opening.pressed or opening.proposed
            if not opening.hopeless and (awake or not self._ear.talking):
                self._try(opening, choices, expectation)

    def decide(self) -> Decision | None:
        ear, held = self._ear, self.held
        self.openings = [each for each in self.openings if not self._is_spent(each)]
        if held and self._goes_on(held):
            self.held = None  # the sentence is then heard whole, as a longer command or as own words
        if not (held := self.held) or ear.now < held.due:
            return None
        if ear.too_soon_to_tell and held.addressed and _may_be_amended(held.verdict.said.phrase):
            return None
        self.openings, self.held = [each for each in self.openings if each.start + LEAD >= held.end], None
        return held

    def _is_spent(self, opening: Opening) -> bool:
        ear = self._ear
        patience = 2 * _HESITATION + _HESITATION // 2 if opening.wake else _HESITATION
        waited = not ear.talking and ear.now - ear.last_speech > patience
        return (
            opening.hopeless
            or waited
            or ear.now - opening.start > (_LONGEST if opening.alone else _LONGEST_IN_TALK)
        )

    def _follows_pause(self, opening: Opening) -> bool:
        """A clatter or a far voice does not spoil a pause."""
        ear, first = self._ear, opening.start + LEAD
        near = ear.levels(first, ear.now).max() - _NEAR_DECIBELS
        return ear.voiced(first - PAUSE_BEFORE, first, near) < 2

    def _try(self, opening: Opening, choices: Choices, expectation: Expectation) -> None:
        ear, start, heard = self._ear, seconds(opening.start), self._spotter.heard_until
        bare = not ear.talking and opening.alone and self._follows_pause(opening)
        if opening.pressed:
            tree = choices.after_button
        elif bare:
            tree = choices.after_pause if self._wake_word else choices.only_bare
        elif opening.wake or opening.proposed:
            tree = choices.after_wake
        else:
            opening.hopeless = True
            return
        stopped = self._voice_stopped(opening)
        search = opening.searches.setdefault(tree, Search(tree, _BEAM_WIDTH))
        found = search.hear(self._spotter.misfits(start, heard)[search.frames :]).found(whole=bare)
        opening.unfinished = search.unfinished() > _WELL_BEGUN
        opening.begun |= opening.unfinished and bare
        longer = bool(found) and _goes_further(search, found[0])
        last = start + found[0].end * FRAME_SECONDS if found else heard
        fresh = found and all(abs(frames(last) - end) > 3 for end in opening.judged)
        over = stopped or heard - last >= _AFTER_COMMAND * (3 if longer else 1)
        case = None
        if stopped and (not found or bare or seconds(stopped) - last < 2 * _AFTER_COMMAND):
            called = opening.pressed or self._is_called(opening, choices)
            # The stream can take a soft voice after a loud one for background. Heard again alone, it is not.
            brief = opening.stops <= _MOST_BRIEF_STOPS and stopped - opening.start < _BRIEF
            if found or called or opening.proposed or (bare and (brief or search.unfinished() > _BEGUN)):
                case = Case(start, seconds(stopped), tree, True, called, opening.proposed, opening.begun)
        elif opening.proposed or (fresh and over):
            case = Case(start, min(last + 2 * _AFTER_COMMAND, heard), tree, False, False, opening.proposed)
        if case:
            opening.judged.add(frames(last))
            verdict = self._judge.command(case, choices, expectation)
            if verdict and verdict.margin > 0:
                self._hold(verdict, opening)
        opening.proposed = ()
        opening.hopeless = not (search.alive or opening.wake or (self.held and self.held.opening is opening))

    def _voice_stopped(self, opening: Opening) -> int | None:
        """Where to cut, if the nearest voice has stopped again, with more than the wake word said."""
        ear = self._ear
        dips = (dip - DIP // 2 for dip in reversed(ear.dips))
        end = next(dips, 0) if ear.talking else min(ear.now, ear.last_speech + PAUSE)
        earliest = (
            frames(opening.wake.end) + _SHORTEST
            if opening.wake and not opening.alone
            else opening.start + _SHORTEST
        )
        earliest = max(earliest, opening.stopped + DIP // 2)
        if end < earliest and ear.talking and opening.wake:
            end = self._lost_in_talk(opening, frames(opening.wake.end))
        if end < earliest:
            return None
        opening.stopped, opening.stops = end, opening.stops + 1
        return end

    def _lost_in_talk(self, opening: Opening, woken: int) -> int:
        """A command no louder than the talk ends with no dip. It is tried when the spotter has lost it."""
        now = self._ear.now
        latest = self._spotter.misfits(seconds(now) - _UNHEARD, seconds(now))
        lost = latest[:, BLANK].sum() < 1 or not opening.unfinished
        return (
            now if lost and now - max(woken, opening.stopped) > _RETRY and opening.stops < _MOST_STOPS else 0
        )

    def _is_called(self, opening: Opening, choices: Choices) -> bool:
        if opening.wake and self._judge.anywhere(opening.wake, choices).margin < -TUNING.faint_wake:
            opening.wake = None
        return (
            opening.wake is not None
            and opening.stops <= _MOST_STOPS
            and opening.stopped > frames(opening.wake.end) + _SHORTEST
        )

    def _hold(self, verdict: Verdict, opening: Opening) -> None:
        ear, phrase, held = self._ear, verdict.said.phrase, self.held
        other = held.verdict.said if held and held.opening is not opening else None
        if other and other.end > verdict.said.start and len(other.phrase.text) >= len(phrase.text):
            return
        ended = frames(verdict.said.end) if ear.talking else ear.last_speech
        addressed = phrase.addressed or opening.pressed
        if phrase.anywhere:
            quiet = PAUSE
        elif _may_be_amended(phrase) if addressed else verdict.open_ended and phrase.slots:
            quiet = SENTENCE_END
        elif addressed:
            quiet = PAUSE
        else:
            quiet = _QUIET_AFTER_SHORT if len(sounds_of(phrase.text)) < _SHORT else _QUIET_AFTER_BARE
        self.held = Decision(verdict, opening, ear.now, ended + quiet, paused=not ear.talking)

    def _goes_on(self, held: Decision) -> bool:
        """Whether the speaker has said more than the command."""
        ear, said = self._ear, held.verdict.said
        if held.addressed:
            spoken, ended = ear.syllables(held.opening.start), frames(said.end) + _DYING_AWAY
            # Amid talk a verdict can come late, when another sentence has begun.
            last = max((frame for frame in spoken if frame <= ended), default=ended)
            over = max(last, frames(said.end) - PAUSE) + SENTENCE_END
            if held.paused and _may_be_secret(said.phrase):
                over = ear.now  # a slower answer is better than a secret spoken
            return not said.phrase.anywhere and any(ended < frame <= over for frame in spoken)
        near = ear.levels(held.opening.start, held.end).max() - _NEAR_DECIBELS
        return ear.voiced(held.end, min(ear.now, held.due), near) > (3 if said.phrase.slots else 1)


def _may_be_amended(phrase: Phrase) -> bool:
    return bool(phrase.slots) or _may_be_secret(phrase)


def _may_be_secret(phrase: Phrase) -> bool:
    return phrase.command.intent in uses()


def _goes_further(search: Search, best: Found) -> bool:
    return search.unfinished(len(best.node.letters)) > best.gain - _NEARLY
