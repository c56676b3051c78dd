"""Gives back a speaker's own words, with the capitals, accents and marks that matching drops."""

import re

from companion.understanding.words import folded

OPENING_MARKS = "\"'“‘(<[$£€#*@~+-−"
_WORD = re.compile(r"[^\W_]+")
_POLITE = re.compile(
    r"(?i)^(?:(?:ok|okay|so|oh|and|also|now|right|um|uh|please|just|quickly|"
    r"(?:can|could|would|will) (?:you|we)|"
    r"let['’]?s|(?:i|we)(?:['’]d| would)? (?:want|like|need)(?: you)? to|go ahead and)\b[\s,.]*)+"
)
_THANKS = re.compile(r"(?i)(?:[\s,]+(?:please|thanks|thank you))+[.?!]*$")


def without_politeness(sentence: str) -> str:
    """The question mark of "could you note that ...?" is no part of the note."""
    plain = _POLITE.sub("", sentence)
    return _THANKS.sub("", plain.rstrip("?") if plain != sentence else plain)


def as_said(value: str, sentence: str) -> str:
    """The last stretch of the sentence with these words, or else the value itself."""
    span = _span(value, sentence)
    return sentence[span[0] : span[1]] if span else value


def as_dictated(value: str, sentence: str) -> str:
    """The same, with any quotes round it, and the marks that end the sentence."""
    span = _span(value, sentence)
    if span is None:
        return value
    start = len(sentence[: span[0]].rstrip(OPENING_MARKS))
    return sentence[start : span[1] if _WORD.search(sentence, span[1]) else None]


def _span(value: str, sentence: str) -> tuple[int, int] | None:
    wanted, said = _WORD.findall(folded(value)), list(_WORD.finditer(sentence))
    plain = [folded(word[0]) for word in said]
    starts = (at for at in reversed(range(len(plain))) if wanted and plain[at : at + len(wanted)] == wanted)
    return next(((said[at].start(), said[at + len(wanted) - 1].end()) for at in starts), None)
