"""How well loose wordings are understood, typed at a real table.

python -m benchmarks.wordings [--misses] [--tune] [--cost] [FILE...]

A file is like benchmarks/wordings*.yaml, which are the default, or is JSON lines with `game`, `seed`,
`before`, `say` and `means`. `--tune` also tries each threshold of understanding/tuning.py higher and lower.
`--cost` gives the time and memory that the model takes, in place of the score.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, fields, replace
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

import yaml

from benchmarks.usage import tree_usage
from companion.packs.phrases import Phrasebook
from companion.session.game import OpenGame, Texts
from companion.session.inputs import Input
from companion.session.jobs import Opened
from companion.store.games import Games
from companion.store.texts import with_texts
from companion.understanding import decision, interpreter
from companion.understanding.tuning import TUNING, Tuning
from tests.rig import load_pack
from tests.seated import Events, Seated

OUR_OWN = sorted(Path(__file__).parent.glob("wordings*.yaml"))
_match = cache(Phrasebook.match)  # most cases share their first lines
_SEED = 3
_CHANGES = {"start_timer", "pause_timer", "cancel_timer", "cancel_timers", "add_time", "take_time"}
_CHANGES |= {"undo", "redo", "end_evening"}


@dataclass(frozen=True)
class Case:
    game: str
    seed: int
    before: tuple[str, ...]
    say: str
    means: str | None
    heard: tuple[Input, ...] | None = field(default=None, hash=False)  # what the listener made of `say`


@dataclass(frozen=True)
class Turn:
    heard: list[tuple[str, dict[str, object]]]
    said: str
    refused: bool
    moves: int

    def does(self, wanted: "Turn") -> bool:
        alike = self.heard == wanted.heard or (bool(wanted.said) and wanted.said in self.said)
        return bool(self.heard and wanted.heard) and self.moves == wanted.moves and alike


def read_cases(path: Path) -> list[Case]:
    if path.suffix == ".jsonl":
        rows = map(json.loads, path.read_text().splitlines())
        return [
            Case(row["game"], row["seed"], tuple(row["before"]), row["say"], row["means"]) for row in rows
        ]
    return [
        Case(moment["game"], _SEED, tuple(moment["before"]), say, None if means == "-" else means)
        for moment in yaml.safe_load(path.read_text())
        for say, means in (each.split(" => ") for each in moment["cases"].splitlines())
    ]


@cache
def _new_game(name: str, seed: int) -> OpenGame:
    """It is never saved, which spares most of the time."""
    return replace(OpenGame.in_memory(load_pack(name), number=1, seed=seed), texts=_texts(name))


@cache
def _texts(name: str) -> Texts:
    return with_texts(OpenGame.in_memory(load_pack(name))).texts


@contextmanager
def table_at(case: Case) -> Iterator[Seated]:
    with (
        tempfile.TemporaryDirectory() as data,
        patch.dict(os.environ, COMPANION_DATA_DIR=data),
        patch.object(Games, "open_pack", return_value=Opened(_new_game(case.game, case.seed))),
        patch.object(Phrasebook, "match", _match),
        closing(Seated(case.game)) as table,
    ):
        for text in case.before:
            table.type(text)
        yield table


def play(case: Case, *lines: str) -> list[Turn]:
    """How the game stood, and then what each line came to."""
    with table_at(case) as table:
        turns = [Turn([], "", False, table.state["moves"])]
        for text in lines:
            if case.heard is not None and len(turns) == 1:
                events = Events(event for each in case.heard for event in table.give(each))
            else:
                events = table.type(text)
            heard = [(each["intent"], each["slots"]) for each in events.of("heard")]
            turns.append(Turn(heard, events.said, bool(events.refused), table.state["moves"]))
    return turns


@cache
def wanted(case: Case) -> Turn:
    return play(case, case.means)[1]


def verdict(case: Case) -> tuple[str, str]:
    before, got, after_yes = play(case, case.say, "yes")
    changed = got.moves != before.moves or any(intent in _CHANGES for intent, _ in got.heard)
    if case.means is None:
        return "wrong" if changed else "left alone", got.said
    meant = wanted(replace(case, say="", heard=None))
    if not meant.heard and meant.refused and not changed:
        return "no command", got.said
    if got.does(meant):
        return "right", got.said
    return "wrong" if changed else "asked" if not got.refused and after_yes.does(
        meant
    ) else "missed", got.said


def score(name: str, cases: list[Case], *, misses: bool = False) -> None:
    cases = sorted(cases, key=lambda case: case.game)
    verdicts = list(map(verdict, cases))
    counts = Counter(name for name, _ in verdicts)
    meant = sum(case.means is not None for case in cases) - counts["no command"]
    by_talk = sum(
        case.means is None and name == "wrong" for case, (name, _) in zip(cases, verdicts, strict=True)
    )
    print(
        f"{name}: {counts['right']} of {meant} right at once, {counts['asked']} after a question; "
        f"{counts['wrong']} wrong moves in {len(cases)}, {by_talk} of them on talk; "
        f"{counts['no command']} mean no command here",
        flush=True,
    )
    for case, (outcome, said) in zip(cases, verdicts, strict=True):
        if misses and outcome not in ("right", "left alone"):
            print(f"  {outcome}: {case.say!r} means {case.means!r}; it said {said[:90]!r}")
            for each in case.heard or ():
                print(f"    heard {getattr(each, 'command', None) or getattr(each, 'text', '')!r}")


def cost(cases: list[Case]) -> None:
    """Run it with the examples already learnt, as they are after set-up."""
    with table_at(replace(cases[0], before=())) as table:
        pack, phrases, before = table.game.pack, table.game.phrases, tree_usage().megabytes
        learnt, times = interpreter.interpreter_for(pack.phrases, pack.example_files), []
        for case in cases:
            began = time.process_time()
            learnt.interpret(case.say, phrases)
            times.append(1000 * (time.process_time() - began))
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{median:.0f} ms of CPU a sentence, and {slow:.0f} ms at the 95th percentile")
        print(f"{tree_usage().megabytes - before:.0f} MB more memory")


def tune(cases: list[Case]) -> None:
    for name, factor in ((each.name, factor) for each in fields(Tuning) for factor in (0.8, 1.2)):
        tuning = replace(TUNING, **{name: getattr(TUNING, name) * factor})
        interpreter.interpreter_for.cache_clear()
        with (
            patch.object(interpreter, "Interpreter", partial(interpreter.Interpreter, tuning=tuning)),
            patch("companion.features.text.loose.decide", partial(decision.decide, tuning=tuning)),
        ):
            score(f"{name} = {getattr(tuning, name):.3g}", cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--misses", action="store_true", help="also list each case that was not right")
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--cost", action="store_true")
    parser.add_argument("files", nargs="*", type=Path, default=OUR_OWN)
    arguments = parser.parse_args()
    for path in arguments.files:
        cases = read_cases(path)
        if arguments.cost:
            cost(cases)
            break
        score(path.name, cases, misses=arguments.misses)
        if arguments.tune:
            tune(cases)
