"""All that is known about one evening. It holds ids, never texts, and is saved whole with each move."""

from dataclasses import dataclass, field

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.games.dulce.house_rules import HouseRules

PRIMARIES = ("charles", "camilla", "rupert", "tom")  # in their default seats
COLOURS = ("red", "green", "yellow", "blue")
LIFE, BELIEF = "lust for life", "belief"
# A track's level is its place here, so one harm is one less.
LEVELS = {LIFE: ("destroyed", "broken", "weak", "strong"), BELIEF: ("destroyed", "weak", "strong")}
FATES = ("killed", "wounded", "broken")
MISSING = "missing"
OWED, SPARED = "owed", "spared"
NOT_ALL_BAD = "not-all-bad"
LAST_SET = 5
# The kinds of step in which a casualty waits for the set's casualty scenes.
UNDER_FIRE = ("war", "owed", "casualties", "scenes")


@dataclass
class Person:
    """A primary, or a secondary in the war zone."""

    id: str
    name: str
    column: str  # the primary whose player plays them
    soldier: bool = True
    out: bool = False
    fate: str = ""  # empty until it is told
    fell_in: int = 0  # the set

    @property
    def primary(self) -> bool:
        return self.id == self.column


@dataclass
class Sheet:
    """What only a primary has."""

    seat: int
    colour: str
    creed: str  # what they believe in; empty for nothing
    tracks: dict[str, int]
    start: dict[str, int]
    start_creed: str
    home_friend: str = ""
    friends: list[str] = field(default_factory=list)  # the fallen too
    beloved: str = ""
    mourned: bool = False
    # What the mourning cost, in case it must be taken back: a track, OWED or SPARED. Older saves do not say.
    mourning_harm: str = ""
    mourning_scene: int = 0  # in which that harm fell
    specials: list[str] = field(default_factory=list)

    def level(self, track: str) -> str:
        return LEVELS[track][self.tracks[track]]


@dataclass
class SetRecord:
    """One set. It is kept, so that going back to a step never deals or punishes twice."""

    reds: int  # before missed facts are added
    facts: dict[str, str] = field(default_factory=dict)  # by holder
    played: list[str] = field(default_factory=list)
    facts_forced: bool = False
    heroes: list[str] = field(default_factory=list)
    # By character, from when the first card is turned up. True is red.
    cards: dict[str, bool] = field(default_factory=dict)
    reds_dealt: int = 0
    real_cards: bool = False
    turned: list[str] = field(default_factory=list)  # columns


@dataclass
class State:
    rules: HouseRules
    people: dict[str, Person]
    sheets: dict[str, Sheet]
    roster_mark: str  # tells whether the roster file has changed since
    step: str
    kind: str
    sheets_checked: bool = False  # the roster is no longer just our stand-ins
    set: int = 0
    sets: dict[int, SetRecord] = field(default_factory=dict)
    released: list[str] = field(default_factory=list)  # special cards, taken or not
    rules_changed: bool = False  # from "Friends?" on
    had_turn: dict[str, list[str]] = field(default_factory=dict)  # by step
    scene: int = 0  # counts steps and scenes, so that each gets a fresh timer
    acting: str = ""  # whose scene is being played, within a step that has several
    pair: list[str] = field(default_factory=list)  # two primaries who cope in one scene
    harm_owed: list[str] = field(default_factory=list)  # primaries who have yet to choose a track
    scene_harm: list[tuple[str, str]] = field(default_factory=list)  # given back if the scene is dropped
    harm_unasked: list[str] = field(default_factory=list)  # theirs fell at once, on the only track left
    unmourned: list[str] = field(default_factory=list)  # casualties who await their scene
    explained: list[str] = field(default_factory=list)  # replies that are said in full only once
    # The game master's secrets.
    missing: str = ""
    missing_chosen: bool = False  # by the game master, and not yet reported
    interlude_plans: dict[str, str] = field(default_factory=dict)

    @property
    def record(self) -> SetRecord:
        return self.sets[self.set]

    @property
    def done(self) -> list[str]:
        """Who has had their turn in this step."""
        return self.had_turn.get(self.step, [])

    def mark_done(self, *who: str) -> None:
        self.had_turn[self.step] = list(dict.fromkeys([*self.done, *who]))

    def begin_scene(self, acting: str = "") -> None:
        self.scene += 1
        self.acting, self.scene_harm = acting, []
        # Harm in the war scene falls silently, so it may well be named just after the cut.
        if self.kind not in ("owed", "casualties"):
            self.harm_unasked = []

    def first_time(self, key: str) -> bool:
        first = key not in self.explained
        self.explained += [key] * first
        return first

    def wording(self, key: str) -> str:
        """The reply in full the first time, and after that its short form."""
        return key if self.first_time(key) else f"{key}.again"

    def name(self, who: str) -> str:
        return self.people[who].name

    def names(self, people: list[str]) -> list[str]:
        return [self.name(who) for who in people]

    def seated(self) -> list[str]:
        return sorted(self.sheets, key=lambda who: self.sheets[who].seat)

    def in_play(self, people: list[str]) -> list[str]:
        return [who for who in people if not self.people[who].out]

    def column(self, primary: str) -> list[str]:
        return [who for who, person in self.people.items() if person.column == primary]

    def secondaries(self) -> list[str]:
        return [who for who in self.people if who not in self.sheets]

    def primary_in(self, command: Command, slot: str = "character") -> str:
        """The primary that a command names, in play or not."""
        if command.text(slot) not in self.sheets:
            raise Refusal("refuse.name_a_primary")
        return command.text(slot)

    def person_in(self, command: Command, slot: str = "person") -> str:
        if command.text(slot) not in self.people:
            raise Refusal("refuse.name_a_character")
        return command.text(slot)

    def require_in_play(self, who: str) -> str:
        if self.people[who].out:
            raise Refusal("refuse.out", name=self.name(who))
        return who


def overruled(command: Command) -> bool:
    """Whether the game master has said "allow it"."""
    return "allowed" in command.slots


def whole_number(command: Command, slot: str) -> int:
    """Zero if the slot holds anything else."""
    text = command.text(slot)
    return int(text) if text.isdecimal() and len(text) < 4 else 0
