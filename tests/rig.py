"""A game played by its phrases through the real session, with no other feature: for tests of the rules."""

from dataclasses import replace
from functools import cache

from companion.engine.command import Command
from companion.engine.questions import Question
from companion.engine.response import Read, Response, Say
from companion.features.game.feature import GameFeature
from companion.packs import pack as packs
from companion.runtime.jobs import Jobs
from companion.runtime.loop import Loop
from companion.session.game import OpenGame
from companion.session.inputs import Dictated, Given, Origin
from companion.session.jobs import AppendEntries, BackUp, CheckName, Remember
from companion.session.session import Session
from companion.settings import Settings

load_pack = cache(packs.load)


class Refused(Exception):
    pass


class Rig:
    """What the game tells is kept in `effects`, in place of being spoken. Its first question is put."""

    def __init__(self, pack, seed=0, carryover=None, journal=None, **house_rules):
        self.pack = load_pack(pack) if isinstance(pack, str) else pack
        self.game, self.effects, self.play = self.pack.game, [], _Play(self)
        rules = self.game.house_rules_type(**house_rules)
        game = OpenGame.in_memory(self.pack, number=1, seed=seed, house_rules=rules, carryover=carryover)
        if journal:
            journal.append(*game.entries)
        session = Session(replace(game, on_disk=bool(journal)), Settings(), {}, self._features)
        self._loop = Loop(session, forgiving=False)
        jobs = {
            AppendEntries: lambda job: journal.append(*job.entries),
            BackUp: id,
            Remember: id,
            CheckName: lambda job: "",
        }
        self._loop.adapters.append(Jobs(jobs, None))

    def _features(self, context):
        self._context, tell = context, context.voice.tell

        def listen(told, **options):
            self.effects += told
            tell([each for each in told if isinstance(each, Question)][:1], **options)

        context.voice.tell = listen
        context.voice.tell_move = lambda told, **_: listen(told)
        return [GameFeature(context)]

    @property
    def journal(self):
        return self.play._journal

    @property
    def state(self):
        return self.play.state

    @property
    def phrases(self):
        return self._context.phrases

    @property
    def question(self):
        return self._context.voice.question

    @question.setter
    def question(self, question):
        self._context.voice.question = question

    def legal_commands(self):
        return self._context.legal()

    def legal(self):
        return [self.phrases.phrase_for(command) for command in self.legal_commands()]

    def greet(self):
        self.effects, response = [], Response()
        self.game.greet(self.state, response)
        self._context.voice.tell(response.effects)
        return self._words()

    def say(self, *phrases):
        """Give each phrase in turn, and return the words that answer the last. Raises Refused."""
        for phrase in phrases:
            commands = [match.command for match in self.phrases.match(phrase)]
            assert commands, f"'{phrase}' is not a phrase of this pack"
            said = self.do(next(filter(self._context.fits, commands), commands[0]))
        return said

    def do(self, command, dictated=""):
        if dictated:
            self._loop.post(Dictated(dictated))
        before, self.effects = self.effects, []
        outcome = self._loop.ask(Given(command, origin=Origin.GM_PAGE))
        self._loop.step(0)
        if not outcome.result(0).accepted:
            self.effects = before
            raise Refused(outcome.result().reason)
        return self._words()

    def _words(self):
        return " ".join(
            f"[{effect.reading}]" if isinstance(effect, Read) else self.pack.replies.render(effect.line)
            for effect in self.effects
            if isinstance(effect, Say | Read) or effect is self.question
        )


class _Play:
    """The game as it now stands. An undo or a redo goes through the session, like any command."""

    def __init__(self, rig):
        vars(self)["_rig"] = rig

    def __getattr__(self, name):
        return getattr(self._rig._context.game.play, name)

    def __setattr__(self, name, value):
        setattr(self._rig._context.game.play, name, value)

    def undo(self):
        move = next(self.history())
        Rig.do(self._rig, Command("undo"))
        return move

    def redo(self):
        Rig.do(self._rig, Command("redo"))
        return next(self.history())
