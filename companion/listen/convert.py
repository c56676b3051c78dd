"""Turns Whisper as OpenAI publishes it into the int8 files that hearing loads, with NumPy alone."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from companion.errors import FileError
from companion.listen.graphs import Weights, decoder_graph, encoder_graph, scoring_graph
from companion.listen.models import LEXICON, whisper_files
from companion.listen.network import Encoder, Network
from companion.listen.padding import summarise_padding
from companion.listen.phonemes import VOWELS, pronounce
from companion.listen.vocabulary import COMMON_COLUMNS, OPENING, english_tokens, read_tokens

_LEXICON_TOKENS = 12_000
_MOSTLY_WHOLE = 0.4


def convert(source_folder: Path, target_folder: Path) -> None:
    """The target appears whole or not at all, and replaces what was there."""
    config, tokenizer = (_read_json(source_folder / name) for name in ("config.json", "tokenizer.json"))
    try:
        stored = load_file(source_folder / "model.safetensors")
    except (OSError, SafetensorError) as error:
        raise FileError(source_folder / "model.safetensors", f"cannot be read: {error}") from None
    weights = {name.removeprefix("model."): value.astype(np.float32) for name, value in stored.items()}
    del stored
    unfinished = target_folder.with_name(target_folder.name + ".part")
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir(parents=True)
    try:
        numbers = tokenizer["model"]["vocab"]
        (unfinished / "vocabulary.json").write_text(json.dumps(sorted(numbers, key=numbers.get)))
        _save_for_the_check(weights, config, unfinished)
        if LEXICON in whisper_files(target_folder.name):
            _save_lexicon(unfinished)
        shutil.rmtree(target_folder, ignore_errors=True)
        unfinished.rename(target_folder)
    except KeyError as error:
        raise FileError(source_folder, f"this is not a Whisper model: it lacks {error}") from None
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be read: {error}") from None


def _save_lexicon(to: Path) -> None:
    """The sounds of the commonest tokens that are whole words. After "compet", Whisper expects more."""
    network, before = Network(to), len(OPENING)
    texts, tokens = network.vocabulary.texts, network.vocabulary.tokens
    endings = np.array([text[:1].islower() for text in texts])
    columns = [
        place for place, text in enumerate(texts) if re.fullmatch(" ((?=.*[aeiouy])[a-z]{2,}|a)", text)
    ]
    words = []
    for some in np.array_split(columns[:_LEXICON_TOKENS], _LEXICON_TOKENS // 200):
        count = before + len(some)
        seen = np.eye(count, dtype=bool) | np.pad(np.tri(count, before, dtype=bool), ((0, 0), (0, len(some))))
        written, positions = [*OPENING, *(tokens[each] for each in some)], np.minimum(range(count), before)
        chances, _ = network.step(
            network.nothing, network.prime(""), written, positions.tolist(), seen, range(before, count)
        )
        words += [texts[each][1:] for each in some[np.exp(chances) @ endings < _MOSTLY_WHOLE]]
    lexicon = {
        word: sounds for word, sounds in zip(words, pronounce(words), strict=True) if VOWELS & {*sounds}
    }
    (to / LEXICON).write_text(json.dumps(lexicon))


def _save_for_the_check(weights: Weights, config: Any, to: Path) -> None:
    layers, positions = config["encoder_layers"], weights["encoder.embed_positions.weight"]
    (to / "encoder.onnx").write_bytes(encoder_graph(weights, layers))
    (to / "decoder.onnx").write_bytes(decoder_graph(weights, layers))
    english = weights["decoder.embed_tokens.weight"][english_tokens(read_tokens(to))]
    # What all tokens share changes no probability, and would use up the eight bits.
    shared = english.mean(axis=0)
    (to / "all-words.onnx").write_bytes(scoring_graph(weights, english - shared))
    (to / "common-words.onnx").write_bytes(scoring_graph(weights, english[COMMON_COLUMNS] - shared))
    np.save(to / "embeddings.npy", weights["decoder.embed_tokens.weight"].astype(np.float16))
    padding = summarise_padding(
        Encoder(to / "encoder.onnx", positions), layers, config["encoder_attention_heads"]
    )
    keys, values, bias = zip(*padding, strict=True)
    np.savez(
        to / "tables.npz",
        sound_positions=positions,
        text_positions=weights["decoder.embed_positions.weight"],
        shared=shared,
        keys=keys,
        values=values,
        bias=bias,
    )
