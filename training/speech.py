"""The speech to learn from, each piece with its words and their times."""

import json
import pickle
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pocketsphinx import Decoder

from benchmarks.hearing.voices import ESPEAK, FLITE, JOHN, KOKORO, LINDA, spoken
from companion.listen.models import SECOND_OPINION
from companion.listen.phonemes import pronounce
from companion.listen.recording import whole_recording
from companion.listen.sound import RATE, Samples, as_pcm
from companion.listen.transcribe import pieces, transcribe
from companion.paths import cache_dir
from training.lines import CORPUS, lines, words_of

# The voices, how many lines they say between them, and the most words in a line.
SYNTHETIC = {
    "flite": ((*FLITE, *FLITE, *FLITE, *ESPEAK[:3]), 1200, 11),
    "piper": ((JOHN, LINDA), 1000, 11),
    "kokoro": (KOKORO, 660, 9),
}
_LONGEST_PIECE = 6.0
_ONE_SPEAKER_IN = 9  # is held out of training, for fitting the judge


@dataclass(frozen=True)
class Utterance:
    sound: Samples
    words: list[str]
    sounds: list[str]  # each word's phonemes
    speaker: str
    spans: list[tuple[int, int]]  # each word's samples, or none if they could not be found
    lesson: NDArray[np.float16] | None = None  # the teacher's frames, for the whole that this is part of
    offset: int = 0  # samples into that whole

    @property
    def held_out(self) -> bool:
        return zlib.crc32(self.speaker.encode()) % _ONE_SPEAKER_IN == 0

    def part(self, first: int, last: int) -> "Utterance":
        """The words from `first` up to `last`."""
        start = max(self.spans[first][0] - 320, self.spans[first - 1][1] if first else 0)
        end = min(self.spans[last - 1][1] + 480, self.spans[last][0] if last < len(self.spans) else 1 << 30)
        spans = [(begin - start, finish - start) for begin, finish in self.spans[first:last]]
        words, sounds = self.words[first:last], self.sounds[first:last]
        return Utterance(
            self.sound[start:end], words, sounds, self.speaker, spans, self.lesson, self.offset + start
        )


def workshop() -> Path:
    """Holds the prepared speech and the checkpoint."""
    folder = cache_dir() / "training"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def kept(name: str, make: Callable[[], Any]) -> Any:
    path = workshop() / f"{name}.pickle"
    if not path.exists():
        print(f"Preparing {name}", flush=True)
        path.with_suffix(".part").write_bytes(pickle.dumps(make()))
        path.with_suffix(".part").rename(path)
    return pickle.loads(path.read_bytes())


@cache
def speech(source: str) -> list[Utterance]:
    """`source` is a part of the corpus, or a synthesiser."""
    make = _synthetic if source in SYNTHETIC else _recorded
    return list(kept(source, lambda: _labelled(list(make(source)))))


def _synthetic(source: str) -> Iterator[tuple[Samples, str, str]]:
    voices, count, longest = SYNTHETIC[source]
    # An odd number of voices, so that each says every kind of line.
    for text, voice in zip(
        islice(lines(source, longest), count), cycle([*voices, voices[0]][: len(voices) | 1])
    ):
        yield spoken(text, voice), text, voice


def _recorded(source: str) -> Iterator[tuple[Samples, str, str]]:
    whole = whole_recording(CORPUS / f"{source}.opus")
    for row in map(json.loads, (CORPUS / f"{source}.jsonl").read_text().splitlines()):
        sound, speaker = whole[int(row["start"] * RATE) : int(row["end"] * RATE)], row["speaker"] or source
        if row["text"]:
            yield sound, row["text"], speaker
            continue
        for piece in pieces(sound, _LONGEST_PIECE):
            text = transcribe(piece, SECOND_OPINION)
            if len(piece) > RATE and not any(map(str.isdigit, text)):
                yield piece, text, speaker


def _labelled(said: list[tuple[Samples, str, str]]) -> list[Utterance]:
    pronounce(word for _, text, _ in said for word in words_of(text))  # one call for all
    aligner = Decoder(lm=None, loglevel="FATAL", bestpath=False, beam=1e-80, wbeam=1e-60, pbeam=1e-80)
    return [
        Utterance(sound, words, pronounce(words), speaker, _spans(aligner, sound, words))
        for sound, text, speaker in said
        if (words := words_of(text))
    ]


def _spans(aligner: Any, sound: Samples, words: list[str]) -> list[tuple[int, int]]:
    if not all(map(aligner.lookup_word, words)):
        return []
    aligner.set_align_text(" ".join(words))
    aligner.start_utt()
    aligner.process_raw(as_pcm(sound * np.float32(0.7 / np.abs(sound).max())), full_utt=True)
    aligner.end_utt()
    found = [each for each in aligner.seg() or [] if each.word[0].isalpha()]
    spans = [(each.start_frame * 160, (each.end_frame + 1) * 160) for each in found]
    return spans if len(spans) == len(words) else []
