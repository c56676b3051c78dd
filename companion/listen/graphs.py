"""Whisper as int8 ONNX graphs that take a short sound at its own length.

Stock runtimes need a 30 s window to be reliable. Here each attention layer takes extra keys and values,
which stand in for the silence up to 30 s.
"""

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from companion.listen.features import Floats
from companion.listen.network import HEAD

Weights = dict[str, Floats]
RUNTIME = "com.microsoft"


class Graph:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.width = len(weights["encoder.layer_norm.weight"])
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def many(self, count: int, kind: str, *operands: Any, **attributes: Any) -> list[str]:
        outputs = [f"value{len(self._nodes)}_{place}" for place in range(count)]
        self._nodes.append(helper.make_node(kind, list(map(self._named, operands)), outputs, **attributes))
        return outputs

    def op(self, kind: str, *operands: Any, **attributes: Any) -> str:
        return self.many(1, kind, *operands, **attributes)[0]

    def _named(self, operand: Any) -> str:
        if isinstance(operand, str):
            return operand
        self._constants.append(numpy_helper.from_array(np.asarray(operand), f"fixed{len(self._constants)}"))
        return str(self._constants[-1].name)

    def product(self, x: str, matrix: Floats) -> str:
        """Each row of x is scaled apart: one scale for all made ten times the error."""
        scales = np.abs(matrix).max(axis=1) / np.float32(127)
        rounded = np.round(matrix.T / scales).astype(np.int8)
        peaks = self.op("ReduceMax", self.op("Abs", x), [-1])
        scaled = self.op("DynamicQuantizeMatMul", self.op("Div", x, peaks), rounded, scales, domain=RUNTIME)
        return self.op("Mul", scaled, peaks)

    def linear(self, x: str, *names: str) -> str:
        matrices, biases = [], []
        for name in names:
            scale = np.float32(HEAD**-0.5 if name.endswith("q_proj") else 1)
            matrices.append(self.weights[f"{name}.weight"] * scale)
            biases.append(self.weights.get(f"{name}.bias", np.zeros(self.width, np.float32)) * scale)
        return self.op("Add", self.product(x, np.concatenate(matrices)), np.concatenate(biases))

    def projections(self, x: str, name: str, parts: str) -> list[str]:
        """By head: queries and values as (head, time, 64), keys as (head, 64, time)."""
        joined = self.linear(x, *(f"{name}.{part}_proj" for part in parts))
        pieces = self.many(len(parts), "Split", joined, axis=1, num_outputs=len(parts))
        return [
            self.op(
                "Transpose",
                self.op("Reshape", piece, [-1, self.width // HEAD, HEAD]),
                perm=(1, 2, 0) if part == "k" else (1, 0, 2),
            )
            for part, piece in zip(parts, pieces, strict=True)
        ]

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def attend(self, x: str, name: str, queries: str, keys: str, values: str, bias: str = "") -> str:
        scores = self.op("MatMul", queries, keys)
        shares = self.op("Softmax", self.op("Add", scores, bias) if bias else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=(1, 0, 2))
        return self.op("Add", x, self.linear(self.op("Reshape", mixed, [-1, self.width]), f"{name}.out_proj"))

    def feed_forward(self, x: str, name: str) -> str:
        wide = self.linear(self.norm(x, f"{name}.final_layer_norm"), f"{name}.fc1")
        return self.op("Add", x, self.linear(self.op("Gelu", wide, domain=RUNTIME), f"{name}.fc2"))

    def serialised(self, outputs: list[str]) -> bytes:
        described = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "whisper", self._inputs, described, self._constants)
        operators = [helper.make_opsetid("", 18), helper.make_opsetid(RUNTIME, 1)]
        return bytes(helper.make_model(graph, opset_imports=operators, ir_version=9).SerializeToString())


def encoder_graph(weights: Weights, layers: int) -> bytes:
    """Gives the keys and values for each decoder layer, and then those of its own layers."""
    graph = Graph(weights)
    x = graph.input("mel", 3)
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        x = graph.op(
            "Conv", x, weights[f"{name}.weight"], weights[f"{name}.bias"], pads=[1, 1], strides=[stride]
        )
        x = graph.op("Gelu", x, domain=RUNTIME)
    x = graph.op("Add", graph.op("Transpose", graph.op("Squeeze", x, [0])), graph.input("positions", 2))
    own = []
    for layer in range(layers):
        name = f"encoder.layers.{layer}"
        normed = graph.norm(x, f"{name}.self_attn_layer_norm")
        queries, keys, values = graph.projections(normed, f"{name}.self_attn", "qkv")
        own += [keys, values]
        keys = graph.op("Concat", keys, graph.input(f"keys{layer}", 3), axis=2)
        values = graph.op("Concat", values, graph.input(f"values{layer}", 3), axis=1)
        x = graph.attend(x, f"{name}.self_attn", queries, keys, values, graph.input(f"bias{layer}", 3))
        x = graph.feed_forward(x, name)
    x = graph.norm(x, "encoder.layer_norm")
    handed = [graph.projections(x, f"decoder.layers.{layer}.encoder_attn", "kv") for layer in range(layers)]
    return graph.serialised([name for pair in handed for name in pair] + own)


def decoder_graph(weights: Weights, layers: int) -> bytes:
    """Gives the final state of some rows, and the keys and values so far.

    The mask says which earlier rows each new one sees, so one call extends many rival sentences.
    """
    graph = Graph(weights)
    x, mask = graph.input("embedded", 2), graph.input("mask", 2)
    so_far = []
    for layer in range(layers):
        name = f"decoder.layers.{layer}"
        normed = graph.norm(x, f"{name}.self_attn_layer_norm")
        queries, keys, values = graph.projections(normed, f"{name}.self_attn", "qkv")
        keys = graph.op("Concat", graph.input(f"past_keys{layer}", 3), keys, axis=2)
        values = graph.op("Concat", graph.input(f"past_values{layer}", 3), values, axis=1)
        so_far += [keys, values]
        x = graph.attend(x, f"{name}.self_attn", queries, keys, values, mask)
        normed = graph.norm(x, f"{name}.encoder_attn_layer_norm")
        (queries,) = graph.projections(normed, f"{name}.encoder_attn", "q")
        heard = (graph.input(f"{part}{layer}", 3) for part in ("keys", "values", "bias"))
        x = graph.feed_forward(graph.attend(x, f"{name}.encoder_attn", queries, *heard), name)
    rows = graph.input("rows", 1, TensorProto.INT64)
    x = graph.norm(graph.op("Gather", x, rows), "decoder.layer_norm")
    return graph.serialised([x, *so_far])


def scoring_graph(weights: Weights, embeddings: Floats) -> bytes:
    """Gives the logit of each of these tokens, from the decoder's final state."""
    graph = Graph(weights)
    return graph.serialised([graph.product(graph.input("state", 2), embeddings)])
