"""Reads the names and numbers in a command's slots, which may hold anything."""

import re
import unicodedata
from functools import lru_cache

from companion.engine.questions import Refusal
from companion.engine.tabletop import Player, Tabletop
from companion.files.text import tidy

LONGEST_NAME = 40
LARGEST_NUMBER = 1_000_000_000


def plain_text(text: str) -> str:
    return " ".join(tidy(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)).split())


def name_in(text: str) -> str:
    """As it is kept: with no article, and none of a transcript's punctuation."""
    name = re.sub(r"(?i)^the ", "", plain_text(text).strip(' .,;:!?"“”'))
    if not any(letter.isalnum() for letter in name):
        raise Refusal("tool.needs_name")
    if len(name) > LONGEST_NAME:
        raise Refusal("tool.long_name", count=LONGEST_NAME)
    return name


def capital(name: str) -> str:
    return name[:1].upper() + name[1:]


@lru_cache(4096)
def folded(name: str) -> str:
    """The same for two spellings of one name, such as Zoe and Zoë."""
    bare = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?i)^\s*the ", "", bare).casefold()))


def find_player(tabletop: Tabletop, name_or_id: str) -> Player | None:
    key = folded(name_or_id)
    exactly = (each for each in tabletop.order if name_or_id in (each.id, each.name))
    alike = (each for each in tabletop.order if folded(each.name) == key)
    return next(exactly, None) or next(alike, None)


def whole_number(written: str) -> int:
    written = written.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?(\d{1,30}|\d{1,3}(,\d{3}){1,9})", written):
        raise Refusal("tool.needs_number")
    return within_limit(int(written.replace(",", "")))


def within_limit(number: int) -> int:
    if abs(number) > LARGEST_NUMBER:
        raise Refusal("tool.large_number")
    return number
