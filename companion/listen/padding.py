"""A few keys and values that stand for the silence which fills Whisper's 30 s window.

Whisper was trained with that silence, and without it repeats itself on most short clips. Encoding it
each time costs twenty times as much, so it is encoded once, after some noise, and clustered.
"""

import numpy as np

from companion.listen.features import Floats, levelled
from companion.listen.network import HEAD, Encoder, Memory
from companion.listen.sound import RATE

_CLUSTERS = 32
_FIRST_SILENT_FRAME = 250


def summarise_padding(encoder: Encoder, layers: int, heads: int) -> list[Memory]:
    """One memory for each of the decoder's layers, then for each of the encoder's."""
    random = np.random.default_rng(0)
    bursts = random.normal(size=3 * RATE) * np.repeat(random.random(30) ** 3, RATE // 10)
    empty = Memory(*(np.zeros((heads, *shape), np.float32) for shape in ((HEAD, 0), (0, HEAD), (1, 0))))
    outputs = encoder.run(levelled(bursts.astype(np.float32)), 1500, [empty] * layers)
    memories = []
    for keys, values in zip(outputs[::2], outputs[1::2], strict=True):
        by_head = [
            _clustered(keys[head].T[_FIRST_SILENT_FRAME:], values[head, _FIRST_SILENT_FRAME:])
            for head in range(heads)
        ]
        memories.append(Memory(*(np.array(part, np.float32) for part in zip(*by_head, strict=True))))
    return memories


def _clustered(keys: Floats, values: Floats) -> Memory:
    """K-means on the keys. The bias gives each cluster the weight of all its members."""
    centres = keys[np.linspace(0, len(keys) - 1, _CLUSTERS).astype(int)]
    for _ in range(8):
        nearest = (np.square(centres).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)
        members = np.eye(_CLUSTERS, dtype=np.float32)[nearest].T
        sizes = members.sum(axis=1, keepdims=True) + 1e-6
        centres = members @ keys / sizes
    return Memory(centres.T, members @ values / sizes, np.log(sizes).T)
