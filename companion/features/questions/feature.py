"""Asking the companion where things stand, what can be said and what a rule is; and how fully it replies."""

from collections.abc import Iterator

from companion.engine.command import Command
from companion.engine.lines import Either, Line, line
from companion.engine.questions import Question, Refusal
from companion.engine.response import Pause, Read, Say
from companion.session.context import Context
from companion.session.feature import Feature, handles
from companion.session.panels import Panel, SettingChoice
from companion.session.voice import Excerpt, Told

_MANNERS = {"brief": "Brief", "normal": "Full", "teaching": "Teaching"}
_COMMON_TOPICS = ("explain.safety", "explain.timers", "explain.undo")


class QuestionsFeature(Feature):
    def __init__(self, context: Context) -> None:
        self._context, self._voice = context, context.voice

    def panels(self) -> Iterator[Panel]:
        yield Panel("setup", "Sound", [SettingChoice("Replies", list(_MANNERS.items()), ["replies"])])

    @handles("status", while_stopped=True)
    def status(self, command: Command) -> None:
        self._voice.tell(self._context.whereabouts())

    @handles("repeat", while_stopped=True, keeps_question=True)
    def repeat(self, command: Command) -> None:
        """During a reading, its sentence; else the last reply, or the last reading if that came alone."""
        voice, stopped = self._voice, self._context.stopped
        if voice.playback.reading_aloud and not stopped:
            voice.steer("hold")
            voice.steer("go_on")
            return
        told = voice.last_told
        again: list[Told] = [each for each in told if isinstance(each, Say | Pause)]
        if not again and not stopped:
            again = [each for each in told if isinstance(each, Read | Excerpt)]
        if voice.question and Say(voice.question.line) not in again:
            asked_with_it = any(isinstance(each, Question) for each in told)
            again = [*(again if asked_with_it else ()), Say(voice.question.line)]
        if not again:
            raise Refusal("nothing_to_repeat")
        voice.tell(again, remember=False)

    @handles("help", while_stopped=True, keeps_question=True)
    def help(self, command: Command) -> None:
        context = self._context
        brief = (
            context.stopped
            or context.meditating
            or self._voice.question
            or self._voice.playback.reading_aloud
        )
        self._voice.tell([Say(each) for each in (*self._help(), *(() if brief else [line("just_ask")]))])

    def _help(self) -> Iterator[Line]:
        context, game, playback = self._context, self._context.game, self._voice.playback
        legal = game.phrases_for(context.legal())
        if context.stopped:
            yield line("ways_out", wake_word=context.settings.listening.wake_word)
        elif self._voice.question:
            yield line("you_can_say", phrases=legal)
        elif context.meditating:
            yield line("help_meditating")
        elif playback.reading_aloud:
            yield line("help_reading")
        elif not game.is_game or game.ended:
            yield line("help_idle")
        elif game.is_session:
            yield line("help_session")
        else:
            yield line("you_can_say", phrases=legal) if legal.choices else self._help_at_the_end()
            if legal.choices and "help" in game.pack.replies:
                yield line("help")
            if playback.paused:
                yield line("reading_is_paused")

    def _help_at_the_end(self) -> Line:
        game = self._context.game
        still_open = game.phrases_for(game.play.offers()).choices
        return line("help_over", phrases=Either([*still_open, line("start_a_new_game"), line("undo_it")]))

    @handles("explain", while_stopped=True)
    def explain(self, command: Command) -> None:
        """A game may keep a topic back until its time has come."""
        game, key = self._context.game, f"explain.{command.text('topic')}"
        if command.intent in game.pack.game.queries and key not in _COMMON_TOPICS:
            self._voice.tell(game.play.answer(command))
        elif key in game.pack.replies:
            self._voice.say(key)
        else:
            raise Refusal("nothing_to_explain")

    @handles("set_manner")
    def set_manner(self, command: Command) -> None:
        manner = command.text("manner")
        if manner not in _MANNERS:
            raise Refusal("not_now")
        self._context.remember("teaching_offered", True)
        self._context.adjust("replies", manner)
        self._voice.say(f"manner_{manner}")

    @handles("decline_teaching")
    def decline_teaching(self, command: Command) -> None:
        self._context.remember("teaching_offered", True)
        self._voice.cue("tick")
