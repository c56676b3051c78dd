"""Numbers as people say and write them."""

import re
import unicodedata

# The library would read "a thirty second timer" as the 32nd.
_ORDINALS = re.compile(r"\b(first|seconds?|thirds?|(?:four|fif|six|seven|eigh|nin|ten)ths?)\b")
_TIMES = {"once": "1 times", "twice": "2 times", "thrice": "3 times"}


def in_figures(text: str) -> str:
    """In lower case, with one space between words: "Twenty-five 1½" is "25 1 1/2"."""
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    text = re.sub(r"[¼-¾⅐-⅞]", lambda part: f" {unicodedata.normalize('NFKD', part[0])}", text.lower())
    text = re.sub(r"(?<=[a-z])[-‑](?=[a-z])|(?<=\d)[-‑](?=[a-z](?![\d%]))", " ", text.replace("⁄", "/"))
    parts = _ORDINALS.split(" ".join(text.split()))
    text = "".join(part if place % 2 else alpha2digit(part, "en", 0) for place, part in enumerate(parts))
    return re.sub(rf"\b(?:{'|'.join(_TIMES)})\b", lambda word: _TIMES[word[0]], text)
