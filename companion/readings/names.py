"""Titles as they are asked for: plain lower-case words."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


def plain_words(name: str) -> str:
    """No accents, punctuation or capitals, and so nothing that a phrase template would take as syntax."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", letters.replace("’", "'").replace("&", " and ")))


def name_key(name: str) -> str:
    """Equal for names that differ only in spacing, apostrophes or a leading article."""
    return re.sub(r"^(the|an?) |[ ']", "", plain_words(name))


def called(name: str, named: Mapping[T, Iterable[str]]) -> list[T]:
    """Those that have this very name or, with none, one that differs only as `name_key` allows."""
    for form in (plain_words, name_key):
        if form(name) and (found := [each for each in named if form(name) in map(form, named[each])]):
            return found
    return []


def letters_in(text: str) -> int:
    return sum(map(str.isalnum, text))
