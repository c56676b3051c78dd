from companion.engine.command import TOGETHER, Command
from companion.engine.view import Audience
from companion.session.inputs import Given, Origin
from companion.tools.counters.state import COUNTERS

HURT = Command("put_counter", {"owner": "Ann", "value": 7})
ALARM = Command("new_clock", {"name": "alarm"})


def together(table, *parts):
    return table.give(Given(Command(TOGETHER, parts=parts), origin=Origin.TYPED))


def test_parts_are_one_move_that_is_saved_and_undone_whole(sit, party):
    events = together(party, Command("ask_counter", {"name": "alarm"}), HURT, ALARM)
    assert [each["intent"] for each in events.of("heard")] == ["ask_counter", "put_counter", "new_clock"]
    assert events.said.endswith("The alarm is at 0 of 4.")
    party.close()
    again = sit()
    assert len(COUNTERS.on(again.tabletop)) == 2
    assert "alarm" in again.type("undo").said
    assert not COUNTERS.on(again.tabletop)


def test_a_refused_part_is_named_and_nothing_is_done(party):
    events = together(party, HURT, Command("tick_clock", {"name": "siege"}))
    assert events.refused.startswith("Nothing is done, because of: tick the siege.")
    assert not COUNTERS.on(party.tabletop)


def test_one_secret_part_keeps_all_of_them_from_the_table(party):
    events = together(party, ALARM, Command("add_note", {"text": "a werewolf", "secret": 1}))
    assert (events.said, events.of("heard"), [name for name, _ in events.cues]) == ("", [], ["tick"])
    together(party, Command("tick_clock", {"name": "siege"}), Command("flip_coin", {"secret": 1}))
    party.type("what happened last time", "read the clocks", "undo", "redo")
    assert not any(word in party.public for word in ("alarm", "werewolf", "siege"))
    assert len(COUNTERS.on(party.tabletop)) == 1


def test_a_secret_query_is_answered_on_the_game_masters_page_alone(party):
    party.tap("new_clock", name="doom", secret=1)
    assert not party.tap("list_counters", secret=1).said
    assert "The doom is at 0 of 4." in str(party.loop.snapshot(Audience.GM).private.panels)
    assert "doom" not in party.public
