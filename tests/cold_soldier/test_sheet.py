"""Set-up, the words of memories, and what is told or shown to whom."""

import pytest

from companion.engine.command import Command
from companion.engine.response import Say
from companion.engine.view import Audience, Cards, Form
from companion.games.cold_soldier.memories import LONGEST_MEMORY
from tests.cold_soldier.stacked import as_text, drawn, refusal, stacked

DRAW = Command("draw")


def test_set_up_asks_for_death_company_master_and_era_in_turn():
    rig = stacked()
    assert "how did you die" in rig.say("create the Soldier")
    assert "your weapon" in rig.say("an accident")
    assert "is the Dark Master" in rig.say("in a horde")
    assert "agenda" in rig.say("a sorcerer")
    assert "first command" in rig.say("the past")
    assert list(rig.state.sheet.choices.values()) == ["accident", "horde", "sorcerer", "past"]


def test_a_choice_can_be_changed_in_set_up_but_later_only_by_a_correction():
    rig = stacked()
    assert rig.say("murder", "disease") == "Disease."
    rig.say("draw")
    assert "Set-up is over" in refusal(rig, "murder")
    rig.say("change the death to murder")
    assert rig.state.sheet.choices == {"death": "murder"}


def test_the_weapon_and_the_setting_are_typed_and_read_back_when_asked():
    rig = stacked()
    rig.say("weapon: Iron {teeth}", "setting: Lisbon: 1755", "alone")
    assert rig.say("what's on my sheet") == "Serves: alone. Setting: Lisbon: 1755. Weapon: Iron {teeth}."


@pytest.mark.parametrize(
    ("phrase", "limit"), [("weapon", 500), ("agenda", 500), ("remember", LONGEST_MEMORY)]
)
def test_overlong_text_is_refused_with_the_limit(phrase, limit):
    rig = drawn("")
    assert str(limit) in refusal(rig, f"{phrase}: {'a' * (limit + 1)}")


def test_text_is_kept_without_control_characters():
    rig = stacked()
    rig.do(Command("write_weapon", {"text": " a\x1b[0m\n\ud800é "}))
    assert rig.state.sheet.weapons == {1: "a [0m é"}


def remembering(answer):
    rig = stacked()
    assert rig.greet().endswith("memories as they are told?")
    rig.say(answer, "draw", "draw")
    assert not rig.play.status.dictating
    rig.say("remember")
    return rig


def test_if_the_players_said_yes_what_is_told_before_the_next_draw_is_written_down():
    rig = remembering("yes")
    assert rig.play.status.dictating
    assert "orchard" not in rig.do(DRAW, dictated="The orchard, in the rain")
    assert not rig.play.status.dictating
    assert rig.say("what do I remember") == "Memory 1: The orchard, in the rain."
    assert [effect.private for effect in rig.effects if isinstance(effect, Say)] == [True]


def test_if_the_players_said_no_nothing_told_is_kept():
    rig = remembering("no")
    assert not rig.play.status.dictating
    rig.do(DRAW, dictated="The orchard")
    assert rig.say("what do I remember") == "Not written down: 1 memory."


def test_another_move_in_the_middle_of_a_memory_loses_none_of_it():
    rig = remembering("yes")
    rig.do(Command("write_setting", {"text": "Lisbon"}), dictated="The orchard")
    rig.do(DRAW, dictated="in the rain")
    assert rig.state.sheet.memories[0].text == "The orchard in the rain"


def test_a_memory_told_past_the_limit_is_cut_and_the_table_is_told_so():
    rig = remembering("yes")
    assert "too long" in rig.do(DRAW, dictated="word " * LONGEST_MEMORY)
    assert len(rig.state.sheet.memories[0].text) == LONGEST_MEMORY


