"""Returns freed memory to the system. Loading and running a model frees a great deal, which glibc keeps."""

import ctypes

_LIBC = ctypes.CDLL(None)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def trim() -> None:
    """A fixed mmap threshold would lower the peaks too, but synthesis would take half as long again."""
    if hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)


def keep_until_trimmed() -> None:
    """For a process that uses large buffers over and over, and would pay for fresh pages each time."""
    if hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_MMAP_THRESHOLD, 8_000_000)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 32_000_000)
