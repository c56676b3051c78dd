"""When what is no move gets saved: after each command, and every few seconds while it changes by itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from companion.errors import CompanionError
from companion.session.effects import Notice
from companion.session.faults import Faults
from companion.session.feature import Feature
from companion.session.game import OpenGame
from companion.session.jobs import AppendEntries, Keep, SaveFailed
from companion.session.tasks import Tasks

SAVE_EVERY = 3


class Saving:
    def __init__(
        self, tasks: Tasks, faults: Faults, features: Sequence[Feature], game: Callable[[], OpenGame]
    ) -> None:
        self._tasks, self._faults, self._features, self._game = tasks, faults, features, game
        self._begun = False  # until a game is opened, the features know nothing of its save
        self._written: Mapping[str, Any] | None = None
        self._checked_at = 0.0
        self.trouble = ""  # why the disk would not take the last write

    async def write(self, job: AppendEntries | Keep) -> None:
        """Raises SaveFailed, which is also a fault until a write succeeds."""
        if not job.game.on_disk:
            return
        try:
            notice = await job
        except SaveFailed as error:
            self.trouble = error.cause
            self._faults.report("disk", str(error))
            raise
        self.trouble = ""
        self._faults.report("disk", None)
        if notice:
            self._tasks.do(Notice(notice))

    async def keep(self) -> None:
        """Write what has changed. If the disk fails, it is tried again in a few seconds."""
        self._checked_at = self._tasks.now
        values = _plain(feature.saved() for feature in self._features)
        if not self._begun or values == self._written:
            return
        self._written = values
        try:
            await self.write(Keep(self._game(), values))
        except (CompanionError, TimeoutError):
            self._written = None

    def keep_soon(self) -> None:
        self._tasks.start(self.keep())

    def keep_if_due(self) -> None:
        if self._tasks.now - self._checked_at >= SAVE_EVERY:
            self.keep_soon()

    @contextmanager
    def changing_game(self) -> Iterator[None]:
        left = Keep(self._game(), _plain(f.left_behind() for f in self._features)) if self._begun else None
        yield
        self._begun, self._written = True, None
        self._tasks.start(self._move_from(left))

    async def _move_from(self, left: Keep | None) -> None:
        """What has come along leaves the old save only once the new one holds it."""
        await self.keep()
        if left and left.game.number != self._game().number and self._written is not None:
            with suppress(CompanionError, TimeoutError):
                await self.write(left)


def _plain(parts: Iterable[Mapping[str, Any]]) -> Mapping[str, Any]:
    return {name: msgspec.to_builtins(value) for part in parts for name, value in part.items()}
