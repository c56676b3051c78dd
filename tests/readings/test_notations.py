"""Scripts as teachers write them."""

from pathlib import Path

import pytest

from companion.files.extract import Extract
from companion.readings.imports import add
from companion.readings.library import Library
from companion.readings.parse import load, parse


def heard(reading):
    """The words, with (seconds), bells as * and {sounds}, in order."""
    parts = []
    for each in reading.passages:
        parts += [*each.lines, *([] if each.sound is None else [f"{{{each.sound}}}"])]
        parts += ["*" * each.bells, f"({each.silence:g})" if each.silence else ""]
    return " ".join(filter(None, parts))


def script(text, name="a.md"):
    return parse(text, Path(name), "meditation", "A Title")


MARKS = {
    "(60)": "[Pause – 1 min]|{PAUSE: 1:00}|<pause 60s>|**[1 MINUTE OF SILENCE]**|(one minute)|/1m"
    "|[[pause 1']]"
    '|<break time="60s"/>|*Pause for a minute*|— pause 1 min —|Pause 60 seconds.|(Silence, 30 sec - 1 min)'
    "|⏸ 1 min|[P 60]"
    "|[pause 60]|(allow 1 minute for them to settle)|[Wait about a minute]|_(10 slow breaths)_",
    "(90)": (
        "[pause 1 min 30 sec]|(pause for a minute and a half)|[1.5 min]|[pause 1½ minutes]|[ninety seconds]"
    ),
    "(30)": (
        "[Pause for 3–5 breaths]|(half a minute of silence)|[five breaths]|[Silence ~30s]|((pause 30 secs))"
    ),
    "(3)": "(Pause).|[...]|(…)|"
    "PAUSE|*pause*|--pause--|[pause...]|(short pause)|~pause~|<PAUSE>|[Pause here]|Pause.",
    "(4)": "[hold for 4 counts]|(pause for a count of four)|<break time='4000ms' />",
    "(9)": "[long pause]|(LONG PAUSE)|*a longer silence*",
    "*": (
        "[BELL]|(Sound a bell)|{gong}|*chime*|[ring the singing bowl once]|Ring the bell.|🔔"
        "|<bell>|[Opening bell]"
    ),
    "**": "[bell, bell]|(strike the gong twice)|[2 chimes]|🔔🔔",
    "***": "[Ring bell 3 times]|(three bells)|[bell x3]|**BELL ×3**|[3x bell]|(Invite the bell three times)",
    "* (10)": "[bell, then pause 10s]|[Ring bell and wait 10 seconds]",
    "(10) *": "[pause 10s] [bell]|(10 seconds of silence, then one bell)",
    "{rain}": "[sound: rain]|[play the rain]|(Background: Rain)|[rain sounds]",
    "{}": "[sound off]|[stop the rain]|[fade out music]",
}


@pytest.mark.parametrize(("meant", "marks"), MARKS.items(), ids=MARKS)
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_a_mark_in_any_notation(meant, marks, gap, name):
    found = {
        mark: heard(script(gap.join(("Lie down.", mark, "Sit up.")), name).reading)
        for mark in marks.split("|")
    }
    assert {mark: got for mark, got in found.items() if got != f"Lie down. {meant} Sit up."} == {}


@pytest.mark.parametrize(
    "aside",
    [
        "*(in a softer voice)*",
        "[look round the room]",
        "(Wait until everyone has\nsettled on their mats)",
        "[This is a long direction that\nwraps over two lines.]",
        "{dim the lights}",
        "*Lower your voice here.*",
        "> Teacher note: do not read.\n> Sam has a bad back.",
        "NOTE TO SELF - Sam has a bad back.\nOffer a chair.",
        "**Props**: blanket, bolster",
        "Props:\n- blanket\n- bolster",
        "Teacher: offer Sam a chair.",
        "## Notes for the teacher\n\nSam has a bad back.\n\nOffer a chair.\n\n---",
        "## 2. The Scan (6 min)",
        "The Long Walk (6 minutes)",
        "PART TWO",
        "**Coming Back**",
        "Closing:",
        "More at www.example.org/scan.",
        "© 2020 Ann Lee",
        "[^1]: A footnote.",
        "// check the time",
        "<!-- check the time -->",
    ],
)
def test_what_is_not_for_the_class_is_listed_and_not_spoken(aside):
    text = script(f"Lie down.\n\n{aside}\n\nSit up.")
    assert heard(text.reading) == "Lie down. Sit up."
    assert [each for each in text.left_out if each.text.strip("#>*")[-5:] in aside]


