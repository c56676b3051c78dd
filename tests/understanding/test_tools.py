"""The table's tools in loose words, as a transcript gives them."""

import pytest

from companion.session.inputs import Heard, Origin
from companion.tools.counters.state import COUNTERS
from companion.tools.notes.state import NOTES

PARTY = ("the players are Ann, Bob and Will", "Ann has 20 hit points", "start a 6 part clock called alarm")
HP = "hit points"


def say(table, text):
    return table.give(Heard(None, text, origin=Origin.ADDRESSED))


def heard(events):
    return [(each["intent"], each["slots"]) for each in events.of("heard")]


def tabletop(table):
    return table.game.play.tabletop


def test_values_are_taken_out_of_any_wording(seat):
    table = seat("any-game", *PARTY)
    for text, intent, slots in [
        ("Roll three D six.", "roll_dice", {"dice": "3d6"}),
        ("Give me a D20 plus five.", "roll_dice", {"dice": "1d20+5"}),
        ("Toss a coin, would you?", "flip_coin", {}),
        ("Anne takes seven damage.", "lose", {"owner": "Ann", "amount": 7, "name": HP}),
        ("Will takes 4 points of damage.", "lose", {"owner": "Will", "amount": 4, "name": HP}),
        ("The goblin takes five damage.", "lose", {"owner": "goblin", "amount": 5}),
        ("Ann gets healed for two.", "gain", {"owner": "Ann", "amount": 2, "name": HP}),
        ("Make a clock with four segments called ritual.", "new_clock", {"parts": 4, "name": "ritual"}),
        ("That's two ticks on the alarm.", "tick_clock", {"name": "alarm", "amount": 2}),
        (
            "The ogre rolled 9 for initiative.",
            "set_initiative",
            {"player": "ogre", "initiative": 9, "extra": 1},
        ),
        ("Set an alarm for ten minutes.", "start_timer", {"minutes": 10}),
    ]:
        assert heard(say(table, text)) == [(intent, slots)], text


def test_a_blow_falls_on_its_target(seat):
    table = seat("any-game", *PARTY, "Bob has 20 hit points")
    for text, intent, owner in [
        ("Ann hits Bob for five.", "lose", "Bob"),
        ("Ann deals 5 damage to the goblin.", "lose", "goblin"),
        ("The ogre bites Ann for 5.", "lose", "Ann"),
        ("Bob heals Ann for five.", "gain", "Ann"),
        ("Bob heals for five.", "gain", "Bob"),
        ("Ann drops to five.", "put_counter", "Ann"),
    ]:
        assert [(each, slots["owner"]) for each, slots in heard(say(table, text))] == [(intent, owner)], text


def test_what_would_need_a_guess_changes_nothing(seat):
    table = seat("any-game", *PARTY, "set a tea timer for 4 minutes")
    for text in (
        "Ann does 9 damage.",
        "Ann takes a third of twelve.",
        "Ann needs a 12 to hit.",
        "Bob is 30 feet away.",
        "Restart the tea timer.",
    ):
        assert heard(say(table, text)) == [], text


def test_a_correction_replaces_what_it_corrects(seat):
    table = seat("any-game", *PARTY)
    for text, intent, slots in [
        ("Set a timer for 5 minutes, actually make it 10.", "start_timer", {"minutes": 10}),
        ("Set a timer for ten, sorry, twenty minutes.", "start_timer", {"minutes": 20}),
        ("Roll 2d6, no wait, 3d6.", "roll_dice", {"dice": "3d6"}),
        ("Ann takes five, no, sorry, six damage.", "lose", {"owner": "Ann", "amount": 6, "name": HP}),
        ("Ann takes 5 damage, I mean Bob.", "lose", {"owner": "Bob", "amount": 5, "name": HP}),
    ]:
        assert heard(say(table, text)) == [(intent, slots)], text
    for text in ("Ann takes 2 damage, sorry Bob.", "Ann takes 2, no one else."):
        assert all((slots["owner"], slots["amount"]) == ("Ann", 2) for _, slots in heard(say(table, text)))


