"""What must not go wrong on a phone, and what each moment offers. In real Chromium, 360 pixels wide."""

import re

import pytest
from playwright.sync_api import expect

from companion.readings.library import own_entries
from tests.screen.phones import (
    IN_FIREFOX,
    TABLET,
    Inspector,
    button,
    fits_the_screen,
    in_reach,
    soldier,
    step,
    tap,
    war_scene,
)
from tests.texts import add_text
from tests.waiting import until


def scroll_to_the_end(page):
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert page.evaluate("scrollY") > 0


def test_a_stop_is_shown_and_stop_is_in_reach_wherever_a_view_is_scrolled(serve, phone, gm_phone):
    served = war_scene(serve)
    player, gm = phone(served.link), gm_phone(served)
    tap(gm, re.compile("^Tom"))
    assert in_reach(button(gm, "Stop the game"))
    tap(gm, "Cancel")
    tap(gm, "Set up")
    for page in (player, gm):
        expect(step(page)).to_contain_text("war scene")
        scroll_to_the_end(page)
    served.say("stop the game")
    for page in (player, gm):
        assert in_reach(page.get_by_text("The game is stopped.")) and in_reach(button(page, "Stop the game"))
    for tab in ("Play", "Table", "Notes", "Amend"):
        tap(gm, tab)
        assert in_reach(gm.get_by_text("The game is stopped."))


def test_the_cover_outlasts_double_taps_escape_and_a_reload(serve, gm_phone):
    gm = gm_phone(war_scene(serve))
    tap(gm, "Show to one player")
    close = button(gm, "I have read it").bounding_box()
    gm.mouse.click(close["x"] + 100, close["y"] + 20, click_count=4)
    gm.keyboard.press("Escape")
    for _ in range(2):
        expect(gm.get_by_role("dialog")).to_contain_text("hand this back")
        assert "Bitter cold" not in gm.content()
        gm.reload()
    expect(button(gm, "Lift the cover")).to_be_disabled()
    gm.get_by_label("I am the game master").check()
    tap(gm, "Lift the cover")
    expect(gm.get_by_text("Bitter cold")).to_be_visible()


def test_a_paste_asks_before_it_replaces_and_texts_are_edited_and_removed(serve, gm_phone):
    add_text("Rain", "The rain is over.")
    add_text("The Letter", "---\nprivate: yes\n---\nYou did it.")
    served = serve(None)
    gm = gm_phone(served)

    def kept():
        return {
            each.reading.title: (each.private, each.reading.passages[0].lines[0]) for each in own_entries()
        }

    def paste(title, question, answer):
        gm.get_by_label("Title", exact=True).fill(title)
        gm.get_by_role("textbox", name="The poem").fill("New words.")
        tap(gm, "See it first")
        tap(gm, "Keep it")
        expect(gm.get_by_role("dialog")).to_contain_text(question)
        tap(gm, answer)

    tap(gm, "Set up")
    gm.get_by_text("Paste in a poem").click()
    paste("rain", "Replace the text “Rain”", "No")
    expect(button(gm, "New words.")).to_be_visible()
    tap(gm, "Cancel")
    tap(gm, "Yes")
    paste("The Letter", "It stays private", "Yes")
    expect(gm.locator("#toast")).to_contain_text("is saved")
    assert kept() == {"Rain": (False, "The rain is over."), "The Letter": (True, "New words.")}

    gm.get_by_text("Your texts").click()
    tap(gm, "Edit The Letter")
    tap(gm, "Change the words")
    expect(gm.get_by_role("textbox", name="The text")).to_have_value("New words.")
    gm.get_by_role("textbox", name="The text").fill("Newer words.")
    tap(gm, "See it")
    expect(gm.get_by_role("dialog")).to_contain_text("never read aloud")
    tap(gm, "Keep it")
    expect(gm.get_by_role("dialog")).to_be_hidden()
    tap(gm, "Remove Rain")
    tap(gm, "Yes")
    expect(button(gm, "Edit Rain")).to_have_count(0)
    assert kept() == {"The Letter": (True, "Newer words.")}
    assert "Letter" not in {each.title.removeprefix("The ") for each in served.game.texts.readings.values()}
    gm.get_by_text("Removed and replaced texts").click()
    tap(gm, "Bring back Rain")
    expect(button(gm, "Edit Rain")).to_be_visible()


