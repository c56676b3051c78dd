"""Fits the judge's classifiers: the real listener hears labelled scenes, and each candidate is an example."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from companion.listen.events import Expectation
from companion.listen.evidence import LEFT_ASIDE, Evidence, Kind
from companion.listen.listener import Listener
from companion.listen.neighbours import SLURRED
from companion.listen.recogniser import Hypothesis
from companion.paths import shipped
from companion.settings import Listening
from training.scenes import Scene, scenes

SCENES = 30
_STAGES = {"spotter": (), "tiny": ("tiny_",), "base": ("tiny_", "base_")}
_RESTRAINT = 1.0  # the penalty on large weights


class Example(NamedTuple):
    kind: Kind
    evidence: Evidence
    right: bool
    about: str


def examples_in(scene: Scene) -> list[Example]:
    listener, found = Listener(Listening(wake_word=scene.wake_word)), []
    assert listener.checked

    def note(kind: Kind, said: Hypothesis, evidence: Evidence) -> bool:
        heard = " ".join(
            text for text, start, end in scene.said if min(end, said.end) - max(start, said.start) > 0.08
        )
        right = _is_right(kind, said, heard, scene)
        # Whether more follows a pause is for the timing to tell, not the judge.
        cut_short = kind is Kind.BARE and heard.startswith(f"{said.phrase.text.lower()} ")
        if right or not (cut_short or _is_all_but_said(said.phrase.text.lower().split(), heard.split())):
            found.append(Example(kind, evidence, right, f"{said.phrase.text} | {heard}"))
        return right

    listener.checked.judge.oracle = note
    listener.checked.own_words.writers = []
    listener.expect(Expectation.everything(scene.phrases))
    listener.feed(scene.sound)
    return found


def _is_all_but_said(phrase: list[str], heard: list[str]) -> bool:
    """With only a small word changed, it may well be meant, and it teaches the judge to doubt what is."""
    for first in range(len(heard) - len(phrase) + 1):
        changed = [pair for pair in zip(phrase, heard[first:], strict=False) if pair[0] != pair[1]]
        if len(changed) == 1 and len(phrase) > 1 and changed[0][0] in SLURRED:
            return True
    return False


def _is_right(kind: Kind, said: Hypothesis, heard: str, scene: Scene) -> bool:
    phrase = said.phrase
    if kind is Kind.ANYWHERE:
        return f" {phrase.text} " in f" {heard} "
    if f"{scene.wake_word} " in heard and not heard.startswith(("my ", "the ")):
        heard = heard.partition(f"{scene.wake_word} ")[2]
    elif phrase.addressed:
        return False
    return any(match.command == phrase.command for match in scene.phrases.match(heard))


def weights_for(examples: Iterable[Example], stage: str) -> dict[str, float]:
    """Logistic regression in which no doubt may count in favour, so that it learns no quirk of the scenes."""
    kinds, evidence, right, _ = zip(*examples, strict=True)
    unheard = tuple({*_STAGES["base"]} - {*_STAGES[stage]})
    names = [
        name for name in evidence[0] if not (name.startswith(unheard) or name.endswith(LEFT_ASIDE[kinds[0]]))
    ]
    doubts = np.array([[each[name] for name in names] for each in evidence])
    mean, spread, signs = doubts.mean(axis=0), doubts.std(axis=0) + 1e-6, np.where(right, 1, -1)

    def loss(fitted: NDArray[np.float64]) -> float:
        margins = fitted[0] - (doubts - mean) / spread @ fitted[1:]
        return float(np.logaddexp(0, -signs * margins).sum() + _RESTRAINT * fitted[1:] @ fitted[1:])

    fitted = minimize(loss, np.zeros(1 + len(names)), bounds=[(None, None), *[(0, None)] * len(names)]).x
    weights = dict(zip(names, fitted[1:] / spread, strict=True))
    named = {"trust": fitted[0] + fitted[1:] @ (mean / spread), **weights}
    return {name: round(float(weight), 4) for name, weight in named.items() if weight}


def save(examples: list[Example]) -> None:
    by_kind = {kind: [each for each in examples if each.kind is kind] for kind in Kind}
    fitted = {kind: {stage: weights_for(some, stage) for stage in _STAGES} for kind, some in by_kind.items()}
    shipped("audio", "judge.json").write_text(json.dumps(fitted, indent=1) + "\n")
    for kind, some in by_kind.items():
        print(
            f"{kind}: fitted to {len(some)} candidates, of which {sum(each.right for each in some)} were said"
        )


def fit(seed: int) -> None:
    save([example for scene in scenes(seed, SCENES) for example in examples_in(scene)])
