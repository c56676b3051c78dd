"""A sentence as plain lower-case words, with numbers in digits and the politeness taken off."""

import re
import unicodedata

from companion.files.numbers import in_figures

Words = tuple[str, ...]
BREAKS = (",", "?")

_TOKEN = re.compile(r"(?:(?<![\w.])[-.])?\d+(?:[.,:/]\d+)*|'s\b|[^\W\d_]+|[,?%]")
_CLAUSE_END = re.compile(r"[;!…—–]|\s-+\s|(?<=[^\W\d])[.:](?=\d)|[.:](?!\d)")
_SPELT_OUT = [
    (re.compile(rf"\b(?:{short})\b"), long)
    for short, long in {
        r"won'?t": "will not",
        r"can'?t|cannot": "can not",
        r"shan'?t": "shall not",
        r"ain'?t": "is not",
        r"(do|does|did|is|are|was|were|has|have|had|would|could|should|must|need)n'?t": r"\1 not",
        r"let'?s|let us": "lets",
        r"(what|who|where|how|that|there|here)'?s": r"\1 is",
        r"(it|he|she|time|everyone|everybody)'s": r"\1 is",
        r"i'?m": "i am",
        r"(\w+)'ll": r"\1 will",
        r"(\w+)'re": r"\1 are",
        r"(\w+)'ve": r"\1 have",
        r"(\w+)'d": r"\1 would",
        r"gonna": "going to",
        r"wanna": "want to",
        r"gotta": "have to",
        r"gimme": "give me",
        r"lemme": "let me",
        r"ok": "okay",
        r"all right": "alright",
        r"end game": "endgame",
    }.items()
]
_ASIDES = re.compile(r"\b(?:please|kindly|um+|uh+|erm?|hm+|for (?:me|us)(?= please| ,| \?|$)|just(?! \d))\b")
_OPENERS = re.compile(
    r"(?:(?:okay|alright|right(?= ,| then| so| lets)|so|well|now|oh|ah|hey|and|then|actually|anyway|"
    r"i think|i guess|i reckon|i suppose|looks like|it looks like|lets say|,|"
    r"(?:sorry|fine|great|good|cool|go on then|you know what)(?= ,)) )+"
)
_INTENDS = re.compile(
    r"(?<=\w) (?:(?:is|are) going to|wants to|would like to|(?:decides|chooses|has decided) to)(?= \w)"
)
_REQUEST = re.compile(
    r"(?:(?:(?:can|could|would|will) you(?: mind| be able to| possibly)?|(?:can|could|shall) we|"
    r"do you mind|"
    r"do you think (?:you|we) (?:can|could)|is it possible to|would it be possible to|"
    r"why do not (?:we|you)|how about(?: we| you)?|what do you say we|"
    r"(?:i|we) (?:would like|would love|want|need|am going|are going|am ready|are ready|choose|wish)"
    r"(?: you| for you)? to|(?:i|we) (?:will|shall)|we (?:should|can|had better)|"
    r"(?:remind|tell) (?:me|us)(?= (?:what|how|who|whose|which|where|why) )|"
    r"lets|let me|(?:it is )?time to|go ahead and) )+"
)
# It makes no question of "toss a coin, would you?".
_TAG = re.compile(
    r" , (?:(?:will|would|could|can) you(?: do (?:it|that)| help)?|shall we|"
    r"if you (?:would|could|do not mind))"
    r"(?: for (?:me|us))?(?:(?: ,)? please)?(?: \?)?$"
)
_CLOSERS = re.compile(r"(?<=\w)(?: (?:,|now|then|thanks|thank you|i think|i guess|i suppose|i am afraid))+$")


def folded(text: str) -> str:
    """In lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text).lower()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(text: str) -> Words:
    """Each clause ends in "," or "?", except that a last full stop is dropped."""
    text = folded(text.replace("’", "'").replace("+", " plus ").replace("&", " and "))
    for short, long in _SPELT_OUT:
        text = short.sub(long, text)
    text = in_figures(text).replace("1 times", "once")
    text = " ".join(_TOKEN.findall(_CLAUSE_END.sub(" , ", text))).strip(" ,")
    return tuple(_TAG.sub("", text).split())


def clauses(words: Words) -> list[Words]:
    """Each with its question mark, if it has one."""
    text = re.sub(r" (?=(?:but|because|so (?:i|we|lets)) )", " , ", " ".join(words)).replace("?", "? ,")
    return [tuple(clause.split()) for clause in text.split(",") if clause.strip(" ?")]


def gist(words: Words) -> Words:
    """That of "Okay, could you deal the cards please?" is "deal the cards". It is never empty."""
    text = _opened(words)
    while (opening := _REQUEST.match(text) or _OPENERS.match(text)) and text[opening.end() :].strip(" ,?"):
        text = text[opening.end() :]
    kept = _CLOSERS.sub("", _INTENDS.sub(" will", text).rstrip(" ,?")).split()
    return tuple(word for word in kept or words if word not in BREAKS)


def _opened(words: Words) -> str:
    text = " ".join(_ASIDES.sub("", " ".join(words)).split())
    opening = _OPENERS.match(text)
    return text[opening.end() :] if opening and text[opening.end() :].strip(" ,?") else text
