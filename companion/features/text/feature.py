"""The one place where words become a command, whether they were typed, addressed or given as an answer."""

import re
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.features.text.jobs import PrepareToInterpret
from companion.features.text.loose import LooseWords
from companion.features.text.wildcards import (
    DICTATED,
    continued,
    cut_short,
    is_open,
    new_words,
    with_values,
)
from companion.files.durations import is_duration
from companion.files.text import tidy
from companion.packs.pack import common_phrases
from companion.packs.phrases import LONGEST_COMMAND, Match, Phrasebook
from companion.session.context import Context
from companion.session.feature import Change, Feature
from companion.session.inputs import Origin, Request, Typed
from companion.understanding import safety
from companion.understanding.dictation import without_politeness

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_PUNCTUATED_NUMBER = re.compile(r"(?<![^\W\d])[-.,/]\d")


def _plain(text: str) -> str:
    return " ".join(tidy(_CONTROLS.sub(" ", text)).split())


def holds_safety_phrase(text: str) -> bool:
    """Only after a colon, as in "remember: ...", can the safety phrase be mere text."""
    return common_phrases().match_anywhere(_plain(text.partition(":")[0])) is not None


def _counts(match: Match, origin: Origin) -> bool:
    """A transcript is not typing, and what was not addressed cannot give a phrase that must be."""
    if origin is Origin.BARE:
        return match.flags.isdisjoint(("typed", "addressed"))
    return origin is not Origin.ADDRESSED or "typed" not in match.flags or is_open(match.command)


def _exact(phrases: Phrasebook, words: str) -> list[Match]:
    plainer = re.sub(r"(?i)^please\W+|(?<!\W)\W+please\W*$", "", words)
    for sentence in dict.fromkeys((words, plainer)):
        read = filter(None, (with_values(match, sentence) for match in phrases.match(sentence)))
        if matches := [match for match in read if _is_certain(match, sentence)]:
            return matches
    return _dictated(phrases, words)


def _dictated(phrases: Phrasebook, words: str) -> list[Match]:
    """A note or a question may be asked for politely, and may run on past the longest command."""
    plainer = without_politeness(words)
    opening, rest = cut_short(plainer)
    found = (
        (each for each in phrases.match(opening) if each.command.intent in DICTATED)
        if opening != words
        else ()
    )
    read = filter(None, (with_values(match, opening) for match in found))
    return [replace(match, command=continued(match.command, rest)) for match in read]


def _is_certain(match: Match, words: str) -> bool:
    """The matcher drops punctuation, and would take ".5 hours" for 5. A typed length can be any words."""
    slots = match.command.slots
    if match.command.intent in DICTATED or "dice" in slots:
        return True
    if "length" in slots:
        length = match.command.text("length")
        return is_duration(length) and f" {length}" in words
    return (
        not (_PUNCTUATED_NUMBER.search(words) and any(not isinstance(each, str) for each in slots.values()))
        or "text" in slots
    )


class TextFeature(Feature):
    takes = (Typed,)

    def __init__(self, context: Context) -> None:
        self._context, self._loose = context, LooseWords(context)

    def follow(self, change: Change) -> None:
        if change is Change.OPENED:
            self._context.do(PrepareToInterpret(self._context.game.pack))

    def is_stop(self, request: Request) -> bool:
        return isinstance(request, Typed) and self.asks_to_stop(request.text)

    def asks_to_stop(self, text: str) -> bool:
        """For addressed words, from any thread. A pack's own phrase keeps its meaning."""
        if holds_safety_phrase(text):
            return True
        words = self._without_wake_word(text[: 2 * LONGEST_COMMAND])
        return safety.asks_to_stop(words) and all(
            is_open(match.command) and match.command.intent not in DICTATED
            for match in _exact(self._context.game.phrases, words)
        )

    async def take(self, request: Typed) -> Command:
        return await self.command_for(request.text)

    async def command_for(self, text: str, origin: Origin = Origin.TYPED) -> Command:
        """Raises Refusal or Asking. BARE words may be just talk, and are Ignored unless they answer."""
        context, words = self._context, self._without_wake_word(text)
        question, phrases = context.voice.question, context.phrases
        matches = [match for match in _exact(phrases, words) if _counts(match, origin)]
        matches = [match for match in matches if not is_open(match.command)] or matches
        matches = matches or [*filter(None, [phrases.match_anywhere(words)])]
        if origin is Origin.BARE:
            matches = [match for match in matches if question and question.answer_to(match.command)]
        if matches and is_open(matches[0].command):
            return await self._open_command([match.command for match in matches], words, origin)
        fitting = self._fitting(matches)
        if not matches or (self._loose.awaited and not fitting):
            return await self._loose.command_for(words, origin)
        if len(fitting) > 1 and len({command.intent for command in fitting}) == 1:
            choices = context.game.phrases_for(fitting)
            raise Refusal("ambiguous" if choices.choices else "not_now", phrases=choices)
        return (fitting or [matches[0].command])[0]

    async def _open_command(self, commands: list[Command], words: str, origin: Origin) -> Command:
        """For example, "Isaac has two harm" fits a counter's phrase, but a game may know better."""
        commands.sort(key=lambda each: (-len(each.slots), sum(len(str(v)) for v in each.slots.values())))
        doable = next(filter(self._loose.possible, commands), None)
        if doable and doable.intent not in DICTATED and not any(new_words(doable, self._loose.known, words)):
            return doable
        return await self._loose.command_for(words, origin, literally=doable or commands[0])

    def _without_wake_word(self, text: str) -> str:
        wake_word = re.escape(self._context.settings.listening.wake_word)
        return re.sub(
            rf"(?i)^\s*(?:(?:hey|hi|ok|okay)\W+)?{wake_word}\b(?:[\s,:!]|\.(?!\d))*", "", _plain(text)
        ).strip()

    def _fitting(self, matches: list[Match]) -> list[Command]:
        """Of the commands that the words could be, those that make sense now. Free text comes last."""
        fits, question = self._context.fits, self._context.voice.question
        commands = [match.command for match in matches]
        if question and (answers := list(filter(question.answer_to, commands))):
            return answers[:1]
        exact = [match.command for match in matches if "typed" not in match.flags and fits(match.command)]
        if exact:
            return [command for place, command in enumerate(exact) if command not in exact[:place]]
        return sorted(filter(fits, commands), key=lambda command: -len(command.slots))[:1]
