"""Words as the index holds them, and the keys by which a question names an entry, a label or a row."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing

from num2words import num2words

_SMALL_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a about am an and any are as at be been being by can could d did do does for from get gets had has "
        "have how i if in is it its ll m me my of on or our re s should so t that the their them there "
        "they this to us ve was we were what when where which who why will with would you your",
    )
)
# They frame a question, and an answer need not hold them. Nor need it the word after "how".
_FRAME = frozenset(
    re.findall(
        r"\w+",
        "again called exactly give happen happened happens know mean means name named need please remind "
        "rule rules said say someone something tell work works",
    )
)
# "Level three" is printed as "level 3" or "3rd level".
_FIGURES = {
    num2words(number, to=form): str(number)
    for number in (*range(20), *range(20, 100, 10))
    for form in ("cardinal", "ordinal", "ordinal_num")
}
_OF_STORY = frozenset(("was", "were", "did", "we", "our", "us", "who", "whose", "where"))
_HOW_MUCH = re.compile(r" how (?!(?:do|does|did|can|could|is|are|was|were|to|would|should|will) )\w+ ")
_LONGEST_NAME = 6  # words


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]{1,40}", re.sub(r"(?<=\d),(?=\d{3})", "", text.lower()))


def has_figure(text: str) -> bool:
    return any(word[0].isdigit() or word in _FIGURES or word in ("half", "twice") for word in _words(text))


def _spelt_alike(word: str) -> str:
    """Wolves as wolf, armour as armor and defence as defense, which the stemmer does not see to."""
    word = re.sub(r"(?<=\w{3})our(?=(?:s|ed|ite|ites)?$)", "or", word).replace("fence", "fense")
    return _FIGURES.get(word) or re.sub(r"(l|ar|ie)ves$", r"\1f", word)


class Stemmer:
    """For the words of the texts that it is made with. SQLite's Porter stemmer does them all at once."""

    def __init__(self, texts: Iterable[str]) -> None:
        words = list({word for text in texts for word in _words(text)} - _SMALL_WORDS)
        with closing(sqlite3.connect(":memory:")) as file:
            file.execute("CREATE VIRTUAL TABLE words USING fts5(word, tokenize='porter unicode61')")
            file.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
            file.executemany(
                "INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(map(_spelt_alike, words))
            )
            self.of = {words[number]: stem for number, stem in file.execute("SELECT doc, term FROM stems")}

    def stems(self, text: str) -> list[str]:
        return [self.of[word] for word in _words(text) if word in self.of]

    def keys(self, name: str, *, is_label: bool = False) -> set[str]:
        """ "Crossbow, light" is also a light crossbow, and a crossbow. "Hit Points" is also HP."""
        bare = re.sub(r"\(.*?\)|^\d+[.:] ", "", name).strip()
        forms = [self.stems(each) for each in (bare, bare.partition(",")[0], *bare.split("/"))]
        keys = {key for stems in forms if len(stems) <= _LONGEST_NAME for key in _joined(stems)}
        if is_label and len(forms[0]) > 1:
            keys.add("".join(stem[0] for stem in forms[0]))
        if is_label and re.fullmatch(r"[A-Z]{2,3}|[A-Z][a-z]{2}\.?", bare):
            keys.add(_abbreviated(bare.lower().rstrip(".")))
        return keys - {""}


def _joined(stems: list[str]) -> tuple[str, str]:
    """With no spaces, since a fire bolt may be heard as a firebolt."""
    return "".join(stems), "".join(sorted(stems))


def _abbreviated(letters: str) -> str:
    return f"0{letters}"


class Question:
    def __init__(self, text: str) -> None:
        self.text, stemmer, words = text, Stemmer([text]), _words(text)
        self.stem_of, self._plain = stemmer.of, f" {' '.join(words)} "
        self.wants_figure = bool(_HOW_MUCH.search(self._plain))
        self.is_of_story = not _OF_STORY.isdisjoint(words)  # and not of the rules
        self.is_open = not (
            self.wants_figure or {"when", "where", "who", "which", "why", "can"} & {*words[:1]}
        )
        told = [word for before, word in zip(["", *words], words, strict=False) if before != "how"]
        self.terms = frozenset(stemmer.stems(" ".join(word for word in told if word not in _FRAME)))
        self.terms = self.terms or frozenset(stemmer.stems(text))
        self.keys = dict(self._keys(stemmer.stems(text)))  # each with the terms that it stands for

    def _keys(self, stems: list[str]) -> Iterator[tuple[str, frozenset[str]]]:
        for length in range(_LONGEST_NAME, 0, -1):
            for start in range(len(stems) - length + 1):
                run = stems[start : start + length]
                letters = "".join(stem[0] for stem in run) if length > 1 else run[0][:3]
                if terms := self.terms.intersection(run):
                    short = [] if self.is_of_story else [_abbreviated(letters)]  # in charge is not in CHA
                    yield from ((key, terms) for key in (*_joined(run), *short))

    def named_by(self, keys: Iterable[str]) -> frozenset[str]:
        return frozenset(term for key in keys for term in self.keys.get(key, ()))

    def says(self, name: str) -> bool:
        """To the letter: Poisoned is not Poisons."""
        return bool(name) and any(
            f" {' '.join(_words(name))}{plural} " in self._plain for plural in ("", "s")
        )

    def without(self, terms: frozenset[str]) -> str:
        """Each is taken out once: a potion of healing may be asked to heal."""
        words = _words(self.text)
        for term in terms:
            words.remove(next(word for word in words if self.stem_of.get(word) == term))
        return " ".join(words)
