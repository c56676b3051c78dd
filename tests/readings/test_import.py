from contextlib import closing

import pytest
from reportlab.pdfgen.canvas import Canvas

from companion.cli.main import main
from companion.control import Control
from companion.errors import CompanionError
from companion.readings.library import Library, shipped_folders
from companion.readings.rulebook import WANTED
from tests.texts import add_text, dulce_text, read_file

STANZAS = (("the kettle ticks", "as it cools and", "nobody pours"), ("outside a van", "reverses for ever"))
VERSE = "\n\n".join(map("\n".join, STANZAS))


@pytest.fixture
def imported(capsys):
    def run(*arguments, code=0):
        assert main(["import", *map(str, arguments)]) == code
        captured = capsys.readouterr()
        return captured.err if code else captured.out

    return run


@pytest.fixture
def book(shared):
    return shared / "rulebooks" / "dulce-et-decorum.txt"


def library():
    return Library(shipped_folders())


def texts():
    return {name: " ".join(dulce_text(name).split()) for name in WANTED}


def write_pdf(path, pages, **options):
    canvas = Canvas(str(path), **options)
    for number, lines in enumerate(pages, 1):
        for row, line in enumerate(lines):
            canvas.drawString(20, 800 - 15 * row, line)
        if lines:
            canvas.drawString(300, 20, str(number))
        canvas.showPage()
    canvas.save()
    return path


def test_the_rulebook_gives_the_authors_words_and_can_be_taken_back(imported, book):
    ours = texts()
    report = imported(book)
    assert "17 of 17 fact cards, the guided meditation, the handout" in report and "CCD → CCS" in report
    theirs, printed = texts(), " ".join(book.read_text().split())
    assert all(theirs[name] != ours[name] for name in WANTED)
    for name in ("fact-a", "fact-1a", "fact-2a", "fact-3b", "fact-4c"):
        assert f"{theirs[name]} Mission:" in printed or f"{theirs[name]} Fact B" in printed
    assert not [
        slip for slip in ("CCD", "growt ", "stongly", "ususally") if slip in " ".join(theirs.values())
    ]
    assert theirs["in-the-wire"].endswith('"plan").') and "Ask the players" not in theirs["meditation"]
    meditation = library().get("meditation")
    assert meditation.warning and meditation.way_back and meditation.passages[-2].silence == 10
    assert library().find("in the wire") is None
    imported("--remove", "rulebook")
    assert texts() == ours


def test_a_pdf_or_a_windows_file_of_the_rulebook_gives_the_same(imported, book, tmp_path):
    imported(book)
    expected = texts()
    lines = [line for line in book.read_text().splitlines() if line.strip()]
    pdf = write_pdf(tmp_path / "book.pdf", [lines[at : at + 47] for at in range(0, len(lines), 47)])
    (tmp_path / "book.txt").write_bytes(book.read_text().replace("\n", "\r\n").encode("utf-16"))
    for copy in (pdf, tmp_path / "book.txt"):
        imported("--remove", "rulebook")
        assert "Nothing is missing" in imported(copy)
        assert texts() == expected


def test_part_of_the_rulebook_reports_what_is_not_there(imported, book, tmp_path):
    ours = texts()
    (tmp_path / "part.txt").write_text(book.read_text().partition("Fact 4a")[0])
    report = imported(tmp_path / "part.txt")
    assert "13 of 17" in report and "fact-4b (Phosgene Gas)" in report
    assert texts()["fact-4b"] == ours["fact-4b"]


def test_the_rulebook_never_becomes_a_reading(imported, book):
    assert "holds secrets" in imported(book, "--slot", "meditation", code=2)


def test_taking_back_the_rulebook_restores_what_it_displaced(imported, book):
    add_text("", "Lie down. [pause 20s] Sit up.", "meditation")
    imported(book)
    imported(book)
    imported("--remove", "rulebook")
    assert texts()["meditation"] == "Lie down. Sit up."


@pytest.mark.parametrize(
    "top",
    ["", "Bombardment\n\n", "BOMBARDMENT\nRichard Aldington\n\n", "Richard Aldington\n\nBombardment\n\n"],
)
def test_a_poem_fills_a_slot(imported, tmp_path, top):
    (tmp_path / "scan 3.txt").write_text(top + VERSE)
    assert "a poem of 5 lines in 2 stanzas" in imported(tmp_path / "scan 3.txt", "--slot", "Aldington")
    poem = library().get("poem-2")
    assert (poem.title, poem.author) == ("Bombardment", "Richard Aldington")
    assert tuple(stanza.lines for stanza in poem.passages) == STANZAS
    imported("--remove", "aldington")
    assert library().get("poem-2").missing


def test_another_poem_in_a_slot_is_not_credited_to_the_slots_poet():
    add_text("Kitchen", VERSE, "poem-2")
    poem = library().get("poem-2")
    assert (poem.title, poem.author) == ("Kitchen", "")


def test_a_file_named_like_a_missing_poem_finds_its_slot(imported, tmp_path):
    (tmp_path / "my-sweet-old-etcetera.txt").write_text(f"my sweet old etcetera\n{VERSE}")
    assert "slot poem-epilogue" in imported(tmp_path / "my-sweet-old-etcetera.txt")
    assert library().get("poem-epilogue").passages[0].lines == ("my sweet old etcetera", *STANZAS[0])


def test_pages_of_a_pdf_become_a_named_reading(imported, tmp_path):
    pdf = write_pdf(tmp_path / "booklet.pdf", [["Not this page."], ["Kitchen", "", *VERSE.split("\n")]])
    assert "companion, read kitchen" in imported(pdf, "--pages", "2")
    assert tuple(stanza.lines for stanza in library().find("Kitchen").passages) == STANZAS
    assert "own-kitchen" in imported("--list")


