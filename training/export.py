"""Writes the spotter as an int8 ONNX graph that hears one chunk at a time, and reads it back."""

from pathlib import Path

import numpy as np
import onnx

from companion.listen.features import Floats
from companion.listen.graphs import RUNTIME, Graph, Weights
from companion.listen.network import HEAD
from companion.listen.spotter_model import LAYERS, MEMORY, WIDTH

_END = 1 << 30


def export(trained: Weights, path: Path) -> None:
    weights = {f"encoder.{name}": value for name, value in trained.items()}
    graph = Graph(weights)
    x = graph.input("mel", 2)
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        # As a product of matrices, a convolution can be in eight bits too.
        taps = [graph.op("Slice", x, [tap], [tap - 2 or _END], [0], [stride]) for tap in range(3)]
        matrix = np.concatenate(weights[f"{name}.weight"].transpose(2, 0, 1), axis=1)
        x = graph.op("Concat", *taps, axis=1)
        x = graph.product(x, matrix) if stride == 2 else graph.op("MatMul", x, matrix.T.copy())
        x = graph.op("Gelu", graph.op("Add", x, weights[f"{name}.bias"]), domain=RUNTIME)
    x, memories = graph.op("Add", x, graph.input("positions", 2)), []
    for layer in range(LAYERS):
        name, kept = f"encoder.layers.{layer}", MEMORY if layer else 2 * MEMORY
        normed = graph.norm(x, f"{name}.self_attn_layer_norm")
        queries, keys, values = graph.projections(normed, f"{name}.self_attn", "qkv")
        keys = graph.op("Concat", graph.input(f"keys{layer}", 3), keys, axis=2)
        values = graph.op("Concat", graph.input(f"values{layer}", 3), values, axis=1)
        memories += [
            graph.op("Slice", each, [-kept], [_END], [axis]) for each, axis in ((keys, 2), (values, 1))
        ]
        x = graph.feed_forward(graph.attend(x, f"{name}.self_attn", queries, keys, values), name)
        if not layer:
            x = graph.op("ReduceMean", graph.op("Reshape", x, [-1, 2, WIDTH]), [1], keepdims=0)
    x = graph.op("MatMul", graph.norm(x, "encoder.layer_norm"), weights["encoder.head.weight"].T.copy())
    chances = graph.op("LogSoftmax", graph.op("Add", x, weights["encoder.head.bias"]))
    path.with_suffix(".part").write_bytes(graph.serialised([chances, *memories]))
    path.with_suffix(".part").rename(path)


def imported(path: Path) -> Weights:
    """The weights of an exported spotter, which holds them in the order of their use."""
    arrays = map(onnx.numpy_helper.to_array, onnx.load(path).graph.initializer)
    held = (each for each in arrays if each.dtype != np.int64)

    def pair() -> tuple[Floats, Floats]:
        weight = next(held)
        return (weight * next(held) if weight.dtype == np.int8 else weight).T, next(held)

    parts = {}
    for name in ("conv1", "conv2"):
        matrix, bias = pair()
        parts[name] = matrix.reshape(WIDTH, 3, -1).transpose(0, 2, 1), bias
    for name in (f"layers.{layer}" for layer in range(LAYERS)):
        parts[f"{name}.self_attn_layer_norm"] = pair()
        for part, weight, bias in zip("qkv", *(np.split(each, 3) for each in pair()), strict=True):
            scale = HEAD**0.5 if part == "q" else 1
            parts[f"{name}.self_attn.{part}_proj"] = weight * scale, bias * scale
        parts |= {
            f"{name}.{part}": pair() for part in ("self_attn.out_proj", "final_layer_norm", "fc1", "fc2")
        }
    parts |= {part: pair() for part in ("layer_norm", "head")}
    weights = {f"{name}.weight": weight for name, (weight, _) in parts.items()}
    return weights | {f"{name}.bias": bias for name, (_, bias) in parts.items() if "k_proj" not in name}
