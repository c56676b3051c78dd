"""Seeded random games through the whole table, from `legal` alone. Stops at a refusal or a dead end."""

import argparse
import random
import statistics
from collections import Counter
from functools import partial

from benchmarks.folders import fresh_data_folder
from tests.seated import Seated, play_at_random


def note_extremes(seen, table):
    game = table.game
    state = game.play.state
    if game.pack.id == "dulce":
        left = len(state.in_play(state.secondaries()))
        extremes = {
            "all secondaries gone": not left,
            "all primaries out": not state.in_play(state.seated()),
            "more reds than people": state.kind == "war" and 0 < left < state.record.reds,
        }
        seen.update(name for name, holds in extremes.items() if holds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("packs", nargs="*", default=["cold-soldier", "dulce"])
    arguments = parser.parse_args()
    for game in arguments.packs:
        lengths, met = [], Counter()
        for seed in range(arguments.games):
            with fresh_data_folder(on_disk=False):
                table, seen = Seated(game, seed), set()
                watch = partial(note_extremes, seen)
                lengths.append(play_at_random(table, random.Random(seed), (0, 0.5, 0.95)[seed % 3], watch))
                met.update(seen)
                table.close()
        print(
            f"{game}: {len(lengths)} games ended, with no phrase refused; "
            f"median {statistics.median(lengths):.0f} phrases, longest {max(lengths)}; met: {dict(met)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
