"""Handing freed memory back to the system."""

import ctypes
import sys


def release_freed_memory() -> None:
    """glibc keeps freed arrays resident once small blocks have settled in among them, which
    doubles the memory that editing a million points appears to need. Other systems do not."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
