"""Writes the tagger as an int8 ONNX graph for one sentence, with its labels as metadata."""

import json
from pathlib import Path

import numpy as np
import onnx

from companion.listen.graphs import RUNTIME, Graph
from companion.understanding.encoder import WIDTH
from training.tagger.network import EPSILON, HEADS, LAYERS, Network


def export(network: Network, actions: list[str], roles: list[str], path: Path) -> None:
    weights = {name: value.numpy() for name, value in network.state_dict().items()}
    graph = Graph({"encoder.layer_norm.weight": weights["norm.weight"]})

    def linear(x: str, name: str) -> str:
        return graph.op("Add", graph.product(x, weights[f"{name}.weight"]), weights[f"{name}.bias"])

    def norm(x: str, more: str, name: str) -> str:
        scale, shift = weights[f"{name}.weight"], weights[f"{name}.bias"]
        return graph.op("LayerNormalization", graph.op("Add", x, more), scale, shift, epsilon=EPSILON)

    x = graph.op(
        "Mul", graph.op("Sub", graph.input("vectors", 2), np.float32(network.zero)), np.float32(network.scale)
    )
    marks = graph.input("marks", 1, onnx.TensorProto.INT64)
    places = graph.op("Slice", weights["places"], [0], graph.op("Shape", marks))
    x = norm(graph.op("Add", x, places), graph.op("Gather", weights["marks"], marks), "norm")
    for name in (f"layers.{layer}" for layer in range(LAYERS)):
        three = graph.many(3, "Split", linear(x, f"{name}.projections"), axis=1, num_outputs=3)
        queries, keys, values = (
            graph.op("Transpose", graph.op("Reshape", each, [0, HEADS, -1]), perm=order)
            for each, order in zip(three, [(1, 0, 2), (1, 2, 0), (1, 0, 2)], strict=True)
        )
        shares = graph.op(
            "Softmax", graph.op("Mul", graph.op("MatMul", queries, keys), np.float32((WIDTH / HEADS) ** -0.5))
        )
        mixed = graph.op(
            "Reshape", graph.op("Transpose", graph.op("MatMul", shares, values), perm=(1, 0, 2)), [0, -1]
        )
        x = norm(x, linear(mixed, f"{name}.attended"), f"{name}.attended_norm")
        wide = graph.op("Gelu", linear(x, f"{name}.widen"), domain=RUNTIME)
        x = norm(x, linear(wide, f"{name}.narrow"), f"{name}.norm")
    x = graph.op("Add", graph.op("MatMul", x, weights["head.weight"].T.copy()), weights["head.bias"])
    of_actions, of_roles, flags = graph.many(3, "Split", x, network.sizes, axis=1)
    chances = [graph.op("Softmax", of_actions), graph.op("Softmax", of_roles), graph.op("Sigmoid", flags)]
    model = onnx.load_from_string(graph.serialised(chances))
    labels = {"actions": actions, "roles": roles, "offset": network.offset}
    onnx.helper.set_model_props(model, {"labels": json.dumps(labels)})
    path.with_suffix(".part").write_bytes(model.SerializeToString())
    path.with_suffix(".part").rename(path)
