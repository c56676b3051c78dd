"""The phrases as a tree of letters or of phonemes, grown only where a search goes.

A grammar with slots holds millions of sentences. Walking it letter by letter also makes "endgame",
"end game" and "End-Game" one path, however a recogniser splits them into words.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

from hassil import expression as hassil
from hassil.intents import IntentData, RangeSlotList, TextSlotList
from num2words import num2words

from companion.engine.command import Command
from companion.listen.phonemes import sounds_of
from companion.listen.vocabulary import letters_of
from companion.packs.phrases import Phrasebook

_LONGEST_RANGE = 2000
_NUMBER_WORDS = {str(num2words(number)): str(number) for number in (*range(21), *range(30, 100, 10))}


@dataclass(frozen=True, eq=False)
class Group:
    """Sentences of one intent that share their flags."""

    intent: str
    flags: frozenset[str]
    data: IntentData


class Phrase(NamedTuple):
    """A whole phrase. With no group, it is the wake word alone."""

    group: Group | None
    addressed: bool
    slots: tuple[tuple[str, Any], ...] = ()
    text: str = ""

    @property
    def anywhere(self) -> bool:
        return self.group is not None and "anywhere" in self.group.flags

    @property
    def command(self) -> Command:
        assert self.group
        return Command(self.group.intent, {**(self.group.data.slots or {}), **dict(self.slots)})


class _Slot(NamedTuple):
    name: str
    value: Any


class Word(NamedTuple):
    letters: str
    text: str
    spoken: str


@dataclass
class _Numbers:
    """The spellings of a range, by letter. One thread follows them all, where a list needs one each."""

    onward: dict[str, "_Numbers"] = field(default_factory=dict)
    ends: list[tuple[str, Any]] = field(default_factory=list)  # figures and value


# What remains of a template, as nested pairs of the next part and the rest.
_Rest = tuple[Any, "_Rest"] | None
# The letters left in the present word, what follows it, and the phrase so far.
_Thread = tuple[str | _Numbers, _Rest, Phrase]
Spelling = Callable[[str], tuple[Word, ...]]
_Span = tuple[int, int, int, float]  # start, stop, step and multiplier


def _chain(parts: Iterable[Any], rest: _Rest = None) -> _Rest:
    for part in reversed(list(parts)):
        rest = (part, rest)
    return rest


def spoken_form(word: str) -> str:
    """A number in words, and any other word as it is."""
    if word.isascii() and word.isdigit() and len(word) < 7:
        return re.sub("[-,]+ ?", " ", num2words(int(word)))
    return word


@cache
def by_letters(word: str) -> tuple[Word, ...]:
    """A number may be written in figures or in words."""
    letters = letters_of(word)
    spoken = spoken_form(letters) if letters.isdigit() else word
    others = {
        _NUMBER_WORDS.get(letters, letters),
        letters_of(spoken),
        letters_of(spoken.replace(" and ", "")),
    }
    return tuple(Word(spelling, word, spoken) for spelling in sorted({letters, *others}))


@cache
def by_sound(word: str) -> tuple[Word, ...]:
    """Its "letters" are phonemes."""
    spoken = spoken_form(word)
    sounds = {sounds_of(spoken), sounds_of(spoken.replace(" and ", " "))}
    return tuple(Word(spelling, word, spoken) for spelling in sorted(sounds))


def _counted(span: _Span) -> Iterator[tuple[str, Any]]:
    start, stop, step, multiplier = span
    for number in range(max(start, 0), stop + 1, step)[:_LONGEST_RANGE]:
        yield str(number), _whole(number * multiplier)


@cache
def _numbers(span: _Span, spell: Spelling) -> _Numbers:
    root = _Numbers()
    for figures, value in _counted(span):
        for spelling in spell(figures):
            place = root
            for letter in spelling.letters:
                place = place.onward.setdefault(letter, _Numbers())
            place.ends.append((figures, value))
    return root


class Grammar:
    grown = 0  # the size of all grammars' trees, in threads

    def __init__(self, phrases: Phrasebook, wake_word: str, spell: Spelling = by_letters) -> None:
        self.phrases, self.wake_word, self.spell = phrases, wake_word.lower(), spell
        self._intents = phrases.intents
        self.groups = [
            Group(name, frozenset(flag for flag, on in (data.metadata or {}).items() if on), data)
            for name, intent in self._intents.intents.items()
            for data in intent.data
            if not (data.metadata or {}).get("typed")
        ]
        self.courtesies = {word for words in self._intents.skip_words for word in words.split()}
        self._courtesy = hassil.Alternative(
            [hassil.TextChunk(word) for word in ["", *self._intents.skip_words]]
        )

    def tree(
        self, bare: Iterable[Group] = (), addressed: Iterable[Group] = (), *, alone: bool = False
    ) -> "Node":
        """The phrases of these groups. With `alone`, the wake word also counts with nothing after it."""
        wake = hassil.TextChunk(self.wake_word)
        starts: list[tuple[tuple[Any, ...], Phrase]] = [((), Phrase(group, False)) for group in bare]
        starts += [((wake,), Phrase(group, True)) for group in addressed]
        threads: list[_Thread] = [("", _chain([wake]), Phrase(None, True))] if alone else []
        for before, phrase in starts:
            assert phrase.group
            polite = [] if "anywhere" in phrase.group.flags and not before else [self._courtesy]
            sentences = hassil.Alternative([sentence.expression for sentence in phrase.group.data.sentences])
            threads.append(("", _chain([*before, *polite, sentences, *polite]), phrase))
        return Node(self, "", threads)

    def unfold(self, rest: _Rest, phrase: Phrase) -> Iterator[_Thread]:
        """Follow a template up to its next letters. A thread with none has reached the end."""
        waiting = [(rest, phrase)]
        while waiting:
            rest, phrase = waiting.pop()
            if rest is None:
                yield "", None, phrase
                continue
            part, rest = rest
            if isinstance(part, _Slot):
                waiting.append((rest, phrase._replace(slots=(*phrase.slots, part))))
            elif isinstance(part, hassil.ListReference) and (span := self._span(part, phrase.group)):
                yield _numbers(span, self.spell), (_Slot(part.slot_name, None), rest), phrase
            elif not isinstance(part, Word):
                waiting += [(_chain(way, rest), phrase) for way in reversed(self.ways(part, phrase.group))]
            elif part.letters:
                yield part.letters, rest, phrase._replace(text=f"{phrase.text} {part.text}".lstrip())
            else:
                waiting.append((rest, phrase))

    def ways(self, part: Any, group: Group | None) -> list[Iterable[Any]]:
        """Each sequence of smaller parts that this part can stand for."""
        if isinstance(part, str):
            return [[spelling] for spelling in self.spell(part)]
        if isinstance(part, hassil.TextChunk):
            return [part.text.split()]
        if isinstance(part, hassil.Alternative):
            return [[item] for item in part.items]
        if isinstance(part, hassil.Permutation):
            return list(part.iterate_permutations()) or [[]]
        if isinstance(part, hassil.Group):
            return [part.items]
        assert group
        if isinstance(part, hassil.RuleReference):
            rule = (
                group.data.expansion_rules.get(part.rule_name)
                or self._intents.expansion_rules[part.rule_name]
            )
            return [[rule.expression]]
        return [[said, _Slot(part.slot_name, value)] for said, value in self._values(part, group)]

    def _list(self, reference: hassil.ListReference, group: Group | None) -> Any:
        own = group.data.slot_lists if group else {}
        return own.get(reference.list_name) or self._intents.slot_lists.get(reference.list_name)

    def _span(self, reference: hassil.ListReference, group: Group | None) -> _Span | None:
        if inline := reference.get_inline_range():
            return (*inline, 1)
        if isinstance(values := self._list(reference, group), RangeSlotList):
            return values.start, values.stop, values.step, values.multiplier or 1
        return None

    def _values(self, reference: hassil.ListReference, group: Group) -> Iterator[tuple[Any, Any]]:
        """A wildcard has none: free text is dictated, not matched."""
        if span := self._span(reference, group):
            yield from _counted(span)
        elif isinstance(values := self._list(reference, group), TextSlotList):
            yield from ((value.text_in, _whole(value.value_out)) for value in values.values)


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


class Node:
    """All the phrases that begin with these letters."""

    def __init__(self, grammar: Grammar, letters: str, threads: list[_Thread]) -> None:
        self.letters = letters
        self._grammar, self._threads = grammar, threads
        Grammar.grown += len(threads) + 8  # the node itself takes as much as eight

    @cached_property
    def _unfolded(self) -> list[_Thread]:
        threads: list[_Thread] = []
        for left, rest, phrase in self._threads:
            if isinstance(left, _Numbers) and rest:
                slot, after = rest
                for figures, value in left.ends:
                    said = phrase._replace(text=f"{phrase.text} {figures}".lstrip())
                    threads += self._grammar.unfold((slot._replace(value=value), after), said)
                threads += [(left, rest, phrase)] if left.onward else []
            else:
                threads += [(left, rest, phrase)] if left else self._grammar.unfold(rest, phrase)
        return threads

    @cached_property
    def phrases(self) -> list[Phrase]:
        """Those that end here, in the pack's order."""
        return [phrase for left, _, phrase in self._unfolded if not left and phrase.text]

    @cached_property
    def open_ended(self) -> bool:
        """Whether more than a courtesy may follow."""
        polite = self._grammar.courtesies
        return any(
            isinstance(left, _Numbers) or (left and phrase.text.split()[-1] not in polite)
            for left, _, phrase in self._unfolded
        )

    @cached_property
    def children(self) -> dict[str, "Node"]:
        by_letter: dict[str, list[_Thread]] = {}
        for left, rest, phrase in self._unfolded:
            if isinstance(left, _Numbers):
                for letter, onward in left.onward.items():
                    by_letter.setdefault(letter, []).append((onward, rest, phrase))
            elif left:
                by_letter.setdefault(left[0], []).append((left[1:], rest, phrase))
        return {letter: Node(self._grammar, self.letters + letter, on) for letter, on in by_letter.items()}

    def follow(self, letters: str) -> "Node | None":
        node: Node | None = self
        for letter in letters:
            node = node.children.get(letter) if node else None
        return node

    def holds(self, letters: str) -> bool:
        return bool((node := self.follow(letters)) and node.phrases)
