"""Sends a command to what carries it out: the open question, or a feature."""

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.session.context import Context
from companion.session.inputs import Origin

_ANSWERS = frozenset({"yes", "no", "confirm", "choose", "begin"})


async def dispatch(context: Context, command: Command, origin: Origin) -> None:
    """Raises Refusal or Asking. A refusal leaves the open question open."""
    question, handler = context.voice.question, context.handler(command)
    if context.stopped and origin is Origin.BARE:
        raise Refusal("only_addressed")
    answer = question.answer_to(command) if question else None
    if answer is None and handler is None and command.intent in _ANSWERS:
        if question is None:
            raise Refusal("no_question")
        raise Refusal("not_an_answer", answers=context.game.phrases_for(context.legal()))
    asks_only = origin is Origin.CLOCK and command.intent in context.game.pack.game.queries
    if answer is None and handler and (handler.keeps_question or asks_only):
        await _carry_out(context, command)
        return
    with context.voice.closing_question(answered=answer is not None):
        if meant := answer.then if answer else command:
            await _carry_out(context, meant)


async def _carry_out(context: Context, command: Command) -> None:
    handler = context.handler(command)
    if context.stopped and not (handler and handler.while_stopped):
        raise Refusal("game_is_stopped")
    if handler is None:
        raise Refusal("not_now")
    if waiting := handler.run(command):
        await waiting
