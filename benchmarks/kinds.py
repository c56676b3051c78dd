"""Each kind of pack that `pack new --like` writes, played to its end from `--audio-in`.

A synthetic player in a silent room says each line once. This shows that the games run by voice; it says
little about hearing in a real room. The acts and the day are cut short after their first cues.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from companion.packs.template import write_example
from tests.player import commands, record
from tests.seated import Events

PLAYERS = "companion, the players are Tom, Alice, Peter, Susan and David"


def prompt_deck(seated):
    yield from (PLAYERS, "next step", "draw a card", "pass the card on", "draw a card", "strike out the card")
    while seated.state["step"] != "The last night":
        yield "draw a card"
    yield "next step"


def dice_and_clocks(seated):
    yield from (PLAYERS, "next step", "next step", "Tom takes two stress", "roll on the weather table")
    yield from ("roll for luck with three dice", "Peter takes the blame", "companion, undo")
    while seated.state["step"] != "Dawn":
        yield "Alice rolls action plus one"
    yield "next step"


LINES = {
    "class": ["next step", "wait 20m"],
    "timed-acts": [
        "next step",
        "next step",
        "wait 6m",
        "cut the scene",
        "cut the scene",
        "wait 11m",
        "next step",
    ],
    "hidden-role": [PLAYERS, "next step", "next step", "wait 30s", "cut the scene", "next step"],
    "prompt-deck": prompt_deck,
    "dice-and-clocks": dice_and_clocks,
}


def play(kind, folder, transcript):
    write_example(folder / kind, kind)
    typed = record(folder / "table.flac", folder / kind, LINES[kind], seed=1)
    arguments = ["play", folder / kind, "--seed", "1", "--audio-in", folder / "table.flac", "--json"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "companion", *arguments],
        env=os.environ | {"COMPANION_DATA_DIR": str(folder / "data")},
    )
    events = Events(map(json.loads, printed.splitlines()))
    for event in events if transcript else ():
        if words := event.get("text") or event.get("intent") or event.get("name"):
            print(f"{event['at']:7.1f} {event['event']:6} {words}")
    same, last = commands(events) == commands(typed), events.of("state")[-1]
    print(
        f"{kind}: {last['at'] / 60:.0f} minutes, {len(commands(events))} of {len(commands(typed))} commands, "
        f"{'the same' if same else 'NOT the same'} as typed; last phase: {last['phase']}",
        flush=True,
    )
    return same and last["phase"] == "over"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(LINES))
    parser.add_argument("--transcript", action="store_true")
    arguments, passed = parser.parse_args(), []
    for kind in arguments.kinds:
        with tempfile.TemporaryDirectory() as folder:
            passed.append(play(kind, Path(folder), arguments.transcript))
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
