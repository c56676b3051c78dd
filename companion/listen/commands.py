"""Follows each place where a command may have begun, until it is obeyed or lost."""

from collections.abc import Callable
from enum import Enum, auto

from companion.listen.judge import Case, Judge, Kind, Verdict
from companion.listen.moment import Moment
from companion.listen.phonemes import sounds_of
from companion.listen.recogniser import Hypothesis
from companion.listen.search import Search
from companion.listen.sound import frames, seconds
from companion.listen.spotter import FRAME_SECONDS, steps
from companion.listen.tuning import TUNING
from companion.tools.tool import uses

_LONGEST = 10.0  # seconds


class State(Enum):
    FOLLOWED = auto()  # through the grammar
    HELD = auto()  # it is a command, unless the speaker goes on
    OBEYED = auto()
    LOST = auto()


class Opening:
    verdict: Verdict  # once it has been held

    def __init__(self, judge: Judge, start: float, case: Case) -> None:
        assert case.tree
        self.state, self.start, self.case = State.FOLLOWED, max(start - TUNING.before, 0), case
        self._judge, self.search, self.proposed = judge, Search(case.tree), list[Hypothesis]()
        self._judged, self._ended, self._quiet, self._quiet_from, self._due = 0.0, 0, 0, 0, 0
        self._wary = False  # any later voice counts: a slower answer is better than a secret spoken

    def is_command(self, now: Moment) -> bool:
        """Whether the judge takes the best phrase that has ended since it was last asked."""
        ear, search = now.ear, self.search
        fresh = now.spotter.misfits(self.start, first=search.frames)
        for best in search.hear(fresh).found(whole=ear.paused)[:1] if len(fresh) or ear.just_paused else ():
            end = self.start + best.end * FRAME_SECONDS
            over = ear.paused or search.frames - best.end >= steps(TUNING.after)
            if over and end > self._judged + TUNING.settling:
                start, self._judged = min(self.start + TUNING.before, end), end
                self.proposed.append(Hypothesis(best.node.phrases[0], start, end, best.misfit))
        while self.proposed:
            verdict = self._judge.weigh(self.proposed.pop(), now, self.case)
            if verdict.margin > 0:
                self._hold(verdict, now)
                return True
        return False

    def _hold(self, verdict: Verdict, now: Moment) -> None:
        ear, phrase, began = now.ear, verdict.said.phrase, frames(self.start)
        end, may_be_secret = frames(verdict.said.end), phrase.command.intent in uses()
        self.verdict, self._wary = verdict, may_be_secret or not ear.talking
        dying_away = TUNING.clipped_ending if may_be_secret else TUNING.drawn_out_ending
        self._ended, self._quiet_from = end + dying_away, end - (0 if may_be_secret else TUNING.pause)
        if phrase.anywhere:
            self._ended, self._quiet = ear.now, 0
        elif self.case.kind is Kind.ADDRESSED:
            self._quiet = TUNING.sentence_end if phrase.slots or may_be_secret else TUNING.pause
            # If others have just spoken, the quiet is only a lull, and a late voice may be theirs.
            self._wary &= may_be_secret or not ear.voiced(began - TUNING.lately, began)
        else:
            node = self.search.tree.follow(sounds_of(phrase.text))
            may_go_on = phrase.slots and node and node.open_ended
            self._quiet = TUNING.sentence_end if may_go_on else TUNING.after_bare
            self._ended = self._ended if ear.talking else max(self._ended, ear.last_speech)

    def goes_on(self, now: Moment) -> bool:
        """If the speaker says more, the sentence is heard whole, as a longer command or as own words."""
        end, spoken = frames(self.verdict.said.end), now.ear.syllables(frames(self.start))
        own = (frame for frame in spoken if frame <= self._ended)
        self._due = max(*own, self._quiet_from, 0) + self._quiet
        until = now.ear.now if self._wary else self._due
        loud = any(self._ended < frame <= until for frame in spoken)
        if self._quiet < TUNING.sentence_end:
            return loud
        # Far talk has loud moments too, but the spotter hears no words in them.
        worded = self._wary or now.sounds(self._ended, until) > TUNING.something_said
        return (loud and worded) or now.more_follows(end, until)

    def is_due(self, now: Moment) -> bool:
        unsure = now.ear.too_soon_to_tell and self._quiet > TUNING.pause
        heard = now.spotted if self._quiet == TUNING.sentence_end else now.ear.now
        return heard >= self._due and not unsure

    def is_spent(self, now: Moment) -> bool:
        ear, patience = now.ear, TUNING.hesitation if self.case.kind is Kind.BARE else TUNING.after_wake
        waited = ear.now - max(ear.last_speech, frames(self.start) + TUNING.chunk) > patience
        return waited or not self.search.alive or seconds(ear.now) - self.start > _LONGEST


# From each state, the first test that holds leads to the next.
_STEPS: dict[State, tuple[tuple[Callable[[Opening, Moment], bool], State], ...]] = {
    State.FOLLOWED: ((Opening.is_command, State.HELD), (Opening.is_spent, State.LOST)),
    State.HELD: ((Opening.goes_on, State.FOLLOWED), (Opening.is_due, State.OBEYED)),
}


def advance(openings: list[Opening], now: Moment) -> Opening | None:
    """Gives one to obey, and drops those that are over. Of two that overlap, the earlier is the whole."""
    openings.sort(key=lambda each: each.start)
    for opening in openings:
        while step := next((to for test, to in _STEPS.get(opening.state, ()) if test(opening, now)), None):
            opening.state = step
        if opening.state is State.HELD:
            break
        if opening.state is State.OBEYED:
            end = opening.verdict.said.end - TUNING.before
            openings[:] = [each for each in openings if each.start >= end]
            return opening
    openings[:] = [each for each in openings if each.state is not State.LOST]
    return None
