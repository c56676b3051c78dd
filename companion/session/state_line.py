"""The `state` line, which ends the lines of each request. It waits for the reply, so that it comes last."""

from collections.abc import Iterable
from typing import Any

from companion.session.context import Context
from companion.session.effects import Effect, Emit, ToNarrator
from companion.session.inputs import Played, Said

_LONGEST_WAIT = 2.0


class StateLine:
    def __init__(self, context: Context, *, after_all_speech: bool) -> None:
        self._context, self._after_all_speech = context, after_all_speech
        self._due: float | None = None
        self._narrator_is_behind = self._is_last = False

    def fields(self) -> dict[str, Any]:
        context = self._context
        return context.game.state_line(context.stopped, context.legal())

    def owe(self) -> None:
        self._due = self._context.now + _LONGEST_WAIT

    def note(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, ToNarrator):
                self._narrator_is_behind = True
            elif isinstance(effect, Emit):
                self._is_last = effect.line["event"] == "state"

    def follow(self, played: Played) -> None:
        self._narrator_is_behind = False
        if self._due is not None and any(isinstance(news, Said) for news in played.news):
            self._due = self._context.now

    def give_if_ready(self) -> None:
        if self._due is None or self._narrator_is_behind:
            return
        begun = self._context.now >= self._due and not self._after_all_speech
        if begun or not self._context.voice.playback.speaking:
            self.give_if_owed()

    def give_if_owed(self) -> None:
        if self._due is not None:
            self._due = None
            self._context.emit("state", **self.fields())

    def give_last(self) -> None:
        if not self._is_last:
            self.owe()
        self.give_if_owed()
