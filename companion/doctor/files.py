"""Checks of settings, models, poems, sounds, saves, disk and permissions. None of them changes anything."""

import grp
import os
import shutil
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from companion import paths
from companion.doctor.report import Report
from companion.errors import CompanionError
from companion.fetch.catalogue import catalogue
from companion.fetch.condition import problems
from companion.fetch.poems import missing_poems
from companion.fetch.sounds import missing_sounds
from companion.listen.models import SECOND_OPINION, WHISPER
from companion.packs import pack
from companion.readings import sounds
from companion.settings import Settings
from companion.signals import board
from companion.store.preferences import load_settings, settings_path
from companion.store.save import Save, SaveDamaged
from companion.store.saves import slots

_FULL, _LOW = 20, 300  # megabytes
_WITHOUT = {
    "voice": "that voice cannot be used",
    "sentences": "only the phrases on the sheets are understood",
    "reranker": "nothing can be looked up in a rulebook",
    "kokoro": "Piper reads everything",
    "vosk": "the spotter alone finds commands",
    "whisper": "more commands will be missed",
}


def check_settings(report: Report) -> Settings:
    try:
        settings = load_settings()
    except CompanionError as error:
        report.fault(
            "Settings", str(error), "Mend that line, or delete the file. Checking with the defaults."
        )
        return Settings()
    report.ok("Settings", f"{'the defaults' if settings == Settings() else 'read'}; see {settings_path()}")
    return settings


def check_models(report: Report, settings: Settings) -> None:
    found = problems(thorough=True)
    for problem in found:
        name, kind = problem.model.name, problem.model.kind
        text, cure = f"{name} is {problem.state}", f"With the network on, run: companion setup {name}"
        if name == SECOND_OPINION and not settings.listening.second_opinion:
            continue
        if problem.state == "missing" and name != WHISPER:
            report.note("Models", f"{text}, so {_WITHOUT[kind]}", cure)
        else:
            report.fault("Models", text, cure)
    wanting = [problem.model.name for problem in found]
    if whole := [name for name, model in catalogue().items() if model.by_default and name not in wanting]:
        report.ok("Models", f"{', '.join(whole)}: whole")


def check_words(report: Report, settings: Settings) -> None:
    """With the check on, the spotter hears the words that Vosk lacks."""
    if settings.listening.check:
        return
    from companion.listen.vosk_words import unknown_to_vosk

    lacking: dict[str, None] = {}
    for name, folder in pack.installed().items():
        with suppress(CompanionError):  # a broken pack or model is another check's to name
            lacking |= dict.fromkeys(unknown_to_vosk(pack.phrases_for(name), folder, settings.listening))
    for sentence in lacking:
        report.note("Phrases", sentence, "Use another word, or set check: yes under listening.")


def check_poems(report: Report) -> None:
    try:
        wanting = missing_poems()
    except CompanionError as error:
        report.fault("Poems", str(error), "Mend that file, or delete it.")
        return
    cure = "With the network on, run: companion setup poems"
    if damaged := [poem.title for poem in wanting if poem.damaged]:
        report.fault("Poems", f"damaged, and left to the players: {'; '.join(damaged)}", cure)
    if missing := [poem.title for poem in wanting if not poem.damaged]:
        report.note("Poems", f"missing: {'; '.join(missing)}", cure)
    if not wanting:
        report.ok("Poems", "all that can be downloaded freely are there, and whole")


def check_sounds(report: Report) -> None:
    wanting, cure = missing_sounds(), "With the network on, run: companion setup sounds"
    if damaged := [name for name in wanting if sounds.downloaded_path(name).exists()]:
        report.fault("Sounds", f"damaged: {', '.join(damaged)}", cure)
    if missing := [name for name in wanting if name not in damaged]:
        report.note("Sounds", f"missing: {', '.join(missing)}", cure)
    if not wanting:
        report.ok("Sounds", "all are there, and whole")


def check_saves(report: Report) -> None:
    present = [slot for slot in slots() if slot.path.exists()]
    before = report.faults
    for slot in present:
        try:
            with closing(Save(slot.path, read_only=True)) as save:
                save.verify()
        except SaveDamaged as error:
            cure = "When that game is next played, the file is set aside and its backup is restored."
            report.fault("Saves", str(error), f"{cure} If this recurs, replace the memory card.")
        except CompanionError as error:
            report.fault("Saves", str(error), "The file is left as it is.")
    if present and report.faults == before:
        report.ok("Saves", f"{len(present)} checked")


def check_disk(report: Report) -> None:
    for what, folder in (("saves", paths.data_dir()), ("models and speech", paths.cache_dir())):
        try:
            existing = next(place for place in (folder, *folder.parents) if place.exists())
            free = shutil.disk_usage(existing).free // 2**20
            if free >= _FULL:
                _try_writing(existing)
        except OSError as error:
            cure = (
                "Give the folder to the user who runs the companion (the installer does). "
                "A card that has turned read-only is failing: copy the saves off and replace it."
            )
            report.fault("Disk", f"{folder} cannot be written: {error.strerror}", cure)
            continue
        text = f"{free:,} MB free for {what} in {folder}"
        cure = f"Make room: {paths.cache_dir() / 'speech'} can be deleted, and is made again as needed."
        if free < _FULL:
            report.fault("Disk", text, cure)
        elif free < _LOW:
            report.note("Disk", text, cure)
        else:
            report.ok("Disk", text)


def check_permissions(report: Report) -> None:
    patterns = ["snd/pcm*", *(["gpiochip*", "spidev0.*"] if board.has_pins(None) else [])]
    refused: dict[str, Path] = {}
    for pattern in patterns:
        for node in board.DEVICES.glob(pattern):
            if not os.access(node, os.R_OK | os.W_OK):
                refused.setdefault(_group(node), node)
    for group, node in refused.items():
        cure = f"Run: sudo usermod -aG {group} $USER, then log in again."
        if group == "root":
            cure = "Only root may use it. On Raspberry Pi OS its group is audio, gpio or spi."
        report.fault("Permissions", f"this user may not use {node}", cure)
    if not refused:
        report.ok("Permissions", "no sound device or pin is closed to this user")


def _try_writing(folder: Path) -> None:
    with tempfile.TemporaryFile(dir=folder) as probe:
        probe.write(bytes(4096))
        probe.flush()
        os.fsync(probe.fileno())


def _group(node: Path) -> str:
    number = node.stat().st_gid
    try:
        return grp.getgrgid(number).gr_name
    except KeyError:
        return str(number)
