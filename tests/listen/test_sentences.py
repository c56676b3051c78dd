import numpy as np
import pytest

from companion.engine.command import Command
from companion.listen.check import Check, _favoured
from companion.listen.events import Expectation, Puzzled
from companion.listen.vocabulary import letters_of
from companion.packs.pack import phrases_for


@pytest.fixture
def at(table):
    at = table()
    at.listener.expect(Expectation.everything(phrases_for("any-game").without("typed")))
    return at


@pytest.mark.parametrize(
    ("parts", "last_word"),
    [
        (["Companion, roll initiative in secret."], "secret"),
        (["Companion, flip a coin,", 0.4, "but don't tell them."], "them"),
        (["Companion, next player.", 0.4, "No, wait."], "wait"),
        (["Companion, pick a player,", 0.5, "secretly."], "secret"),
    ],
)
def test_an_exact_phrase_is_not_obeyed_when_its_sentence_goes_on(at, parts, last_word):
    (heard,) = at.results(*parts)
    assert isinstance(heard, Puzzled)
    assert last_word in heard.text.lower()


@pytest.mark.parametrize("command", ["Companion, roll initiative", "Companion, flip a coin"])
def test_a_soft_ending_under_other_talk_is_not_left_off(at, command):
    """The ending is 14 dB below the command, and the talk 18."""
    said = np.concatenate([at.sound(2, command, 0.1), 0.3 * at.sound("in secret."), at.sound(3)])
    lines = ("We walked along the river until the light failed.", "Nobody there knew what the hour was.")
    talk = sum(np.resize(at.sound(line, voice="en_US-john-medium"), len(said)) for line in lines)
    (heard,) = at.listener.feed(said + 0.1 * talk) + at.listener.finish()
    assert " in " in heard.text


@pytest.mark.parametrize(
    ("said", "written", "secret"),
    [
        ("roll two d six in secret", "roll 2d6 and see credit", True),
        ("flip a coin, privately", "flip a coin", True),
        ("roll a d twenty behind the screen", "roll a D20 behind the spade", True),
        ("the pirate takes five damage", "the pirate takes five damage", False),
        ("Private Jones takes two damage", "Private Jones takes two damage", False),
    ],
)
def test_a_wish_for_secrecy_that_whisper_loses_is_put_back(at, monkeypatch, said, written, secret):
    monkeypatch.setattr(Check, "write", lambda *_: f"Companion, {written}.")
    (heard,) = at.results(f"Companion, {said}.")
    assert letters_of(heard.text) == letters_of(written + " in secret" * secret)


@pytest.mark.parametrize("said", ["the pirate takes a second cigarette", "the pirate hides behind the tree"])
def test_words_that_only_sound_like_a_wish_for_secrecy_are_written_as_they_were_said(at, said):
    (heard,) = at.results(f"Companion, {said}.")
    assert letters_of(heard.text) == letters_of(said)


def test_a_name_is_not_favoured_twice_running_nor_a_wish_twice_at_all():
    names, wishes = {(1, 2), (3,)}, [(7,), (8,)]
    assert {*_favoured(names, wishes, (5, 1))} == {1, 2, 3, 7, 8}
    assert {*_favoured(names, wishes, (7, 1, 2))} == {3}


def test_the_last_word_of_a_longer_wish_is_favoured_only_after_the_rest():
    wishes = [(4, 5, 6)]
    assert {*_favoured(set(), wishes, (1, 4, 5))} == {6}
    assert not any(_favoured(set(), wishes, written) for written in ((), (5,), (4, 5, 6)))


def test_a_length_may_go_on_after_a_breath(at):
    (heard,) = at.results("Companion, set a timer for three hours", 0.4, "and ten minutes.")
    assert heard.command == Command("start_timer", {"hours": 3, "minutes": 10})


def test_a_sentence_that_has_ended_is_obeyed_and_the_safety_phrase_waits_for_none(at):
    assert at.intents("Companion, flip a coin.", 1.2, "The rain goes on.") == ["flip_coin"]
    stopping = at.sound(0.6, "Companion, flip a coin. Stop the game!", 0.4)
    assert at.named(at.listener.feed(stopping)) == ["stop_the_game"]


@pytest.mark.parametrize(("pause", "intents"), [(0.3, ["Puzzled"]), (0.7, ["effort"])])
def test_amid_talk_a_voice_that_comes_after_the_sentence_has_ended_is_not_part_of_it(table, pause, intents):
    at, other = table(), "en_US-john-medium"
    before, after = (at.sound(line, voice=other) for line in ("The guns had gone quiet.", "No, not him."))
    said = at.sound(0.3, "Companion, heroic effort for Tom.", pause)
    sound = np.concatenate([at.sound(0.6), before, said, after, at.sound(1.5)])
    assert at.named(at.listener.feed(sound)) == intents


def test_the_names_at_the_table_are_written_as_the_table_spells_them(table):
    at = table()
    at.expect(names=("Kaelith", "Jorund", "Theo", "Goblin 1"))
    (heard,) = at.results("Companion, the goblin hits Kaelith and Jorund.")
    assert heard.text.lower().strip(".") == "the goblin hits kaelith and jorund"
