"""How long each feature takes by each interface, in a small campaign and a large one.

In a script, the time runs from a line to its `state`. On the command line it is that of the whole process.
On the page, it runs from sending the words until Chromium, at phone width, has drawn their result.
"""

import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.folders import fresh_data_folder
from companion.engine.command import Command
from companion.runtime.remote import Remote
from companion.session.inputs import Given
from tests.screen.phones import CHROMIUM, PHONE
from tests.screen.served import Served
from tests.screen.visitors import Watcher

REPEATS = 5
SIZES = {"small": (4, 3, 0), "large": (40, 300, 1700)}  # monsters, notes and other moves
FEATURES = (
    *("roll 2d6+1", "flip a coin", "next player", "goblin 2 takes 3", "the goblins lose 1 hit points"),
    *("goblin 3 is prone", "tick the alarm", "note that the bridge is out", "read the notes"),
    *("what happened last time", "how is everyone", "set a timer for ten minutes", "where are we"),
    *("could you knock two off the second goblin", "undo", "list the saved games", "what can I say"),
)
SUBCOMMANDS = ("status", "notes --all", "saves", "saves export 1", "read", "books", "phone")
COMPANION = Path(sys.executable).with_name("companion")
NOTE_WHEN_DRAWN = """() =>
    new MutationObserver(() => requestAnimationFrame(() => window.drawn ??= Date.now()))
    .observe(document.querySelector("#room"), { subtree: true, childList: true, characterData: true })"""


def campaign(monsters: int, notes: int, moves: int) -> Served:
    served = Served("any-game")
    served.say("the players are Ann and Bob", "start a 24 part clock called alarm")
    commands = [Command("add_creatures", {"name": "goblins", "count": monsters, "value": 9000})]
    commands += [Command("add_note", {"text": f"The miller owes {number} sacks."}) for number in range(notes)]
    commands += [Command("lose", {"owner": "goblin 1", "amount": 1})] * moves
    for command in commands:
        assert served.loop.ask(Given(command)).result(60).accepted
    served.say("roll initiative")
    return served


def by_command_line(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([COMPANION, *arguments], capture_output=True, check=True)
    return time.perf_counter() - began


@contextmanager
def script() -> Iterator[Callable[[str], float]]:
    def answered() -> None:
        while (event := json.loads(player.stdout.readline())["event"]) != "state":
            assert event != "refused"

    def timed(words: str) -> float:
        began = time.perf_counter()
        print(words, file=player.stdin, flush=True)
        answered()
        return time.perf_counter() - began

    command = [COMPANION, "play", "any-game", "--script", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as player:
        answered()
        yield timed
        player.communicate()


@contextmanager
def phone(served: Served) -> Iterator[Callable[[str], float]]:
    def timed(words: str) -> float:
        time.sleep(0.15)  # for the last change to be drawn
        watcher.catch_up()
        page.evaluate("window.drawn = null")
        began = time.time()
        watcher.tap("Type a command", words=words)
        answered = time.time()
        time.sleep(0.15)
        return max(answered, (page.evaluate("window.drawn") or 0) / 1000) - began

    with sync_playwright() as playwright, closing(Watcher(served, True)) as watcher:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(viewport=PHONE)
        page.context.add_cookies([{"name": "companion", "value": watcher.token, "url": served.url}])
        page.goto(served.url)
        page.wait_for_selector("#gm-tab button")
        page.evaluate(NOTE_WHEN_DRAWN)
        yield timed


def main() -> None:
    medians: dict[str, dict[str, str]] = defaultdict(dict)

    def measure(column: str, timed: Callable[[str], float], rows: tuple[str, ...] = FEATURES) -> None:
        for row in rows:
            medians[row][column] = f"{1000 * statistics.median(timed(row) for _ in range(REPEATS)):.0f}"

    for name, size in SIZES.items():
        with fresh_data_folder():
            with closing(campaign(*size)) as served:
                served.loop.adapters.append(Remote(served.loop, dict))
                with phone(served) as timed:
                    measure(f"{name}, page", timed)
                served.say("cancel all timers")  # only so many can run at once
                measure(f"{name}, command line", partial(by_command_line, "say"))
                served.say("cancel all timers")
            measure(f"{name}, command line", lambda row: by_command_line(*row.split()), SUBCOMMANDS)
            with script() as timed:
                measure(f"{name}, script", timed)
    columns = medians[FEATURES[0]]
    print("| Median, ms |", *(f"{each} |" for each in columns), f"\n{'|---' * (len(columns) + 1)}|")
    for row, times in medians.items():
        print(f"| {row} |", *(f"{times.get(each, '')} |" for each in columns))


if __name__ == "__main__":
    main()
