"""Words that are no plain phrase: has them read, then does all that was said, asks, or declines."""

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import NO, YES, Answer, Asking, Refusal
from companion.errors import CompanionError
from companion.features.text.choosing import Choice
from companion.features.text.discretion import discreetly
from companion.features.text.jobs import Tag
from companion.features.text.wildcards import DICTATED, NOTE, new_words
from companion.packs.pack import ANY_GAME
from companion.session.context import Context
from companion.session.feature import Ignored
from companion.session.inputs import Origin
from companion.session.voice import Guess
from companion.session.wording import as_said
from companion.tools import creatures
from companion.tools.conditions.state import CONDITIONS
from companion.tools.counters.state import COUNTERS
from companion.understanding.changes import Plan
from companion.understanding.decision import Act, AskForValue, Confirm, Decline, Situation
from companion.understanding.filling import Filling
from companion.understanding.sentence import Known, Sentence
from companion.understanding.tuning import TUNING
from companion.understanding.values import with_lost_subject

LONGEST_SENTENCE = 2500  # a note, and the words round it
# The names of these moves leave out their words, which may be hidden later. A question needs them.
_UNLABELLED = ("add_condition", "remove_condition")


class LooseWords:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asked_for: tuple[Guess, Filling | Plan] | None = None

    @property
    def awaited(self) -> Filling | Plan | None:
        """What the open question asks a missing value for."""
        question, unfinished = self._asked_for or (None, None)
        return unfinished if question is self._context.voice.question else None

    @property
    def known(self) -> Known:
        tabletop = self._context.game.play.tabletop
        things = (each.name for kind in (COUNTERS, CONDITIONS) for each in kind.on(tabletop).values())
        return Known(tuple(creatures.everyone(tabletop)), tuple(dict.fromkeys(things)))

    async def command_for(self, text: str, origin: Origin, literally: Command | None = None) -> Command:
        """Raises Refusal or Asking; or Ignored, if the words were not addressed and are no sure answer.

        `literally` is a phrase with a wildcard that they match.
        """
        addressed = origin is not Origin.BARE
        context, known, awaited = self._context, self.known, self.awaited
        try:
            sentence = await Tag(text, known) if 0 < len(text) <= LONGEST_SENTENCE else Sentence(text)
            if origin is Origin.ADDRESSED and (mended := with_lost_subject(sentence, known.people)):
                again = await Tag(mended, known)
                if again.opens_with_a_value and again.clauses[0].confidence >= TUNING.sure_tool:
                    sentence, literally = again, None
            plan = awaited if isinstance(awaited, Plan) else None
            decision = await Choice(
                context,
                self._situation(addressed),
                known,
                sentence,
                literally,
                plan,
                origin is not Origin.TYPED,
            ).made()
        except (CompanionError, TimeoutError) as error:
            if isinstance(error, CompanionError) and addressed:
                context.notice(str(error))
            # Nothing has read it for a wish for secrecy, which any words that are not known could be.
            if literally and literally.intent == NOTE:
                return literally.with_slots(secret=1)
            if literally and literally.intent not in DICTATED and not any(new_words(literally, known, text)):
                return literally
            if not addressed:
                raise Ignored from None
            why = "no_sentence_model" if isinstance(error, CompanionError) else "still_learning"
            raise Refusal(why, hint=self._hint()) from None
        match discreetly(decision, sentence, context, self.possible):
            case Act(command):
                if not (
                    command in (YES, NO, literally)
                    or command.intent in DICTATED
                    or context.is_secret(command)
                ):
                    context.voice.name_in_reply(command, self._naming(command))
                return command
            case _ if not addressed:
                raise Ignored
            case Confirm(command):
                answers = (Answer(YES, command), Answer(NO, None))
                raise Asking(Guess(line("did_you_mean", phrase=self._phrase(command)), answers, lapses=True))
            case AskForValue(unfinished):
                question = Guess(self._asking_for(unfinished), (Answer(NO, None),), lapses=True)
                self._asked_for = question, unfinished
                raise Asking(question)
            case Decline(Command() as held_back):
                raise Refusal("not_asked_for", phrase=self._phrase(held_back))
            case Decline(unclear=part) if part:
                raise Refusal("part_unclear", part=part)
        if sentence.secrecy > TUNING.secret_game:
            raise Refusal("not_done")
        raise Refusal("not_understood", hint=self._hint())

    def _situation(self, addressed: bool) -> Situation:
        context, question = self._context, self._context.voice.question
        return Situation(
            self.possible,
            context.game.is_secret,
            offered=context.legal() if context.stopped else context.game.legal(),
            answers=[answer.said for answer in question.answers] if question else (),
            awaited=awaited if isinstance(awaited := self.awaited, Filling) else None,
            addressed=addressed,
            stopped=context.stopped,
        )

    def possible(self, command: Command) -> bool:
        context, handler = self._context, self._context.handler(command)
        if handler is None or (context.stopped and not handler.while_stopped):
            return False
        return handler.fits(command) and all(feature.could(command) for feature in context.features)

    def _phrase(self, command: Command) -> str:
        context = self._context
        if command.parts:
            return ", and ".join(map(self._phrase, command.parts))
        phrase = as_said(command, context.phrases) if command.intent in _UNLABELLED else ""
        return context.game.with_capitals(phrase or context.phrase_for(command))

    def _naming(self, command: Command) -> Line:
        phrase = self._phrase(command)
        return line("taken_as", phrase=phrase[:1].upper() + phrase[1:])

    def _asking_for(self, unfinished: Filling | Plan) -> Line:
        kind = unfinished.missing if isinstance(unfinished, Plan) else unfinished.missing[0].kind
        keys = (f"ask_for.{unfinished.command.intent}.{kind}", f"ask_for.{kind}", "ask_for")
        return line(next(key for key in keys if key in self._context.game.pack.replies), kind=kind)

    def _hint(self) -> Line | str:
        if isinstance(question := self._context.voice.question, Guess):
            return question.line
        legal = self._context.game.phrases_for(self._context.legal())
        if legal.choices:
            return line("you_can_say", phrases=legal)
        return "" if self._context.game.pack.id == ANY_GAME else line("help_idle")
