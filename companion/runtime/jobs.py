"""Carries out a session's jobs: at once where computing takes no time, and else on a thread for each lane."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from companion.runtime.loop import Adapter
from companion.session.effects import Effect
from companion.session.inputs import Input, JobDone
from companion.session.jobs import Job

Performers = Mapping[type, Callable[[Any], Any]]

_LAST_WRITES_SECONDS = 10


class Jobs(Adapter):
    def __init__(self, performers: Performers, post: Callable[[Input], None] | None) -> None:
        """With `post`, jobs are done on threads, and their reports are sent through it."""
        self.performers = dict(performers)
        self._post = post
        self._done: deque[JobDone] = deque()
        self._lanes: dict[str, queue.SimpleQueue[Callable[[], object] | None]] = {}

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Job):
            self.call(effect.lane, lambda: (self._post or self._done.append)(self._attempt(effect)))

    def poll(self) -> list[JobDone]:
        return [self._done.popleft() for _ in range(len(self._done))]

    def call(self, lane: str, work: Callable[[], object]) -> None:
        """For an adapter's own slow work."""
        if self._post is None:
            work()
            return
        if lane not in self._lanes:
            self._lanes[lane] = queue.SimpleQueue()
            threading.Thread(target=self._serve, args=[self._lanes[lane]], name=lane, daemon=True).start()
        self._lanes[lane].put(work)

    def close(self) -> None:
        """Waits for the saves alone."""
        written = threading.Event()
        self.call(Job.lane, written.set)
        written.wait(_LAST_WRITES_SECONDS)
        for lane in self._lanes.values():
            lane.put(None)

    def _attempt(self, job: Job[Any]) -> JobDone:
        try:
            return JobDone(job, self.performers[type(job)](job))
        except Exception as error:
            return JobDone(job, error=error)

    def _serve(self, lane: "queue.SimpleQueue[Callable[[], object] | None]") -> None:
        while work := lane.get():
            try:
                work()
            except Exception as error:  # the jobs behind it must still be done
                assert self._post is not None
                self._post(JobDone(Job(), error=error))
