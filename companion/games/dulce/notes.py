"""The game master's private notes. Nothing made here may reach the speaker or the table's view."""

import re
from collections.abc import Iterator

from companion.engine.lines import Line, line
from companion.engine.view import Note, Text
from companion.games.dulce import flow as flows
from companion.games.dulce import harm, interludes
from companion.games.dulce.content import Notes, Step
from companion.games.dulce.flow import Flow
from companion.games.dulce.state import NOT_ALL_BAD, PRIMARIES, State

HANDOUT = "in-the-wire"
_ON_TIME_MINUTES = 5
_BOOKS_NAMES = re.compile(rf"\b({'|'.join(who.title() for who in PRIMARIES)})\b")


def renamed(state: State, prose: str) -> str:
    """The notes are written with the book's names."""
    return _BOOKS_NAMES.sub(lambda name: state.name(name[0].lower()), prose)


class Briefing:
    def __init__(self, flow: Flow, notes: Notes) -> None:
        self._flow, self._notes = flow, notes

    def title(self, state: State, step: Step) -> Text:
        return renamed(state, self._notes.titles.get(step.id, "")) or flows.title(step)

    def now(self, state: State, seconds_played: float) -> Iterator[Note]:
        """This step and the next."""
        here = self._flow.here(state)
        yield Note(line("view.secret.now", title=self.title(state, here)), self.cues(state, here))
        yield from self.handouts(state, here)
        for step in self._coming(state):
            yield Note(line("view.secret.next", title=self.title(state, step)), self.cues(state, step))
            if step.kind == "interlude" and not interludes.skipped(state, step):
                yield from self.handouts(state, step)
        if here.phase != "over":
            yield Note(line("view.secret.pace"), [self._pace(here, seconds_played)])
        yield self._officers(state)

    def whole_evening(self, state: State) -> Iterator[Note]:
        """For printing. What holds for every set is given once, in the first."""
        yield self._officers(state)
        for step in self._flow.order:
            general = self._notes.steps.get(step.part, ()) if step.set == 1 else ()
            if cues := [renamed(state, cue) for cue in (*general, *self._notes.steps.get(step.id, ()))]:
                yield Note(
                    self.title(state, step), (line("view.secret.planned", time=self._planned(step)), *cues)
                )
        yield Note(line("view.secret.wire"), [line("view.secret.wire_print")], True, HANDOUT)
        yield Note(line("fact.not-all-bad"), handout=True, private_text=NOT_ALL_BAD)

    def _coming(self, state: State) -> Iterator[Step]:
        """The next step that has cues, and the one after any interlude that will not run."""
        for step in self._flow.later(state):
            if self.cues(state, step):
                yield step
                if step.kind != "interlude" or not interludes.skipped(state, step):
                    return

    def cues(self, state: State, step: Step) -> list[Text]:
        written = (*self._notes.steps.get(step.id, ()), *self._notes.steps.get(step.part, ()))
        cues: list[Text] = [renamed(state, cue) for cue in written]
        if step.kind == "interlude" and step.id not in state.had_turn:
            name = state.name(step.target)
            if step.id != state.step and interludes.skipped(state, step):
                return [line("view.secret.skipped", name=name)]
            if harm.would_end(state, step.target) and not state.people[step.target].out:
                cues.insert(0, line("view.secret.lethal", name=name))
        if step.kind == "scenes" and interludes.candidates(state):
            who = interludes.missing_man(state)
            cues.insert(0, line("view.secret.missing", name=state.name(who) if who else line("view.nobody")))
        return cues

    def handouts(self, state: State, step: Step) -> Iterator[Note]:
        if step.target == interludes.ON_THE_WIRE:
            who = interludes.missing_man(state)
            man = state.name(who) if who else line("view.secret.unnamed")
            player = state.name(interludes.handout_player(state))
            yield Note(
                line("view.secret.wire"), [line("view.secret.wire_for", name=player, man=man)], True, HANDOUT
            )
        if step.kind in ("facts", "layout", "war"):
            for who, fact in state.record.facts.items():
                if fact == NOT_ALL_BAD and who not in state.record.played:
                    heading = line("view.not_all_bad_for", name=state.name(who))
                    yield Note(heading, handout=True, private_text=NOT_ALL_BAD)

    def _officers(self, state: State) -> Note:
        briefs = [f"{name}: {renamed(state, brief)}" for name, brief in self._notes.officers.items()]
        return Note(line("view.secret.officers"), briefs)

    def _minutes_before(self, step: Step) -> int:
        return sum(each.minutes for each in self._flow.order.before(step.id))

    def _planned(self, step: Step) -> str:
        return _clock(self._minutes_before(step))

    def _pace(self, step: Step, seconds_played: float) -> Line:
        played, start = round(seconds_played / 60), self._minutes_before(step)
        late, early = played - start - step.minutes, start - played
        left = sum(each.minutes for each in self._flow.order) - start
        if max(late, early) < _ON_TIME_MINUTES:
            verdict = line("view.secret.on_time")
        else:
            verdict = line(
                "view.secret.behind" if late > 0 else "view.secret.ahead", minutes=max(late, early)
            )
        return line("view.secret.played", played=_clock(played), verdict=verdict, left=_clock(left))


def _clock(minutes: int) -> str:
    return f"{minutes // 60} h {minutes % 60:02} min" if minutes >= 60 else f"{minutes} min"
