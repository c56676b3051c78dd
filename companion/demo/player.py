"""A synthetic player, who waits for each reply and reaches the table only as sound."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
import soxr

from companion import speak
from companion.demo.script import Utterance
from companion.errors import CompanionError
from companion.listen.sound import RATE, Samples, silence
from companion.runtime.table import Table
from companion.speak.voices import Voice, render

VOICE = "en_US-ljspeech-medium"
BASIC_VOICE = "pyttsx3:en-us"
_SPEED = 0.85
_BEAT = 0.1
_BREATH_SECONDS = 1.0
_PATIENCE_SECONDS = 3.0
_TRIES = 3


def available_voice() -> str:
    return BASIC_VOICE if Voice("piper", VOICE).lacks() else VOICE


def spoken(words: str, voice: str = VOICE) -> Samples:
    """The words as a microphone would deliver them."""
    return np.asarray(soxr.resample(render(words, voice, _SPEED), speak.RATE, RATE), np.float32)


class Player:
    def __init__(
        self, table: Table, commands_heard: Callable[[], int], announce: Callable[[str], None]
    ) -> None:
        self._table, self._commands_heard, self._announce = table, commands_heard, announce
        self._voice = available_voice()

    def microphone(self, utterances: Iterable[Utterance]) -> Iterator[Samples]:
        for utterance in utterances:
            yield from self._say(utterance)
        yield from self._await_quiet()

    def _say(self, utterance: Utterance) -> Iterator[Samples]:
        """As a person would, says a missed command again, with the wake word."""
        words = utterance.words
        for attempt in range(_TRIES):
            yield from (
                [silence(_BREATH_SECONDS)] if utterance.interrupts and not attempt else self._await_quiet()
            )
            before = self._commands_heard()
            self._announce(words)
            yield spoken(words, self._voice)
            if not utterance.is_command:
                return
            for _ in range(round(_PATIENCE_SECONDS / _BEAT)):
                if self._commands_heard() > before:
                    return
                yield silence(_BEAT)
            if not (utterance.interrupts or words.startswith("Companion")):
                words = f"Companion, {words[0].lower()}{words[1:]}"
        raise CompanionError(
            f"the demo's player was not heard saying '{utterance.words}'; run `companion doctor`"
        )

    def _await_quiet(self) -> Iterator[Samples]:
        while self._table.narrator.speaking:
            yield silence(_BEAT)
        yield silence(_BREATH_SECONDS)
