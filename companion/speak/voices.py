"""The synthesisers: Piper, Kokoro and pyttsx3. Each turns plain words into samples."""

import importlib.util
import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal

import numpy as np

from companion import heap
from companion.errors import CompanionError
from companion.paths import cache_dir
from companion.speak import DEFAULT_VOICE, KOKORO, RATE, kokoro
from companion.speak.sound import Samples, finished
from companion.speak.spelling import plain

if TYPE_CHECKING:
    from piper import PiperConfig

# Piper's length scale for a voice whose own pace is far from that of the default one.
_LENGTH_SCALES = {"en_GB-cori-high": 1.37}
_MOST_CHARACTERS = 280  # at a time, to bound memory when numbers have been written out
_GABBLE = 0.042  # seconds a phoneme, against the usual 0.057; both grow less than the length scale does
_INITIALS = re.compile(r"\b(?=(?:[A-Z] )*A\b)[A-Z](?: [A-Z]\b(?!'))+")
_ESPEAK_RATE = 163
_ESPEAK_SECONDS = 30
_MOST_CORES = 3  # for what is wanted now; a Pi's fourth is left to the listener
_LOOK_SECONDS = 0.005  # for which an urgent order can be kept waiting by one that is not


class VoiceError(CompanionError):
    """A voice that cannot speak. The text never quotes what it was to say."""


@dataclass(frozen=True)
class Voice:
    engine: Literal["piper", "kokoro", "pyttsx3"]
    name: str

    def __str__(self) -> str:
        return f"the voice {self.name}" if self.engine != "pyttsx3" else "pyttsx3"

    @property
    def model(self) -> Path:
        if self.engine == "kokoro":
            return cache_dir() / "models" / KOKORO / "onnx" / "model.onnx"
        return cache_dir() / "voices" / f"{self.name}.onnx"

    def lacks(self) -> str | None:
        """What keeps it from speaking, as far as can be told without loading it."""
        if self.engine == "kokoro":
            speaker = self.model.parent.with_name("voices") / f"{self.name}.bin"
            if not self.model.is_file():
                return "Kokoro is not downloaded; run `companion setup kokoro`"
            return None if speaker.is_file() else f"{self} is not in {speaker.parent}"
        if importlib.util.find_spec(self.engine) is None:
            return f"{self.engine} is not installed"
        if self.engine == "piper" and not (self.model.is_file() and Path(f"{self.model}.json").is_file()):
            return f"{self} is not in {self.model.parent}"
        return None


BASIC_VOICE = Voice("pyttsx3", "en-us")


@dataclass(frozen=True)
class Order:
    """Words as they are to be pronounced. With none, the voice is only loaded."""

    voice: Voice
    words: str
    speed: float = 1.0


def render(text: str, voice: str = DEFAULT_VOICE, speed: float = 1.0) -> Samples:
    """Speech at RATE, uncached. `voice` is a Piper voice, "pyttsx3", or "pyttsx3:" and an eSpeak voice."""
    engine, _, name = voice.partition(":")
    chosen = Voice("pyttsx3", name or BASIC_VOICE.name) if engine == "pyttsx3" else Voice("piper", voice)
    return synthesise(Order(chosen, text, speed))


def synthesise(order: Order, cores: int = 1) -> Samples:
    if lack := order.voice.lacks():
        raise VoiceError(lack)
    # Without stops between them, eSpeak takes the A among initials for the article.
    words = _INITIALS.sub(lambda initials: initials[0].replace(" ", "."), plain(order.words))
    try:
        if order.voice.engine == "piper":
            samples, rate = _piper(order.voice, words, order.speed, cores)
        elif order.voice.engine == "kokoro":
            samples = kokoro.speak(order.voice.model.parents[1], order.voice.name, words, order.speed)
            rate = kokoro.RATE
        else:
            samples, rate = _pyttsx3(order.voice, words, order.speed)
    except VoiceError:
        raise
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise VoiceError(f"{order.voice} failed ({type(error).__name__})") from error
    if rate != RATE and len(samples):
        import soxr

        samples = soxr.resample(samples, rate, RATE)
    return finished(samples)


