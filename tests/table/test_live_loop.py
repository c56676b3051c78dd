"""The real-time loop, with a fault injected and no device open."""

import signal
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from companion import control
from companion.engine.command import Command
from companion.errors import CompanionError
from companion.listen.events import Heard
from companion.table.live import Live
from tests.seated import Seated


@pytest.fixture
def live(data_dir, monkeypatch):
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text("page: {enabled: no}")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    table = Seated("cold-soldier").table
    monkeypatch.setattr(table, "move", lambda command: 1 / 0)
    live = Live(table, hearing=False, wav=SimpleNamespace(write=len))
    yield live
    live.close()


def test_a_command_that_fails_does_not_take_a_stop_heard_with_it(live):
    heard = [Heard(Command(intent), intent, True, 0, 99) for intent in ("draw", "stop_the_game")]
    live.hardware.listener = Mock(poll=lambda: heard, fault=None)
    live.submit(live.end)
    live.run()
    assert live.table.stopped


def test_the_command_line_is_told_of_a_failure_and_the_next_command_clears_the_fault(live):
    live.open_doors()
    with ThreadPoolExecutor() as pool:
        failed = pool.submit(control.ask, "say", text="draw")
        live.run(failed.done)
        with pytest.raises(CompanionError, match="something went wrong"):
            failed.result()
        assert "program" in live.table.faults
        live.run(pool.submit(control.ask, "say", text="where are we").done)
    assert "program" not in live.table.faults
