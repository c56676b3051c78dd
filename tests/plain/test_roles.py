"""Roles are dealt in secret: what the table and the other seats get is the same whoever has which."""

import collections
from dataclasses import replace

import pytest

from companion.engine.command import Command
from companion.engine.journal import MemoryJournal
from companion.engine.play import Play, start
from companion.engine.tabletop import Player, Tabletop
from companion.engine.view import Audience
from companion.packs import pack as packs
from tests.seated import Seated

NAMES = "Ann Ben Cara Dev Eve Finn Gus Hana Ivo Jo Kit Lou".split()  # noqa: SIM905


def seated(folder, count, seed=0):
    table = Seated(folder, seed=seed, new=True)
    table.type(f"the players are {' and '.join(NAMES[:count])}")
    return table


def test_in_a_thousand_games_nothing_public_and_no_other_seat_depends_on_a_role(kind):
    game = packs.load(kind("hidden-role")).game
    public, seats, deals = collections.defaultdict(set), collections.defaultdict(set), set()
    wrecked = collections.Counter()
    for seed in range(1000):
        players = tuple(Player(name.lower(), name) for name in NAMES[: 4 + seed % 9])
        start(game, journal := MemoryJournal(), seed, tabletop=Tabletop(players))
        play, seen = Play(game, journal), []
        for intent in ("next_step", "next_step", "next_step", "next_step", "next_step"):
            seen += [play.make(Command(intent, confirmed=True)), play.status, play.legal()]
            seen += [game.view(play.state, Audience.TABLE), play.answer(Command("status"))]
        seen += [play.events(Audience.TABLE), [move.label for move in play.history()]]
        public[len(players)].add(repr(seen))
        roles = play.state.roles
        deals.add(tuple(roles.items()))
        for player in players:
            role = roles[player.id]
            known = [(key, each) for key, each in roles.items() if each in game.content.roles[role].knows]
            seats[len(players), player.id, role, *known].add(repr(game.seat(play.state, player)))
            wrecked[player.id] += role == "wrecker" and len(players) == 4
    assert len(public) == 9 and all(len(each) == 1 for each in public.values())
    assert all(len(each) == 1 for each in seats.values())
    assert len(deals) > 700 and all(15 < wrecked[name.lower()] < 42 for name in NAMES[:4])


def test_the_lines_and_the_tables_snapshot_are_the_same_for_every_deal(kind):
    folder, seen, deals = kind("hidden-role"), set(), set()
    said = ["next step", "where are we", "undo", "redo", "deal the roles", "yes", "next step", "wait 6m"]
    said += ["another night falls", "stop the game", "resume the game", "what can I say", "say that again"]
    said += ["what happened last time"]
    for seed in range(6):
        table, shown = seated(folder, 8, seed), []
        for words in said:
            assert not table.type(words).refused
            shown.append(replace(table.loop.snapshot(), replies=None))
        seen.add(repr((table.events[len(table.opening) :], shown)))
        deals.add(repr(table.game.play.state.roles))
        table.close()
    assert (len(seen), len(deals)) == (1, 6)


def test_each_seat_has_its_own_role_and_the_allies_that_it_knows(kind):
    table = seated(kind("hidden-role"), 8)
    table.type("next step")
    roles, words = table.game.play.state.roles, table.game.words
    assert (
        sorted(roles.values()) == ["keeper"] * 2 + ["lookout", "smuggler", "twin", "twin"] + ["wrecker"] * 2
    )
    seats = table.snapshot.private.seats
    wreckers = {seat.name for seat in seats if roles[seat.id] == "wrecker"}
    for seat in seats:
        card = seat.panels[0]
        named = {name for name in NAMES if name in " ".join(map(words, card.paragraphs))}
        assert words(card.title) == f"Your role: {roles[seat.id]}"
        if roles[seat.id] != "twin":
            assert named == (wreckers - {seat.name} if roles[seat.id] in ("wrecker", "smuggler") else set())


@pytest.mark.parametrize(("count", "twins"), [(5, False), (8, True)])
def test_the_night_calls_only_the_roles_in_this_game(kind, count, twins):
    table = seated(kind("hidden-role"), count)
    night = table.type("next step", "next step").said
    assert "Wreckers, open" in night and "Lookout, open" in night and ("Twins" in night) == twins
    assert table.state["step"] == "Day"
    assert "Twins" not in table.type("wait 6m", "another night falls").said


def test_a_spare_role_is_called_like_the_rest(written):
    folder = written("""
        roles: {wolf: {call: Wolf wakes.}, seer: {call: Seer wakes.}, ghost: {call: Ghost wakes.}}
        players: {1: {wolf: 1, seer: 1}, 2: {ghost: 2}}
        steps: [{title: Night, deal_roles: yes, call_roles: yes}]
    """)
    assert (
        seated(folder, 1)
        .type("next step")
        .said.endswith("1 role is set aside, unseen. Wolf wakes. Seer wakes.")
    )


def test_with_the_wrong_number_it_says_so_and_deals_when_that_is_mended(kind):
    table = seated(kind("hidden-role"), 3)
    assert "for 4 to 12 players, and I know of 3" in table.type("next step").said
    assert "No roles have been dealt" in table.type("next step").said
    assert "dealt to 4 players" in table.type("no", "add player Dev", "deal the roles").said


def test_undo_never_deals_anew_and_a_new_name_keeps_its_role(kind):
    table = seated(kind("hidden-role"), 9)
    table.type("next step")
    roles = table.game.play.state.roles
    table.type("undo", "rename Ann to Anna", "next step")
    assert table.game.play.state.roles == roles
    table.type("deal the roles", "yes")
    assert table.game.play.state.roles != roles
