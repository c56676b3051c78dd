"""Finds the fact cards, the meditation and the handout in the game master's text of Dulce et Decorum."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.readings.layout import unwrap
from companion.readings.marks import Pause
from companion.readings.notation import Notation, rejoin_marks, scan
from companion.readings.reading import Passage

PACK = "dulce"
FACTS = (*"abcd", *(f"{number}{letter}" for number in "1234" for letter in "abc"))
WANTED = (*(f"fact-{label}" for label in FACTS), "not-all-bad", "meditation", "in-the-wire")

# The book times only its last silence. This one follows each of its other paragraphs.
_BREATH = 4.0
_LONGEST = {"fact": 1500, "in-the-wire": 2000, "meditation": 5000}
_FACT = re.compile(r"^Fact ?([A-D]|[1-4][a-c])? ?: ?(.*)$", re.MULTILINE)
_MEDITATION = re.compile(r"^Guided meditation$", re.MULTILINE | re.IGNORECASE)
_HANDOUT = re.compile(r"^In the Wire$", re.MULTILINE | re.IGNORECASE)
_NEXT_PART = re.compile(
    rf"{_FACT.pattern}|^In the Wire$|^Guided meditation$"
    r"|^[1-5][ab]:? [A-Z]|^--Coping|^Heroic effort$|^o{{9}}",
    re.MULTILINE,
)
_SLIPS = {
    "CCD": "CCS",
    "tench": "trench",
    "cundermining": "undermining",
    "Recklesness": "Recklessness",
    "growt": "growth",
    "amobae": "amoebae",
    "stongly": "strongly",
    "ususally": "usually",
    "august 1914": "August 1914",
    "january": "January",
    "two millions": "two million",
    "it's patients": "its patients",
    "it’s patients": "its patients",
    "chloride gas": "chlorine gas",
    "-from Report": "From Report",
}
_SLIP = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, _SLIPS))})(?!\w)")


@dataclass
class Found:
    texts: dict[str, tuple[Passage, ...]] = field(default_factory=dict)
    mended: list[tuple[str, str]] = field(default_factory=list)


def is_rulebook(text: str) -> bool:
    """Also true of a part of it, which must not be taken for something to read aloud."""
    lines = _lines(text)
    cards = sum(bool(heading[1]) for heading in _FACT.finditer(lines))
    words = " ".join(text.lower().split())
    return cards >= 3 or ("dulce et decorum" in words and words.count("game master") >= 5)


def extract(text: str) -> Found:
    found = Found()

    def mend(slip: re.Match[str]) -> str:
        found.mended.append((slip[0], _SLIPS[slip[0]]))
        return _SLIPS[slip[0]]

    lines = _lines(text)
    for reading_id, passages in (*_facts(lines), *_meditation(lines), *_handout(lines)):
        length = sum(len(line) for passage in passages for line in passage.lines)
        # Far too long means that the end was missed, and what follows could be the game master's secrets.
        if 80 < length < _LONGEST.get(reading_id, _LONGEST["fact"]) and reading_id not in found.texts:
            found.texts[reading_id] = tuple(
                replace(passage, lines=(_SLIP.sub(mend, passage.lines[0]),)) for passage in passages
            )
    return found


def _lines(text: str) -> str:
    """Without empty lines, page numbers and doubled spaces, which differ with how the text was copied."""
    lines = (" ".join(re.sub(r"^#+ |\*\*", "", line).split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line and not re.fullmatch(r"\d{1,2}", line))


def _under(heading: re.Match[str]) -> str:
    end = _NEXT_PART.search(heading.string, heading.end())
    return heading.string[heading.end() : end.start() if end else None].strip()


def _paragraphs(pieces: list[str]) -> tuple[Passage, ...]:
    return tuple(Passage((" ".join(unwrap(piece.strip().split("\n"))),)) for piece in pieces if piece.strip())


def _facts(lines: str) -> Iterator[tuple[str, tuple[Passage, ...]]]:
    for heading in _FACT.finditer(lines):
        fact_and_mission = re.split(r"(?=\bMission:)", _under(heading), maxsplit=1)
        if heading[1]:
            yield f"fact-{heading[1].lower()}", _paragraphs(fact_and_mission[:1])
        elif "not all bad" in heading[2].lower():
            yield "not-all-bad", _paragraphs(fact_and_mission)


def _meditation(lines: str) -> Iterator[tuple[str, tuple[Passage, ...]]]:
    for heading in _MEDITATION.finditer(lines):
        # What comes before this is addressed to the game master, and what comes after is not the script.
        script = re.search(r"I\swant\syou\b.*\bsit\sup\.", _under(heading), re.DOTALL)
        rejoined = rejoin_marks(script[0]) if script else ""
        passages: list[Passage] = []
        for paragraph in unwrap(rejoined.split("\n"), short=0.95) if script else ():
            for part in scan(paragraph, Notation.EXACT):
                if isinstance(part, str):
                    passages += [Passage((part.strip(),), _BREATH)] if part.strip() else []
                elif isinstance(part, Pause):
                    passages[-1] = replace(passages[-1], silence=part.seconds)
        if passages:
            yield "meditation", (*passages[:-1], replace(passages[-1], silence=0))


def _handout(lines: str) -> Iterator[tuple[str, tuple[Passage, ...]]]:
    for heading in _HANDOUT.finditer(lines):
        # A PDF may give a bullet as a symbol of its font's own.
        pieces = re.split(r"[•\x7f\uf0b7]|^[*-] |(?<=reading this)\n", _under(heading), flags=re.MULTILINE)
        yield "in-the-wire", _paragraphs(pieces)
