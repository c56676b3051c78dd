"""What a move and a restart cost, after one evening's moves and after ten times as many."""

import random
import statistics
import subprocess
import sys
import time

from benchmarks.folders import fresh_data_folder
from companion.session.inputs import Typed
from tests.seated import Seated


def evening(game):
    """The phrases of one random game, up to just before its end."""
    with fresh_data_folder():
        table, chooser, phrases = Seated(game), random.Random(0), []
        table.type("where are we")
        while table.state["phase"] != "over":
            phrases.append(table.game.phrases.phrase_for(_choice(table, chooser)))
            table.type(phrases[-1])
        table.close()
    return phrases


def _choice(table, chooser):
    """Every step is played: nothing that would skip ahead is chosen."""
    question, game = table.snapshot.question, table.game
    if question:
        return question.answers[0].said
    return game.pack.game.default_move(game.play.state) or chooser.choice(game.legal())


def measure(game, phrases, evenings):
    """Play the evening over and over in one save, undoing it in between."""
    with fresh_data_folder() as folder:
        table, seconds = Seated(game), []
        table.type("where are we")
        for round_ in range(evenings):
            while round_ and table.state["moves"]:
                table.type("undo")
            seconds = []
            for phrase in phrases[:-3]:
                before, began = table.game.play.revision, time.perf_counter()
                assert table.table.give(Typed(phrase)).accepted, phrase
                if table.game.play.revision > before:
                    seconds.append(time.perf_counter() - began)
        entries = table.game.play.revision
        table.close()
        restarts = [_restart(game) for _ in range(5)]
        size = sum(path.stat().st_size for path in folder.glob("saves/*.sqlite"))
    slowest = statistics.quantiles(seconds, n=20)[-1]
    print(
        f"| {game} | {entries} | {statistics.median(seconds) * 1000:.1f} ms | {slowest * 1000:.1f} ms"
        f" | {statistics.median(restarts):.2f} s | {size // 1000} kB |"
    )


def _restart(game):
    began = time.perf_counter()
    command = [sys.executable, "-m", "companion", "play", game, "--script", "-"]
    subprocess.run(command, input=b"", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def main():
    print("| Game | Journal entries | Move, median | 95th percentile | Resuming | Save |")
    print("|---|---|---|---|---|---|")
    for game in ("cold-soldier", "dulce"):
        phrases = evening(game)
        for evenings in (1, 10):
            measure(game, phrases, evenings)


if __name__ == "__main__":
    main()
