"""Work that is done in order, on another thread if there is one, and otherwise at once."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any

from companion.errors import CompanionError
from companion.listen.events import Result
from companion.listen.sound import frames, seconds

_MOST_WAITING, _HUNG = frames(4), frames(30)
Job = Callable[..., list[Result] | None]


class Aside:
    def __init__(self, thread: Executor | None) -> None:
        self._thread = thread
        self._jobs: deque[Future[list[Result] | None]] = deque()
        self._results: list[Result] = []
        self._refused = 0

    @property
    def backlog(self) -> float:
        """In seconds, since there is a job for each frame."""
        return seconds(len(self._jobs))

    def do(self, job: Job, *arguments: Any) -> None:
        if self._thread:
            self._jobs.append(self._thread.submit(job, *arguments))
        else:
            self._results += job(*arguments) or []

    def offer(self, job: Job, *arguments: Any) -> None:
        """It is left out if too much is waiting."""
        self._refused = self._refused + 1 if len(self._jobs) > _MOST_WAITING else 0
        if self._refused > _HUNG:
            raise CompanionError("a recogniser has stopped answering")
        if not self._refused:
            self.do(job, *arguments)

    def overrule(self, job: Job, *arguments: Any) -> None:
        """Whatever earlier jobs have yet to give is dropped."""
        self._jobs.clear()
        self.do(job, *arguments)

    def results(self) -> list[Result]:
        results, self._results = self._results, []
        while self._jobs and self._jobs[0].done():
            results += self._jobs.popleft().result() or []
        return results
