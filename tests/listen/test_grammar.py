from itertools import islice

import pytest
from hassil.sample import sample_intents

from companion.engine.command import Command
from companion.listen.choices import choices_for
from companion.listen.grammar import Grammar
from companion.listen.phonemes import sounds_of
from companion.listen.vocabulary import letters_of
from companion.packs.pack import installed, phrases_for
from companion.packs.phrases import Phrasebook

ORDERS = Phrasebook(
    {
        "intents": {
            "order": {"data": [{"sentences": ["<ask> ({size};hot) tea [for {guests}]"], "slots": {"a": 1}}]},
            "note": {"data": [{"sentences": ["note {text}"]}]},
            "again": {"data": [{"sentences": ["one more endgame"]}]},
        },
        "expansion_rules": {"ask": "(brew|I'd like)"},
        "lists": {
            "size": {"values": [{"in": "(big|large)", "out": "L"}, "café"]},
            "guests": {"range": {"from": 1, "to": 30}},
            "text": {"wildcard": True},
        },
        "skip_words": ["please"],
    }
)


def commands(book, text):
    grammar = Grammar(book, "companion")
    node = grammar.tree(grammar.groups, grammar.groups).follow(letters_of(text))
    return [phrase.command for phrase in node.phrases] if node else []


def test_the_tree_agrees_with_hassil_on_every_sentence():
    spoken = Phrasebook({**ORDERS.document, "intents": {"order": ORDERS.document["intents"]["order"]}})
    sentences = {text for _, text in sample_intents(spoken.intents, language="en")}
    assert len(sentences) > 100
    for text in sorted(sentences)[::7]:
        assert commands(ORDERS, text) == [match.command for match in ORDERS.match(text)] != []


@pytest.mark.parametrize(
    "text", ["One more endgame.", "1 more End-Game", "Companion, please, one more end game"]
)
def test_spelling_and_courtesy_do_not_matter(text):
    assert commands(ORDERS, text) == [Command("again")]


@pytest.mark.parametrize(
    "text", ["one more", "one more endgames", "note anything", "brew hot big tea for 31"]
)
def test_parts_of_phrases_and_free_text_are_not_commands(text):
    assert commands(ORDERS, text) == []


@pytest.mark.parametrize("game", list(installed()))
def test_the_sample_sentences_of_each_pack_are_its_own_commands(game):
    book = phrases_for(game)
    choices = choices_for(book, "companion", frozenset(book.intents.intents))
    checked = 0
    for group in choices.groups:
        for words in islice(choices.sentences([group], figures=False), 3):
            phrases = choices.after_button.follow(sounds_of(" ".join(words))).phrases
            assert group in [phrase.group for phrase in phrases], words
            checked += 1
    assert checked > 100
