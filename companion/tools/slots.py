"""Reads the names and numbers in a command's slots, which may hold anything."""

import re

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


def folded(name: str) -> str:
    """The same for two spellings of one name."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?i)^\s*the ", "", name).casefold()))


def find_player(tabletop: Tabletop, name_or_id: str) -> Player | None:
    by_id = (each for each in tabletop.order if each.id == name_or_id)
    by_name = (each for each in tabletop.order if folded(each.name) == folded(name_or_id))
    return next(by_id, None) or next(by_name, None)


def whole_number(written: str) -> int:
    written = written.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?(\d{1,30}|\d{1,3}(,\d{3}){1,9})", written):
        raise Refusal("tool.needs_number")
    return within_limit(int(written.replace(",", "")))


def within_limit(number: int) -> int:
    if abs(number) > LARGEST_NUMBER:
        raise Refusal("tool.large_number")
    return number
