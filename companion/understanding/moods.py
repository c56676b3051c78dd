"""Tells a request from a denial, a question or a story, which a sentence model puts close together."""

import re
from enum import StrEnum

from companion.understanding.words import Words, clauses, gist, is_request


class Mood(StrEnum):
    PLAIN = "plain"
    TENTATIVE = "tentative"  # "can I resist?" may be a request or a question
    NEGATIVE = "negative"
    QUESTION = "question"
    MUSING = "musing"  # of another time, or of what might be


_SUBJECT = r"(?:i|we|you|they|he|she|it|there|that|this|anyone|anybody|everyone)"
_QUESTION = re.compile(
    r"^(?:what|who|whose|whom|which|where|when|why|how|is|are|am|was|were|does|did|has|should|would|"
    r"will(?! (?:(?!this|his)\w+s|and|got|took|lost|rolled|\d+)\b)|"  # Will may be a player
    rf"(?:do|have|had|must) (?:i|we|you|they)|(?:can|could) (?!i\b|not\b)\w+)\b|"
    rf"\b(?:what (?:happens|if|would)|wonder(?:ing)?|(?:know|ask|asking|curious) (?:if|whether)|"
    rf"(?:tell|remind) (?:me|us) (?:if|whether|how|what|why|when)|(?:is|does|did|should) {_SUBJECT} \?|"
    r"(?:talk|walk|run) (?:me|us) through|clarify|confused about|(?:forget|forgot) (?:how|what))"
)
_NEGATIVE = re.compile(
    r"\b(?:not|never|nowhere|nobody|no 1|none|neither|nor|no (?:need|way|more|longer|point|reason)|"
    r"(?:hold|holding|put) off|refuses? to|without \w+ing|instead of|rather than|too (?:early|soon))\b|"
    r"^no (?!\d)\w+ing\b|^no \w+.*\b(?:yet|for|this)\b|"
    r"\b(?:is|was|has|have|takes?|took|makes?|plays?|gets?) no\b"
)
_MUSING = re.compile(
    r"\b(?:if(?! you (?:would|could|can|will|do not mind))|unless|whether|^suppose|supposing|imagine|might|"
    r"maybe|perhaps|probably|later|earlier|eventually|soon|someday|yesterday|tomorrow|ago|already|"
    r"last (?:time|week|night|year|month|session|game|round|turn)|next (?:time|week|session)|"
    r"in a (?:bit|while|moment|minute|second|sec)|used to|(?:should|could|would) have|almost|nearly|about to|"
    r"(?:thinking|thought) (?:about|of)|tempted|considering|hope|hoping|i wish|"
    r"(?:before|after|once|when|until) (?:i|we|you|he|she|they)|(?:was|were) going to|"
    r"(?:says|(?<!has )(?<!have )said)(?! yes)|shouts|shouted|yells|yelled|whispers|screams)\b"
)
_PERMISSION = re.compile(r"^(?:can|could|may|shall) i (?!have|get|hear|see)")
# A last clause that takes back all before it: "Use the weapon? No, not yet."
_RETRACTION = re.compile(
    r"^(?:but |or |no )*(?:no|nah|not (?:yet|now|really|right now|this (?:time|turn))|not|do not|never mind|"
    r"maybe not|maybe later|later|(?:i|we|he|she) (?:\w+ )?not(?: going to| want to| to| yet)?)$"
)
_CONDITION = re.compile(r"(?:if|when|once|after|unless|suppose|imagine)\b")
_FILLER = re.compile(
    r"okay|alright|right|so|well|now|oh|ah|hey|yes|yeah|yep|no|sure|fine|good|great|sorry|wait|thanks|please|"
    r"actually|cool|hmm|um|uh|go on|go ahead|hang on|hold on"
)


def mood_of(words: Words) -> Mood:
    """That of the first clause that is not plain."""
    moods = [mood_of_clause(clause) for clause in clauses(words)]
    marked = [mood for mood in moods if mood not in (Mood.PLAIN, Mood.TENTATIVE)]
    if marked:
        return marked[0]
    if is_taken_back(words):
        return Mood.NEGATIVE
    return Mood.TENTATIVE if Mood.TENTATIVE in moods[-1:] else Mood.PLAIN


def mood_of_clause(clause: Words) -> Mood:
    text, request = " ".join(gist(clause)), is_request(clause)
    asked = clause[-1] == "?"
    if _QUESTION.search(f"{text} ?" if asked else text):
        return Mood.QUESTION
    if _NEGATIVE.search(text):
        return Mood.NEGATIVE
    if _MUSING.search(text):
        return Mood.MUSING
    polite = request or re.match(r"(?:can|could|may) i (?:have|get)", text) or "please" in clause
    return Mood.TENTATIVE if _PERMISSION.match(text) or (asked and not polite) else Mood.PLAIN


def is_taken_back(words: Words) -> bool:
    parts = clauses(words)
    return len(parts) > 1 and bool(_RETRACTION.match(" ".join(gist(parts[-1]))))


def opening_answer(words: Words) -> str:
    """The "yes" or "no" that a sentence opens with, unless what follows casts doubt on it."""
    if words[1:2] != (",",) or "but" in words:
        return ""
    if words[0] in ("no", "nope", "nah"):
        return "no"
    return "yes" if words[0] in ("yes", "yeah", "yep", "sure") and mood_of(words) is Mood.PLAIN else ""


def supposes(words: Words) -> bool:
    """For example, "What happens if I roll?" never asks for the roll, though "what do I get?" may."""
    return bool(re.search(r"\bwhat (?:happens|if|would happen)\b", " ".join(words)))


def asks_how(words: Words) -> bool:
    """Whether a question is about how things work, and not about what has happened."""
    return not re.match(r"(?:did|has|have|had|was|were|who|whose)\b", " ".join(gist(words)))


def own_clauses(words: Words) -> list[tuple[Words, Mood]]:
    """Those that could stand alone, as the last does in "I don't like that card, so I'll resist"."""
    parts = [
        (part, mood_of_clause(part)) for part in clauses(words) if not _FILLER.fullmatch(" ".join(gist(part)))
    ]
    if len(clauses(words)) < 2 or not parts or is_taken_back(words) or parts[0][1] is Mood.MUSING:
        return []
    if parts[-1][1] in (Mood.QUESTION, Mood.TENTATIVE):
        return parts[-1:]
    if any(_CONDITION.match(" ".join(gist(part))) for part, _ in parts):
        return []
    return [(part, mood) for part, mood in parts if mood is not Mood.MUSING]
