"""A class, led from the page."""

import re

import docx
import numpy as np
from playwright.sync_api import expect

from companion.readings.library import Library
from companion.session.inputs import FaultReport
from companion.speak import RATE
from tests.readings.test_notations import heard
from tests.screen.phones import Inspector, button, fits_the_screen, in_reach, tap
from tests.texts import add_text
from tests.waiting import until

SCRIPT = (
    "Teacher note: Sam has a bad back.",
    "Lie down.",
    "Feel your heels. Jo may need a cushion.",
    "Sit up.",
)


def levels(served, seconds):
    """Plays the speaker, faster than time. Gives the level of each half second."""
    narrator, found = served.table.narrator, []
    while narrator.speaking and len(found) < 2 * seconds:
        found.append(np.sqrt(np.mean(np.square(narrator.pull(RATE // 2)))))
    return found


def choose(page, **choices):
    for label, choice in choices.items():
        page.locator(f"select[name={label}]:visible").select_option(label=choice)


def test_a_twenty_minute_class_from_upload_to_closing_bell(serve, gm_phone, shared, data_dir, tmp_path):
    (data_dir / "sounds").mkdir(parents=True)
    (data_dir / "sounds" / "rain.ogg").symlink_to(next((shared / "sounds").rglob("rain.ogg")))
    document = docx.Document()
    document.add_heading("Evening Rest")
    for paragraph in SCRIPT:
        document.add_paragraph(paragraph)
    document.save(tmp_path / "class.docx")
    (tmp_path / "cut.docx").write_bytes((tmp_path / "class.docx").read_bytes()[:500])
    served = serve(None, speech="lockstep")
    served.table.narrator.clear()  # the welcome
    page = gm_phone(served)
    tap(page, "Meditate")

    page.get_by_label("Upload a script").set_input_files(tmp_path / "cut.docx")
    expect(page.locator("#toast")).to_contain_text("cut.docx: is damaged")
    page.get_by_label("Upload a script").set_input_files(tmp_path / "class.docx")
    expect(page.locator("#sheet")).to_contain_text(re.compile("bad back.Not spoken.*0:14Lie down."))
    tap(page, "Jo may need a cushion.")
    page.get_by_role("listitem").filter(has_text="Lie down.").get_by_label("Add a silence or a bell").click()
    tap(page, "Add a silence")
    tap(page, "Longer")
    tap(page, "Fix")
    expect(page.locator("#sheet")).to_contain_text(re.compile("Silence, 15 s.*0:30Feel your heels"))
    (inspector := Inspector()).look(page, "editor")
    assert not inspector.found
    assert not (data_dir / "readings").exists()
    tap(page, "Keep it")
    expect(page.locator("select[name=reading]:visible")).to_have_value('"own-evening-rest"')
    stored = (data_dir / "readings" / "evening-rest.txt").read_text()
    assert "[pause 15s fixed]" in stored and "// Jo may need a cushion." in stored
    choose(page, length="20 min", bell_every="5 min", closing_bells="Three", sound="Rain")
    tap(page, "Preview or save")
    expect(page.locator("#sheet")).to_contain_text("Meditation, 20 min, with a bell every 5 min")
    expect(page.locator("#sheet")).to_contain_text(re.compile("silence, 15 s.*10:00bell.*19:453 bells"))
    page.get_by_label("give them a name").fill("Tuesday class")
    tap(page, "Save the sitting")
    expect(page.locator("#toast")).to_contain_text("start tuesday class")
    assert fits_the_screen(page)

    served.events.clear()
    tap(page, "Start")
    expect(page.get_by_role("timer")).to_have_text("20:00 left")
    heard = levels(served, 1)
    until(lambda: served.events.of("sound"))
    heard += levels(served, 449)
    tap(page, "Start")
    expect(page.get_by_role("dialog")).to_contain_text("“Evening Rest” is under way")
    tap(page, "No")
    assert in_reach(button(page, "Pause"))
    tap(page, "Pause")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"12:3[01] left, paused"))
    tap(page, "Go on")
    expect(button(page, "Pause")).to_be_visible()
    heard += levels(served, 900)
    expect(page.get_by_role("timer")).to_have_count(0)

    assert abs(len(heard) / 2 - 1200) <= 1
    assert min(heard[20:-20]) > 0.002, "the rain never stops"
    assert served.said == "Evening Rest. Lie down. Feel your heels. Sit up."
    assert [name for name, _ in served.events.cues] == ["bell"] * (1 + 3 + 3)
    assert [event["name"] for event in served.events.of("sound")] == ["rain", None]

    length = page.locator("select[name=length]:visible")
    expect(length).to_have_value("1200")
    choose(page, length="5 min", reading="Tuesday class")
    expect(length).to_have_value("1200")
    tap(page, "Start")
    tap(page, "End gently")
    until(lambda: served.snapshot.playback.seconds_left < 60)
    levels(served, 60)
    until(lambda: served.said.endswith("open your eyes."))


def test_a_paste_and_an_edit_are_seen_first_and_typed_words_are_read_as_an_upload_is(serve, gm_phone):
    served = serve(None)
    page = gm_phone(served)
    sheet, box = page.locator("#sheet"), page.get_by_role("textbox", name="The text")
    tap(page, "Set up")
    page.get_by_text("Paste in a poem").click()
    page.get_by_label("Title", exact=True).fill("Night")
    page.get_by_role("textbox", name="The poem").fill("The lamp is out,\n[and so am I]\nNow sleep.")
    tap(page, "See it first")
    tap(page, re.compile("and so am I"))
    tap(page, "Keep it")
    expect(page.locator("#toast")).to_contain_text("is saved")
    poem = Library().find("night")
    assert poem.passages[0].lines == ("The lamp is out,", "[and so am I]", "Now sleep.")

    page.get_by_text("Your texts").click()
    tap(page, "Edit Night")
    tap(page, "Change the words")
    box.fill(" ")
    tap(page, "Keep it")
    expect(page.locator("#toast")).to_contain_text("no words to read")
    tap(page, "Cancel")
    tap(page, "Yes")
    assert Library().find("night") == poem

    tap(page, "Edit Night")
    page.get_by_label("Read as").select_option("meditation")
    tap(page, "For sleep: end with no bell")
    tap(page, "Change the words")
    box.fill(box.input_value() + "\n\nNote to self: ask Jo.\n\nPause 30 seconds")
    tap(page, "See it")
    expect(sheet).to_contain_text("Silence, 30 s")
    page.reload()
    tap(page, "Set up")
    tap(page, "Go on editing")
    tap(page, "Keep it")
    expect(page.locator("#toast")).to_contain_text("is saved")
    assert heard(Library().find("night")) == "* The lamp is out, [and so am I] Now sleep. (30)"


def test_a_silent_sitting_is_paused_and_ended_from_the_tab(serve, watch):
    served = serve(None)
    gm = watch(served, gm=True)
    served.say("meditate for ten minutes")
    for label in ("Pause", "Go on", "End gently"):
        assert "refused" not in gm.tap(label)
    until(lambda: "Open your eyes" in served.said and not served.snapshot.timers)


def test_a_class_waits_for_a_speaker_and_a_sound_is_fetched(serve, watch, shared, tmp_path, monkeypatch):
    served = serve(None)
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path / "cache"))
    gm = watch(served, gm=True)
    usual = {blank["name"]: blank["value"] for blank in gm.offers()["Start a sitting"]["blanks"]}
    choices = usual | {"reading": "kindness", "sound": "rain"}
    assert "Download it now?" in gm.tap("Start a sitting", **choices)["confirm"]
    monkeypatch.setenv("COMPANION_SOUND_SOURCE", str(tmp_path))
    gm.send(gm.request_for("Start a sitting", **choices) | {"confirmed": True})
    until(lambda: "could not be downloaded" in str(gm.parts["tab Meditate"]))
    monkeypatch.setenv("COMPANION_SOUND_SOURCE", str(shared / "sounds"))
    gm.tap("Try again")
    until(lambda: "Rain (to download)" not in str(gm.parts["tab Meditate"]))

    served.loop.post(FaultReport("speaker", "No speaker was found."))
    until(lambda: "cannot be heard" in str(gm.parts["tab Meditate"]))
    assert gm.tap("Start a sitting", **choices) == {"refused": "I have no speaker."}
    assert "Kindness" not in served.said


def test_a_shipped_meditation_is_changed_in_its_own_place(serve, watch):
    gm = watch(serve(None), gm=True)
    usual = {blank["name"]: blank["value"] for blank in gm.offers()["Start a sitting"]["blanks"]}
    change = gm.tap("Preview or save", **usual | {"reading": "kindness"})["blocks"][2]["buttons"][0]
    before = Library().get("kindness")
    draft = gm.send({"tap": "1", "offer": change["offer"], "values": change["values"]})["script"]
    assert "is saved" in gm.served.request("/script", {"wanted": "keep", "draft": draft}, gm.token)[1]
    after = Library().get("kindness")
    assert (heard(after), after.way_back, after.names) == (
        f"* {heard(before)} *",
        before.way_back,
        before.names,
    )


def test_a_sitting_with_a_bell_only_at_the_end_is_saved_and_not_replaced_unasked(serve, watch):
    add_text("Bells", "[bell] Sit. [pause 20s] [bell] Rest. [pause 20s] Stand. [bell x3]")
    gm = watch(serve(None), gm=True)
    usual = {blank["name"]: blank["value"] for blank in gm.offers()["Start a sitting"]["blanks"]}
    choices = usual | {"reading": "own-bells", "opening_bells": 0, "bell_every": 0, "closing_bells": 1}
    *_, saving, _, shown = gm.tap("Preview or save", **choices)["blocks"]
    assert [text for _, kind, text in shown["moments"] if kind == "bells"] == ["bell"]
    save = {"offer": saving["offer"], "values": saving["values"] | {"name": "Friday"}}
    assert "Saved" in gm.send({"tap": "1", **save})["told"]
    assert "already a sitting called “Friday”" in gm.send({"tap": "2", **save})["confirm"]


def test_only_the_game_master_can_upload(serve, phone, data_dir):
    served = serve(None)
    page = phone(served.url, served.token(gm=False))
    upload = "(path) => fetch(path, {method: 'POST', body: 'Some words.'}).then((r) => r.status)"
    assert [page.evaluate(upload, path) for path in ("/upload?name=a.txt", "/script")] == [403, 403]
    assert not (data_dir / "readings").exists()
