"""What is said in answer, from a book's structure and from the notes."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import docx
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import BaseDocTemplate, Frame, FrameBreak, PageTemplate, Paragraph, Table

from companion.books import adding, shelf
from companion.books.creatures import find_creature
from companion.books.search import look_up
from companion.engine.command import Command
from companion.engine.view import Audience
from companion.session.inputs import Given
from companion.tools.counters.state import COUNTERS
from tests.seated import Seated

BESTIARY = """# Creatures {#creatures}

## Marsh Hound {#marsh-hound}

**Armor Class** 13 (thick hide)

**Hit Points** 9 (2d8)

**Speed** 40 ft.

<table><colgroup><col width="13%" /></colgroup>
<tr><th>STR</th><th>DEX</th></tr>
<tr><td>12 (+1)</td><td>15 (+2)</td></tr></table>

***Keen Nose.*** The hound follows a trail that is up to three days old. It loses the trail at running water,
and will not cross that even to save its life. Hunters therefore keep to the streams, and sleep on islands.

## Giant Marsh Hound

**Armor Class** 16

**Hit Points** 30

**Speed** 50 ft.

# Gear

| Item | Cost | Weight |
|---|---|---|
| Rope, silk | 8 pence | 5 lb. |
| Lamp oil | 7 pence | 1 lb. |

# Watcher

