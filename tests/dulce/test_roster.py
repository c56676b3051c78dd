import shutil

import pytest

from companion import paths
from companion.errors import CompanionError
from companion.packs import pack as packs
from companion.tools.tool import uses
from tests.dulce.evening import Evening
from tests.rig import load_pack


def with_roster(text):
    load_pack("dulce")  # the pack that other tests share must be read before there is a roster file
    path = paths.data_dir() / "dulce" / "roster.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return packs.load("dulce")


def next_game(evening, pack="dulce"):
    return Evening(pack=pack, friends=False, carryover=evening.game.carryover(evening.state))


def test_a_game_starts_on_our_stand_ins_after_offering_to_match_the_sheets():
    evening = Evening(friends=False)
    assert evening.greet().endswith("Match them to your printed sheets?")
    assert evening.say("yes").startswith("Charles: lust for life weak; belief in Christ strong.")
    assert evening.say("how is Camilla").startswith("Camilla: lust for life strong; no belief.")
    assert len(evening.state.secondaries()) == 12


def test_a_new_name_is_heard_at_once_and_the_old_one_no_longer():
    evening = Evening("train", friends=False)
    assert evening.say("rename Oliver to Alfie Higgins") == "Oliver is now Alfie Higgins."
    assert evening.say("Charles makes friends with Alfie") == "Charles and Alfie Higgins are friends."
    assert all(each.command.intent in uses() for each in evening.phrases.match("how is Oliver"))


def test_a_renamed_primary_keeps_its_id():
    evening = Evening()
    evening.say("rename Tom to: Jim")
    assert evening.phrases.match("heroic effort for Jim")[0].command.slots == {"character": "tom"}


def test_a_name_stays_text():
    evening = Evening()
    assert evening.say("rename Oliver to: {name} <b>(O|Neill)") == "Oliver is now {name} <b>(O|Neill)."
    assert "is in play" in evening.say("how is Neill")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("TOM", "Tom is already in use"),
        ("?!", "needs letters"),
        ("x" * 41, "at most 40"),
        ("Stop the game", "safety"),
    ],
)
def test_a_name_that_could_not_be_told_apart_or_said_is_refused(name, reason):
    assert reason in Evening().refusal(f"rename Oliver to: {name}")


def test_names_and_starting_tracks_are_remembered_but_harm_is_not():
    evening = Evening()
    evening.say("rename Oliver to Alfie", "Alfie is not a soldier", "set belief for Tom to weak")
    evening.go("set-1-layout")
    evening.say("set belief for Rupert to weak", "Tom takes harm to lust for life")
    later = next_game(evening)
    assert not later.person("Alfie").soldier
    assert (later.tracks("tom"), later.tracks("rupert")) == (("strong", "weak"), ("strong", "strong"))
    assert "Match them" not in later.greet()


def test_a_roster_file_changes_only_what_it_gives():
    pack = with_roster(
        "tom:\n  Lust for life: Weak\n  secondaries:\n    - Zoë\n    - {name: Ida, soldier: no}\n"
    )
    evening = Evening(pack=pack, friends=False)
    assert evening.state.names(evening.state.column("tom")) == ["Tom", "Zoë", "Ida", "Florence"]
    assert (evening.tracks("tom"), evening.person("Ida").soldier) == (("weak", "strong"), False)
    assert "Match them" not in evening.greet()


def test_the_shipped_roster_is_a_valid_roster_file():
    (paths.data_dir() / "dulce").mkdir(parents=True)
    shutil.copy(paths.shipped("content", "dulce", "roster.yaml"), paths.data_dir() / "dulce")
    assert Evening(pack=packs.load("dulce")).state.people == Evening().state.people


def test_a_roster_file_can_give_camilla_a_belief():
    evening = Evening(pack=with_roster("camilla: {believes in: england, belief: weak}"))
    assert "belief in England weak" in evening.say("how is Camilla")


def test_a_renaming_outlasts_an_unchanged_roster_file_and_a_changed_file_wins():
    pack = with_roster("tom: {secondaries: [Bert]}")
    evening = Evening(pack=pack, friends=False)
    evening.say("rename Bert to Alfie")
    assert next_game(evening, pack).state.name("tom-1") == "Alfie"
    assert next_game(evening, with_roster("tom: {secondaries: [Cecil]}")).state.name("tom-1") == "Cecil"


def test_a_game_under_way_takes_the_files_names_on_request_and_keeps_its_tracks():
    evening = Evening("set-1-layout")
    assert "no roster file" in evening.refusal("use the roster file")
    evening.game = evening.play.game = with_roster("tom: {belief: weak, secondaries: [Bert]}").game
    evening.say("use the roster file")
    assert (evening.state.name("tom-1"), evening.tracks("tom")) == ("Bert", ("strong", "strong"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tom:\n  belief: broken", r"roster.yaml.*2.*choose from strong, weak, destroyed"),
        ("tim:\n  belief: weak", "did you mean 'tom'"),
        ("tom:\n  secondaries: [A, B, C, D]", "three to a player"),
        ("tom:\n  secondaries: Bert, Ida", "one to a line"),
        ("tom:\n  secondaries: [Oliver]", "two characters called 'Oliver'"),
        ("tom:\n  name: '???'", "must be a name"),
        ("camilla:\n  belief: weak", "believes in"),
    ],
)
def test_a_bad_roster_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(CompanionError, match=cause):
        with_roster(text)


def test_camilla_keeps_seat_two_and_the_others_swap():
    evening = Evening()
    assert evening.say("Rupert sits in seat one").endswith("Rupert, Camilla, Charles and Tom.")
    assert evening.refusal("Tom sits in seat two") == "Seat two is always Camilla's."


def test_taking_a_colour_swaps_with_whoever_had_it():
    evening = Evening()
    evening.say("mark Tom in red")
    assert (evening.state.sheets["tom"].colour, evening.state.sheets["charles"].colour) == ("red", "blue")
