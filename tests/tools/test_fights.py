import pytest

from companion.engine.command import TOGETHER, Command
from companion.session import printouts
from companion.session.inputs import Given
from companion.tools.creatures import singular


def said(table, intent, /, **slots):
    events = table.tap(intent, **slots)
    return events.said or events.refused


def how_is(table, owner):
    return said(table, "ask_counter", owner=owner)


def turns(table, count):
    return [said(table, "next_turn") for _ in range(count)]


def asides(table):
    return str([panel for panel in table.snapshot.private.panels if panel.title == "Aside"])


@pytest.fixture
def fight(party):
    party.tap("put_counter", owner="@players", value=20, most=30)
    party.tap("add_creatures", name="goblins", count=4, value=7)
    return party


def test_temporary_hit_points_are_lost_first_and_other_names_are_counters_of_their_own(fight):
    fight.tap("put_counter", owner="Ann", name="temp HP", value=5)
    fight.tap("put_counter", owner="Ann", name="level", value=4)
    assert said(fight, "lose", owner="Ann", amount=2) == "Down 2. Ann's temporary hit points: 3."
    assert (
        said(fight, "lose", owner="Ann", name="health", amount="5+3") == "Down 8. Ann's hit points: 15 of 30."
    )
    assert how_is(fight, "Ann") == "Ann's hit points: 15 of 30. Level: 4."


def test_halves_and_dice(fight):
    assert said(fight, "lose", owner="Ann", amount=7, half=1).endswith("17 of 30.")
    assert said(fight, "lose", owner="Ann", half=1).endswith("9 of 30.")
    events = fight.tap("lose", owner="Bob, Cara", amount="2d6+3")
    (roll,) = events.of("rolled")
    left = 20 - roll["total"]
    assert events.said.endswith(f"Hit points: Bob at {left} of 30 and Cara at {left} of 30.")


def test_back_to_full_needs_no_maximum_and_a_rest_restores_only_hit_points(party):
    party.tap("add_players", names="Zoë")
    party.tap("put_counter", owner="Zoe", value=20)
    party.tap("put_counter", owner="zoe", name="stress", value=2, most=9)
    party.tap("put_counter", owner="Zoe", value=4)
    party.tap("lose", owner="Bob", amount=3)
    assert said(party, "rest") == "Hit points: Bob at 0 and Zoë at 20."
    assert said(party, "gain", owner="Zoe", amount=5).endswith("Zoë's hit points: 25.")
    assert how_is(party, "Zoë").endswith("Stress: 2 of 9.")


@pytest.mark.parametrize(
    ("plural", "one"),
    [
        ("wolves", "wolf"),
        ("harpies", "harpy"),
        ("zombies", "zombie"),
        ("witches", "witch"),
        ("lizardmen", "lizardman"),
        ("slaves", "slave"),
        ("swarms of rats", "swarm of rats"),
        ("drow", "drow"),
    ],
)
def test_one_of_a_group_has_a_singular_name(plural, one):
    assert singular(plural) == one


def test_adding_one_name_three_times_numbers_them(party):
    party.tap("add_creatures", name="wolf", value=11)
    party.tap("lose", owner="wolf", amount=2)
    party.tap("add_players", names="wolf, wolf", extra=1)
    assert "Cara and Wolf 1 to 3." in said(party, "turn_order")
    assert how_is(party, "wolf one") == "Wolf 1's hit points: 9 of 11."


def test_a_change_falls_on_a_group_and_the_table_is_not_told_what_is_left(fight):
    assert said(fight, "lose", owner="goblin", amount=1).startswith("Say which: Goblin 1, Goblin 2")
    assert said(fight, "lose", owner="goblins", but="goblin 4", amount=4) == "Goblin 1 to 3 lose 4."
    assert how_is(fight, "goblin 1") == "Goblin 1's hit points: 3 of 7."
    assert said(fight, "lose", owner="goblins 1 and 2", amount=5).endswith("Goblin 1 and Goblin 2 are down.")
    assert said(fight, "lose", owner="@monsters", amount=1) == "Goblin 3 and Goblin 4 lose 1."
    assert said(fight, "lose", owner="@players", but="Dev", amount=1).startswith("There is nobody called Dev")
    assert "oblin" not in said(fight, "ask_party") + said(fight, "list_counters")


