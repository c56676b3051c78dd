"""Classes and background sound, as they are asked for."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile

from companion.cli.main import main
from companion.readings.library import Library
from companion.readings.reading import Plan
from companion.session.effects import Recite, SetBackgroundLevel
from companion.session.inputs import ReadAloud
from companion.speak import RATE
from tests.seated import Effects, Seated
from tests.texts import add_text


@pytest.fixture(autouse=True)
def own_sounds(data_dir):
    (data_dir / "sounds").mkdir(parents=True)
    for name in ("Rain", "old_mill"):
        soundfile.write(
            data_dir / "sounds" / f"{name}.wav", np.random.default_rng(0).normal(0, 0.1, 2 * RATE), RATE
        )


def sounds(events):
    return [event["name"] for event in events.of("sound")]


def test_a_sound_is_played_made_softer_changed_and_stopped():
    table = Seated()
    levels = Effects(table, SetBackgroundLevel)
    assert sounds(table.type("play the rain")) == ["rain"]
    table.type("softer")
    assert levels[-1].level == -1 and table.snapshot.settings.speaking.volume == 7
    assert sounds(table.type("play the old mill")) == ["old mill"]
    assert sounds(table.type("stop the old mill")) == [None]
    assert table.type("stop the rain").refused == "No background sound is playing."


def test_the_safety_stop_ends_a_sound_for_good():
    table = Seated("cold-soldier")
    assert sounds(table.type("play the rain", "stop the game")) == [None]
    assert table.type("play the rain").refused
    assert sounds(table.type("resume the game")) == []


def test_a_sound_that_is_not_fetched_says_so_and_a_script_goes_on_without_it(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path / "cache"))
    add_text("Shore", "[sound: waves] Lie down. [pause 10s] [sound: gentle rain] Rest. [bell x2]")
    table = Seated()
    assert "not been downloaded" in table.type("play the waves").refused
    events = table.type("read shore")
    assert events.said == "Shore. Lie down. Rest." and [name for name, _ in events.cues] == ["bell", "bell"]
    assert "companion setup sounds" in " ".join(table.notices)


def test_said_lines_carry_the_words_that_the_voice_was_given():
    add_text("Note", "Lt. Col. Hale paid $4.50, in 1916. Then he left.")
    assert [each["spoken"] for each in Seated().type("read note").of("said")] == [
        "Note.",
        "Lieutenant Colonel Hale paid four dollars and fifty cents, in nineteen sixteen.",
        "Then he left.",
    ]


def test_a_class_is_asked_for_saved_and_asked_for_again():
    table = Seated()
    recited = Effects(table, Recite)
    events = table.type("start the body scan for twenty minutes with three bells and the rain")
    plan = Plan(length=1200, opening_bells=3, closing_bells=3, sound="rain")
    assert recited[-1].reading.plan == plan and len(events.cues) == 6
    assert "start tuesday class" in table.type("save this sitting as tuesday class").said
    assert "another" in table.type("save this sitting as kindness").refused
    table.type("start tuesday class")
    assert (recited[-1].reading.plan, recited[-1].reading.passages) == (plan, recited[0].reading.passages)
    assert not table.type("start tuesday class for 30 minutes with no bells").cues


def test_a_sitting_is_not_replaced_unasked(capsys):
    table = Seated()
    table.type(
        "start kindness for twenty minutes", "save this sitting as my class", "start sleep for 15 minutes"
    )
    for answer, length in (("no", 1200), ("yes", 900)):
        assert "already a sitting called My class" in table.type("save this sitting as my class").said
        table.type(answer)
        assert Library().find("my class").plan.length == length
    save = ["read", "kindness", "--length=30m", "--bells-at=5,12:30", "--save=My Class"]
    assert main(save) == 2 and "add --replace" in capsys.readouterr().err
    assert main([*save, "--replace"]) == 0
    assert Library().find("my class").plan == Plan(length=1800, bells_at=(300, 750))


@pytest.mark.parametrize(
    ("bells", "rung"),
    [
        ("no bells", []),
        ("a bell only at the end", [600]),
        ("bells at three and eight minutes", [0, 180, 480, 600]),
        ("bells at 1, 2 and 9 minutes", [0, 60, 120, 540, 600]),
        ("two bells", [0, 5, 595, 600]),
    ],
)
def test_a_silent_sitting_rings_only_the_bells_asked_for(bells, rung):
    table = Seated()
    table.type(f"meditate for ten minutes with {bells}")
    assert ("Open your eyes" in table.wait(700).said) == (not rung)
    assert [at for _, at in table.events.cues] == rung


def test_a_guided_sitting_takes_the_same_bells():
    table = Seated()
    recited = Effects(table, Recite)
    assert len(table.type("start kindness for ten minutes with a bell only at the end").cues) == 1
    table.type("start kindness for ten minutes with a bell at four minutes")
    assert recited[-1].reading.plan.bells_at == (240,)
    table.type("start kindness for ten minutes with bells at 1, 2 and 9 minutes")
    assert recited[-1].reading.plan.bells_at == (60, 120, 540)
    for start in ("meditate", "start kindness"):
        assert (
            "before the end" in table.type(f"{start} for ten minutes with a bell at twelve minutes").refused
        )


def test_no_sound_ends_the_rain():
    table = Seated()
    table.type("play the rain")
    assert sounds(table.give(ReadAloud(replace(Library().get("kindness"), plan=Plan(sound=""))))) == [None]


def test_the_users_own_title_wins_over_a_shipped_one():
    for title in ("Body Scan", "Kindness"):
        add_text(title, "My own words. [pause 20s]")
    for name in ("the body scan", "a body scan", "kindness"):
        assert "My own words" in Seated().type(f"start {name}").said
        assert Library().find(name).id.startswith("own-")


def test_a_length_that_cannot_fit_is_answered_with_the_shortest(capsys):
    assert (
        "The shortest that A Body Scan can be is 3 minutes and 50"
        in Seated().type("read body scan for 2 minutes").refused
    )
    assert main(["read", "body-scan", "--length", "2m"]) == 2
    assert "the shortest it can be is 3 min 50 s" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("our-poem --length 5m", "is no meditation"),
        ("kindness --bells 20", "opening bells must be between 0 and 9"),
        ("kindness --bells-at 30", "a bell would come after it"),
        ("kindness --length 5h", "length must be between"),
        ("kindness --sound rian", "did you mean 'rain'"),
    ],
)
def test_a_choice_that_will_not_do_names_the_cause(capsys, arguments, cause):
    assert main(["read", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_sitting_is_saved_from_the_command_line(capsys):
    assert (
        main(["read", "sleep", "--length=30m", "--bell-every=5m", "--settle=0", "--sound=none", "--save=Bed"])
        == 0
    )
    saved = Library().find("bed")
    assert (saved.plan, saved.bells) == (Plan(length=1800, bell_every=300, settle=0, sound=""), False)
    assert main(["read", "bed", "--preview"]) == 0
    assert "Bed: meditation, 30 min, with a bell every 5 min" in capsys.readouterr().out


def test_a_packs_step_calls_for_a_sound_that_outlasts_its_reading(data_dir):
    (folder := data_dir / "packs" / "mill").mkdir(parents=True)
    steps = "[{title: Out, sound: Rain, read: our-poem}, {title: Yard}, {title: In, sound: none}]"
    (folder / "pack.yaml").write_text(f"format: 1\ntitle: Mill\nsteps: {steps}\n")
    table = Seated(folder)
    heard = []
    while table.state["phase"] != "over":
        heard.append(sounds(table.type(table.state["legal"][0])))
    assert heard[:4] == [[], ["rain"], [], [None]]
