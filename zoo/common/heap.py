"""Memory that is freed but still resident. glibc keeps it by thread, so the next stage's would come on top of it."""

import ctypes
import sys


def return_freed_memory() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
