"""The page in a real browser. Every test also fails on a script error or a request to another host."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from companion import paths
from companion.screen.address import qr_picture
from tests.live.rig import NEXT, Play
from tests.pulse import Room
from tests.screen.phones import IN_FIREFOX, TABLET, button, fits_the_screen, soldier, step, tap
from tests.texts import dulce_text
from tests.waiting import until

MARKUP = "<img src=x onerror=alert(1)><b>{name}</b> &amp;"
DRAW = "Draw the Soldier's card"
COUNTING = """window.tried = { sockets: 0, polls: 0 };
    window.WebSocket = class extends WebSocket { constructor(url) { super(url); tried.sockets++; } };
    const uncounted = fetch;
    window.fetch = (...request) => (tried.polls++, uncounted(...request));"""
# After `fade()`, the socket that is open carries nothing, as on Wi-Fi that has faded.
FADING_SOCKET = """window.WebSocket = class extends WebSocket {
    set onmessage(take) {
        super.onmessage = take && ((message) => {
            window.fade = () => void (super.onmessage = null);
            take(message);
        });
    }
};"""


def test_pairing_by_the_spoken_code_and_then_the_button(serve, phone):
    served = soldier(serve)
    page = phone(served.url)
    page.get_by_label("Code", exact=True).fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#door").get_by_role("alert")).to_contain_text("not right")
    page.get_by_label("Code", exact=True).fill(served.screen.invitation()[1])
    page.keyboard.press("Enter")
    expect(step(page)).to_contain_text("Turn 1")
    expect(page.get_by_role("navigation")).to_be_hidden()

    tap(page, "I am the game master")
    tap(page, "Use the companion’s button")
    expect(page.get_by_text("Press Talk or Next")).to_be_visible()
    assert served.screen.button_pressed()
    expect(button(page, DRAW)).to_be_visible()
    assert page.evaluate("document.cookie") == ""


def test_pairing_by_the_link_and_then_the_gms_code_and_signing_the_others_out(serve, phone):
    served = soldier(serve)
    gm, player = phone(served.link), phone(served.link)
    expect(step(player)).to_contain_text("Turn 1")
    assert player.url == f"{served.url}/"
    tap(gm, "I am the game master")
    gm.get_by_label("Or the game master’s code").fill(served.screen.invitation()[1])
    tap(gm, "Open")
    expect(gm.get_by_role("dialog")).to_contain_text("That is not the game master’s code.")
    gm.get_by_label("Or the game master’s code").fill(served.screen.access.gm_code)
    tap(gm, "Open")
    tap(gm, "Set up")
    tap(gm, "Sign everyone else out")
    tap(gm, "Yes")
    expect(player.get_by_role("heading", name="Join the table")).to_be_visible()
    assert "Turn 1" not in player.content()
    expect(gm.get_by_role("link")).to_have_text(served.link)
    drawn = "async (src) => { const i = new Image(); i.src = src; await i.decode(); return i.width > 0 }"
    assert gm.evaluate(drawn, qr_picture(served.link))


def test_a_turn_by_tapping_a_spoken_move_and_undo_from_the_history(serve, phone):
    served = soldier(serve)
    gm, tablet = phone(served.url, served.token(gm=True)), phone(served.link, size=TABLET)
    tap(gm, DRAW)
    until(lambda: served.state["moves"] == 2 and "end the turn" in served.said)
    drawn = re.findall(r"(\w+ of (?:spades|hearts|diamonds|clubs))", served.said)[-1]
    expect(tablet.get_by_role("img", name=drawn)).to_be_visible()
    tap(gm, "End the turn")
    expect(step(tablet)).to_contain_text("Turn 2")

    served.say("deal the obstacle")
    expect(tablet.locator("#caption > *")).to_have_text(["deal the obstacle", re.compile("^The obstacle")])
    expect(tablet.get_by_role("img", name="marked")).to_be_visible()

    tap(gm, "Amend")
    tap(gm, "Undo from move 2")
    expect(gm.get_by_role("dialog")).to_contain_text("and the 2 moves after it?")
    tap(gm, "Yes")
    expect(step(tablet)).to_contain_text("Turn 1")
    expect(gm.locator(".list li")).to_have_count(1)
    assert served.state["moves"] == 1


def test_a_double_tap_makes_one_move_even_if_the_next_button_has_arrived(serve, phone):
    served = serve("cold-soldier")
    served.say("draw", "draw", "end the turn")
    gm = phone(served.url, served.token(gm=True))
    expect(gm.locator("body:not(.settling) #main button")).to_be_visible()
    gm.evaluate(
        """() => new Promise((done) => {
            const tap = () => document.querySelector("#main button").click();
            const redrawn = new MutationObserver(() => { redrawn.disconnect(); tap(); done(); });
            redrawn.observe(document.querySelector("#step"), { subtree: true, characterData: true });
            tap();
            tap();
        })"""
    )
    expect(gm.locator("body:not(.settling) #main button")).to_be_visible()
    assert served.state["moves"] == 4


def test_anyone_can_stop_by_keyboard_and_only_the_gm_resumes(serve, phone):
    served = soldier(serve)
    served.say("set a timer for 5 minutes")
    player, gm = phone(served.link), phone(served.url, served.token(gm=True))
    timer = player.get_by_role("timer")
    expect(timer).to_contain_text(re.compile(r"4:\d\d"))
    player.bring_to_front()
    for _ in range(2):
        player.keyboard.press("Tab")
    expect(button(player, "Stop the game")).to_be_focused()
    player.keyboard.press("Enter")
    expect(player.get_by_role("alert")).to_contain_text("The game is stopped.")
    expect(timer).to_contain_text("paused")
    expect(button(player, "Resume the game")).to_have_count(0)
    expect(button(gm, DRAW)).to_have_count(0)
    tap(gm, "Resume the game")
    expect(timer).not_to_contain_text("paused")
    served.skipped += 310
    expect(timer).to_contain_text(re.compile(r"\+\d:\d\d.*time is up"))


@pytest.mark.skipif(IN_FIREFOX, reason="its imitation of being offline leaves a socket open")
def test_a_page_catches_up_after_losing_wifi(serve, phone):
    served = soldier(serve)
    page = phone(served.link)
    expect(step(page)).to_contain_text("Turn 1")
    page.context.set_offline(True)
    expect(page.get_by_text("Out of touch")).to_be_visible()
    tap(page, "Stop the game")
    expect(page.get_by_text("cannot be reached. Say “stop the game”")).to_be_visible()
    served.say("draw", "end the turn")
    page.context.set_offline(False)
    expect(step(page)).to_contain_text("Turn 2")


def test_a_page_catches_up_after_a_restart_and_meanwhile_tries_no_socket_for_firefox_to_punish(serve, phone):
    served = soldier(serve)
    page, port = phone(served.link, script=COUNTING), served.screen.address.port
    expect(step(page)).to_contain_text("Turn 1")
    served.close()
    expect(page.get_by_text("Out of touch")).to_be_visible()
    before = page.evaluate("tried")
    page.wait_for_function(f"() => tried.polls > {before['polls'] + 1}")
    assert page.evaluate("tried.sockets") == before["sockets"]
    serve("cold-soldier", port=port).say("draw", "end the turn")
    expect(step(page)).to_contain_text("Turn 2")
    expect(page.get_by_text("Out of touch")).to_be_hidden()


def test_a_page_notices_a_link_that_has_gone_silent(serve, phone):
    served = soldier(serve)
    page = phone(served.url, served.token(), script=FADING_SOCKET)
    page.clock.install()
    page.reload()
    expect(step(page)).to_contain_text("Turn 1")
    page.wait_for_function("() => window.fade")
    page.evaluate("fade()")
    served.say("draw", "end the turn")
    page.clock.run_for(11_000)
    expect(step(page)).to_contain_text("Turn 2")


@pytest.mark.parametrize("fault", ["", "throw new Error()"], ids=["hangs", "is refused"])
def test_where_no_websocket_connects_a_page_joins_updates_and_stops(serve, phone, fault):
    served = soldier(serve)
    page = phone(
        served.url, script=f"window.WebSocket = class {{ constructor() {{ {fault} }} close() {{}} }};"
    )
    page.get_by_label("Code", exact=True).fill(served.access.gm_code)
    page.keyboard.press("Enter")
    tap(page, DRAW)
    expect(step(page)).to_contain_text("choice")
    tap(page, "Stop the game")
    expect(page.get_by_text("The game is stopped.")).to_be_visible()


def test_a_memory_stays_text_and_half_typed_words_outlive_an_update(serve, phone):
    served = soldier(serve)
    served.say("draw", "remember")
    gm, player = phone(served.url, served.token(gm=True)), phone(served.link)
    form, memory = gm.get_by_role("form", name="Type the memory"), MARKUP + " " + "w" * 200
    gm.bring_to_front()
    form.get_by_role("textbox").fill(memory)
    served.say("set a timer for 5 minutes")
    expect(gm.get_by_role("timer")).to_be_visible()
    expect(form.get_by_role("textbox")).to_be_focused()
    button(form, "Save").click()
    expect(player.locator("#board")).to_contain_text(memory)
    expect(player.locator("#room img, #room .rows b")).to_have_count(0)
    assert fits_the_screen(player)


def test_settings_a_pasted_poem_and_its_captions(serve, phone):
    served = serve(None, speech="lockstep")
    gm, tablet = phone(served.url, served.token(gm=True)), phone(served.link, size=TABLET)
    tap(gm, "Set up")
    gm.get_by_label("Volume").select_option(label="3 of 10")
    until(lambda: served.snapshot.settings.speaking.volume == 3)
    served.level = 0.1
    expect(gm.get_by_label("Microphone level")).to_have_attribute("value", "0.67")
    gm.get_by_text("Paste in a poem").click()
    tap(gm, "See it first")
    expect(gm.locator("#toast")).to_have_text(re.compile("no words|title|empty"))
    gm.get_by_label("Title", exact=True).fill("Rain")
    gm.get_by_role("textbox", name="The poem").fill("The rain is over.\nThe road is dry.\n\nWe walk on.")
    tap(gm, "See it first")
    tap(gm, "Keep it")
    expect(gm.locator("#toast")).to_contain_text("is saved")

    served.say("be quiet", "read rain")
    narrator = served.table.narrator
    for line in ("The rain is over.", "The road is dry.", "We walk on."):
        before = narrator.position
        while narrator.reading and narrator.position == before:
            narrator.pull(2048)
        expect(tablet.locator("#reading [aria-current]")).to_have_text(line)
    tap(tablet, "Stop the game")
    expect(tablet.get_by_role("alert")).to_contain_text("The game is stopped.")
    assert "We walk on." not in tablet.content()


def dulce_secrets():
    """Every sentence of the pack's private notes and private texts, and a few telling words."""
    folder = paths.shipped("content", "dulce")
    notes = yaml.safe_load((folder / "notes.yaml").read_text())
    texts = [*notes["officers"].values(), *(cue for cues in notes["steps"].values() for cue in cues)]
    texts += [dulce_text(name) for name in ("in-the-wire", "not-all-bad")]
    sentences = {each for text in texts for each in re.split(r'[.?!"\n]+ ?', text) if len(each) > 40}
    return sentences | {"urveball", "In the Wire", "Skip the next interlude", "to be reported missing"}


