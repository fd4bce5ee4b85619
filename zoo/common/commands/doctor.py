"""`zoo doctor`: what this host, and any phone attached to it, can do."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np
import onnx

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.errors import ZooError
from zoo.common.base.host import existing_parent, free_memory
from zoo.common.base.units import GIB, show_size
from zoo.common.checkpoint.source import hub_access
from zoo.common.device.adb import connect
from zoo.common.device.phone import inspect
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import DEFAULT_CHIP, find_chip
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileJob, GraphFile
from zoo.common.toolchains.qairt import find_sdk, release

# For a small model, and for one of 7 billion parameters with its download.
MEMORY_BYTES, DISK_BYTES = (3 * GIB, 8 * GIB), (2 * GIB, 30 * GIB)


@dataclass(frozen=True)
class Finding:
    name: str
    status: Literal["ok", "missing", "problem"]  # what is missing is needed only for some work
    detail: str


def examine(options: BackendOptions) -> list[Finding]:
    folders = (Path.cwd(), options.cache.root)
    disk = min(shutil.disk_usage(existing_parent(folder)).free for folder in folders)
    required: dict[str, Callable[[], str]] = {
        "compiler": _compiler,
        "memory": lambda: _room(free_memory(), MEMORY_BYTES, "Close other programs"),
        "disk": lambda: _room(disk, DISK_BYTES, "Run `zoo cache --clear`, or move --output and --cache-dir"),
    }
    optional: dict[str, Callable[[], str]] = {
        "hub": hub_access,
        "sdk": lambda: _sdk(options),
        "phone": lambda: _phone(options),
    }
    findings = []
    for name, check in (required | optional).items():
        try:
            findings.append(Finding(name, "ok", check()))
        except ZooError as error:
            findings.append(Finding(name, "problem" if name in required else "missing", str(error)))
    return findings


def _compiler() -> str:
    """Compiles a trial graph, since a wheel can be installed and still not load."""
    if reason := local.why_unavailable():
        raise ZooError(reason)
    make = onnx.helper
    constants = [onnx.numpy_helper.from_array(np.array(1, dtype), dtype) for dtype in ("float32", "uint8")]
    nodes = [
        make.make_node("DequantizeLinear", ["x", "float32", "uint8"], ["real"]),
        make.make_node("Add", ["real", "real"], ["sum"]),
        make.make_node("QuantizeLinear", ["sum", "float32", "uint8"], ["y"]),
    ]
    x, y = (make.make_tensor_value_info(name, onnx.TensorProto.UINT8, [1, 8]) for name in "xy")
    graph = make.make_graph(nodes, "trial", [x], [y], constants)
    with TemporaryDirectory(prefix="zoo-doctor-") as scratch:
        path = Path(scratch, "trial.onnx")
        onnx.save(make.make_model(graph, opset_imports=[make.make_opsetid("", 21)], ir_version=10), path)
        files = (GraphFile("trial", path, Graph(1)),)
        local.compile_binary(
            CompileJob(files, find_chip(DEFAULT_CHIP), path.with_suffix(".out"), path.with_suffix(".log"))
        )
    return f"QAIRT {local.qairt_version()} compiled a trial graph."


def _room(free: int, needs: tuple[int, int], remedy: str) -> str:
    if free < needs[0]:
        raise ZooError(f"{show_size(free)} is free, and even a small model needs {show_size(needs[0])}. {remedy}.")
    large = "enough for a 7B model" if free >= needs[1] else f"a 7B model needs {show_size(needs[1])}. {remedy}"
    return f"{show_size(free)} is free; {large}."


def _sdk(options: BackendOptions) -> str:
    sdk = find_sdk(options.sdk)
    older = not local.why_unavailable() and release(sdk.version) < release(local.qairt_version())
    advice = (
        f" It cannot load what QAIRT {local.qairt_version()} compiles: export with --toolchain sdk." if older else ""
    )
    return " ".join([f"QAIRT {sdk.version} in {sdk.root}.{advice}", *sdk.cautions()])


def _phone(options: BackendOptions) -> str:
    phone = inspect(connect(options.serial))
    advice = f"Export with --soc {phone.chip.name}" if phone.chip else "`zoo list` does not have its chip"
    room = f"{show_size(phone.memory_bytes)} of memory, {show_size(phone.free_bytes)} free"
    return " ".join([f"{phone.describe()}, {room}. {advice}.", *phone.cautions()])
