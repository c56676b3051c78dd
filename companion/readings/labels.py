"""What a label such as "GM note:" or "Props:" says of the words after it."""

import re
from functools import lru_cache

from companion.readings.names import plain_words


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


LEADERS = _words("teacher facilitator instructor leader guide reader narrator therapist")
_OWNERS = LEADERS | _words("self myself me my personal teaching author editor")
_GAME_MASTERS = _words("gm dm gamemaster dungeonmaster keeper referee storyteller")
_SECRECY = _words("secret hidden spoiler confidential private unspoken aside ooc nb todo fyi reminder")
_NOTES = _words("note tip cue comment direction instruction")
_FILLING = _words("the a to for only eye info information stage")
_ALOUD = _words("aloud out loud this these following part section player class group student")
_CREDITS = _words("source reference credit copyright licence license footnote endnote bibliography")
_FACTS = _words(
    "purpose prop material equipment duration length time level need audience music playlist setup theme goal"
    " aim objective benefit date version author tag category contraindication modification suitable location"
    " room pace pacing tone voice website email contact"
)
_ABOUT_FACTS = _words("needed total reading what you you'll will for further")
# A line that opens with one of these is said to the class, however it is set.
SAID_ALOUD = _words(
    "and now breathe inhale exhale in out relax let feel notice rest hold may release open close be i you"
    " take bring come stay sit lie soften welcome thank namaste om just right left say repeat imagine simply"
    " silently gently please"
)
_LABEL = re.compile(
    r"[>*_\s]*(?:\[!(?P<callout>[\w -]+)\]\W*|(?P<sign>N\.?B|TODO|FYI|(?i:notes? to (?:my)?self))\b\W+"
    r"|(?P<label>[^\W\d][\w'’. /-]{0,40}?)[*_]*(?: ?\([^()]*\))?(?P<mark> ?:| [-–—] |[.!]?[*_]*$)[*_\s]*)"
    r"(?P<rest>.*)"
)


def first_word(line: str) -> str:
    return plain_words(line[:30]).partition(" ")[0]


@lru_cache(maxsize=16)  # each line is asked about several times running
def label_of(line: str) -> tuple[list[str], str, str]:
    """The words of the label that opens the line, in the singular; the mark after it; and the rest."""
    if not (found := _LABEL.match(line)):
        return [], "", line
    label = plain_words(
        (found["label"] or found["sign"] or found["callout"]).replace(".", "").replace("-", "")
    )
    label = label.replace(" master", "master").replace("to do", "todo").replace("don't", "do not")
    words = [word.removesuffix("'s") for word in label.split()]
    singular = [word.removesuffix("s") if word[-2:] not in ("ss", "is", "us") else word for word in words]
    return singular, found["mark"].strip("*_ ") if found["label"] else ":", found["rest"]


def is_private(line: str, headed: bool = False) -> bool:
    """Whether it is labelled as no listener's business, in any kind of text."""
    words, mark, _ = label_of(line)
    said = set(words) - _FILLING
    for_leader = said & (LEADERS | _GAME_MASTERS) and {"for", "only"} & set(words)
    owned = for_leader or (said & _NOTES and said & (_OWNERS | _GAME_MASTERS))
    if words[:3] in (["do", "not", "read"], ["do", "not", "say"]):
        return mark == ":" or (set(words[3:]) - _FILLING <= _ALOUD and words[2:] != ["say"])
    if not said or mark in (".", "!"):
        return False
    if said <= _OWNERS | _GAME_MASTERS | _SECRECY | _NOTES:
        # "The Secret" may be a title, and "Hidden" a verse.
        return bool(owned or (said & (_SECRECY | _GAME_MASTERS) and words[0] != "the" and (mark or headed)))
    if len(words) > 4 or words[0] in SAID_ALOUD or not (mark == ":" or headed):
        return False
    secret = mark and words[0] in _SECRECY - {"private"}  # as against Private Jones
    return bool(secret or words[-1] == "note" or (mark and said & _GAME_MASTERS))


def kind_of_aside(line: str, script: bool, headed: bool) -> str:
    """Why a line that is not private is still not for the listener; empty if it is for them."""
    words, mark, _ = label_of(line)
    said, set_apart = set(words) - _FILLING, mark not in ("", ".", "!") or headed or line[:1] == "*"
    if said and (set_apart or (not mark and line[0].isupper())):
        if said <= _CREDITS or words == ["further", "reading"]:
            return "a credit"
        if script and said <= _NOTES:
            return "a note"
    return "a note" if script and set_apart and said & _FACTS and said <= _FACTS | _ABOUT_FACTS else ""


def says_private(top: str) -> bool:
    """Whether these lines at the top of a file hold such a one as `secret: yes`."""
    keys = re.findall(r"(?im)^[ *]*([\w -]{1,30})[*]*:[ *\"']*(?:yes|true|on)\b\W*(?:#.*)?$", top)
    return any(is_private(f"{key.replace('_', ' ').replace('-', ' ')}:") for key in keys)
