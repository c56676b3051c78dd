"""Trains the spotter with CTC, on a GPU if there is one. A run that is stopped goes on from its last save."""

import copy
import os
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from pytorch_optimizer import SOAP
from rapidfuzz.distance import Levenshtein
from torch import Tensor
from torch.utils.data import DataLoader

from training.examples import FRAMES, SHARES, Example, Examples
from training.export import imported
from training.network import Spotter
from training.speech import RECORDED, prepare, workshop

STEPS = 4500
_WINDOWS = 64  # to a step; with half as many, the optimiser takes a sixth of the time
_DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Sixteen bits train three times as fast where the processor has them, and more slowly where it has not.
_BFLOAT16 = _DEVICE == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
_AT_ONCE = 8 if _DEVICE == "cpu" else _WINDOWS  # each core takes as many as fit its cache
_RATE, _HEAD_RATE = 4e-4, 1e-3
_WARM_UP = 40
_COOLING = 0.6  # the share of the steps over which the rate falls to nothing
_EASED_STEPS, _EASED_DECIBELS = 200, 15  # for a network that knows no phonemes yet
_UNTIMELY = 4.0  # nats against a phoneme far from where it is said
_AVERAGING = 0.99
_KEPT = 0.5  # of the spotter that a run goes on from: a long run learns its speakers too well
_SAVED_EVERY = 150


def _heard(network: Spotter, batch: Sequence[Example]) -> Tensor:
    mel, positions, seen, *_ = zip(*batch, strict=True)
    return network(*(torch.from_numpy(np.stack(part)).to(_DEVICE) for part in (mel, positions, seen)))


def timely_loss(chances: Tensor, timely: Tensor, phonemes: Sequence[Sequence[int]]) -> Tensor:
    """CTC, with a penalty on each phoneme that comes at the wrong time.

    PyTorch's gradient is right only for scores that sum to one. So the penalised scores are scaled to that,
    and the scale is added back.
    """
    scores = chances - _UNTIMELY * ~timely
    scaled = torch.nn.functional.ctc_loss(
        scores.log_softmax(2).transpose(0, 1),
        torch.tensor([phoneme for each in phonemes for phoneme in each], dtype=torch.long),
        [FRAMES] * len(phonemes),
        [*map(len, phonemes)],
        reduction="sum",
        zero_infinity=True,
    )
    return scaled - scores.logsumexp(2).sum()


def _add_gradient(network: Spotter, phonemes: int, batch: Sequence[Example]) -> float:
    timely = torch.from_numpy(np.stack([each.timely for each in batch])).to(_DEVICE)
    with torch.autocast(_DEVICE, torch.bfloat16, enabled=_BFLOAT16):
        chances = _heard(network, batch)
    loss = timely_loss(chances, timely, [each.phonemes for each in batch]) / phonemes
    loss.backward()
    return loss.item()


@torch.no_grad()
def error_rate(network: Spotter, trial: Sequence[Example]) -> float:
    best = (_heard(network, [each])[0].argmax(1).tolist() for each in trial)
    heard = ([phoneme for phoneme, _ in groupby(row) if phoneme] for row in best)
    errors = sum(Levenshtein.distance(row, each.phonemes) for row, each in zip(heard, trial, strict=True))
    return errors / sum(len(each.phonemes) for each in trial)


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


def _begun(start: Path | None, trial: Sequence[Example]) -> Spotter:
    network = Spotter().to(_DEVICE)
    if start:
        network.load_state_dict({name: torch.tensor(value) for name, value in imported(start).items()})
    else:
        network.start_from_whisper()
        _standardise(network, trial[:10])
    return network


def _optimiser(network: Spotter) -> torch.optim.Optimizer:
    named = list(network.named_parameters())
    groups = [
        {"params": [value for name, value in named if name.startswith("layers") or "conv" in name]},
        {"params": [value for name, value in named if name.startswith(("layer_norm", "head"))]},
    ]
    return SOAP(
        groups, betas=(0.9, 0.98), weight_decay=0.02, max_precondition_dim=512, precondition_frequency=20
    )


@torch.no_grad()
def _move_towards(network: Spotter, other: Spotter, share: float) -> None:
    for own, value in zip(network.parameters(), other.parameters(), strict=True):
        own.lerp_(value, share)


def train(steps: int, seed: int, start: Path | None = None) -> Spotter:
    """Gives the running average of the weights. It begins with Whisper's, or with those of `start`."""
    prepare()
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_float32_matmul_precision("medium" if _BFLOAT16 else "highest")
    examples, unheard = Examples(list(SHARES)), Examples(list(RECORDED), held_out=True)
    trial = [unheard.make(np.random.default_rng(number)) for number in range(160)]
    network = _begun(start, trial)
    average, optimiser, done = copy.deepcopy(network), _optimiser(network), 0
    parts = {"network": network, "average": average, "optimiser": optimiser}
    if (path := workshop() / f"spotter-{seed}.pt").exists():
        saved = torch.load(path, map_location=_DEVICE)
        done = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    def batch_for(step: int) -> tuple[int, list[Example]]:
        random, eased = np.random.default_rng([seed, step]), 0 if start else max(0, 1 - step / _EASED_STEPS)
        return step, [examples.make(random, _EASED_DECIBELS * eased) for _ in range(_WINDOWS)]

    cores = os.cpu_count() or 1
    batches = DataLoader(range(done + 1, steps + 1), None, collate_fn=batch_for, num_workers=cores - 1)
    losses, began = [], time.monotonic()
    print(f"step {done}: {error_rate(average, trial):.1%} of phonemes wrong", flush=True)
    with ThreadPoolExecutor(cores) as pool:
        for step, batch in batches:
            for group, rate in zip(optimiser.param_groups, (_RATE, _HEAD_RATE), strict=True):
                group["lr"] = rate * min(1, step / _WARM_UP, (steps + 1 - step) / (_COOLING * steps))
            learn = partial(_add_gradient, network, sum(len(each.phonemes) for each in batch))
            losses.append(
                sum(pool.map(learn, (batch[at:][:_AT_ONCE] for at in range(0, _WINDOWS, _AT_ONCE))))
            )
            torch.set_num_threads(cores)  # the pool is idle until the next step
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            _move_towards(average, network, max(1 - _AVERAGING, 8 / (step + 8)))
            torch.set_num_threads(1)
            if step % _SAVED_EVERY == 0 or step == steps:
                torch.save(
                    {"step": step, **{name: each.state_dict() for name, each in parts.items()}}, f"{path}~"
                )
                Path(f"{path}~").rename(path)
                print(
                    f"step {step} of {steps}, {time.monotonic() - began:.0f} s: loss {np.mean(losses):.3f}; "
                    f"{error_rate(average, trial):.1%} of phonemes wrong for speakers held out",
                    flush=True,
                )
                losses = []
    if start:
        _move_towards(average, _begun(start, trial), _KEPT)
        print(f"with some of the first kept: {error_rate(average, trial):.1%} of phonemes wrong")
    return average.cpu()
