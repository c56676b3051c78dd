"""Whether a candidate was really said, by the words of its scene."""

import numpy as np

from companion.listen.phonemes import sounds_of
from companion.listen.recogniser import Hypothesis
from training.scenes import Scene

_NEAR = 0.12  # seconds by which a candidate's times may be out
_RUN_ON, _PAUSE = 0.35, 0.48  # seconds between words; in between, either may be meant
_LONG = 4  # words


def words_round(said: Hypothesis, scene: Scene, before: float = _PAUSE, after: float = _PAUSE) -> list[str]:
    """Those at its time, and those that are joined to them by shorter gaps than these."""
    words = scene.words
    places = [
        place
        for place, (_, start, end) in enumerate(words)
        if start - _NEAR < said.end and said.start < end + _NEAR
    ]
    if not places:
        return []
    first, last = places[0], places[-1]
    while first and words[first][1] - words[first - 1][2] < before:
        first -= 1
    while last + 1 < len(words) and words[last + 1][1] - words[last][2] < after:
        last += 1
    return [word for word, *_ in words[first : last + 1]]


def was_said(said: Hypothesis, scene: Scene) -> bool | None:
    """None if it was all but said. That may well be meant, and would teach the judge to doubt what is."""
    phrase, wanted = said.phrase, said.phrase.text.lower().split()
    if phrase.anywhere or not phrase.group:
        heard = words_round(said, scene, -np.inf, -np.inf)
        runs = [heard[first:][: len(wanted)] for first in range(len(heard))]
        if wanted in runs:
            return True
        within = sounds_of(phrase.text) in sounds_of(" ".join(heard))
        return None if within or any(_is_all_but(wanted, run) for run in runs) else False
    # Whether more follows a breath is for the timing to tell, not the judge.
    whole, run_on = (" ".join(words_round(said, scene, *gaps)) for gaps in ((), (_RUN_ON, _NEAR)))
    wake = f"{scene.wake_word} "
    if phrase.addressed:
        wanted, whole, run_on = (
            wanted[len(wake.split()) :],
            whole.partition(wake)[2],
            run_on.partition(wake)[2],
        )
    if any(match.command == phrase.command for match in scene.phrases.match(whole)):
        return True
    parts = (whole, run_on, run_on.partition(wake)[2])
    return None if any(_is_all_but(wanted, each.split()) for each in parts) else False


def _is_all_but(wanted: list[str], heard: list[str]) -> bool:
    """They sound alike, or differ only in an ending, a small word, or one word of many."""
    if sounds_of(" ".join(wanted)) == sounds_of(" ".join(heard)):
        return True
    if len(wanted) < 2 or len(wanted) != len(heard):
        return False
    changed = [word for word, other in zip(wanted, heard, strict=True) if _stem(word) != _stem(other)]
    return (
        len([word for word in changed if len(sounds_of(word)) > 2]) <= (len(wanted) >= _LONG)
        and len(changed) < 2
    )


def _stem(word: str) -> str:
    return sounds_of(word).rstrip("tdsz")
