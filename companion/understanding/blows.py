"""In "Ann hits the orc for five", the first one named is not the one whose count changes."""

import re

from companion.understanding.dice import dice_in
from companion.understanding.naming import is_name
from companion.understanding.words import Words

_BLOW = re.compile(
    r"(?:(?:okay|ok|so|and|now|then|right) (?:, )?)*(?:the |an? )?(?P<doer>.+?) (?:"
    r"(?:hits|strikes|stabs|shoots|slashes|bites|claws|attacks|smashes|burns|hurts|wounds|damages|crits)"
    r" (?P<hit>(?:\S+ )*for \d.*)"
    r"|(?:deals|dealt|does|did|inflicts) (?P<deal>\d+ (?:\S+ ){0,3}damage\b.*|\d+ to .+)"
    r"|(?:heals|healed|cures) (?P<heal>(?!for |up |back |by |\S*sel(?:f|ves) )[^\d]+ \d.*))"
)


def without_doer(words: Words) -> Words:
    """Such a sentence as an order: "hit the orc for five"."""
    blow = _BLOW.fullmatch(" ".join(words))
    if not blow or dice_in(words) or not is_name(tuple(blow["doer"].split())):
        return words
    verb = next(verb for verb in ("hit", "deal", "heal") if blow[verb])
    return (verb, *blow[verb].split())
