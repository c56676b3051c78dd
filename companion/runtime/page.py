"""Between the loop and the phone page."""

import threading
from collections.abc import Callable

from companion import paths
from companion.engine.lines import line
from companion.engine.questions import Refusal
from companion.engine.response import Say
from companion.engine.view import Audience
from companion.runtime.loop import Adapter
from companion.runtime.table import Table
from companion.screen.screen import Screen
from companion.session.inputs import Announce, FaultReport
from companion.session.jobs import InvitePhone
from companion.settings import Page
from companion.speak import DEFAULT_VOICE


class PhonePage(Adapter):
    def __init__(self, table: Table, settings: Page, level: Callable[[], float]) -> None:
        self._loop = table.loop
        self.screen = Screen(settings, table.loop.ask, level, _voices)
        table.jobs.performers[InvitePhone] = self._invite
        if self.screen.fault:
            table.loop.post(FaultReport("page", self.screen.fault))

    def end_pass(self, now: float) -> None:
        self.screen.show(self._loop.snapshot(Audience.GM), now)

    def close(self) -> None:
        self.screen.close()

    def takes_press(self) -> bool:
        """A button admits a game master who is waiting. That writes a file, and Stop shares this thread."""
        if waiting := self.screen.someone_waits:
            threading.Thread(target=self._admit, name="admit", daemon=True).start()
        return waiting

    def _admit(self) -> None:
        if self.screen.button_pressed():
            self._loop.post(Announce(Say(line("gm_admitted"))))

    def _invite(self, job: InvitePhone) -> tuple[str, str]:
        if not self.screen.serving:
            raise Refusal("no_page")
        if not self.screen.reachable:
            raise Refusal("page_is_local")
        return self.screen.invitation()


def _voices() -> list[str]:
    """The usual narrator first."""
    installed = sorted(path.stem for path in (paths.cache_dir() / "voices").glob("*.onnx"))
    return list(dict.fromkeys([DEFAULT_VOICE, *installed]))
