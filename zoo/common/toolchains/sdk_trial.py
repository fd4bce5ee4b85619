"""Taking a tiny graph through all of an SDK's programs before any work. Their help can print though they cannot run."""

import shutil
import threading
from pathlib import Path

import numpy as np
import onnx

from zoo.common.aimet.formats import write_encodings
from zoo.common.bundle.manifest import GraphEntry, TensorEntry
from zoo.common.cache import Cache, digest
from zoo.common.device import net_run
from zoo.common.encoding import Grid, span
from zoo.common.errors import Refused, ZooError
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import Chip
from zoo.common.toolchains import sdk
from zoo.common.toolchains.job import CompileJob, GraphFile

NAME, WIDTH = "trial", 64


def try_programs(programs: sdk.Programs, chip: Chip, cache: Cache) -> None:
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
    return GraphFile(NAME, folder / entry.file, Graph(1), entry, folder, folder / net_run.INPUT_LIST)
