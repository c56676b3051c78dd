"""Turns a tagged sentence into the tools' commands, and accounts for every word of it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.command import TOGETHER, Command, Slots
from companion.files.durations import SECONDS_IN, parse_duration
from companion.files.numbers import in_figures
from companion.tools.counters.state import HIT_POINTS, TEMPORARY
from companion.understanding.actions import Action, actions, parser
from companion.understanding.dictation import OPENING_MARKS
from companion.understanding.forms import meaning_of
from companion.understanding.mentions import Value
from companion.understanding.sentence import (
    DENIED,
    MUSING,
    RETRACTED,
    SECRET,
    TEXT,
    Clause,
    Known,
    Sentence,
    Span,
)
from companion.understanding.tuning import TUNING
from companion.understanding.values import amount_in, known_as, name_in
from companion.understanding.words import folded

WHO, THING, AMOUNT, NEW = "who", "thing", "amount", "new"
# Roles that stand for one value of another role, whatever their words.
_CONSTANTS: dict[str, tuple[str, Value]] = {
    **{role: (WHO, f"@{role}") for role in ("players", "monsters", "party", "current")},
    "everyone": (WHO, "@all"),
    "to_party": ("to", "@party"),
    "half": ("half", 1),
    "hit_points": (THING, HIT_POINTS),
    "temporary": (THING, TEMPORARY),
}
_SOMEONE = "someone"  # "he" or "you", with no name to say who that is
_CREATURES = (WHO, "to", "but")
_ARTICLE = re.compile(r"(?i)^(?:the|an?) ")


@dataclass(frozen=True)
class Plan:
    """Nothing is done while a part is `unclear`, or a role is `missing`."""

    commands: tuple[Command, ...] = ()
    confidence: float = 1
    unclear: str = ""  # the words of that part
    missing: str = ""
    so_far: str = ""  # the sentence, to which the missing value can be added
    in_doubt: bool = False  # it is grave, or holds a name that may have been misheard
    is_query: bool = False

    @property
    def command(self) -> Command:
        return self.commands[0] if len(self.commands) == 1 else Command(TOGETHER, parts=self.commands)

    @property
    def takes_bare_answer(self) -> bool:
        """Any talk at all could pass for a new name or a note."""
        return self.missing not in (NEW, TEXT, THING)

    def completes(self, asked: "Plan") -> bool:
        return (
            bool(self.commands)
            and self.command.intent == asked.command.intent
            and self.missing != asked.missing
        )


def with_answer(asked: Plan, answer: str) -> str:
    """The sentence as if it had held the missing value, so that all of it is read and accounted for again."""
    joining = {"length": " for ", NEW: ", called ", TEXT: ": ", WHO: ", ", "to": " to "}.get(
        asked.missing, " "
    )
    return asked.so_far.rstrip(" .!?").removesuffix(" for") + joining + answer


def agrees(plan: Plan, exact: Command) -> bool:
    """Whether the tagger found the values that an exact phrase holds, whatever it adds by itself."""
    if len(plan.commands) != 1 or plan.command.intent != exact.intent or plan.unclear:
        return False
    said = {slot: value for slot, value in exact.slots.items() if isinstance(value, str)}
    return all(folded(plan.command.text(slot)) == folded(value) for slot, value in said.items())


def plan_for(sentence: Sentence, known: Known) -> Plan | None:
    """None if no clause is a tool's."""
    whole = {each.action for each in sentence.clauses if each.spans}
    clauses = [each for each in sentence.clauses if each.spans or each.left_over or each.action not in whole]
    if not any(each.is_tool for each in clauses):
        return None
    plans: list[Plan] = []
    lent = {each.start for clause in clauses for each in clause.spans if each.borrowed}
    for clause in clauses:
        if clause.is_tool:
            plan = _plan(sentence, clause, known)
        else:
            named = clause.left_over or any(each.start not in lent for each in clause.spans)
            unused = clause.action == MUSING or (clause.action != DENIED and named)
            plan = Plan((), clause.confidence, sentence.words(clause) if unused else "", is_query=True)
        if plans and any(each.borrowed and each.role == AMOUNT for each in clause.spans):
            plans[-1] = _excepting(plans[-1], plan)
        plans.append(plan)
    commands = [command for plan in plans for command in plan.commands]
    lacking = next((plan for plan in plans if plan.missing), Plan())
    return Plan(
        tuple(each.with_slots(secret=1) if sentence.may_be_secret else each for each in commands),
        min(plan.confidence for plan in plans),
        next((plan.unclear for plan in plans if plan.unclear), "")
        or (sentence.words(clauses[plans.index(lacking)]) if lacking.missing and len(commands) > 1 else ""),
        lacking.missing,
        lacking.so_far,
        any(plan.in_doubt for plan in plans),
        all(plan.is_query for plan in plans),
    )


def _excepting(first: Plan, second: Plan) -> Plan:
    """In "everyone takes ten, and Ann takes half", Ann does not also take ten."""
    if len(first.commands) != 1 or not second.commands or not second.commands[0].is_set("half"):
        return first
    but = ", ".join(filter(None, (first.command.text("but"), second.commands[0].text("owner"))))
    return replace(first, commands=(first.command.with_slots(but=but),))


