import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import FileError
from companion.paths import shipped
from companion.readings.parse import parse
from companion.readings.reading import Passage
from companion.readings.rows import rows_of, written
from tests.texts import read_file

PARAGRAPHS = (
    "The road ran down between two hedges to the ford, where Mr. Hale had left the cart in 1914. "
    "Nobody had moved it since, and a young ash tree now stood up through the boards of its floor.",
    "We crossed at noon. The water was lower than Anna remembered it, and a good deal colder, and on "
    "the far side we sat on the well-worn stones until our feet were dry.",
)
STANZAS = (
    (
        "The gate is off its hinge,",
        "The path is under grass,",
        "And no one comes to mind",
        "Who sees us pass.",
    ),
    ("We leave the windows wide,", "We leave the key.", "The house can keep the rest", "For company."),
)
VERSE = "\n\n".join(map("\n".join, STANZAS))


def reading(text, name="sample.txt"):
    return parse(text, Path(name)).reading


def lines(text, name="sample.txt"):
    return tuple(passage.lines for passage in reading(text, name).passages)


@pytest.mark.parametrize("width", [40, 60, 72, 80, 120, 1000])
@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_wrapped_prose_is_read_as_its_paragraphs(width, line_end):
    text = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS).replace("\n", line_end)
    assert reading(text).kind == "prose"
    assert lines(text) == tuple((paragraph,) for paragraph in PARAGRAPHS)


@pytest.mark.parametrize("text", [VERSE, VERSE.replace("\n", "\n\n"), textwrap.indent(VERSE, "      ")])
@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_verse_keeps_its_lines_and_stanzas(text, name):
    assert (reading(text, name).kind, lines(text, name)) == ("poem", STANZAS)


@pytest.mark.parametrize("reading_id", ["our-poem", "morning", "the-flood", "fact-3a", "breathing"])
def test_the_guess_agrees_with_shipped_texts(reading_id):
    [path] = shipped("content").glob(f"*/readings/{reading_id}.md")
    kind = read_file(path).kind
    assert reading(path.read_text().split("---\n")[2]).kind == ("prose" if kind == "fact" else kind)


def test_verse_without_capitals_is_still_verse():
    assert (
        reading("so much for the morning and all that it promised\nrain\nthen the post\nand no word").kind
        == "poem"
    )


@pytest.mark.parametrize(
    "top",
    [
        "Leaving\nby Ann Lee\n",
        "Leaving\n\nBy Ann Lee\n",
        "# Leaving\n\n*by Ann Lee*\n",
        "Leaving\n=======\n\nby Ann Lee\n",
        "---\ntitle: Leaving\nauthor: Ann Lee\n---",
    ],
)
def test_title_and_author_are_not_part_of_the_text(top):
    found = reading(f"{top}\n{VERSE}", "a.md")
    assert (found.title, found.author, found.names) == ("Leaving", "Ann Lee", ("leaving",))
    assert tuple(passage.lines for passage in found.passages) == STANZAS


def test_a_poem_named_after_its_first_line_keeps_that_line():
    assert lines(f"---\ntitle: The gate is off its hinge\n---\n{VERSE}") == STANZAS


def test_markdown_marks_are_not_spoken():
    text = "> A **bold** and _quiet_ [word](page.html) ![a map](m.png)<br>for 2 * 3. <!-- aside -->\n\n- one"
    assert lines(text, "a.md") == (("A bold and quiet word for 2 * 3.",), ("one",))


def test_other_marks_stay_text():
    text = "Say {name} and %s and [[h@loU]] and <speak> (5 minutes) or [3:16] and [wait for it]."
    assert lines(text) == lines(text, "a.md") == ((text,),)


@pytest.mark.parametrize(
    ("mark", "seconds"),
    [
        ("[pause 10s]", 10),
        ("[Pause: 1:30]", 90),
        ("(pause for twenty-five seconds)", 25),
        ("*(a 20-second pause)*", 20),
        ("[2 minutes of silence]", 120),
        ("(...keep quiet for 5-10 seconds or so...)", 10),
        ("[pause\n12s]", 12),
        ("[15s]", 15),
        ("[pause]", 3),
    ],
)
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_silences(mark, seconds, gap):
    text = gap.join(("Breathe in.", mark, "Breathe out."))
    assert reading(text).passages == (Passage(("Breathe in.",), seconds), Passage(("Breathe out.",)))


def test_a_script_has_a_way_back_and_may_open_with_silence():
    script = reading("[pause 20s]\n\nLie still.\n\n## Way back\n\nSit up.")
    assert script.kind == "meditation"
    assert script.passages == (Passage((), 20), Passage(("Lie still.",)))
    assert script.way_back == (Passage(("Sit up.",)),)


def test_rules_divide_a_poem_into_sections():
    poem = reading(f"{VERSE}\n\n* * *\n\n{VERSE}")
    assert [poem.section(number) for number in (1, 2, 3)] == [range(2), range(2, 4), range(0)]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.md", "---\ntitle: A\n---\n\nRest.\n[pause -10s]", "line 6: 'pause -10s' is no length"),
        ("a.md", "Rest. [pause 3h]", "line 1: .*limit of one hour"),
        ("a.md", "---\ntitle: A\nkind: song\n---\nLa.", "line 3: kind: 'song' is not allowed"),
        ("a.md", "---\nprivate: yes\n---\nA secret.", "never read aloud"),
        ("a.md", "---\ntitle: A\nprivate: yes\n\nA secret.", "between two lines of three dashes"),
        ("a.md", "—\nprivate: yes\n—\n\nA secret.", "between two lines of three dashes"),
        ("a.txt", " \n...\n", "no words"),
        ("a.doc", "PK", "save it as .docx"),
        ("a.md", "---\nprivat: yes\n---\nA secret.", "line 2: .*did you mean 'private'"),
        ("a.md", "Rest. [bell x500]", "limit of 108 times"),
        ("a.txt", "word " * 500 + "(repeat 100 times)", "repeats and counts pass the limit"),
        ("a.txt", "word " * 30_000, "limit of 100,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(FileError, match=message):
        read_file(tmp_path / name)


PIECES = [
    "\n",
    "\n\n",
    " ",
    "---",
    "# ",
    "## Way back",
    "[pause 2s]",
    "[",
    ")",
    "(",
    "*",
    "- ",
    "by A",
    "[bell]",
    "(x2)",
    "Note:",
    "...",
    "—",
    "Breathe in, and close your eyes",
    "word",
    "End.",
]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join), st.sampled_from(["a.md", "a.txt"])
)
def test_any_text_gives_a_reading_or_a_message(text, name):
    try:
        found = reading(text, name)
    except FileError as error:
        assert error.cause
    else:
        assert all(line.strip() and "\n" not in line for passage in found.passages for line in passage.lines)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*PIECES, "\n\nGM note: spy.\n\n", "(GM: spy)"])).map("".join))
def test_what_is_not_spoken_stays_so_once_it_is_stored(text):
    read = parse(f"Go in.\n\n{text}", Path("a.txt"), "meditation", "Inn")
    kept = parse(written(read.reading, rows_of(read.reading, read.asides)), Path("a.txt"))
    assert str(kept.reading).count("spy") == str(read.reading).count("spy")
    assert [each.left_out.text for each in kept.asides] == [each.left_out.text for each in read.asides]
