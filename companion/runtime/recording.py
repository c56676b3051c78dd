"""The clocks of play in lockstep, where the sound's own time is the clock, and computing takes none."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from companion import speak
from companion.devices.alignment import Resampler
from companion.errors import FileError
from companion.listen.sound import RATE, Samples
from companion.runtime.hearing import Expecting, as_inputs
from companion.runtime.table import Table
from companion.session.inputs import Equipment

STEP = 320  # 20 ms of the recording


@contextmanager
def wav_file(path: Path | None) -> Iterator[Any]:
    """Something to `write` the speaker's samples to; None without a path."""
    if path is None:
        yield None
        return
    try:
        raw = path.open("wb")
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from error
    try:
        # By its descriptor: through a Python file, each error would be printed as a traceback.
        with raw, soundfile.SoundFile(raw.fileno(), "w", speak.RATE, 1, format="WAV", closefd=False) as file:
            yield file
    except soundfile.SoundFileError as error:
        raise FileError(
            path, "cannot be written: a WAV needs an ordinary file, on a disk with room"
        ) from error


def recording_clock(
    table: Table, blocks: Iterable[Samples], speaker: Any = None, step: int = STEP
) -> Iterator[float]:
    """Hear 16 kHz `blocks`, taken only as they are needed; then finish speaking.

    A longer `step`, a multiple of STEP, costs less and is coarser in time.
    """
    from companion.listen.listener import Listener

    loop, listener = table.loop, Listener(table.preferences.settings.listening)
    loop.adapters.append(Expecting(listener.expect))
    table.speech.on_sounding = listener.saying
    loop.post(Equipment(listener=True))
    to_microphone_rate = Resampler(speak.RATE, RATE, "QQ")
    played = np.zeros(STEP, np.float32)  # a head start, for the few samples that resampling holds back

    def hear(results: Iterable[Any]) -> Iterator[float]:
        for each in as_inputs(results):
            loop.post(each)
            yield loop.now

    for count, heard in enumerate(_steps(blocks, step), 1):
        played = np.concatenate([played, to_microphone_rate(_play(table, speaker, step))])
        yield count * step / RATE
        reference, played = played[:step], played[step:]
        yield from hear(listener.feed(heard, reference))
    yield from hear(listener.finish())
    yield from speaking_clock(table, speaker)


def speaking_clock(
    table: Table, speaker: Any, *, runs: bool = True, not_before: float = 0
) -> Iterator[float]:
    """Until the narrator has finished."""
    while table.narrator.speaking or table.loop.now < not_before:
        _play(table, speaker, STEP)
        yield table.loop.now + (STEP / RATE if runs else 0)
    yield table.loop.now


def _play(table: Table, speaker: Any, step: int) -> Samples:
    samples = table.narrator.pull(step * speak.RATE // RATE)
    if speaker is not None:
        speaker.write(samples)
    return samples


def _steps(blocks: Iterable[Samples], step: int) -> Iterator[Samples]:
    waiting = np.zeros(0, np.float32)
    for block in blocks:
        waiting = np.concatenate([waiting, block])
        while len(waiting) >= step:
            yield waiting[:step]
            waiting = waiting[step:]
    if len(waiting):
        yield np.pad(waiting, (0, step - len(waiting)))
