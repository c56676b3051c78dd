from dataclasses import replace

import pytest

from companion.engine.cards import DECK, JOKER
from companion.engine.command import Command
from tests.cold_soldier.stacked import PACK, PLAIN_TURN, all_but, drawn, refusal, stacked
from tests.rig import Rig


def test_the_deck_is_52_cards_with_one_joker_anywhere_in_the_bottom_half():
    decks = [Rig(PACK, seed).state.piles.deck for seed in range(300)]
    assert all(sorted(deck) == sorted((*DECK, JOKER)) for deck in decks)
    assert {deck.index(JOKER) + 1 for deck in decks} == set(range(27, 54))


def test_a_seed_fixes_the_shuffle():
    assert Rig(PACK, 7).state == Rig(PACK, 7).state != Rig(PACK, 8).state


@pytest.mark.parametrize("phrase", ["draw", "deal the obstacle"])
def test_the_obstacle_is_the_top_three_cards_and_dealing_it_skips_set_up(phrase):
    rig = stacked("4C KS 9H")
    assert "the king of spades, the nine of hearts and the four of clubs" in rig.say(phrase)
    assert (rig.state.phase, rig.state.target) == ("obstacle", "KS")


def test_the_obstacle_is_dealt_once_and_the_soldier_draws_once():
    rig = drawn("4C KS 9H 5D")
    assert "already on the table" in refusal(rig, "deal the obstacle")
    assert refusal(rig, "draw").endswith('"use the weapon", "remember" or "end the turn".')


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("AD", "beats the king. Soldier, tell"),
        ("QD", "loses to the king. Game master, tell"),
        ("KH", "a tie loses. Game master, tell"),
    ],
)
def test_only_a_higher_card_lets_the_soldier_narrate_and_nothing_is_final_yet(card, words):
    rig = stacked(f"4C KS 9H {card}")
    assert words in rig.say("draw", "draw")
    assert (rig.state.phase, rig.state.turn) == ("choice", 1)


@pytest.mark.parametrize("phrase", ["use the weapon", "remember", "resist", "end the turn"])
def test_every_option_waits_for_the_soldiers_draw(phrase):
    rig = stacked("4C 5S 9H", soldier="AS")
    assert "not been dealt" in refusal(rig, phrase)
    rig.say("draw")
    assert "must draw first" in refusal(rig, phrase)


def test_the_weapon_moves_the_highest_obstacle_card_to_the_gms_hold_and_none_replaces_it():
    rig = drawn("4C KS 9H 10D")
    assert rig.say("use the weapon") == "The weapon takes: the king of spades. Your ten beats the nine."
    assert (rig.state.piles.obstacle, rig.state.piles.master_hold) == (["4C", "9H"], ["KS"])


@pytest.mark.parametrize("name", ["the nine of hearts", "the nine", "the 9 of hearts"])
def test_the_weapon_may_take_any_obstacle_card_even_to_no_purpose(name):
    rig = drawn("4C KS 9H 10D")
    assert "not in the obstacle" in refusal(rig, "use the weapon on the ten of diamonds")
    assert "not in the obstacle" in refusal(rig, "weapon on the ten of diamonds")
    assert "loses to the king" in rig.say(f"use the weapon on {name}")
    assert rig.state.piles.master_hold == ["9H"]


def test_the_weapon_works_once_a_turn():
    rig = drawn("4C KS 9H 10D")
    rig.say("use the weapon")
    assert "used a weapon" in refusal(rig, "use the weapon")
    rig.say("end the turn", "draw", "draw", "use the weapon")
    assert len(rig.state.piles.master_hold) == 2


def test_a_memory_banks_the_current_card_and_waits_for_a_new_draw_for_better_or_worse():
    rig = drawn("4C KS 9H AD 2D")
    rig.say("remember")
    assert (rig.state.piles.soldier_hold, rig.state.piles.current) == (["AD"], [])
    assert rig.legal() == ["draw"]
    assert "loses to" in rig.say("draw")
    assert rig.state.piles.current == ["2D"]


