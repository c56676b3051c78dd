"""What a sentence says of a timer: its length, its name, its warning and its bells."""

import re
from collections.abc import Iterator
from fractions import Fraction

from companion.understanding.lengths import Length, lengths_in
from companion.understanding.mentions import EVERY, LENGTH, TIMER, WARNING, Mention
from companion.understanding.words import Words

_TIMER = ("timer", "countdown", "alarm", "clock")
_NAMING = ("called", "named", "labelled", "labeled", "call it", "name it")
_FOR = ("for the", "for my", "for our")
_LONGEST_NAME = 3
_NEVER_NAMES = """
    , ? 's a an the my our your this that these those it its me us i we you of on off to for from with in
    at and or but so is are was up out please new another other second quick short long little current
    running active last latest same all every each both any no more extra now then back again too what
    which whole set start stop cancel pause resume restart reset kill clear delete remove end make create
    add put check begin run need want have get give use hold freeze unpause continue extend damn stupid
    going left time timer timers countdown alarm clock next about around exactly called named minute
    minutes
"""
_NO_NAME = frozenset(_NEVER_NAMES.split())
_WARNS = re.compile(r"\b(?:warn\w*|heads up)\b")
_FROM_THE_END = re.compile(r"\b(?:before|left|remaining|remain|to go|from the end|early|out)\b")


def timer_mentions(words: Words) -> list[Mention]:
    lengths = lengths_in(words)
    taken = {place for length in lengths for place in range(length.start, length.end)}
    # A bare number is most likely minutes, but that is asked.
    lengths += [
        Length(place, place + 1, Fraction(word) * 60, "minutes", certain=False)
        for place, word in enumerate(words)
        if word.isdecimal() and not lengths and _may_be_a_length(words, place)
    ]
    return [*_lengths(words, lengths), *_names(words, taken)]


def _may_be_a_length(words: Words, place: int) -> bool:
    after = words[place + 1 : place + 2]
    return words[place - 1 : place] != ("at",) and (not after or after[0] in _NO_NAME - {"a"})


def _lengths(words: Words, lengths: list[Length]) -> Iterator[Mention]:
    for number, length in enumerate(lengths):
        span, minutes = (length.start, length.end), _plainly(length.seconds / 60)
        before = " ".join(words[lengths[number - 1].end if number else 0 : length.start])
        after = " ".join(words[length.end : length.end + 3])
        if before.endswith("every"):
            yield Mention(EVERY, *span, minutes, length.certain)
        elif number and (_WARNS.search(before) or after.startswith("warning")):
            if _FROM_THE_END.search(after) or after.startswith("warning"):
                minutes = _plainly((lengths[0].seconds - length.seconds) / 60)
            yield Mention(WARNING, *span, minutes, length.certain)
        else:
            yield Mention(LENGTH, *span, length.slots, length.certain)
            if length.certain and (
                after.startswith((*_TIMER, "1"))
                or (before.endswith("the timer for") and words[length.start] != "a")
            ):
                yield Mention(TIMER, *span, " ".join(f"{n} {unit}" for unit, n in length.slots.items()))


def _plainly(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else float(number)


def _names(words: Words, taken: set[int]) -> Iterator[Mention]:
    """As in "the noodle timer", "a timer called noodles" and "a timer for the noodles"."""

    def run(places: range) -> list[int]:
        ends = (
            n
            for n, at in enumerate(places)
            if at in taken or words[at] in _NO_NAME or not words[at].isalpha()
        )
        return sorted(places[: next(ends, len(places))])

    of_a_timer = any(word in _TIMER for word in words)
    for place, word in enumerate(words):
        pair = " ".join(words[max(place - 1, 0) : place + 1])
        if word == "timer":
            name = run(range(place - 1, -1, -1))
            # With no article before it, the word is as likely a verb.
            name = name if name and name[0] > 0 else []
        elif word in _NAMING or pair in _NAMING or (of_a_timer and pair in _FOR):
            name = run(range(place + 1, len(words)))
        else:
            continue
        if 0 < len(name) <= _LONGEST_NAME:
            yield Mention(TIMER, name[0], name[-1] + 1, " ".join(words[at] for at in name))
