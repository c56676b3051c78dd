"""Returns freed memory to the system. Loading and running a model frees a great deal, which glibc keeps."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

_GLIBC = ctypes.CDLL(None) if hasattr(ctypes.CDLL(None), "malloc_trim") else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def trim() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)


@contextmanager
def tight() -> Iterator[None]:
    """Large blocks go back as they are freed. It is only for loading: a model would run at half the speed."""
    _map_blocks_over(1 << 17)
    try:
        yield
    finally:
        _map_blocks_over(1 << 23)
        trim()


def _map_blocks_over(size: int) -> None:
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, size)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2 * size)
