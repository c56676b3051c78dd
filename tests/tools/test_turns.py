import pytest

from companion.tools.counters.state import COUNTERS


def names(players):
    return [player.name for player in players]


def test_turns_go_round_and_count_rounds(sit, party):
    assert party.type("whose turn is it").said == "Ann's turn."
    assert [party.type("next player").said for _ in range(3)] == [
        "Bob's turn.",
        "Cara's turn.",
        "Round 2. Ann's turn.",
    ]
    assert sit().type("undo", "whose turn is it").said == "Round 1. Cara's turn."


def test_with_no_players_it_says_how_to_name_them(table):
    for phrase in ("next player", "whose turn is it", "pick a player", "roll initiative"):
        assert "Say: the players are" in table.type(phrase).refused


def test_initiative_sorts_the_order_and_a_latecomer_does_not_take_the_turn(party):
    assert party.tap("set_initiative", names="Ann 3, Bob 12, Cara 12, goblin 18").said.endswith(
        "Goblin goes first."
    )
    party.type("next player")
    party.tap("set_initiative", player="ogre", initiative="20")
    assert names(party.tabletop.order) == ["Ogre", "Goblin", "Bob", "Cara", "Ann"]
    assert party.tabletop.current.name == "Bob"
    assert names(party.snapshot.private.seats) == ["Bob", "Cara", "Ann"]


def test_initiative_alone_is_enough_to_name_the_players(table):
    table.tap("set_initiative", names="Ann 3, Bob 12, the goblin 18")
    assert names(table.tabletop.players) == ["Bob", "Ann"]


def test_it_rolls_for_those_who_have_no_initiative(party):
    party.tap("set_initiative", player="Ann", initiative=25)
    rolled = party.type("roll initiative").of("rolled")
    assert {each["by"]: each["total"] for each in rolled} == {
        each.name: each.initiative for each in party.tabletop.order[1:]
    }
    assert len(party.type("roll initiative").of("rolled")) == 3


def test_the_end_of_a_fight_clears_away_the_monsters(party):
    party.tap("set_initiative", names="goblin 18, ogre 2")
    for owner, value in (("goblin", 0), ("ogre", 9), ("Ann", 0)):
        party.tap("put_counter", owner=owner, value=value)
    party.type("end the fight")
    assert names(party.tabletop.order) == ["Ann", "Bob", "Cara"]
    assert [each.owner for each in COUNTERS.on(party.tabletop).values()] == ["Ann"]


def test_removing_whoever_has_the_turn_passes_it_on(party):
    party.tap("give_turn", player="cara")
    assert party.tap("remove_player", player="Cara").said == "Cara is out of the order. Round 2. Ann's turn."
    assert party.tabletop.turns.round == 2


def test_a_new_name_keeps_the_seat_and_the_counters(party):
    party.tap("put_counter", owner="Ann", value=9)
    seat = party.snapshot.private.seats[0].id
    party.tap("rename_player", player=seat, name="Anne")
    party.tap("add_players", names="Ann")
    assert [each.name for each in party.snapshot.private.seats if each.id == seat] == ["Anne"]
    assert party.tap("ask_counter", owner="anne").said == "Anne's hit points: 9."
    assert party.tap("rename_player", player="Bob", name="cara").refused


def test_each_turn_has_its_time_which_a_stop_freezes_and_a_restart_keeps(sit, party):
    party.type("give each turn 30 seconds", "wait 20s", "next player", "wait 10s", "roll 1d6")
    assert party.type("stop the game", "wait 60s").cues == []
    table = sit()
    assert table.type("resume the game", "wait 25s").cues == [("time_up", 20)]
    table.type("no limit on turns", "next player")
    assert not table.snapshot.timers


def test_the_players_come_along_to_a_new_game(party):
    party.tap("put_counter", owner="Ann", value=9)
    party.type("play the night ferry", "yes")
    assert names(party.tabletop.players) == ["Ann", "Bob", "Cara"]
    assert all(each.of_the_game for each in COUNTERS.on(party.tabletop).values())


def test_a_game_s_own_phrase_wins(sit):
    table = sit("dulce")
    table.tap("add_players", names="Ann, Bob")
    assert table.type("whose turn is it").of("heard")[0]["intent"] == "whose_turn"
    listened_for = table.game.phrases.without("typed").match("whose turn is it")
    assert [match.command.intent for match in listened_for] == ["whose_turn"]


@pytest.mark.parametrize(
    ("under", "over"),
    [("a" * 40, "b" * 41), (",".join(f"p{n}" for n in range(60)), "one more")],
)
def test_the_limits(table, under, over):
    assert table.tap("add_players", names=under).of("heard")
    assert table.tap("add_players", names=over).refused


def test_a_format_1_pack_keeps_a_phrase_that_is_now_a_command(sit, tmp_path):
    (folder := tmp_path / "old").mkdir()
    (folder / "pack.yaml").write_text(
        "format: 1\ntitle: Old\nsteps:\n  - title: One\n"
        "phrases:\n  next player: {say: Pass the candle.}\n  roll two dice: {say: Use the red ones.}\n"
    )
    table = sit(str(folder))
    table.tap("add_players", names="Ann, Bob")
    assert table.type("next player").said == "Pass the candle."
    assert table.type("roll two dice").said == "Use the red ones."
    assert "next_turn" not in table.game.phrases.intents.intents
