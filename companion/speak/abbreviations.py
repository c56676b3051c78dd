"""Shortened words, Roman numerals and capitals, as a reader would say them."""

import re

import roman
from num2words import num2words

from companion.readings.delivery.abbreviations import (
    ANYWHERE,
    BEFORE_NUMBERS,
    ENDINGS,
    OPENS_SENTENCE,
    TITLES,
)

_NAME_BEFORE = re.compile(rf"(?:\b(?!{OPENS_SENTENCE})[A-Z][\w']*|\d(?:st|nd|rd|th)) $")
_SHORT = re.compile(
    rf"\b({'|'.join(sorted({*TITLES, *ENDINGS}, key=len, reverse=True))})\b(\.?)", re.IGNORECASE
)
_ALSO_WORDS = ("Gen", "Col", "Hon", "Rep", "Sen", "Brig", "Rev", "Coy", "Ven", "Co", "Fus", "Bros", "Ave")

_NUMBERED = (
    r"(?i:chapters?|parts?|books?|volumes?|acts?|scenes?|cantos?|sections?|stanzas?|sonnets?|psalms?|appendix|war"
    r"|phase|stage|step|level|class|type|mark|grade|article|plate|figure|table|number|set|round|lesson|week|day|warrior)"
)
_RULERS = (
    "Henry|Edward|George|William|Richard|Charles|James|Elizabeth|Mary|Louis|Philip|Wilhelm|Frederick|Nicholas"
    "|Alexander|Peter|Catherine|Napoleon|Leopold|Albert|John|Paul|Pius|Leo|Benedict|Gregory|Francis|Ferdinand"
)
_NUMERAL = r"(?=[IVXLC])(?:C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXLC])\b"
_AFTER_A_NUMERAL = (
    r"(?=\s*(?:$|[^\w\s'])|'s| (?:of|and|in|is|was|to|the|began|begins|ended|ends|came|had|has)\b)"
)

_SHORT_WORDS = frozenset(
    """am an as at be by do go he hi if in is it me my no of oh om on or ah ow so to up us we act add age
    ago aha aid aim air all and any are arm art ask ate aum awe bad bag bar bed bee big bit bow box boy
    but buy bye can car cat cry cup cut dad day did die dig dim dog dot dry due ear eat ebb egg end eye
    far few fit fix fly fog for fun gap gas get god got gun gut had has hat her hey him hip his hit hot
    how hug hum hut ice ill its jaw job joy key law lay led leg let lid lie lip lit lot low mad man map
    mat may men met mid mud mum nap net new nod nor not now oak odd off oil old one ooh our out owl own
    pay pen pit put ran rat raw red rib rid rob rod rot row run sad sat saw say sea see set she shy sin
    sip sir sit six sky son spy sum sun tag tap tea ten the tie tip toe too top try two use van war was
    way wet who why win won wow yes yet yin you zen""".split()  # noqa: SIM905
)
# The consonants with which an English word can start and end.
_SAYABLE = re.compile(
    r"(?:[^aeiouy]|y(?=[aeiou])|[bcfgps]l|[bcdfgptw]r|[cgprstw]h|s[ckmnptw]|[dt]w|[gk]n|ps|s[cpt]r|s[pq]l?|[cst]hr|sch)?"
    r"(?!(?<![a-z])y[^aeiou])[aeiouy](?:.*[aeiouy])?"
    r"(?:[wlr]?(?:[^aeiouy]|ck|ch|sh|th|ph|gh|ght|tch|ng|nk|nch|n[cdt]|m[bnp]|mpt|[cfpsx]t|s[kmp]|ff|ll|ss|zz|gn|thm"
    r"|[dfnp]th|ngth|dd|tt|nn|nx)?)(?:s|st)?"
)


def in_full(text: str) -> str:
    text = re.sub(r"\bL[/.] ?(?=(?:Cpl|Sgt)\b)", "Lance ", text)
    text = re.sub(r"\b2(?:nd)?[/ ]?(?=Lt\b|Lieut\b)", "Second ", text)
    text = re.sub(r"\bSqn\.?(?= Ldr)", "Squadron", text)
    text = _SHORT.sub(_name_in_full, text)
    text = re.sub(r"\b([A-Za-z]{1,4})\. ?(?=\d)", _before_number, text)
    text = re.sub(r"\b(e\.g|i\.e|vs|etc|cf|approx)\b(\.?)", lambda m: ANYWHERE[m[1]] + _stop(m), text)
    text = re.sub(
        r"\b((?:[Ss]cene|[Cc]hapter|[Cc]anto|[Pp]age) )([ivx]{2,6})\b", lambda m: m[1] + m[2].upper(), text
    )
    text = re.sub(rf"\b({_NUMBERED}) ({_NUMERAL})(?:(?: ?[-–] ?| (to|and) )({_NUMERAL}))?", _numbered, text)
    text = re.sub(rf"\b((?:(?:King|Queen|Pope|Tsar|Kaiser|Emperor) )?[A-Z][a-z]+) ({_NUMERAL})", _ruler, text)
    return re.sub(rf"(?<![\w'])(?=[IVX]{{2}})({_NUMERAL})", _lone_numeral, text)


