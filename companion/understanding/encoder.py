"""The sentence model: a sentence in, a unit vector out."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from companion import heap
from companion.errors import CompanionError
from companion.inference import lean_options
from companion.paths import cache_dir

MODEL = "minilm"
WIDTH = 384
Vectors = NDArray[np.float32]


def model_folder() -> Path:
    return cache_dir() / "models" / MODEL


class Encoder:
    def __init__(self) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(model_folder() / "tokenizer.json")).compile()
            self._network = onnxruntime.InferenceSession(
                model_folder() / "onnx" / "model_quantized.onnx", lean_options()
            )
        except Exception as error:  # neither library's errors share a narrower base
            raise CompanionError(
                f"the sentence model is missing or damaged; run `companion setup {MODEL}`"
            ) from error
        heap.trim()

    def encode(self, sentences: Sequence[str]) -> Vectors:
        """One at a time: the model is quantised for each batch, so company would change a vector."""
        vectors = np.zeros((len(sentences), WIDTH), np.float32)
        for row, sentence in enumerate(sentences):
            ids = np.array([self._tokenizer.encode(sentence, padding=None).ids], np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            mean = self._network.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
        return vectors
