"""A command in words that can be shown or spoken."""

import re

from companion.engine.command import Command
from companion.packs.phrases import Phrasebook
from companion.tools.creatures import with_groups_in_words

_ONE_OF_MANY = re.compile(r"(?<![\d.])(1 (?:hour|minute|second|round|card|(?:hit )?point))s\b")
_UNCOUNTED = re.compile(r"^how many(?=(?: \S+)+?(?<!s) does )")  # gold, but not coins


def agreeing(words: str) -> str:
    """A phrase is spelt with its first choices, whatever its number."""
    return _UNCOUNTED.sub("how much", _ONE_OF_MANY.sub(r"\1", words))


def as_said(command: Command, phrases: Phrasebook) -> str:
    """Empty if no phrase gives it."""
    return agreeing(phrases.phrase_for(with_groups_in_words(command)) or "")


def in_any_words(command: Command, phrases: Phrasebook) -> str:
    command = with_groups_in_words(command)
    plain = [command.intent.replace("_", " "), *map(str, command.slots.values())]
    return as_said(command, phrases) or " ".join(plain)