def test_there_is_one_memory_a_turn():
    rig = drawn("4C KS 9H AD 2D")
    rig.say("remember", "draw")
    assert "had a memory" in refusal(rig, "remember")
    rig.say("end the turn", "draw", "draw", "remember")
    assert len(rig.state.sheet.memories) == 2


def test_weapon_and_memory_may_come_in_either_order():
    one, other = drawn("4C KS 9H 5D JD"), drawn("4C KS 9H 5D JD")
    one.say("use the weapon", "remember", "draw")
    other.say("remember", "draw", "use the weapon")
    assert replace(one.state, explained=[]) == replace(other.state, explained=[])
    assert one.state.ahead


def test_resisting_spends_a_held_card_that_beats_the_obstacle_and_the_soldier_narrates():
    rig = drawn("4C QS 9H 5D", soldier="KH 3H")
    assert "the king of hearts. Soldier, narrate: the command is thwarted" in rig.say("resist")
    assert (rig.state.piles.soldier_hold, rig.state.turn) == (["3H"], 2)
    assert "KH" in rig.state.piles.discards


def test_neither_a_tie_nor_the_current_card_pays_for_resisting():
    assert refusal(drawn("4C QS 9H AD", soldier="QH"), "resist") == "No card in your hold beats the queen."
    assert "hold is empty" in refusal(drawn("4C QS 9H AD"), "resist")


def test_resisting_needs_only_to_beat_what_the_weapon_has_left():
    rig = drawn("4C QS 9H 5D", soldier="10H")
    assert "You resist with: the ten of hearts" in rig.say("use the weapon", "resist")


def test_a_card_banked_this_turn_can_resist_even_while_succeeding():
    rig = drawn("4C QS 9H KD AD")
    assert "You resist with: the king of diamonds" in rig.say("remember", "draw", "resist")


@pytest.mark.parametrize(
    ("answer", "spent"), [("the lowest", "JH"), ("the ace of spades", "AS"), ("the king", "KD")]
)
def test_resisting_asks_which_card_when_there_is_a_choice_and_names_those_that_would_do(answer, spent):
    rig = drawn("4C 10S 9H 5D", soldier="AS 3H JH KD")
    assert rig.say("resist").endswith(": the jack of hearts, the king of diamonds or the ace of spades?")
    assert rig.legal() == ["the lowest", "the jack of hearts", "the king of diamonds", "the ace of spades"]
    assert not rig.question.lapses
    rig.say(answer)
    assert {"AS", "3H", "JH", "KD"} - set(rig.state.piles.soldier_hold) == {spent}


def test_the_card_to_resist_with_may_be_named_at_once():
    rig = drawn("4C 10S 9H 5D", soldier="AS 3H JH")
    assert refusal(rig, "resist with the three") == "That card does not beat the ten."
    assert refusal(rig, "resist with the ace of clubs") == "That card is not in your hold."
    rig.say("resist with the highest")
    assert rig.state.piles.soldier_hold == ["3H", "JH"]


@pytest.mark.parametrize("phrase", ["resist", "use the weapon", "remember"])
def test_resisting_ends_the_card_play_of_the_turn(phrase):
    rig = drawn("4C 10S 9H 5D", soldier="AS JH")
    rig.say("resist with the jack")
    assert "settles the turn" in refusal(rig, phrase)


def test_after_resisting_ending_the_turn_is_optional_and_costs_nothing():
    one, other = (drawn("4C 10S 9H 5D", soldier="AS 3H") for _ in range(2))
    one.say("resist", "end the turn", "draw")
    other.say("resist", "draw")
    assert one.state == other.state
    assert (one.state.turn, one.state.piles.soldier_hold) == (2, ["3H"])


def test_success_costs_nothing_and_the_gm_narrates_the_masters_will():
    rig = drawn("4C 10S 9H JD", soldier="3H")
    assert "succeeds. Game master, narrate: the Master has its way" in rig.say("end the turn")
    assert rig.state.piles.soldier_hold == ["3H"]


