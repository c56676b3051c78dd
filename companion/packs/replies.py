"""A pack's replies, and the filling of their gaps. Values are only ever inserted, never interpreted.

`{name}` is a gap. `{count:card|cards}` gives "no cards", "1 card" or "2 cards".
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from companion.engine.lines import Either, Line, Value
from companion.files.document import Document
from companion.files.parsed import kept_between_runs
from companion.settings import Manner

_GAP = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")
_SENTENCE_END = re.compile(r"[.?!]\s+$")


@dataclass(frozen=True)
class Reply:
    say: str
    brief: str | None = None  # in its place after "be brief"; empty for silence
    teach: str = ""  # added the first time, while teaching

    def wording(self, manner: Manner) -> str:
        if manner == "brief" and self.brief is not None:
            return self.brief
        return f"{self.say} {self.teach}".strip() if manner == "teaching" else self.say


class Replies:
    def __init__(self, replies: Mapping[str, Reply]) -> None:
        self._replies = dict(replies)

    @staticmethod
    @kept_between_runs
    def load(path: Path) -> "Replies":
        document = Document(path)
        entries = document.read(dict[str, str | Reply])
        replies = {key: Reply(entry) if isinstance(entry, str) else entry for key, entry in entries.items()}
        for key, reply in replies.items():
            if re.search(r"[{}]", _GAP.sub("", f"{reply.say} {reply.brief} {reply.teach}")):
                raise document.error(f"the reply '{key}' has a brace that is not part of a gap", key)
        return Replies(replies)

    def __or__(self, other: "Replies") -> "Replies":
        return Replies(self._replies | other._replies)

    def __contains__(self, key: str) -> bool:
        return key in self._replies

    @property
    def teaches(self) -> bool:
        return any(reply.teach for reply in self._replies.values())

    def render(self, line: Line, manner: Manner = "normal") -> str:
        """The line as a sentence, starting with a capital."""
        return _capital(self.fill(line, manner))

    def fill(self, value: Value, manner: Manner = "normal") -> str:
        """The value as words to go inside a sentence."""
        if isinstance(value, str | int):
            return str(value)
        if isinstance(value, Either):
            return _listed([self.fill(choice, manner) for choice in value.choices], "or")
        if not isinstance(value, Line):
            return _listed([self.fill(item, manner) for item in value], "and")
        wording = self._replies[value.key].wording(manner)

        def filled(gap: re.Match[str]) -> str:
            inner = value.values[gap[1]]
            if gap[2] is not None:
                return f"{inner or 'no'} {gap[2] if inner == 1 else gap[3]}"
            text = self.fill(inner, manner)
            return _capital(text) if _SENTENCE_END.search(wording, 0, gap.start()) else text

        return _GAP.sub(filled, wording).strip()

    def wordings(self) -> Iterator[str]:
        """Every wording that may be spoken, gaps and all. Keys that start with "view." are only shown."""
        for key, reply in self._replies.items():
            if not key.startswith("view."):
                yield from filter(None, (reply.say, reply.brief, reply.teach))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _listed(items: list[str], joiner: str) -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)