def test_a_draft_outlives_the_game_moving_on_other_tabs_a_stop_and_closing_the_page(serve, gm_phone):
    served = soldier(serve)
    served.say("draw", "remember")
    gm = gm_phone(served)
    box = gm.get_by_role("form", name=re.compile("[Mm]emory")).get_by_role("textbox")
    box.fill("Her red")
    served.say("draw")
    expect(step(gm)).to_contain_text("choice")
    gm.keyboard.type(" coat")
    expect(box).to_have_value("Her red coat")
    tap(gm, "Notes")
    served.say("stop the game")
    tap(gm, "Play")
    expect(gm.get_by_text("Your words are kept")).to_be_visible()
    expect(box).to_have_count(0)
    served.say("resume the game")
    gm.evaluate("sessionStorage.clear()")  # as closing the page does
    gm.reload()
    expect(box).to_have_value("Her red coat")
    tap(gm, "Save")
    expect(box).to_have_count(0)
    assert served.game.play.state.sheet.memories[0].text == "Her red coat"


def test_a_choice_in_a_form_holds_while_the_list_changes_and_the_reply_names_it(serve, gm_phone):
    served = war_scene(serve)
    gm = gm_phone(served)
    tap(gm, "Amend")
    gm.get_by_text("Casualties", exact=True).click()
    form = gm.get_by_role("form", name="Take out of play")
    people = form.get_by_role("combobox")
    expect(people).to_have_value("")
    people.select_option(label="Isaac")
    served.say("take Benjamin out of play", "cut the scene")
    expect(step(gm)).to_contain_text("unplayed facts")
    expect(people.locator(":checked")).to_have_text("Isaac")
    button(form, "Save").click()
    expect(gm.locator("#toast")).to_have_text("Done: taking Isaac out of play.")
    people.select_option(label="Oliver")
    served.say("take Oliver out of play")
    expect(people.locator(":checked")).to_have_text("Choose…")


def test_a_choice_in_a_form_narrows_those_below_it(serve, gm_phone):
    gm = gm_phone(war_scene(serve))
    tap(gm, "Amend")
    gm.get_by_text("Harm and tracks").click()
    who, track, level = (
        gm.get_by_role("form", name="Set a track").get_by_role("combobox").nth(n) for n in range(3)
    )
    track.select_option(label="belief")
    expect(level.locator("option:enabled")).to_have_text(["Choose…", "strong", "weak", "destroyed"])
    who.select_option(label="Camilla")
    expect(track.locator("option:enabled")).to_have_text(["Choose…", "lust for life"])
    expect(track).to_have_value("")


def test_every_tab_and_stop_can_be_read_and_reached_at_320_pixels_and_with_large_text(serve, gm_phone):
    gm = gm_phone(war_scene(serve), size={"width": 320, "height": 568})
    tabs = gm.locator("#bar button")
    expect(tabs).to_have_count(7)
    for pixels in (16, 24, 32):
        gm.evaluate(f"document.documentElement.style.fontSize = '{pixels}px'")
        for tab in tabs.all():
            size, spills = tab.evaluate(
                "(tab) => [parseFloat(getComputedStyle(tab).fontSize), tab.scrollWidth > tab.clientWidth]"
            )
            assert in_reach(tab) and size >= min(0.8 * pixels, 20) and not spills
        assert fits_the_screen(gm) and gm.locator("#dock").bounding_box()["height"] < 568 * 0.4


