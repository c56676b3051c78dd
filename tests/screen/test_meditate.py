"""A class, led from the page."""

import re

import docx
import numpy as np
from playwright.sync_api import expect

from companion.speak import RATE
from tests.screen.phones import button, fits_the_screen, tap
from tests.waiting import until

SCRIPT = (
    "Teacher note: Sam has a bad back.",
    "Lie down. [Pause – 1 min]",
    "Feel your heels. (pause 30 sec)",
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
    expect(page.locator("#sheet")).to_contain_text(
        re.compile("Not spoken.*bad back.*Lie down.silence, 1 min")
    )
    assert not (data_dir / "readings").exists()
    tap(page, "Keep it")
    choose(
        page, reading="Evening Rest", length="20 min", bell_every="5 min", closing_bells="Three", sound="Rain"
    )
    tap(page, "Preview or save")
    expect(page.locator("#sheet")).to_contain_text("Meditation, 20 min, with a bell every 5 min")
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

    choose(page, reading="Tuesday class")
    tap(page, "Start")
    tap(page, "End gently")
    until(lambda: served.snapshot.playback.seconds_left < 60)
    levels(served, 60)
    until(lambda: served.said.endswith("open your eyes."))


def test_only_the_game_master_can_upload(serve, phone, data_dir):
    served = serve(None)
    page = phone(served.url, served.token(gm=False))
    upload = "fetch('/upload?name=a.txt&keep', {method: 'POST', body: 'Some words.'}).then((r) => r.status)"
    assert page.evaluate(upload) == 403
    assert not (data_dir / "readings").exists()
