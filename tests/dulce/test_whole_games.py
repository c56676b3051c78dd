import random
from contextlib import suppress
from dataclasses import fields

import msgspec
import pytest

from companion.engine.command import Command
from companion.engine.lines import Line
from companion.engine.play import Play
from companion.engine.view import Audience
from companion.games.dulce.house_rules import HouseRules
from companion.packs.pack import common_phrases
from companion.packs.replies import Replies
from companion.tools.tool import uses
from tests.dulce.evening import Evening, fill_in, wander
from tests.rig import Refused

SWITCHES = [field.name for field in fields(HouseRules) if field.type is bool]


def any_rules(seed):
    chance = random.Random(seed)
    return {switch: chance.random() < 0.4 for switch in SWITCHES}


def check_sound(state):
    for who, sheet in state.sheets.items():
        assert 0 <= sheet.tracks["belief"] <= 2
        assert (0 if state.people[who].out else 1) <= sheet.tracks["lust for life"] <= 3
        assert len(set(sheet.friends)) == len(sheet.friends)
        assert len(set(sheet.specials)) == len(sheet.specials)
        assert all(who in state.sheets[each].friends for each in sheet.friends if each in state.sheets)
    assert all(state.people[who].out for who in state.unmourned)
    assert state.in_play(state.harm_owed) == state.harm_owed
    assert sorted(sheet.seat for sheet in state.sheets.values()) == [1, 2, 3, 4]


def test_random_legal_play_always_ends_and_meets_every_extreme():
    met = set()
    for seed in range(60):
        evening = Evening(seed=seed, friends=False, **any_rules(seed))
        for command, _ in wander(evening, seed, skipping=(0.05, 0.5, 1)[seed % 3]):
            state = evening.state
            check_sound(state)
            left = len(state.in_play(state.secondaries()))
            met |= {command.intent}
            met |= {"no secondaries"} if not left else set()
            met |= {"no primaries"} if not state.in_play(state.seated()) else set()
            met |= (
                {"more reds than people"} if state.kind == "war" and 0 < left < state.record.reds else set()
            )
        assert evening.legal() == []
        assert "What they became" in evening.chronicle()
    assert met >= {"no secondaries", "no primaries", "more reds than people", "name_red", "play_no_card"}


def test_every_offered_move_has_a_phrase_that_means_just_that():
    seen = set()
    for seed in range(8):
        evening = Evening(seed=seed, friends=False, **any_rules(seed))
        for _ in wander(evening, seed):
            for command in (*evening.play.offers(), *evening.legal_commands()):
                if (key := (command.intent, *sorted(command.slots.items()))) not in seen:
                    seen.add(key)
                    phrase = evening.phrases.phrase_for(command)
                    assert phrase, command
                    meant = [match.command for match in evening.phrases.match(phrase)]
                    meant = [each for each in meant if each.intent not in uses()]  # wildcards give way
                    assert meant, phrase
                    assert all(each == command for each in meant), phrase
    assert len(seen) > 150


@pytest.mark.parametrize("seed", range(12))
def test_corrections_jumps_and_dropped_scenes_at_any_moment_leave_a_game_that_ends(seed):
    evening, chance = Evening("set-1-intro", seed=seed, **any_rules(seed)), random.Random(seed)
    for _ in range(250):
        meddling = [fill_in(form, chance) for form in evening.forms()] + list(evening.play.offers())
        meddling.append(Command("drop_scene"))
        legal = evening.legal_commands()
        with suppress(Refused):
            evening.do(
                chance.choice(legal if legal and (evening.question or chance.random() < 0.6) else meddling)
            )
        check_sound(evening.state)
        assert evening.notes()
    for _ in wander(evening, seed):
        check_sound(evening.state)
    assert "What they became" in evening.chronicle(Audience.GM)


def test_no_slots_at_all_can_crash_a_rule():
    junk = ({}, dict.fromkeys(("character", "person", "partner", "track", "reds", "seat", "step"), "²"))
    partial = ({"character": "charles"}, {"character": "charles", "person": "tom-1", "allowed": 1})
    for step in ("welcome", "train", "set-3-war", "set-3-casualties", "set-5-coping", "over"):
        evening = Evening(step)
        start = evening.state
        for intent in (*evening.game.moves, *evening.game.queries):
            for slots in (*junk, *partial):
                moves, evening.question = evening.play.moves, None
                with suppress(Refused):
                    evening.do(Command(intent, slots))
                if evening.play.moves > moves:
                    evening.play.undo()
        assert evening.state == start


def test_a_whole_evening_reloads_and_undoes_exactly_and_its_state_stays_small():
    evening = Evening(seed=3, friends=False)
    states = {0: evening.state}
    for _ in wander(evening, 3):
        states[evening.play.moves] = evening.state
    assert len(msgspec.json.encode(evening.state)) < 8000
    assert Play(evening.game, evening.journal).state == evening.state
    while evening.play.moves:
        assert "_" not in evening.play.undo().label
        assert evening.state == states[evening.play.moves]


def test_the_chronicle_tells_the_fallen_and_what_each_primary_became():
    evening = Evening("train", friends=False)
    evening.say("Tom makes friends with Oliver", "Charles makes friends with Isaac")
    evening.go("set-1-war")
    evening.say("heroic effort for Tom", "belief", "cut the scene", "red card for Oliver", "next step")
    evening.say("Oliver was killed", "next step", "Charles plays homesickness")
    story = evening.chronicle().splitlines()
    assert story[:8] == [
        "Christmas 1915",
        "Tom made friends with Oliver.",
        "Charles made friends with Isaac.",
        "Set 1",
        "Tom made a heroic effort.",
        "Oliver, friend to Tom, was killed.",
        "Charles turned to Homesickness.",
        "What they became",
    ]
    assert "Tom: lust for life strong; belief in friendship weak. Friends lost: Oliver." in story


def test_the_chronicle_tells_things_in_the_order_in_which_they_happened():
    evening = Evening("set-1-coping")
    evening.set_tracks("charles", "broken", "destroyed")
    evening.say(
        "take Isaac out of play", "put Isaac back in play", "Charles makes friends with Isaac", "confirm"
    )
    assert evening.chronicle().splitlines()[:3] == [
        "Set 1",
        "Charles made friends with Isaac.",
        "Charles was lost to the war.",
    ]


def test_every_phrase_leads_to_a_rule_and_every_topic_has_its_explanation():
    evening = Evening("set-5-layout")
    shared = set(common_phrases().document["intents"])
    own = set(evening.phrases.document["intents"]) - shared - {"name_friend", "name_fate"}
    assert own == {*evening.game.moves, *evening.game.queries} - shared
    for value in evening.phrases.document["lists"]["topic"]["values"]:
        assert evening.words(Line(f"explain.{value['out']}"))


def test_only_the_line_that_teaches_the_safety_phrase_holds_it():
    wordings = Replies.load(Evening().pack.folder / "replies.yaml").wordings()
    assert [text[:26] for text in wordings if "stop the game" in text.lower()] == [
        "Warm-up six is a rehearsal"
    ]
