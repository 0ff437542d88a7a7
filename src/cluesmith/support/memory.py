"""Settings for the allocator of most Linux systems, which otherwise keeps much memory that we have freed."""

import ctypes
import platform

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8


def give_back_large_buffers() -> None:
    """glibc learns to keep freed buffers as large as an upload for itself, unless it is told a fixed size."""
    _set(_MMAP_THRESHOLD, 1 << 20)


def share_memory_between_threads() -> None:
    """Otherwise what one of Typst's threads has freed is of no use to the next."""
    _set(_ARENA_MAX, 2)


def _set(setting: int, value: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(setting, value)
