"""The tagger in PyTorch: MiniLM's layers over whole words, with a head for each thing that it says."""

import numpy as np
import onnx
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from companion.understanding.clauses import FLAGS
from companion.understanding.encoder import WIDTH, network_file
from companion.understanding.tokens import MARKS

LAYERS, HEADS, MOST_WORDS = 6, 12, 80
EPSILON = 1e-12
_START = "sentence-transformers/all-MiniLM-L6-v2"
_NAMES = {
    "attended": "attention.output.dense",
    "attended_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "norm": "output.LayerNorm",
}


def word_table() -> tuple[int, float, float]:
    """Where the word vectors lie in the sentence model's file, and their zero and scale."""
    stem = "embeddings.word_embeddings.weight_"
    found = {
        each.name.removeprefix(stem): onnx.numpy_helper.to_array(each)
        for each in onnx.load(network_file()).graph.initializer
    }
    offset = network_file().read_bytes().index(found["quantized"].tobytes())
    return offset, float(found["zero_point"]), float(found["scale"])


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.projections, self.attended = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.attended_norm, self.norm = nn.LayerNorm(WIDTH, EPSILON), nn.LayerNorm(WIDTH, EPSILON)

    def forward(self, x: Tensor, unseen: Tensor) -> Tensor:
        queries, keys, values = self.projections(x).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = (queries @ keys.mT * (WIDTH / HEADS) ** -0.5 + unseen).softmax(3) @ values
        x = self.attended_norm(x + self.attended(mixed.transpose(1, 2).flatten(2)))
        return self.norm(x + self.narrow(functional.gelu(self.widen(x))))


class Network(nn.Module):
    """The first row stands for the whole sentence."""

    def __init__(self, actions: int, roles: int) -> None:
        super().__init__()
        self.offset, self.zero, self.scale = word_table()
        self.sizes = [actions, roles, FLAGS]
        self.marks = nn.Parameter(torch.zeros(MARKS, WIDTH))
        self.norm, self.layers = nn.LayerNorm(WIDTH, EPSILON), nn.ModuleList(_Layer() for _ in range(LAYERS))
        self.head = nn.Linear(WIDTH, sum(self.sizes))
        start = load_file(hf_hub_download(_START, "model.safetensors"))
        places = start["embeddings.position_embeddings.weight"][: MOST_WORDS + 1]
        self.places = nn.Parameter(places + start["embeddings.token_type_embeddings.weight"][0])
        own = {}
        for part in ("weight", "bias"):
            own[f"norm.{part}"] = start[f"embeddings.LayerNorm.{part}"]
            for layer in range(LAYERS):
                theirs = f"encoder.layer.{layer}"
                own |= {
                    f"layers.{layer}.{new}.{part}": start[f"{theirs}.{old}.{part}"]
                    for new, old in _NAMES.items()
                }
                three = [
                    start[f"{theirs}.attention.self.{each}.{part}"] for each in ("query", "key", "value")
                ]
                own[f"layers.{layer}.projections.{part}"] = torch.cat(three)
        self.load_state_dict(own, strict=False)

    def forward(self, vectors: Tensor, marks: Tensor, present: Tensor) -> list[Tensor]:
        """The logits of each word's action, role and flags."""
        x = self.norm((vectors - self.zero) * self.scale + self.marks[marks] + self.places[: marks.shape[1]])
        for layer in self.layers:
            x = layer(x, torch.where(present, 0, -np.inf)[:, None, None])
        return list(self.head(x).split(self.sizes, 2))
