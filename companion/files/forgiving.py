"""A YAML file that is read to its end whatever is wrong in it, so that all its mistakes can be listed."""

import dataclasses
import types
import typing
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from companion.errors import FileError
from companion.files.document import Document, field_name, suggest
from companion.files.text import read_text

Place = tuple[str | int, ...]
_hints = cache(typing.get_type_hints)


@dataclasses.dataclass(frozen=True)
class Unquoted:
    """A value with no quotes round it."""

    place: Place
    text: str
    rest_of_line: str
    in_brackets: bool
    line: int


class ForgivingDocument(Document):
    """`read` puts a default or a blank in place of each value that is wrong, and notes it in `mistakes`."""

    def __init__(self, path: Path) -> None:
        self._text = read_text(path)
        super().__init__(path, self._text)
        self.mistakes: list[FileError] = []
        self._faulty: set[int] = set()  # the ids of nodes that are, or hold, a mistake

    def is_whole(self, *place: str | int) -> bool:
        """Whether all that stands there could be read. A mistake that follows from another is not news."""
        node = self._find(place)[0]
        return node is not None and id(node) not in self._faulty

    def _find(self, place: Place) -> tuple[Node | None, bool]:
        """Also by a field's name however it is written, and to a lone value that stands for a list."""
        node = self._root
        for step in place:
            children: dict[str | int, Node] = {0: node} if node else {}
            if isinstance(node, MappingNode):
                named = [(key.value, value) for key, value in node.value if isinstance(key, ScalarNode)][::-1]
                children = {field_name(key): value for key, value in named} | dict(named)
            elif isinstance(node, SequenceNode):
                children = dict(enumerate(node.value))
            if step not in children:
                return node, False
            node = children[step]
        return node, True

    def line(self, *place: str | int) -> int | None:
        parent, found = self._find(place[:-1])
        if place and found and isinstance(parent, MappingNode):
            keys = (key for key, _ in parent.value if isinstance(key, ScalarNode))
            key = next((key for key in keys if place[-1] in (key.value, field_name(key.value))), parent)
            return key.start_mark.line + 1
        return super().line(*place)

    def unquoted(self) -> Iterator[Unquoted]:
        lines, seen = self._text.split("\n"), set()
        waiting: list[tuple[Node, Place, bool]] = [(self._root, (), False)] if self._root else []
        while waiting:
            node, place, in_brackets = waiting.pop()
            if id(node) in seen:
                continue
            seen.add(id(node))
            if isinstance(node, MappingNode):
                waiting += [(value, (*place, field_name(str(key.value))), False) for key, value in node.value]
            elif isinstance(node, SequenceNode):
                waiting += [(each, (*place, n), bool(node.flow_style)) for n, each in enumerate(node.value)]
            elif isinstance(node, ScalarNode) and not node.style and (end := node.end_mark).line < len(lines):
                yield Unquoted(place, node.value, lines[end.line][end.column :], in_brackets, end.line + 1)

    def _convert(self, node: Node, wanted: Any, name: str, depth: int = 0) -> Any:
        before = len(self.mistakes)
        try:
            return super()._convert(node, wanted, name, depth)
        except FileError as error:
            self.mistakes.append(error)
            return _blank(wanted)
        finally:
            if len(self.mistakes) > before:
                self._faulty.add(id(node))

    def _entries(self, node: Node, name: str) -> dict[str, tuple[Node, Node]]:
        if not isinstance(node, MappingNode):
            return super()._entries(node, name)
        entries: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            text = self._scalar(key, str, f"a name in {name}")
            if (first := entries.setdefault(text, (key, value))[0]) is not key:
                cause = f"'{text}' is given twice; the first is on line {first.start_mark.line + 1}"
                self.mistakes.append(self._fail(key, cause))
        return entries

    def _record(self, node: Node, wanted: Any, name: str, depth: int) -> Any:
        hints, values, misspelt = _hints(wanted), {}, ""
        for text, (key, value) in self._entries(node, name).items():
            if (field := field_name(text)) not in hints:
                misspelt += (hint := suggest(text, list(hints)))
                self.mistakes.append(self._fail(key, f"'{text}' is not known in {name}; {hint}"))
            elif field in values:
                self.mistakes.append(self._fail(key, f"'{text}' is given twice"))
            else:
                values[field] = self._convert(value, hints[field], text, depth + 1)
        for field in _required(wanted):
            if field not in values and f"'{field}'" not in misspelt:
                self.mistakes.append(self._fail(node, f"{name} lacks '{field}'"))
        return dataclasses.replace(_blank(wanted), **values)


def _required(record: Any) -> list[str]:
    fields = dataclasses.fields(record)
    return [each.name for each in fields if each.default is each.default_factory is dataclasses.MISSING]


def _blank(wanted: Any) -> Any:
    origin, arguments = typing.get_origin(wanted), typing.get_args(wanted)
    if origin in (typing.Union, types.UnionType):
        return None if type(None) in arguments else _blank(arguments[0])
    if origin is typing.Literal:
        return arguments[-1]
    if isinstance(wanted, type) and dataclasses.is_dataclass(wanted):
        hints = _hints(wanted)
        return wanted(**{name: _blank(hints[name]) for name in _required(wanted)})
    return (origin or getattr(wanted, "__supertype__", wanted))()