def test_harm_takes_two_taps_and_each_timer_has_its_own_controls(serve, gm_phone):
    served = war_scene(serve)
    served.say("rename Tom to Alfie McKay", "set a timer for 5 minutes", "set a timer for 9 minutes")
    gm = gm_phone(served)
    assert in_reach(button(gm, "Cut the scene"))
    tap(gm, re.compile("^Alfie McKay"))
    tap(gm, re.compile("^Harm to belief"))
    expect(gm.locator("#toast")).to_have_text("Done: the harm that left Alfie McKay's belief weak.")
    expect(gm.locator("#caption")).to_have_text("Alfie McKay takes harm to belief")

    older = gm.get_by_role("group", name="The timer").first
    expect(gm.locator("body.settling")).to_have_count(0)
    button(older, "Pause the timer").click()
    expect(older).to_contain_text("paused")
    gm.get_by_text("More", exact=True).click()
    gm.get_by_label("Length").fill("1h 7m")
    gm.get_by_label("Name, if you like").fill("pizza")
    tap(gm, "Start a timer")
    tap(gm, "+1 min to the pizza timer")
    until(lambda: served.snapshot.timers[-1].seconds == 68 * 60)
    tap(gm, "Cancel the pizza timer")
    until(lambda: [timer.running for timer in served.snapshot.timers] == [True, False, True])


def test_a_real_card_is_picked_by_rank_and_suit(serve, gm_phone):
    served = serve("cold-soldier")
    served.say("use real cards", "the king of spades")
    gm = gm_phone(served)
    tap(gm, "K")
    expect(button(gm, "spades")).to_be_disabled()
    assert in_reach(button(gm, "king of hearts"))
    tap(gm, "king of hearts")
    until(lambda: served.game.play.state.piles.obstacle == ["KS", "KH"])


@pytest.mark.skipif(IN_FIREFOX, reason="Playwright is not told of its downloads")
def test_the_record_is_read_and_saved_with_or_without_secrets(serve, gm_phone):
    served = soldier(serve)
    served.say("agenda: a silent world", "draw", "end the turn")
    gm = gm_phone(served)
    tap(gm, "Notes")
    for label, secrets in (("The record for everyone", False), ("The record with secrets", True)):
        tap(gm, label)
        expect(gm.get_by_role("dialog")).to_contain_text("The obstacle was")
        with gm.expect_download() as saved:
            gm.get_by_role("link", name="Save as a file").click()
        for text in (gm.get_by_role("dialog").inner_text(), saved.value.path().read_text()):
            assert ("a silent world" in text) == secrets
        tap(gm, "Close")


def test_axe_finds_nothing_in_any_view(serve, phone, gm_phone):
    axe = Inspector()
    served = war_scene(serve)
    player, gm = phone(served.url), gm_phone(served)
    expect(button(player, "Join")).to_be_visible()
    axe.look(player, "door")
    # Only the fragment changes, and in Firefox `goto` would wait for a load that it is not told of.
    player.evaluate("link => location.assign(link)", served.link)
    expect(step(player)).to_be_visible()
    axe.look(player, "table view")
    tap(player, "I am the game master")
    axe.look(player, "claim")
    for tab in ("Table", "Notes", "Amend", "Set up", "Play"):
        tap(gm, tab)
        gm.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        axe.look(gm, tab)
    for opener, closer in ((re.compile("^Tom"), "Cancel"), ("Show to one player", "I have read it")):
        tap(gm, opener)
        axe.look(gm, closer)
        tap(gm, closer)
    axe.look(gm, "cover")
    gm.get_by_label("I am the game master").check()
    tap(gm, "Lift the cover")
    gm.set_viewport_size(TABLET)
    served.say("play cold soldier", "yes", "use real cards", "the king of spades")
    expect(button(gm, "K")).to_be_visible()
    axe.look(gm, "real cards on a tablet")
    served.say("stop the game")
    expect(button(gm, "Resume the game")).to_be_visible()
    axe.look(gm, "stopped")
    assert axe.found == []
