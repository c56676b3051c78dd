"""Dice, turns, clocks, notes and seats on the page, at a table with no pack."""

import re

import pytest
from playwright.sync_api import expect

from companion.packs.template import write_example
from companion.tools.counters.state import COUNTERS
from tests.screen.phones import TABLET, Inspector, button, in_reach, sit, tap, war_scene
from tests.waiting import until


@pytest.fixture
def session(serve):
    served = serve(None)
    served.say("start a session", "the players are Ann and Bob and Cy")
    return served


def tabletop(served):
    return served.snapshot.private.tabletop


def seated(served, watch, name):
    player = watch(served)
    (seat,) = (each["id"] for each in player.parts["seats"] if each["name"] == name)
    assert served.request("/seat", {"seat": seat}, player.token)[0] == 200
    until(lambda: player.parts["seat"])
    return player


def test_a_fight_is_run_by_taps_and_the_table_sees_only_what_is_not_hidden(serve, phone, gm_phone, watch):
    served, axe = serve(None), Inspector()
    gm, tablet, wire = gm_phone(served), phone(served.link, size=TABLET), watch(served)
    tap(gm, "Start a session")
    until(lambda: served.game.is_game)
    gm.get_by_text("Players and seats").click()
    gm.get_by_label("Names, with commas").fill("Ann, Bob")
    tap(gm, "Add")
    tap(gm, "Edit Bob")
    gm.get_by_label("Initiative", exact=True).fill("17")
    axe.look(gm, "a player")
    tap(gm, "Set")
    tap(gm, "Begin taking turns")
    expect(tablet.locator(".turn")).to_have_text("Bob’s turn")
    tap(gm, "Next turn: Ann")
    expect(tablet.locator(".order [aria-current] .name")).to_have_text("Ann")

    gm.get_by_text("A new clock or counter").click()
    for name, shown_to in (("alarm", "The table"), ("betrayal", "Only me")):
        form = gm.get_by_role("form", name="Start a clock")
        form.get_by_label("name").fill(name)
        form.get_by_label("Shown to").select_option(label=shown_to)
        tap(gm, "Start a clock")
        tap(gm, f"{name.capitalize()}: one more")
    form = gm.get_by_role("form", name="Add a counter")
    form.get_by_label("name").fill("hit points")
    form.get_by_label("Whose").select_option(label="Ann")
    form.get_by_label("Starts at").fill("12/20")
    tap(gm, "Add a counter")
    tap(gm, re.compile("^Ann.*12 of 20"))
    gm.get_by_role("dialog").get_by_label("How many").fill("five")
    tap(gm, "Lose")
    expect(gm.locator("#toast")).to_have_text("That needs a whole number.")
    gm.get_by_role("dialog").get_by_label("How many").fill("5")
    axe.look(gm, "a counter")
    tap(gm, "Lose")
    expect(tablet.locator(".order [aria-current] b")).to_contain_text("7 of 20")
    expect(tablet.locator(".clock path")).to_have_count(6)
    expect(tablet.locator(".clock .full")).to_have_count(1)

    tap(gm, "Roll d20")
    until(lambda: served.events.of("rolled"))
    expect(tablet.locator(".rolls b")).to_have_text(str(served.events.of("rolled")[0]["total"]))
    tap(gm, "In secret")
    closed, gm = gm, gm.context.new_page()
    closed.close()
    gm.goto(served.url)
    gm.get_by_label("Other dice").fill("3d77")
    tap(gm, "Roll")
    expect(gm.get_by_role("group", name="Dice")).to_contain_text("3d77, in secret")
    gm.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    axe.look(gm, "a session")
    axe.look(tablet, "a session's table view")
    assert not re.search("(?i)betrayal|3d77", "".join(wire.received) + str(served.events))
    assert axe.found == []


