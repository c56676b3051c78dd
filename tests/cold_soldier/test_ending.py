import pytest

from companion.engine.cards import JOKER
from companion.engine.view import Audience
from tests.cold_soldier.stacked import (
    PACK,
    PLAIN_TURN,
    all_but,
    as_text,
    at_the_crisis,
    drawn,
    refusal,
    stacked,
)
from tests.rig import Rig

SOLDIER_WINS = "AS AH 9D 7C 4S KS QH 9H 7D 5S"
MASTER_WINS = "KS QH 9H 7D 5S AS AH 9D 7C 4S"


def after_one_turn():
    rig = stacked()
    rig.say(*PLAIN_TURN)
    return rig


def test_the_endgame_is_called_only_between_turns_and_not_before_the_first():
    rig = stacked()
    assert "once a turn has been played" in refusal(rig, "call the endgame")
    rig.say(*PLAIN_TURN, "draw")
    assert "when this turn has ended" in refusal(rig, "call the endgame")


def test_if_the_gm_agrees_to_the_call_the_endgame_is_next():
    rig = after_one_turn()
    rig.say("call the endgame")
    assert rig.legal() == ["agreed", "one more turn"]
    assert "is called" in refusal(rig, "deal the obstacle")
    assert "choose the stake" in rig.say("agreed")


def test_one_more_turn_is_exactly_one_and_cannot_be_had_twice():
    rig = after_one_turn()
    assert "has not called" in refusal(rig, "one more turn")
    rig.say("call the endgame", "one more turn")
    assert "already follows" in refusal(rig, "call the endgame")
    assert "already follows" in refusal(rig, "one more turn")
    assert "choose the stake" in rig.say(*PLAIN_TURN)
    assert "has begun" in refusal(rig, "one more turn")


@pytest.mark.parametrize("place", range(5))
def test_the_joker_is_replaced_in_any_draw_and_the_turn_is_played_out_before_the_endgame(place):
    cards = ["4C", "KS", "9H", "5D", "JD"]
    rig = stacked(" ".join([*cards[:place], JOKER, *cards[place:]]))
    said = [rig.say(phrase) for phrase in ("draw", "draw", "remember", "draw", "use the weapon")]
    piles = rig.state.piles
    assert sum("last turn before the endgame" in words for words in said) == 1
    assert (piles.aside, piles.obstacle, piles.current) == ([JOKER], ["4C", "9H"], ["JD"])
    rig.say("end the turn")
    assert rig.state.phase == "stake"
    assert "joker has been drawn" in refusal(rig, "one more turn")


def test_a_joker_in_the_one_more_turn_adds_nothing():
    rig = drawn("2C 2D 2H 3C joker")
    rig.say("end the turn", "call the endgame", "one more turn", *PLAIN_TURN)
    assert (rig.state.phase, rig.state.turn) == ("stake", 3)


def test_a_joker_in_the_endgame_is_replaced_and_is_never_wild():
    rig = at_the_crisis("KS joker QH 9H 7D 5S AS AH 9D 7C 4S")
    assert "The Soldier has king high" in rig.say("draw")
    assert len(rig.state.piles.soldier_draw) == 5


def test_the_stake_is_fixed_before_the_cards_are_drawn():
    rig = after_one_turn()
    assert "when the endgame begins" in refusal(rig, "a regret")
    assert "choose the stake" in rig.say("call the endgame", "draw")
    assert rig.legal() == ["a cherished thing", "a regret", "unfinished business"]
    rig.say("unfinished business")
    assert (rig.state.stake, rig.state.piles.soldier_draw) == ("business", [])
    rig.say("a regret")
    assert rig.state.stake == "regret"


@pytest.mark.parametrize(
    "phrase", ["deal the obstacle", "use the weapon", "remember", "resist", "end the turn"]
)
def test_the_endgame_has_no_obstacle_weapon_memory_or_resistance(phrase):
    assert "only the stake and the last draw" in refusal(at_the_crisis("", soldier="AS"), phrase)


def test_the_soldier_draws_five_then_the_gm_and_the_better_hand_tells_the_ending():
    rig = at_the_crisis(SOLDIER_WINS)
    assert "The Soldier wins, and tells the ending." in rig.say("draw")
    assert rig.state.piles.soldier_draw + rig.state.piles.master_draw == SOLDIER_WINS.split()
    assert (rig.play.status.phase, rig.legal()) == ("over", [])


def test_if_the_gm_wins_the_stake_is_lost_and_the_soldier_serves_on():
    rig = at_the_crisis(MASTER_WINS)
    assert "lost for ever, and the Soldier serves on" in rig.say("draw")
    assert "Only a Soldier who wins" in refusal(rig, "lay the Soldier to rest")


def test_each_side_adds_its_own_hold_to_its_hand():
    assert "three kings" in at_the_crisis(MASTER_WINS, soldier="KH KD").say("draw")
    rig = at_the_crisis(SOLDIER_WINS, master="JC 10C")
    assert "game master has a straight, king high" in rig.say("draw")
    assert rig.state.winner == "master"


