"""Which phone holds which seat, through renames, undo, new games and restarts."""

import pytest

from companion.screen.access import Access, Denied, fingerprint
from companion.screen.seating import ASKING_SECONDS, MOST_ASKING, TURNED_DOWN_SECONDS, Seating, SeatingPlan

ANN_AND_BOB = {"ann": "Ann", "bob": "Bob"}


class Room:
    def __init__(self):
        self.now, self.announced, self.access = 0.0, [], Access()
        self.restart()

    def restart(self):
        self.seating = Seating(self.access, lambda line: self.announced.append(line.key), lambda: self.now)
        self.phones("first", ANN_AND_BOB)

    def phones(self, game="first", names=ANN_AND_BOB):
        return self.seating.follow(game, names).phones

    def plan(self):
        return self.seating.follow("first", ANN_AND_BOB)

    def phone(self, seat):
        phone = fingerprint(self.access.join(self.access.table_key, ""))
        self.seating.take(phone, seat)
        return phone


@pytest.fixture
def room():
    return Room()


def test_a_free_seat_is_taken_aloud_and_kept_through_a_restart(room):
    ann = room.phone("ann")
    room.seating.take(ann, "ann")
    room.restart()
    assert (room.phones(), room.announced) == ({"ann": ann}, ["seat_taken"])


def test_a_taken_seat_moves_only_when_the_asking_is_allowed(room):
    lost, thief, spare = room.phone("ann"), room.phone("ann"), room.phone("ann")
    first, second = room.seating.asking
    assert first.number != second.number and first.phone == thief
    room.seating.answer(first, allowed=False)
    assert room.phones() == {"ann": lost}
    assert [(each.phone, each.refused) for each in room.plan().turned_down] == [(thief, True)]
    room.seating.answer(second, allowed=True)
    assert (room.phones(), room.announced) == ({"ann": spare}, ["seat_taken", "seat_moved"])
    assert not room.seating.seat_of(lost) and not room.seating.asking


def test_a_seated_phone_must_ask_even_for_a_free_seat_and_the_asking_lapses(room):
    ann = room.phone("ann")
    room.seating.take(ann, "bob")
    (asking,) = room.seating.asking
    room.now += ASKING_SECONDS
    with pytest.raises(Denied, match="no longer asking"):
        room.seating.answer(asking, allowed=True)
    assert room.plan() == SeatingPlan({"ann": ann}, [], [asking])
    room.now += TURNED_DOWN_SECONDS
    assert not room.plan().turned_down


def test_a_seat_shown_on_the_game_masters_phone_must_be_asked_for_until_the_next_game(room):
    room.seating.lend("ann")
    room.restart()
    prying = room.phone("ann")
    assert not room.seating.seat_of(prying) and room.seating.asking
    assert room.phones("second") == {}


def test_a_crowd_of_askers_and_an_unknown_seat_are_refused(room):
    for _ in range(MOST_ASKING + 1):
        room.phone("ann")
    with pytest.raises(Denied, match="Too many"):
        room.phone("ann")
    with pytest.raises(Denied, match="no longer at the table"):
        room.phone("zed")


def test_a_phone_follows_its_player_through_swapped_names_and_into_the_next_game(room):
    ann, bob = room.phone("ann"), room.phone("bob")
    assert room.phones("first", {"ann": "Bob", "bob": "Ann"}) == {"ann": ann, "bob": bob}
    assert room.phones("second", {}) == {}
    assert room.phones("second", {"ann": "ANN", "bob": "Bob"}) == {"bob": ann, "ann": bob}


def test_an_undone_player_gets_the_seat_back_and_a_newcomer_with_their_id_does_not(room):
    beth = room.phone("ann")
    room.phones("first", {"ann": "Beth"})
    assert room.phones("first", {}) == {}
    assert room.phones("first", {"ann": "Ann"}) == {}
    assert room.phones("first", {"ann": "Beth"}) == {"ann": beth}


def test_a_phone_from_an_earlier_game_does_not_push_out_the_one_in_the_seat(room):
    room.phone("ann")
    room.phones("second", {"cy": "Cy"})
    present = room.phone("cy")
    assert room.phones("second", {"cy": "Ann"}) == {"cy": present}


def test_signing_out_frees_the_seats_and_so_does_a_damaged_file(room, data_dir):
    room.phone("ann")
    room.access.sign_out_others("")
    assert room.phones() == {}
    room.phone("ann")
    (data_dir / "page" / "seats.json").write_text("{")
    room.restart()
    assert room.phones() == {}
