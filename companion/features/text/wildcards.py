"""Reads the values of phrases with wildcards, which match too much: "roll {dice}" fits "roll that back"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from companion.engine import dice
from companion.engine.command import Command
from companion.packs.pack import common_phrases
from companion.packs.phrases import LONGEST_COMMAND, Match
from companion.tools.counters.state import HIT_POINTS
from companion.tools.dice.words import read_dice
from companion.understanding.dictation import as_dictated, as_said
from companion.understanding.sentence import TEXT, Known
from companion.understanding.words import folded

NOTE, LOOK_UP = "add_note", "look_up"
DICTATED = {NOTE: "text", LOOK_UP: "question", "remind": "text"}  # the slot that holds a speaker's own words

_DICE, _NAME, _NAMES, _STANDINGS = "dice", "name", "names", "standings"
_NOTATION = re.compile(r"(?i)[-+]?\d*d[\d%f][-+*<>=!%\ddfkhl\s]*")
_MOST_WORDS = 4  # of a name


@cache
def _kinds() -> dict[str, dict[str, str]]:
    """By intent, the list of each slot that takes a wildcard other than free text."""
    document = common_phrases().document
    lists = (name for name, each in document["lists"].items() if each.get("wildcard") and name != TEXT)
    wildcard = re.compile(rf"\{{({'|'.join(lists)})(?::(\w+))?\}}")
    return {
        name: {slot or kind: kind for kind, slot in found}
        for name, intent in document["intents"].items()
        if (found := wildcard.findall(str([group["sentences"] for group in intent["data"]])))
    }


def is_open(command: Command) -> bool:
    """Whether it is one of the table's own that can take words of the speaker's choice."""
    return command.intent in DICTATED or command.intent in _kinds()


def with_values(match: Match, sentence: str) -> Match | None:
    """None unless each wildcard could hold a value of its kind."""
    intent, slots = match.command.intent, dict(match.command.slots)
    if (slot := DICTATED.get(intent)) in slots:
        slots[slot] = as_dictated(str(slots[slot]), sentence)
    for slot, kind in _kinds().get(intent, {}).items():
        if isinstance(words := match.command.slots.get(slot), str) and not words.startswith("@"):
            said = as_said(words, sentence)
            try:
                slots |= _dice(slot, said, sentence) if kind == _DICE else {slot: _named(kind, said)}
            except ValueError:
                return None
            if slot == "player" and intent == "set_initiative" and re.match(r"(?i)(the|an?) ", said):
                slots["extra"] = 1  # only a monster has an article
    return replace(match, command=Command(intent, slots))


def new_words(command: Command, known: Known, sentence: str) -> Iterator[tuple[bool, str]]:
    """What its wildcards hold that could be more than a value, and whether each stands for a creature.

    That is all but the table's own names, and those with a capital inside the sentence.
    """
    people, things = ({*map(folded, names)} for names in (known.people, (*known.things, HIT_POINTS)))
    for slot, kind in _kinds().get(command.intent, {}).items():
        is_creature = kind in (_NAME, _NAMES, _STANDINGS)
        for each in command.text(slot).split(", ") if kind != _DICE and slot in command.slots else ():
            named = is_creature and each.istitle() and not sentence.startswith(each)
            if not (named or each.startswith("@") or folded(each) in (people if is_creature else things)):
                yield is_creature, each


def cut_short(sentence: str) -> tuple[str, str]:
    """As much as can be matched, and the rest, which only dictation may have."""
    cut = (
        len(sentence) if len(sentence) <= LONGEST_COMMAND else max(sentence.rfind(" ", 0, LONGEST_COMMAND), 0)
    )
    return sentence[:cut], sentence[cut:]


def continued(command: Command, rest: str) -> Command:
    slot = DICTATED[command.intent]
    return Command(command.intent, {**command.slots, slot: command.text(slot) + rest})


def _named(kind: str, said: str) -> str:
    several = kind in (_NAMES, _STANDINGS)
    parts = re.split(r"(?i)(?:\s*(?:,|&|\band\b|\bthen\b))+\s*", said) if several else [said]
    names = [re.sub(r"(?i)^(?:the|an?) ", "", part) for part in parts]
    number = {_STANDINGS: r" -?\d+", _NAME: r"(?: \d+)?", _NAMES: r"(?: \d+)?"}.get(kind, "")
    word = r"(?:\d+(?:st|nd|rd|th)|[^\W\d_][\w'’.-]*)"
    if not all(re.fullmatch(rf"{word}(?: {word}){{0,{_MOST_WORDS - 1}}}{number}", name) for name in names):
        raise ValueError(said)
    return ", ".join(names) if number else names[0].lower()


def _dice(slot: str, said: str, sentence: str) -> dict[str, str | int | float]:
    """Bad notation passes, to get its reason."""
    written = re.search(rf"[-+]?{re.escape(said)}(?:%|(?<=\d)!)?", sentence)
    said = written[0] if written else said
    try:
        read = dict(read_dice(said))
    except dice.BadDice:
        if not _NOTATION.fullmatch(said):
            raise
        read = {_DICE: said}
    if slot != _DICE and len(read) > 1:
        raise ValueError(said)
    return {slot: read.pop(_DICE), **read}
