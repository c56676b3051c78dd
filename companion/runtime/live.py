"""Play in real time, with the device's hardware, the page and the control socket."""

import math
import resource
import signal
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from companion.devices.notify import Notifier
from companion.devices.power import power_off
from companion.engine.lines import line
from companion.runtime.collector import Collector
from companion.runtime.hardware import Hardware
from companion.runtime.loop import Adapter
from companion.runtime.remote import Remote
from companion.runtime.restarts import GameMark
from companion.runtime.table import Table
from companion.session.inputs import FaultReport, SettingsRead
from companion.session.jobs import Job, PowerOff

if TYPE_CHECKING:
    from companion.runtime.page import PhonePage

# While it speaks, a safety phrase must not wait long for the next pass.
_PASS_SPEAKING, _PASS_QUIET = 0.01, 0.02
_LAST_REQUESTS_SECONDS = 5
SETTINGS_EVERY = 1.5


def real_clock(table: Table, until: Callable[[], bool]) -> Iterator[float]:
    began = time.monotonic() - table.loop.now
    yield table.loop.now
    while not until():
        table.loop.wait(_PASS_SPEAKING if table.narrator.speaking else _PASS_QUIET)
        yield time.monotonic() - began


class Live(Adapter):
    """As an adapter, it feeds systemd's watchdog and follows the settings file."""

    def __init__(
        self,
        table: Table,
        *,
        hearing: bool = True,
        appliance: bool = False,
        faults_aloud: bool = True,
        wav: Any = None,
    ) -> None:
        # A core dump would put microphone audio on the disk. The workers inherit the limit.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        self.page: PhonePage | None = None
        self._table, self._faults_aloud = table, faults_aloud
        self._notifier = Notifier()
        self._settings_due = 0.0
        self._problem: object = None
        self._ending, self._end_by = False, math.inf
        self.hardware = Hardware(
            table, hearing=hearing, appliance=appliance, faults_aloud=faults_aloud, wav=wav
        )
        table.loop.adapters += [self.hardware, self, *([GameMark()] if appliance else [])]
        table.jobs.performers[PowerOff] = lambda job: power_off()

    def open_to_others(self) -> None:
        """Let the command line and the phones in."""
        table, settings = self._table, self._table.preferences.settings.page
        table.loop.adapters.append(Remote(table.loop, self.hardware.health))
        if settings.enabled:
            from companion.runtime.page import PhonePage

            self.page = PhonePage(table, settings, lambda: self.hardware.level)
            self.hardware.takes_press = self.page.takes_press
            table.loop.adapters.append(self.page)

    def end(self, *_: object) -> None:
        """From any thread."""
        self._ending = True

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """The clock starts once the microphone and the speaker have each opened or failed."""
        signal.signal(signal.SIGTERM, self.end)
        signal.signal(signal.SIGHUP, self.end)
        while not (self.hardware.sound.settled or self._ending):
            time.sleep(_PASS_QUIET)
        self.hardware.note_missing_devices()
        self._table.loop.adapters.append(Collector(lambda: self._table.narrator.speaking))
        self._notifier.ready()
        self._table.loop.run(
            real_clock(self._table, lambda: (self._ending and not self._finishing()) or until())
        )

    def _finishing(self) -> bool:
        """What was typed before `quit` is still carried out, unless the disk hangs."""
        self._end_by = min(self._end_by, self._table.loop.now + _LAST_REQUESTS_SECONDS)
        return self._table.loop.busy and self._table.loop.now < self._end_by

    def end_pass(self, now: float) -> None:
        self._notifier.feed(self.hardware.healthy)
        if now >= self._settings_due:
            self._settings_due = now + SETTINGS_EVERY
            self._table.jobs.call(Job.lane, self._read_settings)

    def close(self) -> None:
        self._notifier.stopping()

    def _read_settings(self) -> None:
        preferences, loop = self._table.preferences, self._table.loop
        if preferences.refresh():
            loop.post(SettingsRead(preferences.settings))
        if (problem := preferences.problem) is not self._problem:
            self._problem, spoken = problem, line("settings_broken" if problem else "settings_mended")
            loop.post(
                FaultReport(
                    "settings", str(problem) if problem else None, spoken if self._faults_aloud else None
                )
            )
