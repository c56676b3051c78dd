"""Takes the pictures of the page that are in docs/. With a folder, it keeps each screen there too."""

import argparse
import io
import re
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from benchmarks.folders import fresh_data_folder
from companion.books import adding
from companion.packs.template import write_example
from tests.books.conftest import RULES
from tests.screen.phones import CHROMIUM, PHONE, TABLET, sit, step, tap
from tests.screen.served import Served

DOCS = Path(__file__).parent.parent / "docs"
GAP = 24


class Camera:
    def __init__(self, browser, folder):
        self._browser, self._folder, self._shots = browser, folder, {}

    @contextmanager
    def table(self, game, *phrases):
        with closing(Served(game)) as self._served:
            self._served.say(*phrases)
            yield self._served
            self._served.access.reset()
            for context in self._browser.contexts:
                context.close()

    def page(self, gm=False, size=PHONE):
        context = self._browser.new_context(viewport=size, reduced_motion="reduce")
        context.add_cookies([{"name": "companion", "value": self._served.token(gm), "url": self._served.url}])
        page = context.new_page()
        page.goto(self._served.url)
        expect(step(page)).to_be_visible()
        return page

    def shoot(self, name, page):
        expect(page.locator("body.settling")).to_have_count(0)
        self._shots[name] = Image.open(io.BytesIO(page.screenshot(style="#toast { display: none }")))
        if self._folder:
            self._shots[name].save(self._folder / f"{name}.png")

    def mount(self, file, *names):
        shots = [self._shots[name] for name in names]
        width = sum(each.width + GAP for each in shots) - GAP
        sheet, left = Image.new("RGB", (width, max(each.height for each in shots)), "#39352c"), 0
        for each in shots:
            sheet.paste(each, (left, 0))
            left += each.width + GAP
        sheet.quantize(128, Image.Quantize.FASTOCTREE).save(DOCS / file, optimize=True)


def games(camera):
    with fresh_data_folder(on_disk=False):
        with camera.table("dulce", "next set", "yes", "start the scene", "fact played by Tom"):
            camera.shoot("dulce-table", camera.page(size=TABLET))
            camera.shoot("dulce-gm", gm := camera.page(gm=True))
            gm.set_viewport_size(TABLET)
            camera.shoot("dulce-gm-tablet", gm)
        with camera.table("cold-soldier", "draw", "draw") as served:
            camera.shoot("soldier-table", camera.page())
            camera.shoot("soldier-gm", gm := camera.page(gm=True))
            served.say("end the turn", "start a new game", "yes", "use real cards", "the king of spades")
            tap(gm, "Q")
            camera.shoot("soldier-cards", gm)
    camera.mount("page.png", "dulce-table", "dulce-gm")
    camera.mount("page-phones.png", "soldier-table", "soldier-gm", "soldier-cards")


def any_game(camera):
    fight = (
        "start a session",
        "the players are Ann and Ben and Cara",
        "roll initiative for Ann and Ben and Cara and the ogre",
        "start a 6 part clock called alarm",
        "tick the alarm by 2",
        "Ann has 12 hit points",
        "note that the innkeeper is called Orla",
        "roll 4d6kh3",
    )
    with fresh_data_folder(on_disk=False), tempfile.TemporaryDirectory() as folder:
        write_example(pack := Path(folder, "lighthouse"), "hidden-role")
        with camera.table(pack, "the players are Ann and Ben and Cara and Dev and Eve", "next step"):
            sit(ann := camera.page(), "Ann")
            tap(ann, re.compile("^Something for you"))
            camera.shoot("role", ann)
            camera.shoot("role-gm", camera.page(gm=True))
        (book := Path(folder, "rules.md")).write_text(RULES)
        adding.add(book, lambda *step: None)
        with camera.table(None, *fight) as served:
            camera.shoot("session-table", camera.page(size=TABLET))
            camera.shoot("session-gm", gm := camera.page(gm=True))
            sit(ann := camera.page(), "Ann")
            ann.get_by_text("Your dice").click()
            camera.shoot("session-seat", ann)
            served.say("look up falling off a wall")
            expect(gm.locator(".quote").first).to_be_visible(timeout=120_000)
            camera.shoot("look-up", gm)
            gm.get_by_text("Players and seats").click()
            camera.shoot("players", gm)
            for opener in ("Seat of Ann", "Edit Ann", re.compile("^Alarm 2")):
                tap(gm, opener)
                camera.shoot(f"sheet-{gm.locator('#sheet-title').inner_text()}", gm)
                tap(gm, "Close")
            for tab in ("Notes", "Amend", "Set up"):
                tap(gm, tab)
                camera.shoot(f"tab-{tab}", gm)
    camera.mount("page-seats.png", "role", "session-gm", "look-up")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        camera = Camera(browser, parser.parse_args().folder)
        any_game(camera)
        games(camera)


if __name__ == "__main__":
    main()
