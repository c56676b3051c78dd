"""Between the listener and the table: what to listen for now, and what to make of what was heard."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from companion.engine.command import Command
from companion.engine.lines import Either, line
from companion.engine.questions import Answer, Asking, Question, yes_or_no
from companion.engine.tabletop import Tabletop
from companion.features.text.feature import TextFeature, holds_safety_phrase
from companion.packs.phrases import Phrasebook
from companion.session.context import Context
from companion.session.effects import Expected
from companion.session.feature import Feature, Ignored, Mode
from companion.session.game import STOP
from companion.session.inputs import Heard, Marked, Origin, Report, Request, TalkButton
from companion.session.voice import WhichOne
from companion.session.wording import in_any_words
from companion.tools.conditions.state import CONDITIONS
from companion.tools.tool import names_on

DIALOGUE_SECONDS = 10
TWICE_SECONDS = 3
_WORDS_OF_PLAY = ("initiative", "hit points", "tick")  # rare in everyday speech, and so misheard as names are
_AFTER_TALK_BUTTON = 4  # the listener decides a moment after the button is let go


class HearingFeature(Feature):
    takes = (Heard,)

    def __init__(self, context: Context, text: TextFeature) -> None:
        self._context, self._text = context, text
        self._spoke_at = self._talk_until = -math.inf
        self._in_hand: Command | None = None
        self._last_move: tuple[Command, float] | None = None
        self._seen: tuple[int, Question | None] = (context.serial, None)
        self._serial = self._commands_from = 0
        self._basis: object = None
        self._expected: Expected | None = None

    # What to listen for

    def receive(self, report: Report | Marked) -> None:
        if isinstance(report, TalkButton):
            self._talk_until = math.inf if report.held else self._context.now + _AFTER_TALK_BUTTON

    def settle(self) -> None:
        context, playback = self._context, self._context.voice.playback
        if playback.speaking or context.meditating:
            self._spoke_at = context.now
        if not context.equipment.listener:
            return
        self._count_changes()
        dialogue = context.now - self._spoke_at < DIALOGUE_SECONDS
        basis = (context.game, context.mode, context.settings, self._serial, playback, dialogue)
        if basis != self._basis:
            self._basis, before = basis, self._expected
            awaited = frozenset(intent for each in context.features for intent in each.awaited(dialogue))
            self._expected = self._expect(awaited, dialogue)
            if self._expected != before:
                context.do(self._expected)

    def _expect(self, awaited: frozenset[str], dialogue: bool) -> Expected:
        """Commands that are not legal now are listened for too, so that none is mistaken for one that is."""
        context, listening, question = (
            self._context,
            self._context.settings.listening,
            self._context.voice.question,
        )
        phrases = _spoken(context.phrases)
        intents = frozenset(phrases.intents.intents)
        resting = bool(context.mode & (Mode.STOPPED | Mode.ASLEEP))
        return Expected(
            phrases=phrases,
            bare=frozenset() if resting or listening.mode != "open" else intents - set(listening.never_bare),
            addressed=intents,
            answers=awaited | {answer.said.intent for answer in (question.answers if question else ())},
            dialogue=dialogue,
            dictating=context.game.status.dictating and not resting,
            question_open=question is not None and not resting,
            serial=self._serial,
            names=names_to_favour(context.game.play.tabletop),
        )

    def _count_changes(self) -> None:
        context, (serial, question) = self._context, self._seen
        if context.serial != serial or context.voice.question is not question:
            self._seen = context.serial, context.voice.question
            self._serial += 1
            if context.serial != serial:
                self._commands_from = self._serial

    # What was heard

    def is_stop(self, request: Request) -> bool:
        assert isinstance(request, Heard)
        if request.command:
            return request.command.intent == STOP.intent
        addressed = request.origin is not Origin.BARE
        return self._text.asks_to_stop(request.text) if addressed else holds_safety_phrase(request.text)

    async def take(self, heard: Heard) -> Command:
        context = self._context
        unbidden = context.settings.listening.mode == "button" and context.now > self._talk_until
        if Mode.MUTED in context.mode or unbidden or (heard.command is None and Mode.ASLEEP in context.mode):
            raise Ignored
        command = heard.command or await self._text.command_for(heard.text, heard.origin)
        if why := self._reason_to_ignore(command, heard):
            raise Ignored(why, command)
        likely = [each for each in (command, *heard.rivals) if context.fits(each)]
        if likely and likely != [command] and (heard.origin is Origin.ADDRESSED or command in likely):
            raise Asking(self._which_of(likely))
        self._in_hand = command
        return command

    def accepted(self, command: Command) -> None:
        self._basis = None  # it may have changed what a feature awaits
        if command is self._in_hand:
            is_move = command.intent in self._context.game.pack.game.moves
            self._last_move = (command, self._context.now) if is_move else None

    def _answers(self, command: Command) -> bool:
        question = self._context.voice.question
        return question is not None and question.answer_to(command) is not None

    def _reason_to_ignore(self, command: Command, heard: Heard) -> str:
        context, answering = self._context, self._answers(command)
        self._count_changes()
        if heard.serial is not None and heard.serial < (self._serial if answering else self._commands_from):
            return "too_late"
        if Mode.ASLEEP in context.mode and command.intent != "wake":
            return "asleep"
        if self._last_move and heard.origin is Origin.BARE:
            last, at = self._last_move
            if last == command and context.now - at < TWICE_SECONDS:
                return "said_twice"
        return ""

    def _which_of(self, commands: Sequence[Command]) -> Question:
        """Ask rather than guess. The answer is a name, "the first", or the command said again."""
        game = self._context.game
        phrases = [game.with_capitals(in_any_words(each, game.phrases)) for each in commands]
        if len(commands) == 1:
            return yes_or_no(line("did_you_say", phrase=phrases[0]), commands[0])
        answers = tuple(Answer(Command("choose", {"choice": n}), each) for n, each in enumerate(commands, 1))
        names = _differences(phrases)
        if len({each.intent for each in commands}) == 1 and all(names):
            options = {name: number for number, name in enumerate(names, 1)}
            return WhichOne(line("which_one", options=Either(names)), answers, lapses=True, options=options)
        return Question(line("which_command", options=Either(phrases)), answers, lapses=True)


def names_to_favour(tabletop: Tabletop) -> tuple[str, ...]:
    """None that is hidden, or a slip of hearing could have it spoken."""
    conditions = (each.name for each in CONDITIONS.on(tabletop.public()).values())
    names = [*chain(*names_on(tabletop).values(), conditions)]
    return tuple(dict.fromkeys([*_WORDS_OF_PLAY * bool(names), *names]))


@lru_cache(4)
def _spoken(phrases: Phrasebook) -> Phrasebook:
    return phrases.without("typed")


def _differences(phrases: Sequence[str]) -> list[str]:
    """Each phrase without the words that all of them start or end with."""
    words = [phrase.split() for phrase in phrases]
    for end in (0, -1):
        while all(words) and len({each[end] for each in words}) == 1:
            for each in words:
                del each[end]
    return [" ".join(each).title() if len(each) == 1 else " ".join(each) for each in words]
