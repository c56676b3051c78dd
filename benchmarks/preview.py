"""How soon a tap in the preview of a 10,000-word script is drawn, beside a move in a game.

python -m benchmarks.preview [--pictures FOLDER]

Both are timed in Chromium at phone width, from the click to the frame after the page has changed.
"""

import argparse
import statistics
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.folders import fresh_data_folder
from tests.screen.phones import CHROMIUM, PHONE, tap
from tests.screen.served import Served

TAPS = 20
PARAGRAPH = "Feel the weight of your hands. Let each sound come and go, and rest here. [pause 20s]\n\n"
SCRIPT = "# A Long Rest\n\nNote to self: Sam has asthma.\n\n" + PARAGRAPH * 667 + "Let sleep come."
TIMED_CLICK = """(target) => new Promise((done) => {
    const drawn = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    const watched = document.querySelector(target.closest("#sheet") ? "#sheet" : "#room");
    new MutationObserver(drawn).observe(watched, { subtree: true, childList: true, characterData: true });
    if (document.body.matches(".settling")) return done(null); // the page would ignore the click
    const start = performance.now();
    target.click();
})"""


def report(page: Page, what: str, selector: str) -> None:
    times: list[float] = []
    while len(times) < TAPS:
        page.wait_for_selector("body:not(.settling)")
        times += filter(None, [page.locator(selector).first.evaluate(TIMED_CLICK)])
    print(f"{what}: {statistics.median(times):.0f} ms (median of {TAPS}), {max(times):.0f} ms at worst")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path)
    pictures = parser.parse_args().pictures
    with fresh_data_folder(), closing(Served("cold-soldier")) as served, sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=CHROMIUM).new_context(viewport=PHONE)
        context.add_cookies([{"name": "companion", "value": served.token(gm=True), "url": served.url}])
        page = context.new_page()
        page.goto(served.url)
        served.say("draw")
        report(page, "Undo and redo in a game", "button:text-matches('^(Undo|Redo)'):visible >> nth=-1")
        tap(page, "Meditate")
        start = time.monotonic()
        file = {"name": "rest.md", "mimeType": "text/plain", "buffer": SCRIPT.encode()}
        page.locator("input[name=script-file]").set_input_files(file)  # type: ignore[arg-type]
        page.wait_for_selector(".script .line")
        print(f"From the upload to the preview: {time.monotonic() - start:.1f} s")
        if pictures:
            page.screenshot(path=pictures / "preview.png")
        report(page, "A line spoken or not", ".script .line")
        report(page, "A silence made longer", ".script [aria-label=Longer]")


if __name__ == "__main__":
    main()
