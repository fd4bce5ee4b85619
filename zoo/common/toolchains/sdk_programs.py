"""The programs of a user's own QAIRT SDK, and the steps that take a graph through them."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zoo.common.base.encoding import Encoding
from zoo.common.base.errors import Refused, ZooError
from zoo.common.bundle.manifest import TensorEntry
from zoo.common.toolchains import logs
from zoo.common.toolchains.job import Compiled, CompileJob, GraphFile, checked_graphs, deliver, run_step, step_failure
from zoo.common.toolchains.qairt import WAYS, Sdk, find_sdk

HOST = "x86_64-linux-clang"
CONVERTER, LIBRARY_GENERATOR = "qnn-onnx-converter", "qnn-model-lib-generator"  # Python scripts
GENERATOR, UTILITY = "qnn-context-binary-generator", "qnn-context-binary-utility"
EXTENSIONS = "libQnnHtpNetRunExtensions.so"
_TYPES = {"INT_32": "int32", "UFIXED_POINT_8": "uint8", "UFIXED_POINT_16": "uint16"}


@dataclass(frozen=True)
class Programs:
    sdk: Sdk
    python: str | None

    def command(self, name: str) -> list[str]:
        interpreter = [self.python] if self.python and name in (CONVERTER, LIBRARY_GENERATOR) else []
        return [*interpreter, str(self.sdk.file(f"bin/{HOST}/{name}"))]

    def library(self, name: str) -> str:
        return str(self.sdk.file(f"lib/{HOST}/{name}"))

    @property
    def environment(self) -> dict[str, str]:
        """Returns the environment that the SDK's envsetup.sh would leave."""
        root = self.sdk.root
        paths = {"PATH": f"bin/{HOST}", "LD_LIBRARY_PATH": f"lib/{HOST}", "PYTHONPATH": "lib/python"}
        joined = {key: os.pathsep.join(filter(None, [str(root / own), os.getenv(key)])) for key, own in paths.items()}
        return {**os.environ, **joined, "QNN_SDK_ROOT": str(root), "QAIRT_SDK_ROOT": str(root)}


@dataclass(frozen=True)
class Step:
    program: str
    command: list[str]
    writes: Path
    folder: Path


def find_programs(root: str | Path | None, python: str | Path | None) -> Programs:
    interpreter = python and shutil.which(Path(python).expanduser())
    if python and not interpreter:
        raise Refused(
            f"--sdk-python {python} is not a program. Give the Python that the SDK's packages are installed in."
        )
    programs = Programs(find_sdk(root), str(Path(interpreter).absolute()) if interpreter else None)
    for library in ("libQnnHtp.so", EXTENSIONS):
        programs.library(library)
    for name in (CONVERTER, LIBRARY_GENERATOR, GENERATOR, UTILITY):
        try:
            asking = [*programs.command(name), "--help"]
            done = subprocess.run(asking, capture_output=True, env=programs.environment, timeout=300, check=False)
            said = (done.stdout + done.stderr).decode(errors="replace")
            # Some of them print their help and then exit 1.
            cause = logs.explain_exit(done.returncode, said) if done.returncode and b"--" not in done.stdout else None
        except (OSError, subprocess.TimeoutExpired) as error:
            cause = f"{error}. These programs need x86-64 Linux."
        if cause:
            raise Refused(f"{name} of the SDK in {programs.sdk.root} (from {WAYS}) cannot start. {cause}")
    return programs


