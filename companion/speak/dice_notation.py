"""Dice notation in words. It turns up in questions, after an undo, and in what is read from a rulebook."""

import re

from companion.engine import dice

# A closing "!" is left out, since it may well be an exclamation.
_POOL = re.sub(r"\?P<\w+>", "?:", dice.POOL.replace("!", r"!(?=[^\s!\"')])"))
NOTATION = rf"(?<![\w-])(?=\d|[dD][\d%]){_POOL}(?:[-+*](?:{_POOL}|\d+))*(?!\w)"

_SIDES = {"f": "Fate dice", "%": "percentile dice"}
_SELECTIONS = {"k": "keep the highest", "kh": "keep the highest", "kl": "keep the lowest"}
_SELECTIONS |= {"dh": "drop the highest", "dl": "drop the lowest"}
_TESTS = {">=": "{} or more", "<=": "{} or less", ">": "more than {}", "<": "less than {}"}
_SIGNS = str.maketrans({"-": " minus ", "+": " plus ", "*": " times "})


def in_words(notation: re.Match[str]) -> str:
    return re.sub(dice.POOL, _pool, notation[0]).translate(_SIGNS)


def _pool(pool: re.Match[str]) -> str:
    said = f"{pool['count']} {_SIDES.get(pool['sides'].lower(), 'D ' + pool['sides'])}"
    said += f", {_SELECTIONS[pool['select']]} {pool['selected']}" if pool["select"] else ""
    said += f", for {_TESTS[pool['test']].format(pool['target'])}" if pool["test"] else ""
    return said + " exploding" * bool(pool["bang"])
