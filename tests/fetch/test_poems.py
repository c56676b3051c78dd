"""A downloaded poem that the memory card has spoilt."""

import pytest

from companion.doctor.files import check_poems
from companion.doctor.report import Report
from companion.fetch.poems import fetch_poems
from companion.paths import shipped
from companion.readings.library import Library, downloaded_path, imported_path

DAMAGE = {
    "cut short": lambda whole: whole[: len(whole) // 2],
    "zeros": lambda whole: bytes(len(whole)),
    "empty": lambda whole: b"",
    "one letter": lambda whole: whole.replace(b"e", b"a", 1),
    "huge": lambda whole: whole * 2000,
}


@pytest.fixture
def poem(cache, shared, monkeypatch):
    monkeypatch.setenv("COMPANION_POEM_SOURCE", str(shared / "poems"))
    assert fetch_poems(include_restricted=True) == []
    return downloaded_path("dulce", "poem-1")


def test_every_poem_arrives_as_it_is_pinned(poem, capsys):
    check_poems(Report())
    assert capsys.readouterr().out.startswith("ok     Poems")


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_it_is_named_by_the_doctor_left_out_of_play_and_fetched_again(poem, damage, capsys):
    whole = poem.read_bytes()
    poem.write_bytes(damage(whole))
    check_poems(Report())
    assert "FAULT  Poems: damaged, and left to the players: In Flanders Fields\n" in capsys.readouterr().out
    library = Library([shipped("content", "dulce")])
    assert (library.get("poem-1").missing, library.get("poem-3").missing) == (True, False)
    assert fetch_poems() == []
    assert poem.read_bytes() == whole


def test_the_game_goes_on_and_the_next_set_up_mends_even_sassoon_s(poem, companion):
    sassoon = downloaded_path("dulce", "poem-5")
    wholes = {file: file.read_bytes() for file in (poem, sassoon)}
    for file, whole in wholes.items():
        file.write_bytes(bytes(len(whole)))
    play = companion("play", "dulce", "--script", "-", "--json", typed="read in flanders fields\nnext step\n")
    assert (play.code, play.state["moves"]) == (0, 1)
    assert "I do not have the text of In Flanders Fields" in play.said
    setup = companion("setup", "--if-needed", "poems")
    assert (setup.code, setup.out.count("was damaged")) == (0, 2)
    assert {file: file.read_bytes() for file in wholes} == wholes


def test_an_imported_poem_that_is_spoilt_is_named_too(poem, capsys):
    own = imported_path("dulce", "poem-2")
    own.parent.mkdir(parents=True)
    own.write_bytes(bytes(500))
    check_poems(Report())
    assert f"FAULT  Poems: {own}: is not a text file" in capsys.readouterr().out
