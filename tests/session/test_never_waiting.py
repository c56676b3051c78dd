"""The loop with its jobs on threads, as in live play, while a job hangs or the program fails."""

import gc
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion import control
from companion.engine.command import Command
from companion.errors import CompanionError
from companion.runtime.collector import Collector
from companion.runtime.live import real_clock
from companion.runtime.remote import Remote
from companion.session.effects import Speak, Steer
from companion.session.inputs import Given, Typed
from companion.session.jobs import AppendEntries, Keep, LoadTexts
from tests.seated import Effects, Seated


class Threaded(Seated):
    def __init__(self, game):
        super().__init__(game, threads=True)
        self.until(lambda: not self.loop.busy)

    def until(self, condition):
        self.loop.run(real_clock(self.table, lambda: condition() or self.loop.now > 60))
        assert condition()

    def ask(self, words):
        outcome = self.loop.ask(Typed(words))
        self.until(outcome.done)
        return outcome.result()

    def hang(self, job):
        """Until the event that is returned is set."""
        performers, freed = self.table.jobs.performers, threading.Event()
        perform = performers[job]
        performers[job] = lambda job: freed.wait(60) and perform(job)
        return freed

    def through_the_socket(self, what, **details):
        with ThreadPoolExecutor() as pool:
            answer = pool.submit(control.ask, what, **details)
            self.until(answer.done)
        return answer.result()


@pytest.fixture
def table():
    table = Threaded("cold-soldier")
    table.loop.adapters.append(Remote(table.loop, dict))
    table.ask("draw")
    yield table
    table.close()


def test_a_move_is_neither_announced_nor_shown_until_it_is_saved(table):
    freed, start = table.hang(AppendEntries), len(table.events)
    outcome = table.loop.ask(Typed("draw"))
    table.loop.step(table.loop.now + 1)
    assert (table.events[start:], table.state["moves"], outcome.done()) == ([], 1, False)
    freed.set()
    table.until(outcome.done)
    assert [event["event"] for event in table.events[start:]] == ["heard", "said", "state"]


def test_a_stop_overtakes_a_move_that_is_being_saved_and_what_waits_behind_it(table):
    table.ask("set a timer for 5 minutes")
    freed, effects = table.hang(AppendEntries), Effects(table, Speak, Steer)
    asked = [table.loop.ask(Typed(words)) for words in ("draw", "end the turn", "stop the game")]
    table.loop.step(table.loop.now)
    assert (effects, table.lamps.stopped, table.lamps.timer) == ([Steer("halt")], True, "paused")
    freed.set()
    table.until(lambda: all(each.done() for each in asked))
    assert [each.result().accepted for each in asked] == [True, False, True]
    assert set(effects) == {Steer("halt")}
    assert (table.state["stopped"], table.state["moves"]) == (True, 2)


def test_a_way_out_that_is_still_being_saved_does_not_lift_a_later_stop(table):
    table.ask("stop the game")
    freed = table.hang(AppendEntries)
    asked = [table.loop.ask(Typed(words)) for words in ("drop this scene", "stop the game")]
    table.loop.step(table.loop.now)
    freed.set()
    table.until(lambda: all(each.done() for each in asked))
    assert table.state["stopped"]


def test_a_stop_is_told_though_the_disk_hangs(table):
    freed = table.hang(Keep)
    assert table.ask("stop the game").accepted
    assert table.events[-1]["stopped"]
    freed.set()


def test_play_goes_on_while_the_texts_are_reloaded(table, data_dir):
    (data_dir / "readings").mkdir()
    (data_dir / "readings" / "lamp.txt").write_text("The lamp is lit.")
    freed, reloaded = table.hang(LoadTexts), table.loop.ask(Given(Command("reload_texts")))
    assert table.ask("draw").accepted
    assert not reloaded.done()
    freed.set()
    table.until(reloaded.done)
    assert (table.ask("read lamp").accepted, table.state["moves"]) == (True, 2)


def test_the_ninth_timer_is_refused_whichever_way_it_comes(table):
    for _ in range(8):
        table.through_the_socket("timer", seconds=600, warning=None)
    with pytest.raises(CompanionError, match="8 timers already"):
        table.through_the_socket("timer", seconds=600, warning=None)
    assert "8 timers already" in table.ask("set a timer for 5 minutes").reason
    assert len(table.snapshot.timers) == 8


def test_a_failure_is_told_without_its_words_and_the_next_command_clears_the_fault(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(type(table.game), "after", lambda *_: {}["the secret"])
        with pytest.raises(CompanionError, match="something went wrong"):
            table.through_the_socket("say", text="draw")
    assert "KeyError in test_never_waiting.py" in table.notices[-1]
    assert "secret" not in str(table.notices)
    assert "program" in table.snapshot.faulty
    assert table.through_the_socket("say", text="draw")["reply"]
    assert not table.snapshot.faulty


def test_no_full_collection_holds_up_the_sound():
    def full_collections_while(sounding):
        with closing(Collector(lambda: sounding)) as collector:
            gc.collect()
            collector.end_pass(0)
            before, kept = gc.get_stats()[2]["collections"], [[] for _ in range(300_000)]
            collected = {id(each) for each in gc.get_objects()}
            assert id(kept) in collected and id(vars(pytest)) not in collected  # the libraries are left out
            return gc.get_stats()[2]["collections"] - before

    assert full_collections_while(sounding=True) == 0 < full_collections_while(sounding=False)
