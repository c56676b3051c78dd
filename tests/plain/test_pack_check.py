"""Every mistake is listed, the silent ones get a warning, and format 1 keeps its meaning."""

import random
import re

import pytest

from companion.cli.main import main
from companion.engine.view import Audience
from companion.errors import FileError
from companion.packs import pack as packs
from companion.packs.template import KINDS
from tests.rig import Rig
from tests.seated import Seated


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_is_written_with_no_mistake_or_warning(tmp_path, capsys, name):
    assert main(["pack", "new", str(tmp_path / "mine"), "--like", name]) == 0
    assert main(["pack", "check", str(tmp_path / "mine")]) == 0
    assert capsys.readouterr().out.endswith("Mine: no mistakes, no warnings.\n")


def test_an_unknown_kind_writes_nothing(tmp_path, capsys):
    assert main(["pack", "new", str(tmp_path / "mine"), "--like", "chess game"]) == 2
    assert "hidden-role" in capsys.readouterr().err and not (tmp_path / "mine").exists()


def test_every_mistake_is_listed_once_and_none_follows_from_another(written, capsys):
    yaml = """\
steps:
  - title: One
    timer: 10                   # with a unit
    warning: 5m
    colour: red                 # 'colour' is not known
    draw: glues                 # did you mean 'clues'
    say: Meet <nobody>.         # '<nobody>' is no table
  - titel: Two                  # did you mean 'title'
    timer: 1m
    cues:
      - {at: 2m, say: Late.}    # which is shorter
      - {at: 30s}               # must do something
counters:
  heat: {start: hot}            # whole number
  cold: {start: 5, highest: 3}  # between lowest and highest
decks:
  clues: {cards: gone.txt}      # no file 'gone.txt'
  more: {sections: [{cards: [A], take: 2}]}  # take must be from 1 to 1
roles:
  wolf: {knows: wolves}         # no role 'wolves'
players:
  4: {wolf: 3}                  # too few for 4 players
  4-6: {wolf: the rest}         # overlaps
rolls:
  luck: {dice: two, outcomes: {1: One.}}          # dice are written like
  risk: {dice: 2d6, outcomes: {2-6: No., 9+: Yes.}}  # total of 7 to 8
tables:
  loop: [A <loop>]              # in a circle
phrases:
  next step: {say: No.}         # already a command
  next step: {say: Again.}      # given twice
"""
    assert main(["pack", "check", str(written(yaml))]) == 2
    listed = re.findall(r"line (\d+): (.*)", capsys.readouterr().err)
    wanted = [(n, line.partition("# ")[2]) for n, line in enumerate(yaml.splitlines(), 3) if "# " in line]
    assert [int(line) for line, _ in listed] == [line for line, _ in wanted]
    assert all(cause in message for (_, cause), (_, message) in zip(wanted, listed, strict=True))
    with pytest.raises(FileError, match=f"and {len(wanted) - 1} more"):
        packs.load(written(yaml))


@pytest.mark.parametrize(
    ("yaml", "warning"),
    [
        ("decks:\n  a:\n    cards:\n      - You are suspect #1 tonight.", "ends after 'You are suspect'"),
        ("steps:\n  - title: Room #4", "ends after 'Room'"),
        ("decks: {a: {cards: [Who lied, and why]}}", "starts a new item"),
        ("decks:\n  a:\n    cards: red, green, blue", "this is one card"),
        ("decks: {a: {cards: gone.txt}}", "there is no file 'gone.txt'"),
        ("steps:\n  - title: A\n    say: Wait [pasue 3s] here.", "is spoken as it stands"),
        ("steps: [{title: A, say: opening.md}]", "use 'read'"),
        ("steps: [{title: A, sound: bagpipes}]", "no sound called 'bagpipes'"),
        ("phrases:\n  we look round:\n    say: A.\n    also: we search, we hunt", "is one phrase"),
        ("phrases: {flip a coin: {say: Edge.}}", "it does what the pack says"),
    ],
)
def test_a_silent_mistake_gets_a_warning(written, yaml, warning):
    (found,) = packs.load(written(yaml, version=1)).warnings
    assert warning in found.cause


def test_a_pause_and_a_card_file_work_in_format_1(written):
    yaml = "decks: {a: {cards: a.txt}}"
    table = Seated(written(yaml, version=1, a_txt="Look left. [pause 3s] Now answer.\n"))
    assert [each["text"] for each in table.type("draw a card").of("said")] == ["Look left.", "Now answer."]
    assert not table.game.pack.warnings


def test_format_1_keeps_its_meaning(written):
    yaml = """steps: [{title: A, say: <b> or <player>}]
counters: {oil: {start: 1, at_lowest: {say: <dark>}}}
phrases: {we look round: {say: <2d6>}}
decks: {a: {cards: gone.txt}}"""
    table = Seated(written(yaml, version=1))
    assert "<b> or <player>" in table.type("next step").said
    assert "<dark>" in table.type("lower oil").said
    assert table.type("we look round").said == "<2d6>."
    assert table.type("draw a card").said == "Gone.txt."


def test_a_packs_own_phrase_wins_over_a_newer_command(written):
    taken = [
        "roll two dice",
        "x card",
        "flip a coin",
        "next player",
        "Ann loses three hit points",
        "roll initiative",
    ]
    taken += ["whose turn is it", "start a session", "tick the alarm", "what happened last time"]
    table = Seated(written("phrases:\n" + "".join(f"  {words}: {{say: Mine.}}\n" for words in taken), 1))
    for words in taken:
        events = table.type(f"companion, {words}")
        assert (events.of("heard")[0]["intent"], events.said) == ("own_phrase", "Mine."), words
    assert table.type("roll 3d6").of("rolled")


def test_no_slip_in_a_pack_crashes_the_check_or_the_game(kind):
    """Lines of each kind are dropped, emptied or swapped at random. What still loads is played."""
    chance, played = random.Random(0), 0
    for name in KINDS:
        path = kind(name) / "pack.yaml"
        lines = path.read_text().splitlines()
        for _ in range(12):
            changed, place = lines.copy(), chance.randrange(len(lines))
            key, value = changed[place].partition(":")[0], chance.choice(lines).partition(":")[2]
            changed[place] = chance.choice(
                ["", f"{key}:", f"{key}:{value}", f"{key}: [0, -1]", f"{key}: {{a: b}}"]
            )
            path.write_text("\n".join(changed))
            try:
                game = Rig(packs.load(path.parent))
            except FileError:
                continue
            played += 1
            for _ in range(15):
                if offers := game.legal_commands():
                    game.do(chance.choice(offers))
                assert game.game.view(game.state, Audience.GM)
    assert played > 10
