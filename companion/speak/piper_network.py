"""A Piper voice in two halves: one lays a sentence out, and the vocoder makes its sound a window at a time.

Whole, the vocoder takes 20 MB for each second of a sentence, and one core. In windows it takes little, and
cores can share them. The samples are the same.
"""

import math
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from onnxruntime import InferenceSession

from companion import heap
from companion.files.text import write_atomically
from companion.inference import lean_options
from companion.speak.sound import Samples

_WINDOW = 160  # frames, of 12 ms each
_REACH = 14  # frames on each side that bear on a sample: 11 in a medium voice, and 14 in a high one
_VOCODER = "/dec/"  # how Piper's export names its nodes


class PiperNetwork:
    """Takes the place of the session that Piper would open."""

    def __init__(self, sessions: Sequence[InferenceSession], cores: int) -> None:
        self._sessions, self._cores = sessions, cores

    def run(self, _outputs: None, inputs: Mapping[str, Any]) -> list[Samples]:
        frames = self._sessions[0].run(None, inputs)[0]
        if len(self._sessions) == 1:
            return [frames]
        vocoder, length = self._sessions[1], frames.shape[-1]

        def sound(window: tuple[int, int]) -> Samples:
            start, end = max(window[0] - _REACH, 0), min(window[1] + _REACH, length)
            samples: Samples = vocoder.run(None, {vocoder.get_inputs()[0].name: frames[..., start:end]})[0]
            return samples.reshape(end - start, -1)[window[0] - start : window[1] - start].ravel()

        rounds = math.ceil(length / _WINDOW / self._cores)
        count = min(rounds * self._cores, math.ceil(length / _REACH / 2))
        windows = pairwise(length * number // count for number in range(count + 1))
        with ThreadPoolExecutor(self._cores) as threads:  # which take this thread's priority
            return [np.concatenate(list(threads.map(sound, windows)))]


def open_sessions(model: Path) -> list[InferenceSession]:
    """The two halves; or the whole, if it is of another make or its folder cannot be written."""
    options = lean_options()
    options.enable_mem_pattern = False  # it keeps its peak for ever
    options.enable_mem_reuse = False  # freeing each buffer at once takes a third off the peak
    with suppress(Exception):  # onnxruntime's errors share no narrower base
        return [InferenceSession(str(half), options) for half in halves(model)]
    return [InferenceSession(str(model), options)]


def halves(model: Path, *, afresh: bool = False) -> tuple[Path, Path]:
    """They are kept beside the voice with its date, and made again when that changes."""
    model, date = model.resolve(), int(model.stat().st_mtime)
    front, vocoder = (model.parent / "halves" / f"{model.stem}.{half}.onnx" for half in ("front", "vocoder"))
    if afresh or not all(half.exists() and half.stat().st_mtime == date for half in (front, vocoder)):
        front.parent.mkdir(exist_ok=True)
        for half in (front, vocoder):
            write_atomically(half, _cut(model, is_vocoder=half == vocoder))
            half.chmod(0o644)
            os.utime(half, (date, date))
        heap.trim()
    return front, vocoder


def _cut(model: Path, *, is_vocoder: bool) -> bytes:
    import onnx

    network = onnx.load(model)
    graph, nodes = network.graph, network.graph.node
    inside = [number for number, node in enumerate(nodes) if node.name.startswith(_VOCODER)]
    # A voice with several speakers hands its vocoder more than the frames, and is not cut.
    made_before = {name for node in nodes[: inside[0]] if node.op_type != "Constant" for name in node.output}
    (joint,) = made_before.intersection(name for node in nodes[inside[0] :] for name in node.input)
    del nodes[slice(inside[0]) if is_vocoder else slice(inside[0], None)]
    ends = graph.input if is_vocoder else graph.output
    del ends[:], graph.value_info[:]
    ends.append(onnx.helper.make_tensor_value_info(joint, onnx.TensorProto.FLOAT, None))
    used = {name for node in nodes for name in node.input}
    for number in reversed(range(len(graph.initializer))):
        if graph.initializer[number].name not in used:
            del graph.initializer[number]
    return bytes(network.SerializeToString())
