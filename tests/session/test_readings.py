import pytest

from tests.seated import Seated

pytestmark = pytest.mark.usefixtures("bare_cache")


def first_set():
    table = Seated("dulce")
    return table, table.type("next set", "yes")


def test_a_missing_poem_is_named_with_its_poet_and_the_terminal_says_how_to_add_it():
    table, _ = first_set()
    said = table.type("read the poem").said
    assert "In Flanders Fields, by John McCrae" in said
    assert "companion setup" in table.notices[-1]


def test_the_meditation_gives_its_warning_and_waits_for_begin():
    table, _ = first_set()
    warning = table.type("read the meditation").said
    assert table.wait(120)[-1]["legal"] == ["begin"]
    assert len(table.type("begin").said) > 3 * len(warning)


def test_the_players_can_read_the_facts_themselves():
    table, by_companion = first_set()
    table.type("undo", "the players read the facts")
    by_players = table.type("next set", "yes")
    assert len(by_players.said) < len(by_companion.said) / 2
    assert len(table.snapshot.handed_over) == 3


def test_a_later_sets_facts_cannot_be_asked_for():
    table, _ = first_set()
    texts = table.game.texts
    assert table.type(f"read {texts.reading('fact-1a').names[0]}").of("heard")
    assert table.type(f"read {texts.reading('fact-4b').names[0]}").refused == "That reading is not for now."


def test_a_poem_can_be_shared_stanza_by_stanza():
    table = Seated()
    whole = table.type("read the poem").said
    parts = [table.type("read the next stanza").said for _ in table.game.texts.reading("our-poem").passages]
    assert " ".join(parts) == whole
    assert table.type("read the second stanza").said == parts[1]
    assert "stanzas" in table.type("read stanza 20").refused


def test_start_a_meditation_offers_titles_and_lengths():
    table = Seated()
    assert "A Breathing Exercise: 5 minutes" in table.type("start a meditation").said
    assert "breath" in table.type("a breathing exercise").said


def test_silence_has_a_bell_at_either_end_and_at_intervals_and_refusals_keep_quiet():
    table = Seated()
    assert table.type("meditate for ten minutes with a bell every 4 minutes").cues == [("bell", 0)]
    assert table.lamps.dimmed
    refused = table.type("nonsense")
    assert refused.refused
    assert not refused.said
    assert table.wait(3600).cues == [("bell", 240), ("bell", 480), ("time_up", 600)]
    assert not table.lamps.dimmed
