"""People correct themselves as they speak: "set a timer for five minutes, no, ten"."""

import re
from collections.abc import Callable, Sequence

from companion.understanding.mentions import LENGTH, NUMBER, Mention
from companion.understanding.words import Words

_MARK = r"(?:no|nope|sorry|wait|oops|actually|rather|or rather|i mean|i meant|make it|make that|scratch that)"
_MARKS = rf"(?:, {_MARK}|{_MARK} ,|{_MARK} {_MARK}|i mean)(?: ,| {_MARK})*"
_CORRECTION = re.compile(rf"(?P<first>.+?) (?P<marks>{_MARKS}) (?!(?<=no )1 )(?P<second>.+)")  # not "no one"
_CORRECTING = re.compile(r"\b(?:no|nope|rather|mean|meant|make|scratch)\b")
_SMALL = frozenset(("a", "an", "the", "by", "on", "to", "for", "does", "did", "please", "instead", ","))


def corrected(words: Words, mentions_in: Callable[[Words], Sequence[Mention]]) -> Words:
    """With each value of the correction in place of the last of its kind. Other sentences are left alone."""
    if not (parts := _CORRECTION.fullmatch(" ".join(words))):
        return words
    first, second = tuple(parts["first"].split()), tuple(parts["second"].split())
    earlier, swaps, left = mentions_in(first), list[tuple[Mention, Words]](), dict(enumerate(second))
    for later in sorted(mentions_in(second), key=lambda each: -each.size):
        said = second[later.start : later.end]
        # "Sorry, Bob" is an apology.
        if later.start not in left or not (_CORRECTING.search(parts["marks"]) or re.search(r"\d", str(said))):
            continue
        if wrong := _replaced_by(
            later, first, [e for e in earlier if not any(e.overlaps(s) for s, _ in swaps)]
        ):
            swaps.append((wrong, said))
            left = {place: word for place, word in left.items() if not later.start <= place < later.end}
    unsaid = [word for word in left.values() if word not in (*first, *_SMALL)]
    # In "five, no, six damage", only the correction is finished.
    if not swaps or (unsaid and not (swaps[0][0].end == len(first) and len(unsaid) == 1)):
        return words
    for wrong, said in sorted(swaps, key=lambda swap: -swap[0].start):
        first = (*first[: wrong.start], *said, *first[wrong.end :])
    return (*first, *unsaid)


def _replaced_by(later: Mention, words: Words, earlier: Sequence[Mention]) -> Mention | None:
    """A number by itself takes the place of a number, also of the one in a length."""
    if later.kind in (NUMBER, LENGTH) and later.size == 1:
        places = [place for place, word in enumerate(words) if word.isdecimal()]
        return Mention(NUMBER, places[0], places[0] + 1, 0) if len(places) == 1 else None
    return next((each for each in reversed(earlier) if each.kind == later.kind), None)
