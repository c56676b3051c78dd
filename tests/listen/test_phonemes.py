import weakref
from itertools import groupby, product

import numpy as np
import pytest

from companion.errors import CompanionError
from companion.listen import choices
from companion.listen.check import Check
from companion.listen.choices import choices_for
from companion.listen.ctc import best_place, fits
from companion.listen.grammar import Grammar
from companion.listen.models import whisper_folder
from companion.listen.neighbours import lexicon_in
from companion.listen.own_words import is_talked_of, round_wake_word
from companion.listen.phonemes import PHONEMES, pronounce, sounds_of
from companion.listen.recogniser import Cut
from companion.listen.search import Search
from companion.listen.sound import silence
from companion.listen.tuning import TUNING
from companion.packs.phrases import Phrasebook


def test_any_word_has_sounds_and_no_text_upsets_the_others():
    words = ["Zorvath", "Zoë", "d'Artagnan", "25", "...", "[[x]]", "a.b!\nc", "q" * 5000, "친구", "game"]
    sounds = dict(zip(words, pronounce(words), strict=True))
    assert (sounds["Zorvath"][:4], sounds["25"], sounds["game"]) == ("zɔrv", sounds_of("twenty five"), "gem")
    assert [word for word in words if not sounds[word]] == ["...", "친구"]


def test_a_missing_espeak_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CompanionError, match="install espeak-ng"):
        pronounce(["unheardofness"])


def test_rhymes_are_made_by_rule_for_any_phrase():
    def rhymes(text):
        return dict(lexicon_in(whisper_folder()).rhymes(text.split()))

    assert {"start the game", "stop the gate"} <= set(rhymes("stop the game"))
    assert "stopped the game" not in rhymes("stop the game")
    assert not {"compet", "comput"} & set(rhymes("computer"))
    assert {"lose the weapon", "choose the weapon"} <= set(rhymes("use the weapon"))
    assert "fight the lantern" in rhymes("light the lantern")


@pytest.mark.parametrize("string", ["p", "pb", "pp", "bpb"])
def test_a_fit_sums_every_way_to_line_the_string_up(string):
    misfits = np.random.default_rng(0).uniform(0, 3, (5, len(PHONEMES))).astype(np.float32)
    ways = [
        way
        for way in product(range(3), repeat=5)
        if "".join(PHONEMES[n] for n, _ in groupby(way) if n) == string
    ]
    total = -np.log(sum(np.exp(-misfits[range(5), way].sum()) for way in ways))
    assert fits(misfits, [string, "bbb"])[0] == pytest.approx(total, rel=1e-4)


def test_a_string_is_found_amid_others():
    misfits = np.array([[9.0 * (each != said) for each in PHONEMES] for said in "wi_stɑ_p_nW"], np.float32)
    misfit, first, end = best_place(misfits, "stɑp")
    assert (round(misfit), first, end) == (0, 3, 8)


@pytest.mark.parametrize("seed", range(5))
def test_the_search_finds_the_best_way_to_line_a_phrase_up(seed, monkeypatch):
    monkeypatch.setattr(TUNING, "before", 0)
    texts = ["bad dog", "bad", "big dog", "dog"]  # the first has one sound twice running
    book = Phrasebook({"intents": {text: {"data": [{"sentences": [text]}]} for text in texts}})
    misfits = np.random.default_rng(seed).uniform(0, 1, (9, len(PHONEMES))).astype(np.float32)

    def least(frame, last, left):
        if frame == len(misfits):
            return np.inf if left else 0
        ways = [("_", left), (last, left), *([(left[0], left[1:])] if left and left[0] != last else [])]
        return min(
            misfits[frame, PHONEMES.index(each)] + least(frame + 1, each, rest) for each, rest in {*ways}
        )

    found = Search(choices_for(book, "companion", frozenset()).bare).hear(misfits).found(whole=True)
    expected = {text: least(0, "_", sounds_of(text)) for text in texts}
    assert {each.node.phrases[0].text: each.misfit for each in found} == pytest.approx(expected)


