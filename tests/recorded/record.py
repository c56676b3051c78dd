"""Records seeded games from a release: `python -m tests.recorded.record PATH_OF_ITS_COMPANION`.

Only what later releases keep is recorded: the JSON lines less their wording, the moves and the cards.
"""

import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).parent
GAMES = [(pack, seed) for pack in ("cold-soldier", "dulce", "night-ferry") for seed in (1, 2)]
ASIDES = [
    ["undo"],
    ["undo", "undo", "redo"],
    ["wait 20s"],
    ["wait 13m", "how much time is left"],
    ["set a timer for ninety seconds", "wait 1m", "add two minutes"],
    ["set a tea timer for 5 minutes", "pause the tea timer", "wait 10m", "resume the tea timer"],
    ["set a timer for 12 minutes with a warning at 10 minutes", "wait 11m", "cancel the timer"],
    ["read the poem", "say that again"],
    ["read the meditation", "begin"],
    ["meditate for ten minutes", "wait 6m", "pause", "go on", "bring us back"],
    ["where are we", "what can I say"],
    ["stop the game", "undo", "wait 5m", "resume the game"],
    ["could we stop the game please", "drop this scene"],
    ["stop the game", "end the evening", "redo", "resume the game"],
]
ASIDE_CHANCE = 0.3


def without_wording(events):
    kept = (event for event in events if event["event"] != "said")
    return [{name: value for name, value in event.items() if name != "reason"} for event in kept]


def journal(data_folder):
    """Each entry's kind, its command, and the cards that its events name."""
    (path,) = Path(data_folder).glob("saves/1-*.sqlite")
    with closing(sqlite3.connect(path)) as db:
        rows = db.execute("SELECT kind, command, events FROM entries ORDER BY number").fetchall()
    return [
        [kind, json.loads(command), re.findall(r'"((?:10|[2-9JQKA])[SHDC]|joker)"', events)]
        for kind, command, events in rows
    ]


def play(program, pack, seed, folder):
    """Yields each typed line with its events, choosing at random from what is legal."""
    chance, asides, waiting = random.Random(seed), [], []
    # With an empty cache, so that it makes no difference which poems have been downloaded.
    environment = os.environ | {"COMPANION_DATA_DIR": folder, "COMPANION_CACHE_DIR": f"{folder}/cache"}
    command = [program, "play", pack, "--seed", str(seed), "--script", "-", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, text=True, bufsize=1, **pipes) as process:
        typed, events, last_move = "", [], ""
        for text in process.stdout:
            events.append(event := json.loads(text))
            if event["event"] != "state":
                continue
            yield typed, events
            if not waiting and not event["legal"]:
                return
            if not waiting and last_move and chance.random() < ASIDE_CHANCE:
                asides = asides or chance.sample(ASIDES, len(ASIDES))
                waiting, last_move = list(asides.pop()), ""
            if waiting:
                typed = waiting.pop(0)
            else:
                unhurried = [each for each in event["legal"] if not each.startswith(("next set", "call"))]
                hurry = not unhurried or chance.random() < 0.1
                typed = last_move = chance.choice(event["legal"] if hurry else unhurried)
            events = []
            print(typed, file=process.stdin)


def main():
    for pack, seed in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            lines = [
                [typed, without_wording(events)] for typed, events in play(sys.argv[1], pack, seed, folder)
            ]
            rows = (json.dumps(each, separators=(",", ":")) for each in (*lines, journal(folder)))
            (HERE / f"{pack}-{seed}.jsonl").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
