"""The speech to learn from, each piece with its words and their times."""

import json
import pickle
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from numpy.typing import NDArray
from pocketsphinx import Decoder

from benchmarks.hearing.voices import ESPEAK, FLITE, JOHN, KOKORO, LINDA, spoken
from companion.listen.phonemes import pronounce
from companion.listen.sound import RATE, Samples, as_pcm
from companion.paths import cache_dir
from training.lines import CORPUS, lines, words_of

# The voices, how many lines they say between them, and the most words in a line.
SYNTHETIC = {
    "kokoro": (KOKORO, 480, 8),
    "flite": ((*FLITE, *FLITE, *FLITE, *ESPEAK[:3]), 600, 11),
    "piper": ((JOHN, LINDA), 500, 11),
}
RECORDED = (*(f"volunteers-{number}" for number in range(1, 7)), "books", "accents", "numbers")
_ONE_SPEAKER_IN = 9  # is held out of training, for fitting the judge
_BEFORE, _AFTER = 320, 480  # samples kept round a run of words


@dataclass(frozen=True)
class Utterance:
    stored: NDArray[np.float16]  # in half the room: the corpus is twenty hours long
    words: list[str]
    sounds: list[str]  # each word's phonemes
    speaker: str
    spans: list[tuple[int, int]]  # each word's samples

    @property
    def sound(self) -> Samples:
        return self.stored.astype(np.float32)

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def held_out(self) -> bool:
        return zlib.crc32(self.speaker.encode()) % _ONE_SPEAKER_IN == 0

    def part(self, first: int, last: int) -> "Utterance":
        """The words from `first` up to `last`."""
        start = max(self.spans[first][0] - _BEFORE, self.spans[first - 1][1] if first else 0)
        end = min(
            self.spans[last - 1][1] + _AFTER, self.spans[last][0] if last < len(self.spans) else 1 << 30
        )
        spans = [(begin - start, finish - start) for begin, finish in self.spans[first:last]]
        words, sounds = self.words[first:last], self.sounds[first:last]
        return Utterance(self.stored[start:end], words, sounds, self.speaker, spans)


def workshop() -> Path:
    """Holds the prepared speech and the checkpoint."""
    folder = cache_dir() / "training"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def prepare() -> None:
    """Finds the words in every source that has not been prepared, on all cores."""
    with ProcessPoolExecutor() as pool:
        list(pool.map(_prepared, [*SYNTHETIC, *RECORDED]))


@cache
def speech(source: str) -> list[Utterance]:
    """`source` is a part of the corpus, or a synthesiser."""
    return list(pickle.loads(_prepared(source).read_bytes()))


def _prepared(source: str) -> Path:
    path = workshop() / f"{source}.speech"
    if not path.exists():
        said = list(_synthetic(source) if source in SYNTHETIC else _recorded(source))
        aligned = _aligned(said)
        path.with_suffix(".part").write_bytes(pickle.dumps(aligned))
        path.with_suffix(".part").rename(path)
        hours = sum(len(each.stored) for each in aligned) / RATE / 3600
        print(f"{source}: {len(aligned)} of {len(said)} recordings, {hours:.1f} hours", flush=True)
    return path


def _synthetic(source: str) -> Iterator[tuple[Samples, str, str]]:
    voices, count, longest = SYNTHETIC[source]
    # An odd number of voices, so that each says every kind of line.
    for text, voice in zip(
        islice(lines(source, longest), count), cycle([*voices, voices[0]][: len(voices) | 1])
    ):
        yield spoken(text, voice), text, voice


def _recorded(source: str) -> Iterator[tuple[Samples, str, str]]:
    whole = soundfile.read(CORPUS / f"{source}.opus", dtype="float32")[0]
    for row in map(json.loads, (CORPUS / f"{source}.jsonl").read_text().splitlines()):
        if row["text"] and not any(map(str.isdigit, row["text"])):
            sound = whole[int(row["start"] * RATE) : int(row["end"] * RATE)]
            yield sound, row["text"], row["speaker"] or f"{source} {row['start']}"


def _aligned(said: list[tuple[Samples, str, str]]) -> list[Utterance]:
    """A recording with a word that the aligner does not know is left out: such words are often misspelt."""
    pronounce(word for _, text, _ in said for word in words_of(text))  # one call for all
    beams = {"beam": 1e-80, "wbeam": 1e-60, "pbeam": 1e-80}
    aligner = Decoder(lm=None, loglevel="FATAL", bestpath=False, topn=2, ds=2, **beams)
    return [
        Utterance(sound.astype(np.float16), words, pronounce(words), speaker, spans)
        for sound, text, speaker in said
        if (words := words_of(text)) and (spans := _spans(aligner, sound, words))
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
