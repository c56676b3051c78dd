"""Words that are no exact phrase: has them interpreted, then acts, asks, or says what is nearest."""

import re
from dataclasses import dataclass
from typing import ClassVar

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import NO, YES, Answer, Asking, Refusal
from companion.errors import CompanionError
from companion.packs.pack import Pack
from companion.packs.phrases import Phrasebook
from companion.session.context import Context
from companion.session.feature import Ignored
from companion.session.jobs import Job
from companion.session.voice import Guess
from companion.understanding.candidates import Interpretation
from companion.understanding.decision import Act, AskForValue, Confirm, Decline, Situation, decide
from companion.understanding.filling import Filling


@dataclass(frozen=True, eq=False)
class Interpret(Job[Interpretation]):
    lane: ClassVar[str] = "understanding"
    # Requests wait behind it, and a new pack's examples may take a small board a minute.
    patience: ClassVar[float] = 4
    pack: Pack
    phrases: Phrasebook
    text: str


@dataclass(frozen=True, eq=False)
class PrepareToInterpret(Job[None]):
    lane: ClassVar[str] = Interpret.lane
    pack: Pack


class LooseWords:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asked_for: tuple[Guess, Filling] | None = None

    @property
    def awaited(self) -> Filling | None:
        """The command whose missing value the open question asks for."""
        question, filling = self._asked_for or (None, None)
        return filling if question is self._context.voice.question else None

    async def command_for(self, text: str, *, addressed: bool) -> Command:
        """Raises Refusal or Asking; or Ignored, if the words were not addressed and are no sure answer."""
        context = self._context
        try:
            heard = await Interpret(context.game.pack, context.phrases, text) if text else Interpretation()
        except (CompanionError, TimeoutError) as error:
            if not addressed:
                raise Ignored from None
            if isinstance(error, CompanionError):
                context.notice(str(error))
            why = "no_sentence_model" if isinstance(error, CompanionError) else "still_learning"
            raise Refusal(why, hint=self._hint()) from None
        match decide(heard, self._situation(addressed)):
            case Act(command):
                if command not in (YES, NO):
                    context.voice.name_in_reply(command, self._naming(command))
                return command
            case Confirm(command):
                answers = (Answer(YES, command), Answer(NO, None))
                raise Asking(Guess(line("did_you_mean", phrase=self._phrase(command)), answers, lapses=True))
            case AskForValue(filling):
                question = Guess(self._asking_for(filling), (Answer(NO, None),), lapses=True)
                self._asked_for = question, filling
                raise Asking(question)
            case Decline(nearest, held_back):
                if not addressed:
                    raise Ignored
                if nearest is None:
                    raise Refusal("not_understood", hint=self._hint())
                raise Refusal("not_asked_for" if held_back else "nearest", phrase=self._phrase(nearest))

    def _situation(self, addressed: bool) -> Situation:
        context, question = self._context, self._context.voice.question
        return Situation(
            self._possible,
            context.game.is_secret,
            offered=context.legal() if context.stopped else context.game.legal(),
            answers=[answer.said for answer in question.answers] if question else (),
            awaited=self.awaited,
            addressed=addressed,
            stopped=context.stopped,
        )

    def _possible(self, command: Command) -> bool:
        context, handler = self._context, self._context.handler(command)
        if handler is None or (context.stopped and not handler.while_stopped):
            return False
        return handler.fits(command) and all(feature.could(command) for feature in context.features)

    def _phrase(self, command: Command) -> str:
        plain = " ".join([command.intent.replace("_", " "), *map(str, command.slots.values())])
        return re.sub(
            r"\b(1 (?:hour|minute|second))s", r"\1", self._context.phrases.phrase_for(command) or plain
        )

    def _naming(self, command: Command) -> Line:
        phrase = self._phrase(command)
        return line("taken_as", phrase=phrase[:1].upper() + phrase[1:])

    def _asking_for(self, filling: Filling) -> Line:
        slot = filling.missing[0]
        key = f"ask_for.{slot.kind}"
        return line(key if key in self._context.game.pack.replies else "ask_for", kind=slot.kind)

    def _hint(self) -> Line:
        if isinstance(question := self._context.voice.question, Guess):
            return question.line
        legal = self._context.game.phrases_for(self._context.legal())
        return line("you_can_say", phrases=legal) if legal.choices else line("help_idle")
