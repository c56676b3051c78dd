import os

import pytest
from playwright.sync_api import sync_playwright

from tests.screen.phones import CHROMIUM, PHONE
from tests.screen.served import Served
from tests.screen.visitors import Watcher


@pytest.fixture
def serve(monkeypatch):
    """`serve("dulce")` puts that game on a table, with its page on a free loopback port."""
    monkeypatch.delenv("COMPANION_PAGE_HOST", raising=False)
    opened = []

    def serve(game, **options):
        opened.append(Served(game, **options))
        return opened[-1]

    yield serve
    for served in opened:
        served.close()


@pytest.fixture
def watch(serve):
    watchers = []

    def watch(served, **options):
        watchers.append(Watcher(served, **options))
        return watchers[-1]

    yield watch
    for watcher in watchers:
        watcher.close()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        reason = "Debian's chromium is not installed"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def phone(browser):
    """A device of its own. The test fails on a script error or a request to another host."""
    contexts, troubles = [], []

    def phone(url, token=None, size=PHONE, frames=None):
        contexts.append(context := browser.new_context(viewport=size, reduced_motion="reduce"))
        if token:
            context.add_cookies([{"name": "companion", "value": token, "url": url}])
        page = context.new_page()
        page.on("pageerror", troubles.append)
        page.on("dialog", troubles.append)
        page.on("console", lambda line: "Content Security" in line.text and troubles.append(line.text))
        page.on("request", lambda r: "http://127.0.0.1:" in r.url[:22] or troubles.append(r.url))
        if frames is not None:
            page.on("websocket", lambda link: link.on("framereceived", lambda frame: frames.append(frame)))
        page.goto(url)
        return page

    yield phone
    for context in contexts:
        context.close()
    assert not troubles


@pytest.fixture
def gm_phone(phone):
    return lambda served, **options: phone(served.url, served.token(gm=True), **options)
