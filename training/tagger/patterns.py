"""Reads the patterns, and fills one in: `(a|b)`, `[maybe]`, `<rule>`, `{list}` and `{list:role}`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import yaml

import companion.tools
from companion.understanding.sentence import NONE
from companion.understanding.tokens import PERSON, THING, Token, tokens_of

_KNOWN = {"person": (PERSON, 0.85), "thing": (THING, 0.6)}  # and how often the table knows such a value
_NEVER_KNOWN = {"the", "first", "second", "third", "fourth", "number"}

# A sequence of parts. A part is text, a reference, or a list of alternative sequences.
Parts = list[Any]


@dataclass(eq=False)
class Word(Token):
    """A token, with what the tagger is to say of it. It learns nothing from a role of None."""

    role: str | None = NONE
    value: int = 0  # the same for the words of one value
    source: str = ""  # the list that the value came from
    actions: tuple[str, ...] = ()  # any of these will do
    clause: int | None = None
    borrows: frozenset[int] = frozenset()  # places in BORROWED


@cache
def _parsed(pattern: str) -> Parts:
    stack: list[list[Parts]] = [[[]]]
    for piece in re.findall(r"<\w+>|{[\w:]+}|[][()|]|[^][()|<{]+", pattern):
        if piece in ("(", "["):
            stack.append([[]])
        elif piece == "|":
            stack[-1].append([])
        elif piece in (")", "]"):
            choices = stack.pop()
            stack[-1][-1].append(choices + [[]] * len(choices) * (piece == "]"))
        else:
            stack[-1][-1].append(piece)
    if len(stack) > 1:
        raise ValueError(f"a bracket is left open in {pattern!r}")
    return [stack[0]]


def lines(block: str) -> list[str]:
    return [line for line in block.splitlines() if line.strip()]


class Patterns:
    def __init__(self, random: Random, generated: dict[str, Callable[[], str]]) -> None:
        """`generated` gives the lists that are written in no file."""
        self._random, self._generated, self._values = random, generated, count(1)
        tools = sorted(Path(companion.tools.__file__).parent.glob("*/patterns.yaml"))
        files = [
            yaml.safe_load(path.read_text()) for path in (Path(__file__).with_name("shared.yaml"), *tools)
        ]
        self.actions, self._rules, self.lists = (
            {name: each for file in files for name, each in file.get(key, {}).items()}
            for key in ("actions", "rules", "lists")
        )
        self.talk, self.questions = (
            [line for file in files for line in lines(file.get(key, ""))] for key in ("talk", "questions")
        )
        self.verbs = frozenset(files[0]["verbs"].split())
        self._known = {
            name: _KNOWN[kind]
            for file in files
            for kind, names in file.get("known", {}).items()
            for name in names
        }
        self.roles = sorted(set(re.findall(r"{\w+:(\w+)}", str(files))))

    def fill(self, pattern: str) -> list[Word]:
        text, owners = "", []
        for piece, like in self._pieces(_parsed(pattern), Word("")):
            text, owners = text + piece, owners + [like] * len(piece)
        return [
            Word(
                each.text,
                0,
                like.known * (each.as_read not in _NEVER_KNOWN),
                like.role,
                like.value,
                like.source,
            )
            for each in tokens_of(text)
            for like in [owners[each.start]]
        ]

    def _pieces(self, parts: Parts, like: Word) -> Iterator[tuple[str, Word]]:
        for part in parts:
            if isinstance(part, list):
                yield from self._pieces(self._random.choice(part), like)
            elif part.startswith("<"):
                yield from self._pieces(_parsed(self._rules[part[1:-1]]), like)
            elif part.startswith("{"):
                yield from self._value(*part[1:-1].partition(":")[::2], like)
            else:
                yield part, like

    def _value(self, name: str, role: str, like: Word) -> Iterator[tuple[str, Word]]:
        """The outermost list gives the role."""
        kind, share = self._known.get(name, (0, 0))
        known = like.known or kind * (like.role != "new" != role and self._random.random() < share)
        if role and not like.value:
            like = Word("", 0, known, role, next(self._values), name)
        elif not like.source or like.role == "text":
            like = Word("", 0, known, like.role, like.value, like.source or name * bool(kind))
        if name in self._generated:
            yield self._generated[name](), like
        else:
            yield from self._pieces(_parsed(str(self._random.choice(self.lists[name]))), like)
