"""How a game sounds, and what the game master is offered at each moment."""

import random

import pytest

from companion.engine.response import Say
from companion.engine.view import Audience, Cards
from tests.cold_soldier.stacked import PACK, PLAIN_TURN, as_text, at_the_crisis, drawn, stacked
from tests.rig import Rig


def as_spoken(rig):
    """The GM's view before each reply that shows something, and after the last."""
    waiting = [each.shows for each in rig.effects if isinstance(each, Say) and each.shows]
    for begun in range(len(waiting) + 1):
        yield rig.game.view(rig.state, Audience.GM, {shown for each in waiting[begun:] for shown in each})


def test_who_narrates_is_explained_once():
    rig = stacked("KS 2C 2D 3C  KH 2H 2S 4C")
    first, second = ([rig.say(phrase).strip() for phrase in PLAIN_TURN] for _ in range(2))
    assert all("Game master" in each for each in first[1:])
    assert second[1:] == ["The four of clubs loses to the king.", "The Soldier fails."]


def test_which_card_names_the_cards_unless_holds_are_unspoken():
    assert drawn("KS 2C 2D 3C", soldier="9H 4D").say("end the turn") == (
        "You fail. Which card do you lose: the four of diamonds or the nine of hearts?"
    )
    assert "nine" not in drawn("KS 2C 2D 3C", soldier="9H 4D", holds="screen").say("end the turn")


def test_a_drawn_card_lies_face_down_until_it_is_named():
    before, after = (view.panels[1] for view in as_spoken(drawn("KS 2C 2D AC")))
    assert (before.cards, before.note, after.cards) == (["back"], "", ["AC"])


def test_the_showdown_is_shown_hand_by_hand_and_its_winner_last():
    rig = at_the_crisis("AS AH 9D 7C 4S  KD JH 8C 6D 5S")
    rig.say("draw")
    views = list(as_spoken(rig))
    faces = [{card for p in view.panels if isinstance(p, Cards) for card in p.cards} for view in views]
    assert [("AS" in each, "KD" in each) for each in faces[:4]] == [(0, 0), (1, 0), (1, 0), (1, 1)]
    assert ["wins" in as_text(rig, view) or "rest" in as_text(rig, view) for view in views] == [0] * 5 + [1]
    assert [as_text(rig, button.label) for button in views[-1].moment.choices[0].buttons] == [
        "Lay the Soldier to rest",
        "Start a sequel",
    ]


@pytest.mark.parametrize("real_cards", [False, True])
def test_the_moments_buttons_alone_play_a_whole_game(real_cards):
    rig, chance = Rig(PACK, 1, real_cards=real_cards), random.Random(1)
    rig.say("the king of spades" if real_cards else "draw")
    while not rig.play.status.over:
        now = rig.game.view(rig.state, Audience.GM).moment
        commands = [button.command for group in now.choices for button in group.buttons]
        commands += [now.main.command] if now.main else []
        commands += [now.call.command.with_slots(card=card) for card in now.call.cards] if now.call else []
        rig.do(chance.choice(rig.legal_commands() if rig.question else commands))
    assert rig.state.winner
