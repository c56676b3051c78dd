"""Requests that are denied, taken back, only supposed or asked about."""

import re
from collections.abc import Callable

from companion.understanding.sentence import (
    DENIED,
    MUSING,
    QUESTION,
    SECRET,
)
from training.tagger.patterns import Word
from training.tagger.writer import Writer, is_dictated

BASE_FORMS = {"is": "be", "has": "have", "goes": "go", "does": "do"}
_PAST = dict(
    pair.split(":")
    for pair in [
        "take:took",
        "lose:lost",
        "be:was",
        "have:had",
        "get:got",
        "make:made",
        "go:went",
        "draw:drew",
        "do:did",
        "give:gave",
        "put:put",
        "hit:hit",
        "cut:cut",
        "set:set",
        "pay:paid",
        "spend:spent",
        "find:found",
        "fall:fell",
        "break:broke",
        "become:became",
    ]
)


class Withheld(Writer):
    def _withheld(self) -> list[Word]:
        fill = self._patterns.fill
        words = self._example("command")[0] if self._chance(0.5) else fill(self._any_action()[1])
        said, way = {each.as_read for each in words}, self._random.random()
        unfit = said & {"not", "no", "?", "what", "how", "who"} or any(each.role == SECRET for each in words)
        if unfit or (is_dictated(words) and not (way < 0.3 and self._is_order(words))):
            return self._withheld()
        if words[0].as_read in ("i", "we") and len(words) > 1 and self._is_order(words[1:]):
            words = words[1:]
        if len(words) < 2 and not self._is_order(words):
            return self._withheld()
        if way < 0.3:
            return self._denied(words)
        if way < 0.38:
            return self._as(words + fill("<withdrawing>"), DENIED)
        if way < 0.62:
            return self._as(self._asked_about(words), QUESTION)
        return self._as(self._supposed(words), MUSING)

    def _denied(self, words: list[Word]) -> list[Word]:
        fill, verb = self._patterns.fill, verb_of(words)
        if self._is_order(words):
            if self._chance(0.25):
                return self._as(inflected(words, 0, fill("<not_doing>"), _gerund), DENIED)
            return self._as(fill("<denying>") + words + fill("[yet|just yet|now|this time]"), DENIED)
        if verb and words[verb].as_read not in ("is", "has"):
            never = fill(
                "(doesn't|does not|won't|didn't|isn't going to|shouldn't|can't|doesn't want to|refuses to)"
            )
            if self._chance(0.2):
                return self._as(
                    inflected(words, verb, fill("(isn't|is not|is definitely not)"), _gerund), DENIED
                )
            return self._as(inflected(words, verb, never), DENIED)
        return self._as(fill("(it's not true that|I didn't say|I never said)") + words, DENIED)

    def _asked_about(self, words: list[Word]) -> list[Word]:
        fill, verb = self._patterns.fill, verb_of(words)
        if self._is_order(words):
            return fill("<questioning>") + words
        if verb and self._chance(0.6):
            return fill("(does|does|did|will|should|would)") + inflected(words, verb, [])
        return words + fill("?") if verb and self._chance(0.4) else fill("<wondering>") + words

    def _supposed(self, words: list[Word]) -> list[Word]:
        fill, way = self._patterns.fill, self._random.random()
        subject, verb = fill("(I|we)") if self._is_order(words) else [], verb_of(words)
        if subject and way < 0.3:
            return fill("<deferring>") + words
        if subject and way < 0.5:
            return fill("[I'll|we'll|let's]") + words + fill("<later>")
        if not (subject or verb) or way > 0.85:
            return fill("<supposing>") + words if self._chance(0.55) else words + fill("<hedging>")
        be = "(am|was)" if subject else "(is|was)"
        helping, form, after = self._random.choice(
            [
                ("(might|would|could|may|was going to|was about to|was meant to|hopes to)", str, ""),
                (f"{be} (thinking about|considering|thinking of|close to|worried about)", _gerund, ""),
                ("(nearly|almost|would have|would've|should have|could have)", _past, "[there]"),
                (
                    "",
                    _past,
                    "(last (session|week|time|round|turn|night|set)|earlier|yesterday|an hour ago|before)",
                ),
            ]
        )
        return subject + inflected(words, verb, fill(helping), form) + fill(after)


def verb_of(words: list[Word]) -> int:
    """The place of "takes" in "the ogre takes five", or 0."""
    place = next((place for place, each in enumerate(words) if not each.source), 0)
    place += not place and len(words) > 1 and words[0].as_read in ("he", "she")
    return place if re.fullmatch(r"[a-z]+s", words[place].as_read) else 0


def inflected(
    words: list[Word], place: int, helping: list[Word], form: Callable[[str], str] = str
) -> list[Word]:
    verb = words[place].as_read
    words[place].text = form(BASE_FORMS.get(verb, verb[:-1]) if place else verb)
    return words[:place] + helping + words[place:]


def _gerund(verb: str) -> str:
    return f"{verb if verb == 'be' else verb.removesuffix('e')}ing"


def _past(verb: str) -> str:
    return _PAST.get(verb) or f"{verb.removesuffix('e')}ed"