def test_the_table_view_receives_no_secret_through_a_whole_game_of_dulce(serve, phone, watch):
    served, received = serve("dulce"), []
    tablet, gm = phone(served.link, size=TABLET, frames=received), watch(served, gm=True)
    expect(step(tablet)).to_be_visible()
    private_moves = 0
    while (state := served.state)["phase"] != "over":
        gm.catch_up()
        if state["phase"] == "war_scene" and "Skip the next interlude" in gm.offers() and not private_moves:
            for private in ("Skip the next interlude", "Keep the next interlude"):
                assert "told" in gm.tap(private)
                private_moves += 1
        assert "refused" not in gm.tap(min(gm.wanted_now(), key=lambda label: "lust for life" in label))
    gm.catch_up()
    expect(step(tablet)).to_have_text(gm.parts["table"]["step"])

    loaded = tablet.evaluate(
        "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)"
    )
    files = [served.request(path, b"", method="GET")[1] for path in {"/", *loaded} - {"/updates", "/join"}]
    to_the_table, to_the_gm = "".join([*received, *files]), "".join(gm.received)
    secrets = dulce_secrets()
    assert private_moves == 2
    assert all(f"Set {number}" in to_the_table for number in range(1, 6))
    assert sum(secret in to_the_gm for secret in secrets) > 0.8 * len(secrets) > 50
    assert [secret for secret in secrets if secret in to_the_table] == []
    parts = {name for frame in received for name in json.loads(frame).get("parts", ())}
    assert parts == {"table", "timers", "texts", "caption", "seats", "seat"}


