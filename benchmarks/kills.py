"""SIGKILL `companion play` at random moments, and check that no announced move is lost."""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import Counter

from benchmarks.folders import fresh_data_folder

START_UP = 0.6  # some kills are to fall while the save is being opened or made
TOOLS = ("roll 2d6+1", "note that it is raining", "Ann loses 3 hit points")


def play_until_killed(game, chooser):
    """Returns the last state announced, the phrase given after it, and whether that had been `heard`."""
    command = [sys.executable, "-m", "companion", "play", game, "--script", "-", "--json"]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
    early = chooser.random() < 0.15
    killer = threading.Timer(chooser.uniform(0, START_UP if early else 0.08), process.kill)
    if early:
        killer.start()
    state = phrase = None
    announced = False
    for text in process.stdout:
        event = json.loads(text)
        assert "backup" not in event.get("text", ""), "a save was damaged"
        announced = announced or event["event"] == "heard"
        if event["event"] != "state":
            continue
        if state is None and not early:
            killer.start()
        state, phrase, announced = event, None, False
        if state["phase"] != "over":
            undo = state["moves"] > 1 and chooser.random() < 0.1
            phrase = "undo" if undo else chooser.choice(TOOLS if chooser.random() < 0.2 else state["legal"])
            try:
                process.stdin.write(phrase + "\n")
            except BrokenPipeError:
                continue
    assert process.wait() == -9, "it ended before it was killed"
    return state, phrase, announced


def saved_state():
    command = [sys.executable, "-m", "companion", "status", "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def only_asks(game, phrase, folder):
    """Whether the phrase makes no move on a copy of the save, so that none was lost with it."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        command = [sys.executable, "-m", "companion", "play", game, "--script", "-", "--json"]
        environment = os.environ | {"COMPANION_DATA_DIR": copy}
        output = subprocess.run(command, input=phrase, env=environment, capture_output=True, text=True).stdout
    return len({json.loads(text).get("moves") for text in output.splitlines()} - {None}) == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    chooser, outcomes = random.Random(0), Counter()
    for game in ("cold-soldier", "dulce"):
        with fresh_data_folder() as folder:
            saved = saved_state()
            for _ in range(kills // 2):
                state, phrase, announced = play_until_killed(game, chooser)
                before, saved = saved, saved_state()
                if state is None:
                    assert saved["moves"] == before["moves"] or before["phase"] == "over"
                    outcomes["while starting"] += 1
                    continue
                change = saved["moves"] - state["moves"]
                assert change in (0, -1 if phrase == "undo" else 1), (state, phrase, saved)
                if announced and not change:
                    assert only_asks(game, phrase, folder), (state, phrase, saved)
                outcomes["saved, and not yet announced in full" if change else "as last announced"] += 1
    print(f"{outcomes.total()} kills, no announced move lost, no save unreadable: {dict(outcomes)}")


if __name__ == "__main__":
    main()
