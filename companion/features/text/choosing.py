"""Chooses what a sentence means: an exact phrase, the tagger's plan for the tools, or the nearest example."""

import re
from dataclasses import dataclass

from companion.engine.command import Command
from companion.features.text.jobs import Interpret, Tag
from companion.features.text.wildcards import DICTATED, LOOK_UP, NOTE, new_words
from companion.packs.phrases import LONGEST_COMMAND
from companion.session.context import Context
from companion.tools.slots import find_player
from companion.understanding.actions import taught_intents
from companion.understanding.candidates import Interpretation
from companion.understanding.changes import Plan, agrees, plan_for, with_answer
from companion.understanding.decision import (
    Act,
    Confirm,
    Decision,
    Decline,
    Situation,
    decide,
    decide_on_plan,
)
from companion.understanding.safety import STOP
from companion.understanding.sentence import PLAIN, QUESTION, TENTATIVE, UNSUPPORTED, Known, Sentence
from companion.understanding.tuning import TUNING
from companion.understanding.values import name_in
from companion.understanding.words import folded

_SHORT_ANSWER = 4  # words
_PLAIN_NOTE = re.compile(r"(?i)\bnote(?: that\b|:)")


@dataclass(frozen=True)
class Choice:
    context: Context
    now: Situation
    known: Known
    sentence: Sentence
    literally: Command | None  # a phrase with a wildcard that it matches
    awaited: Plan | None  # the one whose missing value has been asked for
    spoken: bool

    async def made(self) -> Decision:
        context, now, sentence = self.context, self.now, self.sentence
        plan = plan_for(sentence, self.known) if now.addressed else None
        has_rules = bool(context.game.pack.game.moves)
        if self.literally and self._stands(self.literally, plan):
            of_tools: Decision = Act(self._kept_secret(self.literally))
            settled = now.possible(self.literally) or not has_rules
        else:
            of_tools = decide_on_plan(plan, now) if plan else Decline()
            # The nearest examples are needed for a game's own words, and for a clause that is no tool's.
            settled = isinstance(of_tools, Act | Confirm) and all(each.is_tool for each in sentence.clauses)
            settled = settled and not (has_rules or self.awaited)
        if settled or len(sentence.text) > LONGEST_COMMAND:
            return self._or_looked_up(of_tools, plan)
        heard = await Interpret(context.game.pack, context.phrases, sentence)
        of_game = decide(heard, now)
        if of_game == Act(Command(STOP)):
            return of_game
        if self.awaited and not isinstance(of_game, Act) and (answered := await self._answered(self.awaited)):
            return decide_on_plan(answered, now)
        return self._or_looked_up(
            self._between(of_game, of_tools, heard) if plan or self.literally else of_game, plan
        )

    def _kept_secret(self, command: Command) -> Command:
        wished = self.sentence.may_be_secret and not self.context.is_secret(command)
        return command.with_slots(secret=1) if wished else command

    def _stands(self, literally: Command, plan: Plan | None) -> bool:
        """An exact phrase keeps its meaning, unless a wildcard has swallowed more than its value."""
        sentence = self.sentence
        if literally.intent == NOTE:
            sure = plan and plan.confidence >= TUNING.sure_tool and plan.command.intent == NOTE
            return not (plan and sure and not plan.missing) or bool(_PLAIN_NOTE.search(sentence.text[:20]))
        new = list(new_words(literally, self.known, sentence.text))
        if self.spoken and plan and (plan.in_doubt or plan.unclear) and any(creature for creature, _ in new):
            return False  # a new name is likelier to have been misheard
        if literally.intent == LOOK_UP or (plan and agrees(plan, literally)):
            return True
        if self._kept_secret(literally) != literally:
            return False
        if literally.intent not in taught_intents():
            return True
        if len(sentence.clauses) != 1 or (plan and plan.confidence >= TUNING.sure_tool and not plan.unclear):
            return False
        clause = sentence.clauses[0]
        if not clause.is_tool and clause.mood != PLAIN:
            return not new
        values = {folded(name_in(sentence.words(each))) for each in clause.spans if each.role != UNSUPPORTED}
        is_talk = not clause.is_tool and clause.confidence > TUNING.sure_tool
        return not any(
            (is_talk and is_creature) or (" " in words and (is_talk or folded(words) not in values))
            for is_creature, words in new
        )

    async def _answered(self, asked: Plan) -> Plan | None:
        answer = self.sentence.text
        if not (self.now.addressed or (len(answer.split()) <= _SHORT_ANSWER and asked.takes_bare_answer)):
            return None
        plan = plan_for(await Tag(with_answer(asked, answer), self.known), self.known)
        return plan if plan and plan.completes(asked) else None

    def _between(self, of_game: Decision, of_tools: Decision, heard: Interpretation) -> Decision:
        """A game keeps its own words: "Tom is dead" is Dulce's, and "my turn is over" is Cold Soldier's."""
        game, possible = self.context.game.pack.game, self.now.possible
        command = Command("") if isinstance(of_game, Decline) else of_game.command
        if self.literally and self.literally.intent in DICTATED:
            # "Look up the weapon" with no book may get the game's own rule, but never the move.
            return of_game if command.intent == "explain" else of_tools
        sure_of_game, sure_of_tools = (
            isinstance(each, Act) and possible(each.command) for each in (of_game, of_tools)
        )
        if (
            heard.claims_all
            and command.intent in (*game.moves, *game.queries)
            and (sure_of_game or not sure_of_tools)
        ):
            return of_game
        if isinstance(of_tools, Decline):
            no_values = not any(each.spans for each in self.sentence.clauses)
            return of_game if heard.claims_all and isinstance(of_game, Act) and no_values else of_tools
        other = next((each.words for each in heard.requests if not each.is_tool), "")
        return Decline(unclear=other) if other else of_tools

    def _or_looked_up(self, decision: Decision, plan: Plan | None) -> Decision:
        """A question that neither the game nor the tools can answer is for the notes and the books."""
        sentence, context = self.sentence, self.context
        if isinstance(decision, Decline):
            asks = any(each.mood in (QUESTION, TENTATIVE) for each in sentence.clauses[-1:])
            if plan:
                asks = plan.is_query or (asks and plan.confidence < TUNING.sure_tool and not plan.unclear)
            asks = asks and not decision.held_back
        else:
            command = decision.command
            asks = bool(plan and plan.is_query and command.intent == plan.command.intent and command.slots)
            player = find_player(context.game.play.tabletop, command.text("owner"))
            asks = asks and not (self.now.possible(command) or (player and not player.extra))
            asks = asks and not self.now.possible(command.with_slots(secret=1))
        asked = self._kept_secret(Command(LOOK_UP, {DICTATED[LOOK_UP]: sentence.text}))
        return Act(asked) if asks and self.now.addressed and self.now.possible(asked) else decision
