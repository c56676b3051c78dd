"""The two ways in which a table's events are printed: JSON lines, or a transcript."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from companion.engine.view import Cards, Map, Panel
from companion.session.snapshot import Snapshot
from companion.terminal.text_only import Codes, printable

Look = Callable[[], Snapshot] | None  # None in a terminal that has joined another's table

_SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_LEGAL_SHOWN = 6


class JsonLines:
    def event(self, line: Mapping[str, Any], phrase: str = "", look: Look = None) -> None:
        print(json.dumps(line), flush=True)

    def notice(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)


class Log(JsonLines):
    """For the service's journal: faults and advice, and nothing of what is said at the table."""

    def event(self, line: Mapping[str, Any], phrase: str = "", look: Look = None) -> None:
        pass


class Transcript:
    def __init__(self, *, states: bool = True) -> None:
        self._states = states
        self._last_state: list[str] = []

    def event(self, line: Mapping[str, Any], phrase: str = "", look: Look = None) -> None:
        match line["event"]:
            case "heard":
                plain = " ".join([line["intent"].replace("_", " "), *map(str, line["slots"].values())])
                self.write(f"> {phrase or plain}", "1")
            case "said":
                self.write(f"  {line['text']}")
            case "refused":
                self.write(f"x {phrase or '?'}", "1")
                if look and look().meditating:  # otherwise the reason follows as speech
                    self.write(f"  ({line['reason']})", "2")
            case "cue":
                self.write(f"  ({line['name'].replace('_', ' ')})", "2")
            case "state" if self._states:
                self._show_state(line, look() if look else None)

    def notice(self, text: str) -> None:
        self.write(f"! {text}", "33")

    def write(self, text: str, style: str = "") -> None:
        styled = style and sys.stdout.isatty()
        print(Codes(f"\033[{style}m{printable(text)}\033[0m") if styled else text, flush=True)

    def _show_state(self, state: Mapping[str, Any], snapshot: Snapshot | None) -> None:
        lines = ["Stopped"] if state["stopped"] else []
        if snapshot and snapshot.title and (view := snapshot.view):
            lines.append(" · ".join(filter(None, map(snapshot.words, (view.step, view.whose_turn)))))
            lines.append(" · ".join(filter(None, (_panel(panel, snapshot) for panel in view.panels))))
        if legal := state["legal"]:
            more = " | …" if len(legal) > _LEGAL_SHOWN else ""
            lines.append(f"Say: {' | '.join(legal[:_LEGAL_SHOWN])}{more}")
        if lines != self._last_state:
            self._last_state = lines
            for text in filter(None, lines):
                self.write(f"    {text}", "2")


def _panel(panel: Panel, snapshot: Snapshot) -> str:
    words = snapshot.words
    if isinstance(panel, Cards) and panel.cards:
        return f"{words(panel.title)}: {_cards(panel.cards)}"
    if isinstance(panel, Map):
        tracked = (figure for column in panel.columns for figure in column.figures if figure.tracks)
        levels = ((each, "/".join(words(track.level) for track in each.tracks)) for each in tracked)
        return ", ".join(f"{words(each.name)} {'out' if each.out else at.lower()}" for each, at in levels)
    return ""


def _cards(cards: Sequence[str]) -> str:
    faces = [card[:-1] + _SUIT_SIGNS[card[-1]] for card in cards if card[-1] in _SUIT_SIGNS]
    others = Counter(card for card in cards if card[-1] not in _SUIT_SIGNS)
    counted = (f"{count} {'face down' if kind == 'back' else kind}" for kind, count in others.items())
    return " ".join([*faces, *counted])
