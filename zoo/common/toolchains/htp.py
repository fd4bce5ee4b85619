"""Compiling for the HTP on this host, with the compiler in Qualcomm's onnxruntime-qnn wheel."""

import errno
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from zoo.common.errors import ZooError
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES, Chip
from zoo.common.toolchains import logs
from zoo.common.units import MIB, show_size

CHILD_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("qnn_child.py"))]


def why_unavailable() -> str | None:
    if find_spec("onnxruntime_qnn"):
        return None
    return (
        f"Qualcomm's compiler (onnxruntime-qnn) is not installed on this host ({platform.system()}, "
        f"{platform.machine()}). It has wheels for Windows and for Linux with glibc 2.35 or later: "
        "there, `pip install onnxruntime-qnn`."
    )


@dataclass(frozen=True)
class GraphFile:
    name: str
    path: Path
    parameters: Graph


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


class TooLarge(ZooError):
    """The graph needs `needed` bytes where `limit` are allowed: the model must be cut again."""

    def __init__(self, message: str, needed: int, limit: int) -> None:
        super().__init__(message, needed, limit)
        self.needed, self.limit = needed, limit

    def __str__(self) -> str:
        return str(self.args[0])


def compile_binary(job: CompileJob, stop: threading.Event | None = None) -> Compiled:
    """Judged by the child's exit status and by what it wrote, never by words in its log."""
    for path in (job.binary, job.log):
        path.parent.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix=".compiling-", dir=job.binary.parent) as scratch:
        work = Path(scratch)
        (work / "request.json").write_text(json.dumps([_request(graph, job.chip) for graph in job.graphs]))
        status = _run_child(["compile", str(work / "request.json")], job.log, stop or threading.Event())
        binaries = [path for path in work.glob("*.bin") if path.stat().st_size]
        wrappers = [work / f"{graph.name}_ctx.onnx" for graph in job.graphs]
        if status or len(binaries) != 1 or not all(path.exists() for path in [*wrappers, work / "peak"]):
            raise _failure(job, status, work)
        size = binaries[0].stat().st_size
        if size > CHUNK_LIMIT_BYTES:
            raise TooLarge(f"{job.binary.name} came to {show_size(size)}, over the limit.", size, CHUNK_LIMIT_BYTES)
        contexts = [_read_wrapper(path) for path in wrappers]
        os.replace(binaries[0], job.binary)
        return Compiled(
            graphs={graph.name: name for graph, (name, _) in zip(job.graphs, contexts, strict=True)},
            scratch_bytes=max(scratch_bytes for _, scratch_bytes in contexts),
            seconds=round(time.monotonic() - started, 1),
            peak_bytes=int((work / "peak").read_text()),
        )


def _request(graph: GraphFile, chip: Chip) -> dict[str, object]:
    options = {
        "soc_model": chip.soc_model,
        "htp_arch": chip.hexagon,
        "vtcm_mb": min(graph.parameters.vtcm_mb or chip.vtcm_mb, chip.vtcm_mb),
        "htp_graph_finalization_optimization_mode": graph.parameters.optimization,
    }
    return {"name": graph.name, "path": str(graph.path), "options": {key: str(value) for key, value in options.items()}}


def _run_child(arguments: list[str], log: Path, stop: threading.Event) -> int:
    with log.open("wb") as output:
        child = subprocess.Popen([*CHILD_COMMAND, *arguments], stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        while child.poll() is None and not stop.wait(0.02):
            pass
    finally:
        child.kill()
    return child.wait()


def _read_wrapper(path: Path) -> tuple[str, int]:
    import onnx

    nodes = onnx.load_model_from_string(path.read_bytes()).graph.node
    if [node.op_type for node in nodes] != ["EPContext"]:
        raise ZooError(f"The compiler split {path.stem} into {len(nodes)} pieces, not one graph. Please report this.")
    return nodes[0].name, next((attribute.i for attribute in nodes[0].attribute if attribute.name == "max_size"), 0)


def _failure(job: CompileJob, status: int, work: Path) -> Exception:
    log = job.log.read_text(encoding="utf-8", errors="replace")
    # The compiler does not say why a write failed.
    if shutil.disk_usage(work).free < MIB or os.strerror(errno.ENOSPC) in log:
        return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(job.binary))
    cause = logs.explain_exit(status, log) if status else "It exited normally but did not write the binary."
    message = f"Compiling {job.binary.name} for {job.chip.name} failed. {cause}\nFull log: {job.log}"
    figures = logs.allocation_figures(log)
    return TooLarge(message, *figures) if figures else ZooError(message)
