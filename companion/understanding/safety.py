"""The plainest requests to stop playing. They need no model, so nothing can delay or lose them."""

import re

from companion.understanding.words import clauses, gist, words_of

STOP = "stop_the_game"

_WHEN = (
    r"(?: (?:here|there|now|right (?:now|here|there)|immediately|everyone|everybody|guys|"
    r"(?:for )?(?:a|1|a little|a few) (?:second|sec|moment|minute|bit|while)s?))*"
)
_PLAY = r"(?:it|this|that|everything|things|play|playing|all this|(?:the|this|our) (?:game|session))"
_REQUEST = re.compile(
    r"(?:(?:no|wait|whoa|woah|sorry|stop|can i|i really need to|we have to|we must|i have to) )*"
    rf"(?:(?:stop|halt)(?: {_PLAY})?|"
    r"(?:pause|freeze|hold) (?:everything|play|(?:the|this|our) (?:game|session))|"
    r"(?:(?:i )?(?:call|calling|am calling|need|take) )?(?:a )?time ?out|safe ?word|safety stop|"
    r"make it stop|(?:i|we) need (?:this|it) to stop|(?:this|it) (?:has|needs) to stop)"
    rf"{_WHEN}"
)
_X_CARD = re.compile(r"\b(?:x|ex|ecks) ?card(?:s|ing|ed)?\b")
_ABOUT_THE_CARD = re.compile(r"\b(?:what|how|explain|is there|do we have|do not|not need)\b")
_SOMETHING_ELSE = re.compile(
    r"\b(?:timers?|countdown|alarm|clock|reading|poem|meditation|tonight|the night)\b"
)


def asks_to_stop(text: str) -> bool:
    words = words_of(text)
    parts = [" ".join(gist(clause)) for clause in clauses(words)]
    if any(_X_CARD.search(part) and not _ABOUT_THE_CARD.search(part) for part in parts):
        return True
    # "Pause" alone is for a reading, but "can we pause" is for the table.
    together = {"we", "lets"} & set(words) and any(re.fullmatch(f"pause{_WHEN}", part) for part in parts)
    return bool(together or any(map(_REQUEST.fullmatch, parts))) and not _SOMETHING_ELSE.search(
        " ".join(words)
    )
