"""Tells a phrase from talk.

A fitted network turns the evidence into the log odds that the phrase was said, and each kind of phrase has
one threshold for those. Each stage adds dearer evidence, for as long as the answer could change.
"""

import json
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from companion.listen import evidence
from companion.listen.check import Check
from companion.listen.choices import counts
from companion.listen.choosing import best_of, contenders
from companion.listen.ctc import best_place, fits
from companion.listen.evidence import Evidence
from companion.listen.features import Floats
from companion.listen.grammar import Node, Phrase
from companion.listen.models import whisper_folder
from companion.listen.moment import Moment
from companion.listen.neighbours import lexicon_in
from companion.listen.phonemes import sounds_of
from companion.listen.recogniser import Hypothesis
from companion.listen.sound import frames
from companion.listen.spotter import FRAME_SECONDS
from companion.listen.tuning import TUNING
from companion.paths import shipped

STAGES = ("stream", "spotter", "tiny", "base")


class Kind(StrEnum):
    ANYWHERE = "anywhere"
    WAKE = "wake"
    BARE = "bare"
    ADDRESSED = "addressed"


class Case(NamedTuple):
    kind: Kind
    tree: Node | None = None  # for a command, all that could have been said in its place
    pressed: bool = False  # the Talk button


class Verdict(NamedTuple):
    said: Hypothesis
    margin: float = -np.inf  # above zero, it was said
    legal: bool = True
    rivals: tuple[Phrase, ...] = ()  # so close that it is better to ask


@cache
def fitted() -> dict[str, Any]:
    return dict(json.loads(shipped("audio", "judge.json").read_bytes()))


def odds(network: dict[str, Any], kind: Kind, known: Evidence) -> float:
    """Each hidden unit is one reason for doubt, and they add up."""
    trust, *biases = network["kinds"][kind]
    doubts = np.dot([known.get(name, 0) for name in network["weights"]], [*network["weights"].values()])
    return float(trust - np.logaddexp(0, doubts + biases).sum())


class Judge:
    def __init__(self, checks: Sequence[Check], sensitivity: float) -> None:
        self._checks, self._lexicon = checks, lexicon_in(whisper_folder())
        self._lowered = (sensitivity - 0.5) * TUNING.sensitivity_range

    def weigh(self, said: Hypothesis, now: Moment, case: Case) -> Verdict:
        # With the button there is no wake word to hear, so the phrase sounds like a bare one.
        kind = Kind.BARE if case.pressed and not said.phrase.addressed else case.kind
        threshold = fitted()["thresholds"][kind] - self._lowered
        for stage, verdict, known in self.hearings(said, now, case):
            margin = odds(fitted()[stage], kind, known) - threshold
            if is_settled(stage, margin, kind, hurried=now.hurried):
                return verdict._replace(margin=margin)
        return verdict._replace(margin=margin) if stage != STAGES[0] else verdict

    def hearings(self, said: Hypothesis, now: Moment, case: Case) -> Iterator[tuple[str, Verdict, Evidence]]:
        """For each stage, what seems to have been said, and all the evidence so far."""
        tree, legal = case.tree, partial(counts, now.expectation, case.pressed)
        yield STAGES[0], Verdict(said), (known := evidence.of_stream(said, now, apart=bool(tree)))
        after = TUNING.after * (1 if now.ear.talking else 2)
        cut = now.ear.cut(frames(said.start - TUNING.before), frames(said.end + after))
        misfits, checks = now.spotter.hear_again(cut.sound), self._checks[: 1 if now.hurried else None]

        def heard_again(phrase: Phrase) -> tuple[Hypothesis, dict[Phrase, float]]:
            sounds, wake = sounds_of(phrase.text), sounds_of(now.choices.grammar.wake_word)
            _, first, end = best_place(misfits, sounds)
            # Only the wake word and a phrase that counts anywhere may have other words before them.
            span = misfits[0 if case.kind is Kind.BARE else max(first - 1, 0) : None if tree else end + 1]
            times = cut.start + first * FRAME_SECONDS, cut.start + end * FRAME_SECONDS
            said = Hypothesis(phrase, *times, float(fits(span, [sounds])[0]))
            if tree and phrase.addressed:
                said = said._replace(wake=best_place(span[: 4 * len(wake)], wake)[0])
            rhymes = self._rhymes(phrase, span, tree or now.choices.in_talk)
            rhyme, before = min(rhymes.values(), default=np.inf), misfits[: first if tree else 0]
            known.update(evidence.of_spotter(said, rhyme, span, before))
            return said, rhymes

        if not (phrases := contenders(said.phrase, tree, misfits) if tree else [said.phrase]):
            return
        said, rhymes = heard_again(phrases[0])
        yield STAGES[1], Verdict(said), known
        best, *rivals = best_of(phrases, tree, misfits, cut, checks, now, legal) if tree else phrases
        if best != said.phrase:
            said, rhymes = heard_again(best)
        verdict = Verdict(said, -np.inf, legal(best), tuple(filter(legal, rivals)))
        for stage, check in zip(STAGES[2:], checks, strict=False):
            own, *others = check.recognise(cut, [best, *rhymes], now.choices)
            known |= evidence.of_check(stage, own if tree else own._replace(ending=0), others)
            yield stage, verdict, known

    def _rhymes(self, phrase: Phrase, span: Floats, tree: Node) -> dict[Phrase, float]:
        """The near misses that fit best, with their misfits. One that is a phrase too is no miss."""
        rhymes, size = dict(self._lexicon.rhymes(phrase.text.lower().split())), len(sounds_of(phrase.text))
        shorter = [TUNING.phoneme_worth * max(0, size - len(sounds)) for sounds in rhymes.values()]
        misfits = (fits(span, list(rhymes.values())) + shorter).tolist() if rhymes else []
        best: dict[Phrase, float] = {}
        for misfit, text in sorted(zip(misfits, rhymes, strict=True)):
            if len(best) < TUNING.rhymes and not tree.holds(rhymes[text]):
                best[Phrase(phrase.group, False, text=text)] = misfit
        return best


def is_settled(stage: str, margin: float, kind: Kind, *, hurried: bool = False) -> bool:
    """Without Whisper a phrase can only be ruled out. But on a slow board, a stop does not wait for it."""
    if stage in STAGES[2:] or (stage == STAGES[1] and hurried and (margin < 0 or kind is Kind.ANYWHERE)):
        return abs(margin) > TUNING.doubtful
    return margin < -(TUNING.hopeless if stage == STAGES[0] else TUNING.unlikely)