def test_fallen_monsters_are_skipped_and_a_fallen_player_is_not(fight):
    fight.tap("fell", owner="Bob, goblin 1, goblin 2, goblin 4")
    assert turns(fight, 4) == ["Bob's turn.", "Cara's turn.", "Goblin 3's turn.", "Round 2. Ann's turn."]
    assert said(fight, "lose", owner="goblin", amount=1) == "Goblin 3 loses 1."


def test_conditions_and_reminders_are_said_as_turns_begin_and_when_they_run_out(sit, party):
    party.tap("add_condition", owner="Cara", name="Prone")
    party.tap("remind", owner="Cara", text="the rope is fraying")
    party.tap("next_turn")
    assert (
        said(party, "add_condition", owner="Ann", name="stunned", rounds=2) == "Ann is stunned for 2 rounds."
    )
    party.close()
    table = sit()
    assert turns(table, 6) == [
        "Cara's turn: prone. Remember: the rope is fraying.",
        "Round 2. Ann's turn: stunned.",
        "Bob's turn.",
        "Cara's turn: prone.",
        "Round 3. Ann's turn: stunned.",
        "Bob's turn. Ann is no longer stunned.",
    ]
    table.type("undo")
    assert how_is(table, "Ann") == "Ann is stunned for 1 round."
    assert said(table, "remove_condition", owner="Cara", name="prone") == "Cara is no longer prone."
    assert said(table, "remove_condition", owner="Cara", name="prone") == "Cara is not prone."


def test_delaying_and_joining_late(party):
    scores = [
        Command("set_initiative", {"player": name, "initiative": n})
        for name, n in (("Ann", 9), ("Bob", 5), ("Cara", -1))
    ]
    assert party.give(Given(Command(TOGETHER, parts=tuple(scores)))).said == (
        "Initiative: Ann 9, Bob 5 and Cara minus 1. Ann goes first."
    )
    assert said(party, "delay_turn", after="Bob") == "Ann waits for Bob. Bob's turn."
    assert turns(party, 1) == ["Ann's turn."]
    party.tap("add_players", names="Dev", initiative=0)
    assert turns(party, 3) == ["Dev's turn.", "Cara's turn.", "Round 2. Bob's turn."]


def test_the_end_of_a_fight_leaves_next_weeks_wolf_unhurt_and_the_recap_brief(fight):
    fight.tap("put_counter", owner="wolf", value=11)
    fight.tap("put_counter", owner="dragon", value=200)
    fight.tap("lose", owner="wolf, goblins, Cara", amount=7)
    fight.tap("remove_player", player="Cara")
    fight.tap("add_condition", owner="Ann, wolf", name="poisoned")
    fight.tap("add_condition", owner="Ann", name="blessed", rounds=10)
    assert said(fight, "end_turns") == "That is over, after 1 round. Cleared: Wolf."
    assert how_is(fight, "wolf") == "There is no such clock or counter."
    assert ("200" in how_is(fight, "dragon"), "13" in how_is(fight, "Cara")) == (True, True)
    assert said(fight, "ask_party") == "Ann: 20 of 30 and poisoned. Bob: 20 of 30."
    assert said(fight, "recap") == "So far. A fight with Goblin times 4 and Wolf took 1 round."


def test_the_purse(party):
    assert said(party, "split", amount=100, name="gold pieces") == "33 gold each. Party's gold: 1."
    assert (
        said(party, "pay", owner="Ann", to="Bob", amount=10, name="gp")
        == "Paid 10. Gold: Ann at 23 and Bob at 43."
    )
    party.tap("put_counter", owner="@party", name="gold", value=8)
    assert said(party, "pay", owner="party", to="innkeeper", amount=9) == "Not enough. Party's gold: 8."
    assert said(party, "pay", owner="party", to="innkeeper", amount=1) == "Paid 1. Party's gold: 7."
    assert said(party, "split") == "2 gold each. Party's gold: 1."
    assert said(party, "pay", owner="Ann", to="Bob", amount=99, name="gold") == "Not enough. Ann's gold: 25."


