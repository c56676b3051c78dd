"""Every script that came as a sample: as it is read, and as it is fitted to twice its length."""

from dataclasses import replace

import pytest

from companion.files.formats import extract
from companion.readings.delivery.steps import Silence, Speech, reading_steps
from companion.readings.delivery.timetable import Timetable, spoken_seconds
from companion.readings.imports import add
from companion.readings.library import Library
from companion.readings.parse import load
from companion.readings.reading import Plan
from tests.readings.test_notations import heard

WISHES = "May you be safe. May you be well. May you live with ease. "
# As `heard` gives it. `+` marks the words after which the silence grows, at twice the length.
MEDITATIONS = {
    "bare-pause.txt": "Sit with both feet on the floor and let your hands rest.+ (3) Now close your eyes.+"
    " Follow the breath in for 5 and out for 5… (3) When the mind wanders, come back to the breath.+ (3)",
    "bells.md": "Lie down.+ (60) Feel your heels. * Open your eyes. ***",
    "class.md": "* Lie down and let the mat take your weight.+ (60) Feel your heels.+ (30) Breathe in... and"
    " out... Breathe in... and out... Rest in the belly.+ (30) Stay here.+ (9) * Open your eyes. ***",
    "dots.txt": "Let the bed hold you......+ Let the eyes close......+ Nothing is needed now..........+"
    " Breathe in... two... three... four... and out... two... three... four...+ The day is over… let it go…",
    "fit-bunches.md": "Sit down and close your eyes.+ Follow your breath.+ (3) Turn to your hands.+ Are they"
    " warm?+ Are they heavy?+ Do they tingle?+ Now listen to the street, and let each noise pass.+ Now watch"
    " your thoughts arrive and leave.+ Open your eyes.",
    "fit-in-breath.md": "Close your eyes.+ (20) Breathing in quiet... (3) breathing out hurry.+ (20)"
    " Open your eyes.",
    "fit-stated-time.md": "Close your eyes and roll your shoulders. You have twenty seconds for this. (20)"
    " Now be still with your breath.+ (60) Open your eyes.",
    "header.md": "Lie in savasana. Make your sankalpa.+ (20)",
    "kindness.txt": "Sit in a way that feels easy, and close your eyes. Take a few slow breaths. (18)"
    f" Bring to mind someone you care for, and offer these words in silence. {WISHES.replace('.', '.+') * 3}"
    "Stay with this for two minutes. (120) When you are ready, open your eyes.",
    "marks.docx": "Close your eyes and follow the breath.+ (30) Feel the belly rise.+ (180) Let the jaw"
    " soften…+ (9) * (180) ***",
    "mountain.docx": "Sit with dignity, and picture the most beautiful mountain you know.+ Notice how massive"
    " it is, how solid, how unmoving.+ Day follows night, and the seasons change, and the mountain just"
    " sits.+ In the same way, you can sit with the weather of your own life.+ Take a deep breath, and gently"
    " come back to the room.",
    "recording-notes.md": "Close your eyes and feel the bench under you.+ (10) Open your eyes when you wish.",
    "repeat-one.txt": f"Close your eyes.+ (30) Feel the sand.+ (60) {'May you be safe.+ ' * 3}Rest here. (5)"
    " Open your eyes. *",
    "repeat-silently.docx": "Close your eyes and feel the breath. Choose a phrase of your own. Repeat it"
    " silently three times.+ (20) Lift your shoulders to your ears and drop them. Repeat this two more times"
    " on your own.+ (10) Say to yourself: I am calm.+ Repeat that to yourself three times.+ Open your eyes.",
    "slashes.txt": "Come to your seat. (5) Feel your hands.+ (10) Follow one breath.+ (30)",
    "slnc.txt": "Close your eyes (4) feel your breath settle+ (12) now open your eyes.",
    "ssml.txt": "Let the shoulders drop.+ (5) Feel the floor. (0.7) Breathe in. (10) Breathe out.",
    "table.docx": "Sit tall and close your eyes.+ (117) Feel the breath at the nostrils.+ (177)"
    " Open your eyes.",
    "word.docx": "Lie down.+ (10) Feel your heels.+ (30) Open your eyes.",
    "word.odt": "Lie down.+ (10) Feel your heels.+ (30) Open your eyes.",
    "word.rtf": "Lie down.+ (10) Open your eyes.",
}
OTHERS = {
    "asides.md": "You push open the door, and the room falls silent around you. A fire burns in the grate.",
    "hidden.docx": "You enter the hall. A fire burns.",
    "hidden.rtf": "You enter the hall. A fire burns.",
    "latin-1.html": "It’s Zoë’s — café…",
    "poem.md": "The water leaves the harbour stones and takes its silver with it; I stay, and count the"
    " mooring rings — the gulls won't wait a minute.",
}
LISTED = {
    "asides.md": ["spy", "flooded", "asleep", "lift home", "It smokes", "the map"],
    "hidden.docx": ["butler"],
    "hidden.rtf": ["butler", "Old words"],
    "marks.docx": ["asthma", "fees", "Leave 3 min"],
    "recording-notes.md": ["30 words", "unhurried", "more room"],
    "table.docx": ["Tom", "slowly", "lights"],
}


@pytest.fixture
def scripts(shared):
    return shared / "inputs" / "scripts"


@pytest.mark.parametrize("name", [*MEDITATIONS, *OTHERS])
def test_as_it_is_read_and_as_it_is_kept(scripts, name):
    text = load(scripts / name)
    assert heard(text.reading) == {**MEDITATIONS, **OTHERS}[name].replace("+", "")
    assert (text.reading.kind == "meditation") == (name in MEDITATIONS)
    assert [each for each in LISTED.get(name, ()) if each not in str(text.left_out)] == []
    kept = add(extract(scripts / name), scripts / name).reading.id
    assert Library().get(kept).passages == text.reading.passages
    assert {each.text for each in Library().left_out(kept)} == {each.left_out.text for each in text.asides}


@pytest.mark.parametrize("name", MEDITATIONS)
def test_as_it_is_fitted_to_twice_its_length(scripts, name):
    reading = load(scripts / name).reading
    steps, length = reading_steps(reading), 2 * spoken_seconds(reading)
    fitted = Timetable(steps, length, reading.sections).planned(1)
    assert sum(fitted) == pytest.approx(length) == spoken_seconds(replace(reading, plan=Plan(length)))
    grown = []
    for step, seconds in zip(steps, fitted, strict=True):
        if isinstance(step, Speech) and step.opens and step.passage is not None:
            grown.append(step.opens)
        elif isinstance(step, Silence) and seconds > step.seconds + 0.01:
            grown[-1] = grown[-1].rstrip("+") + "+"
    meant = [word for word in MEDITATIONS[name].split() if word[0] not in "(*"]
    assert " ".join(grown).split() == meant
