"""What a game master says who has not studied the list of phrases."""

import pytest

from companion.engine.command import Command
from companion.tools.tool import uses
from tests.dulce.evening import Evening, coping_in


@pytest.fixture(scope="module")
def phrases():
    return Evening(friends=False).phrases


@pytest.mark.parametrize(
    ("natural", "listed"),
    [
        ("fact played by Tom Fenton", "fact played by Tom"),
        ("Charles Forrester suffers harm to his belief", "Charles takes harm to belief"),
        ("Rupert Kent's fact is played", "fact played by Rupert"),
        ("Camilla copes with homesickness", "Camilla plays homesickness"),
        ("Rupert plays confirm your belief in England", "Rupert confirms belief"),
        ("Tom and Oliver become friends", "Tom befriends Oliver"),
        ("Tom falls in love with Oliver", "Tom plays love for Oliver"),
        ("Tom and Rupert share anger", "Tom shares anger with Rupert"),
        ("Tom copes with Rupert", "Tom copes together with Rupert"),
        ("next column", "turn the next column"),
        ("turn Charles' column", "turn the column for Charles"),
        ("reveal Camilla's column", "turn the column for Camilla"),
        ("Isaac drew the ace of hearts", "red card for Isaac"),
        ("Isaac died", "Isaac was killed"),
        ("skip to set 3", "go to set three"),
        ("explain the ace of hearts", "explain casualties"),
    ],
)
def test_a_natural_wording_is_the_listed_command(phrases, natural, listed):
    assert {
        phrases.phrase_for(match.command)
        for match in phrases.match(natural)
        if match.command.intent not in uses()
    } == {phrases.phrase_for(phrases.match(listed)[0].command)}


def test_a_renamed_primary_loses_the_books_full_name():
    evening = Evening()
    evening.say("rename Tom to Alfie")
    assert [
        each for each in evening.phrases.match("how is Tom Fenton") if each.command.intent not in uses()
    ] == []


def test_the_friend_named_with_a_card_must_be_one():
    evening = coping_in(1, "camilla")
    assert evening.refusal("Camilla plays homesickness with Isaac") == "Camilla and Isaac are not friends."
    assert evening.say("Camilla plays homesickness with Gregory").startswith("Homesickness goes to Camilla.")


def test_a_primary_named_with_a_card_must_first_agree_to_the_scene():
    evening = coping_in(5, "rupert")
    evening.say("give Rupert the friend Tom")
    assert evening.refusal("Rupert plays sex with Tom") == "First say: Rupert copes together with Tom."


def test_several_reds_can_be_named_at_once_but_no_more_than_were_laid_out():
    evening = Evening("set-1-casualties")
    assert "only 2 more red cards" in evening.refusal("the reds are Isaac, Sidney and Douglas")
    assert evening.say("the reds are Isaac and Douglas").endswith("That is every red card.")
    assert evening.fallen == {"Isaac", "Douglas"}
    assert evening.play.undo().label == "the red card for Isaac and Douglas"


@pytest.mark.parametrize("first_card", ["turn the next column", "red card for Isaac"])
def test_the_cards_follow_the_last_owed_fact_with_no_next_step(first_card):
    evening = Evening("set-1-intro")
    evening.say("start the scene", "cut the scene")
    assert evening.refusal(first_card).startswith("The facts come first.")
    evening.say("all facts played", first_card)
    assert (evening.state.step, evening.cards) == ("set-1-casualties", (2, 10))


def test_the_game_master_can_allow_a_friendship_at_any_time_and_it_costs_nothing():
    evening = Evening("set-1-intro", friends=False)
    assert "allow it" in evening.refusal("Tom befriends Oliver")
    assert evening.allow("Tom befriends Oliver") == "Tom and Oliver are friends."
    assert (evening.state.harm_owed, evening.state.acting, evening.state.done) == ([], "", [])


def test_the_game_master_can_allow_a_death_and_a_primarys_asks_first():
    evening = Evening("set-1-intro")
    assert "allow it" in evening.refusal("Isaac was killed")
    assert evening.allow("Isaac was killed") == "Isaac was killed."
    assert "confirm" in evening.allow("Tom was killed")
    assert evening.fallen == {"Isaac"}
    evening.say("confirm")
    assert evening.fallen == {"Isaac", "Tom"}


def test_a_primary_lost_silently_in_the_war_scene_is_named_at_the_cut():
    evening = Evening("set-1-intro")
    evening.say("start the scene", "take Tom out of play", "confirm")
    assert "Tom is out of play." in evening.say("cut the scene")


def test_the_first_set_warns_that_telling_kills_nobody_with_a_name():
    assert "Kill nobody who has a name." in Evening("set-1-intro").said


def test_asking_what_can_be_played_offers_a_shared_scene_even_when_brief():
    evening = coping_in(5, "rupert")
    evening.say("give Rupert the friend Tom", "what can Rupert play")
    assert evening.pack.replies.render(evening.effects[-1].line, "brief") == "Or cope together with Tom."


def test_by_the_last_set_every_topic_that_is_heard_is_explained():
    evening = Evening("set-5-layout")
    lists = evening.phrases.document["lists"]
    topics = {value["out"] for name in ("topic", "special") for value in lists[name]["values"]}
    for topic in topics - {"safety", "timers", "undo"}:
        assert 2 <= evening.do(Command("explain", {"topic": topic})).count(".") <= 3, topic
