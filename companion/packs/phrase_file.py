"""Reads a hassil intents file, and points at the line of whatever is wrong with it."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from hassil.expression import Expression, Group, ListReference, RuleReference
from hassil.parse_expression import parse_sentence

from companion.files.document import Document, parse_switch, suggest
from companion.files.parsed import kept_between_runs

FLAGS = ("anywhere", "dialogue", "answer", "addressed", "typed", "own")
LONGEST_TEMPLATE = 2000
LONGEST_RANGE = 1000
DEEPEST = 12
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class _List:
    values: list[str | dict[str, Any]] | None = None
    range: dict[str, str] | None = None
    wildcard: bool = False


@dataclass(frozen=True)
class _Group:
    sentences: list[str]
    slots: dict[str, str] = field(default_factory=dict)
    metadata: dict[str, Any] = field(default_factory=dict)
    lists: dict[str, _List] = field(default_factory=dict)
    expansion_rules: dict[str, str] = field(default_factory=dict)
    response: str = ""


@dataclass(frozen=True)
class _Intent:
    data: list[_Group]


@dataclass(frozen=True)
class _File:
    intents: dict[str, _Intent]
    language: str = "en"
    lists: dict[str, _List] = field(default_factory=dict)
    expansion_rules: dict[str, str] = field(default_factory=dict)
    skip_words: list[str] = field(default_factory=list)
    settings: dict[str, bool] = field(default_factory=dict)


@kept_between_runs
def read_phrases(path: Path, base: dict[str, Any] | None = None) -> dict[str, Any]:
    """The file as hassil's own plain data. It may use the lists and rules of `base`."""
    document = Document(path)
    file = document.read(_File)
    if not file.intents:
        raise document.error("holds no intents")
    shared = _Scope(document, (base or {}).get("lists", {}), (base or {}).get("expansion_rules", {}))
    scope = shared.extended(file.lists, file.expansion_rules, ())
    intents = {
        name: {
            "data": [scope.group(each, ("intents", name, "data", n)) for n, each in enumerate(intent.data)]
        }
        for name, intent in file.intents.items()
    }
    lists = {name: scope.lists[name] for name in file.lists}
    return asdict(file) | {"intents": intents, "lists": lists}


