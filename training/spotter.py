"""Trains the spotter with CTC. Each step has its own seed, so a run that is resumed is the same run."""

import copy
import time
from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from rapidfuzz.distance import Levenshtein
from torch import Tensor

from training.examples import FRAMES, SHARES, Example, Examples
from training.network import Spotter
from training.speech import workshop

STEPS = 3600
_WINDOWS = 8  # to a step
# At 2e-4, Whisper's layers forget more than they learn.
_RATES = {"conv": 1e-4, "layers": 1e-4, "layer_norm": 1e-3, "head": 2e-3, "mimic": 2e-3}
_WARM_UP = 100  # for Whisper's own layers, which a head that knows nothing would spoil
_EASED_STEPS, _EASED_DECIBELS = 300, 15
_UNTIMELY = 4.0  # nats against a phoneme far from where it is said
_COOLING = 0.5  # the share of the steps over which the rate falls to nothing
_TEACHING = 3.0  # the weight of the teacher's lesson, beside the phonemes
_AVERAGING = 0.99
_SAVED_EVERY = 200


def _heard(network: Spotter, batch: Sequence[Example]) -> tuple[Tensor, Tensor]:
    mel, positions, seen, *_ = zip(*batch, strict=True)
    with torch.autocast("cpu"):
        return network(*(torch.from_numpy(np.stack(part)) for part in (mel, positions, seen)))


@torch.no_grad()
def _error_rate(network: Spotter, batch: Sequence[Example]) -> float:
    best = _heard(network, batch)[0].argmax(2).tolist()
    heard = ([phoneme for phoneme, _ in groupby(row) if phoneme] for row in best)
    errors = sum(Levenshtein.distance(row, each.phonemes) for row, each in zip(heard, batch, strict=True))
    return errors / sum(len(each.phonemes) for each in batch)


@torch.no_grad()
def _standardise(network: Spotter, batch: Sequence[Example]) -> None:
    """A few of Whisper's outputs dwarf the rest. With all on one scale, the head learns sooner."""
    norm, outputs = network.layer_norm, []
    norm.reset_parameters()
    with norm.register_forward_hook(lambda _module, _inputs, output: outputs.append(output)):
        _heard(network, batch)
    spread, mean = torch.std_mean(outputs[0], dim=(0, 1))
    norm.weight.copy_(1 / spread)
    norm.bias.copy_(-mean / spread)
    network.head.weight.zero_()
    network.head.bias[0] = 4  # most frames are blank


def train(steps: int, seed: int) -> Spotter:
    """Gives the running average of the weights."""
    torch.manual_seed(seed)
    network = Spotter()
    network.start_from_whisper()
    examples = Examples(list(SHARES))
    _standardise(network, [examples.make(np.random.default_rng(number)) for number in range(10)])
    average, step, path = copy.deepcopy(network), 0, workshop() / f"spotter-{seed}.pt"
    groups = [
        {"params": [value for name, value in network.named_parameters() if name.startswith(part)]}
        for part in _RATES
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    parts = {"network": network, "average": average, "optimiser": optimiser}
    if path.exists():
        saved = torch.load(path)
        step = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    unheard = Examples(["accents", "readers"], held_out=True)
    trial = [unheard.make(np.random.default_rng(number)) for number in range(60)]
    losses, began = [], time.monotonic()
    while step < steps:
        step += 1
        random = np.random.default_rng([seed, step])
        batch = [
            examples.make(random, _EASED_DECIBELS * max(0, 1 - step / _EASED_STEPS)) for _ in range(_WINDOWS)
        ]
        for group, (part, rate) in zip(optimiser.param_groups, _RATES.items(), strict=True):
            warmth = (step / _WARM_UP) ** 2 if part in ("conv", "layers") else 1
            group["lr"] = rate * min(1, warmth, (steps + 1 - step) / (_COOLING * steps))
        losses.append(_learn(network, optimiser, batch))
        with torch.no_grad():
            for mean, value in zip(average.parameters(), network.parameters(), strict=True):
                mean.lerp_(value, max(1 - _AVERAGING, 8 / (step + 8)))
        if step % _SAVED_EVERY == 0 or step == steps:
            torch.save(
                {"step": step, **{name: part.state_dict() for name, part in parts.items()}}, f"{path}.part"
            )
            path.with_name(f"{path.name}.part").rename(path)
            print(
                f"step {step} of {steps}, {time.monotonic() - began:.0f} s: loss {np.mean(losses):.3f}; "
                f"{_error_rate(average, trial):.1%} of phonemes wrong for speakers held out",
                flush=True,
            )
            losses = []
    return average


def _learn(network: Spotter, optimiser: torch.optim.Optimizer, batch: Sequence[Example]) -> float:
    lengths = [len(each.phonemes) for each in batch]
    chances, guess = _heard(network, batch)
    lesson = torch.from_numpy(np.stack([each.lesson for each in batch]))
    unlike = (1 - torch.cosine_similarity(guess, lesson, dim=2))[lesson.any(2)].mean()
    loss = torch.nn.functional.ctc_loss(
        (chances - _UNTIMELY * ~torch.from_numpy(np.stack([each.timely for each in batch]))).transpose(0, 1),
        torch.tensor([phoneme for each in batch for phoneme in each.phonemes]),
        [FRAMES] * len(batch),
        lengths,
        reduction="sum",
        zero_infinity=True,
    ) / sum(lengths)
    optimiser.zero_grad()
    (loss + _TEACHING * unlike).backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
    optimiser.step()
    return loss.item()
