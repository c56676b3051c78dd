"""Dice notation in words. It turns up in questions, after an undo, and in what is read from a rulebook."""

import re

_POOL = r"\d*[dD](?:\d+|F|%)(?:!(?=[^\s!\"')]))?(?:(?:kh|kl|dh|dl|k)\d*)?(?:[<>]=?\d+)?"
NOTATION = rf"(?<![\w-])(?=\d|[dD][\d%]){_POOL}(?:[-+*](?:{_POOL}|\d+))*(?!\w)"

_PARTS = {
    r"(?<=[\dF%])(?:kh|k(?!l))": ", keep the highest ",
    r"(?<=[\dF%])kl": ", keep the lowest ",
    r"(?<=[\dF%])dh": ", drop the highest ",
    r"(?<=[\dF%])dl": ", drop the lowest ",
    r">=(\d+)": r", for \1 or more",
    r"<=(\d+)": r", for \1 or less",
    ">": ", for more than ",
    "<": ", for less than ",
    "[dD]F": " Fate dice",
    "[dD]%": " percentile dice",
    r"[dD](?=\d)": " D ",
    "-": " minus ",
    r"\+": " plus ",
    r"\*": " times ",
}


def in_words(notation: re.Match[str]) -> str:
    """A closing "!" is left as it is, since it may well be an exclamation."""
    said = re.sub(r"!([kd<>][hl]?=?\d*)?", r"\1 exploding", notation[0])
    for part, words in _PARTS.items():
        said = re.sub(part, words, said)
    return said
