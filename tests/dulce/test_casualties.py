from collections import Counter

import msgspec
import pytest

from companion.engine.command import Command
from companion.engine.response import Pause, Turn
from companion.engine.view import Audience, Map
from companion.games.dulce.state import State
from tests.dulce.evening import Evening

TURN = Command("turn_column")


def turn_all(evening):
    while evening.play.allows(TURN):
        evening.do(TURN)


@pytest.mark.parametrize(
    ("number", "cards"), [(1, (2, 10)), (2, (2, 10)), (3, (3, 9)), (4, (3, 9)), (5, (2, 14))]
)
def test_each_set_lays_out_its_reds_and_a_black_for_everyone_else_under_threat(number, cards):
    assert Evening(f"set-{number}-layout").cards == cards


def test_a_heroic_effort_turns_a_red_card_black_for_one_harm():
    evening = Evening("set-1-war")
    evening.say("heroic effort for Tom", "Tom takes harm to lust for life")
    assert (evening.cards, evening.tracks("tom")) == ((1, 11), ("weak", "strong"))


def test_the_ace_of_hearts_cannot_be_turned_even_by_the_game_masters_word():
    evening = Evening("set-1-war")
    evening.say("heroic effort for Tom")
    assert "ace of hearts" in evening.refusal("heroic effort for Rupert")
    assert not evening.play.allows(Command("heroic_effort", {"character": "rupert", "allowed": 1}))


def test_a_primary_is_heroic_once_a_set():
    evening = Evening("set-3-war")
    evening.say("heroic effort for Tom", "belief")
    assert "already made a heroic effort" in evening.refusal("heroic effort for Tom")
    evening.go("set-4-war")
    assert "heroic effort for tom" in evening.legal()


def test_there_is_no_heroic_effort_in_the_last_set():
    assert Evening("set-5-war").refusal("heroic effort for Tom") == "There are no heroic efforts now."


def test_a_fatal_heroic_effort_needs_confirming_and_still_turns_the_card():
    evening = Evening("set-1-war")
    evening.set_tracks("camilla", "broken")
    assert "companion, confirm" in evening.say("heroic effort for Camilla")
    assert evening.legal() == ["confirm", "no"]
    evening.say("confirm")
    assert (evening.cards, evening.fallen) == ((1, 11), {"Camilla"})


def test_reds_are_capped_at_the_people_left_and_heroics_act_on_the_capped_cards():
    evening = Evening()
    evening.leave_only("Oliver", "Isaac")
    evening.go("set-3-war")
    assert evening.cards == (2, 0)
    evening.say("heroic effort for Tom")
    assert evening.cards == (1, 1)


def test_with_nobody_under_threat_the_cards_and_their_scenes_are_passed_over():
    evening = Evening()
    evening.leave_only()
    evening.go("set-3-war")
    evening.say("cut the scene")
    assert (evening.state.kind, len(evening.fallen)) == ("coping", 12)


def test_a_primary_lost_in_the_last_war_scene_takes_a_black_card_away():
    evening = Evening("set-5-war")
    evening.say("take Tom out of play", "confirm")
    assert evening.cards == (2, 13)


def test_a_column_is_told_by_its_names_and_then_after_the_same_pause_by_its_reds():
    evening, red = Evening("set-3-casualties"), set()
    for column in ("Tom", "Rupert", "Charles", "Camilla"):
        evening.say(f"turn {column}'s column")
        assert evening.question is None
        names, pause, colours = evening.effects[:3]
        assert (len(names.line.values["names"]), pause) == (3, Pause(1.2))
        reds = colours.line.values["names"]
        assert all(name in evening.words(colours.line) for name in reds)
        assert (evening.words(colours.line) == "All black.") == (not reds)
        assert (Pause(4, passing=True) in evening.effects) == bool(reds)
        red |= set(reds)
    assert red == evening.fallen
    assert len(red) == 3


def test_undo_never_deals_the_cards_afresh():
    evening = Evening("set-1-casualties")
    turn_all(evening)
    fallen = evening.fallen
    for _ in range(4):
        evening.play.undo()
    evening.say("turn Tom's column")
    turn_all(evening)
    assert evening.fallen == fallen


def test_not_even_the_game_master_sees_a_card_before_its_column_is_turned():
    evening = Evening("set-1-casualties")
    evening.say("turn Tom's column")
    board = next(
        each for each in evening.game.view(evening.state, Audience.GM).panels if isinstance(each, Map)
    )
    assert {figure.card for column in board.columns[:3] for figure in column.figures} == {"", "back"}
    assert {figure.card for figure in board.columns[3].figures[1:]} <= {"red", "black"}