@dataclass(frozen=True)
class Ahead:
    """An order that can wait. It is answered with None, and is to be sent again, until it is done."""

    order: Order


class Synthesiser:
    """The handler in a worker process. What can wait is done on a thread of the lowest priority."""

    def __init__(self) -> None:
        self._cores = min(len(os.sched_getaffinity(0)), _MOST_CORES)
        self._background = ThreadPoolExecutor(1, initializer=_lower_priority)
        self._in_hand: tuple[Order, Future[Samples | VoiceError]] | None = None

    def __call__(self, message: Order | Ahead) -> Iterator[Samples | VoiceError | None]:
        if isinstance(message, Order):
            yield _outcome(message, self._cores)
            heap.trim()
            return
        if self._in_hand is None or self._in_hand[0] != message.order:
            self._in_hand = message.order, self._background.submit(_outcome, message.order, 1)
            self._background.submit(heap.trim)
        try:
            outcome, self._in_hand = self._in_hand[1].result(_LOOK_SECONDS), None
        except TimeoutError:
            outcome = None
        yield outcome


def _outcome(order: Order, cores: int) -> Samples | VoiceError:
    try:
        return synthesise(order, cores)
    except VoiceError as error:
        return VoiceError(str(error))


def _lower_priority() -> None:
    if sys.platform == "linux":  # where each thread has its own
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)


@lru_cache(maxsize=2)  # about 80 MB each
def _load(model: Path) -> tuple[list[Any], "PiperConfig"]:
    from piper import PiperConfig

    from companion.speak.piper_network import open_sessions

    try:
        return open_sessions(model), PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    except Exception as error:
        raise VoiceError(f"{model} is damaged; `companion setup` fetches it again") from error


def _piper(voice: Voice, words: str, speed: float, cores: int) -> tuple[Samples, int]:
    from piper import PiperVoice, SynthesisConfig

    from companion.speak.piper_network import PiperNetwork

    sessions, settings = _load(voice.model)
    piper = PiperVoice(session=PiperNetwork(sessions, cores), config=settings)
    scale = _LENGTH_SCALES.get(voice.name, piper.config.length_scale) / speed
    # Without noise speech is clearer, and always the same, so a recording plays alike with any cache.
    config = SynthesisConfig(length_scale=scale, noise_scale=0, noise_w_scale=0, normalize_audio=False)
    rate = piper.config.sample_rate
    sounds = [np.zeros(0, np.float32)]
    for part in textwrap.wrap(words, _MOST_CHARACTERS):
        chunks = list(piper.synthesize(part, config))
        seconds = sum(len(chunk.audio_float_array) for chunk in chunks) / rate
        # Now and then a voice loses its way and gabbles a sentence. Clause by clause, less is lost.
        if ", " in part and seconds * speed**0.7 < _GABBLE * sum(len(chunk.phonemes) for chunk in chunks):
            clauses = re.split(r"(?<=,) ", part)
            chunks = [chunk for clause in clauses for chunk in piper.synthesize(clause, config)]
        sounds += [chunk.audio_float_array for chunk in chunks]
    return np.concatenate(sounds), rate


def _pyttsx3(voice: Voice, words: str, speed: float) -> tuple[Samples, int]:
    import soundfile

    if not words:
        return np.zeros(0, np.float32), RATE
    program = [sys.executable, "-P", str(Path(__file__).with_name("espeak_child.py"))]
    with _nameless_file() as wav:
        child = subprocess.run(
            [*program, voice.name, str(round(_ESPEAK_RATE * speed)), f"/dev/fd/{wav.fileno()}"],
            input=words.encode(),
            capture_output=True,
            pass_fds=[wav.fileno()],
            timeout=_ESPEAK_SECONDS,
        )
        if child.returncode:
            raise VoiceError("pyttsx3 cannot speak; install espeak-ng")
        wav.seek(0)
        samples, rate = soundfile.read(wav, dtype="float32")
    return samples, rate


def _nameless_file() -> IO[bytes]:
    """In memory where possible: the text may be private, and the disk may be full."""
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("speech"), "w+b")
    return tempfile.TemporaryFile()
