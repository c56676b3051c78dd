"""Reads a recording as the microphone would deliver it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from companion.errors import FileError
from companion.listen.sound import RATE, Samples

_FORMATS = "use WAV, FLAC, Ogg/Opus or MP3"


def read_recording(path: Path | str) -> Iterator[Samples]:
    """In 16 kHz mono, about a second at a time. A bad file fails at this call."""
    return _resampled(_open(Path(path)), Path(path))


def whole_recording(path: Path | str) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *read_recording(path)])


def _open(path: Path) -> soundfile.SoundFile:
    try:
        if path.is_dir():
            raise FileError(path, "this is a folder, not a recording")
        if path.is_file():
            with path.open("rb") as file:
                if not file.read(1):
                    raise FileError(path, "the file is empty")
        elif not path.exists():
            raise FileError(path, "there is no such file")
        return soundfile.SoundFile(path)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None
    except (soundfile.SoundFileError, TypeError):  # TypeError: a .raw file, which states no rate
        raise FileError(path, f"this is not a recording that can be read; {_FORMATS}") from None


def _resampled(file: soundfile.SoundFile, path: Path) -> Iterator[Samples]:
    with file:
        resampler = soxr.ResampleStream(file.samplerate, RATE, 1) if file.samplerate != RATE else None
        frames_read, ended = 0, False
        while not ended:
            try:
                frames = file.read(file.samplerate, dtype="float32", always_2d=True)
            except soundfile.SoundFileError:
                seconds = frames_read / file.samplerate
                raise FileError(path, f"the recording is damaged after {seconds:.0f} s") from None
            frames_read += len(frames)
            ended = not len(frames)
            mono = np.nan_to_num(frames, posinf=1, neginf=-1).mean(axis=1, dtype=np.float32)
            yield resampler.resample_chunk(mono, last=ended) if resampler else mono
