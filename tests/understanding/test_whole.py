"""All that a sentence says is done, or none of it."""

import pytest

from tests.understanding.test_tools import heard, say, tabletop

PARTY = (
    "the players are Ann, Bob and Cara",
    "Ann has 28 hit points",
    "Bob has 17 hit points",
    "Cara has 20 hit points",
    "Bob has 9 gold",
    "start a 6 part clock called alarm",
)


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("Cara takes 12 points of cold damage", ["Cara loses 12 hit points"]),
        ("Ann is now level 4", ["Ann has 4 level"]),
        ("Ann has five temp hit points", ["Ann has 5 temporary hit points"]),
        ("Ann takes 5 and Bob takes 3", ["Ann loses 5 hit points", "Bob loses 3 hit points"]),
        ("Ann takes 6 and is poisoned", ["Ann loses 6 hit points", "Ann is poisoned"]),
        ("everyone except Bob takes 4", ["Ann loses 4 hit points", "Cara loses 4 hit points"]),
        ("Ann takes 9 and Bob takes half", ["Ann loses 9 hit points", "Bob loses 4 hit points"]),
        ("Bob spends 2 gold, and tick the alarm twice", ["Bob loses 2 gold", "tick the alarm by 2"]),
        ("fill the alarm clock completely", ["tick the alarm by 6"]),
        ("Ann takes 4 slashing and 3 fire damage", ["Ann loses 7 hit points"]),
    ],
)
def test_several_changes_are_one_move(seat, text, phrases):
    table = seat("any-game", *PARTY)
    before, moves = tabletop(table), table.state["moves"]
    assert say(table, text).said
    assert table.state["moves"] == moves + 1
    made = tabletop(table)
    table.type("undo")
    assert tabletop(table) == before
    table.type(*phrases)
    assert made == tabletop(table)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Ann takes 5 and tick the ritual clock", "ritual"),
        ("Ann takes 5 and Bob pays Cara 50 gold", "gold"),
        ("Ann takes 5, and play the rain", "rain"),
        ("Ann takes 5 and set a timer for ten minutes", "timer"),
        ("Ann takes 5 damage every round", "every round"),
    ],
)
def test_if_a_part_cannot_be_done_nothing_is_and_the_part_is_named(seat, text, part):
    table = seat("any-game", *PARTY)
    before, events = tabletop(table), say(table, text)
    assert part in events.refused
    assert tabletop(table) == before and not heard(events)


def test_a_missing_name_is_asked_for_and_the_whole_sentence_is_then_done(seat):
    table = seat("any-game", *PARTY)
    assert say(table, "You take 7 points of fire damage.").said == "Who?"
    assert heard(say(table, "Bob.")) == [("lose", {"name": "hit points", "owner": "Bob", "amount": 7})]


def test_a_clause_with_no_subject_is_not_quietly_given_the_last_ones_target(seat):
    table = seat("any-game", *PARTY, "Ann has 3 spell slots")
    assert say(table, "Ann heals Bob for 9 and spends a spell slot").said.startswith("Did you mean")
    assert [slots["owner"] for _, slots in heard(table.type("yes"))] == ["Bob", "Ann"]


def test_a_name_that_may_have_been_misheard_makes_no_new_creature_unasked(seat):
    table = seat("any-game", *PARTY)
    assert say(table, "Zork suffers 5 points of damage.").said.startswith("Did you mean")


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("start a clock called the end is nigh", "new_clock", {"name": "end is nigh"}),
        (
            "Bob has 3 first level spell slots",
            "put_counter",
            {"owner": "Bob", "value": 3, "name": "first level spell slots"},
        ),
        ("Ann is marinated", "add_condition", {"owner": "Ann", "name": "marinated"}),
        ("the ogre has initiative 9", "set_initiative", {"player": "ogre", "initiative": 9, "extra": 1}),
        ("note that Ann takes 5 damage", "add_note", {"text": "Ann takes 5 damage"}),
    ],
)
def test_an_exact_phrase_keeps_its_meaning_with_any_words(seat, text, intent, slots):
    assert heard(seat("any-game", *PARTY).type(text)) == [(intent, slots)]
