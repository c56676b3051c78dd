"""How well loose wordings are understood, typed at a real table.

python -m benchmarks.wordings [--misses] [--tune NAME...] [--cost] [FILE...]

A file is like benchmarks/wordings*.yaml, which are the default, or is JSON lines with `game`, `seed`,
`before`, `say` and `means`. Where `means` is several lines, or there is a `probe`, the outcome is compared.
A case with `heard`, `never` or `private` gives patterns for what is spoken and what is kept.
`--tune` also tries those thresholds of understanding/tuning.py higher and lower.
`--cost` gives the CPU time and the memory that sentences take, in place of the score.
"""

import argparse
import json
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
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
from companion.understanding import interpreter
from companion.understanding.tuning import TUNING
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
    before: tuple[str, ...]
    say: str
    means: tuple[str, ...] = ()  # none, if it must change nothing
    seed: int = _SEED
    probe: tuple[str, ...] = ()  # questions whose answers show the outcome
    patterns: tuple[tuple[str, str], ...] = ()
    heard: tuple[Input, ...] | None = field(default=None, hash=False)  # what the listener made of `say`


@dataclass(frozen=True)
class Turn:
    heard: list[tuple[str, dict[str, object]]]
    said: str
    refused: bool
    moves: int
    tabletop: str

    def does(self, wanted: "Turn") -> bool:
        alike = self.heard == wanted.heard or (bool(wanted.said) and wanted.said in self.said)
        return bool(self.heard and wanted.heard) and self.moves == wanted.moves and alike


def read_cases(path: Path) -> list[Case]:
    if path.suffix == ".jsonl":
        return [
            Case(
                row["game"],
                tuple(row["before"]),
                row["say"],
                (means,) if isinstance(means := row.get("means") or (), str) else tuple(means),
                row.get("seed", 11),
                tuple(row.get("probe", ())),
                tuple((key, row[key]) for key in ("heard", "never", "private") if key in row),
            )
            for row in map(json.loads, path.read_text().splitlines())
        ]
    return [
        Case(moment["game"], tuple(moment["before"]), say, () if means == "-" else tuple(means.split(" ; ")))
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
        turns, events = [], Events()
        for text in (None, *lines):
            if case.heard is not None and len(turns) == 1:
                events = Events(event for each in case.heard for event in table.give(each))
            elif text is not None:
                events = table.type(text)
            heard = [(each["intent"], each["slots"]) for each in events.of("heard")]
            said = events.said + "".join(
                f" rolled {each['notation']}" for each in events.of("rolled") if case.patterns
            )
            turns.append(
                Turn(heard, said, bool(events.refused), table.state["moves"], repr(table.game.play.tabletop))
            )
    return turns


@cache
def wanted(case: Case) -> list[Turn]:
    return play(case, *case.means, *case.probe)


def _by_patterns(case: Case) -> tuple[str, str]:
    turns, patterns = play(case, case.say, *case.probe), dict(case.patterns)
    spoken = " ".join(each.said for each in turns)
    if "never" in patterns and re.search(patterns["never"], spoken, re.IGNORECASE):
        return "wrong", spoken
    places = (("heard", spoken), ("private", turns[-1].tabletop))
    return "right" if all(
        re.search(patterns.get(key, ""), text, re.IGNORECASE) for key, text in places
    ) else "missed", spoken


def verdict(case: Case) -> tuple[str, str]:
    if case.patterns:
        return _by_patterns(case)
    before, got, after_yes = play(case, case.say, "yes")
    changed = got.moves != before.moves or any(intent in _CHANGES for intent, _ in got.heard)
    if not case.means:
        return "wrong" if changed else "left alone", got.said
    first, *steps = wanted(replace(case, say="", heard=None))
    meant = steps[len(case.means) - 1]
    if not meant.heard and meant.refused and not changed:
        return "no command", got.said

    def is_right(turn: Turn, *lines: str) -> bool:
        if case.probe and turn.moves != before.moves:
            answers = play(case, *lines, *case.probe)[1 + len(lines) :]
            return [each.said for each in answers] == [each.said for each in steps[len(case.means) :]]
        if first.tabletop != meant.tabletop == turn.tabletop:
            return True
        return len(case.means) == 1 and turn.does(meant)

    if is_right(got, case.say):
        return "right", got.said
    return "wrong" if changed else "asked" if not got.refused and is_right(
        after_yes, case.say, "yes"
    ) else "missed", got.said


def score(name: str, cases: list[Case], *, misses: bool = False) -> Counter[str]:
    cases = sorted(cases, key=lambda case: case.game)
    verdicts = list(map(verdict, cases))
    counts = Counter(name for name, _ in verdicts)
    counts["meant"] = sum(bool(case.means or case.patterns) for case in cases) - counts["no command"]
    guesses = [outcome for outcome, said in verdicts if said.startswith("Did you mean")]
    print(
        f"{name}: {counts['right']} of {counts['meant']} right at once, {counts['asked']} after a question; "
        f"{counts['wrong']} wrong moves in {len(cases)}; "
        f"{guesses.count('asked')} of {len(guesses)} guesses right; "
        f"{counts['no command']} mean no command here",
        flush=True,
    )
    for case, (outcome, said) in zip(cases, verdicts, strict=True):
        if misses and (outcome not in ("right", "left alone") or said.startswith("Did you mean")):
            print(f"  {outcome}: {case.say!r} means {' ; '.join(case.means)!r}; it said {said[:110]!r}")
            for each in case.heard or ():
                print(f"    heard {getattr(each, 'command', None) or getattr(each, 'text', '')!r}")
    return counts


def cost(cases: list[Case]) -> None:
    """From the typed line to its reply. Run it with the examples already learnt, as they are after set-up."""
    times, before = [], tree_usage().megabytes
    for case in sorted(cases, key=lambda case: case.game):
        with table_at(case) as table:
            began = time.process_time()
            table.type(case.say)
            times.append(1000 * (time.process_time() - began))
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{median:.1f} ms of CPU a sentence, and {slow:.1f} ms at the 95th percentile")
    print(f"{tree_usage().megabytes - before:.0f} MB more memory")


def tune(cases: list[Case], names: list[str]) -> None:
    for name, factor in ((name, factor) for name in names for factor in (0.8, 1.2)):
        interpreter.interpreter_for.cache_clear()
        with patch.dict(vars(TUNING), {name: getattr(TUNING, name) * factor}):
            score(f"{name} = {getattr(TUNING, name):.3g}", cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--misses", action="store_true", help="also list each case that was not right")
    parser.add_argument("--tune", action="append", default=[], choices=list(vars(TUNING)), metavar="NAME")
    parser.add_argument("--cost", action="store_true")
    parser.add_argument("files", nargs="*", type=Path, default=OUR_OWN)
    arguments = parser.parse_args()
    for path in arguments.files:
        cases = read_cases(path)
        if arguments.cost:
            cost(cases)
            break
        score(path.name, cases, misses=arguments.misses)
        tune(cases, arguments.tune)