def test_a_group_with_real_cards_just_names_the_reds():
    evening = Evening("set-1-casualties")
    assert evening.refusal("red card for Tom") == "Tom has no casualty card."
    evening.say("red card for Isaac")
    assert "real cards" in evening.refusal("turn the next column")
    assert "1 more red card" in evening.say("next step")
    evening.say("red card for Harriet")
    assert evening.refusal("red card for Oliver") == "That is every red card."
    evening.say("put Isaac back in play", "red card for Oliver", "next step")
    assert (evening.state.kind, evening.fallen) == ("scenes", {"Harriet", "Oliver"})


def test_the_house_rule_for_real_cards_offers_names_instead_of_columns():
    legal = Evening("set-1-casualties", real_cards=True).legal()
    assert "red card for isaac" in legal
    assert not any("column" in phrase for phrase in legal)


def test_a_friends_player_frames_the_scene_and_the_game_master_that_of_the_friendless():
    evening = Evening("set-1-casualties")
    assert "player of Charles" in evening.say("red card for Oliver", "red card for Isaac", "next step")
    evening.say("Oliver is wounded")
    assert "game master frames it" in evening.say("cut the scene")
    assert (evening.person("Oliver").fate, evening.person("Isaac").fate) == ("wounded", "")


def test_whoever_took_love_for_the_casualty_frames_the_scene_before_other_friends():
    evening = Evening("set-3-coping")
    evening.say("give Tom the friend Oliver", "Charles plays love")
    evening.go("set-4-casualties")
    assert evening.say("red card for Oliver", "next step", "yes").endswith("player of Charles.")


def test_a_fate_that_has_been_told_changes_only_by_the_game_masters_word():
    evening = Evening("set-1-casualties")
    evening.say("red card for Isaac", "Isaac is wounded")
    assert "allow it" in evening.refusal("Isaac is dead")
    assert evening.allow("Isaac is dead") == "Isaac was killed."


def test_losing_a_friend_does_no_harm_in_itself():
    evening = Evening("set-1-casualties")
    evening.say("red card for Benjamin", "next step", "yes", "Benjamin was killed", "next step")
    assert (evening.tracks("rupert"), evening.state.harm_owed) == (("strong", "strong"), [])


def test_a_primary_with_a_red_card_tells_their_own_fate_and_does_not_cope():
    evening = Evening("set-5-casualties")
    assert evening.say("red card for Charles", "next step", "yes").endswith(
        "Charles's player tells Charles's fate."
    )
    assert "Camilla has: " in evening.say("next step")


def test_the_game_master_can_set_the_number_of_reds():
    evening = Evening("set-1-layout")
    assert evening.say("set the red cards to 4") == "Casualty cards: 4 red, 8 black."
    assert "at most 12" in evening.refusal("set the red cards to 13")


def test_with_no_heroics_or_missed_facts_two_secondaries_reach_the_last_set():
    evening, left = Evening(), []
    for number in (1, 2, 3, 4):
        evening.go(f"set-{number}-casualties")
        turn_all(evening)
        left.append(12 - len(evening.fallen))
    assert left == [10, 8, 5, 2]


def test_if_every_fact_is_missed_all_twelve_are_gone_after_set_two():
    evening = Evening()
    for number in (1, 2):
        evening.go(f"set-{number}-intro")
        evening.say("start the scene", "cut the scene", "next step")
        turn_all(evening)
    assert len(evening.fallen) == 12


@pytest.mark.parametrize(
    ("secondaries", "odds"), [(2, (1 / 15, 8 / 15, 6 / 15)), (8, (28 / 66, 32 / 66, 6 / 66))]
)
def test_the_last_set_fells_none_one_or_two_primaries_as_often_as_the_arithmetic_says(secondaries, odds):
    evening, games, felled = Evening(friends=False), 6000, Counter()
    evening.leave_only(*evening.state.names(evening.state.secondaries()[:secondaries]))
    evening.go("set-5-casualties")
    saved = evening.journal.last().state
    for seed in range(games):
        state = msgspec.json.decode(saved, type=State)
        evening.game.moves["turn_column"].apply(state, TURN, Turn(seed))
        felled[sum(state.record.cards[who] for who in state.sheets)] += 1
    for count, chance in enumerate(odds):
        three_deviations = 3 * (chance * (1 - chance) / games) ** 0.5
        assert felled[count] / games == pytest.approx(chance, abs=three_deviations)