def test_a_name_stays_text_and_a_handout_shows_nothing_else(serve, phone):
    served = serve("dulce")
    served.say("next set", "yes")
    gm, player = phone(served.url, served.token(gm=True)), phone(served.link)
    tap(gm, "Amend")
    gm.get_by_text("Roster and names").click()
    form = gm.locator("form:visible", has=gm.get_by_role("textbox"))
    form.get_by_role("combobox").select_option(label="Charles")
    form.get_by_role("textbox").fill(name := "<b>Al</b> &lt; <img src=x>")
    button(form, "Save").click()
    expect(player.locator("#board .who").first).to_have_text(name)
    for page in (gm, player):
        expect(page.locator("#room img, .who b, .list b")).to_have_count(0)
        assert fits_the_screen(page)

    tap(gm, "Notes")
    tap(gm, "The whole evening’s notes")
    button(gm.get_by_role("dialog"), "Show to one player").first.click()
    handout = gm.get_by_role("dialog", name="In the Wire")
    expect(handout).to_contain_text("night patrol")
    expect(gm.get_by_text("Sergeant Jones:").locator("visible=true")).to_have_count(0)
    tap(gm, "Stop the game")
    expect(gm.get_by_role("dialog")).to_contain_text("hand this back")
    expect(gm.locator("#room")).to_be_hidden()
    assert served.state["stopped"]
    gm.get_by_label("I am the game master").check()
    tap(gm, "Lift the cover")
    expect(button(gm, "Resume the game")).to_be_visible()


def test_the_page_of_a_real_companion_play(phone, tmp_path, data_dir, companion):
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text("page:\n  port: 0\n")
    environment = {"HOME": str(tmp_path), "COMPANION_CACHE_DIR": str(paths.cache_dir())}
    with Room() as room:
        play = Play(room, tmp_path, ["cold-soldier", "--seed", "2"], wired=True, environment=environment)
        try:
            play.until(lambda: play.events("state"))
            page = phone(re.search(r"http://\S+", companion("phone").out)[0])
            tap(page, "I am the game master")
            tap(page, "Use the companion’s button")
            expect(page.get_by_text("Press Talk or Next")).to_be_visible()
            play.press(NEXT)
            tap(page, "Deal the obstacle")
            play.until(lambda: play.state["moves"] == 1 and play.hearing)
            play.type("be quiet")
            play.until(lambda: play.events("heard")[-1]["intent"] == "quiet")
            play.say("Companion, draw.", "draw")
            expect(page.get_by_role("img", name="five of hearts")).to_be_visible()
            tap(page, "Stop the game")
            play.until(lambda: play.state["stopped"])
        finally:
            assert play.end() == 0
    expect(page.get_by_text("Out of touch")).to_be_visible()
