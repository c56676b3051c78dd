"""Reads the values of phrases with wildcards, which match too much: "roll {dice}" fits "roll that back"."""

import re
from dataclasses import replace
from functools import cache

from companion.engine import dice
from companion.engine.command import Command, Slots
from companion.packs.pack import common_phrases
from companion.packs.phrases import LONGEST_COMMAND, Match
from companion.understanding.dice import dice_in
from companion.understanding.dictation import as_dictated, as_said
from companion.understanding.mentions import DICE, LABEL, NAME, OPEN_KINDS
from companion.understanding.moods import Mood, mood_of
from companion.understanding.naming import HIT_POINTS, is_name, label_of
from companion.understanding.secrecy import without_secrecy
from companion.understanding.words import words_of

NOTE, LOOK_UP = "add_note", "look_up"
DICTATED = {NOTE: "text", LOOK_UP: "question"}  # the slot that holds a speaker's own words

_WILDCARD = re.compile(rf"\{{({'|'.join(OPEN_KINDS)})(?::(\w+))?\}}")
_NOTATION = re.compile(r"(?i)[-+]?\d*d[\d%f][-+*<>=!%\ddfkhl\s]*")


@cache
def _kinds() -> dict[str, dict[str, str]]:
    """By intent, the list of each slot that takes a wildcard."""
    return {
        name: {slot or kind: kind for kind, slot in found}
        for name, intent in common_phrases().document["intents"].items()
        if (found := _WILDCARD.findall(str([group["sentences"] for group in intent["data"]])))
    }


def is_open(command: Command) -> bool:
    """Whether it is one of the table's own that can take words of the speaker's choice."""
    return command.intent in DICTATED or command.intent in _kinds()


def with_values(match: Match, sentence: str) -> Match | None:
    """None unless each wildcard holds a value of its kind, and nothing more."""
    intent, slots = match.command.intent, dict(match.command.slots)
    if (slot := DICTATED.get(intent)) in slots:
        slots[slot] = as_dictated(str(slots[slot]), sentence)
    for slot, kind in _kinds().get(intent, {}).items():
        if slot in slots:
            value = _dice(sentence, slots) if kind == DICE else _value(kind, str(slots[slot]), sentence)
            if value is None:
                return None
            slots[slot] = value
    if intent in _kinds() and match.command.slots:
        words = words_of(sentence)
        asks = mood_of(words) is not Mood.PLAIN and not words[0].startswith(("how", "where"))
        story = words[0] == "the" and "owner" in slots and slots.get("name", HIT_POINTS) != HIT_POINTS
        if asks or story or (without_secrecy(words) != words and not {"secret", "hidden"} & set(slots)):
            return None
    return replace(match, command=Command(intent, slots))


def with_monster_marked(command: Command, sentence: str) -> Command:
    """Only a monster has an article: "the goblin has initiative nine"."""
    name = re.escape(command.text("player"))
    if command.intent == "set_initiative" and name and re.search(rf"(?i)\b(?:the|an?) {name}\b", sentence):
        return Command(command.intent, {**command.slots, "extra": 1})
    return command


def cut_short(sentence: str) -> tuple[str, str]:
    """As much as can be matched, and the rest, which only dictation may have."""
    cut = (
        len(sentence) if len(sentence) <= LONGEST_COMMAND else max(sentence.rfind(" ", 0, LONGEST_COMMAND), 0)
    )
    return sentence[:cut], sentence[cut:]


def continued(command: Command, rest: str) -> Command:
    slot = DICTATED[command.intent]
    return Command(command.intent, {**command.slots, slot: command.text(slot) + rest})


def _value(kind: str, said: str, sentence: str) -> str | None:
    if kind == LABEL:
        return label_of(words_of(said))
    said = as_said(said, sentence)
    parts = [said] if kind == NAME else re.split(r"(?i)(?:\s*(?:,|&|\band\b|\bthen\b))+\s*", said)
    names = [re.sub(r"(?i)^the ", "", part) for part in parts]
    # Without commas, where one name ends is a guess; and "the players are tired" names nobody.
    unclear = kind != NAME and "," not in said and (any(" " in name for name in names) or len(names) == 1)
    if not all(is_name(words_of(name)) for name in names) or (
        unclear and not (len(names) == 1 and said.istitle())
    ):
        return None
    return ", ".join(names)


def _dice(sentence: str, slots: Slots) -> str | None:
    """The matcher drops signs, so this reads the sentence. Bad notation passes, to get its reason."""
    rest = r"\s+for\s.*" if "player" in slots else r"\s+in secret" if "secret" in slots else ""
    said = re.sub(rf"(?i)^roll\s+|{rest}\.?$", "", sentence)
    if _NOTATION.fullmatch(said):
        try:
            return str(dice.parse(said))
        except dice.BadDice:
            return said
    found = dice_in(words := words_of(said))
    return str(found.value) if found and found.certain and found.size == len(words) else None
