import os

import pytest
from playwright.sync_api import sync_playwright

from tests.screen.phones import CHROMIUM, FIREFOX, IN_FIREFOX, PHONE
from tests.screen.served import Served
from tests.screen.visitors import Watcher

NOTE_UPDATES = """
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); this.addEventListener("message", ({ data }) => noteUpdate(data)); }
    };
    const plainFetch = fetch;
    window.fetch = async (...request) => {
        const response = await plainFetch(...request);
        response.clone().text().then(noteUpdate, () => {});
        return response;
    };
"""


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
    """Debian's Chromium, or with TEST_BROWSER=firefox its Firefox, which is driven by WebDriver BiDi."""
    if not (FIREFOX if IN_FIREFOX else CHROMIUM):
        reason = f"Debian's {'firefox-esr' if IN_FIREFOX else 'chromium'} is not installed"
        pytest.fail(reason) if os.environ.get("CI") or IN_FIREFOX else pytest.skip(reason)
    with sync_playwright() as playwright:
        if IN_FIREFOX:
            still = {"ui.prefersReducedMotion": 1}
            yield playwright.firefox.launch(
                channel="moz-firefox", executable_path=FIREFOX, firefox_user_prefs=still
            )
        else:
            yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def phone(browser):
    """A device of its own. The test fails on a script error or a request to another host.

    `frames` collects every update that it is sent, and `script` runs before the page's own.
    """
    contexts, troubles = [], []

    def phone(url, token=None, size=PHONE, frames=None, script=""):
        options = {} if IN_FIREFOX else {"reduced_motion": "reduce"}
        contexts.append(context := browser.new_context(viewport=size, **options))
        if frames is not None:
            context.expose_function("noteUpdate", lambda text: frames.append(text))
            script += NOTE_UPDATES
        if script:
            context.add_init_script(script)
        if token:
            context.add_cookies([{"name": "companion", "value": token, "url": url}])
        page = context.new_page()
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("dialog", lambda dialog: troubles.append(dialog))
        page.on("console", lambda line: "Content Security" in line.text and troubles.append(line.text))
        page.on("request", lambda r: "http://127.0.0.1:" in r.url[:22] or troubles.append(r.url))
        page.goto(url)
        return page

    yield phone
    for context in contexts:
        context.close()
    assert not troubles


@pytest.fixture
def gm_phone(phone):
    return lambda served, **options: phone(served.url, served.token(gm=True), **options)
