"""Which silences of a meditation may change when it is fitted to a length, and who gets the spare time."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.readings.delivery.steps import Silence, Speech, Step
from companion.readings.layout import ends_sentence
from companion.readings.marks import BREATH_SECONDS, lengths_said

# In seconds. tests/speak/test_fitting.py holds the scripts that they were chosen on.
_LONGEST_BEAT = 8.0  # up to this, a written silence is rhythm, and has no share of its own
_LONGEST_HOLD = 60.0  # over this, it is the practice itself
_WISH_SHARE = 10.0
_SECTION_SHARE = 30.0  # at least, and at least half of the mean
_PARAGRAPH_SHARE = 4.0  # at least, on average, where there are no sections
_WITHIN_PARAGRAPH = 0.15  # of what a paragraph's end gets

COMING_BACK = (
    r"\bopen(?:ing)? (?:your|the) eyes|\beyes (?:to )?open|\b(?:back|return\w*) to (?:the|this) room"
    r"|\bwiggl|namaste"
)
_RELEASE = r"\bout\b(?! of)|\bexhal|\breleas|\blet \w* ?go\b(?! of)|\brelax\W*$"
_EFFORT_OR_RELEASE = re.compile(
    r"(?i)(\bbreath\w* (?:\w+ly )?in\b|\bin-?breath|\binhal|^\W*(?:and )?in\b(?! (?:the|this|your|a)\b)"
    r"|\b(?:tens(?:e|ing)|tight(?:en|ly)?|clench|squeez(?:e|ing)|scrunch)(?:ing)?\b"
    rf"|\bhold(?:ing)?\b(?! you\b|.*(?:mind|heart|attention|awareness)))|{_RELEASE}"
)
_WISH = re.compile(r"(?i)(?:^|: )\W*(?:may \w+|I am|I'm)\b|\brepeat\b|\b(?:say|silently) .*to yourself")


class _Gap(NamedTuple):
    at: int
    silence: Silence
    sentence: int  # the number spoken before it


def keeps_its_length(before: Sequence[str], silence: Silence, after: str) -> bool:
    """Whether it is a breath, a held muscle or an announced time, going by the sentences round it."""
    if silence.fixed is not None:
        return silence.fixed
    seconds, written, last = silence.seconds, silence.kind == "timed", before[-1] if before else ""
    around = (
        [each for sentence in (*before[-3:], after) for each in lengths_said(sentence)] if written else []
    )
    efforts = [bool(cue) for cue in _EFFORT_OR_RELEASE.findall(last)]
    runs_on = bool(last) and (not ends_sentence(last) or after.lstrip(".… ")[:1].islower())
    # "Raise your eyebrows. ... Now relax", as against one relaxing after another.
    relaxes = "relax" in after[:20].lower() and not re.search(
        r"(?i)relax|feel|notice|let |soften|close", last
    )
    releases = relaxes or re.search(_RELEASE, " ".join(after.lower().split()[:5]))
    return (
        any(each > BREATH_SECONDS for each in lengths_said(last))
        or any(seconds / 2 <= each <= seconds * 2 for each in around)
        or (efforts[-1:] == [True] and seconds <= _LONGEST_HOLD)
        or (seconds <= 2 * _LONGEST_BEAT and bool(releases) and (written or not relaxes))
        or (written and seconds <= _LONGEST_BEAT and (bool(efforts) or runs_on or seconds < 2))
    )


def shares(steps: Sequence[Step], sections: Sequence[int]) -> dict[int, float]:
    """The steps that may be shortened, each with its share of any time that is to spare."""
    said = [step for step in steps if isinstance(step, Speech) and step.opens and step.passage is not None]
    words, passage = ["", *(each.opens for each in said), ""], [0, *(each.passage or 0 for each in said), -1]
    gaps = [
        gap
        for gap in _gaps(steps)
        if not keeps_its_length(
            words[max(0, gap.sentence - 2) : gap.sentence + 1], gap.silence, words[gap.sentence + 1]
        )
    ]
    ending = _ending(
        words, passage, sections, [gap.sentence for gap in gaps if gap.silence.seconds >= _LONGEST_HOLD]
    )
    found = {gap.at: 0.0 for gap in gaps if gap.silence.kind == "timed"}
    weights: dict[int, dict[int, float]] = defaultdict(dict)  # by section
    for at, silence, number in gaps:
        written = silence.kind == "timed"
        section, next_section = (bisect(sections, each) for each in passage[number : number + 2])
        before_wish = (
            section == next_section and _WISH.match(words[number + 1]) and not _WISH.search(words[number])
        )
        leads_in = before_wish or words[number].endswith(":")
        if number >= ending or (not written and (leads_in or (number == len(said) > 1 and not sections))):
            continue
        own = silence.seconds if silence.seconds > _LONGEST_BEAT or silence.fixed is False else 0
        found[at] = max(own, _WISH_SHARE if _WISH.search(words[number]) else 0)
        weights[section][at] = 1 if passage[number] != passage[number + 1] else _WITHIN_PARAGRAPH
    least = _PARAGRAPH_SHARE * len(set(passage[:-1]))
    least = max(_SECTION_SHARE, sum(found.values()) / len(sections) / 2) if sections else least
    for weight in weights.values():
        lacking = max(0, least - sum(found[at] for at in weight)) / sum(weight.values())
        found |= {at: found[at] + lacking * weight[at] for at in weight}
    # With nowhere else for it, the time goes to settling, before the first words.
    settling = [at for at, step in enumerate(steps) if isinstance(step, Silence)][:1]
    return found if weights else found | dict.fromkeys(settling, 1.0)


def _gaps(steps: Sequence[Step]) -> Iterator[_Gap]:
    spoken = 0
    for at, step in enumerate(steps):
        spoken += isinstance(step, Speech) and bool(step.opens) and step.passage is not None
        if isinstance(step, Silence) and step.kind != "within" and step.seconds:
            yield _Gap(at, step, spoken)


def _ending(words: list[str], passage: list[int], sections: Sequence[int], long_after: list[int]) -> int:
    """The sentence, counted from 1, with which the class starts to come back."""
    earliest = max(1, *long_after, 0) + 1
    late = range(max(earliest, min(len(words) - 4, len(words) * 3 // 4)), len(words))
    first = next((at for at in late if re.search(COMING_BACK, words[at].lower())), len(words))
    if len(sections) > 2 and first < len(words) and sections[-1] in passage:
        return min(first, max(earliest, passage.index(sections[-1])))
    return first
