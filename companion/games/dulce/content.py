"""The pack's running order, roster and notes, as they are read from content/dulce."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from companion.engine.order import Order
from companion.errors import CompanionError
from companion.games.dulce import roster as rosters
from companion.games.dulce.roster import Roster

Kind = Literal[
    "talk", "scene", "farewells", "train", "break", "set", "intro", "facts", "layout", "war", "owed",
    "casualties", "scenes", "coping", "silence", "poem", "interlude", "friends", "survivors", "homecomings",
]  # fmt: skip


@dataclass(frozen=True)
class SetPlan:
    reds: int
    intro: str
    specials: tuple[str, ...]
    poem: str
    facts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step:
    id: str
    phase: str = ""
    kind: Kind = "talk"
    minutes: int = 0
    timer: Literal["", "war_talk", "station", "poem_silence", "break_length"] = ""
    reads: tuple[str, ...] = ()
    poem: str = ""
    target: str = ""  # whom an interlude harms
    # Filled in by `running_order`.
    set: int = 0  # the latest to have begun
    part: str = ""  # for a step of a set, its id among `set_steps`
    plan: SetPlan | None = None
    coming: tuple[str, ...] = ()  # what the next step reads

    @property
    def key(self) -> str:
        """What its replies and title are filed under."""
        return self.part or self.id


@dataclass(frozen=True)
class Evening:
    format: Literal[1]
    steps: tuple[Step, ...]
    set_steps: tuple[Step, ...]
    sets: tuple[SetPlan, ...]


@dataclass(frozen=True)
class Notes:
    format: Literal[1]
    officers: dict[str, str]
    titles: dict[str, str]  # for the steps whose true title is a secret
    steps: dict[str, tuple[str, ...]]  # by a step's id, or by its id among `set_steps` for every set


@dataclass(frozen=True)
class Content:
    order: Evening
    roster: Roster
    notes: Notes
    own_roster: Roster | None = None

    def __post_init__(self) -> None:
        people, sheets = rosters.cast(self.roster, self.own_roster)
        for who, entry in self.own_roster.entries() if self.own_roster else ():
            if entry.belief in ("strong", "weak") and not sheets[who].creed:
                raise CompanionError(
                    f"dulce/roster.yaml in the data folder gives {who} a belief, but not in what; "
                    "add 'believes in' with christ, england or friendship"
                )
        if name := rosters.repeated_name(people):
            raise CompanionError(
                f"dulce/roster.yaml in the data folder leaves two characters called '{name}' "
                "(the default names count too); give each a name of its own"
            )


def running_order(evening: Evening) -> Order[Step]:
    steps = list(_steps(evening))
    following = [*(step.reads for step in steps[1:]), ()]
    return Order(replace(step, coming=reads) for step, reads in zip(steps, following, strict=True))


def _steps(evening: Evening) -> Iterator[Step]:
    number = 0
    for step in evening.steps:
        if step.kind != "set":
            yield replace(step, set=number)
            continue
        plan, number = evening.sets[number], number + 1
        for part in evening.set_steps:
            reads = {"intro": (plan.intro,), "poem": (plan.poem,)}.get(part.kind, ())
            yield replace(
                part,
                id=f"{step.id}-{part.id}",
                set=number,
                part=part.id,
                plan=plan,
                reads=reads,
                poem=plan.poem,
            )
