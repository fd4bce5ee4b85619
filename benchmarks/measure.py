"""Wall time, memory and disk of a command and all its children."""

import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from zoo.common.base.files import folder_size

SAMPLE_SECONDS, SAMPLES_PER_DISK_CHECK = 0.05, 20


@dataclass(frozen=True)
class Measured:
    seconds: float
    memory: list[tuple[float, int]]  # seconds from the start, and the resident bytes of the whole process tree
    disk_bytes: int
    output: str

    def peak(self, start: float = 0, end: float = float("inf")) -> int:
        return max((size for at, size in self.memory if start <= at <= end), default=0)


def measure(command: Sequence[str | Path], folder: Path, allowed_statuses: Sequence[int] = (0,)) -> Measured:
    """`folder` is where the command writes."""
    memory: list[tuple[float, int]] = []
    disk, started = 0, time.monotonic()
    with tempfile.TemporaryFile("w+") as output:
        process = psutil.Popen(list(map(str, command)), stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error, FileNotFoundError):  # children and files come and go
                memory.append((time.monotonic() - started, _resident(process)))
                if len(memory) % SAMPLES_PER_DISK_CHECK == 0:
                    disk = max(disk, folder_size(folder))
            time.sleep(SAMPLE_SECONDS)
        seconds = time.monotonic() - started
        if process.returncode not in allowed_statuses:
            raise subprocess.CalledProcessError(process.returncode, list(map(str, command)))
        output.seek(0)
        return Measured(seconds, memory, max(disk, folder_size(folder)), output.read())


def _resident(process: psutil.Process) -> int:
    # Between fork and exec a child reports its parent's pages as its own.
    children = [child for child in process.children(recursive=True) if child.cmdline() != process.cmdline()]
    return sum(member.memory_info().rss for member in [process, *children])
