"""What there is to listen for in a phrasebook, and which of it counts now."""

import re
from collections import deque
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import chain

from companion.listen.events import Expectation
from companion.listen.grammar import Grammar, Group, Node, Phrase, by_sound, spoken_form
from companion.listen.phonemes import pronounce
from companion.listen.samples import Sampler
from companion.packs.phrases import Phrasebook

_PROMPT_WORDS = 50
_LEADING_GROUPS = 12
_MOST_WATCHED = 64
_MOST_GROWN = 400_000  # about 50 MB
_NUMBERS = " ".join(spoken_form(str(number)) for number in (*range(102), 1000))
_PLAIN_WORDS = re.compile(
    "an?|and|are|by|can|do|for|her|his|how|i|i[nst]|me|my|o[fn]|that|the|this|to|what|with"
)


class Choices:
    """Commands that are not legal now stay in the trees, or their sound would go to a legal neighbour."""

    def __init__(self, grammar: Grammar, answers: frozenset[str]) -> None:
        self.grammar, self._answers = grammar, answers
        self.groups = [
            group for group in grammar.groups if "answer" not in group.flags or group.intent in answers
        ]
        self.groups.sort(key=lambda group: "answer" not in group.flags)
        self._anywhere = [group for group in self.groups if "anywhere" in group.flags]
        self.anywhere = {group.intent for group in self._anywhere}
        self._bare = [group for group in self.groups if "addressed" not in group.flags]

    @cached_property
    def bare(self) -> Node:
        return self.grammar.tree(self._bare)

    @cached_property
    def after_wake(self) -> Node:
        return self.grammar.tree((), self.groups)

    @cached_property
    def after_button(self) -> Node:
        return self.grammar.tree(self.groups, self.groups)

    @cached_property
    def in_talk(self) -> Node:
        return self.grammar.tree(self._anywhere, alone=True)

    @cached_property
    def watched(self) -> tuple[Phrase, ...]:
        """The wake word and the phrases that count anywhere, the shortest first. The rest need a pause."""
        found: list[Phrase] = []
        waiting = deque([self.in_talk])
        while waiting and len(found) < _MOST_WATCHED:
            node = waiting.popleft()
            found += node.phrases[:1]
            waiting += node.children.values()
        return tuple(found)

    @cached_property
    def in_letters(self) -> "Choices":
        """The same choices, for a recogniser that writes words."""
        return choices_for(self.grammar.phrases, self.grammar.wake_word, self._answers, by_ear=False)

    def prepare(self) -> None:
        """The first step into a tree costs the most, so take it before anyone waits."""
        wake = "".join(self.grammar.spell(word)[0].letters for word in self.grammar.wake_word.split())
        for tree in (self.bare, self.after_wake):
            _ = tree.children, (tree.follow(wake) or tree).children

    def sentences(self, groups: list[Group], *, figures: bool = True) -> Iterator[list[str]]:
        return _sampler(self.grammar, figures=figures).covering(groups)

    @cached_property
    def prompt(self) -> str:
        """The words to expect, the most wanted last. Given whole sentences, Whisper recites them."""
        first = (next(self.sentences([group]), []) for group in self._bare[:_LEADING_GROUPS])
        words: dict[str, None] = {}
        for sentence in chain(first, self.sentences(self._bare), self.sentences(self.groups)):
            words |= dict.fromkeys(filter(_is_telling, sentence))
            if len(words) >= _PROMPT_WORDS:
                break
        return f"{', '.join(list(words)[:_PROMPT_WORDS][::-1])}. {self.grammar.wake_word.capitalize()}."


def _is_telling(word: str) -> bool:
    return word.isalpha() and not _PLAIN_WORDS.fullmatch(word.lower())


@lru_cache(maxsize=4)
def _grammar(phrases: Phrasebook, wake_word: str, by_ear: bool) -> Grammar:
    if not by_ear:
        return Grammar(phrases, wake_word)
    document = phrases.document
    sentences = [data["sentences"] for intent in document.pop("intents").values() for data in intent["data"]]
    words = re.findall(r"[^\W\d_]+(?:'[^\W_]+)*", f"{wake_word} {sentences} {document} {_NUMBERS}")
    pronounce(words)  # all in one call
    return Grammar(phrases, wake_word, by_sound)


_sampler, _choices = lru_cache(maxsize=4)(Sampler), lru_cache(maxsize=12)(Choices)


def choices_for(phrases: Phrasebook, wake_word: str, answers: frozenset[str], by_ear: bool = True) -> Choices:
    """Its trees are of phonemes, or else of letters."""
    if Grammar.grown > _MOST_GROWN:  # hours of talk would grow the trees without end
        Grammar.grown = 0
        _grammar.cache_clear()
        _sampler.cache_clear()
        _choices.cache_clear()
    return _choices(_grammar(phrases, wake_word, by_ear), answers)


def counts(expectation: Expectation, pressed: bool, phrase: Phrase) -> bool:
    group = phrase.group
    if group is None or phrase.anywhere:
        return group is not None
    if phrase.addressed or pressed:
        return group.intent in expectation.addressed | expectation.answers
    return group.intent in expectation.bare and ("dialogue" not in group.flags or expectation.dialogue)
