"""Written text turned into the words that a reader would say."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from num2words import num2words

from companion.errors import FileError
from companion.files.document import Document
from companion.files.parsed import kept_between_runs
from companion.paths import data_dir, shipped
from companion.speak import dice_notation
from companion.speak.abbreviations import in_full, without_capitals

_TYPOGRAPHY = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "„": '"', "‐": "-", "‑": "-", "−": "-", "―": "—"}
)
_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_UNITS = {
    "mm": "millimetre",
    "cm": "centimetre",
    "km": "kilometre",
    "kg": "kilogram",
    "ft": "foot",
    "lb": "pound",
    "lbs": "pound",
    "min": "minute",
    "mins": "minute",
    "sec": "second",
    "secs": "second",
    "hr": "hour",
    "hrs": "hour",
    "yd": "yard",
    "yds": "yard",
    "oz": "ounce",
    "ml": "millilitre",
    "£": "pound",
    "$": "dollar",
    "€": "euro",
}
_PLURALS = {"foot": "feet", "penny": "pence"}
_CURRENCIES = {"USD": "$", "EUR": "€", "GBP": "£"}
_NOTE_MARK = re.compile(r"(?<=\S)(?<!\bm)(?<![ck]m)[⁰¹²³⁴-⁹†‡]+|\[\^\w+\]|(?<=\S)\[\d{1,3}\]")
_FRACTIONS = {"½": "a half", "¼": "a quarter", "¾": "three quarters", "1/2": "a half", "1/3": "a third"}
_FRACTIONS |= {"2/3": "two thirds", "1/4": "a quarter", "3/4": "three quarters"}
_NUMBER = r"\d+(?:[.,]\d+)*"
_YEAR = r"(?:1[1-9]|20)\d\d"
# Before these a number such as 1500 counts things, and is no year.
_COUNTED = (
    r"(?! ?(?:men|soldiers|people|guns|shells|miles|yards|metres|meters|feet|tons|tonnes|rounds|points)\b)"
)


@dataclass(frozen=True)
class _PronunciationFile:
    format: Literal[1] = 1
    words: dict[str, str] = field(default_factory=dict)


class Pronunciations:
    """Whole words and phrases to respell. One written all in capitals matches only in capitals."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = {_key(written): spoken for written, spoken in words.items()}
        choices = [
            re.escape(key) if key.isupper() else f"(?i:{re.escape(key)})"
            for key in sorted(self._words, key=len, reverse=True)
        ]
        self._pattern = re.compile(rf"(?<!\w)(?:{'|'.join(choices) or '(?!)'})(?!\w)")

    def apply(self, text: str) -> str:
        return self._pattern.sub(lambda m: self._words.get(m[0], self._words.get(m[0].lower(), m[0])), text)


@kept_between_runs
def read_pronunciations(path: Path) -> dict[str, str]:
    document = Document(path)
    words = document.read(_PronunciationFile).words
    for written, spoken in words.items():
        if not written.strip() or not plain(spoken):
            raise document.error(
                f"'{written}' needs a spelling to be read by, as in 'Somme: Som'", "words", written
            )
    return words


def pronunciations_in_use() -> tuple[Pronunciations, str]:
    """The shipped list with the user's own, and what is wrong with that, if anything."""
    words = read_pronunciations(shipped("audio", "pronunciations.yaml"))
    own = data_dir() / "pronunciations.yaml"
    try:
        return Pronunciations(words | (read_pronunciations(own) if own.exists() else {})), ""
    except (FileError, OSError) as error:
        return Pronunciations(words), f"Your pronunciations are not in use: {error}."


def respell(text: str, pronunciations: Pronunciations) -> str:
    text = in_full(pronunciations.apply(_NOTE_MARK.sub("", text.translate(_TYPOGRAPHY))))
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return plain(without_capitals(text))


def plain(text: str) -> str:
    """Letters and the punctuation that shapes speech, so that nothing is taken as phonemes or markup.

    Empty when there is nothing to say.
    """
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    text = re.sub(r"[—–()\[\]{}]|--+| - ", ", ", text)
    text = re.sub(r"(?:\. ?){2,}(?=\W*$)", ".", text)
    text = re.sub(r"(?:\. ?){2,}", ", ", text)
    text = re.sub(r"[^\w.,;:!?'-]|_|(?<!\w)'(?![Tt](?:is|was)\b)|(?<![\w])-", " ", text)
    text = re.sub(r" *([.,;:!?])[ .,;:!?']*(?<=[ .,;:!?])", _one_mark, text)
    text = " ".join(text.split()).lstrip(".,;:!? ")
    return text if any(map(str.isalnum, text)) else ""


