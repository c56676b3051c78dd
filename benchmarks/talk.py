"""How long the companion talks in a whole game.

A steady table plays through `companion play --script`, so `--program` can be any release. Words are counted
at the narrator's pace, and silences are left out. Another release's readings are in its own `--content`.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from benchmarks.folders import fresh_data_folder
from companion import paths
from companion.readings.delivery.steps import Speech, reading_steps
from companion.readings.library import Library

WORDS_A_MINUTE = 150
TURNS_OF_COLD_SOLDIER = 8


def dulce(state, chance):
    """Most facts are played, one heroic effort is made in some sets, and nothing is skipped."""
    legal = state["legal"]
    facts = [each for each in legal if each.startswith("fact played")]
    heroics = [each for each in legal if each.startswith("heroic")]
    if state["phase"] == "war_scene":
        if len(heroics) == 4 and chance.random() < 0.15:
            return chance.choice(heroics)
        return facts[0] if len(facts) > 1 or (facts and chance.random() < 0.7) else "cut the scene"
    for wanted in ("takes harm", "column", " is ", "cut the scene", "start the scene", "confirms", "plays"):
        if fitting := [each for each in legal if wanted in each and "no card" not in each]:
            return fitting[0] if wanted in ("column", "takes harm") else chance.choice(fitting)
    friends = [each for each in legal if "makes friends" in each]
    return chance.choice(friends) if friends else "next step" if "next step" in legal else legal[0]


def cold_soldier(state, chance):
    legal = state["legal"]
    if "call the endgame" in legal and state["turn"] > TURNS_OF_COLD_SOLDIER:
        return "call the endgame"
    for option, share in (("remember", 0.6), ("use the weapon", 0.3), ("resist", 0.5)):
        if option in legal and chance.random() < share:
            return option
    choices = [each for each in legal if each not in ("draw", "deal the obstacle")]
    if state["phase"] == "setup" and choices:
        return choices[0]
    return next((each for each in ("draw", "end the turn") if each in legal), legal[0])


def night_ferry(state, chance):
    legal = state["legal"]
    own = [each for each in legal if each not in ("cut the scene", "next step", "start the scene")]
    if state["phase"] == "scene":
        return chance.choice(own) if own and chance.random() < 0.5 else "cut the scene"
    return "start the scene" if "start the scene" in legal else "next step"


TABLES = {"dulce": dulce, "cold-soldier": cold_soldier, "night-ferry": night_ferry}


@contextmanager
def script_game(program, game, seed):
    command = [*program, "play", game, "--new", "--seed", str(seed), "--script", "-", "--json"]
    with (
        fresh_data_folder(on_disk=False),
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            cwd="/",
        ) as play,
    ):
        yield play


def transcript(program, game, seed):
    """Each phrase given, with all that is said in answer. The first is the greeting's."""
    chance, phrase, said = random.Random(seed), "", []
    with script_game(program, game, seed) as play:
        for event in map(json.loads, play.stdout):
            if event["event"] == "said":
                said.append(event["text"])
            elif event["event"] == "refused":
                raise SystemExit(f"'{phrase}' was refused: {event['reason']}")
            elif event["event"] == "state":
                yield phrase, said
                if event["phase"] == "over":
                    return
                asked = event["legal"] == ["yes", "no"]
                phrase, said = "no" if asked else TABLES[game](event, chance), []
                print(phrase, file=play.stdin, flush=True)


def sentences_read(folder):
    readings = Library([folder]).all()
    return {step.opens for each in readings for step in reading_steps(each) if isinstance(step, Speech)}


def minutes(texts):
    return sum(len(text.split()) for text in texts) / WORDS_A_MINUTE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--program", help="another release's `companion`")
    parser.add_argument("--content", type=Path, default=paths.shipped("content"))
    parser.add_argument("--transcript", action="store_true")
    arguments = parser.parse_args()
    program = [os.fspath(arguments.program)] if arguments.program else [sys.executable, "-m", "companion"]
    read = sentences_read(arguments.content / arguments.game)
    for seed in arguments.seeds:
        exchanges = list(transcript(program, arguments.game, seed))
        for phrase, said in exchanges if arguments.transcript else ():
            print(f"> {phrase}\n    {' '.join(text for text in said if text not in read)}")
        everything = [text for _, said in exchanges for text in said]
        replies = [text for text in everything if text not in read]
        print(f"seed {seed}, {len(exchanges) - 1} commands:", end=" ")
        print(f"replies {minutes(replies):.1f} min, with readings {minutes(everything):.1f} min", flush=True)


if __name__ == "__main__":
    main()
