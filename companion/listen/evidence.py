"""What is known about one candidate, as named measures for the judge. More is always worse."""

import math
from itertools import accumulate, pairwise

import numpy as np

from companion.listen.ctc import BLANK, fits
from companion.listen.features import Floats
from companion.listen.moment import Moment
from companion.listen.phonemes import PHONEMES, pronounce, sounds_of
from companion.listen.recogniser import Hypothesis
from companion.listen.sound import frames
from companion.listen.tuning import TUNING

Evidence = dict[str, float]


def _clipped(lead: float) -> float:
    return min(max(lead, -TUNING.plain_lead), TUNING.decisive_lead)


def _murk(misfits: Floats) -> float:
    """The nats by which even the likeliest phonemes fall short of certain."""
    return float(np.log(np.exp(-misfits).sum(axis=1)).sum())


def _named(stage: str, misfit: float, murk: float, phonemes: int, **measures: float) -> Evidence:
    # In murky sound anything fits, so a good fit means less there, and so does a bad one.
    measures |= {"surprise": (misfit + murk) / phonemes**0.5, "clarity": -murk / phonemes}
    measures |= {"misfit": max(misfit, 0) / phonemes**0.5, "misfit_per_phoneme": max(misfit, 0) / phonemes}
    measures["misfit_for_its_length"] = max(misfit - TUNING.misfit_per_phoneme * phonemes, -TUNING.ample)
    return {f"{stage}_{name}": float(value) for name, value in measures.items()}


def of_stream(said: Hypothesis, now: Moment, *, apart: bool) -> Evidence:
    """A phrase as it was proposed. With `apart`, also how it stands apart from the talk round it."""
    ear, phonemes = now.ear, len(sounds_of(said.phrase.text))
    start, end = frames(said.start), frames(said.end)
    loudest = ear.levels(start - TUNING.syllable, end + TUNING.syllable).max()
    measures = {
        "shortness": -math.log(phonemes),
        "slowness": max(0.0, math.log(max(end - start, 1) / phonemes / TUNING.syllable)),
    }
    if apart:
        edge, faint = frames(TUNING.after), loudest - 30
        before = ear.levels(start - TUNING.hush, start - frames(TUNING.before)).max(initial=faint)
        after = ear.levels(end + edge, end + TUNING.drawn_out_ending).max(initial=faint)
        measures |= {
            "faintness": (ear.levels(start - TUNING.lately, end + TUNING.run_up).max() - loudest) / 10,
            "level_before": (before - loudest) / 10,
            "level_after": (after - loudest) / 10,
            "sounds_earlier": math.log1p(now.sounds(start - TUNING.run_up, start - edge)),
            "sounds_before": math.log1p(now.sounds(start - edge, start)),
            "sounds_after": math.log1p(now.sounds(end + 1, end + edge)),
        }
    murk = _murk(now.spotter.misfits(said.start, said.end))
    return _named("stream", said.misfit, murk, phonemes, **measures)


def of_spotter(said: Hypothesis, rhyme: float, span: Floats, before: Floats) -> Evidence:
    """The phrase heard again, in the frames of `span`. `rhyme` is the misfit of the best near miss."""
    words = [sounds for sounds in pronounce(said.phrase.text.split()) if sounds]
    sounds = "".join(words)
    absent, half = span[:, [*map(PHONEMES.index, sounds)]].min(axis=0), len(sounds) // 2
    # What the same sounds misfit in another order is what chance would give.
    jumbled = fits(span, [sounds[::-1], sounds[half:] + sounds[:half]]).mean()
    edges, likeliest = pairwise([0, *accumulate(map(len, words))]), span.argmin(axis=1)
    sounded = np.count_nonzero(np.diff(likeliest, prepend=BLANK) * likeliest)
    return _named(
        "spotter",
        said.misfit,
        _murk(span),
        len(absent),
        wake_misfit=said.wake,
        sounds_before=math.log1p(before[:, BLANK].sum()),
        rhyme_lead=_clipped(said.misfit - rhyme),
        chance_lead=(said.misfit - jumbled) / len(sounds) ** 0.5,
        extra_sounds=max(0, int(sounded) - len(absent)),
        extra_misfit=max(0, said.misfit - absent.sum()) / len(absent) ** 0.5,
        absent_sounds=absent.mean(),
        absent_word=max(absent[first:last].sum() / (last - first) ** 0.5 for first, last in edges),
    )


def of_check(name: str, own: Hypothesis, rhymes: list[Hypothesis]) -> Evidence:
    phonemes, misfit = len(sounds_of(own.phrase.text)), own.misfit - own.wake
    return _named(
        name,
        misfit,
        own.cost - own.misfit,
        phonemes,
        cost=unbiased(own) / phonemes**0.5,
        commonness=-own.prior / phonemes**0.5,
        worst=own.worst,
        unsureness=math.log(misfit + 0.3),
        wake_misfit=own.wake,
        words_after=min(own.ending, 6),
        rhyme_lead=_clipped(unbiased(own) - min(map(unbiased, rhymes), default=np.inf)),
    )


def unbiased(heard: Hypothesis) -> float:
    """Its cost, less some of what it would cost whatever was said."""
    return heard.cost - TUNING.prior_share * heard.prior
