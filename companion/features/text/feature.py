"""The one place where words become a command, whether they were typed, addressed or given as an answer."""

import re

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.files.text import tidy
from companion.packs.pack import common_phrases
from companion.packs.phrases import Match
from companion.session.context import Context
from companion.session.feature import Feature
from companion.session.inputs import Request, Typed

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _plain(text: str) -> str:
    return " ".join(tidy(_CONTROLS.sub(" ", text)).split())


def holds_safety_phrase(text: str) -> bool:
    """Only after a colon, as in "remember: ...", can the safety phrase be mere text."""
    return common_phrases().match_anywhere(_plain(text.partition(":")[0])) is not None


class TextFeature(Feature):
    takes = (Typed,)

    def __init__(self, context: Context) -> None:
        self._context = context

    def is_stop(self, request: Request) -> bool:
        return isinstance(request, Typed) and holds_safety_phrase(request.text)

    async def take(self, request: Typed) -> Command:
        return await self.command_for(request.text)

    async def command_for(self, text: str) -> Command:
        """The words count as addressed, with the wake word or without. Raises Refusal or Asking."""
        context = self._context
        wake_word = re.escape(context.settings.listening.wake_word)
        words = re.sub(rf"(?i)^\s*{wake_word}\b[\s,.:!]*", "", _plain(text)).strip()
        phrases, plainer = context.phrases, re.sub(r"(?i)^please\W+|(?<!\W)\W+please\W*$", "", words)
        matches = (
            phrases.match(words) or phrases.match(plainer) or [*filter(None, [phrases.match_anywhere(words)])]
        )
        if not matches:
            raise Refusal("not_understood")
        fitting = self._fitting(matches)
        if len(fitting) > 1 and len({command.intent for command in fitting}) == 1:
            choices = context.game.phrases_for(fitting)
            raise Refusal("ambiguous" if choices.choices else "not_understood", phrases=choices)
        return (fitting or [matches[0].command])[0]

    def _fitting(self, matches: list[Match]) -> list[Command]:
        """Of the commands that the words could be, those that make sense now. Free text comes last."""
        fits, question = self._context.fits, self._context.voice.question
        commands = [match.command for match in matches]
        if question and (answers := list(filter(question.answer_to, commands))):
            return answers[:1]
        exact = [match.command for match in matches if "typed" not in match.flags and fits(match.command)]
        if exact:
            return [command for place, command in enumerate(exact) if command not in exact[:place]]
        return sorted(filter(fits, commands), key=lambda command: -len(command.slots))[:1]
