"""The spotter in PyTorch: Whisper tiny.en's encoder, made to stream, with a head that names phonemes."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from companion.listen.features import BANDS
from companion.listen.network import HEAD
from companion.listen.phonemes import PHONEMES
from companion.listen.spotter_model import LAYERS, WIDTH

_START = "openai/whisper-tiny.en"


class _Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.q_proj, self.v_proj, self.out_proj = (nn.Linear(width, width) for _ in range(3))
        self.k_proj = nn.Linear(width, width, bias=False)

    def forward(self, x: Tensor, seen: Tensor) -> Tensor:
        queries, keys, values = (
            part(x).unflatten(2, (-1, HEAD)).transpose(1, 2)
            for part in (self.q_proj, self.k_proj, self.v_proj)
        )
        # PyTorch's own attention is slower than this on a CPU, for windows so short.
        scores = queries * HEAD**-0.5 @ keys.transpose(2, 3)
        mixed = (scores + seen[:, None].to(scores.dtype).log()).softmax(3) @ values
        return self.out_proj(mixed.transpose(1, 2).flatten(2))


class _Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.self_attn = _Attention(width)
        self.self_attn_layer_norm, self.final_layer_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.fc1, self.fc2 = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, x: Tensor, seen: Tensor) -> Tensor:
        x = x + self.self_attn(self.self_attn_layer_norm(x), seen)
        return x + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(x))))


class Spotter(nn.Module):
    """After the first layer, pairs of 20 ms frames are averaged, which nearly halves the work."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.conv2 = nn.Conv1d(BANDS, WIDTH, 3), nn.Conv1d(WIDTH, WIDTH, 3, stride=2)
        self.layers = nn.ModuleList(_Layer(WIDTH) for _ in range(LAYERS))
        self.layer_norm = nn.LayerNorm(WIDTH)
        self.head = nn.Linear(WIDTH, len(PHONEMES))

    def start_from_whisper(self) -> None:
        whisper = load_file(hf_hub_download(_START, "model.safetensors"))
        own = {name: whisper.get(f"model.encoder.{name}", value) for name, value in self.state_dict().items()}
        self.load_state_dict(own)

    def forward(self, mel: Tensor, positions: Tensor, seen: Tensor) -> Tensor:
        """Log probabilities. `seen` says which frames each may attend to."""
        x = functional.gelu(self.conv2(functional.gelu(self.conv1(mel.transpose(1, 2)))))
        x = self.layers[0](
            x.transpose(1, 2) + positions, seen.repeat_interleave(2, 1).repeat_interleave(2, 2)
        )
        x = x.unflatten(1, (-1, 2)).mean(2)
        for layer in self.layers[1:]:
            x = layer(x, seen)
        return torch.log_softmax(self.head(self.layer_norm(x)).float(), 2)