def _one_mark(marks: re.Match[str]) -> str:
    strongest = next(mark for mark in "?!.;:," if mark in marks[0])
    return strongest + " " * (" " in marks[0])


def _key(written: str) -> str:
    key = " ".join(written.translate(_TYPOGRAPHY).split())
    return key if key.isupper() else key.lower()


def _words(number: int | str, to: str = "cardinal") -> str:
    # The voices slur "eighty-five" into one word.
    return str(num2words(int(number), to=to)).replace(",", "").replace("-", " ")


def _number(written: str) -> str:
    if re.fullmatch(r"[1-9]\d{0,2}((,\d{3})+(\.\d+)?|(\.\d{3}){2,}|\.000)", written):
        written = written.replace("," if "," in written else ".", "")
    whole, *rest = re.split(r"[.,]", written)
    if len(rest) > 1:
        return ", ".join(map(_number, (whole, *rest)))
    by_digit = len(whole) > 15 or (whole.startswith("0") and len(whole) > 1)
    said = _digits(whole) if by_digit else _words(whole)
    return f"{said} point {_digits(rest[0])}" if rest else said


def _digits(written: str) -> str:
    return " ".join(map(_words, written))


def _measure(amount: str, unit: str, article: str = "") -> str:
    name = _UNITS[unit]
    # "A 6,5 mm bullet" is a six point five millimetre bullet.
    return f"{article}{_number(amount)} {name}" if article else _counted(amount, name)


def _counted(amount: str, name: str) -> str:
    return f"{_number(amount)} {name if amount == '1' else _PLURALS.get(name, f'{name}s')}"


def _money(amount: str, sign: str) -> str:
    split = re.fullmatch(r"(.+)[.,](\d\d)", amount)
    if not split:
        return _measure(amount, sign)
    large = [_measure(split[1], sign)] * (split[1] != "0" or split[2] == "00")
    small = [_counted(split[2].lstrip("0"), "penny" if sign == "£" else "cent")] if split[2] != "00" else []
    return " and ".join(large + small)


def _old_money(match: re.Match[str]) -> str:
    parts = [
        _counted(n, name) for n, name in zip(match.groups(), ("pound", "shilling", "penny"), strict=True) if n
    ]
    said = f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else parts[0]
    return said + "." * (match[0].endswith(".") and match.end() == len(match.string))


def _dashed(match: re.Match[str]) -> str:
    """Three or more numbers with dashes between are a date, or a count such as 4-7-8."""
    if date := re.fullmatch(rf"({_YEAR})-(0[1-9]|1[0-2])-([0-3]\d)", match[0]):
        return f"{date[3]} {_MONTH.split('|')[int(date[2]) - 1]} {date[1]}"
    return re.sub(r"[-–]", ", ", match[0])


def _years(match: re.Match[str]) -> str:
    first, last = match[2], match[3]
    joint = "and" if (match[1] or "").lower() == "between " else "to"
    return f"{match[1] or ''}{_words(first, 'year')} {joint} {_words(first[: 4 - len(last)] + last, 'year')}"


def _clock(match: re.Match[str]) -> str:
    minutes = int(match[2])
    if not minutes and re.match(" [AP] M", match.string[match.end() :][:4]):
        return _words(match[1])
    rest = "o'clock" if not minutes else f"oh {_words(minutes)}" if minutes < 10 else _words(minutes)
    return f"{_words(match[1])} {rest}"


def _rule(
    pattern: str, replacement: str | Callable[[re.Match[str]], str]
) -> tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]:
    return re.compile(pattern), replacement