@pytest.mark.parametrize(
    "phrases",
    [
        ["remember: Her *red* coat", "draw"],
        ["remember", "remember: Her *red* coat", "draw"],
        ["remember", "draw", "remember: Her *red* coat"],
    ],
)
def test_a_memory_may_be_typed_before_during_or_after_its_telling_and_banks_one_card(phrases):
    rig = drawn("")
    rig.say(*phrases)
    assert [memory.text for memory in rig.state.sheet.memories] == ["Her *red* coat"]
    assert len(rig.state.piles.soldier_hold) == 1


def test_a_typed_memory_is_not_added_to_by_talk():
    rig = remembering("yes")
    rig.say("remember: the orchard")
    rig.do(DRAW, dictated="pass the tea")
    assert rig.state.sheet.memories[0].text == "the orchard"


def test_a_memorys_words_can_be_edited_or_erased_and_its_card_stays():
    rig = drawn("")
    rig.say("remember: the orchid", "memory 1: the orchard")
    assert rig.say("what was my last memory") == "Memory 1: the orchard."
    assert "no memory with that number" in refusal(rig, "memory 2: the sea")
    rig.say("erase memory 1")
    assert (rig.state.sheet.memories[0].text, len(rig.state.piles.soldier_hold)) == ("", 1)


def test_a_holds_faces_are_told_only_by_the_question_about_that_hold():
    rig = drawn("4C KS 9H 5D", soldier="3H QD", master="JC")
    assert rig.say("what's in my hold") == "The Soldier holds: the queen of diamonds and the three of hearts."
    assert rig.say("what's in the GM's hold") == "The game master holds: the jack of clubs."
    assert rig.say("what's on the table") == (
        "The obstacle: the king of spades, the nine of hearts and the four of clubs. "
        "Your card: the five of diamonds. Your five loses to the king. "
        "The Soldier holds 2 cards, and the game master 1 card."
    )
    assert "queen" not in rig.say("where are we")


def cards_shown(rig, audience):
    panels = rig.game.view(rig.state, audience).panels
    return {as_text(rig, panel.title): list(panel.cards) for panel in panels if isinstance(panel, Cards)}


def test_the_table_sees_the_cards_in_play_and_the_soldiers_hold_but_not_the_gms():
    rig = drawn("4C KS 9H 5D", soldier="3H QD", master="JC")
    assert cards_shown(rig, Audience.TABLE) == {
        "Obstacle": ["KS", "9H", "4C"],
        "Soldier's card": ["5D"],
        "Soldier's hold": ["QD", "3H"],
        "Game master's hold": ["back"],
    }
    assert cards_shown(rig, Audience.GM)["Game master's hold"] == ["JC"]


def test_the_agenda_reaches_only_the_gm():
    rig = stacked()
    assert rig.say("agenda: a silent world") == ""
    table = [rig.game.view(rig.state, Audience.TABLE), rig.play.events(Audience.TABLE)]
    assert "silent" not in as_text(rig, table) + rig.say("what's on my sheet") + rig.say("where are we")
    assert "a silent world" in as_text(rig, rig.game.notes(rig.state, False, 0))


def test_the_shuffle_is_journalled_as_a_secret():
    rig = drawn("")
    assert [event.kind for event in rig.play.events(Audience.TABLE)] == ["drawn"] * 4
    assert "shuffled" in [event.kind for event in rig.play.events(Audience.GM)]


def test_every_form_on_the_gms_page_makes_a_move():
    rig = drawn("")
    rig.say("remember")
    forms = [panel for panel in rig.game.view(rig.state, Audience.GM).panels if isinstance(panel, Form)]
    for form in forms:
        filled = {each.slot: each.choices[-1].value if each.choices else form.intent for each in form.fields}
        rig.do(Command(form.intent, {**form.slots, **filled}))
    sheet = rig.state.sheet
    assert (sheet.weapons[1], sheet.setting, sheet.agenda) == (
        "write_weapon",
        "write_setting",
        "write_agenda",
    )
    assert (sheet.memories[0].text, len(sheet.choices)) == ("edit_memory", 4)
    assert not any(isinstance(panel, Form) for panel in rig.game.view(rig.state, Audience.TABLE).panels)
