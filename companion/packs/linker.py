"""Checks all that a pack.yaml says, and that every name in it refers to something."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from companion.engine import dice
from companion.files.document import suggest
from companion.files.forgiving import Place
from companion.games.plain.acting import sound_of
from companion.games.plain.content import Action, Content, Counter, Cue, Limit, Phrase, Roll, Step, as_action
from companion.games.plain.words import PLAYER
from companion.packs.findings import Findings
from companion.packs.link_cards import CardLinker
from companion.packs.link_roles import link_roles, spans_in
from companion.packs.phrases import plain_words
from companion.packs.spoken import Spoken
from companion.readings.parse import SUFFIXES
from companion.readings.sounds import find_sound, sound_names

MOST = {"steps": 200, "counters": 20, "decks": 20, "phrases": 100, "roles": 50, "rolls": 50, "tables": 100}
MOST_CUES = 100  # in one step
A = TypeVar("A", Action, Cue, Step, Phrase)


class Linker:
    def __init__(self, findings: Findings, content: Content, texts: Mapping[str, bool | None]) -> None:
        """`texts` says of each reading whether it is private, or None if its file cannot be read."""
        self._findings, self._content, self._texts = findings, content, texts
        self._mistake, self._is_whole = findings.mistake, findings.document.is_whole
        self._steps = [step.title for step in content.steps]
        self.spoken = Spoken(findings, content.tables)

    def linked(self) -> Content:
        content, findings = self._content, self._findings
        if too_large := [part for part, most in MOST.items() if len(getattr(content, part)) > most]:
            for part in too_large:
                self._mistake(f"holds more than the limit of {MOST[part]} {part}", (part,))
            findings.raise_mistakes()
        self._check_outline()
        cards = CardLinker(findings, self.spoken, self._steps)
        tables = {key: cards.table(each, ("tables", key)) for key, each in content.tables.items()}
        self.spoken.check_nesting(tables)
        content = replace(
            content,
            steps=tuple(self._step(step, ("steps", n)) for n, step in enumerate(content.steps)),
            counters={key: self._counter(each, ("counters", key)) for key, each in content.counters.items()},
            decks={key: cards.deck(each, ("decks", key)) for key, each in content.decks.items()},
            phrases={key: self._phrase(each, ("phrases", key)) for key, each in content.phrases.items()},
            rolls={key: self._roll(each, ("rolls", key)) for key, each in content.rolls.items()},
            tables=dict(tables),
        )
        return link_roles(findings, self.spoken, content)

    def _check_outline(self) -> None:
        content, findings = self._content, self._findings
        if not content.steps and self._is_whole("steps"):
            self._mistake("steps must hold at least one step", ("steps",))
        if not content.title.strip() and self._is_whole("title"):
            self._mistake("lacks 'title'", ("title",))
        findings.check_distinct("step", ((title, ("steps", n)) for n, title in enumerate(self._steps)))
        for part in ("counters", "decks", "roles", "rolls", "tables"):
            findings.check_distinct(part[:-1], ((name, (part, name)) for name in getattr(content, part)))
        rolls = set(map(plain_words, content.rolls))
        for name in content.tables:
            if plain_words(name) in (*rolls, PLAYER) or set(name) & set("<>"):
                self._mistake(
                    f"a table cannot be called '{name}', which means something else", ("tables", name)
                )

    def _files(self, names: Iterable[str], place: Place) -> tuple[str, ...]:
        stems = (name.rpartition(".")[0] if name.lower().endswith(SUFFIXES) else name for name in names)
        return self._findings.link_all("file in readings/ called", stems, self._texts, place)

    def _readings(self, names: Iterable[str], place: Place) -> tuple[str, ...]:
        linked = self._files(names, place)
        for name in filter(self._texts.get, linked):
            self._mistake(f"'{name}' is private, so it cannot be read aloud", place)
        return linked

    def _amounts(self, amounts: dict[str, int], place: Place) -> dict[str, int]:
        link, counters = self._findings.link, self._content.counters
        return {link("counter", name, counters, (*place, name)): n for name, n in amounts.items()}

    def _target(self, name: str, place: Place) -> str:
        return name and self._findings.link("step", name, self._steps, (*place, "go_to"))

    def _action(self, action: A, place: Place) -> A:
        if sound_of(action) and not find_sound(action.sound):
            cause = f"there is no sound called '{action.sound}'; {suggest(action.sound, list(sound_names()))}"
            self._findings.warn(cause, (*place, "sound"))
        return replace(
            action,
            say=self.spoken.words(action.say, (*place, "say")),
            read=self._readings(action.read, (*place, "read")),
            draw=self._findings.link_all("deck", action.draw, self._content.decks, (*place, "draw")),
            change=self._amounts(action.change, (*place, "change")),
        )

    def _rolls(self, names: Iterable[str], place: Place) -> tuple[str, ...]:
        return self._findings.link_all("roll", names, self._content.rolls, (*place, "roll"))

    def _step(self, step: Step, place: Place) -> Step:
        content = self._content
        self._check_times(step, place)
        handouts = self._files(step.handout, (*place, "handout"))
        for name in (name for name in handouts if self._texts[name] is False):
            cause = f"the handout '{name}' could be read aloud; put 'private: yes' in its file's header"
            self._mistake(cause, (*place, "handout"))
        for key in ("deal_roles", "call_roles"):
            if getattr(step, key) and not content.roles and self._is_whole("roles"):
                self._mistake(f"{key} needs 'roles', and the pack has none", (*place, key))
        without, counters = {}, content.table_counters
        for name, words in step.say_without.items():
            at = (*place, "say_without", name)
            without[self._findings.link("counter", name, counters, at)] = self.spoken.words(words, at)
        cues = (self._cue(cue, step, (*place, "cues", n)) for n, cue in enumerate(step.cues))
        return replace(
            self._action(step, place),
            handout=handouts,
            say_without=without,
            by_itself=content.by_itself if step.by_itself is None else step.by_itself,
            cues=tuple(sorted(cues, key=lambda cue: cue.at)),
            roll=self._rolls(step.roll, place),
        )

    def _check_times(self, step: Step, place: Place) -> None:
        if len(step.cues) > MOST_CUES:
            self._mistake(f"holds more than the limit of {MOST_CUES} cues", (*place, "cues"))
        if not self._is_whole(*place, "timer"):
            return
        if step.timer is not None and step.timer < 1:
            self._mistake("timer must be at least one second", (*place, "timer"))
        if step.warning is not None and not 0 < step.warning < (step.timer or 0):
            cause = "warning is counted from the start, so it needs a timer that is longer"
            self._mistake(cause, (*place, "warning"))
        for key in ("cues", "bell"):
            if getattr(step, key) and step.timer is None:
                self._mistake(f"'{key}' goes by the step's timer, and it has none", (*place, key))

    def _cue(self, cue: Cue, step: Step, place: Place) -> Cue:
        if self._is_whole(*place):
            if cue == Cue(at=cue.at):
                self._mistake(
                    "a cue must do something: give it say, notes, bell, sound, read, draw or change", place
                )
            if step.timer and cue.at > step.timer:
                self._mistake(
                    "at is counted from the start of the step's timer, which is shorter", (*place, "at")
                )
        return self._action(cue, place)

    def _phrase(self, phrase: Phrase, place: Place) -> Phrase:
        link, decks = self._findings.link, self._content.decks
        if any(amount < 1 for amount in phrase.spend.values()) and self._is_whole(*place, "spend"):
            self._mistake("spend takes amounts of 1 or more", (*place, "spend"))
        if replace(phrase, also=(), during=(), needs_wake_word=False) == Phrase() and self._is_whole(*place):
            self._mistake(
                "a phrase must do something: give it say, read, draw, change, spend or go_to", place
            )
        return replace(
            self._action(phrase, place),
            during=self._findings.link_all("step", phrase.during, self._steps, (*place, "during")),
            spend=self._amounts(phrase.spend, (*place, "spend")),
            go_to=self._target(phrase.go_to, place),
            roll=self._rolls(phrase.roll, place),
            pass_on=phrase.pass_on and link("deck", phrase.pass_on, decks, (*place, "pass_on")),
            strike_out=phrase.strike_out and link("deck", phrase.strike_out, decks, (*place, "strike_out")),
        )

    def _counter(self, counter: Counter, place: Place) -> Counter:
        def limit(end: Limit, at: Place) -> Limit:
            return Limit(
                self.spoken.words(end.say, (*at, "say")),
                self._readings(end.read, (*at, "read")),
                self._amounts(end.change, (*at, "change")),
                self._target(end.go_to, at),
            )

        if not self._is_whole(*place):
            pass
        elif counter.highest is not None and counter.highest <= counter.lowest:
            self._mistake("highest must be above lowest", (*place, "highest"))
        elif counter.within(counter.start) != counter.start:
            self._mistake("start must lie between lowest and highest", (*place, "start"))
        if counter.highest is None and counter.at_highest != Limit() and self._is_whole(*place, "highest"):
            self._mistake("at_highest needs a highest", (*place, "at_highest"))
        return replace(
            counter,
            at_lowest=limit(counter.at_lowest, (*place, "at_lowest")),
            at_highest=limit(counter.at_highest, (*place, "at_highest")),
        )

    def _roll(self, roll: Roll, place: Place) -> Roll:
        at = (*place, "outcomes")
        spans = list(spans_in(self._findings, roll.outcomes, at).values())
        try:
            thrown = dice.parse(roll.dice)
        except dice.BadDice as error:
            if self._is_whole(*place, "dice"):
                self._mistake(f"'{roll.dice}': {error}", (*place, "dice"))
        else:
            if spans and len(spans) == len(roll.outcomes):
                lowest, highest = thrown.bounds
                gaps = [(lowest, spans[0].first), (spans[-1].last + 1, highest + 1)]
                gaps += [(lower.last + 1, higher.first) for lower, higher in pairwise(spans)]
                for first, after in sorted(gap for gap in gaps if gap[0] < gap[1]):
                    totals = f"{first} to {after - 1}" if after > first + 1 else first
                    self._mistake(f"there is no outcome for a total of {totals}", at)
        outcomes = {key: self._action(as_action(each), (*at, key)) for key, each in roll.outcomes.items()}
        return Roll(roll.dice, dict(outcomes))