def test_a_prepared_fight_is_one_list_whose_monsters_show_the_table_only_a_word(session, gm_phone, watch):
    gm, wire, axe = gm_phone(session), watch(session), Inspector()
    gm.get_by_text("Monsters and encounters").click()
    gm.get_by_text("Prepare an encounter").click()
    form = gm.get_by_role("form", name="Prepare it")
    for label, text in {"name": "ambush", "Monster": "goblins", "Number": "2", "Hit points": "7319"}.items():
        form.get_by_label(label).fill(text)
    tap(gm, "Prepare it")
    tap(gm, "Start ambush")

    tap(gm, re.compile("^Goblin 2.*7319 of"))
    expect(gm.locator("#sheet input").first).to_be_focused()
    gm.keyboard.type("1")
    tap(gm, "4")
    axe.look(gm, "a monster")
    tap(gm, "Lose")
    expect(button(gm, re.compile("^Goblin 2.*7305 of"))).to_be_visible()
    button(gm, "Goblin 2’s hit points: one less").evaluate(
        "(minus) => { for (const _ of 'fives') minus.click(); }"
    )
    tap(gm, re.compile("^Goblin 2.*7300 of"))
    gm.get_by_text("A new condition").click()
    gm.get_by_label("Condition, such").fill("prone")
    tap(gm, "Add the condition")
    expect(gm.locator(".fight small")).to_contain_text("prone")
    axe.look(gm, "a fight")

    def seen():
        return [
            (each["health"], each["details"]) for each in wire.parts["table"]["panels"][0]["fighters"][3:]
        ]

    until(lambda: seen() == [("unhurt", ""), ("hurt", "prone")])
    assert not re.search(r"ambush|\b73(19|05|00)\b", "".join(wire.received) + session.said)
    assert axe.found == []


def test_a_note_is_corrected_and_a_private_one_stays_off_the_table(session, gm_phone, watch):
    session.say("note that the innkeeper is called Ola")
    gm, wire, axe = gm_phone(session), watch(session), Inspector()
    tap(gm, "Notes")
    tap(gm, re.compile("^Edit the note"))
    gm.get_by_label("The words").fill("The innkeeper is called <i>Orla</i>.")
    axe.look(gm, "a note")
    tap(gm, "Save")
    expect(gm.locator(".list")).to_contain_text("called <i>Orla</i>.")
    gm.get_by_label("A new note").fill("She is the assassin.")
    gm.get_by_role("combobox").select_option(label="Only me")
    tap(gm, "Keep the note")
    expect(gm.locator(".list").first).to_contain_text("assassin.only me")
    axe.look(gm, "notes")
    session.events.clear()
    tap(gm, "Read out the recap")
    until(lambda: "Orla" in session.said)
    assert "assassin" not in session.said + "".join(wire.received)
    assert axe.found == []


def test_a_game_with_rules_keeps_the_tools_under_more_until_one_is_used(serve, gm_phone):
    served = war_scene(serve)
    gm = gm_phone(served)
    assert in_reach(button(gm, "Cut the scene"))
    assert gm.locator("nav").evaluate("(tabs) => tabs.scrollWidth <= tabs.clientWidth")
    expect(button(gm, "Roll d6")).to_be_hidden()
    expect(gm.get_by_text("Players and seats")).to_be_hidden()
    served.say("start a four part clock called gas")
    expect(button(gm, "Gas: one more")).to_be_visible()


