"""All that one pack can be asked, as sentences for the classifier: its examples, and its phrases."""

import re
from collections.abc import Iterator
from itertools import count

from companion.packs.phrases import Phrasebook
from companion.understanding.actions import taught_intents
from companion.understanding.examples import TALK, TOOLS, Examples
from companion.understanding.forms import Form, Meaning, Slot, Way, forms_of, spell, values_of
from companion.understanding.mentions import Value
from companion.understanding.sentence import TEXT
from companion.understanding.words import gist, words_of

_GAP = re.compile(r"\{(\w+)\}")
_SUBJECT = re.compile(r"(?i)^(?:i|we|you|they|it) ")


class Repertoire:
    """It holds no name or title from the table, so that a new one needs no new fit."""

    def __init__(self, phrases: Phrasebook, examples: Examples) -> None:
        self.examples = examples
        self._values = values_of(phrases.intents)
        self._heads = {intent: family[0] for family in examples.one_move for intent in family}
        tools = taught_intents()
        dictated = {meaning.intent for meaning, sentence in examples.sentences() if f"{{{TEXT}}}" in sentence}
        ways = {
            form: some
            for form, some in forms_of(phrases.intents).items()
            if form.intent not in tools
            and (form.intent in dictated or all(slot.kind != TEXT for slot in form.slots))
        }
        self.forms: dict[str, list[Form]] = {}
        for form in ways:
            self.forms.setdefault(self.head(form.intent), []).append(form)
        written = [
            (Meaning(intent, meaning.slots), sentence)
            for meaning, sentence in examples.sentences()
            if (intent := self.head(meaning.intent)) in (*self.forms, TALK, TOOLS)
        ]
        self._by_sense = {(meaning.intent, slot) for meaning, _ in written for slot, _ in meaning.slots}
        self.exemplified = {meaning.intent for meaning, _ in written}
        self._turn = count()
        said = [self._filled(*each) for each in written]
        said += [each for form in ways for each in self._from_phrases(form, ways[form])]
        rows = dict.fromkeys((meaning, as_read(gist(words_of(sentence)))) for meaning, sentence in said)
        numbers = {meaning: number for number, meaning in enumerate(dict.fromkeys(each for each, _ in rows))}
        self.meanings, self.sentences = list(numbers), [sentence for _, sentence in rows]
        self.meaning_numbers = [numbers[meaning] for meaning, _ in rows]

    def head(self, intent: str) -> str:
        """The intent that stands for all that are one move with this one."""
        return self._heads.get(intent, intent)

    def goes_by_sense(self, intent: str, slot: Slot) -> bool:
        return (self.head(intent), slot.name) in self._by_sense

    def stand_in(self, kind: str) -> str:
        first = next((words for words, _ in self._values.get(kind, ())), kind)
        return self.examples.stand_ins.get(kind, first)

    def _filled(self, meaning: Meaning, sentence: str) -> tuple[Meaning, str]:
        """A gap for a slot that goes by sense takes each of its values in turn."""
        for kind in _GAP.findall(sentence):
            words = self.stand_in(kind)
            slots = (slot for form in self.forms.get(meaning.intent, ()) for slot in form.slots)
            slot = next((slot for slot in slots if slot.kind == kind), None)
            if slot and self.goes_by_sense(meaning.intent, slot):
                choices = self._first_words(kind)
                value = list(choices)[next(self._turn) % len(choices)]
                meaning, words = Meaning(meaning.intent, ((slot.name, value),)), choices[value]
            sentence = sentence.replace(f"{{{kind}}}", words, 1)
        return meaning, sentence

    def _first_words(self, kind: str) -> dict[Value, str]:
        return {value: words for words, value in reversed(self._values[kind])}

    def _from_phrases(self, form: Form, ways: list[Way]) -> Iterator[tuple[Meaning, str]]:
        intent, words = self.head(form.intent), {slot: self.stand_in(slot.kind) for slot in form.slots}
        sensed = next((slot for slot in form.slots if self.goes_by_sense(intent, slot)), None)
        if sensed is None:
            for sentence in (spell(way, words) for way in ways):
                yield Meaning(intent, form.fixed), sentence
                if intent not in self.exemplified:
                    yield Meaning(intent, form.fixed), _SUBJECT.sub("", sentence)
            return
        for value, spoken in self._first_words(sensed.kind).items():
            yield (
                Meaning(intent, (*form.fixed, (sensed.name, value))),
                spell(ways[0], words | {sensed: spoken}),
            )


def as_read(words: tuple[str, ...]) -> str:
    """What the model is given. Which number was said is no part of the sense, but "one" is also a word."""
    return " ".join(
        "one" if word == "1" else "five" if word[-1].isdecimal() else word for word in words
    ).replace(" 's", "'s")
