"""What the tools of any table share: dice, turns, counters and notes."""

import re
from collections.abc import Callable, Mapping
from typing import ClassVar

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.engine.tabletop import Player, Tabletop
from companion.engine.telling import Turn
from companion.files.text import tidy
from companion.session.context import Context
from companion.session.feature import Feature, Handler

LONGEST_NAME = 40
LARGEST_NUMBER = 1_000_000_000

# Changes `turn.tabletop` and tells of it, or raises Refusal. It must expect any slots at all.
Rule = Callable[[Turn, Command], None]


class ToolFeature(Feature):
    """One rule serves the move, its name, and the question whether it could be made."""

    moves: ClassVar[Mapping[str, Rule]] = {}
    queries: ClassVar[Mapping[str, Rule]] = {}

    def __init__(self, context: Context) -> None:
        self._context = context

    @property
    def tabletop(self) -> Tabletop:
        return self._context.game.play.tabletop

    def handler(self, command: Command) -> Handler | None:
        """A roll from a phone can come at any moment, so none of them closes the game's question."""
        if command.intent in self.moves:
            return Handler(self._move, keeps_question=True, fits=self.could)
        if command.intent in self.queries:
            return Handler(self._answer, keeps_question=True, fits=self.could)
        return super().handler(command)

    def could(self, command: Command) -> bool:
        is_own = command.intent in self.moves or command.intent in self.queries
        return not is_own or self._rehearsed(command) is not None

    def wording(self, command: Command) -> str:
        turn = self._rehearsed(command) if command.intent in self.moves else None
        return self._context.game.pack.replies.fill(turn.label) if turn and turn.label else ""

    async def _move(self, command: Command) -> None:
        await self._context.use_tool(command, lambda turn: self.moves[command.intent](turn, command))

    def _answer(self, command: Command) -> None:
        turn = Turn(0, tabletop=self.tabletop.public())
        self.queries[command.intent](turn, command)
        self._context.voice.tell(turn.effects)

    def _rehearsed(self, command: Command) -> Turn | None:
        is_move = command.intent in self.moves
        turn = Turn(0, tabletop=self.tabletop if is_move else self.tabletop.public())
        try:
            (self.moves if is_move else self.queries)[command.intent](turn, command)
        except Refusal:
            return None
        return turn


def plain_text(text: str) -> str:
    return " ".join(tidy(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)).split())


def name_in(text: str) -> str:
    """As it is kept: with no article, and none of a transcript's punctuation."""
    name = re.sub(r"(?i)^the ", "", plain_text(text).strip(' .,;:!?"“”'))
    if not any(letter.isalnum() for letter in name):
        raise Refusal("tool.needs_name")
    if len(name) > LONGEST_NAME:
        raise Refusal("tool.long_name", count=LONGEST_NAME)
    return name


def capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def folded(name: str) -> str:
    """The same for two spellings of one name."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?i)^\s*the ", "", name).casefold()))


def find_player(tabletop: Tabletop, name_or_id: str) -> Player | None:
    by_id = (each for each in tabletop.order if each.id == name_or_id)
    by_name = (each for each in tabletop.order if folded(each.name) == folded(name_or_id))
    return next(by_id, None) or next(by_name, None)


def whole_number(written: str) -> int:
    written = written.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?(\d{1,30}|\d{1,3}(,\d{3}){1,9})", written):
        raise Refusal("tool.needs_number")
    return within_limit(int(written.replace(",", "")))


def within_limit(number: int) -> int:
    if abs(number) > LARGEST_NUMBER:
        raise Refusal("tool.large_number")
    return number


def is_set(command: Command, slot: str) -> bool:
    return command.text(slot) not in ("", "0")
