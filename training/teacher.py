"""What Whisper small's encoder makes of the dry speech. The spotter learns to make the same of it at a table.

That tells it far more than the phonemes alone, which matters when there is so little real speech.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from companion.listen.features import BANDS, levelled, log_mel
from companion.listen.spotter import FRAME_SAMPLES
from training.network import TEACHER_WIDTH, Layer
from training.speech import Utterance, kept, speech

_MODEL = "openai/whisper-small"
_LAYERS = 9  # of 12: the later ones are more about words than sounds
_WINDOW = 750  # frames of 40 ms
_BETWEEN = 3
_FEW_VOICES = ("piper", "flite")  # not worth the teacher's time


class _Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv1d(BANDS, TEACHER_WIDTH, 3, padding=1)
        self.conv2 = nn.Conv1d(TEACHER_WIDTH, TEACHER_WIDTH, 3, stride=2, padding=1)
        self.embed_positions = nn.Embedding(2 * _WINDOW, TEACHER_WIDTH)
        self.layers = nn.ModuleList(Layer(TEACHER_WIDTH) for _ in range(_LAYERS))
        whisper = load_file(hf_hub_download(_MODEL, "model.safetensors"))
        self.load_state_dict({name: whisper[f"model.encoder.{name}"] for name in self.state_dict()})

    @torch.no_grad()
    def forward(self, mel: Tensor) -> Tensor:
        with torch.autocast("cpu"):
            x = functional.gelu(self.conv2(functional.gelu(self.conv1(mel[None]))))
            x = x.transpose(1, 2) + self.embed_positions.weight
            for layer in self.layers:
                x = layer(x, None)
        return functional.layer_norm(x[0], [TEACHER_WIDTH]).unflatten(0, (-1, 2)).mean(1)


def _windows(said: Sequence[Utterance]) -> Iterator[list[tuple[Utterance, slice]]]:
    """Whisper expects half a minute at a time, so the pieces are put end to end."""
    window: list[tuple[Utterance, slice]] = []
    at = 0
    for each in said:
        count = len(each.sound) // FRAME_SAMPLES + 1
        if window and at + count > _WINDOW:
            yield window
            window, at = [], 0
        window.append((each, slice(at, min(at + count, _WINDOW))))
        at += count + _BETWEEN
    yield window


def _lessons(said: Sequence[Utterance]) -> list[NDArray[np.float16]]:
    teacher, windows, heard = _Teacher(), list(_windows(said)), []
    for window in windows:
        sound = np.zeros(_WINDOW * FRAME_SAMPLES, np.float32)
        for each, frames in window:
            sound[frames.start * FRAME_SAMPLES :][: len(each.sound)] = levelled(each.sound)[: len(sound)]
        heard.append(teacher(torch.from_numpy(log_mel(sound, 4 * _WINDOW))).half())
    # What is the same in every window tells only of the place in it.
    every = torch.stack(heard)
    usual = every.float().mean(dim=0) if len(every) > 20 else every.float().mean(dim=(0, 1))
    spread = (every[::4] - usual).std(dim=(0, 1))
    return [
        ((features - usual) / spread)[frames].half().numpy()
        for window, features in zip(windows, every, strict=True)
        for _, frames in window
    ]


@cache
def taught(source: str) -> list[Utterance]:
    if source in _FEW_VOICES:
        return speech(source)
    lessons = kept(f"{source}-lessons", lambda: _lessons(speech(source)))
    return [replace(each, lesson=lesson) for each, lesson in zip(speech(source), lessons, strict=True)]
