"""Returns freed memory to the system. Loading and running a model frees a great deal, which glibc keeps."""

import ctypes

_LIBC = ctypes.CDLL(None)


def trim() -> None:
    """A fixed mmap threshold would lower the peaks too, but synthesis would take half as long again."""
    if hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)
