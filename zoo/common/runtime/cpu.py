"""The quantized graphs in ONNX Runtime on this host's CPU."""

from dataclasses import replace
from typing import Any

import onnx
import onnxruntime as ort

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.decoder.weights import parameter_count
from zoo.common.runtime.backend import MAX_FLOAT_PARAMETERS, Arrays


class CpuBackend:
    name = "cpu"
    ran_on = "this host's CPU, in ONNX Runtime (not a device)"
    slow = False

    def __init__(self, bundle: Bundle, repeated: bool) -> None:
        self._bundle, self._repeated = bundle, repeated
        self._sessions: dict[str, Any] = {}
        self._matrices: dict[str, Arrays] = {}  # by weight file, for all of a chunk's graphs

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if graph.name not in self._sessions:
            self._sessions[graph.name] = self._open(chunk, graph)
        names, feed = [output.name for output in graph.outputs], {**inputs, **self._matrices.get(chunk.weight_file, {})}
        return dict(zip(names, self._sessions[graph.name].run(names, feed), strict=True))

    def release(self) -> None:
        self._sessions.clear()
        self._matrices.clear()

    def _open(self, chunk: ChunkEntry, graph: GraphEntry) -> Any:
        model = onnx.load_model_from_string(self._bundle.file(graph.file).read_bytes())
        folder = str(self._bundle.file(chunk.weight_file).parent)
        _look_up_codes(model.graph)
        parameters = parameter_count(self._bundle.manifest.dimensions, replace(chunk.chunk, embedding=False).blocks)
        # Dequantizing the matrices is most of a call's work, so it is done once where that is worth the memory.
        hoisted = self._repeated and 0 < parameters <= MAX_FLOAT_PARAMETERS
        if hoisted:
            dequantizing = _hoist_matrices(model)
            if chunk.weight_file not in self._matrices:
                names = [output.name for output in dequantizing.graph.output]
                matrices = _session(dequantizing, folder, arena=False).run(names, {})
                self._matrices[chunk.weight_file] = dict(zip(names, matrices, strict=True))
        return _session(model, folder, arena=hoisted)


def _session(model: onnx.ModelProto, weights_folder: str, arena: bool) -> Any:
    options = ort.SessionOptions()
    options.log_severity_level = 3
    # ONNX Runtime's optimizer changes the arithmetic of QDQ graphs.
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_cpu_mem_arena, options.enable_mem_pattern = arena, False
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", weights_folder)
    # Threads that spin in one chunk's session would starve the next chunk's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return ort.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])


def _hoist_matrices(model: onnx.ModelProto) -> onnx.ModelProto:
    """Makes the float matrices inputs of `model`, and returns a model that computes them."""
    graph = model.graph

    def dequantizes_matrix(node: onnx.NodeProto) -> bool:
        return node.op_type == "DequantizeLinear" and bool(node.attribute)  # only theirs have an axis

    moved = [node for node in graph.node if dequantizes_matrix(node)]
    read = {name for node in moved for name in node.input}
    floats = [_float(node.output[0]) for node in moved if node.output[0] not in read]
    weights = [tensor for tensor in graph.initializer if tensor.name in read]
    hoisted = onnx.helper.make_graph(moved, "matrices", [], floats, weights)
    rest = onnx.helper.make_graph(
        [node for node in graph.node if not dequantizes_matrix(node)],
        graph.name,
        [*graph.input, *floats],
        graph.output,
        [tensor for tensor in graph.initializer if tensor.name not in read],
    )
    graph.CopyFrom(rest)
    return onnx.helper.make_model(hoisted, opset_imports=model.opset_import, ir_version=model.ir_version)


def _float(name: str) -> onnx.ValueInfoProto:
    return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)


def _look_up_codes(graph: onnx.GraphProto) -> None:
    """Gathers the embedding's rows before dequantizing them: the same numbers, without a float copy of the table."""
    dequantize, gather = graph.node[:2]
    if gather.op_type == "Gather":
        table, *encoding = dequantize.input
        first = onnx.helper.make_node("Gather", [table, gather.input[1]], dequantize.output)
        second = onnx.helper.make_node("DequantizeLinear", [*dequantize.output, *encoding], gather.output)
        dequantize.CopyFrom(first)
        gather.CopyFrom(second)
