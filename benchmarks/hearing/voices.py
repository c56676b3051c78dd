"""Synthetic speakers. Each sentence is rendered once, and kept in the cache folder."""

import hashlib
import io
import json
import os
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from companion.listen.sound import RATE
from companion.paths import cache_dir

SHARED = Path(__file__).resolve().parents[3] / "shared"
JOHN, LINDA = "en_US-john-medium", "en_US-ljspeech-medium"
ESPEAK = ("en-us+m3", "en-gb+f3", "en-gb-scotland+m1", "en-us+f4", "en-gb-x-rp+m2", "en-029+f2")
FLITE = ("awb", "rms", "slt", "kal16")
# Fourteen more are kept out of all training and fitting, to measure with.
KOKORO = (
    *("af_alloy", "af_aoede", "af_bella", "af_kore", "af_nicole", "af_nova", "af_sarah", "af_sky", "am_adam"),
    *(
        "am_echo",
        "am_fenrir",
        "am_liam",
        "am_puck",
        "am_santa",
        "bf_emma",
        "bf_lily",
        "bm_fable",
        "bm_george",
    ),
    *("ef_dora", "em_santa", "hf_alpha", "hf_beta", "hm_psi", "im_nicola", "jf_alpha", "jf_gongitsune"),
    *("jf_nezumi", "jf_tebukuro", "jm_kumo", "pf_dora", "pm_alex", "pm_santa", "zf_xiaobei", "zf_xiaoni"),
    *("zf_xiaoxiao", "zf_xiaoyi", "zm_yunjian", "zm_yunxi", "zm_yunxia", "zm_yunyang"),
)
_KOKORO_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"


@cache
def _piper(name):
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    path = cache_dir() / "voices" / f"{name}.onnx"
    if not path.exists():
        raise SystemExit(f"a voice is missing: run `companion setup {name}`")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_text()))
    return PiperVoice(session=onnxruntime.InferenceSession(path, options), config=config)


@cache
def _kokoro():
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper.phonemize_espeak import EspeakPhonemizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(_KOKORO_MODEL, "onnx/model.onnx"), options)
    tokenizer = json.loads(Path(hf_hub_download(_KOKORO_MODEL, "tokenizer.json")).read_text())
    return session, tokenizer["model"]["vocab"], EspeakPhonemizer()


def _render_with_kokoro(text, voice):
    from huggingface_hub import hf_hub_download

    session, numbers, phonemizer = _kokoro()
    sentences = phonemizer.phonemize("en" if voice.startswith("b") else "en-us", text)
    tokens = [numbers[sound] for sound in " ".join(map("".join, sentences)) if sound in numbers]
    folder = os.environ.get("KOKORO_VOICES")
    styles = Path(folder, f"{voice}.bin") if folder else hf_hub_download(_KOKORO_MODEL, f"voices/{voice}.bin")
    style = np.fromfile(styles, np.float32).reshape(-1, 1, 256)[len(tokens)]
    inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": style, "speed": np.array([1.05], np.float32)}
    return session.run(None, inputs)[0].ravel(), 24_000


def _render(text, voice):
    if voice in KOKORO:
        return _render_with_kokoro(text, voice)
    if voice in FLITE:
        with tempfile.NamedTemporaryFile(suffix=".wav") as wave:
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", wave.name], check=True)
            return soundfile.read(wave.name, dtype="float32")
    if voice in ESPEAK:
        command = ["espeak-ng", "-v", voice, "-s", "160", "--stdout"]
        wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
        return soundfile.read(io.BytesIO(wave), dtype="float32")
    chunks = list(_piper(voice).synthesize(text))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


def spoken(text, voice):
    """16 kHz samples without the silence at either end."""
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:24]
    path = cache_dir() / "benchmarks" / f"{name}.flac"
    if not path.exists():
        samples, rate = _render(text, voice)
        samples = soxr.resample(samples, rate, RATE)
        loud = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(path.with_suffix(".part"), 0.8 * samples[loud[0] : loud[-1]], RATE, format="FLAC")
        path.with_suffix(".part").rename(path)
    return soundfile.read(path, dtype="float32")[0]


def table_talk(name="table-talk.txt"):
    lines = Path(__file__).with_name(name).read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def rulebook_sentences():
    """Both books, without the safety phrase, which is meant to be obeyed wherever it is said."""
    text = "\n\n".join(path.read_text() for path in sorted((SHARED / "rulebooks").glob("*.txt")))
    sentences = (" ".join(part.split()) for part in re.split(r"(?<=[.!?])\s+|\n\s*\n", text))
    return [
        sentence
        for sentence in sentences
        if re.search("[a-z]{2}", sentence) and "stop the game" not in sentence.lower()
    ]
