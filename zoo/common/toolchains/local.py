"""Compiling for the HTP on this host, with the compiler in Qualcomm's onnxruntime-qnn wheel."""

import csv
import itertools
import json
import os
import platform
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from pathlib import Path

from zoo.common.base.cache import Cache
from zoo.common.base.errors import ZooError
from zoo.common.base.keys import stage_key
from zoo.common.progress import Progress
from zoo.common.recipe.chips import Chip, simulated
from zoo.common.toolchains.cluster import cluster_pool
from zoo.common.toolchains.job import Compiled, CompileJob, Cost, GraphFile, deliver, run_step, step_failure
from zoo.common.toolchains.options import ToolchainOptions
from zoo.common.toolchains.pool import Pool, local_pool
from zoo.common.toolchains.toolchain import Compiler, Toolchain

CHILD_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("qnn_child.py"))]
_EMULATOR_CORES = itertools.count(os.getpid())  # so that compilers side by side each get another
_PROFILE = "profile.csv"
_COST_ROWS = (  # in the order of `Cost`
    "Simulated (Accelerator exec time us)",
    "Input Fill",
    "Intermediate Spill",
    "Missing Ops (Number of Ops with no Costs associated)",
)


def why_unavailable() -> str | None:
    if find_spec("onnxruntime_qnn"):
        return None
    return (
        f"Qualcomm's compiler (onnxruntime-qnn) is not installed on this host ({platform.system()}, "
        f"{platform.machine()}). It has wheels for Windows and for Linux with glibc 2.35 or later: "
        "there, `pip install onnxruntime-qnn`."
    )


def emulated() -> bool:
    """Whether the HTP backend is the emulator here, which runs any chip's graphs."""
    return platform.machine().lower() in ("x86_64", "amd64")


def qairt_version() -> str:
    from onnxruntime_qnn.build_and_package_info import qnn_version

    return str(qnn_version)


def compile_binary(job: CompileJob, stop: threading.Event | None = None) -> Compiled:
    started = time.monotonic()
    with _compiling(job, stop, profiled=False) as (work, contexts):
        deliver(job, max(work.glob("*.bin"), key=lambda path: path.stat().st_size))
        return Compiled(
            graphs={graph.name: name for graph, (name, _) in zip(job.graphs, contexts, strict=True)},
            scratch_bytes=max(scratch_bytes for _, scratch_bytes in contexts),
            seconds=round(time.monotonic() - started, 1),
            peak_bytes=int((work / "peak").read_text()),
            qairt=qairt_version(),
            emulator_sqnr_db={
                graph.name: graph.sample.sqnr_db(work / f"{graph.name}.npz") for graph in job.graphs if graph.sample
            },
        )


def cost_of(job: CompileJob, stop: threading.Event | None = None) -> Cost:
    """Compiles a job of one graph for what the compiler says of it, and keeps no binary."""
    with _compiling(job, stop, profiled=True) as (work, ((_, scratch_bytes),)):
        if simulated(job.chip) != job.chip:
            return Cost(0, 0, scratch_bytes, 0)  # all of the scratch is written at least once
        with (work / _PROFILE).open(newline="") as file:
            figures = {row["Event Identifier"]: row["Time"] for row in csv.DictReader(file)}
    if missing := [name for name in _COST_ROWS if name not in figures]:
        raise ZooError(f"The compiler gave no {missing[0]!r} for {job.chip.name}. Install onnxruntime-qnn 2.7.0.")
    return Cost(*(int(figures[name]) for name in _COST_ROWS))


@contextmanager
def _compiling(
    job: CompileJob, stop: threading.Event | None, profiled: bool
) -> Iterator[tuple[Path, list[tuple[str, int]]]]:
    """The folder that the child wrote, and each graph's inner name and scratch.

    It is judged by its exit status and by what it wrote, never by words in its log.
    """
    job.binary.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".compiling-", dir=job.binary.parent) as scratch:
        work = Path(scratch).absolute()
        more = {"profiling_level": "basic", "profiling_file_path": work / _PROFILE} if profiled else {}
        (work / "request.json").write_text(json.dumps([_request(graph, job.chip, more) for graph in job.graphs]))
        # A binary holds a hash of each graph's path as given. Bare names give the same bytes in any folder.
        command, folder = [*CHILD_COMMAND, "compile", str(work / "request.json")], job.graphs[0].path.parent
        environment = os.environ | {"ZOO_EMULATOR_CORE": str(next(_EMULATOR_CORES))} if job.graphs[0].sample else None
        status = run_step(command, job.log, stop or threading.Event(), folder, environment)
        binaries = [path for path in work.glob("*.bin") if path.stat().st_size]
        wrappers = [work / f"{graph.name}_ctx.onnx" for graph in job.graphs]
        if status or len(binaries) != 1 or not all(path.exists() for path in [*wrappers, work / "peak"]):
            raise step_failure(job, "Compiling", status, "the binary")
        yield work, [_read_wrapper(path) for path in wrappers]


def _request(graph: GraphFile, chip: Chip, more: Mapping[str, object]) -> dict[str, object]:
    options = {
        "soc_model": chip.soc_model,
        "htp_arch": chip.hexagon,
        "vtcm_mb": graph.vtcm_mb(chip),
        "htp_graph_finalization_optimization_mode": graph.parameters.optimization,
        **more,
    }
    return {
        "name": graph.name,
        "path": graph.path.name,
        "options": {key: str(value) for key, value in options.items()},
        "inputs": graph.sample and str(graph.sample.inputs),
    }


def _read_wrapper(path: Path) -> tuple[str, int]:
    import onnx

    nodes = onnx.load_model_from_string(path.read_bytes()).graph.node
    if [node.op_type for node in nodes] != ["EPContext"]:
        raise ZooError(f"The compiler split {path.stem} into {len(nodes)} pieces, not one graph. Please report this.")
    return nodes[0].name, next((attribute.i for attribute in nodes[0].attribute if attribute.name == "max_size"), 0)


def _open(options: ToolchainOptions, _chips: Sequence[Chip], _cache: Cache, _progress: Progress) -> Compiler:
    def pool(beside: int, after: int, _staging: Path) -> AbstractContextManager[Pool]:
        if options.scheduler:
            return cluster_pool(compile_binary, options.scheduler, getattr(options, "jobs", None))
        return local_pool(compile_binary, beside, after)

    return Compiler(stage_key(__name__), pool, emulates=emulated())


TOOLCHAIN = Toolchain("local", "on this host", _open, ("scheduler",), why_unavailable)
