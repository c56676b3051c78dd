"""Turns what the engine tells into speech, in the right order, and keeps the question that is open."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from companion.engine import response
from companion.engine.command import Command
from companion.engine.lines import Line, Value, line
from companion.engine.questions import Answer, Question
from companion.engine.response import Background, Cue, Name, Pause, Read, Say
from companion.engine.tabletop import Roll
from companion.readings.marks import Sound
from companion.readings.reading import Reading
from companion.session import titles
from companion.session.captions import Captions
from companion.session.effects import Action, KeepSilent, Mark, Notice, PlayCue, Recite, Speak, Steer
from companion.session.game import OpenGame
from companion.session.inputs import Playback, Played, Rang, Said
from companion.session.tasks import Tasks
from companion.settings import Settings

QUESTION_SECONDS = 15
BEGIN = Command("begin")


@dataclass(frozen=True)
class Excerpt:
    """A text, whole or in part. If it is told, the companion reads it, whoever usually does."""

    reading: Reading
    passages: range | None = None
    warned: bool = False


@dataclass(frozen=True)
class WhichOne(Question):
    """As "Tom or Rupert?". While it is open, each option is a phrase for `choose`."""

    options: Mapping[str, int] = field(default_factory=dict)


class Guess(Question):
    """As "Did you mean: draw?". It lies over the open question, which a wrong guess must not cost."""


Told = response.Effect | Excerpt
_Step = Say | Pause | Cue | Background | Excerpt


class Voice:
    def __init__(
        self,
        tasks: Tasks,
        game: Callable[[], OpenGame],
        settings: Callable[[], Settings],
        meditating: Callable[[], bool],
        speech_takes_time: bool,
    ) -> None:
        self._speech_takes_time = speech_takes_time
        self._tasks, self._game, self._settings, self._meditating = tasks, game, settings, meditating
        self.playback = Playback()  # as last reported, and as the effects since then must have left it
        self.captions = Captions()
        self.question: Question | None = None
        self.handed_over: tuple[Excerpt, ...] = ()  # the texts last given to the players to read
        self.last_told: Sequence[Told] = ()
        self._asked_for: set[str] = set()  # the readings requested since the last move
        self._after_begin: Sequence[Told] = ()
        self.after_players: Sequence[Told] = ()  # waits until the players have read what they were handed
        self._named: set[str] = set()  # the readings whose titles have just been told
        self._next_questions: deque[Question] = deque()
        self._asked_at = 0.0
        self._asked_over_reading = False
        self._taught: set[str] = set()
        self._to_name: tuple[Command, Line] | None = None
        self._understood: Line | None = None

    # Speaking

    def say(self, key: str, /, **values: Value) -> None:
        self.tell([Say(Line(key, values))])

    def acknowledge(self, key: str, /, **values: Value) -> None:
        """Words, unless a scene or a meditation should not be broken into."""
        if (self._game().status.hushed and not self._understood) or self._meditating():
            self.cue("tick")
        else:
            self.say(key, **values)

    def cue(self, name: str, *, at: float | None = None, gently: bool = False, sound: bool = True) -> None:
        self._tasks.emit("cue", at=at, name=name)
        if sound:
            self._tasks.do(PlayCue(name, gently or self._meditating()))

    def mark(self, token: object) -> None:
        """The features will receive Marked(token) once all that is queued now has been spoken."""
        self._tasks.do(Mark(token))

    def tell(self, told: Sequence[Told], *, remember: bool = True) -> None:
        """Speak, read and cue in order; then put the first question."""
        if any(isinstance(each, Say | Read | Excerpt | Question) for each in told):
            self._understood = None
        questions = [each for each in told if isinstance(each, Question)]
        for roll in (each for each in told if isinstance(each, Roll)):
            self._show(roll)
        told = [self._naming(each) if isinstance(each, Name) else each for each in told]
        if remember and any(isinstance(each, Say | Read | Excerpt) for each in told):
            self.last_told = told
        elif remember and questions:
            self.last_told = [Say(questions[0].line)]
        steps = self._steps(
            [each for each in told if not isinstance(each, Question | Name | Roll)], questions
        )
        self._next_questions.extendleft(reversed(questions))
        if self._next_questions and (questions or self.question is None):
            self.question, self._asked_at = self._next_questions.popleft(), math.inf
            new_reading = any(isinstance(step, Excerpt) for step in steps)
            self._asked_over_reading = self.playback.reading_aloud and not new_reading
            steps.append(Say(self.question.line, passing=True))
        self._perform(steps, news=remember)

    def _show(self, roll: Roll) -> None:
        more: dict[str, Any] = {"dropped": list(roll.dropped), "by": roll.by, "result": roll.result}
        given = {name: value for name, value in more.items() if value}
        self._tasks.emit("rolled", notation=roll.notation, dice=list(roll.dice), total=roll.total, **given)

    def tell_move(self, told: Sequence[response.Effect], *, moved_on: bool, forward: bool) -> None:
        """Moving on ends a reading. A text that the table has just asked for is not read a second time."""
        repeated = self._asked_for & {each.reading for each in told if isinstance(each, Read)}
        self._asked_for, reading = set(), self.playback.reading
        if (moved_on or forward) and self.playback.speaking:
            self._tasks.do(Steer("drop_passing"))
        if moved_on:
            self.handed_over, self.after_players = (), ()
            if reading and reading.id not in repeated:
                self.steer("clear")
        if self._understood:
            words = self._game().words
            first = next((words(each.line) for each in told if isinstance(each, Say)), "")
            if words(self._understood).lower().rstrip(".") not in first.lower():
                self.tell([Say(self._understood)], remember=False)
        self.tell([each for each in told if not (isinstance(each, Read) and each.reading in repeated)])

    def name_in_reply(self, command: Command, naming: Line) -> None:
        """It was taken from loose words, so the table must hear what was understood."""
        self._to_name = command, naming

    @contextmanager
    def replying_to(self, command: Command) -> Iterator[None]:
        """A move is named before its reply, and any other command if it would get no more than a tick."""
        named, self._understood = self._to_name or (None, None)
        self._understood, self._to_name = self._understood if named is command else None, None
        try:
            yield
        finally:
            self._understood = None

    def read_on(self) -> None:
        """Tell what a text's warning has held back."""
        told, self._after_begin = self._after_begin, ()
        self.tell(told)

    def players_have_read(self) -> None:
        told, self.after_players, self.handed_over = self.after_players, (), ()
        self.tell(told)

    def steer(self, action: Action) -> None:
        self._tasks.do(Steer(action))
        playback = self.playback
        if action in ("halt", "quiet", "clear"):
            self.captions.show_everything()
        match action:
            case "halt" | "quiet":
                self.playback = replace(playback, speaking=False, paused=playback.reading is not None)
            case "clear":
                self.playback = Playback()
            case "hold":
                self.playback = replace(playback, paused=playback.reading is not None)
            case _:
                self.playback = replace(playback, speaking=True, paused=False)

    def set_aside(self) -> None:
        """Drop all speech, and the texts that belonged to where the game stood."""
        self.steer("clear")
        self.handed_over, self.after_players, self._asked_for, self._named = (), (), set(), set()

    def retract(self) -> None:
        """What was last said may have become a secret, so it is not finished, shown or said again."""
        if self.playback.speaking and not self.playback.reading:
            self.steer("clear")
        self.last_told, self.captions.words, self.captions.phrase = (), "", ""

    def start_afresh(self) -> None:
        self.set_aside()
        self.drop_questions()
        self.last_told = ()

    def follow(self, played: Played) -> None:
        self.playback = played.playback
        self.captions.follow(played)
        for news in played.news:
            if isinstance(news, Said):
                self._tasks.emit("said", text=news.text, spoken=news.spoken)
            elif isinstance(news, Rang):
                self._tasks.emit("cue", name="bell")

    def _steps(self, told: Sequence[_Step | Read], questions: list[Question]) -> list[_Step]:
        """Settle who reads each text. A text with a warning holds back all that follows until "begin"."""
        steps: list[_Step] = []
        handed: tuple[Excerpt, ...] = ()
        for place, each in enumerate(told):
            if not isinstance(each, Read | Excerpt):
                if handed and isinstance(each, Say) and each.after_reading:
                    # Nobody knows how long the players will take, so this waits for their word.
                    self.after_players = [steps.pop(), each] if isinstance(steps[-1], Pause) else [each]
                    steps += (
                        [] if "say_when_read" in self._taught else [Say(line("say_when_read"), passing=True)]
                    )
                    self._taught.add("say_when_read")
                elif not (handed and isinstance(each, Pause) and isinstance(steps[-1], Pause)):
                    steps.append(each)
                continue
            excerpt = self._excerpt(each) if isinstance(each, Read) else each
            reading = excerpt.reading
            if reading.missing or (isinstance(each, Read) and self._players_read(reading)):
                self.handed_over = handed = (*handed, excerpt)
                hand_over = Say(self._hand_over(reading), passing=True)
                steps += [] if hand_over in steps else [hand_over]
            elif reading.warning and not excerpt.warned:
                self._after_begin = [replace(excerpt, warned=True), *told[place + 1 :]]
                warning = line("warning_then_begin", warning=reading.warning)
                questions.insert(0, Question(warning, (Answer(BEGIN, Command("read_on")),)))
                break
            else:
                steps.append(excerpt)
                self._asked_for |= {reading.id} if isinstance(each, Excerpt) else set()
        return steps

    def _excerpt(self, read: Read) -> Excerpt:
        reading = self._game().texts.reading(read.reading)
        return Excerpt(reading, reading.section(read.section) if read.section else None)

    def _players_read(self, reading: Reading) -> bool:
        readers = self._settings().readers
        by_kind = {"fact": readers.facts, "poem": readers.poems, "meditation": readers.meditations}
        return by_kind.get(reading.kind) == "players"

    def _naming(self, coming: Name) -> Say:
        self._named = set(coming.readings)
        return Say(
            titles.coming([self._game().texts.reading(each) for each in coming.readings]), passing=True
        )

    def _hand_over(self, reading: Reading) -> Line:
        if reading.how_to_add:
            self._tasks.do(Notice(reading.how_to_add))
        if reading.id in self._named:
            return line("yours_to_read")
        return line("text_missing" if reading.missing else "players_read", name=titles.of([reading]))

    def _perform(self, steps: Sequence[_Step], *, news: bool) -> None:
        """What is said again is no `news`, and hides nothing while it waits."""
        if self.playback.reading and any(isinstance(step, Excerpt) for step in steps):
            self.steer("clear")
        waits = any(isinstance(step, Say) and step.after_reading for step in steps)
        interrupting = self.playback.reading_aloud and not waits
        for step, *more in _in_one_breath(steps if self._speech_takes_time else list(map(_at_once, steps))):
            if isinstance(step, Say):
                if step.shows and news and not interrupting:
                    self.mark(self.captions.keep_back(step.shows))
                says = (each for each in (step, *more) if isinstance(each, Say))
                if reply := " ".join(filter(None, (self._words(each.line) for each in says))):
                    self._queue(Speak(reply, step.private, interrupting, step.passing))
            elif isinstance(step, Background):
                self.mark(Sound(step.sound, lasting=True))
            elif isinstance(step, Cue):
                self.cue(step.name)
            elif isinstance(step, Excerpt):
                self._queue(Recite(step.reading, step.passages))
                self.playback = Playback(True, self.playback.reading or step.reading)
            elif not interrupting:
                self._queue(KeepSilent(step.seconds, step.passing))

    def _queue(self, effect: Speak | Recite | KeepSilent) -> None:
        self._tasks.do(effect)
        self.playback = replace(self.playback, speaking=True)

    def _words(self, said: Line) -> str:
        manner = self._settings().replies
        if manner == "teaching":
            manner = "normal" if said.key in self._taught else manner
            self._taught.add(said.key)
        return self._game().pack.replies.render(said, manner)

    # Questions

    def ask_instead(self, question: Question) -> None:
        self.lift_guess()
        if not isinstance(question, Guess):
            self.drop_questions()
        elif self.question:
            self._next_questions.appendleft(self.question)
        self.tell([question])

    def lift_guess(self) -> None:
        """Uncover the question that lay under a guess, without asking it again."""
        if isinstance(self.question, Guess):
            self.question = self._next_questions.popleft() if self._next_questions else None
            self._asked_at = math.inf

    def meant_by(self, command: Command) -> Command:
        """A yes to a guess is the command guessed. Any command but a no, or asking again, passes it by."""
        answer = self.question.answer_to(command) if self.question else None
        if not isinstance(self.question, Guess) or (answer and not answer.then) or command.intent == "repeat":
            return command
        self.lift_guess()
        return answer.then if answer and answer.then else command

    @contextmanager
    def closing_question(self, *, answered: bool) -> Iterator[None]:
        """Close the open question, unless the command fails. Only an answer leads on to the next in line."""
        question, waiting = self.question, self._next_questions
        self.question, self._next_questions = None, deque(waiting if answered else ())
        try:
            yield
        except Exception:
            self.question, self._next_questions = question, waiting
            raise
        self.tell([], remember=False)

    def drop_questions(self) -> None:
        self.question = None
        self._next_questions.clear()

    def lapsed(self) -> Question | None:
        """The question that has now gone unanswered for too long.

        Time counts from the end of speech, but not from the end of a reading that the question broke into.
        """
        question, now = self.question, self._tasks.now
        if question is None or not question.lapses:
            return None
        waits = self.playback.speaking and not self._asked_over_reading
        self._asked_at = math.inf if waits else min(self._asked_at, now)
        if now - self._asked_at < QUESTION_SECONDS:
            return None
        if isinstance(question, Guess):
            self.lift_guess()
        else:
            self.drop_questions()
        return question


def _at_once(step: _Step) -> _Step:
    """In a script nothing waits or goes stale, so a reply stays one `said` line."""
    return replace(step, passing=False, shows=()) if isinstance(step, Say) else step


def _in_one_breath(steps: Sequence[_Step]) -> list[list[_Step]]:
    """Lines that follow one another are one reply, unless one is dropped, shown or kept private alone."""
    groups: list[list[_Step]] = []
    for step in steps:
        last = groups[-1][-1] if groups else None
        if (
            isinstance(step, Say)
            and isinstance(last, Say)
            and step.passing == last.passing
            and not (step.shows or step.private or last.private)
        ):
            groups[-1].append(step)
        else:
            groups.append([step])
    return groups