def _plan(sentence: Sentence, clause: Clause, known: Known) -> Plan:
    action, meaning = actions()[clause.action], meaning_of(clause.action)
    said: dict[str, list[Span]] = defaultdict(list)
    for span in clause.spans:
        role = _CONSTANTS.get(span.role, (span.role,))[0]
        if role in action.slots or not (span.borrowed or span.role == "hit_points"):
            said[role].append(span)
    missing, so_far = WHO if said.pop(_SOMEONE, None) else "", sentence.text
    unclear = Plan((), clause.confidence, sentence.words(clause), is_query=action.query)
    reveals_a_secret = action.secret is False and sentence.may_be_secret
    if clause.left_over or reveals_a_secret or said.keys() - action.slots.keys() or (missing and WHO in said):
        return unclear
    slots: dict[str, Value] = dict(meaning.slots)
    for role, spans in said.items():
        try:
            slots |= _slots(role, spans, sentence, action, known, slots)
        except ValueError:
            if role not in action.needs or (len(spans) > 1 and not parser(role)):
                return unclear
            start = min(each.start for each in (*spans, *sentence.unsaid) if each.role != SECRET)
            missing, so_far = role, so_far[:start] + so_far[spans[-1].end :]
    roles = {span.role for span in clause.spans} | said.keys() - {THING}
    lacking = (need.split()[0] for need in action.needs if roles.isdisjoint(need.split()))
    command = Command(meaning.intent, (action.implied if WHO in said else {}) | slots)
    things = [str(_value(THING, span, sentence, known)) for span in said.get(THING, ())]
    commands = [command.with_slots(**{action.slots[THING]: each}) for each in dict.fromkeys(things)]
    names = (
        name for role in _CREATURES if role in said for name in command.text(action.slots[role]).split(", ")
    )
    strangers = [name for name in names if not (name.startswith("@") or known_as(name, known.people))]
    new_thing = THING in roles and not all(known_as(each, known.things) for each in things)
    # "The guard has two swords" would make both the guard and his counter.
    if strangers and not (action.query or action.secret or (action.introduces and not new_thing)):
        return unclear
    if len(commands) > 1 and {WHO, AMOUNT} <= action.slots.keys():
        return unclear
    is_monster = bool(strangers) and all(
        re.search(rf"(?i)\b(?:the|an?) {re.escape(each)}", so_far) for each in strangers
    )
    if is_monster and "monster" in action.slots:
        command = command.with_slots(**{action.slots["monster"]: 1})
    misheard = strangers and known.people and not is_monster and "more" in action.slots
    confidence = clause.confidence ** (TUNING.irrevocable if action.irrevocable else 1)
    return Plan(
        tuple(commands or [command]),
        0 if new_thing and AMOUNT in said and confidence < TUNING.sure_tool else confidence,
        missing=missing or next(lacking, ""),
        so_far=so_far,
        in_doubt=action.grave or bool(misheard) or _may_apologise(sentence, said.get(WHO, ())),
        is_query=action.query,
    )


def _may_apologise(sentence: Sentence, names: Sequence[Span]) -> bool:
    """One word before a last name, as in "Ann takes two, sorry Bob", need not be a correction."""
    corrects = any(each.role == RETRACTED for each in sentence.unsaid)
    return corrects and any(
        re.search(r", \w+,? $", sentence.text[: each.start])
        and not re.search(r"\w", sentence.text[each.end :])
        for each in names
    )


def _slots(
    role: str, spans: Sequence[Span], sentence: Sentence, action: Action, known: Known, before: Slots
) -> Slots:
    """Raises ValueError unless the words are one value, or a list of names."""
    slot, words = action.slots[role], [sentence.words(span) for span in spans]
    if read := parser(role):
        if any(
            re.fullmatch(r"\W*", sentence.text[each.end : spans[0].start] or "x")
            for each in sentence.unsaid
            if each.role == RETRACTED
        ):
            raise ValueError(role)  # "5-10 minutes" is no correction
        # In "five minutes, no, ten", the unit was only said once.
        unit = [sentence.words(each) for each in sentence.unsaid if each.role == RETRACTED][-1:]
        return read(" ".join(words + unit * in_figures(" ".join(words)).isdecimal()))
    if role in ("warning", "before_end"):
        minutes = parse_duration(" ".join(words)) / 60
        whole = sum(float(before.get(unit, 0)) * size for unit, size in SECONDS_IN.items()) / 60
        minutes = minutes if role == "warning" else whole - minutes
        return {slot: int(minutes) if minutes == int(minutes) else minutes}
    values = [_value(role, span, sentence, known) for span in spans]
    if role == "more":
        values.insert(0, before.get(slot, 0))
        numbers = [each for each in values if isinstance(each, int)]
        return {slot: sum(numbers) if numbers == values else "+".join(map(str, values))}
    if role in (NEW, "title") and not action.proper_names:
        values = [str(each).lower() for each in values]
    if role in _CREATURES or slot == "names":
        for place in range(1, len(values)):  # "goblins one and three"
            if str(values[place]).isdecimal():
                values[place] = f"{str(values[place - 1]).rpartition(' ')[0]} {values[place]}"
        return {slot: ", ".join(dict.fromkeys(map(str, values)))}
    if len(values) > 1 and role not in (THING, "half"):
        raise ValueError(role)
    if role == AMOUNT and action.lessens and isinstance(values[0], int):
        return {slot: abs(values[0])}
    return {slot: values[0]}


def _value(role: str, span: Span, sentence: Sentence, known: Known) -> Value:
    words = sentence.words(span)
    if span.role in _CONSTANTS:
        return _CONSTANTS[span.role][1]
    if role == TEXT:
        return _with_its_marks(sentence.text, span)
    if role in _CREATURES:
        return known_as(name := name_in(words), known.people) or name
    if role == THING:
        return known_as(words, known.things) or _ARTICLE.sub("", words).lower()
    return _ARTICLE.sub("", words) if role in (NEW, "title") else amount_in(words)


def _with_its_marks(text: str, span: Span) -> str:
    """The question mark of "could you note that ...?" is no part of the note."""
    start, rest = len(text[: span.start].rstrip(OPENING_MARKS)), text[span.end :]
    return text[start : span.end] + ("" if re.search(r"\w", rest) else rest.rstrip("?"))
