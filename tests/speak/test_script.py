import subprocess
import sys
from dataclasses import replace

import pytest

from companion.readings.delivery.sentences import LONGEST_PIECE
from companion.readings.delivery.steps import (
    ANSWER_SECONDS,
    SETTLING_SECONDS,
    Bell,
    Silence,
    Speech,
    phrases_in,
    reading_steps,
)
from companion.readings.reading import Passage, Reading
from companion.settings import Speaking
from companion.speak.narrator import Narrator
from companion.speak.reports import Finished, Marked, Said
from companion.speak.script import phrases_ahead, reply_steps
from tests.speak.playing import FACT, MEDITATION, POEM


def texts(steps):
    return [phrase.text for phrase in phrases_in(steps)]


def prose(text):
    return Reading("text", "", "prose", (Passage((text,)),))


def test_a_poem_runs_over_line_ends_and_breathes_at_stopped_lines_and_stanzas():
    steps = reading_steps(POEM)
    assert texts(steps) == [
        "The River, by Nobody.",
        "The water took the bridge away.",
        "We stood and watched it go,",
        "and did not speak.",
        "Then it was morning.",
    ]
    after_sentence, after_line, after_stanza = (step.seconds for step in steps[3:8:2])
    assert after_line < after_sentence < after_stanza


def test_a_later_stanza_comes_without_the_title():
    assert texts(reading_steps(POEM, POEM.section(2))) == ["Then it was morning."]
    assert reading_steps(POEM, POEM.section(3)) == []


def test_a_meditation_settles_rings_and_leaves_time_to_answer():
    steps = [step.phrase.text if isinstance(step, Speech) else step for step in reading_steps(MEDITATION)]
    assert steps[:5] == ["Rest.", Silence(SETTLING_SECONDS), Bell(), "Lie still.", Silence(10)]
    assert steps[5:7] == ["Where are you?", Silence(ANSWER_SECONDS)]
    assert steps[-1] == Bell()


def test_the_scripts_own_silence_replaces_the_time_to_answer():
    asking = replace(MEDITATION, passages=(Passage(("Where are you?",), silence=3),))
    assert reading_steps(asking)[-2] == Silence(3)


@pytest.mark.parametrize(
    "sentence",
    [
        "Lt. Grey met Mr. E. E. Hall at No. 4 today.",
        "It is 6.5 mm, i.e. small.",
        "Brig. Gen. Rees paid 2s. 6d. in St. Anne's Rd. Market.",
        "We live in Baker St.",
        "It was Henry V.",
        "“Go!” he said.",
    ],
)
def test_not_every_full_stop_ends_a_sentence(sentence):
    assert texts(reading_steps(prose(f"{sentence} So did I. Then we left."))) == [
        sentence,
        "So did I.",
        "Then we left.",
    ]


def test_counts_and_rows_of_dots_are_slow_in_a_meditation():
    script = replace(MEDITATION, passages=(Passage(("Rest......In... two... three, 4, 5. For 2, 3 days.",)),))
    steps = [
        s.phrase.text if isinstance(s, Speech) else round(s.seconds, 1) for s in reading_steps(script)[3:-1]
    ]
    assert steps[:12] == ["Rest......", 3.6, "In...", 0.7, "two...", 0.7, "three,", 0.7, "4,", 0.7, "5.", 1.6]
    assert steps[12] == "For 2, 3 days."


def test_a_script_with_its_own_bells_or_with_none_gets_no_others():
    own = replace(MEDITATION, passages=(Passage(("Rest.",), silence=5, bells=3),))
    assert reading_steps(own)[-4:] == [Bell(), Bell(), Bell(), Silence(5)]
    assert reading_steps(own).count(Bell()) == 3
    assert Bell() not in reading_steps(replace(MEDITATION, bells=False))


def test_a_list_with_no_stops_has_a_breath_between_its_items():
    items = ("Bring these:", "A mat", "A warm blanket", "Water")
    assert texts(reading_steps(Reading("list", "", "poem", (Passage(items),)))) == list(items)


def test_text_with_no_punctuation_is_cut_short_and_keeps_every_word():
    text = " ".join(f"w{number}" for number in range(500))
    pieces = texts(reading_steps(prose(text)))
    assert " ".join(pieces) == text
    assert max(len(piece.split()) for piece in pieces) <= LONGEST_PIECE


def test_text_with_no_spaces_is_cut_short_too():
    pieces = texts(reading_steps(prose("word," * 2000)))
    assert "".join(pieces).replace(" ", "") == "word," * 2000
    assert max(map(len, pieces)) < 2000


@pytest.mark.parametrize(
    ("template", "cards"),
    [
        ("Obstacle: {cards}.", "the king of spades, the four of hearts and the nine of clubs"),
        ("You draw {card}. The game master narrates.", "the two of diamonds"),
        ("Which card: {cards}?", "the six of spades or the queen of hearts"),
        ("{card} goes to your hold.", "The ace of clubs"),
    ],
)
def test_replies_that_name_cards_are_wholly_rendered_ahead(template, cards):
    needed = set(phrases_in(reply_steps(template.format(card=cards, cards=cards))))
    assert needed <= set(phrases_ahead([template], []))


def test_only_the_fixed_part_of_other_replies_is_rendered_ahead():
    ahead = [phrase.text for phrase in phrases_ahead(["Undone: {move}. Go on."], [MEDITATION])]
    assert {"Undone:", "Go on.", "Lie still.", "Come back now."} <= set(ahead)
    assert not [text for text in ahead if "{" in text]


def test_a_value_rendered_ahead_serves_after_a_colon():
    ahead = phrases_ahead(["Undone: {move}.", "the last draw"], [])
    assert set(phrases_in(reply_steps("Undone: the last draw."))) <= set(ahead)


def test_silent_mode_reports_everything_at_the_next_poll():
    narrator = Narrator(Speaking(), "silent")
    narrator.say("Set 1. In 1916.")
    narrator.pause(600)
    narrator.read(FACT)
    narrator.mark("done")
    assert narrator.poll() == [
        Said("Set 1. In 1916."),
        Said("The ground was wet.", "mud"),
        Said("Nothing dried.", "mud"),
        Finished(FACT),
        Marked("done"),
    ]
    assert not narrator.speaking


def test_silent_mode_imports_nothing_heavy():
    program = (
        "import sys; from companion.speak.narrator import *; n = Narrator(Speaking(), 'silent');"
        "n.say('Hello.'); n.cue('bell'); n.prepare(['Hi.'], []); n.poll(); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
