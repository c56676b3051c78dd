"""The trained network that turns sound into the chances of each phoneme, every 40 ms."""

from functools import cache
from pathlib import Path

import numpy as np

from companion.errors import FileError
from companion.inference import open_session
from companion.listen.features import Floats
from companion.listen.network import HEAD
from companion.paths import shipped

STEP = 4  # mel frames to one of its own
LEAD_IN = 3  # mel frames that its convolutions need before the first
MEMORY = 48  # frames of the past that a chunk attends to
MOST_POSITIONS = 1500  # of 20 ms, as in Whisper
WIDTH, LAYERS = 384, 4

Past = dict[str, Floats]


def weights_file() -> Path:
    return shipped("audio", "spotter.onnx")


@cache
def positions() -> Floats:
    angles = np.arange(MOST_POSITIONS)[:, None] * 10_000 ** -np.linspace(0, 1, WIDTH // 2)
    return np.concatenate([np.sin(angles), np.cos(angles)], axis=1).astype(np.float32)


class SpotterModel:
    def __init__(self) -> None:
        try:
            self._session = open_session(weights_file())
        except Exception as error:  # the runtime's errors share no narrower base
            raise FileError(weights_file(), "the spotter is missing or damaged; install it again") from error
        keys, values = (np.zeros((WIDTH // HEAD, *shape), np.float32) for shape in ((HEAD, 0), (0, HEAD)))
        self.no_past: Past = {}
        for layer in range(LAYERS):
            self.no_past |= {f"keys{layer}": keys, f"values{layer}": values}

    def run(self, mel: Floats, past: Past, position: int) -> tuple[Floats, Past]:
        """Log probabilities for the frames from `position` on, and the past for the next chunk."""
        frames = (len(mel) - LEAD_IN) // STEP
        inputs = {"mel": mel, "positions": positions()[2 * position : 2 * (position + frames)]}
        chances, *memories = self._session.run(None, inputs | past)
        return chances, dict(zip(self.no_past, memories, strict=True))
