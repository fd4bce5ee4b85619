"""Compiling for the HTP on this host, with the compiler in Qualcomm's onnxruntime-qnn wheel."""

import json
import platform
import sys
import tempfile
import threading
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from zoo.common.errors import ZooError
from zoo.common.recipe.chips import Chip
from zoo.common.toolchains.job import Compiled, CompileJob, GraphFile, deliver, run_step, step_failure

CHILD_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("qnn_child.py"))]


def why_unavailable() -> str | None:
    if find_spec("onnxruntime_qnn"):
        return None
    return (
        f"Qualcomm's compiler (onnxruntime-qnn) is not installed on this host ({platform.system()}, "
        f"{platform.machine()}). It has wheels for Windows and for Linux with glibc 2.35 or later: "
        "there, `pip install onnxruntime-qnn`."
    )


def qairt_version() -> str:
    return str(import_module("onnxruntime_qnn.build_and_package_info").qnn_version)


def compile_binary(job: CompileJob, stop: threading.Event | None = None) -> Compiled:
    """Judged by the child's exit status and by what it wrote, never by words in its log."""
    job.binary.parent.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix=".compiling-", dir=job.binary.parent) as scratch:
        work = Path(scratch)
        (work / "request.json").write_text(json.dumps([_request(graph, job.chip) for graph in job.graphs]))
        status = run_step([*CHILD_COMMAND, "compile", str(work / "request.json")], job.log, stop or threading.Event())
        binaries = [path for path in work.glob("*.bin") if path.stat().st_size]
        wrappers = [work / f"{graph.name}_ctx.onnx" for graph in job.graphs]
        if status or len(binaries) != 1 or not all(path.exists() for path in [*wrappers, work / "peak"]):
            raise step_failure(job, "Compiling", status, "the binary")
        contexts = [_read_wrapper(path) for path in wrappers]
        deliver(job, binaries[0])
        return Compiled(
            graphs={graph.name: name for graph, (name, _) in zip(job.graphs, contexts, strict=True)},
            scratch_bytes=max(scratch_bytes for _, scratch_bytes in contexts),
            seconds=round(time.monotonic() - started, 1),
            peak_bytes=int((work / "peak").read_text()),
            qairt=qairt_version(),
        )


def _request(graph: GraphFile, chip: Chip) -> dict[str, object]:
    options = {
        "soc_model": chip.soc_model,
        "htp_arch": chip.hexagon,
        "vtcm_mb": graph.vtcm_mb(chip),
        "htp_graph_finalization_optimization_mode": graph.parameters.optimization,
    }
    return {"name": graph.name, "path": str(graph.path), "options": {key: str(value) for key, value in options.items()}}


def _read_wrapper(path: Path) -> tuple[str, int]:
    import onnx

    nodes = onnx.load_model_from_string(path.read_bytes()).graph.node
    if [node.op_type for node in nodes] != ["EPContext"]:
        raise ZooError(f"The compiler split {path.stem} into {len(nodes)} pieces, not one graph. Please report this.")
    return nodes[0].name, next((attribute.i for attribute in nodes[0].attribute if attribute.name == "max_size"), 0)
