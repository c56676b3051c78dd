"""YAML files read into typed values, with errors that name the line.

The wanted type decides what a scalar means, not YAML's guesses: `no` is a word where text is wanted
and false where a switch is, and `1:30` is ninety seconds only where a duration is.
"""

import copy
import dataclasses
import difflib
import math
import re
import types
import typing
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from companion.errors import FileError
from companion.files.durations import Seconds, parse_duration
from companion.files.text import read_text

T = TypeVar("T")

MAX_DEPTH = 20
MAX_VALUES = 50_000
_SWITCHES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_hints = cache(typing.get_type_hints)


class Document:
    """One YAML file. `read` types it; `error` points at a place in it."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        """`text` stands in for the file's own, where only the top of the file is YAML."""
        self.path = path
        text = read_text(path) if text is None else text
        try:
            self._check_size(text)
            self._root: Node | None = yaml.compose(text, Loader=_Loader)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error, text) from error
        except yaml.YAMLError as error:
            raise FileError(path, f"is not valid YAML: {str(error).splitlines()[0]}") from error

    def read(self, wanted: type[T], *place: str | int) -> T:
        """The value at `place` as a dataclass, dict, list, tuple, Literal, union, Seconds or scalar."""
        node, found = self._find(place)
        if node is None or not found:
            node = ScalarNode("", "", node.start_mark if node else None)
        return typing.cast(T, self._convert(node, wanted, str(place[-1]) if place else "the file"))

    def without(self, keys: Collection[str]) -> "Document":
        """The same file, less these keys at its top level."""
        rest = copy.copy(self)
        if isinstance(root := self._root, MappingNode):
            kept = [(key, value) for key, value in root.value if key.value not in keys]
            rest._root = MappingNode(root.tag, kept, root.start_mark, root.end_mark)
        return rest

    def drop(self, section: str, field: str) -> None:
        """Forget a field that is no longer in use."""
        for key, value in self._entries(self._root, "the file").values() if self._root else ():
            if field_name(key.value) == section and isinstance(value, MappingNode):
                value.value = [entry for entry in value.value if field_name(_plain(entry[0])) != field]

    def error(self, cause: str, *place: str | int) -> FileError:
        return FileError(self.path, cause, self.line(*place))

    def line(self, *place: str | int) -> int | None:
        """The line of a chain of keys and list positions, or of as much of it as exists."""
        parent, found = self._find(place[:-1])
        if place and found and isinstance(parent, MappingNode):
            # A value may start on the line below its key.
            return _line(next((key for key, _ in parent.value if key.value == place[-1]), parent))
        return _line(self._find(place)[0])

    def _find(self, place: tuple[str | int, ...]) -> tuple[Node | None, bool]:
        node = self._root
        for step in place:
            children: dict[str | int, Node] = {}
            if isinstance(node, MappingNode):
                children = {key.value: value for key, value in node.value if isinstance(key, ScalarNode)}
            elif isinstance(node, SequenceNode):
                children = dict(enumerate(node.value))
            if step not in children:
                return node, False
            node = children[step]
        return node, True

    def _check_size(self, text: str) -> None:
        """Count what aliases would expand to, before anything is built."""
        total = 0
        sizes: dict[str, int] = {}
        opened: list[tuple[str | None, int]] = []
        for event in yaml.parse(text, Loader=_Loader):
            line = event.start_mark.line + 1 if event.start_mark else None
            if isinstance(event, yaml.AliasEvent):
                if any(anchor == event.anchor for anchor, _ in opened):
                    raise FileError(self.path, f"the alias *{event.anchor} refers to itself", line)
                total += sizes.get(event.anchor or "", 1)
            elif isinstance(event, yaml.ScalarEvent):
                total += 1 + len(event.value) // 100
                sizes[event.anchor or ""] = 1 + len(event.value) // 100
            elif isinstance(event, yaml.CollectionStartEvent):
                opened.append((event.anchor, total))
                total += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, before = opened.pop()
                sizes[anchor or ""] = total - before
            if len(opened) > MAX_DEPTH:
                raise FileError(self.path, f"is nested deeper than the limit of {MAX_DEPTH} levels", line)
            if total > MAX_VALUES:
                raise FileError(self.path, f"holds more than the limit of {MAX_VALUES:,} values", line)

    def _syntax_error(self, error: yaml.MarkedYAMLError, text: str) -> FileError:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else None
        source = "".join(text.split("\n")[line - 1 : line]) if line else ""
        if re.match(r" *\t", source):
            return FileError(self.path, "is indented with a tab; use spaces", line)
        if source.startswith("```"):
            return FileError(
                self.path, "holds a line of backticks (```), as in a code block; delete it", line
            )
        if "nesting depth" in (error.problem or ""):
            return FileError(self.path, f"is nested deeper than the limit of {MAX_DEPTH} levels", line)
        hint = "check the indentation, and put straight quotes round text that holds : # { or ["
        return FileError(self.path, f"is not valid YAML ({error.problem}); {hint}", line)

    def _fail(self, node: Node, cause: str) -> FileError:
        return FileError(self.path, cause, _line(node))

    def _convert(self, node: Node, wanted: Any, name: str, depth: int = 0) -> Any:
        if depth > MAX_DEPTH:
            raise self._fail(node, f"is nested deeper than the limit of {MAX_DEPTH} levels")
        origin, arguments = typing.get_origin(wanted), typing.get_args(wanted)
        if wanted is Any:
            wanted = dict[str, Any] | list[Any] | str
            return "" if _blank(node) else self._convert(node, wanted, name, depth)
        if origin in (typing.Union, types.UnionType):
            if type(None) in arguments and (_blank(node) or _plain(node) in ("~", "null")):
                return None
            fitting = (kind for kind in arguments if isinstance(node, _shape(kind)))
            return self._convert(node, next(fitting, arguments[0]), name, depth)
        if origin in (list, tuple):
            if isinstance(node, MappingNode):
                raise self._fail(node, f"{name} must be a list, with a dash before each item")
            items = node.value if isinstance(node, SequenceNode) else [] if _blank(node) else [node]
            return origin(self._convert(item, arguments[0], name, depth + 1) for item in items)
        if origin in (dict, Mapping):
            entries = self._entries(node, name)
            return {
                self._scalar(key, arguments[0], name): self._convert(value, arguments[1], text, depth + 1)
                for text, (key, value) in entries.items()
            }
        if dataclasses.is_dataclass(wanted):
            return self._record(node, wanted, name, depth)
        return self._scalar(node, wanted, name)

    def _entries(self, node: Node, name: str) -> dict[str, tuple[Node, Node]]:
        if _blank(node):
            return {}
        if not isinstance(node, MappingNode):
            raise self._fail(node, f"{name} must hold lines of the form 'name: value'")
        entries: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            text = self._scalar(key, str, f"a name in {name}")
            if text in entries:
                raise self._fail(
                    key, f"'{text}' is given twice; the first is on line {_line(entries[text][0])}"
                )
            entries[text] = key, value
        return entries

    def _record(self, node: Node, wanted: Any, name: str, depth: int) -> Any:
        fields = {field.name: field for field in dataclasses.fields(wanted)}
        values = {}
        for text, (key, value) in self._entries(node, name).items():
            if (known := field_name(text)) not in fields:
                raise self._fail(key, f"'{text}' is not known in {name}; {suggest(text, list(fields))}")
            if known in values:
                raise self._fail(key, f"'{text}' is given twice")
            values[known] = self._convert(value, _hints(wanted)[known], text, depth + 1)
        for field in fields.values():
            if field.name not in values and field.default is field.default_factory is dataclasses.MISSING:
                raise self._fail(node, f"{name} lacks '{field.name}'")
        try:
            return wanted(**values)
        except ValueError as error:
            # A check in __post_init__ starts its message with the field that it is about.
            about = self._entries(node, name).get(str(error).split()[0])
            raise self._fail(about[0] if about else node, str(error)) from error

    def _scalar(self, node: Node, wanted: Any, name: str) -> Any:
        if not isinstance(node, ScalarNode):
            raise self._fail(
                node, f"{name} must be a single value; put quotes round text that holds : {{ or ["
            )
        text: str = node.value
        # A word processor turns the quotes round a value into curly ones, which YAML keeps as text.
        if quoted := re.fullmatch(r"“([^“”]*)”|‘([^‘’]*)’", _plain(node)):
            text = quoted[1] or quoted[2] or ""
        try:
            return _typed(text, wanted)
        except ValueError as error:
            raise self._fail(node, f"{name}: {error}") from error


