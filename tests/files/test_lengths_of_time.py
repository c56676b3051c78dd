import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from companion.files.durations import SECONDS_IN, parse_duration, read_length


def seconds_in(text):
    return sum(count * SECONDS_IN[unit] for unit, count in read_length(text).items())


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
        ("a 10-minute", 600),
        ("a twenty-five-minute", 1500),
        ("a thirty second", 30),
        ("one second", 1),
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
        ("1h30", 5400),
        ("an hour twenty", 4800),
        ("Two minutes thirty.", 150),
        ("an extra half hour", 1800),
        ("one and a half hours", 5400),
        ("one more minute", 60),
    ],
)
def test_lengths_as_people_say_them(text, seconds):
    assert seconds_in(text) == parse_duration(text) == seconds


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("ninety seconds", {"seconds": 90}),
        ("2 hours", {"hours": 2}),
        ("half an hour", {"minutes": 30}),
        ("200 minutes", {"hours": 3, "minutes": 20}),
        ("30 hours", {"hours": 30}),
    ],
)
def test_a_length_keeps_its_unit_where_an_exact_phrase_could(text, slots):
    assert read_length(text) == slots


@pytest.mark.parametrize(
    "text",
    [
        *("a few minutes", "a couple of minutes", "two or three minutes", "5-10 minutes", "five", ""),
        *("five to ten minutes", "1.500 seconds", "1,2,3 minutes", "-5 minutes", "1:30", "5 days", "a.m."),
        *("five minutes, ten minutes", "not ten minutes", "ten minutes ago", "30 seconds 5", "1m " * 100),
    ],
)
def test_a_length_that_could_be_another_is_refused(text):
    with pytest.raises(ValueError, match="length of time"):
        read_length(text)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 9999), st.sampled_from(["seconds", "minutes"]), st.booleans())
def test_any_number_in_words_or_digits(count, unit, in_words):
    number = num2words(count).replace(",", "") if in_words else f"{count:,}"
    assert seconds_in(f"{number} {unit}") == count * SECONDS_IN[unit]
