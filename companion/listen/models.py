"""Where the recognisers' models are kept."""

from pathlib import Path

from companion.errors import CompanionError
from companion.paths import cache_dir

WHISPER, SECOND_OPINION = "whisper-tiny", "whisper-base"  # both are the English-only editions
_FILES = (
    *("encoder.onnx", "decoder.onnx", "all-words.onnx", "common-words.onnx"),
    *("embeddings.npy", "tables.npz", "vocabulary.json"),
)
LEXICON = "lexicon.json"


def whisper_files(model: str) -> tuple[str, ...]:
    """The lexicon is slow to make, and one is enough."""
    return _FILES if model == SECOND_OPINION else (*_FILES, LEXICON)


def whisper_folder(model: str = WHISPER) -> Path:
    folder = cache_dir() / "models" / model
    if not all((folder / name).is_file() for name in whisper_files(model)):
        raise CompanionError(f"the speech model {model} is not in {folder.parent}; run `companion setup`")
    return folder


def vosk_folder() -> Path | None:
    folder = cache_dir() / "models" / "vosk-en"
    return folder if folder.is_dir() else None
