"""Puts back into an interpretation what was taken out for the model: secrecy, and the speaker's spelling."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from companion.engine.command import Command
from companion.understanding.candidates import Candidate, Interpretation
from companion.understanding.dictation import as_said
from companion.understanding.filling import Filling
from companion.understanding.mentions import NAME, NAMES, STANDINGS


def kept_secret(heard: Interpretation, openly: Interpretation, slots: Mapping[str, str]) -> Interpretation:
    """`openly` is the sentence without its words of secrecy. What can be secret is never done aloud."""
    others = tuple(each for each in heard.candidates if _intent(each) not in slots)
    secrets = tuple(
        _changed(each, lambda filling: _with_slot(filling.command, slots[filling.command.intent]))
        for each in openly.candidates
        if _intent(each) in slots
    )
    if secrets and _intent(openly.candidates[0]) in slots and all(secrets[0].score > e.score for e in others):
        return replace(openly, candidates=secrets, held_back=None)
    return replace(heard, candidates=others, held_back=None)


def in_own_words(heard: Interpretation, sentence: str, quoted: Mapping[str, str]) -> Interpretation:
    spelt = {
        each.value: ", ".join(as_said(name, sentence) for name in str(each.value).split(", "))
        for each in heard.mentions
        if each.kind in (NAME, NAMES, STANDINGS) and each.new and isinstance(each.value, str)
    }

    def finished(filling: Filling) -> Command:
        command = filling.command
        slots = {slot: spelt.get(str(v), v) if filling.new else v for slot, v in command.slots.items()}
        return Command(
            command.intent, {quoted[command.intent]: sentence} if command.intent in quoted else slots
        )

    return replace(
        heard,
        candidates=tuple(_changed(each, finished) for each in heard.candidates),
        mentions=tuple(
            replace(each, value=spelt.get(str(each.value), each.value))
            if each.kind in (NAME, NAMES)
            else each
            for each in heard.mentions
        ),
    )


def _with_slot(command: Command, slot: str) -> Command:
    return Command(command.intent, {**command.slots, slot: 1})


def _intent(candidate: Candidate) -> str:
    return candidate.fillings[0].command.intent


def _changed(candidate: Candidate, change: Callable[[Filling], Command]) -> Candidate:
    fillings = tuple(replace(each, command=change(each)) for each in candidate.fillings)
    return replace(candidate, fillings=fillings)
