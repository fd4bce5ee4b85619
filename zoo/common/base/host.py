"""What this host has to give."""

import ctypes
import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import psutil

from zoo.common.base.errors import Refused
from zoo.common.base.units import GIB, show_size

MAX_QUANTIZING_THREADS = 8  # each holds a window's activations
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


@dataclass(frozen=True)
class Host:
    free_memory: int
    cores: int


# For plans that should not depend on where they are made.
ANY_HOST = Host(free_memory=1024 * GIB, cores=2)


def this_host() -> Host:
    return Host(free_memory(), _cores())


def free_memory() -> int:
    free = psutil.virtual_memory().available
    # Inside a container psutil sees the whole machine.
    if _CONTAINER_LIMIT.exists() and (limit := _CONTAINER_LIMIT.read_text().strip()).isdecimal():
        free = min(free, int(limit))
    return int(free)


def quantizing_threads() -> int:
    return min(_cores(), MAX_QUANTIZING_THREADS)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def refuse_without_disk(needs: Iterable[tuple[Path, int]]) -> None:
    """Folders on one disk add up. They need not exist yet."""
    totals: Counter[int] = Counter()
    folders: dict[int, list[Path]] = {}
    for folder, size in needs:
        disk = existing_parent(folder).stat().st_dev
        totals[disk] += max(size, 0)
        folders.setdefault(disk, []).append(folder)
    for disk, needed in totals.items():
        free = shutil.disk_usage(existing_parent(folders[disk][0])).free
        if needed > free:
            raise Refused(
                f"The export needs {show_size(needed)} of disk for {' and '.join(map(str, folders[disk]))}, and "
                f"{show_size(free)} is free. Free some (`zoo cache` shows what zoo keeps), or move --output or "
                "--cache-dir to another disk."
            )


def existing_parent(folder: Path) -> Path:
    return next(path for path in (folder, *folder.parents) if path.exists())


def return_freed_memory() -> None:
    """glibc keeps freed memory by thread, so the next stage's would come on top of it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