def steps(programs: Programs, job: CompileJob, work: Path) -> Iterator[Step]:
    libraries = []
    for graph in job.graphs:
        assert graph.aimet and graph.sample
        source, converted = graph.aimet / graph.name, work / graph.name  # the graph takes the name of the .cpp file
        flags = ["--input_network", f"{source}.onnx", "--quantization_overrides", f"{source}.encodings"]
        flags += [
            "--input_list",
            graph.sample.input_list.name,
            "--output_path",
            f"{converted}.cpp",
            "--preserve_io",
            "layout",
        ]
        flags += ["--act_bitwidth", "16", "--weights_bitwidth", "8", "--bias_bitwidth", "32"]
        flags += ["--use_per_channel_quantization", "--use_per_row_quantization"]
        # An input list is split at spaces, so its paths are relative, and the converter runs beside it.
        yield Step(CONVERTER, [*programs.command(CONVERTER), *flags], Path(f"{converted}.bin"), graph.sample.folder)
        flags = ["--cpp", f"{graph.name}.cpp", "--bin", f"{graph.name}.bin", "--lib_targets", HOST]
        flags += ["--lib_name", graph.name, "--output_dir", "."]
        libraries.append(f"./{HOST}/lib{graph.name}.so")
        yield Step(LIBRARY_GENERATOR, [*programs.command(LIBRARY_GENERATOR), *flags], work / libraries[-1], work)
    flags = ["--backend", programs.library("libQnnHtp.so"), "--model", ",".join(libraries)]
    flags += ["--config_file", "extensions.json", "--binary_file", "context", "--output_dir", "."]
    yield Step(GENERATOR, [*programs.command(GENERATOR), *flags], work / "context.bin", work)
    flags = ["--context_binary", "context.bin", "--json_file", "context.json"]
    yield Step(UTILITY, [*programs.command(UTILITY), *flags], work / "context.json", work)


def compile_binary(programs: Programs, job: CompileJob, stop: threading.Event) -> Compiled:
    """A step is judged by its exit status and by what it wrote. These programs print ERROR when they succeed."""
    job.binary.parent.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix=".compiling-", dir=job.binary.parent) as scratch:
        work = Path(scratch)
        extensions = {"shared_library_path": programs.library(EXTENSIONS), "config_file_path": "htp.json"}
        (work / "extensions.json").write_text(json.dumps({"backend_extensions": extensions}))
        (work / "htp.json").write_text(json.dumps(_htp_settings(job)))
        for step in steps(programs, job, work):
            status = run_step(step.command, job.log, stop, step.folder, programs.environment)
            if status or not (step.writes.is_file() and step.writes.stat().st_size):
                raise step_failure(job, f"{step.program} on", status, step.writes.name)
        names = checked_graphs(job, _described(work / "context.json", job.binary.name), "The SDK")
        deliver(job, work / "context.bin")
    return Compiled(names, 0, round(time.monotonic() - started, 1), 0, programs.sdk.version)


def _htp_settings(job: CompileJob) -> dict[str, Any]:
    def of(graph: GraphFile) -> dict[str, Any]:
        return {"graph_names": [graph.name], "vtcm_mb": graph.vtcm_mb(job.chip), "O": graph.parameters.optimization}

    return {
        "graphs": [of(graph) | ({"fp16_relaxed_precision": 1} if job.chip.fp16 else {}) for graph in job.graphs],
        "devices": [{"dsp_arch": job.chip.arch, "soc_model": job.chip.soc_model}],
        "context": {"weight_sharing_enabled": len(job.graphs) > 1},
    }


def _described(report: Path, binary: str) -> dict[str, list[TensorEntry]]:
    def entry(info: dict[str, Any]) -> TensorEntry:
        kind = info["dataType"].removeprefix("QNN_DATATYPE_")
        stated = info["quantizeParams"]["scaleOffset"] if kind.startswith("UFIXED") else None
        encoding = stated and Encoding(stated["scale"], -stated["offset"], int(kind.rpartition("_")[2]))
        return TensorEntry(info["name"], tuple(info["dimensions"]), _TYPES.get(kind, kind), encoding)

    try:
        graphs = [graph["info"] for graph in json.loads(report.read_bytes())["info"]["graphs"]]
        return {g["graphName"]: [entry(t["info"]) for t in g["graphInputs"] + g["graphOutputs"]] for g in graphs}
    except (ValueError, LookupError, TypeError) as error:
        raise ZooError(f"What {UTILITY} says of {binary} cannot be read ({error!r}). Use another SDK.") from error
