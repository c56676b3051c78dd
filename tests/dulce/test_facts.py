from companion.engine.command import Command
from companion.engine.response import Read
from tests.dulce.evening import Evening


def in_war(number=1, **options):
    evening = Evening(f"set-{number}-intro", **options)
    evening.say("start the scene")
    return evening


def test_everyone_has_its_not_all_bad_once_and_camilla_never_has_the_clearing_station():
    first_holders = set()
    for seed in range(40):
        evening, holders = Evening(seed=seed, friends=False), []
        for number in (1, 2, 3, 4):
            evening.go(f"set-{number}-intro")
            hands = evening.state.record.facts
            assert sorted(hands.values()) == [*(f"fact-{number}{letter}" for letter in "abc"), "not-all-bad"]
            assert hands["camilla"] != "fact-1c"
            assert Read("not-all-bad") not in evening.effects
            holders += [who for who, fact in hands.items() if fact == "not-all-bad"]
        assert sorted(holders) == ["camilla", "charles", "rupert", "tom"]
        first_holders.add(holders[0])
    assert len(first_holders) == 4


def test_undoing_the_deal_and_dealing_again_gives_the_same_facts():
    evening = Evening("set-1-intro")
    hands = evening.state.record.facts
    evening.play.undo()
    evening.say("next set", "yes")
    assert evening.state.record.facts == hands


def test_the_last_set_has_no_facts():
    evening = in_war(5)
    assert evening.refusal("fact played by Tom") == "No facts are in play now."
    evening.say("cut the scene")
    assert evening.state.kind == "casualties"


def test_a_played_fact_is_no_longer_owed():
    evening = in_war()
    evening.say("fact played by Tom", "fact played by Rupert")
    owed = evening.say("who owes a fact")
    assert [name in owed for name in ("Charles", "Camilla", "Rupert", "Tom")] == [True, True, False, False]
    assert evening.refusal("fact played by Tom") == "Tom's fact is already played."


def test_cutting_the_scene_lists_the_unplayed_facts_before_any_card_turns_red():
    evening = in_war()
    assert "Not yet played" in evening.say("fact played by Tom", "cut the scene")
    assert evening.cards == (2, 10)
    evening.say("all facts played", "next step")
    assert evening.cards == (2, 10)


def test_each_unplayed_fact_turns_a_black_card_red_and_no_heroic_effort_can_answer():
    evening = in_war()
    evening.say("cut the scene")
    assert evening.refusal("heroic effort for Tom") == "A heroic effort belongs in the war scene."
    assert evening.say("next step").startswith("That adds 4 red cards. The cards are dealt: 6 red, 6 black.")


def test_a_missed_fact_with_no_black_card_left_does_nothing():
    evening = Evening()
    evening.leave_only("Oliver", "Isaac", "Sidney")
    evening.go("set-1-intro")
    evening.say("start the scene", "cut the scene", "next step")
    assert evening.cards == (3, 0)


def test_a_fact_can_be_corrected_until_the_first_card_is_turned():
    evening = in_war()
    evening.say("all facts played", "cut the scene", "Tom still owes a fact")
    assert evening.cards == (3, 9)
    evening.say("fact played by Tom")
    assert evening.cards == (2, 10)
    evening.say("turn the next column")
    assert "already being turned" in evening.refusal("Tom still owes a fact")


def test_facts_can_be_swapped_and_the_rotation_follows():
    evening = Evening("set-1-intro")
    holder = {fact: who for who, fact in evening.state.record.facts.items()}
    assert "never goes to Camilla" in evening.refusal(f"swap facts between Camilla and {holder['fact-1c']}")
    other = next(who for who in ("tom", "rupert", "charles") if who != holder["not-all-bad"])
    evening.do(Command("swap_facts", {"character": holder["not-all-bad"], "partner": other, "allowed": 1}))
    assert evening.state.record.facts[other] == "not-all-bad"
    for number in (2, 3, 4):
        evening.go(f"set-{number}-intro")
        assert evening.state.record.facts[other] != "not-all-bad"


def test_the_next_button_takes_all_facts_as_played_only_if_none_was_reported():
    for reports, cards in (((), (2, 10)), (("fact played by Tom",), (5, 7))):
        evening = in_war()
        evening.say(*reports, "cut the scene")
        while evening.state.kind == "owed":
            evening.do(evening.game.default_move(evening.state))
        assert evening.cards == cards
