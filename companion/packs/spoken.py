"""Checks the words that a pack has spoken: their `[pauses]`, and the `<gaps>` that tables and dice fill."""

import re
from collections.abc import Callable, Collection, Mapping

from companion.engine import dice
from companion.files.document import suggest
from companion.files.forgiving import Place
from companion.games.plain.content import Verbatim
from companion.games.plain.words import GAP, MARK, PLAYER
from companion.packs.findings import Findings
from companion.packs.phrases import plain_words
from companion.readings import marks

DEEPEST_TABLE = 10
MOST_PICKS = 100  # from tables, for one text


class Spoken:
    def __init__(self, findings: Findings, tables: Collection[str]) -> None:
        self._findings = findings
        self._tables = {plain_words(name): name for name in tables}
        self.pauses: dict[str, float] = {}

    def words(self, text: str, place: Place) -> str:
        """With each gap spelt as what it names."""
        self.note_pauses(text, lambda cause: self._findings.warn(cause, place))
        if re.fullmatch(r"[\w-]+\.(?:md|txt)", text.strip()):
            self._findings.warn(f"'{text}' is spoken as it stands; to have a file read, use 'read'", place)
        return self.with_gaps(text, lambda cause: self._findings.mistake(cause, place))

    def note_pauses(self, text: str, warn: Callable[[str], None]) -> None:
        for mark in MARK.finditer(text):
            try:
                found = marks.understand(mark[1])
            except ValueError as error:
                warn(f"{error}; as it stands, it is spoken")
                continue
            pauses = [each for each in found if isinstance(each, marks.Pause)]
            if not found or len(pauses) < len(found):
                warn(f"'{mark[0]}' is spoken as it stands; only a pause, such as [pause 3s], works here")
                continue
            self.pauses[mark[1]] = sum(each.seconds for each in pauses)
            if pauses[0].doubt:
                warn(f"'{mark[0]}' {pauses[0].doubt}")

    def with_gaps(self, text: str, mistake: Callable[[str], None]) -> str:
        def spelt(gap: re.Match[str]) -> str:
            name = plain_words(gap[1])
            if name == PLAYER or name in self._tables:
                return f"<{self._tables.get(name, PLAYER)}>"
            try:
                return f"<{dice.parse(gap[1])}>"
            except dice.BadDice:
                hint = suggest(gap[1], [*self._tables.values(), PLAYER])
                mistake(f"'{gap[0]}' is no table, and no dice such as <2d6>; {hint}")
                return ""

        return text if isinstance(text, Verbatim) else GAP.sub(spelt, text)

    def check_nesting(self, tables: Mapping[str, Collection[str]]) -> None:
        """Each round settles the tables that hold only settled ones, and counts their picks at most."""
        inner = {
            name: {tuple(gap for gap in GAP.findall(entry) if gap in tables) for entry in entries}
            for name, entries in tables.items()
        }
        picks: dict[str, int] = {}
        for _ in range(DEEPEST_TABLE):
            picks |= {
                name: 1 + max((sum(picks[gap] for gap in gaps) for gaps in entries), default=0)
                for name, entries in inner.items()
                if name not in picks and all(gap in picks for gaps in entries for gap in gaps)
            }
        for name in tables:
            if name not in picks:
                cause = f"'{name}' leads round in a circle, or through more than {DEEPEST_TABLE} tables"
                self._findings.mistake(cause, ("tables", name))
            elif picks[name] > MOST_PICKS:
                cause = f"'{name}' can take more than the limit of {MOST_PICKS} picks from tables"
                self._findings.mistake(cause, ("tables", name))
