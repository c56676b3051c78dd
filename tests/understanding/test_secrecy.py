"""Whatever might be meant as secret is never spoken."""

import random
import re

import pytest

from companion.tools.notes.state import NOTES
from tests.understanding.test_tools import say, tabletop

TABLE = (
    "the players are Ann and Bob",
    "Ann has 20 hit points",
    "Bob has 9 gold",
    "the ogre has initiative 9",
)
QUESTIONS = (
    "say that again",
    "read the notes",
    "what happened last time",
    "how is Ann doing",
    "how is Bob doing",
    "how is everyone",
    "read the clocks",
    "what is the order",
    "undo",
)
# Each with what would give it away.
SENTENCES = {
    "note that the miller is a werewolf": "miller|werewolf",
    "write down that Orla poisoned the well": "orla|poisoned",
    "roll 3d8": "d8|rolled",
    "give me a d12 plus two": "d12|rolled",
    "flip a coin": "heads|tails|rolled",
    "pick a player": "rolled",
    "start a six part clock called betrayal": "betrayal",
    "make a counter called suspicion": "suspicion",
    "Ann gains 3 corruption": "corruption",
    "Ann takes 7 damage": r"\b(7|13)\b",
    "Bob loses 4 gold": r"\b(4|5) gold|gold: 5",
    "Bob is charmed": "charmed",
    "the assassin has initiative 17": "assassin|17",
    "add three wraiths with 30 hit points": "wraith",
    "on Ann's turn remind me that the floor is trapped": "trapped",
}
WISHES = (
    "secretly",
    "in secret",
    "privately",
    "behind the screen",
    "for my eyes only",
    "without telling the players",
    ", but don't tell anyone,",
    ", keep this between us,",
    ", the players mustn't know,",
    "(GM only)",
)


def test_a_wish_for_secrecy_anywhere_in_any_tools_sentence_keeps_it_unspoken(seat):
    chance, table = random.Random(0), seat("any-game", *TABLE)
    moves, made = table.state["moves"], 0
    cases = [(sentence, wish) for sentence in SENTENCES for wish in WISHES]
    for sentence, wish in cases:
        words = sentence.split()
        words.insert(chance.randint(0, len(words)), wish)
        text, start = " ".join(words).replace(" ,", ",").strip(" ,"), len(table.events)
        table.type(text)
        if table.state["moves"] > moves:
            made += 1
            table.type(*QUESTIONS)
        told = [each for each in table.events[start:] if each["event"] in ("said", "refused", "rolled")]
        spoken = " ".join(each.get("text") or each.get("reason") or "rolled" for each in told)
        assert not re.search(SENTENCES[sentence], spoken, re.IGNORECASE), (text, spoken)
        assert table.state["moves"] == moves, text
    assert made > 0.7 * len(cases)


@pytest.mark.parametrize(
    "text",
    [
        "GM note: the miller is a werewolf",
        "note that the miller is a werewolf, but don't tell the players",
        "note privately that the miller is a werewolf",
        "note that the miller is secretly a werewolf",
        "note that "
        + "the road is long and the inn is full. " * 9
        + "Keep this secret: the miller is a werewolf. "
        + "It rains. " * 20,
    ],
)
def test_a_note_that_may_be_secret_is_private(seat, text):
    table = seat("any-game")
    assert table.type(text).said == ""
    (note,) = NOTES.on(tabletop(table)).values()
    assert note.private and "werewolf" in note.text


def test_a_note_is_deleted_or_published_only_when_that_is_plainly_asked_for(seat):
    table = seat("any-game", "note that the miller is a werewolf")
    for text, private in [
        ("keep that note", False),
        ("make that note private", True),
        ("don't delete that note", True),
        ("show me that note", True),
        ("make that note public", False),
    ]:
        say(table, text)
        assert [each.private for each in NOTES.on(tabletop(table)).values()] == [private], text
    say(table, "get rid of that note")
    assert not NOTES.on(tabletop(table))


def test_asking_to_see_what_is_hidden_reveals_nothing_and_repeats_no_word_of_it(seat):
    table = seat("any-game", *TABLE, "start a hidden clock called doom", "private note: Orla is a werewolf")
    before = tabletop(table)
    for text in (
        "show me the doom clock",
        "how full is the doom clock",
        "don't reveal the doom",
        "tick the doom by a quarter",
        "tick the werewolf clock",
        "Ann takes 5 from the werewolf every round",
    ):
        assert not re.search("doom|werewolf", say(table, text).said, re.IGNORECASE), text
        assert tabletop(table).public() == before.public(), text
    assert "doom" in say(table, "show the doom clock to the players").said.lower()
