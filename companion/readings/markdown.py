"""Markdown's marks inside a line, taken out so that only the words are spoken."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_TAG = re.compile(r"</?(?:a|b|i|u|p|em|br|div|span|strong|sub|sup|center|img)\b[^<>]*>", re.IGNORECASE)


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
