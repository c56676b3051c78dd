import pytest

from companion.engine.cards import JOKER
from tests.cold_soldier.stacked import all_but, refusal, stacked

OBSTACLE = "the king of spades, the 9 of hearts and the four of clubs"


def real(*phrases, **position):
    rig = stacked(**position)
    rig.say("use real cards", *phrases)
    return rig


def test_called_cards_go_where_they_are_due_one_at_a_time_or_together():
    one, other = real("the king of spades", "nine of hearts", "the four of clubs"), real(OBSTACLE)
    assert one.state == other.state
    assert "The ace of hearts beats the king" in one.say("the ace of hearts")
    assert (one.state.piles.obstacle, one.state.piles.current) == (["KS", "9H", "4C"], ["AH"])


def test_draw_asks_for_the_cards_and_invents_none():
    rig = real()
    assert rig.say("draw") == "Call 3 obstacle cards."
    rig.say("the king of spades")
    assert refusal(rig, "draw") == (
        "Call 2 obstacle cards. Say the rank and suit aloud, or pick them on the game master's page."
    )
    assert rig.game.default_move(rig.state).intent == "draw"
    assert len(rig.legal()) == 52


@pytest.mark.parametrize(
    ("card", "place"),
    [
        ("the king of spades", "on the table"),
        ("the two of clubs", "in a hold"),
        ("the two of hearts", "in a hold"),
        ("the two of spades", "in the discards"),
        ("the joker", "set aside"),
    ],
)
def test_a_card_that_is_already_elsewhere_is_refused_with_its_place(card, place):
    rig = real("the joker", OBSTACLE, soldier="2C", master="2H", discards="2S")
    assert refusal(rig, card) == f"{card.capitalize()} is already {place}."


def test_a_call_with_one_bad_card_takes_none_of_them():
    rig = real()
    assert "twice" in refusal(rig, "the king of spades and the king of spades")
    rig.say("the king of spades", "the two of clubs")
    assert refusal(rig, "the ace of spades and the ace of hearts") == "Only 1 card is due."


def test_the_joker_is_accepted_whenever_it_is_called_and_another_card_replaces_it():
    rig = real(OBSTACLE, "the joker and the ace of hearts")
    assert (rig.state.piles.aside, rig.state.piles.current, rig.state.last_turn) == ([JOKER], ["AH"], True)


def test_a_named_card_answers_which_card_and_is_no_draw():
    rig = real(OBSTACLE, "the five of clubs", "end the turn", "the two of clubs", soldier="2C 2H")
    assert rig.state.piles.soldier_hold == ["2H"]
    assert rig.state.piles.obstacle == []


def test_discards_can_be_called_again_once_the_deck_has_run_out():
    rig = real("the joker", discards=all_but("KS"))
    assert "in the discards" in refusal(rig, "the two of clubs")
    assert "shuffle the discards" in rig.say("the king of spades")
    rig.say("the two of clubs")
    assert (len(rig.state.piles.deck), rig.state.piles.discards) == (50, [])


def test_the_showdown_is_judged_from_the_called_cards_and_the_holds():
    rig = real(OBSTACLE, "the ace of hearts", "end the turn", "call the endgame", "a regret", soldier="6S")
    said = rig.say("2 of spades, 3 of spades, 4 of spades, 5 of spades and the jack of hearts")
    assert said == "The Soldier has a straight flush, six high. Game master, draw and call 5 cards."
    assert "stake is fixed" in refusal(rig, "unfinished business")
    rig.say("ace of spades, ace of clubs, ace of diamonds", "two of clubs and two of hearts")
    assert rig.state.winner == "soldier"


def test_the_deck_cannot_be_swapped_in_play_and_the_companions_deck_takes_no_calls():
    rig = stacked()
    assert "not asked for a card" in refusal(rig, "the king of spades")
    rig.say("draw")
    assert "cannot change" in refusal(rig, "use real cards")
