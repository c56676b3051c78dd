"""Runs the trained tagger, which says what each word of a sentence does."""

import json
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from companion.inference import open_session
from companion.paths import shipped
from companion.understanding.clauses import SECRECY, Tags
from companion.understanding.encoder import exit_guard, loading, tokenizer
from companion.understanding.sentence import SECRET, Known, Sentence
from companion.understanding.tokens import PERSON, THING, Token, tokens_of
from companion.understanding.word_vectors import WordVectors

_MOST_TOKENS = 72  # but for dictation, of which only the ends need a role
_END_TOKENS = 20
_PIECE_TOKENS = 30
_DICTATION = tokens_of("note that")


def tagger_file() -> Path:
    return shipped("audio", "tagger.onnx")


class Tagger:
    def __init__(self) -> None:
        """Raises CompanionError if the sentence model is not there."""
        self._busy = exit_guard()
        with self._busy, loading():
            tokenizer()
            self._network = open_session(tagger_file())
            labels = json.loads(self._network.get_modelmeta().custom_metadata_map["labels"])
            self._vectors = WordVectors(labels["offset"])
        self.actions: list[str] = labels["actions"]
        self._roles: list[str] = labels["roles"]

    def read(self, text: str, known: Known) -> Sentence:
        tokens = _marked(tokens_of(text), known)
        cut = len(tokens) > _MOST_TOKENS
        read = tokens[:_END_TOKENS] + tokens[-_END_TOKENS:] if cut else tokens
        if not any(each.is_word for each in read):
            return Sentence(text)
        tags, secrecy = self._tag(read)
        if cut or len(tags.dictated) > _PIECE_TOKENS:
            # A wish for secrecy is easily missed in the middle of a long note.
            pieces = (tokens[start : start + _PIECE_TOKENS] for start in range(0, len(tokens), _END_TOKENS))
            secrecy = max(secrecy, *(self._tag(_DICTATION + piece)[1] for piece in pieces))
        if cut and not (_END_TOKENS - 1 in tags.dictated and _END_TOKENS in tags.dictated):
            return Sentence(text, secrecy=secrecy)
        return Sentence(text, tuple(tags.clauses()), secrecy, tuple(tags.unsaid()))

    def _tag(self, tokens: list[Token]) -> tuple[Tags, float]:
        """With the chance of secrecy. The network's first row is for the whole sentence."""
        marks = np.array([0, *(each.mark(place) for place, each in enumerate(tokens))])
        with self._busy:
            vectors = self._vectors.of([each.as_read for each in tokens])
            actions, roles, flags = self._network.run(None, {"vectors": vectors, "marks": marks})
        secrecy = max(flags[0, SECRECY], roles[1:, self._roles.index(SECRET)].max())
        return Tags(tokens, self.actions, self._roles, actions[1:], roles[1:], flags[1:]), float(secrecy)


def _marked(tokens: list[Token], known: Known) -> list[Token]:
    names, words = _by_first_word(known), tuple(each.stem for each in tokens)
    for start, word in enumerate(words):
        for name, kind in names.get(word, ()):
            for token in (
                tokens[start : start + len(name)] if words[start : start + len(name)] == name else ()
            ):
                token.known = token.known or kind
    return tokens


@lru_cache(2)
def _by_first_word(known: Known) -> dict[str, list[tuple[tuple[str, ...], int]]]:
    """ "Goblin 2" also makes "goblins" known."""
    names: dict[str, list[tuple[tuple[str, ...], int]]] = {}
    for kind, some in ((PERSON, known.people), (THING, known.things)):
        for form in dict.fromkeys(form for name in some for form in (name, name.rstrip("0123456789"))):
            if words := tuple(each.stem for each in tokens_of(form)):
                names.setdefault(words[0], []).append((words, kind))
    return names


tagger = cache(Tagger)
