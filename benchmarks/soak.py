"""Ten evenings in one process, faster than real time: are memory, threads and open files flat?

The real listener hears a room in which recorded talk comes and goes and a synthetic player gives commands.
The real narrator answers, and every move is saved. Games follow one another, Dulce and Cold Soldier in turn.
"""

import argparse
import itertools
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from benchmarks.folders import fresh_data_folder
from benchmarks.hearing.voices import LINDA, spoken
from benchmarks.usage import tree_usage
from companion.listen.recording import whole_recording
from companion.listen.sound import RATE
from companion.runtime.recording import STEP, recording_clock
from tests.seated import Seated

HOUR = 3600
BETWEEN_COMMANDS = 120
# In a process of its own, since the player's voice is no part of the companion's memory.
PLAYER = ProcessPoolExecutor(1, get_context("spawn"))


@lru_cache(40)
def voiced(words):
    return PLAYER.submit(spoken, words, LINDA).result()


class Counted(Seated):
    """Keeps counts, since a list of every event would itself grow."""

    def __init__(self, *arguments, **options):
        self.counts = Counter()
        super().__init__(*arguments, **options)

    def event(self, line, phrase="", look=None):
        self.counts[line["event"]] += 1


def room(seated, talk, hours, talk_share):
    table, chooser = seated.table, random.Random(0)
    hiss = np.random.default_rng(0).normal(0, 0.001, RATE).astype(np.float32)
    games, began, hour = itertools.cycle(["Cold Soldier", "Dulce et Decorum"]), time.process_time(), 0
    while table.loop.now < hours * HOUR:
        if table.loop.now >= hour * HOUR:
            report(hour, began)
            hour += 1
        length = int(BETWEEN_COMMANDS * talk_share * RATE)
        start = chooser.randrange(len(talk) - length)
        yield talk[start : start + length] / np.float32(32768)
        yield from itertools.repeat(hiss, round(BETWEEN_COMMANDS * (1 - talk_share)) - 5)
        phrase = chooser.choice(seated.state["legal"] or [f"play {next(games)}"])
        for _ in range(3):
            yield from give(seated, phrase, hiss)
            while seated.snapshot.question and table.narrator.speaking:
                yield hiss
            if seated.snapshot.question is None:
                break
            phrase = chooser.choice(seated.state["legal"])
    report(hours, began)


def give(seated, phrase, hiss):
    """A command that is missed is typed, so that the games go on."""
    before = seated.counts["heard"]
    yield from (hiss, voiced(f"Companion, {phrase}."), hiss, hiss)
    seated.counts["spoken"] += 1
    if seated.counts["heard"] == before:
        seated.counts["typed instead"] += 1
        seated.type(phrase)


def report(hour, began):
    usage = tree_usage(children=False)
    spent = time.process_time() - began
    print(f"| {hour:g} | {usage.megabytes:.0f} | {usage.threads} | {usage.files} | {spent:.0f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", type=Path, nargs="+", help="recordings of talk that hold no command")
    parser.add_argument("--hours", type=float, default=45)
    parser.add_argument("--talk-share", type=float, default=0.5, help="of the time between commands")
    arguments = parser.parse_args()
    talk = np.concatenate(
        [(whole_recording(path).clip(-1, 1) * 32767).astype(np.int16) for path in arguments.talk]
    )
    print("| Hour | MB | Threads | Open files | CPU seconds |\n|---|---|---|---|---|")
    with fresh_data_folder():
        seated = Counted("dulce", mode="lockstep")
        sound = room(seated, talk, arguments.hours, arguments.talk_share)
        seated.loop.run(recording_clock(seated.table, sound, step=10 * STEP))
        seated.close()
    print(dict(seated.counts))


if __name__ == "__main__":
    main()
