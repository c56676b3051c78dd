"""Fits the judge: the real listener hears labelled scenes, and each candidate is an example."""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple
from unittest import mock

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from companion.listen.events import Expectation
from companion.listen.evidence import Evidence
from companion.listen.judge import STAGES, Case, Judge, Kind, Verdict, fitted, is_settled, odds
from companion.listen.listener import Listener
from companion.listen.moment import Moment
from companion.listen.own_words import OwnWords
from companion.listen.recogniser import Hypothesis
from companion.listen.sound import RATE
from companion.paths import shipped
from companion.settings import Listening
from training.labels import was_said, words_round
from training.scenes import ROUND, scene

ROUNDS = 24  # with a third as many, two fits put the threshold for bare commands 0.7 apart
# False commands in an hour of each kind's talk, which is harder than a table's: someone starts to speak every
# second and a half, or thirty phrases count anywhere, or every sentence after the wake word is a near miss.
FALSE_AN_HOUR = {Kind.BARE: 0.5, Kind.ANYWHERE: 60.0, Kind.ADDRESSED: 40.0}
_STRICTER_WAKE = 1.0  # log odds: a missed wake word costs less than a missed stop
_TAIL = 12  # false candidates, from which a rarer rate is foreseen
_REASONS = 12  # hidden units
_RESTRAINT = 2.0  # the penalty on large weights
_FURTHER = 0.5  # log odds by which a candidate is followed further than in use
_EITHER_WAY = "clarity"  # all other measures may only count against a phrase

Fitted = dict[str, Any]
Numbers = NDArray[np.float64]


class Example(NamedTuple):
    kind: Kind
    evidence: Evidence
    stages: int  # how many it reached
    right: bool
    in_talk: bool
    about: str


def examples_in(seed: int, earlier: Fitted, number: int) -> tuple[list[Example], Kind | None, float]:
    """And the scene's kind of talk, and its hours. An `earlier` fit spares the dearer stages."""
    heard, found = scene(seed, number), []

    def weigh(judge: Judge, said: Hypothesis, now: Moment, case: Case) -> Verdict:
        kind, stages = case.kind, []
        for stage, verdict, known in judge.hearings(said, now, case):
            stages.append(verdict)
            if _is_plain(stage, kind, odds(earlier[stage], kind, known) - earlier["thresholds"][kind]):
                break
        if (right := was_said(verdict.said, heard)) is not None:
            about = f"{verdict.said.phrase.text} | {' '.join(words_round(verdict.said, heard))}"
            found.append(Example(kind, known, len(stages), right, kind is heard.talk_for, about))
        return verdict._replace(margin=np.inf if right else -np.inf)

    with mock.patch.object(Judge, "weigh", weigh), mock.patch.object(OwnWords, "hear", return_value=None):
        listener = Listener(Listening(wake_word=heard.wake_word))
        listener.expect(Expectation.everything(heard.phrases))
        listener.feed(heard.sound)
    return found, heard.talk_for, len(heard.sound) / RATE / 3600


def _is_plain(stage: str, kind: Kind, margin: float) -> bool:
    return is_settled(stage, margin - np.clip(margin, -_FURTHER, 4 * _FURTHER), kind)


