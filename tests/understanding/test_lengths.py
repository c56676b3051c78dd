from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from companion.files.durations import parse_duration
from companion.understanding.lengths import lengths_in
from companion.understanding.timers import timer_mentions
from companion.understanding.words import words_of


def lengths(text):
    return [(each.seconds, each.certain) for each in lengths_in(words_of(text))]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("for .5 hours", 1800),
        ("0.5 hours", 1800),
        ("point five hours", 1800),
        ("1,5 hours", 5400),
        ("1,500 seconds", 1500),
        ("one thousand five hundred seconds", 1500),
        ("a hundred and twenty seconds", 120),
        ("a 10-minute timer", 600),
        ("a twenty-five-minute timer", 1500),
        ("a thirty second timer", 30),
        ("a second timer for one second", 1),
        ("half an hour", 1800),
        ("a half hour", 1800),
        ("a quarter of an hour", 900),
        ("three quarters of an hour", 2700),
        ("two thirds of an hour", 2400),
        ("a tenth of an hour", 360),
        ("3/4 of an hour", 2700),
        ("1 1/2 hours", 5400),
        ("1½ hours", 5400),
        ("two and a half minutes", 150),
        ("two and three quarter minutes", 165),
        ("two minutes and a half", 150),
        ("an hour and a quarter", 4500),
        ("an hour and half a minute", 3630),
        ("an hour and twenty minutes", 4800),
        ("1h 30m", 5400),
        ("1 hour, 2 minutes and 3 seconds", 3723),
        ("five more mins.", 300),
        ("another minute", 60),
        ("1:30:00", 5400),
    ],
)
def test_lengths_as_people_say_them(text, seconds):
    assert lengths(text) == [(seconds, True)]


@pytest.mark.parametrize(
    "text",
    [
        "a few minutes",
        "a couple of minutes",
        "two or three minutes",
        "5-10 minutes",
        "an hour twenty",
        "1.500 seconds",
        "1,2,3 minutes",
        "-5 minutes",
        "1:30",
    ],
)
def test_a_length_that_could_be_another_is_in_doubt(text):
    assert [certain for _, certain in lengths(text)] == [False]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 9999), st.sampled_from([("seconds", 1), ("minutes", 60)]), st.booleans())
def test_any_number_in_words_or_digits(count, unit, in_words):
    number = num2words(count).replace(",", "") if in_words else f"{count:,}"
    assert lengths(f"a timer for {number} {unit[0]}") == [(Fraction(count * unit[1]), True)]


@pytest.mark.parametrize(("text", "seconds"), [("1,500 seconds", 1500), ("1,5h", 5400), (".5h", 1800)])
def test_written_lengths_tell_thousands_from_decimals(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("set a noodle timer for ten minutes", ["noodle"]),
        ("start a green tea timer", ["green tea"]),
        ("a timer called eggs for 3 minutes", ["eggs"]),
        ("ten minutes on the timer for the pasta", ["pasta"]),
        ("set a new timer", []),
        ("kill timer", []),
        ("cancel the ten minute timer", ["10 minutes"]),
    ],
)
def test_a_timer_can_have_any_name(text, names):
    assert [each.value for each in timer_mentions(words_of(text)) if each.kind == "timer"] == names
