"""How long each feature takes, typed and through the page, in a small campaign and a large one.

Through the page, the time runs from sending the words until Chromium, at phone width, has drawn their result.
"""

import statistics
import time
from contextlib import closing

from playwright.sync_api import Page, sync_playwright

from benchmarks.folders import fresh_data_folder
from companion.engine.command import Command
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


def typed(served: Served, words: str) -> float:
    began = time.perf_counter()
    served.say(words)
    return time.perf_counter() - began


def through_the_page(watcher: Watcher, page: Page, words: str) -> float:
    time.sleep(0.15)  # for the last change to be drawn
    watcher.catch_up()
    page.evaluate("window.drawn = null")
    began = time.time()
    watcher.tap("Type a command", words=words)
    answered = time.time()
    time.sleep(0.15)
    return max(answered, (page.evaluate("window.drawn") or 0) / 1000) - began


def main() -> None:
    times: dict[str, list[list[float]]] = {words: [] for words in FEATURES}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for size in SIZES.values():
            with fresh_data_folder(), closing(campaign(*size)) as served:
                for words in FEATURES:
                    times[words].append([typed(served, words) for _ in range(REPEATS)])
                with (
                    browser.new_context(viewport=PHONE) as context,
                    closing(Watcher(served, True)) as watcher,
                ):
                    context.add_cookies([{"name": "companion", "value": watcher.token, "url": served.url}])
                    (page := context.new_page()).goto(served.url)
                    page.wait_for_selector("#gm-tab button")
                    page.evaluate(NOTE_WHEN_DRAWN)
                    for words in FEATURES:
                        times[words].append([through_the_page(watcher, page, words) for _ in range(REPEATS)])
    print("| Median, ms | Small, typed | Small, page | Large, typed | Large, page |\n|---|---|---|---|---|")
    for words, columns in times.items():
        print(f"| {words} |", *(f"{1000 * statistics.median(each):.0f} |" for each in columns))


if __name__ == "__main__":
    main()