@pytest.mark.parametrize(
    "text", ["The players are Zoë, Mary Jane and Will.", "We've got Zoë, Mary Jane and Will playing tonight."]
)
def test_new_names_keep_their_spelling(seat, text):
    say(table := seat("any-game"), text)
    assert [player.name for player in tabletop(table).players] == ["Zoë", "Mary Jane", "Will"]


def test_a_note_keeps_its_words_however_long(seat):
    table, note = seat("any-game"), "Orla, the innkeeper, isn't paid: she's owed 1,500 gold."
    for opening in ("Note that", "Could you note that", "Make a note that", "Please write down that"):
        for text in (note, " ".join([note] * 20)):
            say(table, f"{opening} {text}")
            assert list(NOTES.on(tabletop(table)).values())[-1].text == text, opening
    assert len(NOTES.on(tabletop(table))) == 8


def test_story_denials_and_questions_move_nothing(seat):
    table = seat("any-game", *PARTY)
    before = tabletop(table)
    for text in (
        "What if Ann loses three hit points?",
        "Ann doesn't take any damage.",
        "Bob took ten damage last session.",
        "The guard has two swords.",
        "The players are tired.",
        "Don't tick the alarm.",
        "We're all going to die.",
    ):
        say(table, text)
        assert tabletop(table) == before, text


def test_what_is_asked_for_in_secret_is_never_said_or_shown(seat):
    table = seat("any-game")
    for text in (
        "Roll a d20 in secret.",
        "Secretly roll two d6.",
        "Roll a d8 behind the screen.",
        "Make a hidden clock called betrayal with six segments.",
        "Make a private note that Orla is the spy.",
        "Private note, Orla is the spy.",
    ):
        assert say(table, text).said == "", text
    kept, shown = tabletop(table), tabletop(table).public()
    assert (len(kept.rolls), len(COUNTERS.on(kept)), len(NOTES.on(kept))) == (3, 1, 2)
    assert not (shown.rolls or COUNTERS.on(shown) or NOTES.on(shown))
    for text in ("Maybe we should tick the betrayal clock.", "Secretly roll two or three d6."):
        said = say(table, text).said
        assert "betrayal" not in said.lower() and "d6" not in said.lower()


def test_a_missing_name_for_a_clock_is_asked_for(seat):
    table = seat("any-game")
    assert say(table, "I need a new clock with eight segments.").said == "What is it called?"
    assert heard(say(table, "Dragon fire.")) == [("new_clock", {"parts": 8, "name": "dragon fire"})]


def test_a_game_keeps_its_own_words(seat):
    soldier = seat("cold-soldier", "no", "the players are Ann and Bob", "draw", "draw")
    assert heard(say(soldier, "My turn is over.")) == [("end_turn", {})]
    assert heard(say(soldier, "Roll that back.")) == [("undo", {})]
    assert heard(say(soldier, "On to the next player.")) == [("next_turn", {})]
    dulce = seat("dulce", "no", "next set", "yes", "start the scene")
    assert heard(say(dulce, "Tom loses one belief.")) == [
        ("take_harm", {"character": "tom", "track": "belief"})
    ]


def test_no_wildcard_swallows_a_request_to_stop(seat):
    table = seat("any-game", *PARTY)
    say(table, "We need to stop, Ann has 1 problem.")
    assert table.state["stopped"]


def test_what_a_transcript_garbles_is_mended_only_where_one_name_fits(seat):
    table = seat("any-game", *PARTY)
    assert table.type("and loses three hit points.").said == "Who?"
    assert heard(say(table, "and loses three hit points.")) == [
        ("lose", {"name": HP, "owner": "Ann", "amount": 3})
    ]
    assert heard(say(table, "and Bob loses three."))[0][1]["owner"] == "Bob"
    assert "roll 46" in say(table, "roll 46. Keep the highest three.").refused


def test_a_spoken_look_up_is_never_a_move(seat):
    table = seat("cold-soldier", "no", "create the soldier")
    no_book = table.type("look up anything").refused
    for text in ("Look up who killed the miller.", "Could you look up the price of murder, please?"):
        assert say(table, text).refused == no_book != "", text
