import pytest

from companion.tools.counters.state import COUNTERS


def test_a_clock_fills_and_goes_no_further(sit, table):
    table.type("start a six part clock called alarm")
    assert table.type("tick the alarm").said == "The alarm is at 1 of 6."
    assert table.tap("tick_clock", name="The Alarm clock", amount=9).said == "The alarm is full: 6 of 6."
    assert "full" in table.type("tick the alarm").refused
    assert sit().type("undo", "untick the clock").said == "The alarm is at 0 of 6."


def test_hit_points(party):
    party.tap("put_counter", owner="ann", name="hit points", value="12/14")
    assert party.type("Ann loses three hit points").said == "Down 3. Ann's hit points: 9 of 14."
    assert (
        party.tap("gain", owner="Ann", name="hit point", amount=20).said
        == "Up 20. Ann's hit points: 14 of 14."
    )
    assert party.tap("lose", owner="Ann", amount=16).said == "Down 16. Ann's hit points: 0 of 14."
    assert len(COUNTERS.on(party.tabletop)) == 1


def test_a_counter_that_was_never_set_counts_what_is_lost(table):
    table.type("Ann loses three hit points")
    assert table.type("Ann loses 2 hit points").said == "Ann's hit points: 5 lost in all."
    assert table.type("what happened last time").said.startswith("Nothing has been noted")


def test_it_asks_rather_than_choose_between_two(table):
    table.tap("new_clock", name="alarm")
    table.tap("new_clock", name="ritual")
    assert table.type("tick the clock").refused == "Say which: the alarm or the ritual."
    assert table.tap("tick_clock", name="storm").refused == "There is no clock or counter called storm."


def test_taps_are_silent_until_a_clock_fills(table):
    table.tap("new_clock", name="alarm", parts=2)
    assert [table.tap("change_counter", id=1, by=1).said for _ in range(2)] == [
        "",
        "The alarm is full: 2 of 2.",
    ]


def test_nothing_gives_away_a_hidden_clock_until_it_is_revealed(table):
    table.tap("new_clock", name="betrayal", parts=3, hidden=1)
    table.tap("new_clock", name="alarm")
    table.type("tick the betrayal", "undo", "redo", "tick the clock", "start a clock called betrayal")
    table.tap("change_counter", id=1, by=2)
    table.tap("change_counter", id=1, by=1)
    table.tap("edit_counter", id=1, name="betrayals")
    table.tap("ask_counter", id=1)
    table.tap("ask_counter")
    table.type("read the clocks", "where are we", "what happened last time", "what can I say")
    assert "betrayal" not in table.public
    assert [each.value for each in COUNTERS.on(table.snapshot.private.tabletop).values()] == [3, 1]
    assert table.tap("hide_counter", id=1, hidden=0).said == "The betrayals is full: 3 of 3."


def test_a_clock_that_is_hidden_later_leaves_the_view_and_the_recap(table):
    table.tap("new_clock", name="alarm", parts=2)
    table.tap("tick_clock", amount=2)
    assert table.tap("hide_counter", id=1, hidden=1).said == ""
    assert not COUNTERS.on(table.snapshot.tabletop)
    assert "alarm" not in table.type("what happened last time").said


@pytest.mark.parametrize(
    ("slot", "under", "over"), [("parts", 24, 25), ("parts", 2, 1), ("value", 10**9, 10**9 + 1)]
)
def test_the_range_of_clocks_and_counters(table, slot, under, over):
    intent = "new_clock" if slot == "parts" else "new_counter"
    assert table.tap(intent, name="first", **{slot: under}).of("heard")
    assert table.tap(intent, name="second", **{slot: over}).refused


def test_there_are_at_most_five_hundred(table):
    for thing in range(10):
        assert table.tap("new_counter", name=f"pile {thing}", owner=",".join(f"p{n}" for n in range(50))).said
    assert table.tap("new_counter", name="one more").refused
