"""A sentence as the tagger reads it: words and marks, each with its place in the text."""

import re
from dataclasses import dataclass
from functools import lru_cache

from companion.files.numbers import in_figures
from companion.understanding.words import folded

PERSON, THING = 1, 2  # what the table knows a word as
MARKS = 6

_TOKEN = re.compile(
    r"(?i)(?:(?<![\w.])\.)?\d+(?:[.,:]\d+)*|[^\W\d_]+?(?=n['’]t\b)|n['’]t\b|['’]?[^\W\d_]+|\.+|-+|\S"
)
_in_figures = lru_cache(1024)(in_figures)


@dataclass(eq=False)
class Token:
    text: str
    start: int = 0
    known: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_word(self) -> bool:
        return self.text[-1].isalnum()

    @property
    def as_read(self) -> str:
        """Which number was said is no part of the sense."""
        word = folded(self.text).replace("’", "'")
        return "not" if word == "n't" else "7" if word[-1:].isdigit() and word != "1" else word

    @property
    def figures(self) -> str:
        return _in_figures(folded(self.text))

    @property
    def stem(self) -> str:
        """The same for "two" and "2", and for one and many."""
        return self.figures.removesuffix("s")

    @property
    def is_value(self) -> bool:
        """A name or a number, which may not be passed over. The "one" of "that one" may."""
        return self.known == PERSON or (self.figures[:1].isdigit() and self.as_read not in ("one", "once"))

    def mark(self, place: int) -> int:
        """A capital tells something only after the first word."""
        return 2 * self.known + (place > 0 and self.text[0].isupper())


def tokens_of(text: str) -> list[Token]:
    return [Token(found[0], found.start()) for found in _TOKEN.finditer(text)]
