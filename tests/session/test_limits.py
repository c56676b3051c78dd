"""Each limit in docs/table.md, command-line.md and settings.md, just under and just over."""

import pytest

from companion.errors import FileError
from companion.session.inputs import Equipment
from companion.store.preferences import load_settings
from tests.seated import Seated
from tests.session.test_hearing import Listening


@pytest.mark.parametrize(("seconds", "counts"), [(2.9, False), (3.1, True)])
def test_the_same_bare_move_counts_again_after_three_seconds(seconds, counts):
    table = Listening("cold-soldier")
    table.hear("draw")
    table.wait(seconds)
    assert bool(table.hear("draw")) == counts


@pytest.mark.parametrize(("seconds", "counts"), [(9.9, True), (10.1, False)])
def test_everyday_phrases_count_bare_for_ten_seconds_after_a_reply(seconds, counts):
    table = Listening("cold-soldier")
    table.wait(seconds)
    assert table.expected.dialogue == counts


@pytest.mark.parametrize(("seconds", "is_open"), [(14.9, True), (15.1, False)])
def test_a_question_is_open_for_fifteen_seconds(seconds, is_open):
    table = Seated()
    table.give(Equipment(appliance=True))
    table.type("shut down")
    assert ("confirm" in table.wait(seconds)[-1]["legal"]) == is_open


@pytest.mark.parametrize(
    ("under", "over"),
    [
        (["set a timer for 24 hours"], ["set a timer for 24 hours and 1 minutes"]),
        (["set a timer for 23 hours", "add 60 minutes"], ["set a timer for 23 hours", "add 61 minutes"]),
        (["meditate for 24 hours"], ["meditate for 24 hours and 1 minutes"]),
        (["set a timer for 5 minutes"] * 8, ["set a timer for 5 minutes"] * 9),
        ([f"set a timer called {'a' * 40} for 5 minutes"], [f"set a timer called {'a' * 41} for 5 minutes"]),
    ],
)
def test_the_length_number_and_names_of_timers(under, over):
    table = Seated()
    assert table.type(*under).of("heard")
    table.type("stop the game", "end the evening")
    assert table.type(*over).refused


@pytest.mark.parametrize(("seconds", "left"), [(2.9, 600), (3, 597)])
def test_after_a_power_cut_a_timer_is_within_three_seconds_of_where_it_was(seconds, left):
    table = Seated()
    table.type("set a timer for 10 minutes")
    table.loop.step(seconds)
    assert Seated().snapshot.timers[0].left(0) == left


@pytest.mark.parametrize(("seconds", "comes_back"), [(359, True), (361, False)])
def test_a_timer_comes_back_for_five_minutes_after_it_rang(seconds, comes_back):
    Seated().type("set a timer for 1 minute", f"wait {seconds}s")
    assert bool(Seated().snapshot.timers) == comes_back


@pytest.mark.parametrize(("length", "accepted"), [("24h", True), ("24h 1s", False)])
def test_a_script_waits_a_day_at_most(length, accepted):
    assert Seated().type(f"wait {length}")[-1]["at"] == (24 * 3600 if accepted else 0)


@pytest.mark.parametrize(
    ("setting", "inside", "outside"),
    [
        ("listening: {sensitivity: %s}", (0, 1), (-0.01, 1.01)),
        ("listening: {wake_word: %s}", ("robin", "old brass robin"), ('""', "our old brass robin")),
        ("speaking: {volume: %s}", (1, 10), (0, 11)),
        ("speaking: {pace: %s}", (0.7, 1.4), (0.69, 1.41)),
        ("speaking: {cache_megabytes: %s}", (10, 100_000), (9, 100_001)),
        ("page: {port: %s}", (0, 65_535), (-1, 65_536)),
    ],
)
def test_the_range_of_each_setting(data_dir, setting, inside, outside):
    data_dir.mkdir()
    for value in inside:
        (data_dir / "settings.yaml").write_text(setting % value)
        assert str(value) in str(load_settings())
    for value in outside:
        (data_dir / "settings.yaml").write_text(setting % value)
        with pytest.raises(FileError, match="line 1"):
            load_settings()
