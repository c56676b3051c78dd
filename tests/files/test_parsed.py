from dataclasses import FrozenInstanceError, dataclass

import pytest

from companion.files.parsed import compiling_once, kept_between_runs
from companion.packs import pack as packs
from tests.rig import Rig


@pytest.fixture
def cache(tmp_path, monkeypatch):
    (folder := tmp_path / "cache").mkdir()
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(folder))
    return folder


@pytest.fixture
def counted(cache):
    calls = []

    @kept_between_runs
    def words(path, times=1):
        calls.append(path)
        return path.read_text().split() * times

    (poem := cache / "poems" / "a.txt").parent.mkdir()
    poem.write_text("one two")
    return words, poem, calls


def test_a_file_is_parsed_again_only_when_it_or_the_question_changes(counted):
    words, poem, calls = counted
    assert words(poem) == words(poem) == ["one", "two"]
    assert len(calls) == 1
    poem.write_text("three")
    assert (words(poem), words(poem, 2)) == (["three"], ["three", "three"])


def test_a_users_own_file_leaves_nothing_in_the_cache(counted, tmp_path, cache):
    (secret := tmp_path / "secret.txt").write_text("the butler")
    assert counted[0](secret) == ["the", "butler"]
    assert not (cache / "parsed").exists()


@pytest.mark.parametrize("damage", [lambda data: data[:-3], lambda data: data.replace(b"two", b"owt")])
def test_a_damaged_copy_is_made_again(counted, cache, damage):
    words, poem, _ = counted
    words(poem)
    [copy] = (cache / "parsed").iterdir()
    copy.write_bytes(damage(copy.read_bytes()))
    assert words(poem) == ["one", "two"]


def test_a_cache_that_cannot_be_written_changes_nothing(counted, cache):
    words, poem, _ = counted
    (cache / "parsed").touch()
    assert words(poem) == words(poem) == ["one", "two"]


def test_a_game_from_the_cache_is_the_game_from_its_files(cache):
    parsed, kept = packs.load("dulce"), packs.load("dulce")
    assert any((cache / "parsed").iterdir())
    assert (kept.header, kept.phrases_in_play) == (parsed.header, parsed.phrases_in_play)
    assert Rig(kept).greet() == Rig(parsed).greet()


def test_dataclasses_with_the_same_methods_stay_apart(cache):
    def made(default):
        with compiling_once():

            @dataclass(frozen=True)
            class Die:
                sides: int = default

        return Die

    first, second = made(6), made(20)
    assert any((cache / "parsed").iterdir())
    assert (first().sides, second().sides, first(8) == first(8), first(8) == second(8)) == (
        6,
        20,
        True,
        False,
    )
    with pytest.raises(FrozenInstanceError):
        second().sides = 4
