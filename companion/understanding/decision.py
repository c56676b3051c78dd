"""Chooses among a sentence's meanings by what can be done now: act, ask or decline."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from companion.engine.command import Command
from companion.engine.questions import NO
from companion.understanding.candidates import Candidate, Interpretation
from companion.understanding.changes import Plan
from companion.understanding.filling import Filling
from companion.understanding.safety import STOP
from companion.understanding.sentence import PLAIN, TENTATIVE
from companion.understanding.tuning import TUNING, Tuning

_WORDS_ROUND_A_VALUE = 3


@dataclass(frozen=True)
class Situation:
    possible: Callable[[Command], bool]  # whether it would be accepted now
    secret: Callable[[Command], bool]  # a game's private move, which needs its exact typed phrase
    offered: Sequence[Command] = ()  # the legal moves, which supply a value that was left unsaid
    answers: Sequence[Command] = ()  # to the open question
    awaited: Filling | None = None  # a command whose missing value has been asked for
    addressed: bool = True
    stopped: bool = False  # a way out of the safety stop is never questioned


@dataclass(frozen=True)
class Act:
    command: Command


@dataclass(frozen=True)
class Confirm:
    command: Command


@dataclass(frozen=True)
class AskForValue:
    unfinished: Filling | Plan

    @property
    def command(self) -> Command:
        return self.unfinished.command


@dataclass(frozen=True)
class Decline:
    held_back: Command | None = None  # the sentence was about this, but did not ask for it
    unclear: str = ""  # the words of the part that cannot be done


Decision = Act | Confirm | AskForValue | Decline


@dataclass(frozen=True)
class _Option:
    weight: float
    filling: Filling
    candidate: Candidate
    possible: bool

    @property
    def command(self) -> Command:
        return self.filling.command


def decide_on_plan(plan: Plan, now: Situation, tuning: Tuning = TUNING) -> Decision:
    """One that cannot be done is given too, for the sake of the reason."""
    if plan.unclear or plan.confidence < tuning.likely_tool:
        return Decline(unclear=plan.unclear)
    if plan.missing:
        return AskForValue(plan)
    if (plan.confidence >= tuning.sure_tool or plan.is_query) and not plan.in_doubt:
        return Act(plan.command)
    return Confirm(plan.command) if now.possible(plan.command) else Decline()


def decide(heard: Interpretation, now: Situation, tuning: Tuning = TUNING) -> Decision:
    if completed := _completed(heard, now):
        return Act(completed.command) if completed.certain else Confirm(completed.command)
    options = [_option(candidate, now, tuning) for candidate in heard.candidates]
    options = [_or_else(each, heard, now, tuning) for each in options]
    options = _pooled([each for each in options if not now.secret(each.command)], heard.alike, now.answers)
    whole = sum(
        score**tuning.contrast
        for score in (heard.talk * tuning.talk, tuning.unknown, *(o.weight for o in options))
    )

    def share(option: _Option) -> float:
        return float(option.weight**tuning.contrast / whole)

    if not options:
        return Decline()
    best = options[0]
    grave = best.candidate.grave and not (now.stopped and best.command in now.offered)
    settled = best.filling.certain and not best.filling.missing and not grave
    if not now.addressed:
        surely = settled and best.command in now.answers and share(best) >= tuning.sure_unaddressed
        return Act(best.command) if surely and heard.mood != TENTATIVE else Decline()
    if any(each.command.intent == STOP and share(each) >= tuning.stop for each in options):
        return Act(Command(STOP))
    if best.candidate.harmless or (best.command == NO and NO in now.answers):
        sure = share(best) >= tuning.sure_harmless
    else:
        asked_for = heard.mood != TENTATIVE or best.candidate.light
        asked_for = asked_for and heard.talk < tuning.most_talk
        sure = share(best) >= tuning.sure and (asked_for or not best.possible)
    if len(heard.requests) > 1:
        return Decline(unclear=heard.requests[1].words)
    if sure and best.filling.missing:
        return AskForValue(best.filling)
    # One that cannot be done is given too, for the sake of the reason.
    rival = next((each.weight for each in options if each.possible and each.command in now.offered), 0)
    if sure and (settled or best.candidate.harmless if best.possible else rival < tuning.unknown):
        return Act(best.command)
    if best.possible and share(best) >= tuning.likely and best.command.intent not in ("yes", "no"):
        return Confirm(best.command)
    held_back = heard.held_back
    return Decline(
        held_back if held_back in now.offered and held_back and not now.secret(held_back) else None
    )


def _completed(heard: Interpretation, now: Situation) -> Filling | None:
    """For example, "Ten minutes", after "For how long?"."""
    if now.awaited is None or heard.mood not in (PLAIN, TENTATIVE):
        return None
    slots, certain, words = dict(now.awaited.command.slots), True, 0
    spare = list(heard.mentions)
    for slot in now.awaited.missing:
        mention = next((each for each in spare if each.kind == slot.kind), None)
        if mention is None:
            return None
        spare = [each for each in spare if not each.overlaps(mention)]
        slots |= mention.value if isinstance(mention.value, Mapping) else {slot.name: mention.value}
        certain, words = certain and mention.certain, words + mention.size
    if heard.word_count > words + _WORDS_ROUND_A_VALUE - (not now.addressed):
        return None
    return Filling(Command(now.awaited.command.intent, slots), certain=certain and now.awaited.certain)


def _option(candidate: Candidate, now: Situation, tuning: Tuning) -> _Option:
    fillings = [_supplied(each, now) for each in candidate.fillings]
    whole = [each for each in fillings if not each.missing]
    if answer := next((each for each in whole if each.command in now.answers), None):
        return _Option(candidate.score * tuning.answering, answer, candidate, True)
    if doable := next((each for each in whole if now.possible(each.command)), None):
        offered = any(each.intent == doable.command.intent for each in now.offered)
        return _Option(candidate.score * (tuning.offered if offered else 1), doable, candidate, True)
    if whole and not candidate.fillings[0].missing:
        return _Option(candidate.score * tuning.impossible, whole[0], candidate, False)
    partial = fillings[0].command
    wanted = now.possible(partial) or any(each.intent == partial.intent for each in now.offered)
    worth = tuning.unnamed * (1 if wanted else tuning.impossible)
    return _Option(candidate.score * worth, fillings[0], candidate, False)


def _or_else(option: _Option, heard: Interpretation, now: Situation, tuning: Tuning) -> _Option:
    """For example, "Keep going" is for a stop or a pause, but with neither it moves the game on."""
    others = () if option.possible else heard.otherwise.get(option.command.intent, "").split()
    other = next((each for each in map(Command, others) if each in now.offered), None)
    if other is None:
        return option
    return _Option(option.candidate.score * tuning.otherwise, Filling(other), option.candidate, True)


def _supplied(filling: Filling, now: Situation) -> Filling:
    """For example, "He is dead" needs no name while only one fate is to be told."""
    if not filling.missing:
        return filling
    intent, said = filling.command.intent, filling.command.slots.items()
    wanted = {*filling.command.slots, *(slot.name for slot in filling.missing)}
    fitting = [
        each
        for each in (*now.answers, *now.offered)
        if each.intent == intent and said <= each.slots.items() and wanted == set(each.slots)
    ]
    return (
        Filling(fitting[0], certain=filling.certain)
        if fitting and fitting.count(fitting[0]) == len(fitting)
        else filling
    )


def _pooled(
    options: list[_Option], alike: Sequence[Sequence[str]], answers: Sequence[Command]
) -> list[_Option]:
    """Best first. Commands that would do the same are not rivals, and an answer stands for them."""
    pooled: list[_Option] = []
    for option in sorted(options, key=lambda each: (each.command not in answers, -each.weight)):
        twin = next((place for place, each in enumerate(pooled) if _do_the_same(each, option, alike)), None)
        if twin is None:
            pooled.append(option)
        else:
            pooled[twin] = replace(pooled[twin], weight=pooled[twin].weight + option.weight)
    return sorted(pooled, key=lambda each: -each.weight)


def _do_the_same(first: _Option, second: _Option, alike: Sequence[Sequence[str]]) -> bool:
    intents = {first.command.intent, second.command.intent}
    values = [set(each.command.slots.values()) for each in (first, second)]
    return first.command == second.command or (
        (values[0] <= values[1] or values[1] <= values[0])
        and first.possible
        and second.possible
        and len(intents) == 2
        and any(intents <= set(each) for each in alike)
    )
