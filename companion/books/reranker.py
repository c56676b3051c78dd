"""A cross-encoder: it reads a question beside a passage, and scores how well the one answers the other."""

from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from companion.books import RERANKER, RERANKER_FILES
from companion.errors import CompanionError
from companion.inference import open_session
from companion.paths import cache_dir

_MOST_TOKENS = 256


class Reranker:
    def __init__(self, folder: Path | None = None) -> None:
        network, tokenizer = ((folder or cache_dir() / "models" / RERANKER) / name for name in RERANKER_FILES)
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
            self._network = open_session(network)
        except Exception as error:  # neither library's errors share a narrower base
            raise CompanionError(
                f"the model that ranks passages is missing or damaged; run `companion setup {RERANKER}`"
            ) from error

    def score(self, question: str, passage: str) -> float:
        """A logit, from about -11 to 11."""
        pair = self._tokenizer.encode((question, passage), padding=None)
        inputs = {"ids": pair.ids, "types": pair.type_ids}
        arrays = {name: np.array(numbers[:_MOST_TOKENS], np.int64) for name, numbers in inputs.items()}
        return float(self._network.run(None, arrays)[0].item())
