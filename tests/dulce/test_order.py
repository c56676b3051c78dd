from dataclasses import replace

import pytest

from companion.engine.response import Cue, Read, Response
from companion.files.durations import Seconds
from tests.dulce.evening import Evening, coping_in


def walk(evening):
    """The steps at which a game master stops who only says "next step"."""
    steps = [evening.state.step]
    for _ in range(400):
        if evening.play.status.over:
            return list(dict.fromkeys(steps))
        evening.say("next step")
        steps.append(evening.state.step)
    raise AssertionError(f"stuck at {evening.state.step}")


def test_next_step_alone_goes_through_the_whole_evening_in_the_books_order():
    evening = Evening(friends=False)
    evening.greet()
    steps = [step for step in walk(evening) if not step.startswith("set-") or step.endswith("war")]
    assert " ".join(steps) == (
        "welcome war-talk counting word-chain valley first-facts safety meditation casting "
        "nightmares farewells station train brooke-silence brooke first-break "
        "set-1-war interlude-1 set-2-war interlude-2 set-3-war interlude-3 second-break "
        "set-4-war friends set-5-war "
        "rest-of-war homecomings last-silence last-poem debriefing over"
    )
    assert evening.legal() == []


def test_the_next_button_alone_plays_a_whole_evening_and_reads_every_text():
    evening, read = Evening(friends=False), []
    evening.greet()
    while not evening.play.status.over:
        evening.do(
            evening.question.answers[0].said if evening.question else evening.game.default_move(evening.state)
        )
        read += [effect.reading for effect in evening.effects if isinstance(effect, Read)]
        assert evening.play.revision < 400
    texts = {path.stem for path in (evening.pack.folder / "readings").iterdir()}
    assert sorted(read) == sorted(texts - {"in-the-wire", "not-all-bad", "poem-silence"})


def test_a_set_runs_from_its_lay_out_to_its_poem():
    steps = [step for step in walk(Evening("set-1-intro")) if step.startswith("set-1")]
    assert " ".join(steps).replace("set-1-", "") == "layout war owed casualties scenes coping silence poem"


def test_next_set_asks_in_a_new_game_and_yes_introduces_the_set_and_reads_its_facts():
    evening = Evening(friends=False)
    assert evening.play.status.extra == {"set": 0}
    assert evening.say("next set") == "That skips ahead. Go to set 1?"
    assert evening.play.moves == 0
    evening.say("yes")
    read = [effect.reading for effect in evening.effects if isinstance(effect, Read)]
    assert read == ["intro-1", "fact-1a", "fact-1b", "fact-1c"]
    assert evening.play.status.extra == {"set": 1}
    assert "start the scene" in evening.legal()


def test_next_set_does_not_ask_when_it_skips_nothing():
    assert Evening("brooke").say("next set").startswith("Set 1.")


def test_next_set_in_the_last_set_offers_the_epilogue():
    evening = Evening("set-5-intro")
    assert "epilogue?" in evening.say("next set")
    evening.say("yes")
    assert evening.play.status.phase == "epilogue"
    assert evening.refusal("next set") == "The sets are over."


@pytest.mark.parametrize(("number", "warning"), [(1, 600), (4, 600), (5, None)])
def test_the_war_scene_lasts_twelve_minutes_with_a_warning_at_ten_except_in_the_last_set(number, warning):
    evening = Evening(f"set-{number}-intro")
    assert evening.play.status.timer is None
    evening.say("start the scene")
    status = evening.play.status
    assert (status.phase, status.hushed) == ("war_scene", True)
    assert (status.timer.seconds, status.timer.warning) == (720, warning)
    evening.say("cut the scene")
    assert evening.play.status.timer is None


def test_the_lengths_of_timers_are_house_rules():
    evening = Evening("set-1-war", war_scene=Seconds(300), warning_before_end=Seconds(60), station=Seconds(0))
    assert (evening.play.status.timer.seconds, evening.play.status.timer.warning) == (300, 240)
    evening.go("station")
    assert evening.play.status.timer is None


def test_moves_in_the_war_scene_get_a_tick_and_leave_the_clock_running():
    evening = Evening("set-1-intro")
    evening.say("start the scene")
    timer = evening.play.status.timer
    for phrase in ("fact played by Rupert", "heroic effort for Tom", "Tom takes harm to belief"):
        evening.say(phrase)
        assert evening.effects == [Cue("tick")]
    assert evening.play.status.timer == timer
    assert "Tom's belief is now weak." in evening.say("cut the scene")


def test_each_friendship_on_the_train_gets_two_minutes_of_its_own():
    evening = Evening("train", friends=False)
    assert evening.play.status.timer is None
    evening.say("Charles makes friends with Oliver")
    first = evening.play.status.timer
    evening.say("Camilla makes friends with Oliver")
    assert first.seconds == evening.play.status.timer.seconds == 120
    assert first.key != evening.play.status.timer.key


