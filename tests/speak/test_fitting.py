"""A meditation fitted to a length, with the teacher's bells."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.readings.delivery.steps import Bell, Silence, Speech, reading_steps
from companion.readings.delivery.timetable import Timetable, shortest_seconds
from companion.readings.marks import Sound
from companion.readings.parse import parse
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


def test_bells_ring_at_the_chosen_times(narrator):
    speaker, rung = narrator(), []
    speaker.read(fitted(length=100, bells_at=(20, 70), opening_bells=0, closing_bells=0))
    for second in range(100):
        speaker.pull(RATE)
        rung += [second for report in speaker.poll() if report == Rang()]
    assert rung == pytest.approx([20, 70], abs=1)


def silences_after(script, length):
    """By the sentence before each."""
    reading = parse(script, Path("a.md"), "meditation", "Rest").reading
    steps, found, words = reading_steps(reading), {}, ""
    for step, seconds in zip(steps, Timetable(steps, length, reading.sections).planned(1), strict=True):
        words = getattr(step, "opens", "") or words
        found[words] = found.get(words, 0) + seconds * (isinstance(step, Silence) and step.kind != "within")
    return found


@pytest.mark.parametrize(
    ("words", "mark", "then"),
    [
        ("Draw the air in through your nose.", "4s", "Let it out through your mouth."),
        ("Inhale.", "10s", "Exhale."),
        ("Clench both fists.", "15s", "Open them."),
        ("Press your palms together.", "12s", "And release."),
        ("Raise your eyebrows.", "10s", "Now relax your forehead."),
        ("Hold the stretch.", "45s", "Change sides."),
        ("We will be quiet for a minute and a half.", "90s", "Good."),
        ("Take five breaths.", "30s", "Good."),
        ("Listen.", "60s", "That was one minute."),
        ("Listen.", "40s fixed", "Good."),
    ],
)
@pytest.mark.parametrize("rest", ["", "Be still. [pause 5m]"])
def test_a_breath_a_hold_and_an_announced_time_keep_their_length(words, mark, then, rest):
    script = f"{words} [pause {mark}] {then}\n\n{rest}\n\nOpen your eyes."
    assert [silences_after(script, length)[words] for length in (200, 1200)] == [int(mark.split("s")[0])] * 2


def test_each_section_and_each_wish_gets_room_and_the_ending_none():
    script = (
        "## One\n\nListen. [pause 4m]\n\n## Two\n\nFeel your hands.\n\n## Three\n\n"
        "May I be well. May I rest.\n\n## Close\n\nThank yourself. [pause 10s]\n\nOpen your eyes. [pause 15s]"
    )
    found = silences_after(script, 900)
    assert min(found[each] for each in ("Feel your hands.", "May I be well.", "May I rest.")) > 15
    assert (found["Thank yourself."], found["Open your eyes."]) == (10, 15)


SENTENCES = [
    "Lie still.",
    "Are you warm?",
    "Breathe in.",
    "Breathe out.",
    "May I be well.",
    "Open your eyes.",
]
PASSAGES = st.builds(
    Passage,
    st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=3).map(lambda each: (" ".join(each),)),
    st.sampled_from([0, 0, 1, 4, 10, 45, 300]),
    st.sampled_from([0, 0, 2]),
    fixed=st.sampled_from([None, None, True, False]),
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(PASSAGES, min_size=1, max_size=8),
    st.sets(st.integers(1, 7)),
    st.floats(1, 6),
    st.floats(0.7, 1.3),
)
def test_fitting_keeps_the_order_the_fixed_silences_and_the_total(passages, starts, stretch, pace):
    sections = (0, *sorted(at for at in starts if at < len(passages)))
    reading = replace(SCRIPT, passages=tuple(passages), sections=sections if sections[1:] else ())
    length = shortest_seconds(reading, pace) * stretch
    steps = reading_steps(fitted(reading, length=length))
    timetable, played = Timetable(steps, length, reading.sections), []
    for index in range(len(steps)):  # as the speaker sets each one
        played.append(timetable.silence(index, sum(played), pace))
    assert steps == reading_steps(reading)
    assert played == pytest.approx(timetable.planned(pace)) and sum(played) == pytest.approx(length)
    for index, (before, step) in enumerate(pairwise(steps), 1):
        in_breath = (
            isinstance(before, Speech) and before.opens == "Breathe in." and getattr(step, "fixed", 0) is None
        )
        if not isinstance(step, Silence) or (step.fixed and index > 1) or (in_breath and step.seconds <= 60):
            assert played[index] == timetable.seconds(index, pace)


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
