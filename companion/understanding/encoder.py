"""The sentence model: a sentence in, a unit vector out."""

import atexit
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from companion import heap
from companion.errors import CompanionError
from companion.inference import open_session
from companion.paths import cache_dir

MODEL = "minilm"
WIDTH = 384
_LONGEST_NATIVE_WORK = 10  # seconds
Vectors = NDArray[np.float32]


def model_folder() -> Path:
    return cache_dir() / "models" / MODEL


def network_file() -> Path:
    return model_folder() / "onnx" / "model_quantized.onnx"


def exit_guard() -> threading.Lock:
    """To hold round native work. A thread in the midst of any can hang or abort Python's exit."""
    atexit.register((lock := threading.Lock()).acquire, timeout=_LONGEST_NATIVE_WORK)
    return lock


@contextmanager
def loading() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the libraries' errors share no narrower base
        raise CompanionError(
            f"the sentence model is missing or damaged; run `companion setup {MODEL}`"
        ) from error
    heap.trim()


@cache
def tokenizer() -> Any:
    return Tokenizer.from_file(str(model_folder() / "tokenizer.json")).compile()


class Encoder:
    def __init__(self) -> None:
        self.busy = exit_guard()
        with self.busy, loading():
            self._tokenizer = tokenizer()
            self._network = open_session(network_file())

    def encode(self, sentences: Sequence[str]) -> Vectors:
        """One at a time: the model is quantised for each batch, so company would change a vector."""
        vectors = np.zeros((len(sentences), WIDTH), np.float32)
        for row, sentence in enumerate(sentences):
            with self.busy:
                ids = np.array([self._tokenizer.encode(sentence, padding=None).ids], np.int64)
                inputs = {
                    "input_ids": ids,
                    "attention_mask": np.ones_like(ids),
                    "token_type_ids": np.zeros_like(ids),
                }
                mean = self._network.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
        return vectors


shared_encoder = cache(Encoder)
