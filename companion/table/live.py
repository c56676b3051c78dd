"""Play in real time. Voice, buttons, keyboard, page and command line all arrive on one queue."""

import queue
import resource
import signal
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from companion.control import Control, Message
from companion.devices.notify import Notifier
from companion.devices.power import power_off
from companion.engine.command import Command
from companion.engine.lines import line
from companion.errors import CompanionError
from companion.table import requests
from companion.table.ears import Ears, is_stop
from companion.table.hardware import Hardware
from companion.table.inputs import press_next
from companion.table.ports import Origin
from companion.table.table import Table

# While it speaks, a safety stop must not wait long for the next pass.
_PASS_SPEAKING, _PASS_QUIET = 0.005, 0.02
_SETTINGS_EVERY = 2


class Live:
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
        self.table, self._appliance = table, appliance
        # Not SimpleQueue: in Python 3.11 its timed wait never ends if it wakes after its deadline.
        self._jobs: queue.Queue[Callable[[], object]] = queue.Queue()
        self._ears = Ears(table)
        self._notifier = Notifier()
        self._control: Control | None = None
        self._began: float | None = None
        self._settings_due = 0.0
        self.ending = False
        self.hardware = Hardware(table, self._on_button, hearing=hearing, appliance=appliance, wav=wav)
        table.device, table.faults_aloud = self.hardware, faults_aloud

    def open_doors(self) -> None:
        """Let the command line and the phones in."""
        self._control = Control(lambda request, answer: self.submit(partial(self._answer, request, answer)))
        self.table.observers.append(self._control)
        if self.table.settings.page.enabled:
            from companion.screen.screen import Screen

            self.hardware.screen = Screen(self.table, self.table.settings.page)

    def submit(self, job: Callable[[], object]) -> None:
        """From any thread."""
        self._jobs.put(job)

    def end(self, *_: object) -> None:
        self.ending = True

    def wait_for_devices(self) -> None:
        """Until the microphone and the speaker have each opened or failed. The clock has not started."""
        while not self.hardware.sound.settled:
            time.sleep(_PASS_QUIET)
        self.hardware.report_faults()

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        signal.signal(signal.SIGTERM, self.end)
        signal.signal(signal.SIGHUP, self.end)
        self._began = self._began or time.monotonic() - self.table.now
        self._notifier.ready()
        while not (self.ending or until()):
            try:
                job = self._jobs.get(timeout=_PASS_SPEAKING if self.table.narrator.speaking else _PASS_QUIET)
            except queue.Empty:
                job = None
            now = time.monotonic() - self._began
            self.guarded(partial(self.table.tick, now))
            for step in (self._hear, job, self._tend_screen, self._tend_devices):
                if step:
                    self.guarded(step)

    def guarded(self, step: Callable[[], object]) -> None:
        """A fault in one command or one part must not end the evening, nor deafen it."""
        try:
            step()
        except BrokenPipeError:
            raise
        except Exception as error:
            # Its message could hold a secret or talk, so only its kind and place are shown.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"
            self.table.abandon_command()
            self.table.fault("program", f"Something went wrong: {place}.", line("went_wrong"))

    def _hear(self) -> None:
        listener = self.hardware.listener
        if listener is None:
            self.table.sounding.clear()
            return
        # A stop goes first, so that nothing heard with it can delay it or fail in its way.
        for result in sorted(listener.poll(), key=is_stop, reverse=True):
            self._ears.take(result)
        if expectation := self._ears.changed_expectation():
            listener.expect(expectation)
        while self.table.sounding:
            listener.saying(self.table.sounding.pop(0))

    def _tend_screen(self) -> None:
        if self.hardware.screen:
            self.hardware.screen.tick()

    def _tend_devices(self) -> None:
        table, hardware = self.table, self.hardware
        hardware.signals.tick(table.now)
        self._notifier.feed(hardware.healthy)
        if table.now >= self._settings_due:
            self._settings_due = table.now + _SETTINGS_EVERY
            self._follow_settings_file()
        if hardware.follow(table.settings):
            self._ears = Ears(table)
        hardware.report_faults()
        if hardware.never_had("speaker") and not self._appliance:
            table.narrator.hurry()  # the terminal is all there is, so nothing should wait on unheard speech
        if hardware.switching_off and not table.narrator.speaking:
            self._switch_off()

    def _follow_settings_file(self) -> None:
        table = self.table
        if table.preferences.refresh():
            table.apply_settings()
        if problem := table.preferences.problem:
            table.fault("settings", str(problem), line("settings_broken"))
        else:
            table.fault("settings", None, line("settings_mended"))

    def _switch_off(self) -> None:
        self.hardware.switching_off = False
        self.table.clocks.keep(self.table.now, played=True)
        try:
            power_off()
        except CompanionError as error:
            self.table.notice(str(error))
            self.table.say("cannot_shut_down")

    def _on_button(self, name: str, pressed: bool) -> None:
        self.submit(partial(self._press, name, pressed))

    def _press(self, name: str, pressed: bool) -> None:
        table, screen, listener = self.table, self.hardware.screen, self.hardware.listener
        if name == "stop":
            if pressed:
                table.give(Command("stop_the_game"), Origin.BUTTON)
        elif pressed and screen and screen.button_pressed():
            table.say("gm_admitted")
        elif name == "talk":
            if pressed and (table.muted or table.asleep):
                table.give(Command("unmute" if table.muted else "wake"), Origin.BUTTON)
            self._ears.talk_button(pressed)
            if listener:
                listener.talk_button(pressed)
        elif pressed:
            press_next(table)

    def _answer(self, request: Message, answer: "Future[Message]") -> None:
        try:
            answer.set_result(requests.answer(self.table, request, self.hardware.health()))
        except CompanionError as error:
            answer.set_result({"error": str(error)})
        finally:
            if not answer.done():
                answer.set_result(
                    {"error": "something went wrong; the companion's terminal or log says where"}
                )

    def close(self) -> None:
        self._notifier.stopping()
        if self._control:
            self._control.close()
        self.hardware.close()
