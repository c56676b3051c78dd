"""Tells a restart in mid-game, after a hang or a crash, from switching on.

systemd keeps the service's runtime folder when it restarts the service, and empties it at a stop or a boot.
"""

import os
from contextlib import suppress
from pathlib import Path

from companion.runtime.loop import Adapter
from companion.session.effects import Effect, Emit


def was_in_a_game() -> bool:
    mark = _mark()
    return mark is not None and mark.exists()


class GameMark(Adapter):
    """Keeps a mark while a game is on the table. The folder is in memory, so this never waits."""

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Emit) and effect.line["event"] == "state" and (mark := _mark()):
            with suppress(OSError):  # without the mark, the game is offered instead
                mark.touch() if effect.line["game"] else mark.unlink()


def _mark() -> Path | None:
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder, "in-a-game") if folder else None
