"""A real table with its page, in real time on a thread, and with no sound card or pins."""

import threading

from companion.engine.view import Audience
from companion.runtime.live import real_clock
from companion.runtime.loop import Adapter
from companion.runtime.page import PhonePage
from companion.session.inputs import Origin, Playback, Played, Said, Typed
from companion.settings import Page
from tests.screen.visitors import Door
from tests.seated import Seated
from tests.waiting import until


class Latest(Adapter):
    def __init__(self, loop):
        self._loop, self.snapshot = loop, loop.snapshot(Audience.GM)

    def end_pass(self, now):
        self.snapshot = self._loop.snapshot(Audience.GM)


class Served(Seated, Door):
    def __init__(self, game, port=0, speech="silent", seed=1):
        Seated.__init__(self, game, seed, mode=speech, threads=True)
        self.level = 0.0  # of the microphone
        self.skipped = 0.0  # seconds that the table's clock has been put forward
        self._latest, self._closing = Latest(self.loop), False
        page = PhonePage(self.table, Page(port=port), lambda: self.level)
        self.screen = page.screen
        self.loop.adapters += [page, self._latest]
        Door.__init__(self, self.screen.address, self.screen.access)
        self._thread = threading.Thread(target=self.loop.run, args=[self._clock()], daemon=True)
        self._thread.start()
        until(lambda: not self.loop.busy and self.snapshot.private.catalogue.titles)

    def _clock(self):
        return (now + self.skipped for now in real_clock(self.table, lambda: self._closing))

    @property
    def snapshot(self):
        return self._latest.snapshot

    def say(self, *phrases):
        for phrase in phrases:
            outcome = self.loop.ask(Typed(phrase, origin=Origin.ADDRESSED)).result(60)
            assert outcome.accepted, f"{phrase}: {outcome.reason}"

    @property
    def said(self):
        return self.events.said

    def show_caption(self, text):
        self.loop.post(Played(Playback(), (Said(text),)))

    def close(self):
        if not self._closing:
            self._closing = True
            self._thread.join()
            super().close()
