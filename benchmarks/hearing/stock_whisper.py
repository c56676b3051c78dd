"""The baseline: Whisper tiny.en on CTranslate2, used the way it was trained, with a 30 s window."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from companion.listen.features import levelled, log_mel
from companion.listen.graphs import Weights
from companion.listen.models import whisper_folder
from companion.listen.sound import Samples
from companion.listen.vocabulary import END, OPENING, read_tokens
from companion.paths import cache_dir

_MODEL = "openai/whisper-tiny.en"


@cache
def _whisper() -> Any:
    folder = cache_dir() / "benchmarks" / "stock-whisper"
    if not (folder / "model.bin").exists():
        folder.mkdir(parents=True, exist_ok=True)
        stored = load_file(hf_hub_download(_MODEL, "model.safetensors"))
        weights = {name.removeprefix("model."): value for name, value in stored.items()}
        names = ("config.json", "generation_config.json", "tokenizer.json")
        _convert(
            weights, *(json.loads(Path(hf_hub_download(_MODEL, name)).read_bytes()) for name in names), folder
        )
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)


def transcribe(samples: Samples) -> str:
    features = ctranslate2.StorageView.from_array(log_mel(levelled(samples), 3000)[None])
    (result,) = _whisper().generate(features, [list(OPENING)], beam_size=1, max_length=64)
    tokens = read_tokens(whisper_folder())
    return b"".join(tokens[token] for token in result.sequences_ids[0] if token < END).decode(errors="ignore")


def _convert(weights: Weights, config: Any, generation: Any, tokenizer: Any, to: Path) -> None:
    def linear(spec: Any, *names: str) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(matrices)  # a copy: the library quantises in place
        spec.bias = np.concatenate(
            [
                weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec: Any, name: str, *fused: str) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for layer, parts in zip(spec.linear, fused, strict=False):
            linear(layer, *(f"{name}.{part}_proj" for part in parts))
        linear(spec.linear[-1], f"{name}.out_proj")

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for side, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(half.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(half.layer):
            name = f"{side}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights[
        "decoder.embed_tokens.weight"
    ].copy()

    names = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    names |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary([names.get(number, f"<|{number}|>") for number in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(to))
