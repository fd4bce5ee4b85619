"""Compiling with a user's own QAIRT SDK, so that an app pinned to that SDK can load the binaries."""

import shlex
import shutil
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from zoo.common.base.cache import Cache
from zoo.common.base.encoding import Grid, span
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.keys import digest, stage_key
from zoo.common.bundle.manifest import GraphEntry, TensorEntry
from zoo.common.graph.aimet import write_encodings
from zoo.common.progress import Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import Chip
from zoo.common.toolchains import net_run
from zoo.common.toolchains import sdk_programs as sdk
from zoo.common.toolchains.job import CompileJob, GraphFile
from zoo.common.toolchains.options import ToolchainOptions
from zoo.common.toolchains.pool import local_pool
from zoo.common.toolchains.sample_call import SampleCall
from zoo.common.toolchains.toolchain import Compiler, Toolchain

NAME, WIDTH = "trial", 64


def _open(options: ToolchainOptions, chips: Sequence[Chip], cache: Cache, progress: Progress) -> Compiler:
    programs = sdk.find_programs(options.sdk, options.sdk_python)
    _try(programs, chips[0], cache)
    for caution in programs.sdk.cautions():
        progress.note(caution)
    pool = partial(local_pool, partial(sdk.compile_binary, programs))
    return Compiler(stage_key(__name__, programs.sdk.version), lambda beside, after, _: pool(beside, after), True)


def _commands(options: ToolchainOptions, jobs: Sequence[CompileJob]) -> list[str]:
    programs = sdk.find_programs(options.sdk, options.sdk_python)
    steps = (step for job in jobs for step in sdk.steps(programs, job, Path("WORK")))
    return [f"(cd {step.folder} && {shlex.join(step.command)})" for step in steps]


def _try(programs: sdk.Programs, chip: Chip, cache: Cache) -> None:
    """A tiny graph goes through all the programs before any work. Their help can print though they cannot run."""
    if absent := [name for name in ("clang++", "make") if not shutil.which(name, path=programs.environment["PATH"])]:
        raise Refused(f"{sdk.LIBRARY_GENERATOR} needs {' and '.join(absent)} on the PATH. Install clang and make.")
    with cache.folder("trials", digest(str(programs.sdk.root), chip)[:32], f"QAIRT {programs.sdk.version}") as folder:
        try:
            job = CompileJob((_graph(folder),), chip, folder / f"{NAME}.bin", folder / "log")
            sdk.compile_binary(programs, job, threading.Event())
        except ZooError as error:
            raise Refused(
                f"The SDK in {programs.sdk.root} cannot compile a trial graph. {error}\nIf its converter reads only "
                "AIMET's encodings 0.6.1, it is too old: zoo writes 1.0.0."
            ) from error


def _graph(folder: Path) -> GraphFile:
    """Its encodings are wider than its sample, so a converter that ignores them gives others."""
    import onnx

    make, encoding, shape = onnx.helper, span(-7, 9), (1, 1, WIDTH)
    x, y = (make.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape) for name in "xy")
    weight = onnx.numpy_helper.from_array(np.eye(WIDTH, dtype=np.float32), "weight")
    graph = make.make_graph([make.make_node("MatMul", ["x", "weight"], ["y"])], NAME, [x], [y], [weight])
    onnx.save(make.make_model(graph, opset_imports=[make.make_opsetid("", 17)], ir_version=8), folder / f"{NAME}.onnx")
    grid = Grid(8, np.full(WIDTH, 1 / 127, np.float32))
    write_encodings(folder / f"{NAME}.encodings", dict.fromkeys("xy", encoding), {"weight": grid}, {})
    net_run.write_inputs(folder, ".", [{"x": np.ones(shape, np.float32)}])
    inputs, outputs = ((TensorEntry(name, shape, "uint16", encoding),) for name in "xy")
    entry = GraphEntry(NAME, f"{NAME}.onnx", 1, inputs, outputs)
    return GraphFile(NAME, folder / entry.file, Graph(1), entry, folder, SampleCall(folder))


TOOLCHAIN = Toolchain(
    "sdk",
    "by your SDK, whose model libraries were only a step",
    _open,
    ("sdk", "sdk_python"),
    float_inputs=True,
    older_opset=True,
    packs_four_bits=False,  # older compilers may keep each in a byte
    float_copies=4,  # a guess, at what its converter holds
    notes=lambda _: ["A 4-bit weight counts as a byte here, as it may for the SDK's compiler."],
    commands=_commands,
)
