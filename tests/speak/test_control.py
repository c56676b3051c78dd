"""Pausing, stopping and interrupting, on real speech."""

import numpy as np
import pytest

from companion.readings.delivery.steps import Position
from companion.speak.reports import Finished, Marked
from tests.speak.playing import FACT, MEDITATION, POEM, Playing, silences

SENTENCE = "We stood and watched it go, and did not speak."


@pytest.fixture
def playing(narrator):
    return Playing(narrator())


@pytest.fixture
def mid_poem(playing):
    """In the second half of a sentence, with a reply and a mark queued behind the poem."""
    playing.narrator.read(POEM)
    playing.narrator.say("Nothing dried.")
    playing.narrator.mark("end")
    playing.until("and did not speak.").seconds(0.3)
    playing.reports.clear()
    return playing


def test_an_interjection_comes_first_and_the_sentence_starts_again(mid_poem):
    mid_poem.narrator.interject("Two minutes left.")
    mid_poem.narrator.interject("Go on.")
    assert mid_poem.to_end().said == [
        "Two minutes left.",
        "Go on.",
        SENTENCE,
        "Then it was morning.",
        "Nothing dried.",
    ]


def test_hold_keeps_all_that_follows_and_replies_still_sound(mid_poem):
    narrator = mid_poem.narrator
    assert narrator.hold()
    assert (narrator.paused, narrator.speaking, narrator.reading) == (True, False, POEM)
    narrator.say("Go on.")
    assert mid_poem.to_end().said == ["Go on."]
    assert not mid_poem.of(Marked)
    assert narrator.go_on()
    assert mid_poem.to_end().said[1:] == [SENTENCE, "Then it was morning.", "Nothing dried."]
    assert mid_poem.reports[-1] == Marked("end")


def test_halt_is_silent_within_a_block_without_a_click(mid_poem):
    mid_poem.narrator.cue("time_up")
    before = mid_poem.seconds(0.1)
    mid_poem.narrator.halt()
    last = mid_poem.block()
    assert last.any()
    assert np.abs(np.diff([before[-1], *last, 0])).max() <= np.abs(np.diff(before)).max()
    assert not mid_poem.seconds(3).any()
    mid_poem.narrator.go_on()
    assert mid_poem.to_end().said == [SENTENCE, "Then it was morning."]


def test_clear_drops_everything_but_reports_the_mark(mid_poem):
    mid_poem.narrator.hold()
    mid_poem.narrator.clear()
    assert mid_poem.to_end().reports == [Marked("end")]
    assert mid_poem.narrator.reading is None


def test_skip_goes_to_what_follows_the_reading(mid_poem):
    assert mid_poem.narrator.skip()
    assert mid_poem.to_end().said == ["Nothing dried."]
    assert mid_poem.of(Finished) == [Finished(POEM)]


def test_start_over_works_on_a_paused_reading(mid_poem):
    mid_poem.narrator.quiet()
    assert mid_poem.narrator.start_over()
    assert mid_poem.to_end().said[0] == "The River, by Nobody."


def test_a_new_reading_replaces_a_paused_one(mid_poem):
    mid_poem.narrator.hold()
    mid_poem.narrator.read(FACT)
    assert mid_poem.to_end().said == ["The ground was wet.", "Nothing dried."]
    assert mid_poem.of(Marked)
    assert not mid_poem.narrator.go_on()


def test_a_stop_in_the_introduction_keeps_the_readings_after_it(playing):
    playing.narrator.say("Two minutes left.")
    playing.narrator.read(FACT)
    playing.narrator.read(POEM)
    playing.seconds(0.2)
    playing.narrator.halt()
    playing.narrator.go_on()
    assert playing.to_end().of(Finished) == [Finished(FACT), Finished(POEM)]


def test_with_nothing_to_act_on_the_controls_say_so(playing):
    narrator = playing.narrator
    controls = (narrator.hold, narrator.go_on, narrator.skip, narrator.start_over, narrator.bring_back)
    assert [control() for control in controls] == [False] * 5


def test_the_position_follows_the_lines(playing):
    playing.narrator.read(POEM)
    seen = {}
    while playing.narrator.speaking:
        seen[playing.narrator.position] = True
        playing.block()
    assert list(seen) == [None, *(Position(0, line) for line in range(4)), Position(1, 0)]


@pytest.mark.parametrize("stopped", [False, True])
def test_bring_back_ends_a_meditation_by_its_own_way(playing, stopped):
    narrator = playing.narrator
    narrator.read(MEDITATION)
    narrator.say("Go on.")
    playing.until("Lie still.")
    if stopped:
        narrator.halt()
    assert narrator.bring_back()
    assert narrator.meditating
    assert playing.to_end().said == ["Rest.", "Lie still.", "Come back now."]
    assert playing.of(Finished) == [Finished(MEDITATION)]
    assert not narrator.meditating


def test_skip_in_a_meditation_goes_to_its_next_passage(playing):
    playing.narrator.read(MEDITATION)
    playing.until("Lie still.").seconds(3)
    playing.narrator.skip()
    playing.block()
    assert playing.said[-1] == "Where are you?"


def test_a_paused_silence_keeps_the_time_that_it_has_left(playing):
    playing.narrator.read(MEDITATION)
    playing.until("Lie still.").seconds(5)
    playing.narrator.hold()
    playing.seconds(7)
    playing.narrator.go_on()
    assert max(silences(playing.to_end().sound, 1)) == pytest.approx(17, abs=0.1)
    assert playing.said.count("Lie still.") == 1


def test_hurry_reports_the_rest_once_and_plays_none_of_it(mid_poem):
    mid_poem.narrator.hurry()
    assert not mid_poem.narrator.speaking
    assert mid_poem.to_end().said == ["Then it was morning.", "Nothing dried."]