| Level | Bonus | Lamps | Lamp Range |
|---|---|---|---|
| 1st | +3 | 2 | 10 |
| 3rd | +5 | 4 | 20 |
"""
ANSWERS = {
    "what is a marsh hound's armour class": "Marsh Hound. Armor Class 13.",
    "giant marsh hound HP": "Giant Marsh Hound. Hit Points 30.",
    "how fast are marsh hounds": "Marsh Hound. Speed 40 ft.",
    "what is the dexterity of a marsh hound": "Marsh Hound. DEX 15 (+2).",
    "how much does silk rope cost": "Rope, silk. Cost 8 pence.",
    "how many lamps does a third level watcher get": "Watcher. Level 3rd. Lamps 4.",
}


def bestiary(path):
    page = BeautifulSoup(
        MarkdownIt().enable("table").render(BESTIARY.replace(" {#", "<!--").replace("}", "-->")), "lxml"
    )
    document, story, styles = docx.Document(), [], getSampleStyleSheet()
    for block in page.body.find_all(recursive=False):
        if block.name == "table":
            rows = [[cell.text for cell in row(["th", "td"])] for row in block("tr")]
            story.append(Table(rows))
            cells = document.add_table(len(rows), len(rows[0]))._cells
            for cell, text in zip(cells, (text for row in rows for text in row), strict=True):
                cell.text = text
        elif block.name == "p":
            story.append(Paragraph(block.decode_contents(), styles["BodyText"]))
            document.add_paragraph(" ".join(block.text.split()))
        else:
            story += [FrameBreak] * block.text.startswith("Giant") + [
                Paragraph(block.text, styles[block.name])
            ]
            document.add_heading(block.text, int(block.name[1]))
    if path.suffix == ".pdf":
        columns = PageTemplate(frames=[Frame(left, 60, 250, 720) for left in (40, 305)])
        BaseDocTemplate(str(path), pageTemplates=[columns]).build(story)
    elif path.suffix == ".docx":
        document.save(path)
    else:
        path.write_text(BESTIARY if path.suffix == ".md" else str(page))
    return adding.add(path, lambda *step: None)


@pytest.fixture
def book(tmp_path):
    return bestiary(tmp_path / "bestiary.md")


@pytest.fixture
def table():
    with closing(Seated()) as seated:
        yield seated


def ask(table, question):
    events = table.give(Given(Command("look_up", {"question": question})))
    return events.said or events.refused


@pytest.mark.parametrize("suffix", [".md", ".html", ".docx", ".pdf"])
def test_every_format_gives_the_shortest_answer_with_its_place(tmp_path, suffix):
    book = bestiary(tmp_path / f"bestiary{suffix}")
    assert {question: look_up(question, [book])[0].spoken[0] for question in ANSWERS} == ANSWERS
    assert (find_creature("marsh hound", [book]).hit_points, find_creature("hound", [book])) == ("9", None)


def test_read_more_goes_on_to_the_end_of_the_entry(book, table):
    shelf.set_use(book, "open")
    assert ask(table, "marsh hound armor class") == "Marsh Hound. Armor Class 13."
    assert "sleep on islands" in table.snapshot.private.look_up.quotes[0].text
    first, second = table.type("read more").said, table.type("read more").said
    assert first.startswith("Hit Points 9 (2d8). Speed 40 ft. STR 12 (+1), DEX 15 (+2). Keen Nose.")
    assert second.endswith("sleep on islands.") and len(first.split()) <= 45
    assert table.type("read more").refused
    assert ask(table, "who won the world cup") == "I found nothing on that."


def test_notes_come_first_but_a_mention_does_not_stand_in_for_an_entry(book, table):
    shelf.set_use(book, "open")
    for note in ("the innkeeper is Marta", "the mill burned down", "a marsh hound bit Ann at the mill"):
        table.type(f"note that {note}")
    assert ask(table, "what was the innkeeper called").lower() == "noted: the innkeeper is marta."
    assert all(each in ask(table, "what do we know about the mill") for each in ("burned down", "bit Ann"))
    assert ask(table, "how fast is a marsh hound") == "Marsh Hound. Speed 40 ft."


@pytest.mark.parametrize("use", ["open", "private", "shelved"])
def test_what_is_said_is_the_same_whether_or_not_a_secret_answers(book, table, use):
    shelf.set_use(book, use)
    table.type("note that the mill burned down")

    def heard():
        asked = [ask(table, each) for each in ("what do we know about the mill", "who is the spy")]
        return asked, [table.type(each).refused for each in ("read more", "read the first passage")]

    before = heard()
    table.type("private note Marta is the spy, and set fire to the mill")
    assert heard() == before
    assert "Marta" in table.snapshot.private.look_up.quotes[0].text
    assert "Marta" not in repr((table.events, table.loop.snapshot(Audience.TABLE)))


def test_a_note_that_is_made_private_is_read_no_further(table):
    table.type(f"note that the mill has a cellar. {'It is long and dark and damp down there. ' * 9}")
    assert "cellar" in ask(table, "what do we know about the mill")
    table.give(Given(Command("edit_note", {"private": 1})))
    assert table.type("read more").refused and table.type("read the first passage").refused


@pytest.mark.parametrize("use", ["open", "private"])
def test_creatures_take_their_numbers_from_the_book(book, use):
    shelf.set_use(book, use)
    with closing(Seated()) as table:
        said = table.give(Given(Command("add_creatures", {"name": "marsh hounds", "count": 2}))).said
        counters = COUNTERS.on(table.snapshot.private.tabletop).values()
        assert sorted(each.value for each in counters) == [9, 9, 13, 13]
        assert ("from the book" in said) == (use == "open") and "9" not in said
        assert all(each.hidden == (use == "private") for each in counters)
        table.give(Given(Command("add_creatures", {"name": "giant marsh hound", "value": 5})))
        assert len(COUNTERS.on(table.snapshot.private.tabletop)) == 5


def test_a_book_of_format_1_gains_its_structure(data_dir):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "2" / "books", data_dir / "books")
    with closing(sqlite3.connect(shelf.file_of("lantern-watch"))) as file, file:
        lines = ["<table <tr", "<th>Boat</th <th>Crew</th </tr <tr", "<td>Punt</td <td>2</td </tr </table"]
        file.executemany(
            "INSERT INTO sentences VALUES (NULL, ?, 4, 'Gear › Boats {#b}', '', '', 1)", zip(lines)
        )
    books = [shelf.find("lantern watch")]
    assert look_up("how much does lamp oil weigh", books)[0].spoken[0] == "Lamp oil. Weight 1 lb."
    assert look_up("what crew does a punt need", books)[0].spoken[0] == "Punt. Crew 2."
    assert find_creature("marsh hound", books).armour == "13" and shelf.find("lantern watch").use == "open"


def test_what_an_import_leaves_out_is_listed(tmp_path, companion):
    (tmp_path / "a.md").write_text("Roll two dice. ~~Roll three.~~")
    assert (
        "Left out:\n  Roll three. (struck out)" in companion("import", str(tmp_path / "a.md"), "--book").out
    )
