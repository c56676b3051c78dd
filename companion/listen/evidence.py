"""What is known about one candidate, as named measures for the judge. More is always worse."""

import math
from itertools import accumulate, pairwise

import numpy as np

from companion.listen.ctc import BLANK
from companion.listen.features import Floats
from companion.listen.moment import Moment
from companion.listen.phonemes import PHONEMES, pronounce, sounds_of
from companion.listen.recogniser import Hypothesis
from companion.listen.sound import frames, seconds
from companion.listen.tuning import TUNING

Evidence = dict[str, float]

_AMPLE = -60.0  # nats
_AROUND = 0.6  # seconds on each side
_PLAIN, _DECISIVE = -8.0, 12.0  # nats of a rhyme's lead; beyond these, more tells nothing more


def _clipped(lead: float) -> float:
    return min(max(lead, _PLAIN), _DECISIVE)


def _named(stage: str, misfit: float, phonemes: int, **measures: float) -> Evidence:
    measures |= {"misfit": max(misfit, 0) / phonemes**0.5, "misfit_per_phoneme": max(misfit, 0) / phonemes}
    measures["misfit_for_its_length"] = max(misfit - TUNING.misfit_per_phoneme * phonemes, _AMPLE)
    return {f"{stage}_{name}": float(value) for name, value in measures.items()}


def of_stream(said: Hypothesis, now: Moment, *, apart: bool) -> Evidence:
    """A phrase as it was proposed. With `apart`, also how it stands apart from the talk round it."""
    ear, phonemes = now.ear, len(sounds_of(said.phrase.text))
    start, end = frames(said.start), frames(said.end)
    loudest, room = (
        ear.levels(start - 2, end + 4).max(),
        np.sort(ear.levels(start - frames(2), end + frames(_AROUND))),
    )
    lasting = seconds(int((ear.levels(start - 6, end + 8) > loudest - TUNING.aside_in_talk).sum()))
    measures = {
        "shortness": -math.log(phonemes),
        "slowness": max(0.0, math.log(max(said.end - said.start, 0.04) / phonemes / 0.1)),
        "haste": -math.log(lasting / (phonemes + 2)),
        "quiet_room": min(4.0, (loudest - room[len(room) // 5]) / 10),
    }
    if apart:
        before = now.spotter.misfits(said.start - _AROUND, said.start)[:, BLANK]
        measures |= {
            "faintness": (room[-1] - loudest) / 10,
            "sounds_before": math.log1p(before[-8:].sum()),
            "sounds_earlier": math.log1p(before[:-8].sum()),
            "sounds_after": math.log1p(
                now.spotter.misfits(said.end, said.end + TUNING.after)[1:, BLANK].sum()
            ),
            "level_before": (ear.levels(start - 14, start - 8).max(initial=loudest - 30) - loudest) / 10,
            "voice_before": (ear.levels(start - 17, start - 5) > loudest - TUNING.aside_in_talk).sum(),
            "level_after": (ear.levels(end + 11, end + 16).max(initial=loudest - 30) - loudest) / 10,
        }
    return _named("stream", said.misfit, phonemes, **measures)


def of_spotter(said: Hypothesis, rhyme: float, span: Floats, before: Floats) -> Evidence:
    """The phrase heard again, in the frames of `span`. `rhyme` is the misfit of the best near miss."""
    words = [sounds for sounds in pronounce(said.phrase.text.split()) if sounds]
    absent = span[:, [*map(PHONEMES.index, "".join(words))]].min(axis=0)
    edges, likeliest = pairwise([0, *accumulate(map(len, words))]), span.argmin(axis=1)
    return _named(
        "spotter",
        said.misfit,
        len(absent),
        wake_misfit=said.wake,
        sounds_before=math.log1p(before[:, BLANK].sum()),
        rhyme_lead=_clipped(said.misfit - rhyme),
        extra_sounds=max(
            0, int(np.count_nonzero(np.diff(likeliest, prepend=BLANK) * likeliest)) - len(absent)
        ),
        extra_misfit=max(0, said.misfit - absent.sum()) / len(absent) ** 0.5,
        absent_sounds=absent.mean(),
        absent_sound=absent.max(),
        absent_word=max(absent[first:last].sum() / (last - first) ** 0.5 for first, last in edges),
        # A misfit means more where the spotter is sure of what it hears.
        clarity=-np.log(np.exp(-span).sum(axis=1)).sum() / len(absent),
    )


def of_check(name: str, own: Hypothesis, rhymes: list[Hypothesis], by_spotter: list[float]) -> Evidence:
    """`by_spotter` holds the spotter's misfit of the phrase, and then of each rhyme."""
    phonemes, misfit = len(sounds_of(own.phrase.text)), own.misfit - own.wake
    leads = [unbiased(own) - unbiased(rhyme) for rhyme in rhymes]
    together = [lead + by_spotter[0] - other for lead, other in zip(leads, by_spotter[1:], strict=True)]
    # In noise some rhyme always leads. That counts only so far as the rhyme itself is clearly heard.
    unclear = [
        2 + rhyme.misfit + max(0, other) / 2 for rhyme, other in zip(rhymes, by_spotter[1:], strict=True)
    ]
    return _named(
        name,
        misfit,
        phonemes,
        cost=unbiased(own) / phonemes**0.5,
        commonness=-own.prior / phonemes**0.5,
        worst=own.worst,
        unsureness=math.log(misfit + 0.3),
        wake_misfit=own.wake,
        words_after=min(own.ending, 6),
        rhyme_lead=_clipped(max(leads, default=_PLAIN)),
        rhyme_lead_together=_clipped(max(together, default=_PLAIN)),
        clear_rhyme=max([0, *np.divide(together, unclear)]),
    )


def unbiased(heard: Hypothesis) -> float:
    """Its cost, less some of what it would cost whatever was said."""
    return heard.cost - TUNING.prior_share * heard.prior
