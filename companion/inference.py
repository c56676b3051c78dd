"""How every model runs on onnxruntime."""

from pathlib import Path

import onnxruntime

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
