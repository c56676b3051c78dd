import random

import pytest

from companion.engine.play import Play
from companion.engine.view import Audience
from companion.packs import pack as packs
from companion.packs.template import write_example
from tests.rig import Refused, Rig


@pytest.fixture
def folder(tmp_path):
    write_example(tmp_path / "house")
    return tmp_path / "house"


@pytest.fixture
def house(folder):
    return Rig(packs.load(folder))


def edit(folder, old, new):
    text = (folder / "pack.yaml").read_text()
    assert old in text
    (folder / "pack.yaml").write_text(text.replace(old, new))
    return packs.load(folder)


def test_steps_are_announced_read_and_timed(house):
    assert house.greet() == "House. To begin, say: next step."
    assert house.say("next step") == "Arrival. [opening]"
    with pytest.raises(Refused, match="no timed scene"):
        house.say("start the scene")
    house.say("next step", "start the scene")
    timer = house.play.status.timer
    assert (timer.seconds, timer.warning) == (600, 480)
    assert "still running" in house.say("next step")
    assert house.say("yes").startswith("Dawn.") and house.play.status.timer is None
    assert house.say("next step") == "That is the end of House."
    assert house.play.status.over and house.legal() == []


def test_the_first_offer_is_what_comes_next():
    ferry = Rig("night-ferry")
    ferry.say("go to the landing")
    assert ferry.legal() == ["start the scene", "next step", "I take this with me"]
    offered = [ferry.legal()[0] for _ in range(2) if ferry.say(ferry.legal()[0])]
    assert offered == ["cut the scene", "next step"]


def test_a_phrase_spends_draws_and_counts(house):
    with pytest.raises(Refused, match="not part of this step"):
        house.say("we search the room")
    said = house.say("go to the search", "we look for clues")
    assert said == f"{house.state.drawn['clues'][-1]} Candles at 2. Danger at 1."
    with pytest.raises(Refused, match="Not enough candles"):
        house.say("lower candles by two", "we search the room")
    assert house.say("check danger") == "Danger at 1."


def test_a_counter_stays_within_its_limits_and_can_move_the_game_on(house):
    with pytest.raises(Refused, match="cannot go below 0"):
        house.say("lower danger")
    assert house.say("raise the danger by nine").startswith("Danger at 4. The house wakes. Run. Dawn.")
    with pytest.raises(Refused, match="cannot go above 4"):
        house.say("set danger to 5")


def test_a_deck_gives_each_card_once_and_undo_never_draws_anew(folder):
    game = Rig(edit(folder, "reshuffle: yes", "playing_cards: yes"))
    cards = [game.say("draw a card") for _ in range(55)]
    assert len(set(cards)) == 55 and "The king of spades." in cards
    with pytest.raises(Refused, match="No cards are left in clues"):
        game.say("draw from clues")
    for _ in range(30):
        game.play.undo()
    assert game.say("draw") == cards[25] == game.say("what was the last card")
    game.say("shuffle clues")
    assert [game.say("draw") for _ in range(10)] != cards[:10]


def test_going_back_counts_nothing_twice():
    ferry = Rig("night-ferry")
    ferry.say("go to the drowned streets", "next step")
    assert ferry.say("go back a step") == "The drowned streets."
    assert ferry.say("next step") == "The orchards."
    assert ferry.say("check the water") == "Water at 4."


def test_a_phrase_that_leads_back_starts_a_new_round(folder):
    game = Rig(edit(folder, "phrases:\n", "phrases:\n  one more night:\n    go_to: arrival\n"))
    game.say("next step", "next step")
    assert "one more night" not in game.legal()
    assert game.say("one more night") == "Arrival. [opening]"
    game.say("next step")
    assert len(game.state.drawn["clues"]) == 2


def test_notes_and_handouts_are_the_game_masters_alone(house):
    heard = house.say("next step") + house.say("where are we")
    table, private = (
        repr(house.game.view(house.state, audience)) for audience in (Audience.TABLE, Audience.GM)
    )
    for secret in ("why they came", "The Letter"):
        assert secret in private and secret not in table + heard


def test_the_packs_words_are_never_a_template(folder):
    game = Rig(edit(folder, "You have until the candle burns down.", '"{title} {0} %s <b>"'))
    assert "{title} {0} %s <b>." in game.say("next step", "next step")


def test_a_save_outlives_changes_to_the_pack(folder, house):
    house.say("next step", "next step", "raise candles", "start the scene")
    edit(folder, "The search", "The hunt")
    changed = edit(folder, "candles", "matches")
    resumed = Play(changed.game, house.journal)
    assert resumed.status.extra == {"step": "The hunt"} and resumed.legal()


def test_the_ferry_sinks_unless_something_is_given_up():
    ferry = Rig("night-ferry")
    ferry.say(
        "go to the drowned streets", *["we light the lamp"] * 2, "next step", "we light the lamp", "next step"
    )
    assert "the boat goes down" in ferry.say("next step")
    assert ferry.state.step == "The far bank"


@pytest.mark.parametrize("seed", range(20))
def test_random_play_ends_and_every_view_can_be_put_into_words(seed):
    ferry, chance = Rig("night-ferry", seed), random.Random(seed)
    for _ in range(500):
        if ferry.play.status.over:
            break
        ferry.say(chance.choice(ferry.legal()))
    assert ferry.play.status.over
    assert Play(ferry.game, ferry.journal).state == ferry.state
    story = ferry.game.chronicle(ferry.state, ferry.play.events(Audience.TABLE), Audience.TABLE)
    notes = [*story, *ferry.game.notes(ferry.state, True, 0)]
    assert all(ferry.pack.replies.fill(text) for note in notes for text in (note.title, *note.paragraphs))
    assert all(
        ferry.pack.replies.fill(panel.title) for panel in ferry.game.view(ferry.state, Audience.GM).panels
    )


def test_the_oil_goes_down_with_the_boat_and_the_far_bank_does_not_count_it():
    ferry = Rig("night-ferry")
    said = ferry.say(*["next step"] * 5)
    assert "the boat goes down" in said and "With no lamp" in said
    assert "oil" not in said.lower()
    assert ferry.state.counters["oil"] == 0
    assert "measure of oil" not in repr(ferry.game.view(ferry.state, Audience.TABLE))


def test_the_far_bank_counts_the_oil_that_was_saved():
    ferry = Rig("night-ferry")
    ferry.say(*["next step"] * 3, "we light the lamp")
    for _ in range(4):
        said = ferry.say("it goes overboard", "it goes overboard", "next step")
    assert "Each measure of oil" in said and said.endswith("Oil at 2.")


def test_the_main_button_says_what_it_will_do(house):
    labels = []
    while main := house.game.view(house.state, Audience.GM).moment.main:
        labels.append(house.pack.replies.render(main.label))
        house.do(main.command)
    assert labels[0] == "Go on to: Arrival"
    assert labels[2:] == ["Start the scene", "Cut the scene", "Go on to: Dawn", "End the game"]
