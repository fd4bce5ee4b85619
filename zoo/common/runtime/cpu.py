"""The quantized graphs in ONNX Runtime on this host's CPU."""

from typing import Any

import onnx
import onnxruntime as ort

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.runtime.backend import Arrays


class CpuBackend:
    name = "cpu"
    ran_on = "this host's CPU, in ONNX Runtime (not a device)"
    slow = False

    def __init__(self, bundle: Bundle, resident: bool) -> None:
        self._bundle = bundle
        # Decoding is all weight traffic, so its graph keeps them as floats when there is room.
        self._folded_batch = min(bundle.manifest.batch_sizes) if resident else None
        self._sessions: dict[str, Any] = {}

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if graph.name not in self._sessions:
            self._sessions[graph.name] = self._open(chunk, graph)
        names = [output.name for output in graph.outputs]
        return dict(zip(names, self._sessions[graph.name].run(names, dict(inputs)), strict=True))

    def release(self) -> None:
        self._sessions.clear()

    def _open(self, chunk: ChunkEntry, graph: GraphEntry) -> Any:
        model = onnx.load_model_from_string(self._bundle.file(graph.file).read_bytes())
        _look_up_codes(model)
        options = ort.SessionOptions()
        options.log_severity_level = 3
        options.enable_mem_pattern = options.enable_cpu_mem_arena = False
        folder = str(self._bundle.file(chunk.weight_file).parent)
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", folder)
        # Threads that spin in one chunk's session would starve the next chunk's.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # ONNX Runtime's QDQ fusions change the arithmetic. With them off, the basic level only folds constants.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        levels = ort.GraphOptimizationLevel
        fold = graph.batch_size == self._folded_batch
        options.graph_optimization_level = levels.ORT_ENABLE_BASIC if fold else levels.ORT_DISABLE_ALL
        return ort.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])


def _look_up_codes(model: onnx.ModelProto) -> None:
    """Gathers the embedding's rows before dequantizing them: the same numbers, without a float copy of the table."""
    nodes = model.graph.node
    for dequantize, gather in zip(nodes, nodes[1:2], strict=False):
        if (dequantize.op_type, gather.op_type) == ("DequantizeLinear", "Gather"):
            table, *encoding = dequantize.input
            first = onnx.helper.make_node("Gather", [table, gather.input[1]], dequantize.output)
            second = onnx.helper.make_node("DequantizeLinear", [*dequantize.output, *encoding], gather.output)
            dequantize.CopyFrom(first)
            gather.CopyFrom(second)