@pytest.mark.parametrize(
    "words",
    [
        "Close your eyes (if that is comfortable) and rest.",
        "(If you feel dizzy, breathe as you usually do.)",
        "Pause, and notice your feet.",
        "Notice the pause between two breaths.",
        "Listen to the bell until it fades.",
        "In a moment I will ring the bell.",
        "Rest.",
        "Hold.",
        "BREATHE IN",
        "Right thumb",
        "Note the feeling in your hands.",
        "Time is passing.",
        "Breathe in — hold — breathe out.",
        "Repeat these words after me.",
        "Silence is all around you.",
        "We will sit for twenty minutes.",
    ],
)
def test_words_for_the_class_are_spoken(words):
    text = script(f"Lie down.\n\n{words}\n\nSit up.")
    assert (heard(text.reading), text.left_out) == (f"Lie down. {words} Sit up.", ())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Go.\n\nBe safe.\nBe well.\n\n(repeat 3 times)\n\nEnd.", "Go. " + "Be safe. Be well. " * 3 + "End."),
        ("Go.\n\nMay I rest.\n\nMay I wake.\n\n[x2]", "Go. May I rest. May I wake. May I rest. May I wake."),
        ("Go.\n\nIn. [4s] Out. [6s] (repeat twice)", "Go. In. (4) Out. (6) In. (4) Out. (6)"),
        ("Say this: I am here. (two more times)", "Say this: I am here. I am here. I am here."),
        ("Go.\n\nRepeat 2 times:\nIn.\nOut.\n\nEnd.", "Go. In. Out. In. Out. End."),
        ("Om x3", "Om Om Om"),
        (
            "In. [count slowly to 3] Out. [count down from 3]",
            "In. One... two... three... Out. Three... two... one...",
        ),
        ("1. In.\n2) Out.\n• Rest\n- Wake", "In. Out. Rest Wake"),
        (
            "Stay with this for two minutes.\n\nTake three slow breaths.",
            "Stay with this for two minutes. (120) Take three slow breaths. (18)",
        ),
        ("Rest for a minute. [pause 5s]", "Rest for a minute. (5)"),
        ("Feel your *(softly)* heels[^1] sink.²", "Feel your heels sink."),
        ("Breathe in (pause), and out...pause...and rest.", "Breathe in, (3) and out (3) and rest."),
        ("Go.\n\n## Silent sitting (10 min)\n\nEnd.", "Go. (600) End."),
        ("0:00 Lie down.\n\n2:30 – Sit up.", "Lie down. (149) Sit up."),
        ("Teacher: Lie down.\n\nTeacher: Sit up.", "Lie down. Sit up."),
    ],
)
def test_repeats_counts_and_lists(text, meant):
    assert heard(script(text).reading) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("20 minutes\n\nSit.", "Sit."),
        ("approx. 25 mins | Tuesday 7pm\nYou will need: a mat\n\nSit.", "Sit."),
        ("[bell]\n\n20 minutes\n\n[bell]\n\nStand.", "* (1200) * Stand."),
        ("Sit.\nTeacher note: Sam is new.\nStand.\n\n\n", "Sit. Stand."),
        ("Sit.\n\nTeacher note: Sam is new.\nHe is shy.\n[pause 5s]\n\nStand.", "Sit. (5) Stand."),
        ('Teacher: "Sit."', '"Sit."'),
        ("Sit.\n\nDing.\n\nStand.", "Sit. * Stand."),
        (
            "Be well.\n\n**Repeat the phrases once more, leaving 10 seconds between each.**",
            "Be well. (10) Be well.",
        ),
        (
            "00:00 Sit down.\n00:30 Rest now. [pause 10s]\n[02:00] Stand.",
            "Sit down. (29) Rest now. (89) Stand.",
        ),
    ],
)
def test_a_scripts_times_and_labels(text, meant):
    assert heard(script(text).reading) == meant


def test_a_doubtful_mark_says_how_it_was_taken():
    text = script("In. [pause 10] Out. [pause until all are still] Up. [frobnicate]")
    assert heard(text.reading) == "In. (10) Out. (3) Up."
    assert [each.why.split()[-1] for each in text.left_out] == ["seconds", "seconds", "understood"]


@pytest.mark.parametrize(
    "text",
    [
        "Close your eyes, my love,\nYour breath is on the pane,\nSilence.\nBells\nAnd then the rain.",
        "He was wounded (twice) and [the colonel] wrote home. Boil it well (5 minutes).",
        "Note: the trench was wet. Time: ten past four.",
    ],
)
def test_a_poem_or_prose_keeps_what_a_script_would_lose(text):
    reading = parse(text, Path("a.txt")).reading
    assert reading.kind != "meditation" and heard(reading) == " ".join(text.split())


def test_a_private_text_keeps_its_notes():
    text = parse("---\nprivate: yes\n---\nGo.\n\nGM note: the key. [It is bent]", Path("a.md"))
    assert heard(text.reading) == "Go. GM note: the key. [It is bent]"


def test_an_import_keeps_bells_and_sounds_in_their_order():
    text = (
        "[sound: rain] [bell]\n\n- Right Thumb\n\nLie down and rest. [40 min] [30 min] [2 bells] [sound off]"
    )
    added = add(Extract(text), Path("rest.txt"))
    assert heard(Library().get(added.reading.id)) == "{rain} * Right Thumb Lie down and rest. (4200) ** {}"


SHARED_SCRIPTS = {
    "class.md": "* Lie down and let the mat take your weight. (60) Feel your heels. (30) Breathe"
    " in... and out..."
    " Breathe in... and out... Rest in the belly. (30) Stay here. (9) * Open your eyes. ***",
    "ssml.txt": "Let the shoulders drop. (5) Feel the floor. (0.7) Breathe in. (10) Breathe out.",
    "slashes.txt": "Come to your seat. (5) Feel your hands. (10) Follow one breath. (30)",
    "header.md": "Lie in savasana. Make your sankalpa. (20)",
    "word.docx": "Lie down. (10) Feel your heels. (30) Open your eyes.",
    "word.odt": "Lie down. (10) Feel your heels. (30) Open your eyes.",
    "word.rtf": "Lie down. (10) Open your eyes.",
}


def test_teachers_own_files(shared):
    readings = {path.name: load(path).reading for path in (shared / "inputs" / "scripts").iterdir()}
    assert {name: heard(readings[name]) for name in SHARED_SCRIPTS} == SHARED_SCRIPTS
    assert [name for name, reading in readings.items() if reading.kind != "meditation"] == ["poem.md"]
    assert readings["class.md"].title == "Evening Body Scan"
    assert heard(readings["poem.md"]).endswith("won't wait a minute.")
