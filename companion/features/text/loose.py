"""Words that are no exact phrase: has them interpreted, then acts, asks, or says what is nearest."""

import re
from dataclasses import dataclass
from typing import ClassVar

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import NO, YES, Answer, Asking, Refusal
from companion.errors import CompanionError
from companion.features.text.wildcards import (
    DICTATED,
    LOOK_UP,
    NOTE,
    continued,
    cut_short,
    with_monster_marked,
)
from companion.packs.pack import ANY_GAME, Pack
from companion.packs.phrases import Phrasebook
from companion.session.context import Context
from companion.session.feature import Ignored
from companion.session.jobs import Job
from companion.session.voice import Guess
from companion.understanding.candidates import Interpretation
from companion.understanding.decision import Act, AskForValue, Confirm, Decline, Situation, decide
from companion.understanding.filling import Filling
from companion.understanding.moods import Mood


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

    async def command_for(self, text: str, *, addressed: bool, literally: Command | None = None) -> Command:
        """Raises Refusal or Asking; or Ignored, if the words were not addressed and are no sure answer.

        `literally` is a phrase with a wildcard that they match. It stands unless they surely mean another.
        """
        context, (text, rest) = self._context, cut_short(text)
        try:
            heard = await Interpret(context.game.pack, context.phrases, text) if text else Interpretation()
        except (CompanionError, TimeoutError) as error:
            if literally:
                return literally
            if not addressed:
                raise Ignored from None
            if isinstance(error, CompanionError):
                context.notice(str(error))
            why = "no_sentence_model" if isinstance(error, CompanionError) else "still_learning"
            raise Refusal(why, hint=self._hint()) from None
        decision = decide(heard, self._situation(addressed))
        if rest:
            is_note = isinstance(decision, Act) and decision.command.intent == NOTE
            decision = (
                Act(continued(decision.command, rest)) if isinstance(decision, Act) and is_note else Decline()
            )
        if literally and not (
            isinstance(decision, Act | Confirm) and self._replaces(decision.command, literally)
        ):
            return literally
        match decision:
            case Act(command):
                command = with_monster_marked(command, text)
                if not (command in (YES, NO) or command.intent in DICTATED or context.is_secret(command)):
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
                asked = Command(LOOK_UP, {DICTATED[LOOK_UP]: text})
                if heard.mood is Mood.QUESTION and not rest and self.possible(asked):
                    return asked
                if nearest is None:
                    raise Refusal("not_understood", hint=self._hint())
                raise Refusal("not_asked_for" if held_back else "nearest", phrase=self._phrase(nearest))

    def _replaces(self, meant: Command, literally: Command) -> bool:
        """For example, "Look up the weapon" with no book may get the game's own rule, but never the move."""
        if literally.intent in DICTATED:
            return meant.intent == "explain"
        return meant.intent != literally.intent and self.possible(meant)

    def _situation(self, addressed: bool) -> Situation:
        context, question = self._context, self._context.voice.question
        return Situation(
            self.possible,
            context.game.is_secret,
            context.is_secret,
            offered=context.legal() if context.stopped else context.game.legal(),
            answers=[answer.said for answer in question.answers] if question else (),
            awaited=self.awaited,
            addressed=addressed,
            stopped=context.stopped,
        )

    def possible(self, command: Command) -> bool:
        context, handler = self._context, self._context.handler(command)
        if handler is None or (context.stopped and not handler.while_stopped):
            return False
        return handler.fits(command) and all(feature.could(command) for feature in context.features)

    def _phrase(self, command: Command) -> str:
        return re.sub(r"\b(1 (?:hour|minute|second))s", r"\1", self._context.phrase_for(command))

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
        if legal.choices:
            return line("you_can_say", phrases=legal)
        return line("hint_session" if self._context.game.pack.id == ANY_GAME else "help_idle")
