"""A cross-encoder: it reads a question beside a passage, and scores how well the one answers the other."""

import numpy as np
from tokenizers import Tokenizer

from companion.books import RERANKER, RERANKER_FILES
from companion.errors import CompanionError
from companion.inference import Rows, open_session
from companion.paths import cache_dir
from companion.understanding.encoder import exit_guard

_MOST_TOKENS = 256


class Reranker:
    def __init__(self) -> None:
        network, tokenizer, embeddings = (cache_dir() / "models" / RERANKER / name for name in RERANKER_FILES)
        self._busy = exit_guard()
        try:
            with self._busy:
                self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
                self._network = open_session(network)
            self._embeddings = Rows(embeddings)
        except Exception as error:  # the libraries' errors share no narrower base
            raise CompanionError(
                f"the model that ranks passages is missing or damaged; run `companion setup {RERANKER}`"
            ) from error

    def score(self, question: str, passage: str) -> float:
        """A logit, from about -11 to 11."""
        with self._busy:
            pair = self._tokenizer.encode((question, passage), padding=None)
            inputs = {
                "words": self._embeddings[pair.ids[:_MOST_TOKENS]],
                "types": np.array(pair.type_ids[:_MOST_TOKENS], np.int64),
            }
            return float(self._network.run(None, inputs)[0].item())
