"""Markdown's marks inside a line, taken out so that only the words are spoken."""

import re
from functools import cache
from typing import TYPE_CHECKING

from companion.files.extract import Extract, LeftOut
from companion.files.web import without_unseen

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_TAG = re.compile(r"</?(?:a|b|i|u|p|em|br|div|span|strong|sub|sup|center|img)\b[^<>]*>", re.IGNORECASE)
_FOLDED = re.compile(
    r"\|\|[^|\s][^|]{0,2000}\|\||>![^<]{1,2000}!<|\{(?:>>|--)[^{}]*\}|(?s:<details.*?(?:</details>|\Z))"
)


def without_hidden(text: str) -> Extract:
    """Also without spoilers and folds, which a page shows only when asked. Lines keep their numbers."""
    seen = without_unseen(_FOLDED.sub(lambda found: "\n" * found[0].count("\n"), text))
    folded = (LeftOut(" ".join(each.split()), "hidden") for each in _FOLDED.findall(text))
    return Extract(seen.text, left_out=(*seen.left_out, *folded))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def without_tags(text: str) -> str:
    return _TAG.sub(" ", re.sub(r"(?i)<sup>[\W\d]{1,6}</sup>", "", text))


def without_marks(text: str) -> str:
    """Line ends are kept. A link keeps its words, and a picture is dropped."""
    if not re.search(r"[*_`\[<&\\~]", text):
        return text
    tokens = _parser().parseInline(re.sub(r"\[\^\w+\]", "", text))[0].children or []
    return "".join(
        "\n" if token.type.endswith("break") else "" if token.type == "image" else token.content
        for token in tokens
    )
