"""Gathers the tagger's chances for each word into clauses and values, and says how sure each clause is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from companion.understanding.sentence import (
    ASIDE,
    BORROWED,
    DENIED,
    FILLER,
    MOODS,
    MUSING,
    NONE,
    PLAIN,
    PRONOUNS,
    RETRACTED,
    SECRET,
    TENTATIVE,
    TEXT,
    UNUSED,
    WHO,
    Clause,
    Span,
)
from companion.understanding.tokens import PERSON, Token
from companion.understanding.tuning import TUNING

# A word may go on with the value before it, open a new clause, or be in one that borrows.
SECRECY, JOINS, OPENS, BORROWS, FLAGS = 0, 1, 2, slice(3, None), 3 + len(BORROWED)

_FILLER = MOODS.index(FILLER)
_ACTION_WORDS = 20  # a clause's action is judged on its first so many
_SUBJECT_TOKENS = 4

Chances = NDArray[np.float32]


@dataclass
class Tags:
    """The chances have a row for each token."""

    tokens: Sequence[Token]
    action_names: Sequence[str]
    role_names: Sequence[str]
    actions: Chances
    role_chances: Chances
    flags: Chances
    roles: list[str] = field(init=False)
    dictated: range = field(init=False, default=range(0))

    def __post_init__(self) -> None:
        self.roles = [self.role_names[each] for each in self.role_chances.argmax(1)]
        words = self._words(range(len(self.tokens)))
        # Two words of different actions are in different clauses, whatever the flag says.
        for first, second in pairwise(self._meaningful(range(len(self.tokens)))):
            before, after = self.actions[first, len(MOODS) :], self.actions[second, len(MOODS) :]
            differ = before.argmax() != after.argmax() and before.max() * after.max() > TUNING.sure_tool
            if differ and self.flags[first, OPENS] <= 0.5:
                self.flags[second, OPENS] = max(self.flags[second, OPENS], before.max() * after.max())
        starts = [0, *(place for place in words[1:] if self.flags[place, OPENS] > 0.5), len(self.tokens)]
        self._parts = [range(*pair) for pair in pairwise(starts)]
        self._widen_dictation()

    def clauses(self) -> list[Clause]:
        clauses = [Clause(FILLER, 0, 0)]
        for before, own in pairwise([range(0), *self._parts]):
            clauses.append(self._clause(own, before, clauses[-1]))
        return clauses[1:]

    def unsaid(self) -> list[Span]:
        places = (place for place, role in enumerate(self.roles) if role in (RETRACTED, SECRET))
        return [self._span(self.roles[place], [place]) for place in places]

    def _words(self, places: range) -> list[int]:
        return [place for place in places if self.tokens[place].is_word]

    def _meaningful(self, places: range) -> list[int]:
        """Less the words that only join clauses, are polite or ask for secrecy."""
        return [
            place
            for place in self._words(places)
            if self.roles[place] != SECRET
            and (self.actions[place].argmax() != _FILLER or self.roles[place] not in UNUSED)
        ]

    def _widen_dictation(self) -> None:
        """No word of a note may be lost, so it takes every doubtful one, and every clause after it."""
        own = next((part for part in self._parts if TEXT in self.roles[part.start : part.stop]), None)
        if own is None:
            return
        rest, chances = range(own.start, len(self.tokens)), self.role_chances[:, self.role_names.index(TEXT)]
        taken = [place for place in rest if self.roles[place] == TEXT or chances[place] > TUNING.dictated]
        self.dictated = range(taken[0], max(taken + self._meaningful(range(own.stop, rest.stop))) + 1)
        self._parts[self._parts.index(own) :] = [rest]
        for place in self.dictated:
            self.roles[place], self.flags[place, JOINS:] = TEXT, 0
            self.flags[place, JOINS] = place > self.dictated.start

    def _clause(self, own: range, before: range, last: Clause) -> Clause:
        words, values = self._meaningful(own) or self._words(own), list(self._values(own))
        chances = self.actions[words[:_ACTION_WORDS]].mean(0)
        mood, as_mood = MOODS[1 + chances[1 : len(MOODS)].argmax()], float(chances[: len(MOODS)].sum())
        if mood == PLAIN and chances[[*map(MOODS.index, (DENIED, MUSING))]].sum() > TUNING.withheld:
            mood = TENTATIVE
        best = len(MOODS) + chances[len(MOODS) :].argmax()
        start, end = self.tokens[words[0]].start, self.tokens[max([words[-1], *map(max, values)])].end
        spans = tuple(self._span(self.roles[each[0]], each) for each in values)
        idle = [self.tokens[place] for place in own if self.roles[place] == NONE]
        if chances[best] <= as_mood:
            return Clause(
                mood, start, end, spans, as_mood, mood, any(each.is_value or each.known for each in idle)
            )
        borrowed, sureness = self._borrowed(own, before, last)
        sureness += [chances[best] + chances[_FILLER], *map(self._of_role, own), *self._of_edges(own, values)]
        confidence, left_over = max(float(min(sureness)), 0), any(each.is_value for each in idle)
        return Clause(self.action_names[best], start, end, (*borrowed, *spans), confidence, mood, left_over)

    def _of_role(self, place: int) -> float:
        """Which of the unused roles a word has does not matter, nor does an article's."""
        token, role, chances = self.tokens[place], self.roles[place], self.role_chances[place]
        if not token.is_word or token.as_read == "the" or place in self.dictated:
            return 1
        if role in UNUSED:
            return float(sum(chances[self.role_names.index(each)] for each in UNUSED))
        joins = self.flags[place, JOINS] if place and self.roles[place - 1] == role != "dice" else 1
        return float(min(chances.max(), max(joins, 1 - joins)))

    def _of_edges(self, own: range, values: Sequence[Sequence[int]]) -> Iterator[float]:
        """Just where a clause ends does not matter, so long as it is between the right two values."""
        following = next(self._values(range(own.stop, len(self.tokens))), [])
        for first, second in pairwise([each[0] for each in values] + following[:1]):
            opening = float(self.flags[self._words(range(first + 1, second + 1)), OPENS].sum())
            yield 1 - opening if second in own else min(opening, 1)

    def _borrowed(self, own: range, before: range, last: Clause) -> tuple[list[Span], list[float]]:
        """What a clause takes from the one before it, and how sure each kind is."""
        spans, sureness = list[Span](), list[float]()
        doer = [
            place
            for place in before[:_SUBJECT_TOKENS]
            if self.roles[place] == ASIDE and self.tokens[place].known == PERSON
        ]
        chances = self.flags[self._words(own), BORROWS].mean(0)
        for kind, chance in zip(BORROWED[:-1], (max(chances[0], chances[-1]), *chances[1:-1]), strict=True):
            lent = [each for each in last.spans if each.role in kind]
            if kind == WHO and not last.is_tool:
                chance = 1  # a name that was only called out: "Ann, it bites, and you take five"
            elif (
                kind == WHO
                and doer
                and chance > 0.5
                and PRONOUNS.isdisjoint(self.tokens[each].as_read for each in own)
            ):
                # With no pronoun it goes on with the last subject, who need not be the one that was hit.
                lent, chance = [self._span(WHO[0], doer)], (TUNING.likely_tool + TUNING.sure_tool) / 2
            if lent and not any(self.roles[place] in kind for place in own):
                spans += [replace(each, borrowed=True) for each in lent if chance > 0.5]
                sureness.append(max(chance, 1 - chance))
        return spans, sureness

    def _values(self, places: range) -> Iterator[list[int]]:
        value: list[int] = []
        for place in places:
            if value and not (self.roles[place] == self.roles[value[0]] and self.flags[place, JOINS] > 0.5):
                yield value
                value = []
            value += [place] * (self.roles[place] not in UNUSED)
        if value:
            yield value

    def _span(self, role: str, places: Sequence[int]) -> Span:
        """A sign is never dropped from the number that it is written on."""
        first, before = self.tokens[places[0]], self.tokens[max(places[0] - 1, 0)]
        signed = before.text in ("-", "−") and before.end == first.start and first.text[0].isdigit()
        return Span(role, before.start if signed else first.start, self.tokens[places[-1]].end)
