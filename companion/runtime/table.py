"""Puts a table together: a session and its loop, with the adapters that every table has."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Protocol

from companion.engine.questions import Refusal
from companion.features import all_features
from companion.runtime import books, understanding
from companion.runtime.jobs import Jobs
from companion.runtime.loop import Adapter, Loop
from companion.runtime.speech import Speech
from companion.session.effects import Effect, Emit, Flash, Notice
from companion.session.inputs import Begin, Closing, Outcome, Request
from companion.session.jobs import CheckName, InvitePhone, Job, Opened
from companion.session.session import Session
from companion.session.snapshot import Snapshot
from companion.speak.narrator import Mode, Narrator
from companion.store import games
from companion.store.games import Games
from companion.store.store import Store
from companion.store.texts import with_texts


class Printer(Protocol):
    """Is only ever handed what is for the whole table."""

    def event(self, line: Mapping[str, Any], phrase: str, look: Callable[[], Snapshot]) -> None: ...

    def notice(self, text: str) -> None: ...


class Printing(Adapter):
    def __init__(self, printer: Printer, look: Callable[[], Snapshot]) -> None:
        self._printer, self._look = printer, look

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Emit):
            self._printer.event(effect.line, effect.phrase, self._look)
        elif isinstance(effect, Notice):
            self._printer.notice(effect.text)


class Table:
    def __init__(
        self,
        opened: Opened,
        saved_games: Games,
        mode: Mode,
        printer: Printer,
        *,
        speech_takes_time: bool = True,
        threads: bool | None = None,
    ) -> None:
        """The game's texts are loaded, if they are not yet. `threads` is the default in live play alone."""
        game = opened.game if opened.game.texts.vocabulary else with_texts(opened.game)
        self.opened, self.preferences = replace(opened, game=game), saved_games.preferences
        self.remembered = saved_games.remembered.values
        settings, threads = self.preferences.settings, mode == "live" if threads is None else threads
        session = Session(game, settings, self.remembered, all_features, speech_takes_time=speech_takes_time)
        self.loop = loop = Loop(session, forgiving=threads)
        self.narrator = Narrator(settings.speaking, mode)
        self.speech = Speech(self.narrator, self._voice_failed)
        self._store = Store(saved_games)
        performers = {
            **books.performers(),
            **self._store.performers(),
            **self.speech.performers(),
            CheckName: _check_name,
            InvitePhone: _no_page,
        }
        performers |= understanding.performers(ahead_of_need=threads)
        self.jobs = Jobs(performers, loop.post if threads else None)
        loop.adapters += [self.speech, self.jobs, Printing(printer, loop.snapshot)]

    def beginning(self, *, welcome: bool = True, chime: bool = False) -> Begin:
        game = self.opened.game
        left = games.left_between_games() if welcome and game.is_game and game.on_disk else None
        return Begin(self.opened, left, welcome, chime)

    def give(self, request: Request) -> Outcome:
        """Where jobs are done at once: one request, with the clock standing still."""
        outcome = self.loop.ask(request)
        self.loop.step(self.loop.now)
        return outcome.result(0)

    def close(self) -> None:
        try:
            self.loop.post(Closing())
            self.loop.step(self.loop.now)
        finally:
            self.jobs.call(Job.lane, self._store.close)
            for adapter in reversed(self.loop.adapters):
                adapter.close()

    def notice(self, text: str) -> None:
        """An adapter's own advice, from the loop's thread."""
        for adapter in self.loop.adapters:
            adapter.perform(Notice(text))

    def _voice_failed(self, message: str) -> None:
        self.notice(message)
        for adapter in self.loop.adapters:
            adapter.perform(Flash("refused"))


def _check_name(job: CheckName) -> str:
    from companion.packs.check_names import mistaken_for

    return mistaken_for(job.name, job.wake_word, job.phrases)


def _no_page(job: InvitePhone) -> None:
    raise Refusal("no_page")
