"""Finds the values that a sentence names, by their spelling or by their sound."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from jellyfish import jaro_winkler_similarity, metaphone

from companion.understanding.dice import dice_in
from companion.understanding.mentions import LABEL, LENGTH, NAME, NUMBER, STANDINGS, Mention, Value
from companion.understanding.naming import is_verb, new_mentions, stands_for_a_name
from companion.understanding.timers import timer_mentions
from companion.understanding.words import BREAKS, Words, words_of

_ARTICLES = ("the", "a", "an")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_WORDS = 12
# How alike in spelling (Jaro-Winkler) a word must be to a name, if it sounds the same and if it does not.
_ALIKE_WITH_SOUND, _ALIKE_WITHOUT = 0.76, 0.9
_SHORTEST_BY_SOUND = 7  # letters, for what is not a name


class Lexicon:
    def __init__(
        self,
        values: Mapping[str, Sequence[tuple[str, Value]]],
        names: Collection[str],
        everyday: Collection[str],
    ) -> None:
        """`names` are the lists of people. An `everyday` word is never taken for a misheard one."""
        self._everyday, self._takes_new_names = everyday, NAME in values
        self._spelt: dict[Words, dict[str, Value]] = {}
        self._sounded: dict[str, list[Words]] = {}
        self._names: list[Words] = []
        for kind, entries in values.items():
            for spoken, value in entries:
                words = tuple(word for word in words_of(spoken) if word not in BREAKS)
                words = words[1:] if len(words) > 1 and words[0] in _ARTICLES else words
                self._spelt.setdefault(words, {}).setdefault(kind, value)
                if kind == LABEL and words:
                    other = words[-1][:-1] if words[-1].endswith("s") else f"{words[-1]}s"
                    self._spelt.setdefault((*words[:-1], other), {}).setdefault(kind, value)
                if kind in names:
                    self._names.append(words)
                elif len(joined := "".join(words)) >= _SHORTEST_BY_SOUND and joined.isalpha():
                    self._sounded.setdefault(metaphone(joined), []).append(words)

    def mentions(self, words: Words) -> list[Mention]:
        """In the order said. They may overlap, but none lies inside another of its kind."""
        dice = [*filter(None, [dice_in(words)])]
        timed = [each for each in timer_mentions(words) if not any(map(each.overlaps, dice))]
        lengths = [each for each in timed if each.kind == LENGTH and each.size > 1]
        listed = [*self._listed(words), *self._subjects(words), *_numbers(words)]
        found = [*timed, *(each for each in listed if not any(map(each.is_inside, lengths)))]
        found = [
            each for each in found if each.kind != NAME or each.size > 1 or not is_verb(words, each.start)
        ]
        found = [*dice, *_beside(found, dice)]
        if self._takes_new_names:
            found += [each for each in new_mentions(words, found) if not any(map(each.overlaps, dice))]
        standings = [each for each in found if each.kind == STANDINGS]
        found = [e for e in found if e.kind not in (NAME, NUMBER) or not any(map(e.is_inside, standings))]
        whole = [
            each
            for each in found
            if not any(each.is_inside(other) and each.kind == other.kind for other in found)
        ]
        return sorted(whole, key=lambda each: each.start)

    def _listed(self, words: Words) -> Iterator[Mention]:
        spans = [
            (start, end)
            for start in range(len(words))
            for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1)
        ]
        spelt = {(start, end): words[start:end] for start, end in spans if words[start:end] in self._spelt}
        taken = {
            place for start, end in spelt for place in range(start, end) if spelt[start, end] in self._names
        }
        for start, end in spans:
            meant = spelt.get((start, end))
            if meant is None and end - start <= 3 and taken.isdisjoint(range(start, end)):
                meant = self._by_sound(words[start:end])
            for kind, value in self._spelt[meant].items() if meant else ():
                yield Mention(kind, start, end, value)

    def _subjects(self, words: Words) -> Iterator[Mention]:
        """Where only a name can stand, even an everyday word may be one: "and loses three" for Ann."""
        for place, word in enumerate(words):
            if (word,) not in self._spelt and stands_for_a_name(words, place):
                alike = {name: jaro_winkler_similarity(word, "".join(name)) for name in self._names}
                if alike and alike[name := max(alike, key=alike.__getitem__)] >= _ALIKE_WITH_SOUND:
                    for kind, value in self._spelt[name].items():
                        yield Mention(kind, place, place + 1, value, certain=False)

    def _by_sound(self, words: Words) -> Words | None:
        heard = "".join(words)
        if not heard.isalpha() or (len(words) == 1 and heard in self._everyday):
            return None
        sound = metaphone(heard)
        rivals = {
            each: jaro_winkler_similarity(heard, "".join(each)) for each in self._sounded.get(sound, ())
        }
        rivals = {each: alike for each, alike in rivals.items() if alike >= _ALIKE_WITHOUT}
        for name in (
            self._names if len(words) == 1 or not all(word in self._everyday for word in words) else ()
        ):
            alike, same_sound = (
                jaro_winkler_similarity(heard, "".join(name)),
                sound == metaphone("".join(name)),
            )
            if alike >= (_ALIKE_WITH_SOUND if same_sound else _ALIKE_WITHOUT) and (
                same_sound or len(words) == 1
            ):
                rivals[name] = alike
        return max(rivals, key=rivals.__getitem__, default=None)


def _beside(mentions: Sequence[Mention], dice: Sequence[Mention]) -> Iterator[Mention]:
    """The numbers of a roll are its own. The name in "a d20 for Ann, plus two" is put after it."""
    for each in mentions:
        if not any(map(each.is_inside, dice)):
            yield each
        elif each.kind == NAME:
            yield replace(each, start=dice[0].end, end=dice[0].end)
        elif each.kind != NUMBER and each.size > 1:
            yield each  # a pack's own "four dice"


def _numbers(words: Words) -> Iterator[Mention]:
    for place, word in enumerate(words):
        if word in _ORDINALS and words[place - 1 : place] in (("the",), ("my",)):
            yield Mention(NUMBER, place, place + 1, _ORDINALS.index(word) + 1, certain=False, new=True)
        elif re.fullmatch(r"\d+|[1-9]\d{0,2}(?:,\d{3})+", word):
            yield Mention(NUMBER, place, place + 1, int(word.replace(",", "")))
        elif word[-1].isdecimal():
            # No phrase takes "2.5" or "-3", and it must not pass as though no number had been said.
            yield Mention(NUMBER, place, place + 1, word, certain=False)
