"""Fine-tunes the tagger. Every sentence is new, and the seed fixes them all."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.understanding.clauses import BORROWS, FLAGS, JOINS, OPENS, SECRECY
from companion.understanding.sentence import BORROWED, UNUSED
from companion.understanding.word_vectors import WordVectors
from training.tagger.export import export
from training.tagger.network import LAYERS, MOST_WORDS, Network
from training.tagger.sentences import Example, Sentences

STEPS = 7500
_WORDS = 420  # to a step, so that a batch of short sentences is a large one
_RATE, _NEW_RATE = 3e-4, 2e-3  # for MiniLM's top layer, and for the weights that it lacks
_SLOWER_BELOW = 0.8  # each layer's rate, as a share of the one above
_WARM_UP = 60
_BLURRED = 0.03  # the share of words that are hidden, so that no one word is relied on
_UNTAUGHT = -1


def _batches(sentences: Sentences, random: Random) -> Iterator[list[Example]]:
    """Sentences of a length go together, since padding costs as much as words do."""
    while True:
        made = sorted((sentences.make() for _ in range(300)), key=lambda each: len(each[0]))
        batches: list[list[Example]] = [[]]
        for each in (each for each in made if len(each[0]) <= MOST_WORDS):
            if len(batches[-1]) * (len(each[0]) + 1) > _WORDS:
                batches.append([])
            batches[-1].append(each)
        yield from random.sample(batches, len(batches))


def _tensors(
    batch: Sequence[Example], sentences: Sentences, table: WordVectors, random: Random
) -> list[Tensor]:
    shape = (len(batch), 1 + max(len(words) for words, _ in batch))
    vectors, marks = np.zeros((*shape, table.of([]).shape[1]), np.float32), np.zeros(shape, int)
    present, actions = np.zeros(shape, bool), np.zeros((*shape, len(sentences.actions)), bool)
    roles, flags = np.full(shape, _UNTAUGHT), np.full((*shape, FLAGS), _UNTAUGHT, np.float32)
    for row, (words, secret) in enumerate(batch):
        read = [each.as_read for each in words]
        if len(words) > 6:
            read = [
                "[UNK]" if each.role != "secret" and word != "not" and random.random() < _BLURRED else word
                for word, each in zip(read, words, strict=True)
            ]
        vectors[row, : len(words) + 1], present[row, : len(words) + 1] = table.of(read), True
        flags[row, 0, SECRECY], clause = secret, None
        for place, word in enumerate(words, 1):
            marks[row, place] = word.mark(place - 1)
            if word.role:
                roles[row, place] = sentences.roles.index(word.role)
            if word.role and word.role not in UNUSED:
                flags[row, place, JOINS] = place > 1 and words[place - 2].value == word.value
            if word.is_word:
                actions[row, place, [*map(sentences.actions.index, word.actions)]] = True
                flags[row, place, OPENS] = word.clause not in (None, clause) and clause is not None
            if word.is_word and word.clause is not None:
                flags[row, place, BORROWS], clause = (
                    [each in word.borrows for each in range(len(BORROWED))],
                    word.clause,
                )
    return [*map(torch.from_numpy, (vectors, marks, present, actions, roles, flags))]


def _loss(network: Network, tensors: Sequence[Tensor]) -> Tensor:
    *inputs, actions, roles, flags = tensors
    of_actions, of_roles, of_flags = network(*inputs)
    taught = actions.any(2)
    each_flag = functional.binary_cross_entropy_with_logits(
        of_flags, flags, flags != _UNTAUGHT, reduction="none"
    ).sum((0, 1))
    losses = [
        -of_actions[taught].log_softmax(1).masked_fill(~actions[taught], -np.inf).logsumexp(1).sum(),
        2 * functional.cross_entropy(of_roles.mT, roles, ignore_index=_UNTAUGHT, reduction="sum"),
        6 * each_flag[SECRECY],
        2 * each_flag[JOINS],
        3 * each_flag[OPENS],
        each_flag[BORROWS].sum(),
    ]
    return torch.stack(losses) / inputs[2].sum()


def train(steps: int, seed: int, path: Path) -> None:
    torch.manual_seed(seed)
    sentences, random = Sentences(seed), Random(seed)
    network = Network(len(sentences.actions), len(sentences.roles))
    table = WordVectors(network.offset)
    groups = [
        {"params": layer.parameters(), "lr": _RATE * _SLOWER_BELOW ** (LAYERS - 1 - place)}
        for place, layer in enumerate(network.layers)
    ]
    groups += [
        {"params": [network.places, *network.norm.parameters()], "lr": _RATE / 2},
        {"params": [network.marks], "lr": _NEW_RATE / 4},
        {"params": network.head.parameters(), "lr": _NEW_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1, 1.5 * (1 - step / steps))
    )
    losses, seen = [], 0
    for step, batch in zip(range(1, steps + 1), _batches(sentences, random), strict=False):
        loss = _loss(network, _tensors(batch, sentences, table, random))
        loss.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.detach().numpy())
        seen += len(batch)
        if step % 100 == 0:
            print(
                f"step {step} of {steps}, {seen} sentences, {time.process_time():.0f} s: losses of actions, "
                f"roles, secrecy, joins, clauses and borrowing {np.mean(losses, axis=0).round(3)}",
                flush=True,
            )
            losses = []
    export(network, sentences.actions, sentences.roles, path)