def test_a_seat_has_its_own_counters_dice_and_handouts_until_its_phone_is_replaced(session, phone, gm_phone):
    session.say("Ann has 12 hit points", "Bob has 9 hit points")
    gm, ann, spare, axe = gm_phone(session), phone(session.link), phone(session.link), Inspector()
    sit(ann, "Ann")
    tap(ann, "Ann’s hit points: one less")
    expect(ann.locator("#seat .tally")).to_have_text("Hit points11")
    ann.get_by_text("Your dice").click()
    tap(ann, "Roll d8")
    expect(gm.get_by_role("group", name="Dice")).to_contain_text("Ann, 1d8")

    gm.get_by_text("Players and seats").click()
    tap(gm, "Seat of Ann")
    gm.get_by_label("A text for Ann alone").fill("The ring is cursed.")
    axe.look(gm, "handing over")
    tap(gm, "Hand it over")
    expect(button(ann, "Something for you alone: look")).to_be_visible()
    expect(ann.get_by_text("The ring is cursed.")).to_have_count(0)
    tap(ann, "Something for you alone: look")
    expect(ann.get_by_text("The ring is cursed.")).to_be_visible()
    axe.look(ann, "a seat")
    session.say("stop the game")
    expect(ann.get_by_text("The ring is cursed.")).to_have_count(0)
    session.say("resume the game", "rename Ann to Annika")
    expect(ann.locator("#seat h2").first).to_have_text("Annika")

    tap(gm, "Notes")
    sit(spare, "Annika")
    tap(gm, re.compile("^Refuse"))
    expect(spare.get_by_text("The game master refused.")).to_be_visible()
    sit(spare, "Annika")
    expect(spare.get_by_text("This is phone")).to_be_visible()
    number = re.search(r"\d+", spare.locator(".waiting").inner_text())[0]
    expect(gm.get_by_text(f"Phone {number} asks for Annika’s seat")).to_be_visible()
    axe.look(spare, "asking")
    axe.look(gm, "asked")
    tap(gm, f"Give it to {number}")
    tap(spare, "Something for you alone: look")
    expect(spare.get_by_text("The ring is cursed.")).to_be_visible()
    expect(button(ann, "Take your seat")).to_be_visible()
    until(lambda: "Annika's seat has moved to another phone." in session.said)
    assert "cursed" not in session.said and axe.found == []


def test_a_seat_can_tap_only_its_own_offers(session, watch):
    session.say("Ann has 12 hit points", "Bob has 9 hit points")
    gm, ann, bob = watch(session, gm=True), seated(session, watch, "Ann"), seated(session, watch, "Bob")
    bobs = bob.parts["seat"]["blocks"][0]["tallies"][0]
    gms_sheet = gm.tap("Ann")["blocks"]
    removal = gms_sheet[-1]["blocks"][-1]["buttons"][-1]
    assert removal["label"] == "Remove the hit points"
    for number, offer in enumerate((bobs["steps"][0], bobs["open"], removal, gm.offers()["Type a command"])):
        assert "refused" in ann.send({"tap": str(number), "offer": offer["offer"], "seen": gm.parts["seen"]})
    dice = ann.parts["seat"]["blocks"][1]["blocks"][0]["offer"]
    ann.send({"tap": "roll", "offer": dice, "values": {"dice": "d6", "secret": 1, "player": "Bob"}})
    until(lambda: tabletop(session).rolls)
    assert [(each.by, each.secret) for each in tabletop(session).rolls.values()] == [("Ann", False)]
    assert [each.value for each in COUNTERS.on(tabletop(session)).values()] == [12, 9]
    assert session.request("/seat", {"seat": "cy"}, gm.token)[0] == 403
    assert session.request("/seat", {"seat": "cy"})[0] == 401


def test_a_packs_own_counters_are_worked_from_the_seat_and_folded_for_the_gm(serve, watch, tmp_path):
    write_example(tmp_path / "heist", "dice-and-clocks")
    served = serve(tmp_path / "heist")
    served.say("the players are Ann and Ben and Cara and Dev", "next step", "next step")
    gm, ann = watch(served, gm=True), seated(served, watch, "Ann")
    in_view = [row["label"] for each in gm.parts["tab Play"] for row in each.get("tallies", ())]
    assert in_view and "stress" not in str(in_view) and "Ann’s stress: one more" in gm.offers("Play")

    def stress():
        return next(each for each in ann.parts["seat"]["blocks"] if "tallies" in each)["tallies"][0]

    assert "refused" not in ann.send({"tap": "once", "offer": stress()["steps"][-1]["offer"]})
    until(lambda: stress()["value"].startswith("1 of"))


def test_the_companions_button_gives_a_seat_only_when_one_phone_waits(session, watch):
    lost, spare, other = seated(session, watch, "Ann"), seated(session, watch, "Ann"), watch(session)
    session.access.knock(other.token)
    assert not (session.screen.someone_waits or session.screen.button_pressed())
    assert len(session.screen.seating.asking) == 1 and session.access.audience(other.token).value == "table"
    session.access.admit()
    session.screen.button_pressed()
    until(lambda: spare.parts["seat"].get("name") == "Ann" and lost.parts["seat"] is None)