def test_an_encounter_is_prepared_unseen_and_started_by_name(party):
    party.tap("prepare_encounter", encounter="Ambush", name="wolves", count=2, value="2d8+20", initiative=12)
    party.tap("prepare_encounter", encounter="the ambush", name="witch", value=31, armour=14)
    assert party.tap("prepare_encounter", encounter="ambush", name="rat", value="few").refused
    assert not any(word in party.public for word in ("ambush", "wol", "witch"))
    for _ in range(2):
        assert said(party, "start_encounter", name="ambush") == "Wolf 1 and Wolf 2 join. Witch joins."
        assert how_is(party, "witch") == "Witch's hit points: 31 of 31. Armour class: 14."
        party.tap("end_turns")
    assert not party.events.of("rolled")


@pytest.mark.parametrize(
    ("intent", "slots", "secret"),
    [
        ("put_counter", {"owner": "Ann", "name": "taint", "value": 3}, "taint"),
        ("lose", {"owner": "Ann", "amount": 3}, "17"),
        ("fell", {"owner": "Bob"}, "bob's hit points: 0"),
        ("pay", {"owner": "Ann", "to": "Bob", "amount": 5, "name": "rubies"}, "rubies"),
        ("split", {"amount": 10, "name": "rubies"}, "rubies"),
        ("add_condition", {"owner": "Bob", "name": "charmed", "rounds": 2}, "charmed"),
        ("remind", {"owner": "Bob", "text": "the trap springs"}, "trap"),
        ("add_creatures", {"name": "lurkers", "count": 2, "value": 9, "initiative": 19}, "lurker"),
        ("set_initiative", {"player": "assassin", "initiative": 19}, "assassin"),
        ("set_initiative", {"player": "Bob", "initiative": 19}, "19"),
        ("roll_initiative", {"names": "assassin"}, "assassin"),
    ],
)
def test_nothing_said_later_gives_away_what_was_done_in_secret(fight, intent, slots, secret):
    start = len(fight.events)
    assert not fight.tap(intent, **slots, secret=1).refused
    assert secret in printouts.notes(fight.game, whole_evening=False, markdown=False).lower()
    fight.type("undo", "redo", "where are we", "what is the order")
    for later in ("ask_party", "list_counters", "rest", "recap"):
        fight.tap(later)
    for later in ("ask_counter", "gain", "lose"):
        fight.tap(later, owner="@all")
        fight.type("undo", "redo")
    fight.tap("lose", owner="lurker")
    turns(fight, 16)
    fight.type("end the fight", "what happened last time")
    told = " ".join(
        str(each.get("text", each.get("reason", each.get("slots")))) for each in fight.events[start:]
    )
    assert secret not in told.lower() + str(fight.snapshot.tabletop).lower()


def test_a_hidden_monster_takes_turns_once_it_is_revealed(party):
    party.tap("set_initiative", names="Ann 20, Bob 10")
    party.tap("add_creatures", name="lurker", value=9, initiative=15, secret=1)
    assert turns(party, 1) == ["Bob's turn."]
    assert "Lurker" in asides(party)
    assert said(party, "hide_counter", name="lurker", hidden=0) == "Lurker joins."
    assert turns(party, 3)[-1] == "Lurker's turn."


def test_part_of_a_name_finds_its_one_owner_and_a_wrong_number_makes_no_newcomer(fight):
    fight.tap("add_creatures", name="orc boss", value=30)
    fight.tap("put_counter", owner="Bob", name="first level spell slots", value=3)
    assert said(fight, "lose", owner="the boss", amount=2) == "Orc boss loses 2."
    assert said(fight, "lose", owner="Bob", name="spell slot").endswith("first level spell slots: 2.")
    assert said(fight, "lose", owner="goblin 7", amount=2) == "There is nobody called Goblin 7 in the order."
    assert said(fight, "put_counter", owner="goblin 7", value=2) == "Goblin 7's hit points: 2."


def test_the_numbers_of_a_group_do_not_give_away_its_hidden_members(party):
    party.tap("add_creatures", name="ogre", value=99, secret=1)
    assert said(party, "add_creatures", name="ogre") == "Ogre joins."
    assert said(party, "add_creatures", name="ogre") == "Ogre 2 joins."
    assert party.tap("ask_counter", owner="ogre 3").said == ""
    assert "99 of 99" in asides(party)
