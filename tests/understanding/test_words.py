import pytest

from companion.understanding.safety import asks_to_stop
from companion.understanding.sentence import DENIED, MUSING, PLAIN, QUESTION, TENTATIVE, Known
from companion.understanding.tagger import tagger
from companion.understanding.values import Lexicon, known_as, name_in
from companion.understanding.words import words_of


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("Could you deal the cards, please?", PLAIN),
        ("Why don't we move on?", PLAIN),
        ("Can I have a card?", PLAIN),
        ("May I end the turn?", TENTATIVE),
        ("We won’t turn that column yet", DENIED),
        ("dont draw", DENIED),
        ("Use the weapon? No.", DENIED),
        ("what happens if I resist", QUESTION),
        ("Should we move on", QUESTION),
        ("I used it last turn", MUSING),
        ("If he draws badly, cut the scene", MUSING),
    ],
)
def test_moods(text, mood):
    assert tagger().read(text, Known()).clauses[0].mood == mood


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


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Anne", "Ann"),
        ("zoe", "Zoë"),
        ("the second goblin", "Goblin 2"),
        ("goblin number two", "Goblin 2"),
        ("goblin seven", "goblin 7"),
        ("the goblins", "goblins"),
        ("the hobgoblin", None),
        ("Dan", None),
    ],
)
def test_a_name_at_the_table_is_found_however_it_is_said(said, meant):
    assert known_as(name_in(said), ["Ann", "Zoë", "Goblin 1", "Goblin 2"]) == meant
