"""How every model runs: its graph on onnxruntime, and its table of words from the disk."""

import os
import weakref
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from companion import heap


def open_session(path: Path, *, arena: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1  # several models share a few cores
    options.enable_cpu_mem_arena = arena  # each arena keeps the most that it ever needed
    options.enable_mem_pattern = False  # it keeps a plan, and its peak, for every shape that it meets
    options.enable_mem_reuse = False  # freeing each buffer at once takes a third off the peak
    options.log_severity_level = 4
    options.add_session_config_entry("session.x64quantprecision", "1")  # int8 overflows on older x86
    with heap.tight():
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Rows:
    """A table that stays on the disk. Mapped into memory, all of it would in time count as in use."""

    def __init__(self, path: Path) -> None:
        table = np.load(path, mmap_mode="r")
        self._start, self._size, self._type = table.offset, table[0].nbytes, table.dtype
        self._file = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file).atexit = False  # a thread may still be reading

    def __getitem__(self, rows: Sequence[int]) -> NDArray[np.float32]:
        data = b"".join(os.pread(self._file, self._size, self._start + row * self._size) for row in rows)
        return np.frombuffer(data, self._type).reshape(len(rows), -1).astype(np.float32)
