"""Using the page in a browser, as a thumb does."""

import os
import re
import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")  # the first is far lighter
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
IN_FIREFOX = os.environ.get("TEST_BROWSER") == "firefox"
PHONE, TABLET = {"width": 360, "height": 740}, {"width": 1024, "height": 768}
expect.set_options(timeout=30_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def tap(page, name):
    """Just after a change, the page takes a tap on a move for a slip of the finger."""
    target = button(page, name)
    if target.get_attribute("data-do") == "take":
        expect(page.locator("body.settling")).to_have_count(0)
    target.click()


def sit(page, name):
    tap(page, "Take your seat")
    tap(page, re.compile(f"^{name}"))
    tap(page, "Yes")


def step(page):
    return page.locator("#step h1")


def soldier(serve):
    served = serve("cold-soldier")
    served.say("draw")
    return served


def war_scene(serve, **options):
    served = serve("dulce", **options)
    served.say("next set", "yes", "start the scene")
    return served


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


class Inspector:
    """Runs axe on each view that it is shown."""

    def __init__(self):
        self._axe, self.found = Axe(), []

    def look(self, page, name):
        report = self._axe.run(page, options={"resultTypes": ["violations"], "preload": False}).response
        self.found.extend((name, each["id"], each["nodes"][0]["html"]) for each in report["violations"])
        assert fits_the_screen(page), name


def in_reach(target):
    """Whether it is wholly on the screen, with nothing over its middle."""
    expect(target).to_be_visible()
    return target.evaluate(
        """(element) => {
            const { top, bottom, left, right } = element.getBoundingClientRect();
            const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            return top >= 0 && bottom <= innerHeight && element.contains(hit);
        }"""
    )
