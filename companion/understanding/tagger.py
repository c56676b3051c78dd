"""Runs the trained tagger, and gathers its words into clauses and values."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from companion.inference import lean_options
from companion.paths import shipped
from companion.understanding.encoder import loading, tokenizer
from companion.understanding.sentence import (
    ASIDE,
    BORROWED,
    FILLER,
    MOODS,
    NONE,
    RETRACTED,
    SECRET,
    TEXT,
    UNUSED,
    WHO,
    Clause,
    Known,
    Sentence,
    Span,
)
from companion.understanding.tokens import PERSON, THING, Token, tokens_of
from companion.understanding.tuning import TUNING
from companion.understanding.word_vectors import WordVectors

MOST_TOKENS = 72  # but for dictation, of which only the ends need a role
_END_TOKENS = 20
_DICTATION = tokens_of("note that")
# A word may go on with the value before it, open a new clause, or be in one that borrows.
SECRECY, JOINS, OPENS, BORROWS, FLAGS = 0, 1, 2, slice(3, None), 3 + len(BORROWED)

Chances = NDArray[np.float32]


def tagger_file() -> Path:
    return shipped("audio", "tagger.onnx")


@dataclass
class _Tags:
    """A row for each token."""

    tokens: list[Token]
    actions: Chances
    roles: Chances
    flags: Chances
    secrecy: float


class Tagger:
    def __init__(self) -> None:
        """Raises CompanionError if the sentence model is not there."""
        with loading():
            tokenizer()
            self._network = onnxruntime.InferenceSession(tagger_file(), lean_options())
            labels = json.loads(self._network.get_modelmeta().custom_metadata_map["labels"])
            self._vectors = WordVectors(labels["offset"])
        self.actions: list[str] = labels["actions"]
        self._roles: list[str] = labels["roles"]
        self._unused = np.isin(self._roles, list(UNUSED))

    def read(self, text: str, known: Known) -> Sentence:
        tokens = _marked(tokens_of(text), known)
        if not any(each.is_word for each in tokens):
            return Sentence(text)
        cut = len(tokens) > MOST_TOKENS
        tags = self._tag(tokens[:_END_TOKENS] + tokens[-_END_TOKENS:] if cut else tokens)
        roles = [self._roles[each] for each in tags.roles.argmax(1)]
        groups = self._groups(tags)
        dictated = self._widen_dictation(tags, roles, groups)
        if cut and not {_END_TOKENS - 1, _END_TOKENS} <= set(dictated):
            return Sentence(text)
        if len(dictated) > _END_TOKENS:
            # A wish for secrecy is easily missed in the middle of a long note.
            for start in range(0, len(tokens), _END_TOKENS):
                piece = tokens[start : start + _END_TOKENS * 3 // 2]
                tags.secrecy = max(tags.secrecy, self._tag(_DICTATION + piece).secrecy)
        unsaid = [
            Span(role, token.start, token.end)
            for role, token in zip(roles, tags.tokens, strict=True)
            if role in (RETRACTED, SECRET)
        ]
        clauses = [Clause(FILLER, 0, 0)]
        for before, own, after in zip([range(0), *groups], groups, [*groups[1:], range(0)], strict=False):
            clauses.append(
                self._clause(tags, roles, own, _borrowed(tags, roles, own, before, clauses[-1]), after)
            )
        return Sentence(text, tuple(clauses[1:]), tags.secrecy, tuple(unsaid))

    def _tag(self, tokens: list[Token]) -> _Tags:
        inputs = {
            "vectors": self._vectors.of([each.as_read for each in tokens]),
            "marks": np.array([0, *(each.mark(place) for place, each in enumerate(tokens))]),
        }
        actions, roles, flags = self._network.run(None, inputs)
        secrecy = max(flags[0, SECRECY], roles[1:, self._roles.index(SECRET)].max())
        return _Tags(tokens, actions[1:], roles[1:], flags[1:], float(secrecy))

    def _groups(self, tags: _Tags) -> list[range]:
        """The tokens of each clause."""
        opens = (
            each.is_word and chance > 0.5
            for each, chance in zip(tags.tokens, tags.flags[:, OPENS], strict=True)
        )
        first = next(place for place, each in enumerate(tags.tokens) if each.is_word)
        starts = [
            0,
            *(place for place, is_new in enumerate(opens) if is_new and place > first),
            len(tags.tokens),
        ]
        return [range(*pair) for pair in pairwise(starts)]

    def _widen_dictation(self, tags: _Tags, roles: list[str], groups: list[range]) -> range:
        """No word of a note may be lost, so it takes every doubtful one, and every clause after it."""
        column = self._roles.index(TEXT)
        own = next((group for group in groups if TEXT in roles[group.start : group.stop]), None)
        if own is None:
            return range(0)
        doubtful = [
            place for place in range(own.start, len(roles)) if tags.roles[place, column] > TUNING.dictated
        ]
        later = self._words(tags, roles, range(own.stop, len(roles)))
        dictated = range(doubtful[0], max([*doubtful, *later]) + 1)
        groups[groups.index(own) :] = [range(own.start, len(roles))]
        for place in dictated:
            roles[place], tags.roles[place], tags.flags[place, JOINS:] = TEXT, 0, 0
            tags.roles[place, column], tags.flags[place, JOINS] = 1, place > dictated[0]
        return dictated

    def _words(self, tags: _Tags, roles: Sequence[str], places: range) -> list[int]:
        """Less those that only join clauses, are polite or ask for secrecy."""
        return [
            place
            for place in places
            if tags.tokens[place].is_word
            and roles[place] != SECRET
            and (tags.actions[place].argmax() != MOODS.index(FILLER) or roles[place] not in UNUSED)
        ]

    def _clause(
        self, tags: _Tags, roles: list[str], own: range, borrowed: tuple[list[Span], float], after: range
    ) -> Clause:
        words = self._words(tags, roles, own) or [place for place in own if tags.tokens[place].is_word]
        chances = tags.actions[words[:_END_TOKENS]].mean(0)
        mood, as_mood = MOODS[1 + chances[1 : len(MOODS)].argmax()], chances[: len(MOODS)].sum()
        best = len(MOODS) + chances[len(MOODS) :].argmax()
        is_tool = chances[best] > as_mood
        runs = list(_values(tags, roles, own))
        doubts = [as_mood]
        if is_tool:
            doubts = [chances[best] + chances[MOODS.index(FILLER)], borrowed[1]]
            doubts += [self._sureness(tags, roles, place) for place in own]
            # Just where a clause ends does not matter, so long as it is between the right two values.
            edges = [run[0] for run in (*runs, *islice(_values(tags, roles, after), 1))]
            openings = (
                sum(tags.flags[p, OPENS] for p in range(a + 1, b + 1) if tags.tokens[p].is_word)
                for a, b in pairwise(edges)
            )
            doubts += [
                1 - each if place < len(runs) - 1 else min(each, 1) for place, each in enumerate(openings)
            ]
        return Clause(
            self.actions[best] if is_tool else mood,
            tags.tokens[words[0]].start,
            tags.tokens[max(words[-1], runs[-1][-1] if runs else 0)].end,
            (*borrowed[0] * bool(is_tool), *(_span(tags, roles[run[0]], run) for run in runs)),
            max(float(min(doubts)), 0),
            mood,
            any(
                roles[place] == NONE
                and (tags.tokens[place].is_value or (tags.tokens[place].known and not is_tool))
                for place in own
            ),
        )

    def _sureness(self, tags: _Tags, roles: Sequence[str], place: int) -> float:
        """Which of the unused roles a word has does not matter, nor does an article's."""
        token, chances = tags.tokens[place], tags.roles[place]
        if not token.is_word or token.as_read == "the":
            return 1
        if roles[place] in UNUSED:
            return float(chances[self._unused].sum())
        follows = place and roles[place - 1] == roles[place] and roles[place] != "dice"
        joins = tags.flags[place, JOINS] if follows else 1
        return float(min(chances.max(), max(joins, 1 - joins)))


