"""Turns the cross-encoder's published weights into an int8 ONNX graph, which needs no PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper, parser
from safetensors.numpy import load_file

from companion.books import RERANKER_FILES
from companion.files.text import write_atomically


class _Bert:
    """Writes the graph in ONNX's text form. It takes one sequence, so it needs no mask."""

    def __init__(self, weights: dict[str, Any], config: dict[str, Any]) -> None:
        self._weights, self._config = weights, config
        self.steps: list[str] = []
        self.constants: list[onnx.TensorProto] = []

    def _op(self, kind: str, *operands: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in operands]
        self.steps.append(f"v{len(self.steps)} = {kind} ({', '.join(names)})")
        return f"v{len(self.steps) - 1}"

    def _constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def _linear(self, x: str, name: str) -> str:
        matrix = self._weights[f"{name}.weight"]
        scales = np.abs(matrix).max(axis=1) / np.float32(127)
        rounded = np.round(matrix.T / scales).astype(np.int8)
        product = self._op("com.microsoft.DynamicQuantizeMatMul", x, rounded, scales)
        return self._op("Add", product, self._weights[f"{name}.bias"])

    def _norm(self, x: str, added: str, name: str) -> str:
        kind = f"LayerNormalization <epsilon = {self._config['layer_norm_eps']:.1e}>"
        scale, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self._op(kind, self._op("Add", x, added), scale, bias)

    def _embedded(self, kind: str, numbers: str) -> str:
        table = self._weights[f"bert.embeddings.{kind}_embeddings.weight"].astype(np.float16)
        return self._op("Cast <to = 1>", self._op("Gather", table, numbers))

    def _layer(self, x: str, name: str) -> str:
        width, heads = self._config["hidden_size"], self._config["num_attention_heads"]
        queries, keys, values = (
            self._op(
                f"Transpose <perm = {[1, 2, 0] if part == 'key' else [1, 0, 2]}>",
                self._op(
                    "Reshape", self._linear(x, f"{name}.attention.self.{part}"), [-1, heads, width // heads]
                ),
            )
            for part in ("query", "key", "value")
        )
        logits = self._op("Mul", self._op("MatMul", queries, keys), np.float32((width // heads) ** -0.5))
        mixed = self._op(
            "Transpose <perm = [1, 0, 2]>", self._op("MatMul", self._op("Softmax", logits), values)
        )
        attended = self._linear(self._op("Reshape", mixed, [-1, width]), f"{name}.attention.output.dense")
        x = self._norm(x, attended, f"{name}.attention.output")
        wide = self._op("com.microsoft.Gelu", self._linear(x, f"{name}.intermediate.dense"))
        return self._norm(x, self._linear(wide, f"{name}.output.dense"), f"{name}.output")

    def score(self, words: str, types: str) -> str:
        positions = self._op("Range", 0, self._op("Size", types), 1)
        x = self._op("Add", words, self._embedded("token_type", types))
        x = self._norm(x, self._embedded("position", positions), "bert.embeddings")
        for layer in range(self._config["num_hidden_layers"]):
            x = self._layer(x, f"bert.encoder.layer.{layer}")
        pooled = self._op("Tanh", self._linear(self._op("Gather", x, [0]), "bert.pooler.dense"))
        return self._linear(pooled, "classifier")


def convert(source: Path, folder: Path) -> None:
    weights = load_file(source / "model.safetensors")
    bert = _Bert(weights, json.loads((source / "config.json").read_bytes()))
    score, steps = bert.score("words", "types"), "\n".join(bert.steps)
    model = parser.parse_model(
        '<ir_version: 9, opset_import: ["": 18, "com.microsoft": 1]>'
        f"reranker (float[N, W] words, int64[N] types) => (float[1, 1] {score}) {{ {steps} }}"
    )
    model.graph.initializer.extend(bert.constants)
    network, tokenizer, embeddings = RERANKER_FILES
    write_atomically(folder / network, model.SerializeToString())
    (folder / network).chmod(0o644)
    shutil.copyfile(source / tokenizer, folder / tokenizer)
    np.save(folder / embeddings, weights["bert.embeddings.word_embeddings.weight"].astype(np.float16))
