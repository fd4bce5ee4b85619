"""The quantized graphs in ONNX Runtime on this host's CPU, rewritten for speed with every number kept to the bit."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Hashable
from pathlib import Path
from typing import Any

import onnx
import onnxruntime as ort

from zoo.common.backends.backend import MAX_FLOAT_PARAMETERS
from zoo.common.base.encoding import Arrays
from zoo.common.base.host import free_memory
from zoo.common.bundle.manifest import UNCOMPILED, ChunkEntry, GraphEntry

FLOAT_SHARE = 0.5  # of the free memory. The chunks that do not fit in it stay loaded as their codes
_MATRIX_TYPES = (onnx.TensorProto.INT4, onnx.TensorProto.INT8)
# They only move data. Each with its number of data inputs.
_MOVING = {"Gather": 1, "Split": 1, "Slice": 1, "Reshape": 1, "Transpose": 1, "Concat": None}


class CpuBackend:
    name, compiled = UNCOMPILED, False
    ran_on = "this host's CPU, in ONNX Runtime (not a device)"
    slow = False

    def __init__(self, locate: Callable[[str], Path], repeated: bool, watched: Collection[str] = ()) -> None:
        """`watched` names tensors inside the graphs, which then come out too, as real numbers."""
        self._locate, self._repeated, self._watched = locate, repeated, watched
        self._sessions: dict[str, tuple[Any, Arrays]] = {}  # each with the matrices that it is fed
        self._matrices: dict[Hashable, Arrays] = {}  # shared by the graphs that name the same weights
        self._float_room = free_memory() * FLOAT_SHARE

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if graph.name not in self._sessions:
            self._sessions[graph.name] = self._open(chunk, graph)
        session, matrices = self._sessions[graph.name]
        names = [output.name for output in session.get_outputs()]
        return dict(zip(names, session.run(names, {**inputs, **matrices}), strict=True))

    def release(self) -> None:
        self._sessions.clear()
        self._matrices.clear()

    def _open(self, chunk: ChunkEntry, graph: GraphEntry) -> tuple[Any, Arrays]:
        model = onnx.load_model_from_string(self._locate(graph.file).read_bytes())
        # ONNX Runtime follows no link out of the folder, and in the Hub's cache every file is one.
        weights = self._locate(chunk.weight_file).resolve()
        folder = str(weights.parent)
        for entry in (entry for tensor in model.graph.initializer for entry in tensor.external_data):
            if entry.key == "location":
                entry.value = weights.name
        simplify(model.graph, self._watched)
        parameters = sum(
            math.prod(t.dims)
            for t in model.graph.initializer
            if t.data_type in _MATRIX_TYPES and t.name.endswith(".weight")
        )
        # Dequantizing the matrices is most of a call's work, so it is done once where that is worth the memory.
        held = sum(matrix.nbytes for matrices in self._matrices.values() for matrix in matrices.values())
        fits = 0 < parameters <= min(MAX_FLOAT_PARAMETERS, (self._float_room - held) / 4)
        key = (
            chunk.weight_file,
            frozenset(t.SerializeToString() for t in model.graph.initializer if ".weight" in t.name),
        )
        hoisted = key in self._matrices or (self._repeated and fits)
        if hoisted:
            dequantizing = hoist_matrices(model)
            if dequantizing.graph.output and key not in self._matrices:
                names = [output.name for output in dequantizing.graph.output]
                matrices = _session(dequantizing, folder, arena=False).run(names, {})
                self._matrices[key] = dict(zip(names, matrices, strict=True))
        return _session(model, folder, arena=hoisted), self._matrices.get(key, {})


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


def simplify(graph: onnx.GraphProto, watched: Collection[str]) -> None:
    """Moves codes as they are, not as floats, and dequantizes a tensor once for all its readers."""
    _move_codes(graph, watched)
    computed = [name for node in graph.node for name in node.output]

    first: dict[Hashable, str] = {}
    same: dict[str, str] = {}
    for node in graph.node:
        node.input[:] = [same.get(name, name) for name in node.input]
        if node.op_type == "DequantizeLinear":
            work = *node.input, *(attribute.SerializeToString() for attribute in node.attribute)
            same[node.output[0]] = first.setdefault(work, node.output[0])

    graph.output.extend(_float(name) for name in computed if name in watched)
    needed = {output.name for output in graph.output}
    for index in reversed(range(len(graph.node))):
        if needed.isdisjoint(graph.node[index].output):
            del graph.node[index]
        else:
            needed.update(graph.node[index].input)


def _move_codes(graph: onnx.GraphProto, watched: Collection[str]) -> None:
    """Takes the quantization from around each operation that only moves data and has one encoding on both sides."""
    producers = {name: node for node in graph.node for name in node.output}
    quantizers = {node.input[0]: node for node in graph.node if node.op_type == "QuantizeLinear"}
    readers = Counter(name for node in graph.node for name in node.input)
    readers.update([*watched, *(output.name for output in graph.output)])
    scalars = {tensor.name for tensor in graph.initializer if not tensor.dims}
    for node in (node for node in graph.node if node.op_type in _MOVING):
        data = node.input[: _MOVING[node.op_type]]
        before = [producers[name] for name in data if name in producers]
        after = [quantizers[name] for name in node.output if name in quantizers and readers[name] == 1]
        if [one.op_type for one in before] != ["DequantizeLinear"] * len(data) or len(after) != len(node.output):
            continue
        encoding, *others = {tuple(one.input[1:]) for one in (*before, *after)}  # the names of a scale and a zero point
        if not others and len(encoding) == 2 and scalars.issuperset(encoding):
            node.input[: len(data)] = [one.input[0] for one in before]
            for index, quantizer in enumerate(after):
                node.output[index], quantizer.output[0] = quantizer.output[0], ""


def hoist_matrices(model: onnx.ModelProto) -> onnx.ModelProto:
    """Makes the float matrices inputs of `model`, and returns a model that computes them."""
    graph = model.graph
    stored = {tensor.name for tensor in graph.initializer}

    def dequantizes_matrix(node: onnx.NodeProto) -> bool:
        return node.op_type == "DequantizeLinear" and node.input[0] in stored and bool(node.attribute)  # an axis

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
