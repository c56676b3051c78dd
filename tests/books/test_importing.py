"""Books in each format, and the commands for them."""

import json
import random

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas

from companion.books import shelf
from companion.books.apart import add_apart
from companion.books.entries import sentences_of
from companion.books.outline import paragraphs_of
from companion.books.search import look_up
from companion.cli.main import main
from companion.errors import CompanionError
from companion.files.extract import Extract
from tests.readings.test_file_formats import FORMATS, write

FALLING = "Roll two dice to scale a wall. On a six or less you fall."


@pytest.fixture
def run(capsys):
    return lambda *words: (main([*map(str, words)]), *capsys.readouterr())


def found(run, question):
    return [json.loads(line) for line in run("look-up", question, "--json")[1].splitlines()]


def test_a_question_in_other_words_finds_the_passage_under_its_heading(rules, run):
    assert any("restores" in each["text"] for each in found(run, "how do I heal"))
    first = found(run, "what good is a nap")[0]
    assert first == {
        "text": "A night of sleep in a safe place restores all of your health."
        " A short break restores one point.",
        "book": "Lantern watch",
        "heading": "Lantern Watch › Resting",
        "page": None,
    }
    assert "Item | Cost\n   Rope | 3 pennies" in run("look-up", "price", "of", "rope")[1].split("\n2. ")[0]


@pytest.mark.parametrize("question", ["what is the capital of Australia", "", '" * (', "x" * 5000])
def test_it_says_when_it_finds_nothing(rules, run, question):
    assert run("look-up", question) == (0, "Found nothing on that in Lantern watch.\n", "")
    assert found(run, question) == []


def test_the_syntax_of_the_index_is_only_words_in_a_question(rules, run):
    assert "Rope | 3 pennies" in found(run, 'rope" OR * NEAR(')[0]["text"]


@pytest.mark.parametrize("suffix", [".txt", *FORMATS])
def test_every_format_gives_the_same_passage(tmp_path, run, suffix):
    code, _, progress = run("import", write(tmp_path / f"rules{suffix}", "Climbing", [FALLING]), "--book")
    assert code == 0 and "Indexing: 0%" in progress
    (passage,) = found(run, "can I climb the wall")
    assert passage["heading"] == "Climbing" and FALLING in passage["text"]


def test_a_table_keeps_its_rows_and_its_head(tmp_path, run):
    document = docx.Document()
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ("Weapon", "Damage", "Longsword", "1d8"), strict=True):
        cell.text = text
    document.save(tmp_path / "arms.docx")
    run("import", tmp_path / "arms.docx", "--book")
    assert found(run, "longsword damage")[0]["text"] == "Weapon | Damage\nLongsword | 1d8"


def test_a_pdf_gives_the_page_as_printed(tmp_path, run):
    canvas = Canvas(str(tmp_path / "rules.pdf"))
    pages = [("Lantern Watch", "A game."), ("Resting", "Sleep restores health."), ("Food", "Bread is cheap.")]
    pages += [
        ("Climbing", "Roll two dice to scale a wall. On a six or less you lose your foot-"),
        ("", "ing."),
    ]
    for number, (heading, text) in enumerate(pages):
        canvas.setFont("Helvetica", 18)
        canvas.drawString(72, 700, heading)
        canvas.setFont("Helvetica", 11)
        canvas.drawString(72, 660, text)
        canvas.drawString(300, 40, str(number or ""))
        canvas.showPage()
    canvas.save()
    assert "5 pages" in run("import", tmp_path / "rules.pdf", "--book")[1]
    assert [found(run, "sleep")[0][key] for key in ("heading", "page")] == ["Resting", "1"]
    climbing = found(run, "scaling a wall")[0]
    assert climbing["page"] == "3–4" and climbing["text"].endswith("lose your footing.")


def test_more_than_600_pages_are_refused(tmp_path, run):
    canvas = Canvas(str(tmp_path / "big.pdf"))
    for _ in range(601):
        canvas.showPage()
    canvas.save()
    code, _, error = run("import", tmp_path / "big.pdf", "--book")
    assert code == 2 and "limit of 600 pages" in error and not shelf.books()


def test_passages_are_the_books_own_words_and_short_and_apart(add):
    chooser, words = random.Random(1), ["wall", "rope", "dice", "fall", "climb", "ledge", "stone", "torch"]
    runs = (" ".join(chooser.choices(words, k=chooser.choice((3, 20, 200)))) for _ in range(12))
    text = " ".join(f"Rule{number} {run}." for number, run in enumerate(runs))
    quotes = look_up("climb the wall with a rope", [add("rules.txt", text)])
    spans = sorted((text.index(quote.text), len(quote.text)) for quote in quotes)
    assert len(quotes) == 3 and all(len(q.text.split()) <= 150 and q.gist in q.text for q in quotes)
    assert all(sum(spans[n]) < spans[n + 1][0] for n in range(2))


def test_plain_text_has_its_headings_lines_and_pages_found():
    text = (
        "Climbing\nRoll two dice to scale a wall, as Dr. Ames does. On a six or less you lose your\n"
        "foot-\ning.\n\fResting\nSleep in a safe place restores all of your health, as a rule.\n\fSo."
    )
    assert [
        (each.heading, each.first_page, each.text) for each in sentences_of(paragraphs_of(Extract(text)))
    ][1:4] == [
        ("Climbing", "1", "Roll two dice to scale a wall, as Dr. Ames does."),
        ("Climbing", "1", "On a six or less you lose your footing."),
        ("Resting", "2", "Resting"),
    ]


def test_books_are_listed_opened_put_away_and_removed(rules, secrets, run, tmp_path):
    assert run("books", "open", "mill")[0] == 0
    assert [book.use for book in shelf.books()] == ["private", "open"]
    assert "Replaced" in run("import", tmp_path / "the-mill.txt", "--book")[1]
    assert "The mill: 17 words; answers are shown to the game master alone" in run("books")[1]
    run("books", "shelve", "the", "mill")
    assert not any("Orla" in each["text"] for each in found(run, "who killed the miller"))
    assert "Orla" in run("look-up", "who killed the miller", "--book", "mill")[1]
    run("books", "remove", "mill")
    run("import", "--book", "--remove", "lantern watch")
    assert run("books", "remove", "mill")[0] == run("look-up", "rope")[0] == 2 and not shelf.books()


def test_a_damaged_book_is_named_and_the_others_are_searched(rules, secrets, run):
    shelf.file_of(secrets.id).write_bytes(b"rubbish" * 99)
    code, out, error = run("look-up", "climbing")
    assert code == 0 and "scale a wall" in out and "import the book again" in error


def test_a_failed_import_keeps_the_old_book(rules, run, tmp_path):
    (tmp_path / "lantern-watch.md").write_text("\n---\n")
    code, _, error = run("import", tmp_path / "lantern-watch.md", "--book")
    assert code == 2 and "holds no text" in error and shelf.books() == [rules]


def test_adding_in_a_worker_reports_progress_and_faults(tmp_path):
    (tmp_path / "rules.txt").write_text(FALLING)
    steps = []
    assert [add_apart(tmp_path / "rules.txt", lambda *step: steps.append(step))] == shelf.books()
    assert steps == [("Indexing", 0, 1)]
    with pytest.raises(CompanionError, match=r"^gone\.txt: there is no such file"):
        add_apart(tmp_path / "gone.txt", print)
