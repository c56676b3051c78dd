"""Brings one model or voice into the cache: downloads, checks, converts or unpacks, and records it."""

import os
import re
import shutil
import zipfile
from pathlib import Path

from companion.errors import CompanionError
from companion.fetch.catalogue import Model
from companion.fetch.condition import VOSK_FILES, condition, recorded_edition, write_receipt
from companion.fetch.download import TIMEOUT_SECONDS, DownloadError, download, locate
from companion.listen.models import LEXICON, whisper_files

CARD = "MODEL_CARD"
_HUB = "https://huggingface.co/"


def is_current(model: Model) -> bool:
    """Whether nothing needs fetching. Whole files that were put there by hand are adopted."""
    if condition(model, thorough=True) != "whole":
        return False
    if (edition := recorded_edition(model)) is not None:
        return edition == model.edition
    if model.kind == "whisper" and not _loads(model.folder):
        return False
    write_receipt(model)
    return True


def install(model: Model) -> str:
    """Returns a remark for the user, if any. What was in place stays until the new files are whole."""
    try:
        remark = _check_card(model) if model.kind == "voice" else ""
        for name in model.files:
            _fetch(model, name)
        {"whisper": _convert, "vosk": _unpack, "reranker": _convert_reranker}.get(model.kind, _move)(model)
        _flush(model.folder)
        write_receipt(model)
        shutil.rmtree(model.downloads)
    except OSError as error:
        raise CompanionError(
            f"{error.filename or model.folder} cannot be written: {error.strerror}"
        ) from error
    return remark


def _mirror(model: Model) -> str | None:
    base = os.environ.get("COMPANION_MODEL_SOURCE")
    return locate(base, model.name) if base else None


def _timeout(source: str) -> float:
    """The hub's own setting is honoured, as those behind a slow proxy will have raised it."""
    setting = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return (
        max(TIMEOUT_SECONDS, int(setting))
        if source.startswith(_HUB) and setting.isdecimal()
        else TIMEOUT_SECONDS
    )


def _fetch(model: Model, name: str) -> None:
    pin, mirror, causes = model.files[name], _mirror(model), []
    for base in (mirror,) if mirror else model.sources:
        try:
            download(
                locate(base, name),
                model.downloads / name,
                sha256=pin.sha256,
                size=pin.size,
                timeout=_timeout(base),
            )
            return
        except DownloadError as error:
            causes.append(str(error))
    raise DownloadError("; ".join(dict.fromkeys(causes)))


def _check_card(model: Model) -> str:
    """A card that names another licence stops the voice. One that cannot be had does not: the hash holds."""
    mirror, card = _mirror(model), model.downloads / CARD
    source = locate(mirror, CARD) if mirror else model.card
    try:
        download(source, card, sha256=None, timeout=_timeout(source))
    except DownloadError:
        return "its model card could not be had, so its licence was not checked"
    text = card.read_text(encoding="utf-8", errors="replace")
    named = [found.strip() for found in re.findall(r"(?im)^\W*licen[cs]e:(.*)$", text)]
    if not named or any(model.licence.lower() not in licence.lower() for licence in named):
        card.unlink()
        raise DownloadError(
            f"{source} gives the licence as {', '.join(named) or 'nothing'!r}, not {model.licence!r}"
        )
    return ""


def _move(model: Model) -> None:
    model.folder.mkdir(parents=True, exist_ok=True)
    if (model.downloads / CARD).is_file():
        (model.downloads / CARD).replace(model.folder / f"{model.name}.{CARD}")
    # The network goes last, since its presence is what says that the voice is there.
    for name in sorted(model.files, key=lambda name: name.endswith(".onnx")):
        (model.folder / name).parent.mkdir(exist_ok=True)
        (model.downloads / name).replace(model.folder / name)


def _convert(model: Model) -> None:
    from companion.listen.convert import convert

    convert(model.downloads, model.folder)


def _convert_reranker(model: Model) -> None:
    from companion.fetch.reranker import convert

    convert(model.downloads, model.folder)


def _unpack(model: Model) -> None:
    (archive,) = (model.downloads / name for name in model.files)
    unpacked = model.downloads / "unpacked"
    shutil.rmtree(unpacked, ignore_errors=True)
    try:
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(unpacked)
        folders = [unpacked, *unpacked.glob("*/")]
        whole = [folder for folder in folders if all((folder / name).is_file() for name in VOSK_FILES)]
        if not whole:
            raise DownloadError(f"{archive.name} holds no Vosk model that takes a list of phrases")
        model.folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(model.folder, ignore_errors=True)
        whole[0].rename(model.folder)
    except zipfile.BadZipFile as error:
        raise DownloadError(f"{archive.name} cannot be unpacked: {error}") from error
    finally:
        shutil.rmtree(unpacked, ignore_errors=True)


def _flush(folder: Path) -> None:
    """The receipt must not reach the memory card before the files that it vouches for."""
    for path in [*folder.rglob("*"), folder, folder.parent]:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _loads(whisper_folder: Path) -> bool:
    """Converted files have no pinned hash, so the proof of those without a receipt is that they load."""
    from companion.listen.neighbours import read_lexicon
    from companion.listen.network import Network

    try:
        Network(whisper_folder)
        if LEXICON in whisper_files(whisper_folder.name):
            read_lexicon(whisper_folder)
    except (CompanionError, OSError, RuntimeError, ValueError, MemoryError):
        return False
    return True
