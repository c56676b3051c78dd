"""What is known about one candidate, as named doubts for the judge's classifier. More is always worse."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from companion.listen.ctc import BLANK
from companion.listen.ear import Ear, frames
from companion.listen.features import Floats
from companion.listen.recogniser import Hypothesis
from companion.listen.tuning import TUNING

Evidence = dict[str, float]

_AROUND = 8  # frames of the spotter on each side
_PLAIN, _DECISIVE = -6.0, 10.0  # nats of a rhyme's lead; beyond these, more tells nothing more


class Kind(StrEnum):
    """Each has a classifier of its own."""

    ANYWHERE = "anywhere"  # and the wake word by itself
    BARE = "bare"
    ADDRESSED = "addressed"


# The endings of the doubts that a kind leaves aside. Nothing round it counts against a phrase that counts
# anywhere, and a bare command has been found between pauses already, in whatever noise.
LEFT_ASIDE = {
    Kind.ANYWHERE: ("_before", "_after", "faintness"),
    Kind.BARE: ("level_before", "level_after"),
    Kind.ADDRESSED: (),
}


class Placed(NamedTuple):
    """A phrase among the spotter's frames."""

    misfits: Floats
    first: int
    end: int
    phonemes: int  # without the wake word's


def _clipped(lead: float) -> float:
    return float(np.clip(lead, _PLAIN, _DECISIVE))


def of_spotter(own: Hypothesis, rhyme: float, placed: Placed) -> Evidence:
    """`rhyme` is the misfit of the best near miss."""
    misfits, first, end, phonemes = placed
    misfit = max(own.misfit - own.wake / 2, 0)
    return {
        "shortness": -float(np.log(phonemes)),
        "misfit": misfit / phonemes**0.5,
        "misfit_per_phoneme": misfit / phonemes,
        "wake_misfit": own.wake,
        "rhyme_lead": _clipped(own.misfit - rhyme),
        "sounds_before": float(np.log1p(misfits[max(first - _AROUND, 0) : first, BLANK].sum())),
        "sounds_after": float(np.log1p(misfits[end + 1 : end + 1 + _AROUND, BLANK].sum())),
    }


def of_levels(ear: Ear, own: Hypothesis) -> Evidence:
    """A command stands apart from the talk round it, unlike "my companion draws his pistol"."""
    start, end = frames(own.start), frames(own.end)
    loudest = float(ear.levels(start, max(end, start + 1)).max())

    def level(first: float, last: float) -> float:
        """In tens of decibels from the command's, for the quietest 0.13 s between two times."""
        levels = ear.levels(frames(first), frames(last))
        if len(levels) < 4:
            return -2.0
        quietest = float(np.lib.stride_tricks.sliding_window_view(levels, 4).max(axis=1).min())
        return max(-2.0, (quietest - loudest) / 10)

    return {
        "level_before": level(own.start - 0.45, own.start),
        "level_after": level(own.end, own.end + 0.45),
        "faintness": max(0.0, float(ear.levels(start - frames(2), ear.now).max()) - loudest) / 10,
    }


def of_check(
    name: str, own: Hypothesis, rhymes: list[Hypothesis], by_spotter: list[float], phonemes: int
) -> Evidence:
    """`by_spotter` holds the spotter's misfit of the phrase, and then of each rhyme."""
    size, misfit = phonemes**0.5, own.misfit - own.wake
    leads = [unbiased(own) - unbiased(rhyme) for rhyme in rhymes]
    together = [lead + by_spotter[0] - other for lead, other in zip(leads, by_spotter[1:], strict=True)]
    # In noise some rhyme always leads. That counts only so far as the rhyme itself is clearly heard.
    unclear = [
        2 + rhyme.misfit + max(0, other) / 2 for rhyme, other in zip(rhymes, by_spotter[1:], strict=True)
    ]
    measures = {
        "cost": unbiased(own) / size,
        "misfit": misfit / size,
        "worst": own.worst,
        "unsureness": np.log(misfit + 0.3),
        "wake_misfit": own.wake,
        "words_after": min(own.ending, 6),
        "rhyme_lead": _clipped(max(leads, default=_PLAIN)),
        "rhyme_lead_together": _clipped(max(together, default=_PLAIN)),
        "clear_rhyme": max([0, *np.divide(together, unclear)]),
    }
    return {f"{name}_{measure}": float(value) for measure, value in measures.items()}


def agree_on_a_rhyme(known: Evidence) -> bool:
    """Whether every recogniser that was asked prefers a near miss. Noise alone misleads one at a time."""
    checks = [lead for name, lead in known.items() if name.endswith("_rhyme_lead")]
    return known["rhyme_lead"] > 0 and min(checks) > TUNING.plain_rhyme


def unbiased(heard: Hypothesis) -> float:
    """Its cost, less some of what it would cost whatever was said."""
    return heard.cost - TUNING.prior_share * heard.prior
