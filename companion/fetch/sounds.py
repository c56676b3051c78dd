"""Downloading the background sounds."""

import os

from companion.errors import CompanionError
from companion.fetch.download import download, locate, sha256_of
from companion.fetch.poems import PUBLIC_HOST
from companion.readings.sounds import downloaded_path, published


def missing_sounds(*, thorough: bool = True) -> list[str]:
    """The files that are not there whole. Unless `thorough`, their sizes decide."""
    return [
        name
        for name, sound in published().sounds.items()
        if not (path := downloaded_path(name)).is_file()
        or path.stat().st_size != sound.size
        or (thorough and sha256_of(path) != sound.sha256)
    ]


def fetch_sounds(names: list[str]) -> dict[str, str]:
    """Returns the cause for each that failed; the others still arrive."""
    base, failures = os.environ.get("COMPANION_SOUND_SOURCE") or PUBLIC_HOST, {}
    for name in names:
        sound, address = published().sounds[name], locate(base, f"{published().folder}/{name}")
        try:
            download(address, downloaded_path(name), sha256=sound.sha256, size=sound.size)
        except CompanionError as error:
            failures[name] = str(error)
    return failures
