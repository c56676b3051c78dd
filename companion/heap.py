"""Returns freed memory to the system. Loading and running a model frees a great deal, which glibc keeps."""

import ctypes

_LIBC = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_LIBC, "gnu_get_libc_version")
_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 128 * 1024  # glibc's own first threshold, which it raises unless told to keep it


def trim() -> None:
    """Give back what is free now."""
    if _IS_GLIBC:
        _LIBC.malloc_trim(0)


def release_large_blocks() -> None:
    """From now on, give each large block back as it is freed. That costs page faults, so not for hearing."""
    if _IS_GLIBC:
        _LIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
