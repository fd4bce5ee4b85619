"""What every toolchain is given and gives back, and how a step of one is run and judged."""

import errno
import os
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import psutil

from zoo.common.base.errors import ZooError
from zoo.common.base.units import MIB, show_size
from zoo.common.bundle.manifest import GraphEntry, TensorEntry
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES, Chip
from zoo.common.toolchains import logs
from zoo.common.toolchains.sample_call import SampleCall


@dataclass(frozen=True)
class GraphFile:
    name: str
    path: Path
    parameters: Graph
    # For toolchains that convert the float model: what must come out, and its folder.
    entry: GraphEntry | None = None
    aimet: Path | None = None
    sample: SampleCall | None = None  # which the local compiler repeats on the emulator, and the SDK calibrates by

    def vtcm_mb(self, chip: Chip) -> int:
        return min(self.parameters.vtcm_mb or chip.vtcm_mb, chip.vtcm_mb)


@dataclass(frozen=True)
class CompileJob:
    """One binary. Several graphs share their weights in it."""

    graphs: tuple[GraphFile, ...]
    chip: Chip
    binary: Path
    log: Path


@dataclass(frozen=True)
class Compiled:
    graphs: dict[str, str]  # each graph's name, and its name inside the binary
    scratch_bytes: int
    seconds: float
    peak_bytes: int
    qairt: str | None
    emulator_sqnr_db: dict[str, float] = field(default_factory=dict)  # of each graph that had a sample


@dataclass(frozen=True)
class Cost:
    """One call of a graph, by the compiler's estimate. For most chips it tells only the spills, and the rest is 0."""

    microseconds: int
    read_bytes: int
    spill_bytes: int
    uncosted_operations: int


class CompileFailed(ZooError):
    """The compiler refused a graph, or crashed on it."""


class TooLarge(CompileFailed):
    """The graph needs `needed` bytes where `limit` are allowed: the model must be cut again."""

    def __init__(self, message: str, needed: int, limit: int) -> None:
        super().__init__(message, needed, limit)
        self.needed, self.limit = needed, limit

    def __str__(self) -> str:
        return str(self.args[0])


Compile = Callable[[CompileJob, threading.Event], Compiled]


def run_step(
    command: Sequence[str],
    log: Path,
    stop: threading.Event,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> int:
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd=folder, env=environment
        )
    try:
        while child.poll() is None and not stop.wait(0.02):
            pass
    finally:
        with suppress(psutil.Error):
            for process in psutil.Process(child.pid).children(recursive=True) if child.poll() is None else ():
                process.kill()
        child.kill()
    return child.wait()


def failure(job: CompileJob, doing: str, cause: str, log: str) -> Exception:
    message = f"{doing} {job.binary.name} for {job.chip.name} failed. {cause}\nFull log: {job.log}"
    figures = logs.allocation_figures(log)
    return TooLarge(message, *figures) if figures else CompileFailed(message)


def step_failure(job: CompileJob, doing: str, status: int, wanted: str) -> Exception:
    log = job.log.read_text(encoding="utf-8", errors="replace")
    # The compiler does not say why a write failed.
    if shutil.disk_usage(job.binary.parent).free < MIB or os.strerror(errno.ENOSPC) in log:
        return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(job.binary))
    silent = f"It exited normally but did not write {wanted}."
    said = f" {logs.explain_exit(1, log)}" if logs.explain(log).failed else ""
    return failure(job, doing, logs.explain_exit(status, log) if status else silent + said, log)


def deliver(job: CompileJob, made: Path) -> None:
    if (size := made.stat().st_size) > CHUNK_LIMIT_BYTES:
        raise TooLarge(f"{job.binary.name} came to {show_size(size)}, over the limit.", size, CHUNK_LIMIT_BYTES)
    os.replace(made, job.binary)


def checked_graphs(job: CompileJob, found: Mapping[str, Sequence[TensorEntry]], maker: str) -> dict[str, str]:
    """A converter may rename, transpose or requantize in silence. `found` has each graph's ports, in binary order."""
    problems = [f"it lacks the graph {graph.name}" for graph in job.graphs if graph.name not in found]
    for graph in () if problems else job.graphs:
        assert graph.entry
        problems += _differences(graph.name, graph.entry.inputs + graph.entry.outputs, found[graph.name])
    if problems:
        raise ZooError(
            f"{maker} made a {job.binary.name} that is not what was asked for: {'; '.join(problems[:3])}. "
            "Use a newer QAIRT, or --toolchain local."
        )
    return {name: name for name in found}


def _differences(graph: str, wanted: Sequence[TensorEntry], found: Sequence[TensorEntry]) -> Iterator[str]:
    left = {tensor.name: tensor for tensor in found}
    for tensor in wanted:
        if (actual := left.pop(tensor.name, None)) is None:
            yield f"{graph} lacks {tensor.name}"
        elif (actual.dtype, actual.shape) != (tensor.dtype, tensor.shape):
            forms = (f"{one.dtype} {list(one.shape)}" for one in (actual, tensor))
            yield f"{tensor.name} of {graph} is {', not '.join(forms)}"
        elif tensor.encoding and not (
            actual.encoding
            and actual.encoding.zero_point == tensor.encoding.zero_point
            and np.isclose(actual.encoding.scale, tensor.encoding.scale, 1e-5, 0)
        ):
            yield f"{tensor.name} of {graph} has the encoding {actual.encoding}, not {tensor.encoding}"
    yield from (f"{graph} has the extra tensor {name}" for name in left)