@dataclass(frozen=True)
class _Scope:
    """The lists and rules that a template can refer to."""

    document: Document
    lists: dict[str, Any]
    rules: dict[str, str]

    def extended(self, lists: dict[str, _List], rules: dict[str, str], place: Place) -> "_Scope":
        plain = {name: self._list(entry, (*place, "lists", name)) for name, entry in lists.items()}
        scope = _Scope(self.document, self.lists | plain, self.rules | rules)
        for name, template in rules.items():
            scope.check(template, (*place, "expansion_rules", name), (name,))
        for name, entry in plain.items():
            for number, value in enumerate(entry.get("values", ())):
                scope.check(value["in"], (*place, "lists", name, "values", number))
        return scope

    def group(self, group: _Group, place: Place) -> dict[str, Any]:
        scope = self.extended(group.lists, group.expansion_rules, place)
        for number, template in enumerate(group.sentences):
            scope.check(template, (*place, "sentences", number))
        try:
            flags = {
                flag: parse_switch(str(group.metadata[flag])) for flag in FLAGS if flag in group.metadata
            }
        except ValueError as error:
            raise self.document.error(str(error), *place, "metadata") from error
        return {
            "sentences": group.sentences,
            "slots": {slot: _number_or_text(value) for slot, value in group.slots.items()},
            "metadata": flags,
            "lists": {name: scope.lists[name] for name in group.lists},
            "expansion_rules": group.expansion_rules,
        }

    def check(self, template: str, place: Place, within: tuple[str, ...] = ()) -> None:
        if cause := template_fault(template):
            raise self.document.error(cause, *place)
        # Each rule is checked where it is defined, so only a circle needs following from here.
        for reference in _references(parse_sentence(template).expression):
            if isinstance(reference, ListReference):
                if reference.list_name not in self.lists and not reference.is_inline_range:
                    hint = suggest(reference.list_name, list(self.lists))
                    raise self.document.error(f"there is no list '{reference.list_name}'; {hint}", *place)
            elif reference.rule_name not in self.rules:
                hint = suggest(reference.rule_name, list(self.rules))
                raise self.document.error(f"there is no rule '{reference.rule_name}'; {hint}", *place)
        if within and self._too_deep(template):
            cause = f"the rule '{within[0]}' refers to itself, or through more than {DEEPEST} rules"
            raise self.document.error(cause, *place)

    def _too_deep(self, template: str) -> bool:
        level = {template}
        for _ in range(DEEPEST + 1):
            level = {self.rules.get(name, "") for each in level for name in re.findall(r"<([^<>]+)>", each)}
        return bool(level)

    def _list(self, entry: _List, place: Place) -> dict[str, Any]:
        if entry.values is not None:
            return {
                "values": [self._value(each, (*place, "values", n)) for n, each in enumerate(entry.values)]
            }
        if entry.range is not None:
            return {"range": self._range(entry.range, (*place, "range"))}
        if not entry.wildcard:
            raise self.document.error("a list needs 'values', 'range' or 'wildcard'", *place)
        return {"wildcard": True}

    def _value(self, value: str | dict[str, Any], place: Place) -> dict[str, Any]:
        if isinstance(value, str):
            is_template = any(mark in value for mark in "([|<{")
            return {"in": value, "out": None if is_template else _number_or_text(value)}
        if not isinstance(value.get("in"), str) or not isinstance(value.get("out", ""), str):
            raise self.document.error("a value needs 'in', the words, and may have 'out'", *place)
        return {"in": value["in"], "out": _number_or_text(value["out"]) if "out" in value else None}

    def _range(self, written: dict[str, str], place: Place) -> dict[str, Any]:
        try:
            first, last, step = int(written["from"]), int(written["to"]), int(written.get("step", 1))
            plain: dict[str, Any] = {"from": first, "to": last, "step": step}
            plain |= {key: parse_switch(written[key]) for key in ("digits", "words") if key in written}
            plain |= {"multiplier": float(written["multiplier"])} if "multiplier" in written else {}
        except (KeyError, ValueError) as error:
            raise self.document.error("a range needs whole numbers for 'from' and 'to'", *place) from error
        if step < 1 or not 0 <= (last - first) / step <= LONGEST_RANGE:
            raise self.document.error(f"a range must rise, through at most {LONGEST_RANGE} numbers", *place)
        if written.get("fractions") in ("halves", "tenths"):
            plain["fractions"] = written["fractions"]
        return plain


def template_fault(template: str) -> str:
    """Why hassil could not use the template; empty if it can."""
    if not template.strip():
        return "a phrase is empty"
    if len(template) > LONGEST_TEMPLATE:
        return f"a phrase is longer than the limit of {LONGEST_TEMPLATE} characters"
    awaited: list[str] = []
    for mark in re.sub(r"\\.", "", template):
        if mark in _CLOSERS:
            awaited.append(_CLOSERS[mark])
        elif mark in _CLOSERS.values() and (not awaited or awaited.pop() != mark):
            return f"'{template}' has a '{mark}' that closes nothing"
        if len(awaited) > DEEPEST:
            return f"a phrase has brackets nested deeper than the limit of {DEEPEST}"
    if awaited:
        return f"'{template}' lacks a closing '{awaited[-1]}'"
    try:
        parse_sentence(template)
    except Exception:  # hassil's parser raises several kinds, assertions among them
        return f"'{template}' is not a phrase that can be read; check its brackets"
    return ""


def _references(expression: Expression) -> Iterator[ListReference | RuleReference]:
    if isinstance(expression, ListReference | RuleReference):
        yield expression
    elif isinstance(expression, Group):
        for item in expression.items:
            yield from _references(item)


def _number_or_text(text: str) -> str | int | float:
    if re.fullmatch(r"0|-?[1-9]\d{0,14}", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?\d{1,15}\.\d+", text) else text
