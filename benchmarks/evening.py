"""One whole evening of Dulce et Decorum from `--audio-in`.

A synthetic player in a silent room chooses at random from what is on offer, waits out each war scene, and
says a missed command again. That evening is recorded, then given to the command line. This shows that a whole
evening holds together; it says little about hearing in a real room.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile

from companion.demo.player import Player
from companion.demo.script import Utterance
from companion.listen.sound import RATE, silence
from companion.runtime.recording import recording_clock
from tests.player import commands
from tests.seated import Events, Seated

SCENE_SECONDS = 12 * 60


def evening(seated, seed, tries, misheard):
    """The sound at the microphone, made as play goes on."""
    choose, timed = random.Random(seed).choice, set()
    player = Player(seated.table, lambda: len(seated.events.of("heard")), tries.append)

    def say(phrase):
        matches, before = seated.game.phrases.match(phrase), len(commands(seated.events))
        words = f"companion, {phrase}" if all("addressed" in each.flags for each in matches) else phrase
        yield from player.microphone([Utterance(f"{words.capitalize()}.")])
        if commands(seated.events)[before] not in [
            (each.command.intent, each.command.slots) for each in matches
        ]:
            misheard.append(f"'{phrase}' as {commands(seated.events)[before]}")

    while (state := seated.state)["phase"] != "over":
        if state["phase"] == "war_scene" and state["set"] not in timed:
            timed.add(state["set"])
            for _ in range(3):
                if moves := [each for each in seated.state["legal"] if each.startswith(("fact", "heroic"))]:
                    yield from say(choose(moves))
            yield from (silence(1) for _ in range(SCENE_SECONDS))
        else:
            yield from say(choose(state["legal"]))


def taped(blocks, file):
    """Rounded as the file rounds, so that both plays hear the very same samples."""
    for block in blocks:
        stored = (block * 32768).clip(-32768, 32767).astype(np.int16)
        file.write(stored)
        yield stored.astype(np.float32) / 32768


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed, tries, misheard = parser.parse_args().seed, [], []
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder, "evening.flac")
        os.environ["COMPANION_DATA_DIR"] = f"{folder}/recorded"
        with (
            closing(Seated("dulce", seed, mode="lockstep")) as seated,
            soundfile.SoundFile(recording, "w", RATE, 1) as file,
        ):
            seated.loop.run(
                recording_clock(seated.table, taped(evening(seated, seed, tries, misheard), file))
            )
        meant, minutes = commands(seated.events), soundfile.info(recording).duration / 60
        print(f"{minutes:.0f} minutes, {len(meant)} commands, {len(tries) - len(meant)} repeats")
        print(f"{len(misheard)} misheard", *misheard, sep="; ", flush=True)

        os.environ["COMPANION_DATA_DIR"] = f"{folder}/played"
        play = ["play", "dulce", "--seed", str(seed), "--audio-in", recording, "--json"]
        printed = subprocess.check_output([sys.executable, "-m", "companion", *play])

    events = Events(map(json.loads, printed.splitlines()))
    same, phase = (
        commands(events) == meant and events.said == seated.events.said,
        events.of("state")[-1]["phase"],
    )
    print(f"from --audio-in: {'the same' if same else 'OTHER'} commands and replies; last phase: {phase}")
    return int(not same or phase != "over")


if __name__ == "__main__":
    sys.exit(main())
