"""What is wrong now, by part, and what of it the table has still to be told."""

from collections.abc import Mapping

from companion.engine.lines import Line
from companion.session.effects import Notice
from companion.session.tasks import Tasks


class Faults:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._messages: dict[str, str] = {}
        self._untold: list[Line] = []

    def __contains__(self, part: str) -> bool:
        return part in self._messages

    @property
    def messages(self) -> Mapping[str, str]:
        return dict(self._messages)

    @property
    def untold(self) -> bool:
        return bool(self._untold)

    def report(self, part: str, message: str | None, spoken: Line | None = None) -> None:
        """A part has failed, or with no message has recovered. Only a change is told."""
        if self._messages.get(part) == message:
            return
        if message is None:
            del self._messages[part]
        else:
            self._messages[part] = message
            self._tasks.do(Notice(message))
        if spoken and spoken not in self._untold:
            self._untold.append(spoken)

    def take_untold(self) -> list[Line]:
        untold, self._untold = self._untold, []
        return untold
