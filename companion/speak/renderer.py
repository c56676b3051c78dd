"""From a phrase to its sound: the choice of voice, the cache, and the fall back when a voice fails."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from companion.paths import cache_dir
from companion.readings.delivery.steps import DELIVERY, Phrase, Style, estimated_seconds, reading_phrases
from companion.readings.reading import Reading
from companion.settings import Speaking
from companion.speak import DEFAULT_VOICE, KOKORO, KOKORO_SPEAKER, RATE
from companion.speak.cache import SpeechCache, as_stored
from companion.speak.sound import Samples, at_pace
from companion.speak.spelling import pronunciations_in_use, respell
from companion.speak.voices import BASIC_VOICE, Order, Voice, VoiceError, synthesise

Synthesise = Callable[[Order], Samples]

RETRY_SECONDS = 20.0  # a voice that failed is left alone for this long, and twice as long each time after
_LONGEST_REST = 900.0


class Renderer:
    def __init__(self, settings: Speaking) -> None:
        self._faults: deque[str] = deque()
        self._told: dict[Voice, str] = {}
        self._resting: dict[Voice, tuple[float, float]] = {}  # until when, and for how long
        self._pronunciations, fault = pronunciations_in_use()
        self._faults.extend([fault] if fault else [])
        self.configure(settings)

    def configure(self, settings: Speaking) -> None:
        self.settings = settings
        self._cache = SpeechCache(cache_dir() / "speech", settings.cache_megabytes)

    def faults(self) -> list[str]:
        """What has gone wrong since the last call. A lasting fault is told once."""
        return [self._faults.popleft() for _ in range(len(self._faults))]

    def cached(self, phrase: Phrase) -> Samples | None:
        """The phrase's sound, if it can be had without synthesis."""
        if (samples := self._from_kokoro(phrase)) is not None:
            return samples
        for order in self._orders(phrase):
            if not order.words:
                return np.zeros(0, np.float32)
            if (samples := self._cache.load(order)) is not None:
                return self._paced(phrase, samples)
            if self._usable(order.voice):
                break
        return None

    def render(self, phrase: Phrase, make: Synthesise = synthesise) -> Samples:
        """The phrase's sound. If no voice works, silence for as long as it takes to read on the screen."""
        if (samples := self._from_kokoro(phrase)) is not None:
            return samples
        for order in self._orders(phrase):
            samples = self._cache.load(order) if order.words else np.zeros(0, np.float32)
            if samples is None and (samples := self._make(order, make)) is not None and not phrase.private:
                self._cache.store(order, samples, durable=False)  # someone is waiting
            if samples is not None:
                return self._paced(phrase, samples)
        return np.zeros(round(estimated_seconds(phrase) * RATE), np.float32)

    def warm(self, make: Synthesise) -> None:
        """Load the voice of the replies before it is needed."""
        any(self._make(Order(voice, ""), make) is not None for voice in self._voices("reply"))

    def stock(
        self, phrases: Sequence[Phrase], progress: Callable[[int, int], None], make: Synthesise = synthesise
    ) -> bool:
        """Render into the cache what it lacks, while there is room. False if a voice failed."""
        # Grouped by voice, since few voices stay loaded.
        styles = dict.fromkeys(phrase.style for phrase in phrases)
        voices = [self._voices(style)[0] for style in styles]
        place = {style: voices.index(voice) for style, voice in zip(styles, voices, strict=True)}
        all_spoke = True
        for done, phrase in enumerate(sorted(phrases, key=lambda phrase: place[phrase.style]), 1):
            for order in self._orders(phrase):
                if not order.words or self._cache.has(order):
                    break
                samples = self._make(order, make)
                if samples is None:
                    all_spoke = False
                elif not self._cache.store(order, samples):
                    self._faults.append(f"Speech cannot be rendered ahead: {cache_dir()} cannot be written.")
                    return all_spoke
                elif self._cache.full:
                    return all_spoke
                else:
                    break
            progress(done, len(phrases))
        return all_spoke

    def has_kokoro(self, reading: Reading) -> bool:
        """Whether Kokoro is to read it, and has rendered all of it. A reading never changes voice."""
        voice = self._kokoro(reading.kind)
        if voice is None:
            return False
        orders = (self._order(voice, phrase) for phrase in reading_phrases(reading))
        return all(not order.words or self._cache.keep(order) for order in orders)

    def stock_kokoro(self, readings: Iterable[Reading], progress: Callable[[int, int], None]) -> None:
        """One reading after another, so that what is done can be used. Progress is counted in characters."""
        orders = [
            self._order(voice, phrase)
            for reading in readings
            if (voice := self._kokoro(reading.kind))
            for phrase in reading_phrases(reading)
        ]
        wanted = [order for order in dict.fromkeys(orders) if order.words and not self._cache.keep(order)]
        done, total = 0, sum(len(order.words) for order in wanted)
        for order in wanted:
            progress(done, total)
            if (samples := self._make(order, synthesise)) is None:
                return
            if not self._cache.store(order, samples) or self._cache.full:
                self._faults.append(f"Kokoro has not rendered everything: {cache_dir()} has no more room.")
                return
            done += len(order.words)

    def _kokoro(self, style: Style) -> Voice | None:
        """Once it is downloaded, it reads each kind of text for which no other voice is set."""
        chosen = self._chosen(style)
        engine, _, speaker = chosen.partition(":")
        voice = Voice("kokoro", speaker or KOKORO_SPEAKER)
        wanted = engine == KOKORO or (not chosen and voice.model.is_file())
        return voice if wanted and style != "reply" and self.settings.engine == "piper" else None

    def _from_kokoro(self, phrase: Phrase) -> Samples | None:
        voice = self._kokoro(phrase.style) if phrase.kokoro else None
        samples = self._cache.load(self._order(voice, phrase)) if voice else None
        return None if samples is None else self._paced(phrase, samples)

    def _make(self, order: Order, make: Synthesise) -> Samples | None:
        voice = order.voice
        if not self._usable(voice):
            return None
        try:
            samples = make(order)
        except VoiceError as error:
            rest = (
                min(2 * self._resting[voice][1], _LONGEST_REST) if voice in self._resting else RETRY_SECONDS
            )
            self._resting[voice] = (time.monotonic() + rest, rest)
            self._tell(voice, str(error))
            return None
        self._resting.pop(voice, None)
        self._told.pop(voice, None)
        return as_stored(samples)

    def _usable(self, voice: Voice) -> bool:
        if lack := voice.lacks():
            self._tell(voice, lack)
            return False
        return time.monotonic() >= self._resting.get(voice, (0, 0))[0]

    def _tell(self, voice: Voice, cause: str) -> None:
        if self._told.get(voice) != cause:
            self._told[voice] = cause
            outcome = "Text is shown but not spoken" if voice == BASIC_VOICE else "Another voice is speaking"
            self._faults.append(f"{outcome}: {cause}.")

    def _voices(self, style: Style) -> list[Voice]:
        """The chosen voice, then those to fall back on."""
        if self.settings.engine == "pyttsx3":
            return [BASIC_VOICE]
        chosen = self._chosen(style)
        chosen = chosen if chosen.partition(":")[0] not in ("", KOKORO) else DEFAULT_VOICE
        return [*(Voice("piper", name) for name in dict.fromkeys((chosen, DEFAULT_VOICE))), BASIC_VOICE]

    def _chosen(self, style: Style) -> str:
        return str(getattr(self.settings.voices, "prose" if style == "fact" else style))

    def spoken(self, phrase: Phrase) -> str:
        return respell(phrase.text, self._pronunciations)

    def _order(self, voice: Voice, phrase: Phrase) -> Order:
        return Order(voice, self.spoken(phrase), DELIVERY[phrase.style].speed)

    def _orders(self, phrase: Phrase) -> list[Order]:
        words = respell(phrase.text, self._pronunciations)
        return [Order(voice, words, DELIVERY[phrase.style].speed) for voice in self._voices(phrase.style)]

    def _paced(self, phrase: Phrase, samples: Samples) -> Samples:
        return samples if phrase.style == "reply" else at_pace(samples, self.settings.pace)