def _span(tags: _Tags, role: str, run: Sequence[int]) -> Span:
    """A sign is never dropped from the number that it is written on."""
    first, before = tags.tokens[run[0]], tags.tokens[max(run[0] - 1, 0)]
    signed = before.text in ("-", "−") and before.end == first.start and first.text[0].isdigit()
    return Span(role, before.start if signed else first.start, tags.tokens[run[-1]].end)


def _values(tags: _Tags, roles: Sequence[str], places: range) -> Iterator[list[int]]:
    run: list[int] = []
    for place in places:
        if run and not (roles[place] == roles[run[0]] and tags.flags[place, JOINS] > 0.5):
            yield run
            run = []
        run += [place] * (roles[place] not in UNUSED)
    if run:
        yield run


def _borrowed(
    tags: _Tags, roles: Sequence[str], own: range, before: range, last: Clause
) -> tuple[list[Span], float]:
    """What a clause takes from the one before it, and how sure that is."""
    spans, doubts = list[Span](), [1.0]
    chances = tags.flags[[place for place in own if tags.tokens[place].is_word], BORROWS].mean(0)
    doer = [place for place in before[:4] if roles[place] == ASIDE and tags.tokens[place].known == PERSON]
    for kind, chance in zip(BORROWED, chances.tolist(), strict=True):
        lent = (
            [_span(tags, WHO[0], doer)]
            if doer and ASIDE in kind
            else [each for each in last.spans if each.role in kind]
        )
        if lent and not any(roles[place] in (WHO if ASIDE in kind else kind) for place in own):
            # A name that was only called out is lent to whatever follows: "Ann, it bites, and you take five".
            spans += [
                replace(each, borrowed=True)
                for each in lent
                if chance > 0.5 or (not last.is_tool and kind == WHO)
            ]
            doubts.append(max(chance, 1 - chance) if last.is_tool else 1)
    return spans, min(doubts)


def _marked(tokens: list[Token], known: Known) -> list[Token]:
    names = _names(known)
    words = [each.stem for each in tokens]
    for start, word in enumerate(words):
        for name, kind in names.get(word, ()):
            if tuple(words[start : start + len(name)]) == name:
                for token in tokens[start : start + len(name)]:
                    token.known = token.known or kind
    return tokens


@lru_cache(2)
def _names(known: Known) -> dict[str, list[tuple[tuple[str, ...], int]]]:
    """By first word. "Goblin 2" also makes "goblins" known."""
    names: dict[str, list[tuple[tuple[str, ...], int]]] = {}
    kinds: Iterable[tuple[int, Sequence[str]]] = ((PERSON, known.people), (THING, known.things))
    for kind, name in ((kind, name) for kind, some in kinds for name in some):
        for words in {
            tuple(each.stem for each in tokens_of(form)) for form in (name, name.rstrip("0123456789"))
        }:
            names.setdefault(words[0] if words else "", []).append((words, kind))
    return names


tagger = cache(Tagger)
