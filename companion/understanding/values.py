"""Finds the values that a sentence names, by their spelling or by their sound."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from jellyfish import jaro_winkler_similarity, metaphone

from companion.files.numbers import in_figures
from companion.tools.dice.words import read_dice
from companion.understanding.mentions import NUMBER, Mention, Value
from companion.understanding.sentence import PRONOUNS, WHO, Sentence
from companion.understanding.tuning import TUNING
from companion.understanding.words import BREAKS, Words, folded, words_of

_ARTICLES = ("the", "a", "an")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_AMOUNTS = {
    **dict.fromkeys(("no", "all", "out of", "reset", "empty", "clear", "wipe"), 0),
    **dict.fromkeys(("a", "an", "another", "next"), 1),
    **dict.fromkeys(("a couple of", "a pair of"), 2),
    "a dozen": 12,
}
_MOST_WORDS = 12
_SHORTEST_BY_SOUND = 7  # letters, for what is not a name


def amount_in(words: str) -> int | str:
    """A whole number, or dice in their notation. Raises ValueError."""
    said = re.sub(r" (?:times|more)\b", "", in_figures(words))
    if number := re.fullmatch(r"(?:(-|−|minus|negative)|\+|plus)? ?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})", said):
        return int(number[2].replace(",", "")) * (-1 if number[1] else 1)
    if said in _AMOUNTS:
        return _AMOUNTS[said]
    if (rolled := read_dice(words)).keys() != {"dice"}:
        raise ValueError(words)
    return str(rolled["dice"])


def name_in(words: str) -> str:
    """Both "the second goblin" and "goblin number two" are "goblin 2"."""
    *name, last = words.split()
    name = name[1:] if name and name[0].lower() in _ARTICLES else name
    if name and name[0].lower() in _ORDINALS:
        name, last = [*name[1:], last], str(_ORDINALS.index(name[0].lower()) + 1)
    elif in_figures(last).isdecimal():
        name, last = [each for each in name if each.lower() != "number"], in_figures(last)
    return " ".join([*name, last])


def known_as(said: str, names: Sequence[str]) -> str | None:
    """The table's spelling of a name that may have been misheard. "Goblins" is known if "Goblin 2" is."""
    spelt = {folded(name_in(name)): name for name in names if name.strip()}
    heard, number = _without_number(folded(said))
    if folded(said) in spelt:
        return spelt[folded(said)]
    kinds = {_without_number(name)[0] for name in spelt}
    alike = {name: score for name in kinds if (score := _likeness(heard, name))}
    kind = max(alike, key=alike.__getitem__, default=None)
    if kind is None and number:  # only one of a group has a number, so "Boblin 3" is near enough
        groups = {stem for stem, its in map(_without_number, spelt) if its == number}
        kind = next(
            (each for each in groups if jaro_winkler_similarity(heard, each) >= TUNING.alike_with_sound), None
        )
    if kind is None:
        return None
    return spelt.get(f"{kind} {number}".strip()) or (
        f"{kind} {number}" if number else re.sub("['’]", "", said)
    )


def with_lost_subject(sentence: Sentence, people: Sequence[str]) -> str | None:
    """A transcript's "and takes five" may be "Ann takes five": a word like a name, and then a verb."""
    opening = re.match(r"(\w+),? ([a-z]+s)\b", sentence.text)
    spans = [each for clause in sentence.clauses for each in clause.spans]
    if not opening or opening[1].lower() in PRONOUNS or known_as(opening[1], people):
        return None
    if any(
        each.start < opening.end() and not (each.role in WHO and each.end == opening.end(1)) for each in spans
    ):
        return None
    heard, least = folded(opening[1]), TUNING.alike_with_sound
    alike = [name for name in people if jaro_winkler_similarity(heard, folded(name)) >= least]
    return f"{alike[0]} {sentence.text[opening.start(2) :]}" if len(alike) == 1 else None


def _without_number(name: str) -> tuple[str, str]:
    stem = name.rstrip("0123456789")
    return stem.strip(), name[len(stem) :]


def _likeness(heard: str, name: str) -> float:
    """0 unless it could be that name."""
    heard, name = heard.replace(" ", ""), name.replace(" ", "")
    alike, ending = jaro_winkler_similarity(heard, name), abs(len(heard) - len(name))
    if metaphone(heard) == metaphone(name):
        return alike * (alike >= TUNING.alike_with_sound)
    return alike * (alike >= TUNING.alike_without and ending <= 3)


class Lexicon:
    """The values of a pack's lists."""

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
        self._names: set[Words] = set()
        for kind, entries in values.items():
            for spoken, value in entries:
                words = tuple(word for word in words_of(spoken) if word not in BREAKS)
                words = words[1:] if len(words) > 1 and words[0] in _ARTICLES else words
                self._spelt.setdefault(words, {}).setdefault(kind, value)
                if kind in names:
                    self._names.add(words)
                elif len(joined := "".join(words)) >= _SHORTEST_BY_SOUND and joined.isalpha():
                    self._sounded.setdefault(metaphone(joined), []).append(words)

    def mentions(self, words: Words) -> list[Mention]:
        """In the order said. They may overlap, but none lies inside another of its kind."""
        found = [*self._listed(words), *_numbers(words)]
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
        heard, everyday = "".join(words), all(word in self._everyday for word in words)
        if not heard.isalpha() or (len(words) == 1 and everyday):
            return None
        sound = metaphone(heard)
        rivals = {
            each: jaro_winkler_similarity(heard, "".join(each)) for each in self._sounded.get(sound, ())
        }
        rivals = {each: alike for each, alike in rivals.items() if alike >= TUNING.alike_without}
        for name in () if everyday else sorted(self._names):
            if len(words) == 1 or sound == metaphone("".join(name)):
                rivals[name] = _likeness(heard, "".join(name))
        return max(filter(rivals.get, rivals), key=rivals.__getitem__, default=None)


def _numbers(words: Words) -> Iterator[Mention]:
    for place, word in enumerate(words):
        if word in _ORDINALS and words[place - 1 : place] in (("the",), ("my",)):
            yield Mention(NUMBER, place, place + 1, _ORDINALS.index(word) + 1, certain=False)
        elif re.fullmatch(r"\d+|[1-9]\d{0,2}(?:,\d{3})+", word):
            yield Mention(NUMBER, place, place + 1, int(word.replace(",", "")))
        elif word[-1].isdecimal():
            # No phrase takes "2.5" or "-3", and it must not pass as though no number had been said.
            yield Mention(NUMBER, place, place + 1, word, certain=False)
