"""The phrases of a pack: the one source for recognition, typed commands, help and the docs.

A group of sentences may carry these flags as metadata:

- anywhere: counts inside any sentence.
- dialogue: is also ordinary talk, so it counts bare only while the companion speaks and just after.
- answer: counts only while a question or the game waits for it.
- addressed: never counts without the wake word.
- typed: is never listened for.
- own: holds a pack's own words, and takes the place of any other command that has the same.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from hassil.intents import Intents
from hassil.recognize import RecognizeResult, recognize_all

from companion.engine.command import Command
from companion.engine.game import Vocabulary
from companion.packs.phrase_file import read_phrases
from companion.packs.wording import wordings

LONGEST_COMMAND = 300
OWN_PHRASE = "own_phrase"  # the intent of a phrase that a pack's author wrote
_PLACEHOLDER = "zzz"


@dataclass(frozen=True)
class Match:
    command: Command
    flags: frozenset[str] = frozenset()


def plain_words(text: str) -> str:
    """A name as it is listened for. No template syntax survives."""
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.replace("’", "'").lower()))


def capitalised(phrase: str, names: Iterable[str]) -> str:
    """Phrases are in lower case, as they are listened for. This gives names and titles their capitals."""
    heard = {plain_words(name): name for name in (*names, "I") if plain_words(name)}
    pattern = "|".join(map(re.escape, sorted(heard, key=len, reverse=True)))
    return re.sub(rf"\b(?:{pattern})\b", lambda name: heard[name[0]], phrase)


class Phrasebook:
    """Immutable, hashable and picklable."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        self._json = json.dumps({"language": "en", "lists": {}, "expansion_rules": {}, **document})
        self._phrases: dict[object, str | None] = {}

    @classmethod
    def load(cls, path: Path, base: "Phrasebook | None" = None) -> "Phrasebook":
        """Read a hassil intents file, on top of `base` if given."""
        if base is None:
            return cls(read_phrases(path))
        return base | cls(read_phrases(path, base.document))

    @property
    def document(self) -> dict[str, Any]:
        """A copy of hassil's plain data."""
        return dict(json.loads(self._json))

    @cached_property
    def intents(self) -> Intents:
        return Intents.from_dict(self.document)

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrasebook, (self.document,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrasebook) and self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)

    def __or__(self, other: "Phrasebook") -> "Phrasebook":
        """Both books. The other's sentences and values come first, and its rules win."""
        mine, theirs = self.document, other.document
        for name, intent in mine["intents"].items():
            theirs["intents"].setdefault(name, {"data": []})["data"] += intent["data"]
        for name, entry in mine["lists"].items():
            if theirs["lists"].setdefault(name, entry) is not entry and "values" in theirs["lists"][name]:
                theirs["lists"][name]["values"] += entry.get("values", [])
        theirs["expansion_rules"] = mine["expansion_rules"] | theirs["expansion_rules"]
        theirs["skip_words"] = mine.get("skip_words", []) + theirs.get("skip_words", [])
        return Phrasebook(theirs)

    def with_vocabulary(self, vocabulary: Vocabulary) -> "Phrasebook":
        """With these words at the head of their lists."""
        document = self.document
        for name, words in vocabulary.items():
            plain = ((plain_words(spoken), value) for spoken, value in words.items())
            values = [{"in": spoken, "out": value} for spoken, value in plain if spoken]
            document["lists"][name] = {"values": values + document["lists"].get(name, {}).get("values", [])}
        return Phrasebook(document)

    def without(self, *flags: str) -> "Phrasebook":
        """Without the groups that carry any of these flags."""
        document = self.document
        for intent in document["intents"].values():
            groups = intent["data"]
            intent["data"] = [group for group in groups if not any(map(group.get("metadata", {}).get, flags))]
        document["intents"] = {name: intent for name, intent in document["intents"].items() if intent["data"]}
        return Phrasebook(document)

    def giving_way_to(self, own: Collection[str]) -> "Phrasebook":
        """Without the phrases that these intents also have, or the listener would ask which was meant."""
        document = self.document
        theirs = Phrasebook(
            document | {"intents": {k: v for k, v in document["intents"].items() if k in own}}
        )

        def is_theirs(sentence: str) -> bool:
            return sentence.replace(" ", "").isalpha() and bool(theirs.match(sentence))

        for name in document["intents"].keys() - own if own else ():
            groups = document["intents"][name]["data"]
            for group in groups:
                if group["metadata"].get("addressed"):
                    group["sentences"] = [each for each in group["sentences"] if not is_theirs(each)]
            groups[:] = [group for group in groups if group["sentences"]]
            if not groups:
                del document["intents"][name]
        return Phrasebook(document)

    def match(self, text: str) -> list[Match]:
        """Every command that the whole text could be, those with free text last."""
        head, colon, tail = text.partition(":")
        if colon and tail.strip() and len(head) <= LONGEST_COMMAND:
            # What follows a colon is the user's own text, and never meets the matcher.
            found = list(filter(_is_free, self._results(f"{head} {_PLACEHOLDER}")))
            if found:
                return _distinct([_as_match(result, tail.strip()) for result in found])
        if len(text) > LONGEST_COMMAND:
            return []
        matches = _distinct([_as_match(result) for result in sorted(self._results(text), key=_is_free)])
        own = [match for match in matches if "own" in match.flags]
        return [match for match in own if match.command.intent == OWN_PHRASE] or own or matches

    def match_anywhere(self, text: str) -> Match | None:
        """An `anywhere` phrase inside a longer text."""
        words = f" {plain_words(text)} "
        return next((match for phrase, match in self._anywhere if f" {phrase} " in words), None)

    @cached_property
    def _anywhere(self) -> list[tuple[str, Match]]:
        from hassil.sample import sample_expression

        return [
            (plain_words(phrase), Match(Command(name, group.slots), frozenset({"anywhere"})))
            for name, intent in self.intents.intents.items()
            for group in intent.data
            if (group.metadata or {}).get("anywhere")
            for sentence in group.sentences
            for phrase in sample_expression(sentence.expression, {}, self.intents.expansion_rules)
        ]

    def _results(self, text: str) -> Iterator[RecognizeResult]:
        return iter(recognize_all(text.replace("’", "'"), self.intents))

    def phrase_for(self, command: Command) -> str | None:
        """The first way to say the command: first sentence, first choices, optional words left out."""
        key = (command.intent, *sorted(command.slots.items()))
        if key not in self._phrases:
            self._phrases[key] = next(wordings(self.intents, command), None)
        return self._phrases[key]


def _is_free(result: RecognizeResult) -> bool:
    return any(entity.is_wildcard for entity in result.entities_list)


def _as_match(result: RecognizeResult, free_text: str | None = None) -> Match:
    slots: dict[str, str | int | float] = {}
    for entity in result.entities_list:
        value = entity.value
        if entity.is_wildcard:
            value = entity.text.strip()
            value = value.replace(_PLACEHOLDER, free_text) if free_text else value
        elif value is None:
            value = entity.text.strip().lower()
        slots[entity.name] = int(value) if isinstance(value, float) and value.is_integer() else value
    flags = frozenset(flag for flag, on in (result.intent_data.metadata or {}).items() if on)
    return Match(Command(result.intent.name, slots), flags)


def _distinct(matches: list[Match]) -> list[Match]:
    return [match for place, match in enumerate(matches) if match not in matches[:place]]
