"""Kokoro: a clearer voice for readings, too slow and too large to speak as it goes."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from companion.speak.sound import Samples

RATE = 24_000
_MOST_PHONEMES = 500  # the model's context holds 510
# Piper has to be slowed more than Kokoro to reach the same words a minute.
_SLOWING = 0.6
# eSpeak's phonemes as Kokoro was taught them, with one sign for each diphthong and affricate.
_SIGNS = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ɚ": "əɹ", "r": "ɹ", "x": "k"}
_SIGNS |= {"ɬ": "l", "ʲ": "", "ʔn\u0329": "tᵊn"}
_ACCENTS = {
    "a": ("en-us", _SIGNS | {"oʊ": "O", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "oː": "ɔ", "ː": "", "ɾ": "T"}),
    "b": ("en-gb-x-rp", _SIGNS | {"əʊ": "Q", "eə": "ɛː", "iə": "ɪə"}),
}


def speak(folder: Path, speaker: str, words: str, speed: float) -> Samples:
    session, numbers, espeak = _load(folder)
    # A speaker has a style for each length of utterance.
    styles = np.fromfile(folder / "voices" / f"{speaker}.bin", np.float32).reshape(-1, 1, 256)
    language, signs = _ACCENTS.get(speaker[0], _ACCENTS["a"])
    phonemes = " ".join("".join(sentence) for sentence in espeak.phonemize(language, words))
    phonemes = re.sub("|".join(sorted(signs, key=len, reverse=True)), lambda found: signs[found[0]], phonemes)
    tokens = [numbers[sign] for sign in phonemes if sign in numbers]
    sounds = [np.zeros(0, np.float32)]
    for start in range(0, len(tokens), _MOST_PHONEMES):
        part = tokens[start : start + _MOST_PHONEMES]
        given = {
            "input_ids": np.array([[0, *part, 0]], np.int64),
            "style": styles[len(part)],
            "speed": np.array([speed**_SLOWING], np.float32),
        }
        sounds.append(session.run(None, given)[0].ravel())
    return np.concatenate(sounds)


@cache
def _load(folder: Path) -> tuple[Any, dict[str, int], Any]:
    from piper.phonemize_espeak import EspeakPhonemizer

    from companion.inference import open_session

    session = open_session(folder / "onnx" / "model.onnx")
    return session, json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"], EspeakPhonemizer()
