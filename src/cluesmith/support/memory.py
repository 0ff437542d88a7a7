"""Settings for the allocator of most Linux systems, which otherwise keeps much memory that we have freed."""

import ctypes
import platform
from functools import cache

_MMAP_THRESHOLD = -3


def give_back_large_buffers() -> None:
    """glibc learns to keep freed buffers as large as an upload for itself, unless it is told a fixed size."""
    if _has_glibc():
        ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, 1 << 20)


def give_back_what_is_free() -> None:
    """Otherwise what one of Typst's threads has freed is of no use to the next."""
    if _has_glibc():
        ctypes.CDLL(None).malloc_trim(0)


@cache
def _has_glibc() -> bool:
    return platform.libc_ver()[0] == "glibc"