_RULES = (
    _rule(r"&", " and "),
    _rule(r"\bhttps?://", ""),
    _rule(dice_notation.NOTATION, dice_notation.in_words),
    _rule(
        r"\b((?:\d{1,3}\.){3}\d{1,3}|[\w-]+\.local|localhost):(\d{2,5})\b",
        lambda m: re.sub(r"\d", r" \g<0> ", f"{m[1].replace('.', ', dot ')}, colon {m[2]}"),
    ),
    _rule(r"\b(?:No\.|no\.) ?(?=\d)|#(?=\d)", "number "),
    _rule(r"\bca?\. ?(?=\d)|~(?=\d)", "about "),
    _rule(r"(?<![\d,.])\d{1,3}(?:[ \u202f\u2009]000)+\b", lambda m: re.sub(r"\D", ",", m[0])),
    _rule(r"\b\d+(?:[-–]\d+){2,}\b", _dashed),
    _rule(r"(?:£(\d+)\.? )?\b(\d{1,2})s\.? ?(\d{1,2})d\b\.?", _old_money),
    _rule(r"£(\d+)\.? (\d{1,2})s\b\.?()", _old_money),
    _rule(r"()\b(\d{1,2})/-()", _old_money),
    _rule(r"()()(?<![\d.,])\b(\d|1[01])d\.", _old_money),
    _rule(r"(?:(?<=cost )|(?<=paid )|(?<=costs ))()(1?\d)s\.()", _old_money),
    _rule(r"(?<![\d.,])\b(\d{1,2})p\b(?!\.m)", lambda m: _counted(m[1], "penny")),
    _rule(r"\b(USD|EUR|GBP) ?(?=\d)|(?<=\d) ?(USD|EUR|GBP)\b", lambda m: _CURRENCIES[m[1] or m[2]]),
    _rule(rf"(?<![\d.,])({_NUMBER}) ?([£$€])(?! ?\d)", r"\2\1"),
    _rule(r"(?<=\d) ?([ap])\.?m\b(?:\.(?!$))?", lambda m: f" {m[1].upper()} M"),
    _rule(rf"\b([Bb]etween )?({_YEAR}) ?[-–—/] ?({_YEAR}|\d\d)\b(?![-/]\d){_COUNTED}", _years),
    _rule(rf"\b([Bb]etween {_NUMBER}%?) ?[-–] ?(?=\d)", r"\1 and "),
    _rule(r"(?<=[\d%])(?:-| ?– ?)(?=[£$€]?\d)", " to "),
    _rule(
        rf"\b(?:[Tt]he )?([0-3]?\d)(?:st|nd|rd|th)? (?:of )?({_MONTH})\b",
        lambda m: f"the {_words(m[1], 'ordinal')} of {m[2]}",
    ),
    _rule(rf"\b({_MONTH}) ([0-3]?\d)\b(?![.,]\d)", lambda m: f"{m[1]} {_words(m[2], 'ordinal')}"),
    _rule(r"\b(\d{1,9})(?:st|nd|rd|th)\b", lambda m: _words(m[1], "ordinal")),
    _rule(r"\b([0-2]?\d):([0-5]\d)\b", _clock),
    _rule(r"(?<=\d) ?(?=[½¼¾])", " and "),
    _rule(r"[½¼¾]|(?<![\d/])(?:1/[234]|2/3|3/4)(?![\d/])", lambda m: _FRACTIONS[m[0]]),
    _rule(rf"([£$€])({_NUMBER}) (million|billion)\b", lambda m: f"{_number(m[2])} {m[3]} {_UNITS[m[1]]}s"),
    _rule(rf"([£$€]) ?({_NUMBER})", lambda m: _money(m[2], m[1])),
    _rule(
        rf"(\b(?:[Aa]n?|[Tt]he) )?(?<![\d.,])({_NUMBER})[ -]?(mm|cm|km|kg|ft|lbs?|mins?|secs?"
        r"|hrs?|yds?|oz|ml)\b",
        lambda m: _measure(m[2], m[3], m[1] or ""),
    ),
    _rule(rf"(?<![\d.,])({_NUMBER}) ?%", lambda m: f"{_number(m[1])} percent"),
    _rule(r"(?<=\d) ?° ?C?", " degrees "),
    _rule(r"(?<![\w.])\.(\d{2,3})\b", lambda m: f"point {_digits(m[1]).replace('zero', 'oh')}"),
    _rule(r"(?<!\S)-(?=\d)", "minus "),
    _rule(r"\+ ?(?=\d)", " plus "),
    _rule(rf"\b({_YEAR}|[2-9]0)'?s\b", lambda m: re.sub("y$", "ie", _words(m[1], "year")) + "s"),
    _rule(rf"(?<![\d.,])\b({_YEAR})\b(?![.,]\d){_COUNTED}", lambda m: _words(m[1], "year")),
    _rule(rf"{_NUMBER}(-?)", lambda m: f" {_number(m[0].rstrip('-'))}{m[1] or ' '}"),
)
