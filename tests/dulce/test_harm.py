import pytest

from tests.dulce.evening import Evening, coping_in


def test_one_harm_lowers_the_chosen_track_by_one_step():
    evening = Evening("set-1-layout")
    assert evening.say("Tom takes harm") == "Tom takes harm. Lust for life, or belief?"
    assert evening.say("belief") == "Tom's belief is now weak. Reread your sheet."
    evening.say("Tom takes harm to lust for life")
    assert evening.tracks("tom") == ("weak", "weak")
    assert evening.refusal("belief") == "Nobody has a harm to choose."


def test_harm_goes_to_the_only_track_that_can_drop():
    evening = Evening("set-1-layout")
    assert evening.say("Camilla takes harm") == "Camilla's lust for life is now weak. Reread your sheet."
    evening.say("set belief for Tom to destroyed")
    assert evening.refusal("Tom takes harm to belief") == "Tom has no belief to lose."


def test_naming_a_harm_that_has_just_fallen_by_itself_does_not_double_it():
    evening = Evening("set-1-war")
    evening.say("heroic effort for Camilla", "Camilla takes harm to lust for life")
    assert evening.tracks("camilla")[0] == "weak"
    evening.say("Camilla takes harm to lust for life")
    assert evening.tracks("camilla")[0] == "broken"


def test_a_chosen_harm_that_puts_a_primary_out_needs_confirm_and_yes_will_not_do():
    evening = Evening("set-1-layout")
    evening.set_tracks("tom", "broken")
    assert "companion, confirm" in evening.say("Tom takes harm", "lust for life")
    assert (evening.legal(), evening.fallen) == (["confirm", "no"], set())
    assert evening.say("confirm").endswith("Tom is out of play. Tom's player tells how.")
    assert evening.refusal("Tom takes harm") == "Tom is out of play."


def test_a_second_harm_on_top_of_one_not_yet_chosen_is_known_to_be_fatal():
    evening = Evening("set-3-war")
    evening.set_tracks("tom", "broken", "weak")
    assert "companion, confirm" in evening.say("Tom takes harm", "heroic effort for Tom")


def test_harm_not_chosen_in_the_war_scene_is_asked_for_at_the_cut():
    evening = Evening("set-1-war")
    assert evening.say("heroic effort for Tom", "cut the scene").endswith("Lust for life, or belief?")


def test_next_step_twice_puts_an_unchosen_harm_on_a_track_that_is_not_fatal():
    evening = Evening("set-1-layout")
    evening.set_tracks("tom", "broken", "weak")
    evening.say("Tom takes harm", "next step", "next step")
    assert evening.tracks("tom") == ("broken", "destroyed")


def test_a_primary_lost_in_the_war_scene_has_a_scene_among_the_casualties_and_no_more_turns():
    evening = Evening("set-1-war")
    evening.say("take Tom out of play", "confirm", "cut the scene")
    assert evening.say("skip this step").endswith("Tom's player tells Tom's fate.")
    evening.go("set-1-poem")
    assert evening.say("next step").startswith("Set 2.")
    assert "tom" in evening.state.record.facts
    assert evening.cards == (2, 10)


def test_a_curveball_ends_in_one_harm_whether_or_not_the_game_master_names_it():
    for phrases in (("cut the scene", "belief", "next step"), ("Rupert takes harm to belief", "next step")):
        evening = Evening("interlude-2")
        evening.say(*phrases)
        assert (evening.tracks("rupert"), evening.state.set) == (("strong", "weak"), 3)


def test_next_set_from_a_curveball_does_not_lose_its_harm():
    evening = Evening("interlude-1")
    assert evening.say("next set").endswith("Tom takes harm. Lust for life, or belief?")
    assert "start the scene" in evening.legal()


def test_charless_curveball_is_skipped_only_if_one_harm_would_finish_him():
    for belief, step in (("weak", "interlude-3"), ("destroyed", "second-break")):
        evening = Evening("set-3-poem")
        evening.set_tracks("charles", "broken", belief)
        evening.say("next step")
        assert evening.state.step == step


def test_toms_curveball_runs_even_if_lethal_with_a_private_warning_unless_all_are_spared():
    evening, spared = Evening("set-1-poem"), Evening("set-1-poem", spare_all_in_interludes=True)
    for each in (evening, spared):
        each.set_tracks("tom", "broken", "destroyed")
    assert "will put Tom out of play" in evening.notes()
    evening.say("next step", "cut the scene")
    spared.say("next step")
    assert (evening.fallen, spared.fallen, spared.state.set) == ({"Tom"}, set(), 2)