def test_an_imported_script_reads_as_its_file_does(imported, tmp_path):
    path = tmp_path / "shore.md"
    path.write_text(
        "---\nwarning: 'Deep: water'\n---\n# The *Shore*\n\n[pause 2s]\n\n- sand\n- salt\n- wind\n- gulls\n\n"
        "## Later\n\nWade in. (pause 12.5 seconds)\n\n## Way back\n\nDry off."
    )
    imported(path)
    kept, original = library().find("the shore"), read_file(path)
    assert {**vars(kept), "id": ""} == {**vars(original), "id": ""}


def test_a_replaced_text_is_kept(imported, tmp_path, data_dir):
    add_text("Toast", "The first words.")
    (tmp_path / "toast.txt").write_text("The second words.")
    assert "replaces an earlier text" in imported(tmp_path / "toast.txt")
    assert "The first words." in (data_dir / "readings" / "toast.bak").read_text()


@pytest.mark.parametrize("answer", [{"accepted": True}, {"error": "it is busy"}])
def test_a_running_companion_is_told_and_cannot_spoil_the_import(tmp_path, capsys, answer):
    asked = []
    (tmp_path / "toast.txt").write_text("To absent friends.")
    with closing(Control(lambda request, future: (asked.append(request), future.set_result(answer)))):
        assert main(["import", str(tmp_path / "toast.txt")]) == 0
    assert asked == [{"ask": "give", "intent": "reload_texts"}]
    assert ("at its next start" in capsys.readouterr().err) == ("error" in answer)


def test_a_title_is_only_ever_words(data_dir):
    reading = add_text("../../{a} (b|c): no", "Some words.")
    assert [path.name for path in data_dir.rglob("*.txt")] == ["a-b-c-no.txt"]
    assert (library().get(reading.id).title, reading.names) == ("../../{a} (b|c): no", ("a b c no",))


@pytest.mark.parametrize(
    ("title", "text", "slot", "cause"),
    [
        ("", "Some words.", None, "needs a title"),
        ("???", "Some words.", None, "needs a title"),
        ("Empty", " \n", None, "no words"),
        ("", VERSE, "aldinton", "did you mean 'aldington'"),
        ("", VERSE, "Rupert Brooke", "could be brooke-1 or brooke-2"),
        ("", "---\nprivate: yes\n---\nHush.", "poem-2", "marked private"),
    ],
)
def test_bad_pasted_text_changes_nothing(data_dir, title, text, slot, cause):
    with pytest.raises(CompanionError, match=cause):
        add_text(title, text, slot)
    assert not data_dir.exists()


def test_a_bad_pdf_is_refused_with_the_cause(imported, tmp_path, data_dir):
    good = write_pdf(tmp_path / "good.pdf", [["Words."], []])
    assert "has pages 1 to 2" in imported(good, "--pages", "3", code=2)
    assert "perhaps only a scan" in imported(good, "--pages", "2", code=2)
    assert "password" in imported(write_pdf(tmp_path / "locked.pdf", [["Words."]], encrypt="word"), code=2)
    (tmp_path / "cut.pdf").write_bytes(good.read_bytes()[:300])
    assert "cannot be read as a PDF" in imported(tmp_path / "cut.pdf", code=2)
    assert "no such file" in imported(tmp_path / "absent.txt", code=2)
    assert not data_dir.exists()


def test_a_new_name_keeps_the_poet_and_makes_no_verse_of_the_old_title(imported, tmp_path):
    (tmp_path / "kettle.txt").write_text(f"The Kettle\nby Ann Lee\n\n{VERSE}")
    assert "“Tea” by Ann Lee as a new reading: a poem of 5 lines" in imported(
        tmp_path / "kettle.txt", "--name", "Tea", "--kind", "poem"
    )


@pytest.mark.parametrize("name", ["The Poem", "We Stop the Game"])
def test_a_name_that_is_another_command_is_refused(imported, tmp_path, name):
    (tmp_path / "kettle.txt").write_text(VERSE)
    assert "already means something else" in imported(tmp_path / "kettle.txt", "--name", name, code=2)


def test_the_text_that_is_named_is_removed_and_can_be_brought_back(imported):
    add_text("Good Night", "The first.")
    add_text("Goodnight", "The second.")
    assert "could be good-night or goodnight" in imported("--remove", "the goodnight", code=2)
    assert "--restore goodnight" in imported("--remove", "Goodnight")
    assert [each.title for each in library().all() if each.id.startswith("own-")] == ["Good Night"]
    add_text("Goodnight", "The third.")
    for words in ("The second.", "The third."):
        imported("--restore", "goodnight")
        assert library().find("Goodnight").passages[0].lines == (words,)
    assert library().find("Good Night").passages[0].lines == ("The first.",)
    assert "no text that was removed" in imported("--restore", "good morning", code=2)


def test_a_meditation_named_like_a_poem_is_not_put_in_its_place(imported, tmp_path):
    (tmp_path / "a.txt").write_text("Peace\n\nClose your eyes. [pause 20s] Open them.")
    assert "as a new reading" in imported(tmp_path / "a.txt")
    assert library().find("peace").kind == "meditation"


def test_a_script_for_sleep_is_offered_an_ending_with_no_bell(imported, tmp_path):
    (tmp_path / "a.txt").write_text("Night\n\nClose your eyes. [pause 20s] Let sleep come.")
    assert "--closing-bells 0" in imported(tmp_path / "a.txt")
