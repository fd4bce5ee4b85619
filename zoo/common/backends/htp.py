"""Context binaries on Qualcomm's HTP backend, in a child process: the emulator on x86, the NPU on a Snapdragon."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from zoo.common.backends.backend import BackendOptions
from zoo.common.backends.binaries import Binaries
from zoo.common.base.child import Child
from zoo.common.base.encoding import Arrays
from zoo.common.base.files import write_atomically
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.toolchains import local, logs


class HtpBackend:
    name, compiled = "htp", True

    def __init__(self, bundle: Bundle[Any], options: BackendOptions) -> None:
        self._binaries = Binaries(self.name, bundle, options)
        self.slow, self.ran_on = local.emulated(), self._binaries.ran_on
        self._wrappers: dict[str, Path] = {}
        self._child: Child | None = None

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if graph.name not in self._wrappers:
            # A one-node model points ONNX Runtime at the binary. It only loads one from its own folder.
            binary, name = self._binaries.find(chunk, graph)
            write_atomically(wrapper := binary.with_name(f"{graph.name}.onnx"), _wrap(graph, name, binary.name))
            self._wrappers[graph.name] = wrapper
        if self._child is None or not self._child.alive:
            self._child = Child([*local.CHILD_COMMAND, "serve"], logs.explain_exit)
        request = str(self._wrappers[graph.name]), self._binaries.shared, dict(inputs)
        outputs: Arrays = self._child.ask(request, f"Running {graph.name} on {self.ran_on}")
        return outputs

    def release(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            child.close()


def declared(name: str, dtype: str, shape: Sequence[int | str]) -> onnx.ValueInfoProto:
    return onnx.helper.make_tensor_value_info(name, onnx.helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape)


def context_node(graph: GraphEntry, name_in_binary: str, binary: str) -> onnx.NodeProto:
    return onnx.helper.make_node(
        "EPContext",
        [tensor.name for tensor in graph.inputs],
        [tensor.name for tensor in graph.outputs],
        name=name_in_binary,
        domain="com.microsoft",
        embed_mode=0,
        ep_cache_context=binary,
        main_context=1,
        partition_name=name_in_binary,
        source="QNNExecutionProvider",
    )


def _wrap(graph: GraphEntry, name_in_binary: str, binary: str) -> bytes:
    inputs, outputs = ([declared(t.name, t.dtype, t.shape) for t in side] for side in (graph.inputs, graph.outputs))
    model = onnx.helper.make_model(
        onnx.helper.make_graph([context_node(graph, name_in_binary, binary)], graph.name, inputs, outputs),
        opset_imports=[onnx.helper.make_opsetid("", 23), onnx.helper.make_opsetid("com.microsoft", 1)],
        ir_version=11,
    )
    return bytes(model.SerializeToString())
