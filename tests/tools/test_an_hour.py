"""An hour of an ordinary fantasy game, with no pack, in the words of a transcript of speech."""

from pathlib import Path

from companion.books import adding
from companion.session.inputs import Heard, Origin
from companion.tools.counters.state import COUNTERS
from companion.tools.notes.state import NOTES

RULES = """# Fighting

## Grappling

To seize a foe, roll Might against their Agility. A held foe cannot move until they break free.

## Resting

A night of sleep restores all lost hit points.
"""


def address(table, words):
    return (
        table.type(words)
        if words.startswith("wait")
        else table.give(Heard(None, words, origin=Origin.ADDRESSED))
    )


def test_an_hour_of_play_then_a_power_cut_and_the_recap(sit, tmp_path):
    (book := tmp_path / "rules.md").write_text(RULES)
    adding.add(book, lambda *_: None)
    table = sit(None)
    for words in (Path(__file__).parent / "an-hour.txt").read_text().splitlines():
        assert not address(table, words).refused, words
        assert table.snapshot.question is None, words
    assert table.loop.now == 3600
    assert [each["notation"] for each in table.events.of("rolled")] == [
        *("1d20+3", "1d20", "1d20", "1d20"),
        *("1d20+4", "1d6+2", "2d20kh1", "2d6+1"),
    ]
    assert "Round 2. Goblin's turn." in table.events.said
    assert "roll Might" in table.snapshot.private.look_up.quotes[0].text
    assert "paid" not in table.public

    table = sit()
    assert address(table, "What happened last time?").said == (
        "Last time. The innkeeper is called Orla. "
        "A fight with Goblin took 2 rounds. The goblin carried a key to the mill, and Bob kept it. "
        "The alarm is at 3 of 6."
    )
    counters = {each.owner or each.name: each.value for each in COUNTERS.on(table.snapshot.tabletop).values()}
    assert counters == {"Ann": 13, "Bob": 9, "Cara": 9, "alarm": 3}
    assert [each.text for each in NOTES.on(table.tabletop).values() if each.private] == [
        "Orla paid the goblin."
    ]
