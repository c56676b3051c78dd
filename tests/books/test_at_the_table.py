"""Looking things up in play."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.books import search, shelf
from companion.engine.command import Command
from companion.engine.view import Audience
from companion.features.books.feature import SearchBooks
from companion.session.inputs import Given, Heard, Origin, Typed
from companion.understanding.encoder import shared_encoder
from tests.seated import Seated
from tests.waiting import until

ON_THE_PAGE = "If the book tells, it is on the game master's page."


@pytest.fixture
def seat():
    tables = []
    yield lambda *game, **options: tables.append(Seated(*game, **options)) or tables[-1]
    for table in tables:
        table.close()


def tap(table, intent, **slots):
    return table.give(Given(Command(intent, slots), origin=Origin.GM_PAGE))


def stepping_until(table, condition):
    until(lambda: table.loop.step(table.loop.now) or condition(), 60)


def test_a_private_books_answer_reaches_the_game_master_alone(secrets, seat):
    table = seat("cold-soldier")
    events = table.give(Heard(None, "Look up who killed the miller.", origin=Origin.ADDRESSED))
    assert events.said == ON_THE_PAGE
    assert "Orla" in table.snapshot.private.look_up.quotes[0].text
    assert "no such passage" in table.type("read the first passage").refused
    assert table.type("read more").refused
    table.type("say that again")
    assert "Orla" not in repr((table.events, table.notices, table.loop.snapshot(Audience.TABLE)))
    tap(table, "dismiss_look_up")
    assert table.snapshot.private.look_up is None


def test_an_open_book_is_quoted_aloud_until_it_is_closed(rules, secrets, seat):
    table = seat()
    assert not tap(table, "set_book", book=rules.id, use="open").of("heard")
    assert table.type("what do the rules say about resting").said.startswith("Resting. A night of sleep")
    assert "A short break" in table.type("read the first passage").said
    assert table.type("look up who poisoned the miller").said == ON_THE_PAGE
    assert table.type("look up the capital of Australia").said == ON_THE_PAGE
    table.type("look up resting")
    tap(table, "set_book", book=rules.id, use="private")
    assert table.type("read the first passage").refused
    tap(table, "remove_book", book=rules.id)
    assert shelf.books() == [secrets] == table.snapshot.private.books


def test_a_question_typed_on_the_page_leaves_no_trace(rules, seat):
    shelf.set_use(rules, "open")
    table = seat()
    events = tap(table, "look_up_privately", question="climbing")
    assert {event["event"] for event in events} <= {"state"}
    assert "limbing" not in repr(table.loop.snapshot(Audience.TABLE).last_phrase)
    assert "scale a wall" in table.snapshot.private.look_up.quotes[0].text


def test_with_no_book_it_says_how_to_add_one(seat, add):
    table = seat()
    assert "no rulebook yet" in table.type("look up climbing").refused
    add("rules.txt", "Climbing takes a roll of two dice.")
    assert table.type("look up climbing").said == ON_THE_PAGE


def test_a_slow_look_up_holds_up_neither_a_command_nor_a_stop(rules, seat):
    shelf.set_use(rules, "open")
    table, begun, go_on = seat(threads=True), threading.Event(), threading.Event()
    perform = table.table.jobs.performers[SearchBooks]
    table.table.jobs.performers[SearchBooks] = lambda job: (begun.set(), go_on.wait(60), perform(job))[-1]
    table.give(Typed("look up resting"))
    stepping_until(table, begun.is_set)
    table.give(Typed("set a timer for 5 minutes"))
    stepping_until(table, lambda: table.snapshot.timers)
    table.give(Typed("stop the game"))
    assert table.snapshot.stopped and table.snapshot.private.look_up.quotes is None
    go_on.set()
    stepping_until(table, lambda: table.snapshot.private.look_up.quotes)
    assert "sleep" not in table.events.said


def test_a_search_and_the_interpreter_share_the_sentence_model_without_harm(rules):
    questions = [f"what does it cost to climb a wall of {feet} feet" for feet in range(20)]
    alone = shared_encoder().encode(questions)
    with ThreadPoolExecutor(1) as lane:
        found = lane.map(lambda question: search.look_up(question, [rules]), questions)
        beside = [shared_encoder().encode(questions) for _ in range(5)]
    search.models.cache_clear()
    assert list(found) == [search.look_up(question, [rules]) for question in questions]
    assert all((each == alone).all() for each in beside)
