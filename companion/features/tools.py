"""Carries out the commands of every tool: alone or together, aloud or in secret."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from companion.engine.command import TOGETHER, Command
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Effect, Say, Turn
from companion.engine.tabletop import Roll, Tabletop
from companion.session.context import Context
from companion.session.feature import Feature, Handler
from companion.session.panels import Listed, Listing, Panel
from companion.session.voice import Told
from companion.session.wording import in_any_words
from companion.tools.tool import Rule, all_tools, is_secret, parts_of, uses

MOST_PARTS = 40


class ToolsFeature(Feature):
    """One rule serves the move, its name, and the question whether it could be made."""

    def __init__(self, context: Context, completed: Callable[[Command], Awaitable[Command]]) -> None:
        """`completed` adds to a command what the rulebooks know."""
        self._context, self._completed = context, completed
        self._asides: Sequence[Line] = ()  # what the game master alone was last told

    @property
    def _tabletop(self) -> Tabletop:
        return self._context.game.play.tabletop

    def handler(self, command: Command) -> Handler | None:
        """A roll from a phone can come at any moment, so none of them closes the game's question."""
        return Handler(self._carry_out, keeps_question=True, fits=self.could) if _is_ours(command) else None

    def could(self, command: Command) -> bool:
        if not _is_ours(command):
            return True
        return self._rehearsed(command) is not None and not (
            self._context.game.pack.game.moves
            and any(uses()[each.intent].tool.gives_way(self._tabletop, each) for each in command.each)
        )

    def wording(self, command: Command) -> str:
        turn = self._rehearsed(command) if _is_ours(command) else None
        return self._context.game.pack.replies.fill(turn.label) if turn and turn.label else ""

    def is_secret(self, command: Command) -> bool:
        return _is_ours(command) and is_secret(self._tabletop, command)

    async def _carry_out(self, command: Command) -> None:
        command = await self._completed(command)
        secret, effects = self.is_secret(command), list[Effect]()

        def make(turn: Turn) -> None:
            self._make(turn, command)
            effects.extend(turn.effects)
            turn.effects = [each for each in turn.effects if not (isinstance(each, Say) and each.aside)]

        if all(map(_is_query, command.each)):
            make(asking := Turn(0, tabletop=self._tabletop, secret=secret))
            self._context.voice.tell([] if secret else asking.effects)
        else:
            await self._context.use_tool(command, make)
        # An aside outlasts a player's roll and a silent tap.
        if secret or (effects and not isinstance(effects[0], Roll)):
            self._asides = [each.line for each in effects if isinstance(each, Say) and (secret or each.aside)]

    def _make(self, turn: Turn, command: Command) -> None:
        """The moves in order, and then the queries."""
        parts = parts_of(turn.tabletop, command)
        if len(parts) > MOST_PARTS:
            raise Refusal("tool.too_many_parts", count=MOST_PARTS)
        labels: list[Line] = []
        for part in sorted(parts, key=_is_query):
            turn.label = None
            try:
                _apply(turn, part)
            except Refusal as refusal:
                if len(parts) == 1:
                    raise
                words = in_any_words(part, self._context.game.phrases)
                raise Refusal("tool.part_refused", part=words, reason=refusal.line) from None
            labels += [turn.label] if turn.label else []
        turn.label = line("as_written", text=labels) if labels else None

    def _rehearsed(self, command: Command) -> Turn | None:
        turn = Turn(0, tabletop=self._tabletop, secret=self.is_secret(command))
        try:
            self._make(turn, command)
        except Refusal:
            return None
        return turn

    def accepted(self, command: Command) -> None:
        if not _is_ours(command):
            self._asides = ()

    def whereabouts(self) -> Iterator[Told]:
        return (Say(each) for tool in all_tools() for each in tool.whereabouts(self._tabletop.public()))

    def panels(self) -> Iterator[Panel]:
        if self._asides and not self._context.stopped:
            words = self._context.game.words
            told = Listed(" ".join(map(words, self._asides)), words(line("view.for_you")), ())
            yield Panel("dock", "Aside", [Listing([told])])


def _is_ours(command: Command) -> bool:
    return command.intent == TOGETHER or command.intent in uses()


def _is_query(command: Command) -> bool:
    return command.intent in uses() and not uses()[command.intent].is_move


def _apply(turn: Turn, command: Command) -> None:
    """A query that is answered aloud is not even shown what is hidden. Its whole answer is an aside."""
    use = uses().get(command.intent)
    if use is None:
        raise Refusal("not_now")
    if use.is_move:
        use.rule(turn, command)
        return
    answer = _answer(use.rule, turn.tabletop if turn.secret else turn.tabletop.public(), command)
    turn.effects += answer
    with suppress(Refusal):
        if (whole := _answer(use.rule, turn.tabletop, command)) != answer:
            turn.effects += [replace(each, aside=True) for each in whole if isinstance(each, Say)]


def _answer(query: Rule, tabletop: Tabletop, command: Command) -> list[Effect]:
    query(asking := Turn(0, tabletop=tabletop), command)
    return asking.effects
