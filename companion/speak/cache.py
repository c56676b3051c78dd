"""Rendered speech on disk, bounded in size. It is only ever a saving, so its failures are not errors."""

import contextlib
import hashlib
import io
import os
from pathlib import Path

import numpy as np
import soundfile

from companion.errors import FileError
from companion.files.text import write_atomically
from companion.speak import RATE
from companion.speak.sound import Samples
from companion.speak.voices import Order

_RENDERING = 1  # raise this when the same order starts to sound different


class SpeechCache:
    """One FLAC file a phrase; the format's checksums expose a damaged one. The least used go first."""

    def __init__(self, folder: Path, megabytes: int) -> None:
        self._folder, self._limit = folder, megabytes * 1_000_000
        self._size: int | None = None

    def has(self, order: Order) -> bool:
        return os.access(self._path(order), os.R_OK)

    def keep(self, order: Order) -> bool:
        """Whether it is there. If so, it will be among the last to go."""
        with contextlib.suppress(OSError):
            os.utime(self._path(order))
        return self.has(order)

    def load(self, order: Order) -> Samples | None:
        path = self._path(order)
        try:
            samples: Samples = soundfile.read(io.BytesIO(path.read_bytes()), dtype="float32")[0]
        except (OSError, soundfile.SoundFileError):
            return None
        with contextlib.suppress(OSError):
            path.touch()
        return samples

    def store(self, order: Order, samples: Samples, *, durable: bool = True) -> bool:
        """False when the disk is full or read-only."""
        flac = io.BytesIO()
        soundfile.write(flac, _whole_numbers(samples), RATE, format="FLAC", subtype="PCM_16")
        try:
            write_atomically(self._path(order), flac.getvalue(), durable=durable)
        except FileError:
            return False
        self._size = self._used() if self._size is None else self._size + flac.getbuffer().nbytes
        if self._size > self._limit:
            self._evict()
        return True

    @property
    def full(self) -> bool:
        """Rendering further ahead would only push out what has been rendered."""
        return (self._size or 0) > 0.85 * self._limit

    def _path(self, order: Order) -> Path:
        key = repr((_RENDERING, order.voice, order.speed, order.words))
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.flac"

    def _used(self) -> int:
        return sum(size for _, size, _ in self._files())

    def _evict(self) -> None:
        files = sorted(self._files())
        used = sum(size for _, size, _ in files)
        for _, size, path in files:
            if used <= 0.8 * self._limit:
                break
            with contextlib.suppress(OSError):
                path.unlink()
            used -= size
        self._size = used

    def _files(self) -> list[tuple[int, int, Path]]:
        files = []
        for path in self._folder.glob("*.flac*"):  # also what a power cut left half written
            with contextlib.suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        return files


def as_stored(samples: Samples) -> Samples:
    """What `load` will give for these, so that a first playing equals every later one."""
    return (_whole_numbers(samples) / 32768).astype(np.float32)


def _whole_numbers(samples: Samples) -> "np.typing.NDArray[np.int16]":
    return np.round(samples * 32768).astype(np.int16)
