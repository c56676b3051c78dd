"""How the evening sounds, and what the game master is offered at each moment."""

import random
import re

import pytest

from companion.engine.response import Name, Pause, Say
from companion.engine.view import Audience, Map
from tests.dulce.evening import Evening, wander


def silences(evening):
    return [each.seconds for each in evening.effects if isinstance(each, Pause) and each.passing]


def figures(evening, untold=()):
    board = next(
        p for p in evening.game.view(evening.state, Audience.TABLE, untold).panels if isinstance(p, Map)
    )
    return {figure.name: figure for column in board.columns for figure in column.figures}


def shows(evening):
    return {shown for each in evening.effects if isinstance(each, Say) for shown in each.shows}


def moment(evening):
    return evening.game.view(evening.state, Audience.GM).moment


def test_a_thing_is_explained_once_in_an_evening():
    evening = Evening(seed=1, friends=False)
    said = evening.greet() + " ".join(reply for _, reply in wander(evening, 1, skipping=0))
    for once in (
        "we read the facts",
        "to read in silence",
        "decides the fate",
        "At the bell",
        "taken only once",
    ):
        assert said.count(once) == 1, once


def test_the_rules_of_the_war_scene_are_told_in_whichever_set_comes_first():
    assert "costs one harm" in Evening("set-3-intro").said


@pytest.mark.parametrize(
    ("step", "poems"),
    [
        ("brooke-silence", ("brooke-1", "brooke-2", "brooke-3")),
        ("set-3-silence", ("poem-3",)),
        ("last-silence", ("poem-epilogue",)),
    ],
)
def test_the_poem_is_named_before_the_silence(step, poems):
    assert Evening(step).effects[0] == Name(poems)


def test_a_silence_follows_a_poem_and_the_question_waits_for_both():
    _, silence, question = Evening("set-1-poem").effects
    assert (silence, question.after_reading) == (Pause(6, passing=True), True)


def test_a_silence_follows_a_curveball_and_a_death_but_not_a_wound():
    curveball = Evening("interlude-1")
    curveball.say("cut the scene")
    assert silences(curveball) == [5]
    for fate, expected in (("killed", [4]), ("wounded", [])):
        evening = Evening("set-1-casualties")
        evening.say("the reds are Isaac and Douglas", "next step")
        evening.say(f"{evening.state.name(evening.state.acting)} was {fate}", "cut the scene")
        assert silences(evening) == expected


def test_the_price_of_a_heroic_effort_is_told_at_the_cut():
    evening = Evening("set-1-war")
    said = evening.say("heroic effort for Camilla", "cut the scene")
    assert said.startswith(
        "Camilla's heroic effort costs one harm. Camilla's lust for life is now weak. Reread your sheet."
    )


def test_a_card_and_a_fate_are_not_shown_before_they_are_spoken():
    evening = Evening("set-3-casualties")
    while not evening.fallen:
        evening.say("turn the next column")
    for name in evening.fallen:
        before, after = figures(evening, shows(evening))[name], figures(evening)[name]
        assert [(each.out, each.card) for each in (before, after)] == [(False, "back"), (True, "red")]
    while "missing" not in evening.say("next step"):
        pass
    missing = evening.state.name(evening.state.missing)
    notes = [evening.words(figures(evening, untold)[missing].note) for untold in (shows(evening), ())]
    assert notes == ["Out of play", "Missing"]


def test_a_rename_reaches_the_notes_the_titles_and_the_chronicle():
    evening = Evening()
    evening.say("rename Tom to Alfie Higgins", "rename Camilla to Tom", "rename Charles to Hugh")
    evening.go("interlude-1")
    assert "Now: Curveball for Alfie Higgins" in evening.notes()
    assert "Curveball for Alfie Higgins" in evening.chronicle(Audience.GM)
    assert "Alfie Higgins is chosen for his class" in " ".join(moment(evening).cue)
    everything = evening.notes(whole_evening=True)
    assert "preys on Tom," in everything
    assert not re.search("Charles|Camilla", everything)


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_the_moments_buttons_alone_play_a_whole_evening_and_each_says_what_it_does(seed, real_cards):
    evening, chance, mains = (
        Evening(seed=seed, friends=False, real_cards=real_cards),
        random.Random(seed),
        set(),
    )
    while not evening.play.status.over:
        now = moment(evening)
        buttons = [button for group in now.choices for button in group.buttons]
        buttons += [each.at_hand for each in now.characters if each.at_hand] + [now.main] * bool(now.main)
        assert all(evening.words(button.label) for button in buttons)
        mains |= {evening.words(now.main.label)} if now.main else set()
        evening.do(evening.legal_commands()[0] if evening.question else chance.choice(buttons).command)
    assert mains >= {
        "Cut the scene",
        "Begin set 4",
        "Start the war scene",
        "Read the poem",
        "End the evening",
    }
    assert not [label for label in mains if "next" in label.lower()]


def test_history_names_what_happened_and_to_whom():
    evening = Evening("set-1-coping")
    evening.say(
        "Charles confirms his belief", "cut the scene", "Tom takes harm to belief", "rename Tom to Al"
    )
    assert [move.label for move in evening.play.history()][:3] == [
        "the renaming of Tom to Al",
        "the harm that left Tom's belief weak",
        "the end of the scene for Charles",
    ]
