"""How soon ten open pages, one of them stalled, see a move, and whether they delay its reply.

python -m benchmarks.page [--moves N]

A real `companion play` runs Dulce et Decorum in its fourth set, with live audio on a private PulseAudio
server. One move is typed, undone and typed again, in turn with the pages open and closed.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path

from playwright.sync_api import sync_playwright

from companion import control, paths
from companion.screen import notice
from companion.screen.access import Access
from tests.live.rig import Play
from tests.pulse import Room
from tests.screen.phones import CHROMIUM
from tests.screen.served import Served
from tests.screen.visitors import Door, Watcher

MOVE, LIMIT_MS = "start the scene", 100
NOTE_WHEN_DRAWN = """() => {
    const note = () => requestAnimationFrame(() => window.drawn ??= Date.now());
    const step = document.querySelector("#step");
    new MutationObserver(note).observe(step, { subtree: true, characterData: true })
}"""


class TimedLines(list):
    def append(self, line):
        super().append({**line, "arrived": time.monotonic()})


def play_to_the_fourth_set():
    chance = random.Random(1)
    with closing(Served("dulce")) as served:
        while (state := served.state).get("set") != 4 or MOVE not in state["legal"]:
            unhurried = [each for each in state["legal"] if each not in ("next set", "no")]
            served.say(chance.choice(unhurried or state["legal"]))
        return state["moves"]


@contextmanager
def open_pages(kind, door, browser):
    """Nine pages that keep up, one of them the GM's. A socket reads as a page does, and draws nothing."""
    with ExitStack() as stack:
        page, views = None, {"none": [], "sockets": [True] + [False] * 8, "chromium": [False] * 8}[kind]
        if kind == "chromium":
            context = stack.enter_context(browser.new_context(viewport={"width": 360, "height": 740}))
            context.add_cookies([{"name": "companion", "value": door.token(gm=True), "url": door.url}])
            page = context.new_page()
            page.goto(door.url)
            page.wait_for_selector("#gm-tab button")
            page.evaluate(NOTE_WHEN_DRAWN)
        yield page, [stack.enter_context(closing(Watcher(door, gm))) for gm in views]


def make_the_move(play, page=None, watchers=()):
    """Milliseconds from the typed line until each thing has happened."""
    if page:
        page.evaluate("window.drawn = null")
    first, typed, typed_by_the_wall = len(play.lines), time.monotonic(), time.time()
    play.type(MOVE)
    time.sleep(0.25)

    def arrival(watcher):
        return next((at for at, parts in watcher.arrivals if at > typed and "table" in parts), None)

    play.until(lambda: play.events("said", first) and all(map(arrival, watchers)))
    times = {"reply": play.events("said", first)[0]["arrived"] - typed}
    if watchers:
        times["sent"] = max(map(arrival, watchers)) - typed
    if page:
        times["drawn"] = page.wait_for_function("() => window.drawn").json_value() / 1000 - typed_by_the_wall
    play.type("undo")
    play.type("be quiet")
    play.until(lambda: play.events("heard")[-1]["intent"] == "quiet")
    time.sleep(0.15)
    return {name: 1000 * seconds for name, seconds in times.items()}


def measure(play, browser, moves):
    door, results, gaps = Door(notice.read(), Access()), defaultdict(list), Counter()
    for _ in range(2):
        make_the_move(play)  # puts the reply in the speech cache
    for kind in ("none", "sockets", "none", "sockets", "chromium"):
        with open_pages(kind, door, browser) as (page, watchers):
            before = control.ask("health")["underflows"]
            for _ in range(moves // 2):
                # A new one each time, since the server soon drops a page that has stalled.
                with door.stalled_page() if watchers else nullcontext():
                    time.sleep(0.1)
                    results[kind].append(make_the_move(play, page, watchers))
            gaps[kind] += control.ask("health")["underflows"] - before
    return results, gaps


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=20, help="how many to time, with pages and without")
    moves = max(2, parser.parse_args().moves)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ |= {"COMPANION_DATA_DIR": str(folder), "COMPANION_PAGE_HOST": "127.0.0.1"}
        (folder / "settings.yaml").write_text("page:\n  port: 0\n")
        print(f"Dulce et Decorum after {play_to_the_fourth_set()} moves")
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=CHROMIUM)
        environment = {"HOME": str(folder), "COMPANION_CACHE_DIR": str(paths.cache_dir())}
        play = Play(stack.enter_context(Room()), folder, ["dulce"], wired=False, environment=environment)
        stack.callback(play.end)
        play.lines = TimedLines()
        play.until(lambda: play.events("state"))
        play.type("be quiet")
        results, gaps = measure(play, browser, moves)

    print(f"{'From the command until, in ms':<46}{'median':>8}{'worst':>8}")
    for label, kind, name in (
        ("the last of nine sockets has the move", "sockets", "sent"),
        ("the reply starts, with ten pages open", "sockets", "reply"),
        ("the reply starts, with no page open", "none", "reply"),
        ("Chromium, on this machine, draws the move", "chromium", "drawn"),
    ):
        times = [each[name] for each in results[kind]]
        print(f"{label:<46}{statistics.median(times):>8.0f}{max(times):>8.0f}")
    prompt = sum(each["sent"] <= LIMIT_MS for each in results["sockets"])
    print(f"Moves that all nine had within {LIMIT_MS} ms: {prompt} of {len(results['sockets'])}")
    print(f"Gaps in the speaker's stream: {gaps['sockets']} with ten pages, {gaps['none']} with none")


if __name__ == "__main__":
    main()