def test_equal_hands_go_to_the_gm_whatever_the_suits_and_sixth_cards():
    rig = at_the_crisis("AS KS 9D 7C 5S AH KH 9H 7D 5D", soldier="4S")
    assert "The hands are equal. The game master wins" in rig.say("draw")


def test_when_both_hands_have_one_name_the_kicker_is_said_to_decide():
    assert "remaining cards decide. The Soldier wins" in at_the_crisis("AS AH KD 7C 4S AD AC 9H 7D 5S").say(
        "draw"
    )


def test_a_short_deck_is_drawn_out_and_then_reshuffled_so_both_get_five_cards():
    rig = at_the_crisis("AS AH AD joker", discards=all_but("2C 2D 2H 3C AS AH AD"))
    rig.say("draw")
    piles = rig.state.piles
    assert piles.soldier_draw[:3] == ["AS", "AH", "AD"]
    assert (len(piles.soldier_draw), len(piles.master_draw)) == (5, 5)


def finished(top=SOLDIER_WINS):
    rig = stacked(f"2C 2D 2H 3C 3D {top}")
    rig.say("murder", "a vengeful god", "weapon: iron teeth", "agenda: a silent world", "draw", "draw")
    rig.say("remember: the orchard", "draw", "use the weapon", "end the turn")
    rig.say("call the endgame", "agreed", "a regret", "draw")
    return rig


def sequel_at_once(rig):
    rig.say("start a sequel")
    return rig


def sequel_another_day(rig):
    later = Rig(PACK, 1, carryover=rig.game.carryover(rig.state))
    assert "start a sequel" in later.greet()
    assert later.state.sheet.memories == []
    later.say("start a sequel")
    return later


@pytest.mark.parametrize("begin", [sequel_at_once, sequel_another_day])
@pytest.mark.parametrize("top", [SOLDIER_WINS, MASTER_WINS])
def test_a_sequel_keeps_the_sheet_memories_and_master_with_a_fresh_deck_and_empty_holds(begin, top):
    rig = begin(finished(top))
    state = rig.state
    assert (state.sheet.choices, state.sheet.agenda) == (
        {"death": "murder", "master": "god"},
        "a silent world",
    )
    assert "the orchard" in rig.say("what do I remember")
    assert (len(state.piles.deck), state.turn, state.stake, state.winner) == (53, 1, "", None)
    assert (state.piles.soldier_hold, state.piles.master_hold) == ([], [])
    assert "same sheet" in refusal(rig, "disease")


def test_a_sequel_adds_at_most_one_weapon_and_still_uses_one_a_turn():
    rig = sequel_another_day(finished())
    rig.say("weapon: a cold breath", "weapon: a grave wind")
    assert list(rig.state.sheet.weapons.values()) == ["iron teeth", "a grave wind"]
    rig.say("draw", "draw", "use the weapon")
    assert "used a weapon" in refusal(rig, "use the weapon")


def test_after_the_final_death_there_is_no_sequel():
    rig = finished()
    rig.say("lay the Soldier to rest")
    assert "at rest" in refusal(rig, "start a sequel")
    later = Rig(PACK, carryover=rig.game.carryover(rig.state))
    assert "sequel" not in later.greet()
    assert "no earlier Soldier" in refusal(later, "start a sequel")


def test_a_sequel_cannot_interrupt_a_game_and_an_unfinished_game_leaves_no_carryover():
    rig = after_one_turn()
    assert "until this game is over" in refusal(rig, "start a sequel")
    assert rig.game.carryover(rig.state) is None


@pytest.mark.parametrize("carryover", ["nonsense", [1], {"memories": 3}])
def test_a_damaged_carryover_only_means_that_no_sequel_is_offered(carryover):
    assert "sequel" not in Rig(PACK, carryover=carryover).greet()


def chronicle(rig, audience=Audience.TABLE):
    return as_text(rig, rig.game.chronicle(rig.state, rig.play.events(audience), audience))


def test_the_chronicle_tells_the_sheet_the_turns_the_memories_and_the_ending():
    rig = finished()
    rig.say("lay the Soldier to rest")
    story = chronicle(rig)
    parts = [
        "iron teeth",
        "Turn 1",
        "weapon took the two of hearts",
        "the orchard",
        "carried out the command",
    ]
    places = [story.index(part) for part in (*parts, "a pair of aces", "regret right", "laid to rest")]
    assert places == sorted(places)


def test_only_the_gms_chronicle_holds_the_agenda():
    rig = finished()
    assert "silent world" not in chronicle(rig)
    assert "silent world" in chronicle(rig, Audience.GM)


def test_a_sequels_chronicle_begins_with_the_earlier_memories():
    rig = sequel_another_day(finished())
    rig.say(*PLAIN_TURN)
    assert "Memories from earlier games | the orchard" in chronicle(rig)
    assert "Game 2, Turn 1" in chronicle(rig)


def test_a_dropped_scene_leaves_no_trace_in_the_chronicle():
    rig = after_one_turn()
    before = chronicle(rig, Audience.GM)
    rig.say("draw", "draw", "use the weapon", "remember: the cellar")
    assert "the cellar" in chronicle(rig)
    rig.say("drop this scene")
    assert chronicle(rig, Audience.GM) == before
