"""Whether something is asked for in secret. That goes by the words, so no guess can make it public."""

import re

from companion.understanding.words import Words

_SECRECY = re.compile(
    r"(?<!\S)(?:(?:and )?(?:keep|make) (?:it|this|that) (?:a )?(?:secret|hidden|private|quiet|to yourself)|"
    r"(?:and )?hide it|(?:(?:and|but) )?(?:do not|without) (?:tell|show|say|announc|read)\w*(?: \w+){0,3}|"
    r"behind (?:the|my) (?:gm )?screen|(?:for )?(?:my|gm|dm)(?: 's)? eyes only|"
    r"(?:gm|dm) only|only (?:i|the gm) can see|"
    r"in (?:secret|private)|secretly|privately|quietly|silently|"
    r"(?<!called )(?<!named )(?:secret|hidden|private|blind|invisible))(?: from (?:the )?\w+)?(?!\S)"
)


def without_secrecy(words: Words) -> Words:
    """They are unchanged unless they ask for it."""
    return tuple(_SECRECY.sub("", " ".join(words)).strip(" ,").split()) or words
