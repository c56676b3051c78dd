from companion.games.dulce import coping
from tests.dulce.evening import Evening, coping_in


def test_on_the_train_each_primary_makes_one_friend_from_another_column_without_harm():
    evening = Evening("train", friends=False)
    assert "same player" in evening.refusal("Tom makes friends with Isaac")
    assert evening.refusal("Tom makes friends with Rupert") == "Choose one of the secondaries."
    evening.say("Tom makes friends with Oliver", "Charles makes friends with Oliver")
    assert evening.refusal("Tom makes friends with Sidney") == "Tom has already had a turn."
    assert (evening.tracks("tom"), evening.state.harm_owed) == (("strong", "strong"), [])
    assert evening.say("how is Oliver").endswith("Friends: Charles and Tom.")


def test_before_the_last_set_a_friendship_of_two_primaries_is_mutual_and_spends_both_chances():
    evening = Evening("friends")
    evening.say("Charles makes friends with Camilla")
    assert "charles" in evening.state.sheets["camilla"].friends
    assert evening.refusal("Rupert makes friends with Camilla") == "Camilla has already had a turn."
    assert evening.say("cut the scene") == "Rupert's turn."
    assert evening.say("next step") == "Tom's turn."
    assert evening.tracks("camilla")[0] == "strong"


def test_the_game_master_can_give_and_take_away_a_friendship():
    evening = Evening(friends=False)
    evening.say("give Tom the friend Rupert")
    assert evening.state.sheets["rupert"].friends == ["tom"]
    evening.say("Rupert loses the friend Tom")
    assert evening.state.sheets["rupert"].friends == evening.state.sheets["tom"].friends == []


def pair(number=5, **rules):
    evening = coping_in(number, "charles", **rules)
    evening.say("give Charles the friend Tom")
    return evening


def test_primaries_cope_together_only_in_the_last_set_and_only_as_friends():
    assert pair(3).refusal("Charles copes together with Tom") == "That cannot be done now."
    assert pair().refusal("Charles shares sex with Rupert") == "Charles and Rupert are not friends."


def test_a_shared_special_spends_both_turns_and_belongs_to_both():
    evening = pair()
    evening.say("Charles shares love with Tom")
    sheets = evening.state.sheets
    assert (sheets["charles"].beloved, sheets["tom"].beloved) == ("tom", "charles")
    assert sheets["charles"].specials == sheets["tom"].specials == ["love"]
    assert coping.waiting(evening.state) == ["camilla", "rupert"]


def test_both_sharers_must_qualify_unless_the_house_rule_asks_it_only_of_the_taker():
    assert "Tom's is strong" in pair().refusal("Charles shares hate with Tom")
    assert pair(only_taker_qualifies=True).say("Charles shares hate with Tom").startswith("Hate goes to")


def test_a_partner_who_does_not_share_plays_an_ordinary_card_in_the_same_scene():
    evening = pair()
    said = evening.say("Charles copes together with Tom", "Charles plays homesickness")
    assert said.endswith("In the same scene, Tom can play: Confirm Belief or New Friendship.")
    assert "only an ordinary card" in evening.refusal("Tom plays sex")
    evening.say("Tom confirms his belief")
    assert evening.say("cut the scene").startswith("Camilla has: ")


def test_a_partner_who_plays_no_card_takes_one_harm():
    evening = pair()
    evening.say("Charles copes together with Tom", "Charles confirms his belief", "Tom plays no card")
    assert evening.state.harm_owed == ["tom"]


def test_a_refused_offer_costs_neither_turn():
    evening = pair()
    evening.say("Charles copes together with Tom", "the offer is refused")
    assert coping.waiting(evening.state) == ["charles", "camilla", "rupert", "tom"]


def test_a_primary_who_has_coped_cannot_be_a_partner():
    evening = pair()
    evening.say("Charles confirms his belief")
    evening.turn_of("tom")
    assert evening.refusal("Tom copes together with Charles") == "Charles has already coped."


def test_another_primary_counts_as_the_friend_only_in_a_scene_of_the_two():
    evening = pair()
    evening.say("take Oliver out of play")
    assert "Charles copes together with Tom" in evening.refusal("Charles confirms his belief")
    assert "No harm" in evening.say("Charles copes together with Tom", "Charles confirms his belief")


def test_love_for_another_primary_makes_it_a_scene_of_the_two():
    evening = pair()
    evening.say("Charles plays love for Tom")
    assert (coping.due(evening.state), evening.state.sheets["tom"].beloved) == ("tom", "")


def test_a_new_friendship_between_primaries_in_coping_harms_both_and_spends_both_turns():
    evening = coping_in(5, "charles")
    evening.say("Charles makes friends with Rupert")
    assert evening.state.harm_owed == ["charles", "rupert"]
    assert coping.waiting(evening.state) == ["camilla", "tom"]
