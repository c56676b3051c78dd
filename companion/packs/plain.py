"""Loads a pack that has no Python, and checks that every name in it refers to something."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from companion.engine.lines import line
from companion.files.document import Document, suggest
from companion.games.plain.content import Content, Counter, Limit, Phrase, Step
from companion.games.plain.game import PlainGame
from companion.games.plain.state import State
from companion.packs.phrase_file import Place
from companion.packs.phrases import Phrasebook, plain_words
from companion.packs.replies import Replies, Reply
from companion.paths import shipped
from companion.readings.library import ALWAYS_THERE, Entry, pack_entries
from companion.readings.parse import SUFFIXES

MOST = {"steps": 200, "counters": 20, "decks": 20, "phrases": 100}
LONGEST_NAME = 80
A = TypeVar("A", Step, Phrase)

# Intents that a pack without counters or decks need not listen for.
_NEEDS = {
    "counters": ("raise_counter", "lower_counter", "set_counter", "check_counter"),
    "decks": ("draw", "shuffle", "last_card"),
}


def load(folder: Path, common: Phrasebook) -> tuple[PlainGame, Phrasebook, Replies]:
    document = Document(folder / "pack.yaml")
    folders = (*(shipped("content", name) for name in ALWAYS_THERE), folder)
    texts = {entry.reading.id: entry for each in folders for entry in pack_entries(each)}
    content = _Linker(document, texts).linked()
    game = PlainGame(
        content,
        titles={name: entry.reading.title for name, entry in texts.items()},
        kinds={name: entry.reading.kind for name, entry in texts.items()},
    )
    book = built_in_phrases(content, common)
    _check_phrases_are_free(document, content, book.with_vocabulary(game.vocabulary(State())))
    replies = Replies.load(shipped("content", "plain", "replies.yaml"))
    if content.counters:
        replies |= Replies({"help": Reply(replies.fill(line("plain.counter_help")))})
    return game, _with_own_phrases(book, content), replies


def built_in_phrases(content: Content, common: Phrasebook) -> Phrasebook:
    book = Phrasebook.load(shipped("content", "plain", "phrases.yaml"), common).document
    for part, intents in _NEEDS.items():
        for intent in () if getattr(content, part) else intents:
            del book["intents"][intent]
    return Phrasebook(book)


def _with_own_phrases(book: Phrasebook, content: Content) -> Phrasebook:
    groups = [
        {
            "sentences": [re.sub(r"\bi\b", "I", plain_words(words)) for words in (key, *phrase.also)],
            "slots": {"phrase": key},
            "metadata": {"addressed": phrase.needs_wake_word},
        }
        for key, phrase in content.phrases.items()
    ]
    return book | Phrasebook({"intents": {"own_phrase": {"data": groups}}}) if groups else book


def _check_phrases_are_free(document: Document, content: Content, book: Phrasebook) -> None:
    seen: set[str] = set()
    for key, phrase in content.phrases.items():
        for written in (key, *phrase.also):
            words = plain_words(written)
            if not words or len(written) > LONGEST_NAME:
                cause = f"a phrase must be words, and at most {LONGEST_NAME} characters"
            elif set(written) & set("[]{}()<>|"):
                cause = f"'{written}' must be plain words; list other ways to say it under 'also'"
            elif words in seen:
                cause = f"the phrase '{written}' is given twice"
            elif book.match_anywhere(words):
                cause = f"'{written}' holds the safety phrase, which always stops the game"
            elif book.match(words):
                cause = f"'{written}' is already a command; choose other words"
            else:
                seen.add(words)
                continue
            raise document.error(cause, "phrases", key)


class _Linker:
    """Spells each reference as the thing that it refers to is spelled, so that capitals do not matter."""

    def __init__(self, document: Document, texts: dict[str, Entry]) -> None:
        self._document, self._texts = document, texts
        self._content = document.read(Content)
        self._steps = [step.title for step in self._content.steps]

    def linked(self) -> Content:
        content = self._content
        for part, most in MOST.items():
            if len(getattr(content, part)) > most:
                raise self._document.error(f"holds more than the limit of {most} {part}", part)
        self._check_distinct("step", ((title, ("steps", n)) for n, title in enumerate(self._steps)))
        self._check_distinct("counter", ((name, ("counters", name)) for name in content.counters))
        self._check_distinct("deck", ((name, ("decks", name)) for name in content.decks))
        return replace(
            content,
            steps=tuple(self._step(step, ("steps", n)) for n, step in enumerate(content.steps)),
            counters={key: self._counter(each, ("counters", key)) for key, each in content.counters.items()},
            phrases={key: self._phrase(each, ("phrases", key)) for key, each in content.phrases.items()},
        )

    def _check_distinct(self, kind: str, names: Iterable[tuple[str, Place]]) -> None:
        seen: set[str] = set()
        for name, place in names:
            if not plain_words(name) or len(name) > LONGEST_NAME:
                cause = f"a {kind} needs a name of words, at most {LONGEST_NAME} characters long"
                raise self._document.error(cause, *place)
            if plain_words(name) in seen:
                raise self._document.error(f"two {kind}s are called '{name}'; give each its own name", *place)
            seen.add(plain_words(name))

    def _link(self, kind: str, name: str, known: Collection[str], place: Place) -> str:
        for candidate in known:
            if plain_words(candidate) == plain_words(name):
                return candidate
        raise self._document.error(f"there is no {kind} '{name}'; {suggest(name, list(known))}", *place)

    def _all(self, kind: str, names: Iterable[str], known: Collection[str], place: Place) -> tuple[str, ...]:
        return tuple(self._link(kind, name, known, (*place, n)) for n, name in enumerate(names))

    def _files(self, names: Iterable[str], place: Place) -> tuple[str, ...]:
        stems = (name.rpartition(".")[0] if name.lower().endswith(SUFFIXES) else name for name in names)
        return self._all("file in readings/ called", stems, self._texts, place)

    def _readings(self, names: Iterable[str], place: Place) -> tuple[str, ...]:
        linked = self._files(names, place)
        for name in linked:
            if self._texts[name].private:
                raise self._document.error(f"'{name}' is private, so it cannot be read aloud", *place)
        return linked

    def _amounts(self, amounts: dict[str, int], place: Place) -> dict[str, int]:
        counters = self._content.counters
        return {self._link("counter", name, counters, (*place, name)): n for name, n in amounts.items()}

    def _target(self, name: str, place: Place) -> str:
        return name and self._link("step", name, self._steps, (*place, "go_to"))

    def _action(self, action: A, place: Place) -> A:
        return replace(
            action,
            read=self._readings(action.read, (*place, "read")),
            draw=self._all("deck", action.draw, self._content.decks, (*place, "draw")),
            change=self._amounts(action.change, (*place, "change")),
        )

    def _step(self, step: Step, place: Place) -> Step:
        handouts = self._files(step.handout, (*place, "handout"))
        for name in handouts:
            if not self._texts[name].private:
                cause = f"the handout '{name}' could be read aloud; put 'private: yes' in its file's header"
                raise self._document.error(cause, *place, "handout")
        counters = self._content.counters
        without = {
            self._link("counter", name, counters, (*place, "say_without", name)): words
            for name, words in step.say_without.items()
        }
        return replace(self._action(step, place), handout=handouts, say_without=without)

    def _phrase(self, phrase: Phrase, place: Place) -> Phrase:
        return replace(
            self._action(phrase, place),
            during=self._all("step", phrase.during, self._steps, (*place, "during")),
            spend=self._amounts(phrase.spend, (*place, "spend")),
            go_to=self._target(phrase.go_to, place),
        )

    def _counter(self, counter: Counter, place: Place) -> Counter:
        def limit(end: Limit, at: Place) -> Limit:
            return replace(
                end,
                read=self._readings(end.read, (*at, "read")),
                change=self._amounts(end.change, (*at, "change")),
                go_to=self._target(end.go_to, at),
            )

        return replace(
            counter,
            at_lowest=limit(counter.at_lowest, (*place, "at_lowest")),
            at_highest=limit(counter.at_highest, (*place, "at_highest")),
        )