def beloved_falls(**rules):
    evening = coping_in(3, "rupert", **rules)
    evening.say("give Tom the friend Benjamin", "Rupert plays love")
    evening.go("set-4-casualties")
    evening.say("red card for Benjamin", "next step", "yes")
    return evening


def test_love_harms_its_taker_once_just_after_the_scene_of_the_beloveds_death():
    evening = beloved_falls()
    evening.say("Benjamin was killed")
    assert evening.state.harm_owed == []
    assert (
        evening.say("cut the scene")
        == "Thank you. Rupert loved Benjamin. Rupert takes harm. Lust for life, or belief?"
    )
    evening.say("belief", "next step")
    evening.allow("Benjamin was wounded")
    evening.allow("Benjamin was killed")
    assert (evening.tracks("rupert"), evening.state.harm_owed) == (("strong", "weak"), [])


def test_love_does_no_harm_if_the_beloved_lives_unless_any_loss_counts():
    for any_loss, owed in ((False, []), (True, ["rupert"])):
        evening = beloved_falls(love_mourns_any_loss=any_loss)
        evening.say("Benjamin is wounded", "cut the scene")
        assert evening.state.harm_owed == owed


def test_the_fate_of_a_beloved_is_asked_for_before_the_scene_ends():
    evening = beloved_falls()
    assert evening.say("cut the scene").startswith("Is Benjamin killed, wounded, or broken down?")
    evening.say("next step")
    assert (evening.person("Benjamin").fate, evening.state.harm_owed) == ("killed", ["rupert"])
    evening.play.undo()
    evening.say("cut the scene", "wounded")
    assert (evening.person("Benjamin").fate, evening.state.kind) == ("wounded", "coping")


def test_dropping_the_beloveds_scene_spares_the_lover():
    evening = beloved_falls()
    evening.say("Benjamin was killed", "drop this scene")
    assert (evening.state.kind, evening.state.harm_owed) == ("coping", [])


def test_the_game_master_can_set_any_track_and_that_can_bring_a_primary_back():
    evening = Evening("set-1-layout")
    evening.say("set Tom's lust for life to destroyed", "confirm")
    assert evening.fallen == {"Tom"}
    evening.say("set Tom's lust for life to weak")
    assert (evening.fallen, evening.tracks("tom")[0]) == (set(), "weak")
    assert "strong, weak and destroyed" in evening.refusal("set Tom's belief to broken")
    assert evening.refusal("set Camilla's belief to weak") == "Camilla has no belief."


@pytest.mark.parametrize("correction", ["put Benjamin back in play", "Benjamin was wounded"])
@pytest.mark.parametrize(
    ("since", "told", "belief"),
    [
        ((), "Rupert no longer takes harm for Love.", "strong"),
        (("belief",), "Rupert's harm for Love is given back, so Rupert's belief is now strong.", "strong"),
        (("belief", "skip this step"), "is given back", "strong"),
        (("belief", "set belief for Rupert to weak"), "if a harm for Love still stands.", "weak"),
    ],
)
def test_a_mourning_that_has_lost_its_cause_is_taken_back_with_its_harm(correction, since, told, belief):
    evening = beloved_falls()
    evening.say("Benjamin was killed", "cut the scene", *since)
    assert "Rupert mourned Benjamin." in evening.chronicle()
    assert told in evening.allow(correction)
    assert told[:-1] in next(evening.play.history()).label
    assert (evening.tracks("rupert"), evening.state.harm_owed) == (("strong", belief), [])
    assert "mourned" not in evening.chronicle()


def test_a_lover_who_died_of_a_wrong_death_comes_back_too_and_mourns_the_real_one_once():
    evening = beloved_falls()
    evening.set_tracks("rupert", "broken", "destroyed")
    evening.say("Benjamin was killed", "cut the scene")
    assert evening.fallen == {"Benjamin", "Rupert"}
    evening.say("put Benjamin back in play")
    assert (evening.fallen, evening.tracks("rupert")) == (set(), ("broken", "destroyed"))
    evening.go("set-5-coping")
    evening.allow("Benjamin was killed")
    assert evening.chronicle().count("Rupert mourned Benjamin.") == 1
