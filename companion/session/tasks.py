"""Lets a command wait for a job with no thread: it is a coroutine, which the job's report resumes."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from companion.errors import CompanionError
from companion.session.effects import Effect, Emit, Notice
from companion.session.inputs import JobDone
from companion.session.jobs import Job

Work = Coroutine[Any, Any, None]


@dataclass(eq=False)
class Task:
    work: Work
    blocking: bool  # the next request waits for it
    held: list[Effect] | None = None  # the effects of a command, until it is known to have succeeded


class Tasks:
    """Also gathers the effects, since it knows whose they are."""

    def __init__(self, on_crash: Callable[[Exception], None]) -> None:
        self.now = 0.0
        self.current: Task | None = None
        self._on_crash = on_crash
        self._effects: list[Effect] = []
        self._waiting: dict[Job[Any], tuple[Task, float]] = {}

    @property
    def busy(self) -> bool:
        return any(task.blocking for task, _ in self._waiting.values())

    def do(self, effect: Effect) -> None:
        held = self.current.held if self.current and not isinstance(effect, Job | Notice) else None
        (self._effects if held is None else held).append(effect)

    def emit(self, event: str, /, at: float | None = None, phrase: str = "", **fields: Any) -> None:
        self.do(Emit({"at": round(self.now if at is None else at, 3), "event": event, **fields}, phrase))

    def hold_effects(self) -> None:
        assert self.current is not None
        self.current.held = []

    def take_held(self) -> list[Effect]:
        assert self.current is not None
        held, self.current.held = self.current.held or [], None
        return held

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def start(self, work: Work, *, blocking: bool = False) -> None:
        self._advance(Task(work, blocking))

    def resume(self, done: JobDone) -> None:
        if waiting := self._waiting.pop(done.job, None):
            self._advance(waiting[0], done.result, done.error)
        elif isinstance(done.error, CompanionError):
            self.do(Notice(str(done.error)))
        elif done.error:
            self._on_crash(done.error)

    def give_up_on_late_jobs(self) -> None:
        for job in [job for job, (_, deadline) in self._waiting.items() if self.now >= deadline]:
            self.resume(JobDone(job, error=TimeoutError()))

    def _advance(self, task: Task, result: Any = None, error: Exception | None = None) -> None:
        outer, self.current = self.current, task
        try:
            job = task.work.throw(error) if error else task.work.send(result)
            self._waiting[job] = task, self.now + job.patience
            self._effects.append(job)
        except StopIteration:
            pass
        except Exception as crash:
            task.held = None
            self._on_crash(crash)
        finally:
            self.current = outer