def test_charles_says_farewell_last():
    evening = Evening("farewells")
    turns = [evening.said] + [evening.say("cut the scene") for _ in range(3)]
    assert [said.split()[-2] for said in turns] == ["Camilla's", "Rupert's", "Tom's", "Charles's"]


def test_resuming_at_warm_up_six_ends_the_rehearsal():
    for step, expected in (("safety", ["step.rehearsed"]), ("set-1-war", [])):
        evening, response = Evening(step), Response()
        evening.game.resumed(evening.state, response)
        assert [effect.line.key for effect in response.effects] == expected


def test_the_meditation_at_a_poem_step_is_a_timed_silence():
    status = Evening("set-2-silence").play.status
    assert (status.poem, status.meditation, status.timer.gentle) == ("poem-2", "poem-silence", True)
    assert Evening("set-2-war").play.status.meditation == "meditation"


def test_breaks_can_be_left_out():
    evening = Evening("brooke", breaks=False)
    assert evening.say("next step").startswith("Set 1.")


def test_any_step_can_be_skipped_or_gone_back_to():
    evening = Evening()
    while not evening.play.status.over:
        evening.say("skip this step")
    assert evening.fallen == set()
    for _ in range(100):
        if evening.state.step != "welcome":
            evening.say("go back a step")
    assert evening.refusal("go back a step") == "This is the first step."


def test_going_back_neither_deals_nor_punishes_twice():
    evening = Evening("set-1-intro")
    evening.say("start the scene", "fact played by Tom", "cut the scene", "next step")
    hands, cards = evening.state.record.facts, evening.cards
    evening.say("go back to the facts", "start the scene", "cut the scene", "next step")
    assert (evening.state.record.facts, evening.cards) == (hands, cards) == (hands, (5, 7))


def test_going_far_ahead_asks_first():
    evening = Evening()
    assert evening.say("go to set three") == "That skips ahead. Go to set 3?"
    evening.say("no")
    assert evening.state.step == "welcome"


def test_with_all_four_primaries_out_the_set_is_finished_and_the_epilogue_offered():
    evening = Evening("set-2-war")
    for who in ("Charles", "Camilla", "Rupert", "Tom"):
        evening.say(f"take {who} out of play", "confirm")
    while evening.state.step != "set-2-poem":
        evening.say("next step")
    assert evening.say("next step") == "No primary is left in play. Go to the epilogue?"
    assert evening.say("no").startswith("Set 3.")
    evening.play.undo()
    evening.say("next step", "yes")
    assert evening.play.status.phase == "epilogue"


def test_a_living_casualty_has_a_homecoming_and_a_dead_one_a_scene_at_home():
    evening = Evening()
    evening.say("take Charles out of play", "confirm", "Charles was killed")
    evening.say("take Camilla out of play", "confirm", "Camilla is wounded")
    assert evening.go("rest-of-war").endswith("Camilla, Rupert and Tom.")
    assert evening.say("next step").endswith("Charles's player frames a scene for Elizabeth.")
    assert evening.say("next step") == "Camilla comes home."


def test_a_dropped_war_scene_gives_its_harm_back_and_costs_no_facts():
    evening = Evening("set-3-intro")
    evening.set_tracks("camilla", "broken")
    evening.say("start the scene", "heroic effort for Camilla", "confirm", "heroic effort for Tom")
    evening.say("drop this scene")
    assert (evening.tracks("camilla")[0], evening.fallen, evening.state.harm_owed) == ("broken", set(), [])
    assert (evening.state.kind, evening.cards) == ("casualties", (1, 11))


def test_a_dropped_interlude_harms_nobody_even_if_it_was_already_cut():
    for before in ((), ("cut the scene",), ("cut the scene", "belief")):
        evening = Evening("interlude-1")
        evening.say(*before, "drop this scene")
        assert (evening.tracks("tom"), evening.state.harm_owed) == (("strong", "strong"), [])
        assert evening.state.set == 2


def test_a_dropped_coping_scene_spends_only_that_turn():
    evening = coping_in(1, "camilla")
    said = evening.say("Camilla makes friends with Isaac", "drop this scene")
    assert evening.tracks("camilla")[0] == "strong"
    assert "Rupert can play" in said


def test_a_save_outlives_a_step_that_the_pack_has_lost():
    evening = Evening("set-2-coping")
    assert evening.game.status(replace(evening.state, step="gone")).place == "set-2-coping"


def test_the_plan_fills_four_and_a_half_hours_and_only_the_game_master_hears_how_it_is_going():
    assert "The plan allows 4 h 30 min" in Evening().notes()
    assert "on time" in Evening("set-1-war").notes(minutes=90)
    assert "32 min behind" in Evening("set-1-war").notes(minutes=130)
    assert "26 min ahead" in Evening("set-1-war").notes(minutes=60)
