"""What `companion pack check` warns of in a pack that loads: phrases that sound alike, and missing texts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice
from pathlib import Path

from hassil.sample import sample_expression

from companion.engine.game import Start
from companion.engine.response import Turn
from companion.errors import FileError
from companion.files.document import Document
from companion.games.plain.game import PlainGame
from companion.packs.check_sounds import sound_alike, sounds_of
from companion.packs.findings import in_order
from companion.packs.pack import HEADER, Pack, common_phrases
from companion.packs.phrases import Phrasebook, plain_words
from companion.readings.library import TextFile, pack_entries

_FORMS_OF_A_SENTENCE = 12


@dataclass(frozen=True)
class _Heard:
    words: str
    meaning: object
    among: str  # what it competes with: the commands, or the other names of its kind
    place: tuple[Path, int | None] | None = None  # None: not this pack's own


def warnings(pack: Pack) -> list[FileError]:
    entries = [entry for folder in pack.reading_folders for entry in pack_entries(folder)]
    own = [entry for entry in entries if entry.pack == pack.id]
    found = [*pack.warnings, *_clashes([*_commands(pack), *_names(pack), *_reading_names(entries, pack.id)])]
    if isinstance(pack.game, PlainGame):
        found += [
            FileError(e.file, "holds no text; the players will be asked to read it")
            for e in own
            if e.reading.missing
        ]
        found += _hard_to_hear(pack.game, Document(pack.folder / HEADER))
    return in_order(found)


def _clashes(heard: list[_Heard]) -> Iterator[FileError]:
    sounds = sounds_of({each.words for each in heard})
    told = set()
    # The pack's own come last, so that the second of a pair is one that its author can change.
    for other, own in combinations(sorted(heard, key=lambda each: each.place is not None), 2):
        if own.place is None or own.among != other.among or own.meaning == other.meaning:
            continue
        pair = frozenset((own.meaning, other.meaning))
        replaces = own.words == other.words and isinstance(own.meaning, tuple) and own.among == "commands"
        if pair not in told and not replaces and sound_alike(sounds[own.words], sounds[other.words]):
            told.add(pair)
            cause = f"'{own.words}' sounds like '{other.words}', and may be mistaken for it"
            yield FileError(own.place[0], cause, own.place[1])


def _commands(pack: Pack) -> Iterator[_Heard]:
    state = pack.game.begin(Start(Turn(0), pack.game.house_rules_type()))
    book = pack.phrases.with_vocabulary(pack.game.vocabulary(state)).without("typed")
    plain = isinstance(pack.game, PlainGame)
    document = Document(pack.folder / (HEADER if plain else "phrases.yaml"))
    shared = {words for *_, words in sentences(common_phrases().without("typed"))}
    for intent, slots, words in sentences(book):
        if plain:
            line = document.line("phrases", str(slots["phrase"])) if intent == "own_phrase" else None
        else:
            line = None if words in shared else document.line("intents", intent)
        meaning = (intent, slots["phrase"]) if intent == "own_phrase" else intent
        yield _Heard(words, meaning, "commands", (document.path, line) if line else None)


def sentences(book: Phrasebook) -> Iterator[tuple[str, dict[str, object], str]]:
    """The forms of each sentence that need no name or number."""
    intents = book.intents
    for name, intent in intents.intents.items():
        for group in intent.data:
            rules = intents.expansion_rules | group.expansion_rules
            for sentence in group.sentences:
                forms = sample_expression(
                    sentence.expression, None, rules, expand_lists=False, expand_ranges=False
                )
                whole = (form for form in islice(forms, 500) if "{" not in form)
                for form in islice(whole, _FORMS_OF_A_SENTENCE):
                    yield name, group.slots, plain_words(form)


def _names(pack: Pack) -> Iterator[_Heard]:
    if isinstance(pack.game, PlainGame):
        content, document = pack.game.content, Document(pack.folder / HEADER)
        for part in ("counters", "decks", "rolls", "tables"):
            for name in getattr(content, part):
                yield _Heard(
                    plain_words(name), (part, name), part, (document.path, document.line(part, name))
                )


def _reading_names(entries: list[TextFile], pack_id: str) -> Iterator[_Heard]:
    for entry in entries:
        for name in () if entry.private else entry.reading.names:
            yield _Heard(
                name, entry.reading.id, "readings", (entry.file, None) if entry.pack == pack_id else None
            )


def _hard_to_hear(game: PlainGame, document: Document) -> Iterator[FileError]:
    for key, phrase in game.content.phrases.items():
        for words in (key, *phrase.also):
            if re.search(r"\d", words):
                yield document.error(
                    f"'{words}' holds digits; write numbers as they are said", "phrases", key
                )
            elif len(words.split()) == 1 and not phrase.needs_wake_word:
                cause = f"'{words}' is one word, which talk may set off; add more, or 'needs_wake_word: yes'"
                yield document.error(cause, "phrases", key)
