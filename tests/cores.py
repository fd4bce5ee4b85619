"""Sharing the host's cores among the processes of `make test`."""

import os


def use_one_thread():
    """A library's spare threads spin, and starve the other processes. It reads these as it loads."""
    for library in ("OMP", "ORT_INTRA_OP"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")


def keep_to_share(index, count):
    """Pins this process and its children. The emulator's threads take far more time when they wait across cores."""
    if hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[index % len(cores) :: count])
