"""The tools' own commands reach a pack's counters, which keep the pack's rules."""

import pytest

from tests.rig import load_pack

PACK = """
format: 2
title: Heist
steps: [{title: Inside}, {title: Caught}]
counters:
  alarm: {highest: 3, at_highest: {say: The house wakes., go_to: Caught}}
  stress: {each_player: yes, start: 1, highest: 9}
"""


@pytest.fixture
def open_heist(sit, tmp_path):
    def open_heist(pack=PACK):
        (folder := tmp_path / "heist").mkdir(exist_ok=True)
        (folder / "pack.yaml").write_text(pack)
        load_pack.cache_clear()
        return sit(str(folder))

    return open_heist


@pytest.fixture
def heist(open_heist):
    table = open_heist()
    table.tap("add_players", names="Ann, Bob")
    table.type("next step")
    return table


def test_both_kinds_of_command_move_the_same_counter(heist, open_heist):
    assert heist.tap("gain", owner="@players", name="stress", amount=2).said.endswith("Bob at 3 of 9.")
    heist.type("Ann takes two stress")
    heist.tap("rename_player", player="Ann", name="Anna")
    heist.close()
    table = open_heist()
    assert table.tap("ask_counter", owner="Anna").said == "Anna's stress: 5 of 9."
    assert table.type("undo", "undo", "check Ann's stress").said == "Ann's stress at 3."
    assert table.tap("lose", owner="Ann", name="stress", amount=7).said.endswith("0 of 9.")


def test_a_limit_is_set_off_by_a_tool_and_undone_with_its_move(heist):
    assert "The house wakes." in heist.tap("tick_clock", name="alarm", amount=5).said
    assert heist.state["step"] == "Caught"
    assert heist.type("undo", "check the alarm").said == "Alarm at 0."
    assert heist.state["step"] == "Inside"


@pytest.mark.parametrize(
    ("intent", "slots"),
    [
        ("remove_counter", {}),
        ("hide_counter", {"hidden": 1}),
        ("gain", {"secret": 1}),
        ("put_counter", {"most": 8}),
    ],
)
def test_only_the_pack_can_do_more_than_count(heist, intent, slots):
    before = heist.tabletop
    assert heist.tap(intent, name="alarm", **slots).refused
    assert heist.tabletop == before


def test_an_edit_of_the_pack_moves_the_limits_and_the_start(heist, open_heist):
    heist.tap("gain", owner="Ann", name="stress", amount=7)
    heist.close()
    table = open_heist(PACK.replace("start: 1, highest: 9", "start: 2, highest: 6"))
    assert table.tap("ask_counter", name="stress").said == "Ann's stress: 6 of 6. Bob's stress: 2 of 6."
