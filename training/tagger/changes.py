"""Sentences for the tools: one change or several, corrected and coloured."""

import re
from collections.abc import Sequence
from itertools import groupby

from companion.understanding.sentence import (
    ASIDE,
    BORROWED,
    DENIED,
    NONE,
    PLAIN,
    RETRACTED,
    WHO,
)
from companion.understanding.tokens import PERSON
from training.tagger.patterns import Word, lines
from training.tagger.withheld import BASE_FORMS, Withheld
from training.tagger.writer import is_dictated

_CORRECTED = {"who", "amount", "dice", "length", "thing", "rounds", "count", "to"}
_OF_A_FIGHT = (
    "lose",
    "gain",
    "put_counter",
    "add_condition",
    "add_condition",
    "add_condition",
    "remove_condition",
    "tick_clock",
    "fell",
    "next_turn",
)


class Changes(Withheld):
    def _clause(self, action: str, pattern: str) -> list[Word]:
        """The verb agrees with a subject of several."""
        words = self._as(self._patterns.fill(pattern), action)
        verb = next(
            (
                place
                for place, each in enumerate(words)
                if re.fullmatch("[a-z]+s", each.text) and not each.value
            ),
            0,
        )
        subject = [each for each in words[:verb] if each.role in WHO]
        several = len({each.value for each in subject}) > 1 or any(
            each.as_read[-1] == "s" for each in subject
        )
        if verb and several and words[verb - 1].role in WHO and self._chance(0.85):
            words[verb].text = {**BASE_FORMS, "is": "are"}.get(words[verb].text, words[verb].text[:-1])
        return words

    def _of_tools(self) -> list[Word]:
        action, pattern = self._any_action()
        last = self._clause(action, pattern)
        words = self._politely(self._corrected(last) if self._chance(0.07) else last)
        while not is_dictated(words) and len(words) < 24:
            entry = self._patterns.actions[action]
            follows = entry.get("then") or entry.get("then_alone")
            again = 0.6 if entry.get("lists") else 0.35 if last[0].borrows else 0.14
            if follows and len(last) < 11 and self._chance(again):
                more = self._clause(action, self._random.choice(lines(follows)))
                _borrow(more, last, BORROWED[1:-1] if "then" in entry else ())
                words, last = words + self._filler("(,|,|, and|and|, but|;)") + more, more
            elif self._chance((0.36 if len(last) < 9 else 0.18) if action in _OF_A_FIGHT else 0.07):
                action, last = self._second_change(last)
                words = words + self._filler("([,] and|<joining>)" if last[0].borrows else "<joining>") + last
            else:
                break
        return words if is_dictated(words) else self._coloured(words)

    def _second_change(self, first: list[Word]) -> tuple[str, list[Word]]:
        """Often it is of the same creature, who is not named again."""
        same = any(each.role in WHO for each in first) and self._chance(0.55)
        while True:
            action, pattern = self._any_action(_OF_A_FIGHT if self._chance(0.7) else ())
            if "secret" in self._patterns.actions[action] or (len(pattern) > 90 and self._chance(0.7)):
                continue
            if not same:
                return action, self._clause(action, pattern)
            if len(re.findall("<(?:who|name)>", pattern)) == 1 and "<names>" not in pattern:
                break
        subject = next(each for each in first if each.role in WHO or each.known == PERSON)
        is_subject = pattern.startswith(("<who> ", "<name> "))
        by_doer = is_subject and subject.role == ASIDE and subject is first[0] and self._chance(0.4)
        unsaid = (
            "(||also|then)"
            if by_doer
            else "(|||he|she|it|they|also)"
            if subject.role in WHO
            else "(he|she|it)"
        )
        pattern = re.sub(r"^<(who|name)> (?!and)", f"{unsaid} ", pattern)
        pattern = re.sub(r"^<(who|name)>(\[,\]|,)|(\[,\]|,) <(who|name)>$", "", pattern)
        pattern = re.sub("^<(who|name)>", "(he|she)", pattern)
        pattern = re.sub("<(who|name)>", "(him|her|them|it)", re.sub("<(who|name)>'s", "(his|her)", pattern))
        words = self._clause(action, pattern)
        _borrow(words, first, [(ASIDE,) if by_doer else WHO])
        return action, words

    def _corrected(self, words: list[Word]) -> list[Word]:
        values = [list(run) for value, run in groupby(words, lambda each: each.value) if value]
        values = [run for run in values if run[0].role in (*_CORRECTED, NONE, None)]
        if not values or is_dictated(words):
            return words
        run = self._random.choice(values)
        start, role = words.index(run[0]), run[0].role
        other = self._patterns.fill(f"{{{run[0].source}:{role or NONE}}}")
        at_the_end = (
            self._chance(0.5)
            and sum((each[0].role, each[0].source) == (role, run[0].source) for each in values) == 1
        )
        tail = self._patterns.fill("[does|did|instead]" if run[0].source == "person" and at_the_end else "")
        sign = self._patterns.fill("<amending>" if at_the_end else "<correcting>")
        for each in run if at_the_end else other:
            each.role = RETRACTED
        whole = words + sign + other + tail if at_the_end else words[:start] + other + sign + words[start:]
        return self._as(whole, *words[0].actions)

    def _coloured(self, words: list[Word]) -> list[Word]:
        if self._chance(0.12):
            words = self._colour() + self._filler("(,|, so|, and|.|. So)") + words
        if self._chance(0.08):
            words += self._filler("(,|, and|.)") + self._colour()
        if self._chance(0.035):
            other = self._as(*self._plain_command())
            first, second = self._random.sample([words, other], 2)
            words = first + self._filler("<joining>") + second
        if self._chance(0.015):
            words = (
                self._denied(self._patterns.fill(self._any_action()[1]))
                + self._filler("(,|, just|.)")
                + words
            )
        if self._chance(0.012):
            taken_back = self._as(self._patterns.fill(self._any_action()[1]), DENIED)
            if not is_dictated(taken_back):
                words = (
                    taken_back + self._filler("(, no wait,|, no,|, scratch that,|, sorry, I mean)") + words
                )
        return words + self._filler("[,] {openly}") if self._chance(0.01) else words

    def _plain_command(self) -> tuple[list[Word], str]:
        words, as_a_tool = self._example("command")
        return self._plain_command() if as_a_tool else (words, PLAIN)


def _borrow(second: list[Word], first: list[Word], kinds: Sequence[tuple[str, ...]]) -> None:
    """Of those kinds, what the first clause has and the second lacks."""
    had, has = ({each.role for each in words} for words in (first, second))
    for place, roles in enumerate(BORROWED):
        if (
            roles in kinds
            and (had & set(roles) or place in first[0].borrows)
            and (roles == (ASIDE,) or has.isdisjoint(roles))
        ):
            for each in second:
                each.borrows |= {place}
