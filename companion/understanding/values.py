"""Finds the values that a sentence names, by their spelling or by their sound."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from jellyfish import jaro_winkler_similarity, metaphone

from companion.understanding.mentions import LENGTH, NUMBER, Mention, Value
from companion.understanding.timers import timer_mentions
from companion.understanding.words import BREAKS, Words, words_of

_ARTICLES = ("the", "a", "an")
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
        self._everyday = everyday
        self._spelt: dict[Words, dict[str, Value]] = {}
        self._sounded: dict[str, list[Words]] = {}
        self._names: list[Words] = []
        for kind, entries in values.items():
            for spoken, value in entries:
                words = tuple(word for word in words_of(spoken) if word not in BREAKS)
                words = words[1:] if len(words) > 1 and words[0] in _ARTICLES else words
                self._spelt.setdefault(words, {}).setdefault(kind, value)
                if kind in names:
                    self._names.append(words)
                elif len(joined := "".join(words)) >= _SHORTEST_BY_SOUND and joined.isalpha():
                    self._sounded.setdefault(metaphone(joined), []).append(words)

    def mentions(self, words: Words) -> list[Mention]:
        """In the order said. They may overlap, but none lies inside another of its kind."""
        timed = timer_mentions(words)
        lengths = [each for each in timed if each.kind == LENGTH and each.size > 1]
        listed = [*self._listed(words), *_numbers(words)]
        found = [*timed, *(each for each in listed if not any(map(each.is_inside, lengths)))]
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


def _numbers(words: Words) -> Iterator[Mention]:
    for place, word in enumerate(words):
        if word.isdecimal():
            yield Mention(NUMBER, place, place + 1, int(word))
        elif word[-1].isdecimal():
            # No phrase takes "2.5" or "-3", and it must not pass as though no number had been said.
            yield Mention(NUMBER, place, place + 1, word, certain=False)