@pytest.mark.parametrize("card", ["5D", "10D"])
def test_failure_even_by_a_tie_costs_a_held_card_and_the_agenda_advances(card):
    rig = drawn(f"4C 10S 9H {card}", soldier="3H")
    said = rig.say("end the turn")
    assert said.startswith("The Soldier fails. You discard: the three of hearts. Game master, narrate")
    assert "the agenda advances" in said
    assert rig.state.piles.soldier_hold == []


def test_failure_with_an_empty_hold_leaves_no_debt():
    rig = drawn("4C 10S 9H 5D 2C 2D 2H 6D 7D")
    assert "discard" not in rig.say("end the turn")
    rig.say("draw", "draw", "remember", "draw", "end the turn")
    assert rig.state.piles.soldier_hold == ["6D"]


@pytest.mark.parametrize(
    ("phrases", "kept"),
    [
        (["end the turn", "the lowest"], "AS"),
        (["end the turn", "the ace of spades"], "3H"),
        (["end the turn and discard the ace"], "3H"),
    ],
)
def test_the_soldier_chooses_which_card_failure_costs(phrases, kept):
    rig = drawn("4C 10S 9H 5D", soldier="AS 3H")
    rig.say(*phrases)
    assert rig.state.piles.soldier_hold == [kept]


def test_the_soldier_may_still_resist_when_asked_what_to_discard():
    rig = drawn("4C 10S 9H 5D", soldier="AS 3H")
    assert "You resist with: the ace of spades" in rig.say("end the turn", "resist")


def test_ending_a_turn_discards_the_table_and_keeps_both_holds():
    rig = drawn("4C KS 9H 5D JD")
    rig.say("use the weapon", "remember", "draw", "end the turn")
    piles = rig.state.piles
    assert (piles.obstacle, piles.current, sorted(piles.discards)) == ([], [], ["4C", "9H", "JD"])
    assert (piles.soldier_hold, piles.master_hold) == (["5D"], ["KS"])


def test_an_empty_deck_is_rebuilt_from_the_discards_without_the_joker_or_the_holds():
    rig = stacked("4C KS joker", soldier="AS", master="AH", discards=all_but("4C KS AS AH"))
    assert "I shuffle the discards" in rig.say("draw")
    piles = rig.state.piles
    assert (piles.obstacle[:2], piles.discards, len(piles.deck)) == (["4C", "KS"], [], 47)
    assert not {"AS", "AH", JOKER} & set(piles.deck)


def test_undoing_a_draw_never_changes_the_card_even_across_a_reshuffle():
    rig = stacked("4C joker", discards=all_but("4C"))
    first = rig.say("draw")
    rig.play.undo()
    assert rig.say("deal the obstacle") == first


def test_a_dropped_scene_costs_no_card_gives_the_gm_none_and_is_played_afresh():
    rig = drawn("4C KS 9H 5D 2D", soldier="3H")
    rig.say("use the weapon", "remember: the cellar", "draw", "drop this scene")
    state = rig.state
    assert (state.piles.soldier_hold, state.piles.master_hold) == (["3H", "5D"], [])
    assert (state.phase, state.turn, state.sheet.memories) == ("command", 1, [])
    assert sorted(state.piles.discards) == ["2D", "4C", "9H", "KS"]
    rig.say("draw", "draw", "use the weapon", "remember")


def test_dropping_a_scene_keeps_the_memories_of_earlier_turns():
    rig = drawn("4C KS 9H 5D AD")
    rig.say("remember: the orchard", "draw", "end the turn", "draw", "drop this scene")
    assert [memory.text for memory in rig.state.sheet.memories] == ["the orchard"]


def test_dropping_the_last_scene_reopens_the_stake():
    rig = stacked()
    rig.say(*PLAIN_TURN, "call the endgame", "agreed", "a regret")
    rig.do(Command("drop_scene"))
    assert (rig.state.phase, rig.state.stake) == ("stake", "")