def network_for(examples: list[Example], stage: int) -> Fitted:
    """The network of `judge.odds`. Held to one direction, a measure cannot learn a quirk of the scenes."""
    examples = [each for each in examples if each.stages > stage]
    names = [
        name
        for name in dict.fromkeys(name for each in examples for name in each.evidence)
        if _stage_of(name) <= stage
    ]
    raw = np.array([[each.evidence.get(name, 0) for name in names] for each in examples])
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-6
    measures, right = (raw - mean) / spread, np.array([each.right for each in examples])
    kinds, size = (
        np.array([[each.kind is kind for kind in Kind] for each in examples], float),
        len(names) * _REASONS,
    )

    def parts(values: Numbers) -> tuple[Numbers, Numbers]:
        return values[:size].reshape(-1, _REASONS), values[size:].reshape(len(Kind), -1)

    def loss(values: Numbers) -> tuple[float, Numbers]:
        weights, own = parts(values)
        doubts = measures @ weights + kinds @ own[:, 1:]
        margins = kinds @ own[:, 0] - np.logaddexp(0, doubts).sum(axis=1)
        errors = (expit(margins) - right)[:, None]
        slopes = -errors * expit(doubts)
        restraint = np.where(np.arange(len(values)) < size, _RESTRAINT, _RESTRAINT / 20)
        gradient = np.concatenate(
            [(measures.T @ slopes).ravel(), (kinds.T @ np.hstack([errors, slopes])).ravel()]
        )
        cost = np.logaddexp(0, np.where(right, -margins, margins)).sum() + restraint @ values**2
        return float(cost), gradient + 2 * restraint * values

    first = np.random.default_rng(0).uniform(0, 0.3, size + len(Kind) * (1 + _REASONS))
    least = [None if name.endswith(_EITHER_WAY) else 0 for name in names for _ in range(_REASONS)]
    bounds = [(each, None) for each in least + [None] * (len(first) - size)]
    weights, own = parts(minimize(loss, first, jac=True, bounds=bounds, options={"maxiter": 1500}).x)
    own[:, 1:] -= mean / spread @ weights
    own[[*Kind].index(Kind.WAKE)] = own[[*Kind].index(Kind.ANYWHERE)]  # both are watched for in talk
    rows = zip(names, (weights / spread[:, None]).round(4).tolist(), strict=True)
    return {
        "kinds": dict(zip(Kind, own.round(4).tolist(), strict=True)),
        "weights": {name: row for name, row in rows if any(row)},
    }


def _stage_of(name: str) -> int:
    return STAGES.index(name.partition("_")[0])


def last_odds(fitted: Fitted, example: Example) -> float:
    return odds(fitted[STAGES[example.stages - 1]], example.kind, example.evidence)


def threshold_for(false_odds: list[float], allowed: float) -> float:
    """The odds that so many false candidates would pass. Past the last few, they thin out exponentially."""
    highest = np.sort(false_odds)[::-1]
    if allowed >= _TAIL:
        return float(highest[int(allowed)])
    return float(highest[_TAIL] + (highest[:_TAIL] - highest[_TAIL]).mean() * np.log(_TAIL / allowed))


def fitted_to(examples: list[Example], hours: dict[Kind, float]) -> Fitted:
    fitted: Fitted = {name: network_for(examples, stage) for stage, name in enumerate(STAGES)}
    thresholds = {}
    for kind, rate in FALSE_AN_HOUR.items():
        false = [
            last_odds(fitted, each)
            for each in examples
            if each.kind is kind and each.in_talk and not each.right
        ]
        thresholds[kind] = round(threshold_for(false, rate * hours[kind]), 2)
    return {
        "thresholds": thresholds | {Kind.WAKE: round(thresholds[Kind.ANYWHERE] + _STRICTER_WAKE, 2)},
        **fitted,
    }


def gathered(seed: int) -> tuple[list[Example], dict[Kind, float]]:
    """And the hours of each kind's talk. The judge in use tells which candidates are worth Whisper's time."""
    with ProcessPoolExecutor() as pool:
        heard = list(pool.map(partial(examples_in, seed, fitted()), range(ROUNDS * ROUND)))
    hours = {kind: sum(length for _, talk_for, length in heard if talk_for is kind) for kind in Kind}
    return [example for some, *_ in heard for example in some], hours


def fit(seed: int) -> None:
    examples, hours = gathered(seed)
    shipped("audio", "judge.json").write_text(json.dumps(fitted_to(examples, hours), indent=1) + "\n")
    for kind in Kind:
        said = [each.right for each in examples if each.kind is kind]
        print(
            f"{kind}: {len(said)} candidates, of which {sum(said)} were said; {hours[kind]:.1f} hours of talk"
        )
