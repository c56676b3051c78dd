"""A meditation fitted to a length, with the teacher's bells."""

from dataclasses import replace

import pytest

from companion.readings.delivery.steps import Bell, Silence, Speech, reading_steps
from companion.readings.delivery.timetable import Timetable, shortest_seconds
from companion.readings.marks import Sound
from companion.readings.reading import Passage, Plan, Reading
from companion.speak import RATE
from companion.speak.reports import Rang
from tests.speak.playing import MEDITATION, Playing, silences

SCRIPT = Reading(
    "rest",
    "Rest",
    "meditation",
    (
        Passage(("Lie still.",), silence=10),
        Passage(("Breathe in.",), silence=4),
        Passage(("Stay there.",), silence=20),
        Passage(("Come back now.",)),
    ),
)


def fitted(reading=SCRIPT, **plan):
    return replace(reading, plan=Plan(**plan))


def seconds_to_play(narrator, reading, midway=lambda: None):
    narrator.read(reading)
    playing = Playing(narrator).until("Breathe in.")
    midway()
    return len(playing.to_end().sound) / RATE, playing


def test_silences_keep_their_proportion_and_a_paced_breath_its_length(narrator):
    seconds, playing = seconds_to_play(narrator(), fitted(length=90))
    _, first, breath, second = silences(playing.sound, 3)
    assert seconds == pytest.approx(90, abs=0.2)
    assert (second / first, breath) == (pytest.approx(2, abs=0.02), pytest.approx(4, abs=0.1))


def test_the_shortest_that_it_names_can_be_had(narrator):
    shortest = shortest_seconds(SCRIPT)
    assert seconds_to_play(narrator(), fitted(length=shortest))[0] == pytest.approx(shortest, rel=0.01)


def test_it_ends_on_time_after_a_skip(narrator):
    speaker = narrator()
    assert seconds_to_play(speaker, fitted(length=60), speaker.skip)[0] == pytest.approx(60, abs=0.2)


@pytest.mark.parametrize("words", ["Lie still.", "Lie still. Stay there."])
def test_a_script_with_no_silences_gets_some(words):
    steps = reading_steps(replace(SCRIPT, passages=(Passage((words,)),)))
    assert sum(Timetable(steps, 300).planned(1)) == pytest.approx(300)


def test_interval_bells_ring_in_the_silences_and_the_time_left_runs_down(narrator):
    speaker = narrator()
    speaker.read(fitted(length=100, bell_every=30, opening_bells=0, closing_bells=2))
    rung, left = [], {}
    for second in range(100):
        left[second] = speaker.seconds_left
        speaker.pull(RATE)
        rung += [second for report in speaker.poll() if report == Rang()]
    assert rung == pytest.approx([30, 60, 90, 95], abs=1)
    assert all(seconds == pytest.approx(100 - second, abs=0.5) for second, seconds in left.items())


def outline(reading):
    steps = reading_steps(reading)
    signs = {Bell(): "*", Sound("rain"): "<", Sound(""): ">"}
    return "".join("w" if isinstance(s, Speech) else signs[s] for s in steps if not isinstance(s, Silence))


def test_the_teachers_bells_take_the_place_of_the_scripts_first_and_last():
    own = replace(
        SCRIPT, passages=(Passage((), bells=1), Passage(("In.",), bells=1), Passage(("Out.",), bells=3))
    )
    assert outline(own) == "w*w*w***"
    assert outline(fitted(own, opening_bells=2, closing_bells=1, sound="rain")) == "<w**w*w>*"
    assert outline(own.without_bells()) == "www"
    assert reading_steps(fitted(MEDITATION, settle=30))[1] == Silence(30)
