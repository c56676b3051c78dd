import pytest

from companion.cli.main import main
from companion.packs.check_sounds import sound_alike, sounds_of


@pytest.fixture
def folder(tmp_path, capsys):
    assert main(["pack", "new", str(tmp_path / "old-house")]) == 0
    capsys.readouterr()
    return tmp_path / "old-house"


def change(folder, old, new):
    """Returns the line of the change."""
    text = (folder / "pack.yaml").read_text()
    (folder / "pack.yaml").write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize("name", ["cold-soldier", "dulce", "night-ferry"])
def test_the_shipped_packs_pass(name, capsys):
    assert main(["pack", "check", name]) == 0
    assert capsys.readouterr().out.endswith("no mistakes, no warnings.\n")


def test_a_new_pack_passes_and_is_never_overwritten(folder, capsys):
    assert main(["pack", "check", str(folder)]) == 0
    assert capsys.readouterr().out == "Old House: no mistakes, no warnings.\n"
    assert main(["pack", "new", str(folder)]) == 2
    assert "already holds files" in capsys.readouterr().err


def test_a_new_pack_plays(folder, companion):
    typed = "next step\nnext step\nstart the scene\nwait 11m\nwe search the room\nundo\nread the letter\n"
    run = companion("play", folder, "--script", "-", "--json", typed=typed)
    assert "Nobody has lived here" in run.said and "Candles at 2" in run.said and "cellar" not in run.out
    assert [cue["at"] for cue in run.events("cue") if cue["name"] in ("warning", "time_up")] == [480, 600]
    assert (run.state["moves"], run.state["step"]) == (3, "The search")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 3", "is format 3"),
        ("read: opening", "read: openning", "did you mean 'opening'"),
        ("read: opening", "read: letter", "is private"),
        ("handout: letter", "handout: opening", "could be read aloud"),
        ("draw: clues", "draw: glues", "no deck 'glues'"),
        ("timer: 10m", "timer: 10", "with a unit"),
        ("timer: 10m", "timr: 10m", "did you mean 'timer'"),
        ("warning: 8m", "warning: 12m", "a timer that is longer"),
        ("title: Dawn", "title: arrival", "two steps are called"),
        ("start: 3", "start: -1", "between lowest and highest"),
        ("go_to: Dawn", "go_to: Dusk", "no step 'Dusk'"),
        ("A wet footprint, and", "Footprint: wet, and", "put quotes"),
        ("{danger: +1}", "{anger: +1}", "did you mean 'danger'"),
        ("we search the room:", "Next step:", "already a command"),
        ("we search the room:", "undo:", "already a command"),
        ("we search the room:", "now stop the game please:", "safety phrase"),
        ("we search the room:", "we (search|look):", "plain words"),
    ],
)
def test_a_mistake_is_named_with_file_line_and_cause(folder, capsys, old, new, cause):
    line = change(folder, old, new)
    assert main(["pack", "check", str(folder)]) == 2
    message = capsys.readouterr().err
    assert f"pack.yaml, line {line}: " in message and cause in message


@pytest.mark.parametrize(
    ("phrase", "warning"),
    [
        ("next stop", "sounds like 'next step'"),
        ("stop the gain", "sounds like 'stop the game'"),
        ("search", "is one word"),
        ("raise danger", "is also a command"),
        ("we search room 12", "holds digits"),
    ],
)
def test_a_phrase_that_will_be_misheard_gets_a_warning(folder, capsys, phrase, warning):
    line = change(folder, "we search the room:", f"{phrase}:")
    assert main(["pack", "check", str(folder)]) == 0
    assert f"line {line}: '{phrase}' {warning}" in capsys.readouterr().out


def test_likeness_goes_by_sound_not_spelling():
    alike = [("the knight rows", "the night rose"), ("I scream", "ice cream"), ("gold", "cold")]
    unlike = [("though", "tough"), ("open the door", "close the door"), ("oil", "water")]
    sounds = sounds_of(phrase for pair in alike + unlike for phrase in pair)
    assert [pair for pair in alike + unlike if sound_alike(*map(sounds.get, pair))] == alike
