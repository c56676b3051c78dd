"""Reads the examples.yaml files that lie beside the phrases."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from companion.files.document import Document
from companion.understanding.forms import Meaning, meaning_of

TALK, TOOLS = "talk", "tools"


@dataclass(frozen=True)
class Examples:
    """Sentences are one to a line, under an intent and any slots: `set_fate fate=killed`."""

    format: Literal[1] = 1
    commands: dict[str, str] = field(default_factory=dict)
    questions: dict[str, str] = field(default_factory=dict)  # these change nothing
    talk: str = ""  # what asks for nothing
    tools: str = ""  # what is for the table's tools or the books
    stand_ins: dict[str, str] = field(default_factory=dict)  # what the model reads for a list's values
    names: tuple[str, ...] = ()  # lists of people, who are also found by sound
    distinctive: tuple[str, ...] = ()  # other lists whose values are never everyday words
    other_words: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)  # by list and value
    one_move: tuple[tuple[str, ...], ...] = ()  # intents that differ only in the values named
    alike: tuple[tuple[str, ...], ...] = ()  # intents that do the same whenever both can be done
    otherwise: dict[str, str] = field(default_factory=dict)  # what an intent means when it cannot be done
    grave: tuple[str, ...] = ()  # always asked about first
    light: tuple[str, ...] = ()  # so slight that "can I ...?" is a request
    rare: tuple[str, ...] = ()  # corrections and the like, which give way to the usual moves
    rules: dict[str, str] = field(default_factory=dict)  # the topic that explains an intent

    def sentences(self) -> Iterator[tuple[Meaning, str]]:
        groups = (*self.commands.items(), *self.questions.items(), (TALK, self.talk), (TOOLS, self.tools))
        for heading, lines in groups:
            yield from ((meaning_of(heading), line) for line in lines.splitlines() if line.strip())

    @cached_property
    def harmless(self) -> frozenset[str]:
        return frozenset(heading.split()[0] for heading in self.questions)


def read_examples(paths: Iterable[Path]) -> Examples:
    """A later file adds to an earlier one."""
    whole = {each.name: getattr(Examples(), each.name) for each in fields(Examples)[1:]}
    for path in paths:
        more = Document(path).read(Examples)
        whole = {name: _merged(value, getattr(more, name)) for name, value in whole.items()}
    return Examples(**whole)


def _merged(first: Any, second: Any) -> Any:
    """Blocks of lines are joined, and a single line is replaced."""
    if isinstance(first, dict):
        return first | {
            key: _merged(first[key], each) if key in first else each for key, each in second.items()
        }
    return second if isinstance(first, str) and not first.endswith("\n") else first + second
