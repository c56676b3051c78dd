"""Scripts as teachers write them."""

from pathlib import Path

import pytest

from companion.errors import FileError
from companion.files.extract import Extract
from companion.readings.imports import add
from companion.readings.library import Library
from companion.readings.parse import parse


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
        "N.B. Sam has asthma",
        "Safety note: Sam has asthma.",
        "**Studio Notes:**\n- Sam has asthma",
        "[pause 0s, and see to Sam]",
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
        "Repeat it silently three times.",
        "Repeat the phrase twice more.",
        "Silently note: thinking.",
        "Here is the secret: you can begin again.",
        "Give yourself two minutes to arrive in the room.",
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
        ("In. [pause 4s fixed] [pause 60s] [pause 5s] Out.", "In. (4) (65) Out."),
        (
            "Inhale. [pause 10s] Exhale.\n\nDo not say a word.",
            "Inhale. (10) Exhale. Do not say a word.",
        ),
        (
            "A. [5s]\n\nB. [6s]\n\nC.\n\n(repeat twice)\n\nD. [7s]\n\nE. [bell]",
            "A. (5) B. (6) C. C. D. (7) E. *",
        ),
        ("In [[slnc 1500]] out.\n\nAllow two minutes here", "In (1.5) out. (120)"),
        (
            "| Words | Silence | Music |\n|--|--|--|\n| Sit. | 0:30 | harp |\n| Stand. | | |",
            "Sit. (30) Stand.",
        ),
        ("| 0:00 | Sit down now. | dim |\n| 1:00 | Stand up now. | Jo |", "Sit down now. (58) Stand up now."),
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


@pytest.mark.parametrize(
    "aside",
    [
        "Secret: the cook is a spy.",
        "**GM only:** the cook is a spy.",
        "- Spoilers - the cook is a spy.",
        "Dungeon Master’s note: the cook\nis a spy.",
        "(Keeper: the cook is\na spy.)",
        "## Secrets\n\nThe cook is a spy.\n\n## Later",
        "Hidden clue: the cook is a spy.",
        "DO NOT READ ALOUD\nThe cook is a spy.",
        "~~The cook is a spy.~~",
        "||The cook is a spy.||",
        "<details><summary>More</summary>\n\nThe cook is a spy.</details>",
        "> [!secret] The cook\n> He is a spy.",
        "%%the cook\nis a spy%%",
    ],
)
@pytest.mark.parametrize("kind", ["prose", "poem", "meditation"])
def test_a_labelled_aside_is_listed_and_not_spoken_in_any_kind_of_text(aside, kind):
    layouts = [f"Go in.\n\n{aside}\n\nSit.", *[f"Go in. {aside}\n\nSit."] * (aside[0] not in "-#D>")]
    for text in (parse(each, Path("a.txt"), kind, "The Inn") for each in layouts):
        assert heard(text.reading) == "Go in. Sit."
        assert "a spy" in " ".join(each.text for each in text.left_out)


@pytest.mark.parametrize("line", ["secret: yes", "Secret: True", "gm_only: yes", "hidden: on # till act two"])
def test_any_header_that_says_so_makes_a_text_private(line):
    assert parse(f"---\n{line}\n---\nThe cook is a spy.", Path("a.md")).header.private
    with pytest.raises(FileError, match="between two lines of three dashes"):
        parse(f"{line}\n\nThe cook is a spy.", Path("a.md"))


@pytest.mark.parametrize("top", ["# GM notes", "# The Inn (GM: a spy)"])
def test_a_private_heading_is_no_title(top):
    text = parse(f"{top}\n\n## Hall\n\nGo in.", Path("inn.md"))
    assert (text.reading.title, heard(text.reading), len(text.left_out)) == ("inn", "Go in.", 2)


def test_a_secret_may_be_a_poems_title_and_a_private_a_soldier():
    reading = parse(
        "The Secret\n\nPrivate Jones: he kept it well,\nHidden\nFor me\nAnd no one knew.", Path("a.txt")
    ).reading
    assert (reading.title, heard(reading)) == (
        "The Secret",
        "Private Jones: he kept it well, Hidden For me And no one knew.",
    )


def test_a_private_text_keeps_its_notes():
    text = parse("---\nprivate: yes\n---\nGo.\n\nGM note: the key. [It is bent]", Path("a.md"))
    assert heard(text.reading) == "Go. GM note: the key. [It is bent]"


def test_an_import_keeps_bells_and_sounds_in_their_order():
    text = (
        "[sound: rain] [bell]\n\n- Right Thumb\n\nLie down and rest. [40 min] [30 min] [2 bells] [sound off]"
    )
    added = add(Extract(text), Path("rest.txt"))
    assert heard(Library().get(added.reading.id)) == "{rain} * Right Thumb Lie down and rest. (4200) ** {}"
