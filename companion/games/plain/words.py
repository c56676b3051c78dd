"""A pack's own words on their way to the speaker: `<gaps>` are filled, and `[pauses]` become silence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from companion.engine import dice
from companion.engine.lines import line
from companion.engine.response import Pause, Say, Turn
from companion.games.plain.content import Content, Verbatim
from companion.games.plain.state import State

GAP = re.compile(r"<([^<>\n]{1,80})>")
MARK = re.compile(r"\[([^\[\]]{1,80})\]")
PLAYER = "player"


def sentence(text: str) -> str:
    words = " ".join(text.split())
    return words if words.rstrip("\"'”’)").endswith((".", "?", "!", "…")) else f"{words}."


def weights(table: tuple[str, ...] | dict[str, int]) -> Mapping[str, int]:
    return table if isinstance(table, dict) else Counter(table)


class Words:
    def __init__(self, content: Content, pauses: Mapping[str, float]) -> None:
        """`pauses` has the seconds for what stands in each pair of square brackets that is a pause."""
        self._content, self._pauses = content, pauses

    def has_gaps(self, text: str) -> bool:
        return not isinstance(text, Verbatim) and bool(GAP.search(text))

    def parts(self, text: str) -> Iterator[str | float]:
        """Sentences, and the seconds between them."""
        start = 0
        for mark in MARK.finditer(text):
            if mark[1] in self._pauses:
                yield from _spoken(text[start : mark.start()])
                yield self._pauses[mark[1]]
                start = mark.end()
        yield from _spoken(text[start:]) if start else [sentence(text)] * bool(text.strip())

    def shown(self, text: str) -> str:
        return " ".join(MARK.sub(lambda mark: " " if mark[1] in self._pauses else mark[0], text).split())

    def told(self, text: str, shows: str = "", *, passing: bool = False) -> list[Say | Pause]:
        effects: list[Say | Pause] = []
        for part in self.parts(text):
            if isinstance(part, str):
                shown = (shows,) if shows else ()
                effects.append(Say(line("plain.words", text=part), passing=passing, shows=shown))
                shows = ""
            else:
                effects.append(Pause(part, passing))
        return effects

    def filled(self, text: str, state: State, turn: Turn, player: str) -> str:
        """The linker has seen that each gap is the player, a table or dice, and no table holds itself."""

        def fill(gap: re.Match[str]) -> str:
            if gap[1] == PLAYER:
                return state.players.get(player or state.whose_turn, "someone")
            if gap[1] in self._content.tables:
                return self.filled(self.entry(gap[1], state, turn), state, turn, player)
            return str(dice.parse(gap[1]).throw(turn.face).total)

        return GAP.sub(fill, text) if self.has_gaps(text) else text

    def entry(self, table: str, state: State, turn: Turn) -> str:
        entries, count = weights(self._content.tables[table]), state.picks.get(table, 0)
        state.picks[table] = count + 1
        return turn.random(f"table:{table}:{count}").choices(list(entries), list(entries.values()))[0]


def _spoken(piece: str) -> list[str]:
    words = piece.strip().lstrip(".,;: ").rstrip(",;: ")
    return [sentence(words)] if re.search(r"\w", words) else []
