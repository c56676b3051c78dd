"""Who is in the game: the roster files, the names that are heard, and what the next game remembers."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec

from companion.games.dulce.state import BELIEF, COLOURS, LEVELS, LIFE, PRIMARIES, Person, Sheet, State

LONGEST_NAME = 40
SECONDARIES_EACH = 3
_SAFETY_PHRASE = "stop the game"
# The book's full names, which are heard for as long as the first name is kept.
_FULL_NAMES = {"charles": "charles forrester", "rupert": "rupert kent", "tom": "tom fenton"}

Cast = tuple[dict[str, Person], dict[str, Sheet]]


def heard_as(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", tidy(name).replace("’", "'").lower()))


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def usable(name: str) -> bool:
    """Whether a name can be both said and listened for."""
    name = tidy(name)
    fits = len(name) <= LONGEST_NAME and not any(unicodedata.category(c) in ("Cc", "Cs") for c in name)
    return fits and any(map(str.isalpha, name)) and _SAFETY_PHRASE not in heard_as(name)


def _check_name(key: str, name: str | None) -> None:
    if name is not None and not usable(name):
        raise ValueError(
            f"{key} must be a name with letters in it, of at most {LONGEST_NAME} characters "
            f"and without the safety phrase, not '{name[:60]}'"
        )


@dataclass(frozen=True)
class Secondary:
    name: str
    soldier: bool = True

    def __post_init__(self) -> None:
        _check_name("name", self.name)


@dataclass(frozen=True)
class PlayerCharacters:
    """One player's characters. What is left out keeps its default."""

    name: str | None = None
    lust_for_life: Literal["strong", "weak", "broken"] | None = None
    belief: Literal["strong", "weak", "destroyed"] | None = None
    believes_in: Literal["christ", "england", "friendship", "nothing"] | None = None
    home_friend: str | None = None
    secondaries: tuple[str | Secondary, ...] = ()

    def __post_init__(self) -> None:
        _check_name("name", self.name)
        _check_name("home friend", self.home_friend)
        if len(self.secondaries) > SECONDARIES_EACH:
            raise ValueError("secondaries are three to a player; the one at home goes under 'home friend'")
        for each in self.secondaries:
            if isinstance(each, str) and "," in each:
                raise ValueError("secondaries go one to a line, each after a dash")
            _check_name("secondaries entry", each if isinstance(each, str) else None)


@dataclass(frozen=True)
class Roster:
    format: Literal[1] = 1
    charles: PlayerCharacters = field(default_factory=PlayerCharacters)
    camilla: PlayerCharacters = field(default_factory=PlayerCharacters)
    rupert: PlayerCharacters = field(default_factory=PlayerCharacters)
    tom: PlayerCharacters = field(default_factory=PlayerCharacters)

    def entries(self) -> Iterable[tuple[str, PlayerCharacters]]:
        return ((who, getattr(self, who)) for who in PRIMARIES)


def mark(roster: Roster | None) -> str:
    return hashlib.sha256(msgspec.json.encode(roster)).hexdigest()[:12] if roster else ""


def cast(*rosters: Roster | None) -> Cast:
    """The characters at the start of a game, with each roster laid over those before it."""
    people: dict[str, Person] = {}
    sheets: dict[str, Sheet] = {}
    for seat, (who, colour) in enumerate(zip(PRIMARIES, COLOURS, strict=True), start=1):
        sheets[who] = Sheet(seat, colour, "", {LIFE: 3, BELIEF: 2}, {}, "")
        for each in (who, *(f"{who}-{number + 1}" for number in range(SECONDARIES_EACH))):
            people[each] = Person(each, each, who)
    for roster in filter(None, rosters):
        for who, entry in roster.entries():
            _lay_over(people, sheets[who], who, entry)
    for sheet in sheets.values():
        if not sheet.creed:
            sheet.tracks[BELIEF] = 0
        sheet.start, sheet.start_creed = dict(sheet.tracks), sheet.creed
    return people, sheets


def _lay_over(people: dict[str, Person], sheet: Sheet, who: str, entry: PlayerCharacters) -> None:
    people[who].name = tidy(entry.name or people[who].name)
    sheet.home_friend = tidy(entry.home_friend or sheet.home_friend)
    if entry.believes_in:
        sheet.creed = "" if entry.believes_in == "nothing" else entry.believes_in
    for track, level in ((LIFE, entry.lust_for_life), (BELIEF, entry.belief)):
        if level:
            sheet.tracks[track] = LEVELS[track].index(level)
    for number, each in enumerate(entry.secondaries, start=1):
        secondary, person = Secondary(each) if isinstance(each, str) else each, people[f"{who}-{number}"]
        person.name, person.soldier = tidy(secondary.name), secondary.soldier


def adopt(state: State, defaults: Roster, own: Roster | None) -> None:
    """Bring the roster file into a game under way. The tracks change only if no set has begun."""
    people, sheets = cast(defaults, own)
    for who, person in people.items():
        state.people[who].name, state.people[who].soldier = person.name, person.soldier
    for who, fresh in sheets.items():
        sheet = state.sheets[who]
        sheet.home_friend, sheet.start, sheet.start_creed = fresh.home_friend, fresh.start, fresh.creed
        if not state.sets and not state.people[who].out:
            sheet.tracks, sheet.creed = fresh.tracks, fresh.creed
    state.roster_mark, state.sheets_checked = mark(own), True


def repeated_name(people: Mapping[str, Person]) -> str:
    """A name that two characters share, if there is one."""
    heard = [heard_as(person.name) for person in people.values()]
    return next((person.name for person in people.values() if heard.count(heard_as(person.name)) > 1), "")


def spoken_names(people: Mapping[str, Person]) -> dict[str, str]:
    """Each whole name, then each word of a name that is nobody else's: "Alfie" for "Alfie Higgins"."""
    names = {heard_as(person.name): who for who, person in people.items()}
    words = [(word, who) for name, who in names.items() for word in name.split() if len(word) > 2]
    every = [word for word, _ in words]
    short = {word: who for word, who in words if every.count(word) == 1 and word not in names}
    full = {name: who for who, name in _FULL_NAMES.items() if names.get(who) == who and name not in names}
    return names | short | full


def carryover(state: State) -> dict[str, Any]:
    """The roster as this game began or was renamed, in the shape of a roster file."""
    entries = {
        who: {
            "name": state.name(who),
            "lust_for_life": LEVELS[LIFE][sheet.start[LIFE]],
            "belief": LEVELS[BELIEF][sheet.start[BELIEF]],
            "believes_in": sheet.start_creed or "nothing",
            "secondaries": [
                {"name": state.name(each), "soldier": state.people[each].soldier}
                for each in state.column(who)[1:]
            ],
        }
        for who, sheet in state.sheets.items()
    }
    return {"mark": state.roster_mark, "checked": state.sheets_checked, "roster": entries}


def remembered(kept: Any, own: Roster | None) -> Roster | None:
    """The last game's roster, unless the roster file has changed since."""
    if not isinstance(kept, dict) or kept.get("mark") != mark(own):
        return None
    try:
        return msgspec.convert(kept.get("roster"), Roster)
    except msgspec.ValidationError:
        return None


def was_checked(kept: Any) -> bool:
    return isinstance(kept, dict) and kept.get("checked") is True
