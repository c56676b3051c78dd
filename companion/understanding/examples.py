"""Reads the examples.yaml files that lie beside the phrases."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from companion.files.document import Document
from companion.understanding.forms import Meaning

TALK = "talk"


@dataclass(frozen=True)
class Examples:
    """Sentences are one to a line, under an intent and any slots: `set_fate fate=killed`."""

    format: Literal[1] = 1
    commands: dict[str, str] = field(default_factory=dict)
    questions: dict[str, str] = field(default_factory=dict)  # these change nothing
    talk: str = ""  # what asks for nothing
    dictated: dict[str, tuple[str, ...]] = field(default_factory=dict)  # templates round free text
    stand_ins: dict[str, str] = field(default_factory=dict)  # what the model reads for a list's values
    names: tuple[str, ...] = ()  # lists of people, who are also found by sound
    telling: tuple[str, ...] = ()  # other lists whose values are never everyday words
    other_words: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)  # by list and value
    one_move: tuple[tuple[str, ...], ...] = ()  # intents that differ only in the values named
    alike: tuple[tuple[str, ...], ...] = ()  # intents that do the same whenever both can be done
    otherwise: dict[str, str] = field(default_factory=dict)  # what an intent means when it cannot be done
    grave: tuple[str, ...] = ()  # always asked about first
    light: tuple[str, ...] = ()  # so slight that "can I ...?" is a request
    rare: tuple[str, ...] = ()  # corrections and the like, which give way to the usual moves
    rules: dict[str, str] = field(default_factory=dict)  # the topic that explains an intent
    needs: dict[str, str] = field(default_factory=dict)  # words or {lists}, one of which must be said
    doubts: dict[str, str] = field(default_factory=dict)  # words that ask for more than it can do
    secrets: dict[str, str] = field(default_factory=dict)  # the slot that "in secret" sets
    quoted: dict[str, str] = field(default_factory=dict)  # the slot that takes the whole sentence

    def __or__(self, other: "Examples") -> "Examples":
        return Examples(
            1,
            _joined(self.commands, other.commands),
            _joined(self.questions, other.questions),
            f"{self.talk}\n{other.talk}",
            self.dictated | other.dictated,
            self.stand_ins | other.stand_ins,
            self.names + other.names,
            self.telling + other.telling,
            {
                name: self.other_words.get(name, {}) | other.other_words.get(name, {})
                for name in self.other_words | other.other_words
            },
            self.one_move + other.one_move,
            self.alike + other.alike,
            self.otherwise | other.otherwise,
            self.grave + other.grave,
            self.light + other.light,
            self.rare + other.rare,
            self.rules | other.rules,
            self.needs | other.needs,
            self.doubts | other.doubts,
            self.secrets | other.secrets,
            self.quoted | other.quoted,
        )

    def sentences(self) -> Iterator[tuple[Meaning, str]]:
        for heading, lines in (*self.commands.items(), *self.questions.items(), (TALK, self.talk)):
            yield from ((_meaning(heading), line) for line in lines.splitlines() if line.strip())

    @cached_property
    def _needs(self) -> dict[Meaning, frozenset[str]]:
        return {_meaning(heading): frozenset(words.split()) for heading, words in self.needs.items()}

    def lacks_its_word(self, meaning: Meaning, said: Iterable[str]) -> bool:
        """For example, "Flip mine" is near "flip a coin", and "add salt" is near "add Ann"."""
        needed = self._needs.get(meaning) or self._needs.get(Meaning(meaning.intent))
        return needed is not None and needed.isdisjoint(said)

    @property
    def harmless(self) -> frozenset[str]:
        return frozenset(heading.split()[0] for heading in self.questions)


def read_examples(paths: Iterable[Path]) -> Examples:
    examples = Examples()
    for path in paths:
        examples |= Document(path).read(Examples)
    return examples


def _meaning(heading: str) -> Meaning:
    intent, *slots = heading.split()
    pairs = (slot.split("=") for slot in slots)
    return Meaning(intent, tuple((name, int(value) if value.isdecimal() else value) for name, value in pairs))


def _joined(first: dict[str, str], second: dict[str, str]) -> dict[str, str]:
    return {heading: f"{first.get(heading, '')}\n{second.get(heading, '')}" for heading in first | second}
