import shutil

import pytest

from companion.errors import CompanionError, FileError
from companion.fetch.poems import fetch_poems, missing_poems
from companion.paths import shipped
from companion.readings.library import Library, own_folder, shipped_folders
from companion.readings.rulebook import FACTS
from tests.texts import add_text, dulce_text


def dulce():
    return Library([shipped("content", "dulce")])


def words(reading):
    return " ".join(line for passage in (*reading.passages, *reading.way_back) for line in passage.lines)


def test_dulce_has_its_facts_introductions_and_meditation():
    library = dulce()
    assert all(library.get(f"fact-{label}").kind == "fact" for label in FACTS)
    assert all(len(words(library.get(f"intro-{number}")).split()) > 40 for number in range(1, 6))
    assert "Somme" not in library.get("intro-1").title + words(library.get("intro-1"))
    meditation = library.get("meditation")
    assert meditation.warning and meditation.way_back and meditation.passages[-2].silence >= 10


def test_no_shipped_text_holds_a_mark_the_wake_word_or_the_safety_phrase():
    for reading in Library(shipped_folders()).all():
        spoken = f"{reading.title} {reading.author} {reading.warning} {words(reading)}".lower()
        assert not [part for part in ("stop the game", "companion", "[", "#", "*") if part in spoken], (
            reading.id
        )


def test_there_is_always_a_poem_and_eight_meditations():
    kinds = [reading.kind for reading in Library().all() if not reading.missing]
    assert sorted(kinds) == ["meditation"] * 8 + ["poem"]


@pytest.mark.parametrize(
    ("secret", "title"), [("in-the-wire", "In the Wire"), ("not-all-bad", "It's Not All Bad")]
)
@pytest.mark.parametrize("pasted", [False, True])
def test_a_private_text_is_never_a_reading(secret, title, pasted):
    if pasted:
        add_text(title, "You alone know where the key is.")
    library = dulce()
    assert ("the key" in dulce_text(secret)) == pasted
    assert library.find(secret) is library.find(title) is None
    assert not [each for each in library.all() if words(each) and words(each)[:30] in dulce_text(secret)]
    with pytest.raises(CompanionError):
        library.get(secret)


def test_an_import_that_the_user_marks_private_is_private():
    add_text("", "Not for the table.", "poem-2")
    file = own_folder() / "dulce" / "poem-2.txt"
    file.write_text(file.read_text().replace("kind:", "private: yes\nkind:"))
    assert dulce().find("poem-2") is None


def test_the_earlier_folder_wins(tmp_path):
    (tmp_path / "readings").mkdir()
    (tmp_path / "readings" / "Fact-A.txt").write_text("Mine comes first.")
    assert words(Library([tmp_path, shipped("content", "dulce")]).get("fact-a")) == "Mine comes first."


def test_a_broken_text_is_named():
    add_text("The Toast", "To absent friends.")
    assert words(dulce().find("toast")) == "To absent friends."
    (own_folder() / "broken.txt").write_text("[pause 5h]")
    with pytest.raises(FileError, match=r"broken\.txt, line 1"):
        dulce()


def test_a_missing_poem_has_its_poet_and_says_how_to_add_it():
    poem = dulce().find("Aldington")
    assert (poem.missing, poem.title, poem.author) == (True, "Bombardment", "Richard Aldington")
    assert "companion import FILE --slot poem-2" in poem.how_to_add
    assert "companion setup" in dulce().get("poem-1").how_to_add


def test_poems_are_cut_out_of_their_books(shared, monkeypatch, cache_dir):
    monkeypatch.setenv("COMPANION_POEM_SOURCE", str(shared / "poems"))
    assert fetch_poems() == []
    assert [poem.author for poem in missing_poems(include_restricted=True)] == ["Siegfried Sassoon"]
    assert fetch_poems(include_restricted=True) == []
    poems = {each.id: each for each in dulce().all() if each.kind == "poem" and each.id != "our-poem"}
    sonnet = [8, 6]
    assert {name: [len(stanza.lines) for stanza in poem.passages] for name, poem in poems.items()} == {
        **dict.fromkeys(("brooke-1", "brooke-2", "brooke-3", "poem-4", "poem-5"), sonnet),
        **{"poem-1": [5, 4, 6], "poem-3": [8, 6, 2, 12], "poem-2": [], "poem-epilogue": []},
    }
    assert poems["poem-1"].passages[0].lines[0].endswith("blow")
    assert words(poems["poem-3"]).endswith("Pro patria mori.") and "<" not in words(poems["poem-3"])
    kept = (path for path in cache_dir.rglob("*") if path.is_file() and path.parent.name != "parsed")
    assert {path.suffix for path in kept} == {".txt"}


def test_a_changed_book_costs_only_its_own_poems(shared, tmp_path, monkeypatch):
    source = shutil.copytree(shared / "poems", tmp_path / "source", copy_function=shutil.copyfile)
    book = next(source.rglob("353.txt"))
    book.write_bytes(book.read_bytes().replace(b"poppies", b"puppies"))
    monkeypatch.setenv("COMPANION_POEM_SOURCE", str(source))
    [failure] = fetch_poems()
    assert "In Flanders Fields" in failure
    assert [poem.title for poem in missing_poems()] == ["In Flanders Fields"]
