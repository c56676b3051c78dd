"""Whole games by taps alone, on the game master's phone in Chromium.

The tables are those of benchmarks.talk. `--pictures` keeps each new kind of screen, on a phone and a tablet.
"""

import argparse
import random
import re
import statistics
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.folders import fresh_data_folder
from benchmarks.talk import TABLES
from companion.engine import cards
from companion.engine.view import Audience
from tests.screen.phones import CHROMIUM, PHONE, TABLET, in_reach
from tests.screen.served import Served


def labels_for(served, phrase):
    """The buttons to tap, in order."""
    snapshot, game = served.snapshot, served.game
    if snapshot.question:
        return [phrase]
    commands = [match.command for match in game.phrases.match(phrase)]
    moment, words = game.pack.game.view(game.play.state, Audience.GM).moment, game.words
    if moment.call and (card := commands[0].text("card")):
        return [phrase.removeprefix("the ")] if card == cards.JOKER else [card[:-1], cards.name(card)]
    for each in moment.characters:
        name = words(each.figure.name)
        if each.at_hand and each.at_hand.command in commands:
            return [f"{words(each.at_hand.label)}: {name}"]
    for button in (button for group in moment.choices for button in group.buttons):
        if button.command in commands:
            return [f"{words(button.label)} {words(button.note)}".strip()]
    for each in moment.characters:
        for button in each.buttons:
            if button.command in commands:
                return [words(each.figure.name) + " Lust", words(button.label)]
    return [words(moment.main.label)]


def next_phrase(served, game, chance):
    legal = served.state["legal"]
    if legal == ["yes", "no"]:
        return "no"
    phrase = TABLES[game](served.state, chance)
    real = [each for each in legal if re.search(" of (spades|hearts|clubs|diamonds)", each)]
    return (
        chance.choice(real) if real and (phrase == "draw" or (len(real) > 9 and phrase in real)) else phrase
    )


def play(browser, game, real_cards, pictures):
    taps, scrolls, shown, seen, chance = 0, 0, [], set(), random.Random(1)
    with (
        fresh_data_folder(on_disk=False),
        closing(Served(game)) as served,
        closing(browser.new_context()) as phone,
    ):
        phone.add_cookies([{"name": "companion", "value": served.token(gm=True), "url": served.url}])
        page = phone.new_page()
        page.set_viewport_size(PHONE)
        page.goto(served.url)
        if real_cards:
            served.say("no", "no", "use real cards")
        while True:
            phase, over = served.state["phase"], served.state["phase"] == "over"
            seen_now = served.screen.builder.seen(served.snapshot.position)
            page.wait_for_function(
                "async (seen) => (await import('/static/state.js')).state.parts.seen === seen", arg=seen_now
            )
            expect(page.locator("body:not(.settling) #gm-tab section").first).to_be_visible()
            if pictures and phase not in seen:
                seen.add(phase)
                for name, size in (("tablet", TABLET), ("phone", PHONE)):
                    page.set_viewport_size(size)
                    page.screenshot(
                        path=pictures / f"{game}{'-real' * real_cards}-{len(seen):02}-{phase}-{name}.png"
                    )
            if over:
                median = statistics.median(shown)
                return f"{taps} taps, {scrolls} scrolls; buttons: {median:.0f} (median), {max(shown)} at most"
            shown.append(page.locator(":is(#gm-tab, #main) button:visible").count())
            labels = labels_for(served, next_phrase(served, game, chance))
            with page.expect_response("**/tap"):
                for label in labels:
                    exact = page.get_by_role("button", name=re.compile(f"^{re.escape(label)}$", re.I))
                    target = (
                        exact if exact.count() else page.get_by_role("button", name=re.compile(f"^{label}"))
                    )
                    taps, scrolls = taps + 1, scrolls + (not in_reach(target.first))
                    target.first.click()
            page.evaluate("scrollTo(0, 0)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*TABLES, "real-cards"])
    parser.add_argument("--pictures", type=Path)
    arguments = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for name in arguments.games:
            game = name if name in TABLES else "cold-soldier"
            print(f"{name}: {play(browser, game, name != game, arguments.pictures)}", flush=True)


if __name__ == "__main__":
    main()