def field_name(key: str) -> str:
    return re.sub(r"[ -]", "_", key.lower())


def suggest(word: str, known: list[str]) -> str:
    """The end of a message about an unknown name."""
    close = difflib.get_close_matches(word.lower(), known, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(known) or 'nothing'}"


def parse_switch(text: str) -> bool:
    if text.strip().lower() not in _SWITCHES:
        raise ValueError(f"'{text}' must be yes or no")
    return _SWITCHES[text.strip().lower()]


def _typed(text: str, wanted: Any) -> Any:
    if wanted is str:
        return text
    if wanted is bool:
        return parse_switch(text)
    if wanted is Seconds:
        return parse_duration(text)
    if typing.get_origin(wanted) is Literal:
        choices = {str(choice).lower(): choice for choice in typing.get_args(wanted)}
        if text.strip().lower() not in choices:
            raise ValueError(f"'{text}' is not allowed; choose from {', '.join(choices)}")
        return choices[text.strip().lower()]
    if wanted is int:
        if not re.fullmatch(r"[-+]?\d{1,15}", text.strip()):
            raise ValueError(f"'{text}' must be a whole number")
        return int(text)
    if wanted is float:
        if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", text.strip()) or not math.isfinite(float(text)):
            raise ValueError(f"'{text}' must be a number, such as 0.5")
        return float(text)
    raise TypeError(f"a document cannot hold {wanted}")


def _shape(wanted: Any) -> type[Node]:
    origin = typing.get_origin(wanted)
    if origin in (list, tuple):
        return SequenceNode
    return MappingNode if origin in (dict, Mapping) or dataclasses.is_dataclass(wanted) else ScalarNode


def _plain(node: Node) -> str:
    return str(node.value) if isinstance(node, ScalarNode) and not node.style else ""


def _blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style and node.value == ""


def _line(node: Node | None) -> int | None:
    return node.start_mark.line + 1 if node is not None and node.start_mark else None
