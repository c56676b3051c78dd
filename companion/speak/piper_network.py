"""A Piper voice in two halves: one lays a sentence out, and the vocoder makes its sound a window at a time.

Whole, the vocoder takes one core, and memory that grows with the sentence. In windows it takes little, and
cores can share them. The sound is the same.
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
from companion.inference import open_session
from companion.speak.sound import Samples

_WINDOW = 96  # frames, of 12 ms each
_REACH = 14  # frames on each side that bear on a sample: 11 in a medium voice, and 14 in a high one
_HALVES = ("layout", "row-vocoder")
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
            samples: Samples = vocoder.run(
                None, {vocoder.get_inputs()[0].name: frames[..., None, start:end]}
            )[0]
            return samples.reshape(end - start, -1)[window[0] - start : window[1] - start].ravel()

        rounds = math.ceil(length / _WINDOW / self._cores)
        count = min(rounds * self._cores, math.ceil(length / _REACH / 2))
        windows = pairwise(length * number // count for number in range(count + 1))
        with ThreadPoolExecutor(self._cores) as threads:  # which take this thread's priority
            return [np.concatenate(list(threads.map(sound, windows)))]


def open_sessions(model: Path) -> list[InferenceSession]:
    """The two halves; or the whole, if it is of another make or its folder cannot be written."""
    with suppress(Exception):  # onnxruntime's errors share no narrower base
        layout, vocoder = halves(model)
        # The windows' buffers are few and alike, and slow to get afresh.
        return [open_session(layout), open_session(vocoder, arena=True)]
    return [open_session(model)]


def halves(model: Path, *, afresh: bool = False) -> tuple[Path, Path]:
    """They are kept beside the voice with its date, and made again when that changes."""
    model, date = model.resolve(), int(model.stat().st_mtime)
    layout, vocoder = (model.parent / "halves" / f"{model.stem}.{half}.onnx" for half in _HALVES)
    if afresh or not all(half.exists() and half.stat().st_mtime == date for half in (layout, vocoder)):
        layout.parent.mkdir(exist_ok=True)
        for half in (layout, vocoder):
            write_atomically(half, _cut(model, is_vocoder=half == vocoder))
            half.chmod(0o644)
            os.utime(half, (date, date))
        heap.trim()
    return layout, vocoder


def _cut(model: Path, *, is_vocoder: bool) -> bytes:
    import onnx

    network = onnx.load(model)
    graph, nodes = network.graph, network.graph.node
    inside = [number for number, node in enumerate(nodes) if node.name.startswith(_VOCODER)]
    # A voice with several speakers hands its vocoder more than the frames, and is not cut.
    made_before = {name for node in nodes[: inside[0]] if node.op_type != "Constant" for name in node.output}
    (joint,) = made_before.intersection(name for node in nodes[inside[0] :] for name in node.input)
    del nodes[slice(inside[0]) if is_vocoder else slice(inside[0], None)]
    ends, shape = (graph.input, _as_one_row(graph)) if is_vocoder else (graph.output, None)
    del ends[:], graph.value_info[:]
    ends.append(onnx.helper.make_tensor_value_info(joint, onnx.TensorProto.FLOAT, shape))
    used = {name for node in nodes for name in node.input}
    for number in reversed(range(len(graph.initializer))):
        if graph.initializer[number].name not in used:
            del graph.initializer[number]
    return bytes(network.SerializeToString())


def _as_one_row(vocoder: Any) -> list[int | str]:
    """The runtime's fastest convolutions are for pictures. Returns the shape that the frames then need."""
    weights = {each.name: each for each in vocoder.initializer}
    layers = [node for node in vocoder.node if node.op_type.startswith("Conv")]
    for layer in layers:
        weights[layer.input[1]].dims.insert(2, 1)
        for each in layer.attribute:
            if each.ints:
                each.ints[:] = [0, each.ints[0], 0, each.ints[1]] if each.name == "pads" else [1, *each.ints]
    vocoder.output[0].type.tensor_type.ClearField("shape")
    return [1, weights[layers[0].input[1]].dims[1], 1, "frames"]