def _before_number(found: re.Match[str]) -> str:
    full = BEFORE_NUMBERS.get(found[1].lower())
    return f"{full} " if full else found[0]


def _stop(found: re.Match[str]) -> str:
    """The full stop of a shortened word, if it also ends the sentence."""
    rest = found.string[found.end() : found.end() + 12]
    return found[2] if re.match(rf"\W*$| {OPENS_SENTENCE}", rest) and not rest.startswith(",") else ""


def _name_in_full(found: re.Match[str]) -> str:
    written, rest = found[1], found.string[found.end() : found.end() + 12]
    short = written.title() if written.isupper() and found[2] else written
    before = found.string[max(0, found.start() - 40) : found.start()]
    named_after = re.match(rf"[ -]?(?!{OPENS_SENTENCE}(?!\.))[A-Z]| (?:de|van|von) ", rest)
    if short in _ALSO_WORDS and not found[2] and not (named_after and short in ("Gen", "Col", "Brig", "Rev")):
        return found[0]
    if short in ENDINGS and _NAME_BEFORE.search(before) and not (short in TITLES and named_after):
        return ENDINGS[short] + _stop(found)
    if short in TITLES:
        return TITLES[short] + (_stop(found) if not named_after else "" if rest[0] in " -" else " ")
    return ENDINGS[short] + _stop(found) if short in ENDINGS and found[2] else found[0]


def _number(numeral: str, to: str = "cardinal") -> str:
    return str(num2words(roman.fromRoman(numeral), to=to)).replace("-", " ")


def _numbered(found: re.Match[str]) -> str:
    # In "the part I like" and "after the war I left", it is no numeral.
    titled = found[1][0].isupper() and (
        re.match(_AFTER_A_NUMERAL, found.string[found.end(2) :][:12])
        or found[1].lower() in ("chapter", "act", "canto", "volume")
        or found.string[: found.start()][-6:].lower() == "world "
    )
    if found[2] in ("L", "C") or (
        found[2] == "I" and not titled and found.string[: found.start()][-6:] != "world "
    ):
        return found[0]
    last = f" {found[3] or 'to'} {_number(found[4])}" if found[4] else ""
    return f"{found[1]} {_number(found[2])}{last}"


def _ruler(found: re.Match[str]) -> str:
    name, numeral, rest = found[1], found[2], found.string[found.end() :][:12]
    known = " " in name or re.fullmatch(_RULERS, name)
    initial = len(numeral) == 1 and re.match(rf"\. (?!{OPENS_SENTENCE})[A-Z]", rest)
    pronoun = numeral == "I" and not re.match(rf"{_AFTER_A_NUMERAL}| (?:ruled|reigned|died)", rest)
    if initial or pronoun or re.search("[LC]", numeral) or re.match(OPENS_SENTENCE, name):
        return found[0]
    return f"{name} the {_number(numeral, 'ordinal')}" if known or len(numeral) > 1 else found[0]


def _lone_numeral(found: re.Match[str]) -> str:
    if found[1] == "IV" and found.string.strip(" .") != "IV":
        return found[0]  # as often a drip
    corps = found.string[found.end() :].startswith((" Corps", " Army"))
    return _number(found[1], "ordinal" if corps else "cardinal")


def without_capitals(text: str) -> str:
    """A word in capitals is said as a word, and initials letter by letter."""

    def said(found: re.Match[str]) -> str:
        letters, ending = found[1], found[2]
        word = letters.lower()
        if word in ("us", "who") and text.endswith(("the ", "The "), 0, found.start()):
            return " ".join(letters) + ending
        contraction = ending.isupper() and ending != "'S"
        if (
            word in _SHORT_WORDS
            or contraction
            or (len(word) > 3 and _SAYABLE.fullmatch(word))
            or len(word) > 6
        ):
            return found[0].lower()
        return " ".join(letters) + ("'s" if ending else "")

    text = re.sub(r"\b(?:[A-Z]\.){2,}", lambda m: " ".join(m[0][::2]) + "." * (m.end() == len(text)), text)
    return re.sub(r"\b([A-Z]{2,})('[A-Z]{1,2}|'?s|)\b", said, text)
