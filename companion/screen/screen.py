"""The page: snapshots in, requests out. It is drawn on a thread of its own, and taps are taken on another."""

import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace

import msgspec

from companion.engine.response import Say
from companion.engine.view import Audience
from companion.errors import CompanionError
from companion.screen.access import Access, Denied
from companion.screen.address import Address, joining_text
from companion.screen.hub import Edition, Hub, Reply, Tap
from companion.screen.parts import PartsBuilder, log_fault
from companion.screen.seating import Seating
from companion.screen.server import Server
from companion.session.game import STOP
from companion.session.inputs import Announce, Given, Origin, Outcome, Request
from companion.session.snapshot import Snapshot
from companion.settings import Page

_METER_SECONDS = 0.2
_TAPS_REMEMBERED = 64
_QUIETEST_DB = -60


class Screen:
    """If the page cannot listen, `serving` is False, `fault` says why, and play goes on."""

    def __init__(
        self,
        settings: Page,
        ask: Callable[[Request], "Future[Outcome]"],
        level: Callable[[], float],
        voices: Callable[[], Sequence[str]],
    ) -> None:
        self._server: Server | None = None
        self.fault: str | None = None
        self.access = Access()
        self.seating = Seating(self.access, lambda news: ask(Announce(Say(news))))
        self._level, self._changed, self._drawing = level, threading.Event(), threading.Lock()
        self._shown: tuple[Snapshot, float] | None = None  # with what turns its clock into the monotonic one

        def stop() -> "Future[Outcome]":
            return ask(Given(STOP, origin=Origin.GM_PAGE))

        try:
            self._server = Server(
                Address.chosen(settings), self.access, self.seating, stop, self._changed.set
            )
        except CompanionError as error:
            self.fault = str(error)
            return
        self.address = self._server.address
        self.builder = PartsBuilder(ask, self.address, self.access, self.seating, voices)
        self._edition = Edition()
        self._drawn: tuple[Snapshot | None, object, float] = (None, None, 0)
        for name, work in (("page: drawing", self._draw_changes), ("page: taps", self._take_taps)):
            threading.Thread(target=work, args=[self._server.hub], name=name, daemon=True).start()

    @property
    def serving(self) -> bool:
        return self._server is not None

    @property
    def reachable(self) -> bool:
        """Whether a phone could open the page."""
        return self.serving and self.address.reachable

    @property
    def someone_waits(self) -> bool:
        """For the game master's view or a seat, which the device's button gives."""
        return self.serving and self.access.knocking + len(self.seating.asking) == 1

    def invitation(self) -> tuple[str, str]:
        """The address as it is to be spoken, and a new code."""
        return self.address.spoken, self.access.invite()

    def button_pressed(self) -> bool:
        """Whether the press has admitted a waiting game master. A change of seat announces itself."""
        if self._server is None:
            return False
        if asking := self.seating.asking:
            if self.someone_waits:
                with suppress(Denied):
                    self.seating.answer(asking[0], allowed=True)
            return False
        if not self.access.admit():
            return False
        self._server.hub.wake()
        return True

    def terminal_text(self) -> str:
        return joining_text(self.address, self.access) if self.serving else self.fault or ""

    def show(self, snapshot: Snapshot, now: float) -> None:
        """Takes the game master's snapshot, and returns at once."""
        if self._shown is None or self._shown[0] is not snapshot:
            self._shown = snapshot, time.monotonic() - now
            self._changed.set()

    def close(self) -> None:
        with self._drawing:
            server, self._server = self._server, None
        if server:
            self._changed.set()
            server.close()
            server.hub.taps.put(None)

    def _draw_changes(self, hub: Hub) -> None:
        while self.serving:
            self._changed.wait(_METER_SECONDS if hub.watching else None)
            self._changed.clear()
            self._draw(hub)

    def _draw(self, hub: Hub) -> None:
        with self._drawing:
            if self._shown is None or not self.serving:
                return
            (snapshot, clock_offset), watching = self._shown, hub.watching
            plan = self.seating.follow(*_seats(snapshot))
            facts, level = (watching, self.access.table_key, plan), _on_a_meter(self._level())
            if snapshot is not self._drawn[0] or facts != self._drawn[1]:
                self._edition = self.builder.build(snapshot, clock_offset, watching, plan)
            elif level == self._drawn[2] or Audience.GM not in watching:
                return
            self._drawn, parts = (snapshot, facts, level), dict(self._edition.shared)
            if Audience.GM in parts:
                parts[Audience.GM] = {**parts[Audience.GM], "level": msgspec.json.encode(level)}
            hub.publish(replace(self._edition, shared=parts))

    def _take_taps(self, hub: Hub) -> None:
        """A tap that comes twice is answered twice, and carried out once."""
        answers: dict[tuple[str | None, str], Reply] = {}
        while waiting := hub.taps.get():
            tap, player, answer = waiting
            if not answer.set_running_or_notify_cancel():
                continue
            if (key := (player, tap.tap)) not in answers:
                answers[key] = self._attempt(tap, player)
                answers = dict(list(answers.items())[-_TAPS_REMEMBERED:])
                self._draw(hub)
            answer.set_result(answers[key])

    def _attempt(self, tap: Tap, player: str | None) -> Reply:
        try:
            return self.builder.take(tap, player)
        except CompanionError as error:
            return {"refused": str(error)}
        except Exception as error:
            log_fault("a request from the page failed", error)
            return {"refused": "That went wrong in the companion. Its log says where."}


def _seats(snapshot: Snapshot) -> tuple[str, dict[str, str]]:
    """What tells this game from any other, and the name of each seat."""
    assert snapshot.private is not None
    game = snapshot.private.game
    names = {seat.id: seat.name for seat in snapshot.private.seats}
    return f"{game.number} {game.pack.id} {game.play.seed}", names


def _on_a_meter(level: float) -> float:
    return round(min(1, max(0, 1 - 20 * math.log10(level) / _QUIETEST_DB)), 2) if level > 0 else 0
