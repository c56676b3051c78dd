"""Reads the examples.yaml files that lie beside the phrases."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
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
    grave: tuple[str, ...] = ()  # always asked about first
    rare: tuple[str, ...] = ()  # corrections and the like, which give way to the usual moves
    rules: dict[str, str] = field(default_factory=dict)  # the topic that explains an intent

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
            self.grave + other.grave,
            self.rare + other.rare,
            self.rules | other.rules,
        )

    def sentences(self) -> Iterator[tuple[Meaning, str]]:
        for heading, lines in (*self.commands.items(), *self.questions.items(), (TALK, self.talk)):
            intent, *slots = heading.split()
            meaning = Meaning(
                intent, tuple((slot.partition("=")[0], slot.partition("=")[2]) for slot in slots)
            )
            yield from ((meaning, line) for line in lines.splitlines() if line.strip())

    @property
    def harmless(self) -> frozenset[str]:
        return frozenset(heading.split()[0] for heading in self.questions)


def read_examples(paths: Iterable[Path]) -> Examples:
    examples = Examples()
    for path in paths:
        examples |= Document(path).read(Examples)
    return examples


def _joined(first: dict[str, str], second: dict[str, str]) -> dict[str, str]:
    return {heading: f"{first.get(heading, '')}\n{second.get(heading, '')}" for heading in first | second}
