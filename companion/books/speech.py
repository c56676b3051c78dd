"""A book's words as they are spoken: with no mark that is only for the eye, and few at a time."""

import re
from collections.abc import Iterable, Iterator

from companion.books.entries import Sentence, in_breaths
from companion.books.outline import ITEM

SPOKEN_WORDS = 44  # which leaves one, to say that they are from the notes
_LONGEST_NAME = 6  # words
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|&\w+;|(?<!\d)\*+|\*+(?!\d)|^#+ ")
_NOTE_MARK = re.compile(r"(?<=[^\d\s])(?<!\bm)(?<!ft)[⁰¹²³⁴-⁹†‡]+")


def speakable(text: str) -> str:
    """With a stop at its end."""
    text = text[mark.end() :] if (mark := ITEM.match(text)) and not text[0].isdigit() else text
    text = re.sub(r"(?: ?\| ?)+", ", ", _NOTE_MARK.sub("", _MARKUP.sub("", text)))
    text = text.replace("<", " less than ").replace(">", " more than ")
    text = " ".join(re.sub(r"[{}_`\\]", " ", text).split()).strip(", ")
    return text + "." * bool(text and text[-1] not in '.!?:;,"”')


def aloud(sentence: Sentence) -> str:
    """A row has its heads, so the line of heads is passed over, as is a heading that was only guessed."""
    if sentence.is_heads or sentence.text == sentence.subject:
        return ""
    return speakable(", ".join(f"{head} {cell}" for head, cell in sentence.cells) or sentence.text)


def place_of(sentence: Sentence) -> str:
    page = sentence.first_page and f"Page {sentence.first_page}"
    return speakable(" ".join(sentence.subject.split()[:_LONGEST_NAME]) or page)


def gathered(texts: Iterable[str]) -> Iterator[str]:
    """As many together as may be spoken at once."""
    words: list[str] = []
    for text in texts:
        for piece in map(str.split, in_breaths(text)):
            if len(words + piece) > SPOKEN_WORDS:
                yield " ".join(words)
                words = []
            words += piece
    if words:
        yield " ".join(words)
