"""What the phrases say of each intent: which slots go together, and a few sentences that give it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk
from hassil.intents import Intents, RangeSlotList, TextSlotList

from companion.understanding.mentions import EVERY, LENGTH, NUMBER, Value
from companion.understanding.sentence import TEXT

_BY_RULE = dict.fromkeys(("hours", "minutes", "seconds", LENGTH), LENGTH) | {EVERY: EVERY}
# Brackets multiply, so only this many ways through a template are followed for each set of slots.
_WAYS_KEPT = 4
_WAYS_FOR_A_VALUE = 24


@dataclass(frozen=True)
class Slot:
    name: str
    kind: str


@dataclass(frozen=True)
class Form:
    intent: str
    fixed: tuple[tuple[str, Value], ...]
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Meaning:
    """An intent, with the slots that follow from the sense of a sentence and not from a word in it."""

    intent: str
    slots: tuple[tuple[str, Value], ...] = ()


def meaning_of(heading: str) -> Meaning:
    """Of a heading such as `set_fate fate=killed`."""
    intent, *slots = heading.split()
    pairs = (slot.split("=") for slot in slots)
    return Meaning(intent, tuple((name, int(value) if value.isdecimal() else value) for name, value in pairs))


Way = tuple[str | Slot, ...]


def forms_of(intents: Intents) -> dict[Form, list[Way]]:
    """Every form, with some ways to say it."""
    forms: dict[Form, list[Way]] = {}
    for name, intent in intents.intents.items():
        for group in intent.data:
            walker = _Walker(intents, _WAYS_KEPT)
            for sentence in group.sentences:
                for way in walker.ways(sentence.expression):
                    forms.setdefault(Form(name, tuple(group.slots.items()), _slots(way)), []).append(way)
    return forms


def values_of(intents: Intents) -> dict[str, list[tuple[str, Value]]]:
    """For each list, the words that name a value, and that value."""
    walker = _Walker(intents, _WAYS_FOR_A_VALUE)
    return {
        name: [
            (words, words if value.value_out is None else value.value_out)
            for value in entries.values
            for way in walker.ways(value.text_in)
            if (words := " ".join("".join(part for part in way if isinstance(part, str)).split()))
        ]
        for name, entries in intents.slot_lists.items()
        if isinstance(entries, TextSlotList)
    }


def spell(way: Way, words_for: Mapping[Slot, str]) -> str:
    return "".join(part if isinstance(part, str) else words_for[part] for part in way)


def _slots(way: Way) -> tuple[Slot, ...]:
    return tuple(dict.fromkeys(part for part in way if isinstance(part, Slot)))


@dataclass(frozen=True)
class _Walker:
    intents: Intents
    kept: int

    def ways(self, expression: Expression) -> list[Way]:
        if isinstance(expression, TextChunk):
            return [(expression.original_text,)]
        if isinstance(expression, RuleReference):
            if expression.rule_name == LENGTH:
                return [(Slot(LENGTH, LENGTH),)]
            return self.ways(self.intents.expansion_rules[expression.rule_name].expression)
        if isinstance(expression, ListReference):
            return [(self._slot(expression),)]
        assert isinstance(expression, Group)
        if isinstance(expression, Alternative):
            return list(self._few([way for item in expression.items for way in self.ways(item)]))
        ways: list[Way] = [()]
        for item in expression.items:
            ways = list(self._few([head + tail for head, tail in product(ways, self.ways(item))]))
        return ways

    def _slot(self, reference: ListReference) -> Slot:
        if reference.list_name != TEXT and (kind := _BY_RULE.get(reference.slot_name)):
            return Slot(kind, kind)
        entries = self.intents.slot_lists.get(reference.list_name)
        if isinstance(entries, TextSlotList):
            return Slot(reference.slot_name, reference.list_name)
        is_number = reference.is_inline_range or isinstance(entries, RangeSlotList)
        return Slot(reference.slot_name, NUMBER if is_number else TEXT)

    def _few(self, ways: list[Way]) -> Iterator[Way]:
        """Spread evenly over those with the same slots."""
        alike: dict[tuple[Slot, ...], list[Way]] = {}
        for way in ways:
            alike.setdefault(_slots(way), []).append(way)
        for group in alike.values():
            count = min(self.kept, len(group))
            yield from (group[place * (len(group) - 1) // max(count - 1, 1)] for place in range(count))