def test_a_murmur_before_a_command_does_not_crowd_it_out_of_the_search():
    """In a murmur every phoneme nearly fits, so each of a hundred phrases can seem to have begun."""
    words = ["the", "light", "open", "river", "under", "stone", "green", "hall", "kings", "window"]
    texts = ["possible for me", *(f"{first} {second} again" for first, second in product(words, words))]
    book = Phrasebook({"intents": {text: {"data": [{"sentences": [text]}]} for text in texts}})
    murmur = [[2.0 * (each != "_") for each in PHONEMES]] * 14
    said = [[9.0 * (each != sound) for each in PHONEMES] for sound in sounds_of(texts[0])]
    search = Search(choices_for(book, "companion", frozenset()).bare)
    assert search.hear(np.array(murmur + said, np.float32)).found()[0].node.phrases[0].text == texts[0]


def _plainly_heard(texts, sounds):
    book = Phrasebook({"intents": {text: {"data": [{"sentences": [text]}]} for text in texts}})
    misfits = [[9.0 * (each != heard) for each in PHONEMES] for sound in sounds for heard in f"{sound}__"]
    search = Search(choices_for(book, "companion", frozenset()).bare).hear(np.array(misfits, np.float32))
    return [each.node.phrases[0].text for each in search.found()]


def test_a_long_command_is_found_though_its_first_word_is_misheard():
    listed = ["light the lantern by the river"]
    assert _plainly_heard(listed, sounds_of("boot the lantern by the river")) == listed


def test_the_end_of_a_command_does_not_drift_into_later_talk():
    book = Phrasebook({"intents": {"light": {"data": [{"sentences": ["light"]}]}}})
    misfits = np.array([[9.0 * (each != said) for each in PHONEMES] for said in f"lAt{'_' * 17}"], np.float32)
    misfits[2, [0, PHONEMES.index("t")]] = 0, 0.5  # its own last sound is faint
    misfits[-1, PHONEMES.index("t")] = 0
    assert Search(choices_for(book, "companion", frozenset()).bare).hear(misfits).found()[0].end == 3


def test_a_command_is_not_proposed_while_a_longer_one_fits_far_better():
    said, short = sounds_of("light the lantern by the"), "light the land"
    assert _plainly_heard([short], said) == [short]
    assert _plainly_heard([short, "light the lantern by the river"], said) == []


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Companion, go on.", "go on."),
        ("Come panion go on", "go on"),
        ("ran. Companions go on", "go on"),
        ("Go on.", "Go on."),
    ],
)
def test_the_wake_word_is_left_out_however_it_was_spelt(text, rest):
    assert (round_wake_word(text, "companion") or ("", text))[1] == rest


@pytest.mark.parametrize(
    ("text", "talked_of"),
    [
        ("My companion draws his pistol.", True),
        ("A good companion is hard to find.", True),
        ("Hey companion, give me a card.", False),
        ("It ends. Companion, give me a card.", False),
        ("Companion, give me a card.", False),
    ],
)
def test_a_companion_in_the_story_is_not_called(text, talked_of):
    assert is_talked_of(round_wake_word(text, "companion")[0]) == talked_of


def test_the_trees_of_earlier_games_are_let_go_once_all_have_grown_too_large(monkeypatch):
    def searched(text):
        book = Phrasebook({"intents": {"only": {"data": [{"sentences": [text]}]}}})
        found = choices_for(book, "companion", frozenset())
        assert Search(found.bare).hear(np.zeros((30, len(PHONEMES)), np.float32)).found()
        check.spell_out(Cut(silence(1), 0), found)
        return weakref.ref(found.bare), weakref.ref(found.in_letters.after_button)

    check = Check()
    first = searched("open the door")
    assert all(tree() for tree in first)
    monkeypatch.setattr(choices, "_MOST_GROWN", Grammar.grown - 1)
    last = searched("shut the window")
    assert not any(tree() for tree in first) and last[0]()
