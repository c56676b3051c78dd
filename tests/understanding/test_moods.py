import pytest

from companion.understanding.moods import Mood, mood_of
from companion.understanding.safety import asks_to_stop
from companion.understanding.values import Lexicon
from companion.understanding.words import words_of


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("Could you deal the cards, please?", Mood.PLAIN),
        ("Why don't we move on?", Mood.PLAIN),
        ("Can I have a card?", Mood.PLAIN),
        ("Can I resist?", Mood.TENTATIVE),
        ("We won’t turn that column yet", Mood.NEGATIVE),
        ("dont draw", Mood.NEGATIVE),
        ("Use the weapon? No.", Mood.NEGATIVE),
        ("what happens if I resist", Mood.QUESTION),
        ("Should we move on", Mood.QUESTION),
        ("I used it last turn", Mood.MUSING),
        ("If he draws badly, cut the scene", Mood.MUSING),
    ],
)
def test_moods(text, mood):
    assert mood_of(words_of(text)) is mood


@pytest.mark.parametrize(
    "text",
    [
        "can we stop for a second",
        "X card",
        "I'm X-carding that.",
        "Stop!",
        "stop, stop, stop",
        "Please stop.",
        "Sorry, I need to stop.",
        "could we pause for a minute?",
        "pause the game",
        "time out",
    ],
)
def test_plain_requests_to_stop_need_no_model(text):
    assert asks_to_stop(text)


@pytest.mark.parametrize(
    "text",
    [
        "stop the timer",
        "stop reading",
        "can we stop the poem",
        "don't stop",
        "what is the X card?",
        "pause",
        "",
    ],
)
def test_other_stopping_is_not_the_safety_stop(text):
    assert not asks_to_stop(text)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Sydney's card", ["sidney"]),
        ("Camila and Thom", ["camilla", "tom"]),
        ("it is time for the team", []),
        ("home sickness", ["homesickness"]),
    ],
)
def test_names_are_found_by_sound_but_everyday_words_are_not_names(text, found):
    people = [(name, name) for name in ("tom", "sidney", "camilla")]
    lexicon = Lexicon(
        {"person": people, "special": [("homesickness",) * 2]}, ["person"], {"time", "is", "it"}
    )
    assert [each.value for each in lexicon.mentions(words_of(text))] == found
