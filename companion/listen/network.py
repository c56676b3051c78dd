"""Runs the two graphs of Whisper on one thread."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.errors import FileError
from companion.inference import Rows, open_session
from companion.listen.features import HOP, Floats, levelled, log_mel
from companion.listen.sound import Samples, silence
from companion.listen.vocabulary import COMMON_COLUMNS, EARLIER_TEXT, OPENING, read_tokens, shared_vocabulary

HEAD = 64  # the width of one attention head
_SILENT_FRAMES = 15  # of 20 ms, encoded after the sound
_LONGEST_PROMPT = 200
_MOST_TOKENS_A_SECOND = 6
_HIDDEN = np.float32(-1e9)


class Memory(NamedTuple):
    """What one layer attends to."""

    keys: Floats
    values: Floats
    bias: Floats


Encoded = dict[str, Floats]
Past = list[Floats]
Columns = tuple[int, ...]


class Scored(NamedTuple):
    """For each token of a sentence, in nats."""

    costs: list[float]  # its negative log probability
    misfits: list[float]  # how much likelier Whisper's own choice was
    ending: float  # the cost of a mark or the end after the last


def _inputs(memories: Sequence[Memory], frames: int) -> Encoded:
    inputs = {}
    for layer, (keys, values, bias) in enumerate(memories):
        inputs[f"keys{layer}"], inputs[f"values{layer}"] = keys, values
        inputs[f"bias{layer}"] = np.concatenate([np.zeros((len(bias), 1, frames), np.float32), bias], axis=2)
    return inputs


class Encoder:
    def __init__(self, path: Path, positions: Floats) -> None:
        self._session, self._positions = open_session(path), positions

    def run(self, samples: Samples, frames: int, padding: Sequence[Memory]) -> list[Floats]:
        inputs = {"mel": log_mel(samples, 2 * frames)[None], "positions": self._positions[:frames]}
        return list(self._session.run(None, inputs | _inputs(padding, frames)))


class Network:
    def __init__(self, folder: Path) -> None:
        try:
            with np.load(folder / "tables.npz") as tables:
                self._encoder = Encoder(folder / "encoder.onnx", tables["sound_positions"])
                self._positions = tables["text_positions"]
                self._shared = tables["shared"]
                parts = zip(tables["keys"], tables["values"], tables["bias"], strict=True)
                padding = [Memory(*memory) for memory in parts]
            self._decoder = open_session(folder / "decoder.onnx")
            self._all_words = open_session(folder / "all-words.onnx")
            self._common_words = open_session(folder / "common-words.onnx")
            self._embeddings = Rows(folder / "embeddings.npy")
            self.vocabulary = shared_vocabulary(read_tokens(folder))
        except Exception as error:  # the runtime's errors share no narrower base
            raise FileError(folder, "the model is damaged; delete it and run `companion setup`") from error
        layers = len(padding) // 2
        self._decoder_padding, self._encoder_padding = padding[:layers], padding[layers:]
        self._past_names = [f"past_{part}{layer}" for layer in range(layers) for part in ("keys", "values")]
        self._no_past = [padding[0].keys[:, :, :0], padding[0].values[:, :0]] * layers
        self.nothing = self.encode(silence(0))

    def encode(self, samples: Samples) -> Encoded:
        frames = len(samples) // (2 * HOP) + _SILENT_FRAMES
        outputs = self._encoder.run(levelled(samples), frames, self._encoder_padding)
        memories = [
            Memory(np.concatenate([keys, rest.keys], 2), np.concatenate([values, rest.values], 1), rest.bias)
            for keys, values, rest in zip(outputs[::2], outputs[1::2], self._decoder_padding, strict=False)
        ]
        return _inputs(memories, frames)

    def prime(self, text: str) -> Past:
        """Read the words to expect, as if said earlier. Done over silence, this serves for every clip."""
        if not text:
            return self._no_past
        tokens = [
            EARLIER_TEXT,
            *(self.vocabulary.tokens[column] for column in self.vocabulary.spell(text)[-_LONGEST_PROMPT:]),
        ]
        seen = np.tri(len(tokens), dtype=bool)
        return self._decode(self.encode(silence(1)), self._no_past, tokens, range(len(tokens)), seen, [0])[1]

    def write(
        self, encoded: Encoded, seconds: float, past: Past, favour: Callable[[Columns], Mapping[int, float]]
    ) -> str:
        """The likeliest token each time. `favour` adds to some, by what has been written so far."""
        tokens = list(OPENING)
        written: Columns = ()
        for _ in range(4 + int(_MOST_TOKENS_A_SECOND * seconds)):
            before, count = past[0].shape[2], len(tokens)
            seen = np.tri(count, before + count, before, dtype=bool)
            chances, past = self.step(encoded, past, tokens, range(before, before + count), seen, [count - 1])
            for column, bonus in favour(written).items():
                chances[0, column] += bonus
            column = int(chances.argmax())
            if column == self.vocabulary.end:
                break
            tokens, written = [self.vocabulary.tokens[column]], (*written, column)
        return "".join(self.vocabulary.texts[column] for column in written).strip()

    def step(
        self,
        encoded: Encoded,
        past: Past,
        tokens: Sequence[int],
        positions: Sequence[int],
        seen: NDArray[np.bool_],
        rows: Sequence[int],
    ) -> tuple[Floats, Past]:
        """The log probabilities of what follows some rows, by the vocabulary's columns."""
        states, past = self._decode(encoded, past, tokens, positions, seen, rows)
        (logits,) = self._all_words.run(None, {"state": states})
        logits -= logits.max(axis=1, keepdims=True)
        return logits - np.log(np.exp(logits).sum(axis=1, keepdims=True)), past

    def force(self, encoded: Encoded, sentences: Sequence[Columns]) -> list[Scored]:
        """Score whole sentences in one call. It is rough, since only common words are their rivals."""
        vocabulary = self.vocabulary
        written = [(*OPENING, *(vocabulary.tokens[each] for each in words)) for words in sentences]
        beginnings = dict.fromkeys(words[:size] for words in written for size in range(1, len(words) + 1))
        rows = {words: row for row, words in enumerate(beginnings)}
        seen = np.eye(len(rows), dtype=bool)
        for words, row in rows.items():
            seen[row] |= seen[rows.get(words[:-1], row)]
        tokens, positions = zip(*((words[-1], len(words) - 1) for words in rows), strict=True)
        states, _ = self._decode(encoded, self._no_past, tokens, positions, seen, range(len(rows)))
        (common,) = self._common_words.run(None, {"state": states})
        likeliest = common.max(axis=1)
        totals = likeliest + np.log(np.exp(common - likeliest[:, None]).sum(axis=1))
        endings = totals - np.logaddexp.reduce(common[:, vocabulary.common_endings], axis=1)

        @cache
        def scored(column: int, row: int) -> tuple[float, float]:
            alike = vocabulary.like(column)
            embedded = self._embeddings[[vocabulary.tokens[each] for each in alike]]
            logits = (embedded - self._shared) @ states[row]
            rare = logits[np.array(alike) > COMMON_COLUMNS[-2]]
            own, total = np.logaddexp.reduce(logits), np.logaddexp.reduce([totals[row], *rare])
            return max(0.0, float(total - own)), max(0.0, float(likeliest[row] - own))

        results = []
        for columns, words in zip(sentences, written, strict=True):
            each = [
                scored(column, rows[words[: len(OPENING) + place]]) for place, column in enumerate(columns)
            ]
            results.append(
                Scored([pair[0] for pair in each], [pair[1] for pair in each], float(endings[rows[words]]))
            )
        return results

    def _decode(
        self,
        encoded: Encoded,
        past: Past,
        tokens: Sequence[int],
        positions: Sequence[int],
        seen: NDArray[np.bool_],
        rows: Sequence[int],
    ) -> tuple[Floats, Past]:
        """The final states of some rows. `seen` says which earlier rows each token follows."""
        inputs = {
            "embedded": self._embeddings[list(tokens)] + self._positions[list(positions)],
            "mask": np.where(seen, np.float32(0), _HIDDEN),
            "rows": np.array(rows, np.int64),
        }
        states, *past = self._decoder.run(
            None, inputs | encoded | dict(zip(self._past_names, past, strict=True))
        )
        return states, past
